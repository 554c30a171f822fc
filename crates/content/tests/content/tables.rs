//! Weighted tables, densities and shuffle bags.

use std::f64::consts::PI;

use osdl_content::{Bag, Density, Random, Weighted};
use serde_json::{from_value, json};

use crate::statistics::{follows, has_density};
use crate::{assert_says, restored};

#[test]
fn items_come_in_proportion_to_their_weights() {
    let (weights, mut random) = ([0.0, 5.0, 0.25, 0.0, 2.0, 0.0], Random::new(1));
    let table = restored(&Weighted::new((0..).zip(weights)).unwrap());
    assert!(follows(&weights.map(f64::from), || *table.draw(&mut random)));
    let odd = [f32::NAN, 5.0, 0.25, -1.0, 2.0, f32::INFINITY];
    let pick = || *random.pick_weighted(&[0, 1, 2, 3, 4, 5], |&at| odd[at]).unwrap();
    assert!(follows(&weights.map(f64::from), pick));
    assert_eq!(random.pick_weighted(&[1, 2], |_| 0.0), None);
}

#[test]
fn unusable_weights_are_refused() {
    for weight in [-1.0, f32::NAN, f32::INFINITY] {
        assert_says(Weighted::new([(0, 1.0), (1, weight)]), "weight 2 is");
    }
    assert_says(Weighted::new([(0, 0.0)]), "nothing to draw");
    assert!(from_value::<Weighted<u8>>(json!([])).is_err());
    assert!(from_value::<Density>(json!({"steps": [[[0, 1], -1]]})).is_err());
}

#[test]
fn draws_follow_any_density() {
    let mut random = Random::new(1);
    let humps = restored(&Density::new(0.0..std::f32::consts::TAU, |x| x.sin().abs()).unwrap());
    assert!(has_density([0.0, 2.0 * PI], |x| x.sin().abs(), || humps.draw(&mut random)));
    let gap = |x: f64| if x.abs() < 1.0 { 0.0 } else { x + 3.0 };
    let density = Density::new(-2.0..2.0, |x| gap(x.into()) as f32).unwrap();
    assert!(has_density([-2.0, 2.0], gap, || density.draw(&mut random)));
}

#[test]
fn a_density_stays_in_a_range_of_any_width() {
    for range in [1.0..1f32.next_up(), f32::MIN..f32::MAX] {
        let (density, mut random) = (Density::new(range.clone(), |_| 1.0).unwrap(), Random::new(1));
        assert!((0..1000).all(|_| range.contains(&density.draw(&mut random))));
    }
}

#[test]
fn unusable_densities_are_refused() {
    for range in [1.0..1.0, 0.0..f32::INFINITY, f32::NAN..1.0] {
        assert_says(Density::new(range, |_| 1.0), "finite range");
    }
    assert_says(Density::new(-1.0..1.0, f32::sqrt), "the density is NaN at -0.99");
    assert_says(Density::new(0.0..1.0, |_| 0.0), "nothing to draw");
}

#[test]
fn a_bag_gives_each_item_once_a_round_and_never_twice_running() {
    for size in 1..8 {
        let (mut bag, mut random) = (Bag::new(0..size).unwrap(), Random::new(1));
        let mut draws: Vec<usize> = (0..size * 200).map(|_| *bag.draw(&mut random)).collect();
        assert!(size == 1 || draws.windows(2).all(|pair| pair[0] != pair[1]));
        for round in draws.chunks_mut(size) {
            round.sort();
            assert!(round.iter().copied().eq(0..size));
        }
    }
}

#[test]
fn a_bags_rounds_come_in_any_order() {
    let mut random = Random::new(1);
    assert!(follows(&[0., 1., 1., 1., 0., 1., 1., 1., 0.], || {
        let mut bag = Bag::new(0..3).unwrap();
        *bag.draw(&mut random) * 3 + *bag.draw(&mut random)
    }));
}

#[test]
fn a_restored_bag_goes_on_and_a_damaged_one_is_refused() {
    let (mut bag, mut random) = (Bag::new(0..5).unwrap(), Random::new(1));
    for _ in 0..20 {
        assert_eq!(*restored(&bag).draw(&mut random.clone()), *bag.draw(&mut random));
    }
    assert_says(Bag::new(0..0), "at least one");
    assert!(from_value::<Bag<u8>>(json!({"items": [1], "drawn": 2})).is_err());
    assert!(from_value::<Bag<u8>>(json!({"items": [], "drawn": 0})).is_err());
}
