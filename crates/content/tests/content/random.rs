//! The generator, its streams and its simple draws.

use std::collections::HashSet;
use std::f64::consts::PI;

use osdl_content::Random;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::statistics::{follows, has_density};

#[test]
fn the_bits_are_those_of_rands_xoshiro() {
    for seed in [0, 1, 7, u64::MAX] {
        let (mut ours, mut theirs) = (Random::new(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        (0..1000).for_each(|_| assert_eq!(ours.bits(), theirs.next_u64()));
    }
}

#[test]
#[cfg(feature = "rand-0_10")]
fn rands_api_draws_from_it() {
    use rand::{RngExt, seq::IndexedRandom};
    fn draw<R: Rng + SeedableRng>() -> (u32, f64, [u8; 16], Option<&'static char>) {
        let (mut rng, mut bytes) = (R::seed_from_u64(7), [0; 16]);
        rng.fill_bytes(&mut bytes);
        (rng.random_range(0..1000), rng.random(), bytes, ['a', 'b', 'c'].choose(&mut rng))
    }
    assert_eq!(draw::<Random>(), draw::<Xoshiro256PlusPlus>());
    assert_eq!(Random::from_seed([7, 1, 0, 0, 0, 0, 0, 0]), Random::new(263));
}

#[test]
fn a_stream_does_not_depend_on_what_was_drawn_but_a_split_does() {
    let (fresh, mut used) = (Random::new(7), Random::new(7));
    assert_ne!(used.split(), used.split());
    assert_eq!(fresh.stream("loot"), used.stream("loot"));
    assert_eq!(fresh.numbered(3), used.numbered(3));
}

#[test]
fn streams_differ_by_seed_name_number_and_nesting() {
    let mut seen = HashSet::new();
    for world in (0..100).map(Random::new) {
        let named = ["", "\0", "a", "b", "ab", "ba"].map(|name| world.stream(name));
        let nested = [world.stream("a").stream("b"), world.numbered(0).numbered(1), world.clone()];
        for mut stream in (0..300).map(|n| world.numbered(n)).chain(named).chain(nested) {
            assert!(seen.insert(stream.bits()));
        }
    }
}

#[test]
fn streams_are_independent() {
    let world = Random::new(1);
    let pair = |a: &mut Random, b: &mut Random| a.range(0..8) * 8 + b.range(0..8usize);
    let (mut a, mut b) = (world.stream("a"), world.stream("b"));
    assert!(follows(&[1.0; 64], || pair(&mut a, &mut b)));
    let mut next = (0..).map(|number| world.numbered(number));
    assert!(follows(&[1.0; 64], || pair(&mut next.next().unwrap(), &mut next.next().unwrap())));
}

#[test]
fn a_restored_generator_goes_on_and_a_damaged_one_is_refused() {
    let mut random = Random::new(7);
    random.bits();
    let saved = serde_json::to_string(&random).unwrap();
    assert_eq!(serde_json::from_str::<Random>(&saved).unwrap(), random);
    for text in ["0".repeat(80), "1".repeat(79), "1".repeat(81), "g".repeat(80), "é".repeat(40)] {
        assert!(serde_json::from_value::<Random>(text.into()).is_err());
    }
}

#[test]
fn ranges_are_even() {
    let mut random = Random::new(1);
    assert!(follows(&[1.0; 7], || (random.range(-3..=3) + 3) as usize));
    assert!(follows(&[1.0; 256], || random.range::<u8>(..).into()));
    assert!(follows(&[1.0; 16], || random.range(i64::MIN..=i64::MAX) as usize % 16));
    // Without rejection, this range would give multiples of three twice as often.
    assert!(follows(&[1.0; 3], || (random.range(0..3u64 << 62) % 3) as usize));
    assert!(has_density([-2.0, 5.0], |_| 1.0, || random.range(-2.0..5.0)));
    assert!(follows(&[0.7, 0.3], || random.chance(0.3).into()));
}

#[test]
fn odd_arguments_give_what_is_documented() {
    let mut random = Random::new(1);
    let (five, none) = (5, f32::NAN);
    for _ in 0..100 {
        assert_eq!([random.range(five..5), random.range(five..2), random.range(five..=5)], [5; 3]);
        assert_eq!(random.range(1.0..1f32.next_up()), 1.0);
        assert_eq!([random.range(1.0..none), random.range(1.0..0.0)], [1.0; 2]);
        assert!(random.range(none..1.0).is_nan());
        assert!(random.range(f64::NEG_INFINITY..=f64::INFINITY).is_finite());
        assert!(random.chance(1.0) && !random.chance(0.0) && !random.chance(none));
        assert_eq!([0.0, -1.0, none].map(|mean| random.poisson(mean)), [0; 3]);
        assert_eq!(random.poisson(f32::INFINITY), u32::MAX);
        assert_eq!([random.normal(3.0, 0.0), random.exponential(0.0)], [3.0, 0.0]);
        assert_eq!(random.pick::<u8>(&[]), None);
    }
}

#[test]
fn normal_and_exponential_draws_follow_their_curves() {
    let mut random = Random::new(1);
    let bell = |x: f64| (-(x - 3.0).powi(2) / 8.0).exp();
    assert!(has_density([-9.0, 15.0], bell, || random.normal(3.0, 2.0)));
    assert!(has_density([0.0, 60.0], |x| (-x / 4.0).exp(), || random.exponential(4.0)));
}

#[test]
fn poisson_draws_follow_the_law_at_every_size() {
    let mut random = Random::new(1);
    for mean in [0.2, 3.0, 9.9, 10.0, 37.5, 600.0] {
        let mut weights = vec![1.0];
        (1..1000).for_each(|k| weights.push(weights[k - 1] * f64::from(mean) / k as f64));
        assert!(follows(&weights, || random.poisson(mean) as usize), "{mean}");
    }
    let standard = || (f64::from(random.poisson(1e9)) - 1e9) as f32 / 1e9f32.sqrt();
    assert!(has_density([-6.0, 6.0], |x| (-x * x / 2.0).exp(), standard));
}

#[test]
fn directions_and_discs_are_even() {
    let mut random = Random::new(1);
    assert!((0..1000).all(|_| (random.direction().length() - 1.0).abs() < 1e-6));
    assert!(has_density([-PI, PI], |_| 1.0, || random.direction().to_angle()));
    assert!(has_density([0.0, 3.0], |radius| radius, || random.in_disc(3.0).length()));
}

#[test]
fn every_pick_and_every_order_is_as_likely() {
    let mut random = Random::new(1);
    assert!(follows(&[1.0; 3], || *random.pick(&[0, 1, 2]).unwrap()));
    let is_order =
        |code: usize| (0..4).fold(0, |seen, at| seen | 1 << (code >> (2 * at) & 3)) == 15;
    let weights: Vec<f64> = (0..256).map(|code| is_order(code).into()).collect();
    assert!(follows(&weights, || {
        let mut items = [0, 1, 2, 3];
        random.shuffle(&mut items);
        items.iter().fold(0, |code, item| code * 4 + item)
    }));
}
