//! Dice.

use osdl_content::{Dice, Random};
use proptest::prelude::*;

use crate::statistics::follows;
use crate::{assert_says, restored, seeded};

/// Checks `text` against every way that dice of `sides` can fall.
fn check(text: &str, sides: &[i32], total: impl Fn(Vec<i32>) -> i32) {
    let throw = |mut code: i32| {
        let face = |&sides: &i32| {
            let face = code % sides + 1;
            code /= sides;
            face
        };
        total(sides.iter().map(face).collect())
    };
    let totals: Vec<i32> = (0..sides.iter().product()).map(throw).collect();
    let (low, high) = (*totals.iter().min().unwrap(), *totals.iter().max().unwrap());
    let ways = |sum| totals.iter().filter(|&&total| total == sum).count() as f64;
    let (dice, mut random) = (text.parse::<Dice>().unwrap(), Random::new(1));
    assert_eq!((dice.lowest(), dice.highest()), (low, high), "{text}");
    let weights: Vec<f64> = (low..=high).map(ways).collect();
    assert!(follows(&weights, || (dice.roll(&mut random) - low) as usize), "{text}");
}

#[test]
fn rolls_follow_a_count_of_all_throws() {
    let sum = |faces: &[i32]| faces.iter().sum::<i32>();
    check("3d6+2", &[6; 3], |faces| sum(&faces) + 2);
    check("d%", &[100], |faces| faces[0]);
    check("-1 + D8 − 2d4", &[8, 4, 4], |faces| faces[0] - sum(&faces[1..]) - 1);
    check("4d6kh3", &[6; 4], |faces| sum(&faces) - faces.iter().min().unwrap());
    check("2d20kl1", &[20; 2], |faces| faces[0].min(faces[1]));
}

#[test]
fn bad_dice_are_refused_with_the_cause() {
    for text in ["", "d", "3d", "3d6+", "3d6++2", "1 0d6", "3x6", "1.5d6", "2d6kh", "\x1b[0m"] {
        assert_says(text.parse::<Dice>(), "as in 3d6+2");
    }
    assert_says("3d0".parse::<Dice>(), "one side");
    assert_says("2d6kh3".parse::<Dice>(), "more dice are kept");
    assert_says("d99999999999".parse::<Dice>(), "above 1,000,000");
    assert_says("600d6+600d6".parse::<Dice>(), "1,000 dice");
    assert_says("+1".repeat(5000).parse::<Dice>(), "32 terms");
}

#[test]
fn the_largest_dice_do_not_overflow() {
    let dice: Dice = format!("1000d1000000{}", "+1000000".repeat(31)).parse().unwrap();
    assert_eq!(dice.highest(), 1_031_000_000);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_parses_is_saved_and_rolls_within_its_bounds(text in "([-+ ]?[0-9]{0,2}(d[0-9%]{1,2}(k[hl][0-9])?)?){1,3}") {
        if let Ok(dice) = text.parse::<Dice>() {
            prop_assert_eq!(&restored(&dice), &dice);
            prop_assert!((dice.lowest()..=dice.highest()).contains(&dice.roll(&mut Random::new(1))));
        }
    }
}
