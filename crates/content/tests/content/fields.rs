//! Scattered points and noise.

use osdl_content::{Noise, Random};
use osdl_linear::{Rect, Vec2, vec2, vec3};
use proptest::prelude::*;

use crate::{assert_says, restored, seeded};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn points_keep_their_distance_and_leave_no_gap(
        seed: u64, x in -1e3..1e3f32, width in 4.0..25f32, height in 4.0..25f32, spacing in 0.8..4f32,
    ) {
        let (area, mut random) = (Rect::new(x, -7.0, width, height), Random::new(seed));
        let points = random.scatter(area, spacing).unwrap();
        for (at, point) in points.iter().enumerate() {
            prop_assert!(point.cmpge(area.min).all() && point.cmplt(area.max).all());
            let apart = |other: &Vec2| other.as_dvec2().distance(point.as_dvec2()) >= spacing.into();
            prop_assert!(points[..at].iter().all(apart));
        }
        for _ in 0..200 {
            let probe = area.min + area.size() * vec2(random.range(0.0..1.0), random.range(0.0..1.0));
            prop_assert!(points.iter().any(|point| point.distance(probe) < 2.0 * spacing));
        }
    }
}

#[test]
fn a_narrow_strip_is_filled_from_end_to_end() {
    for (seed, breadth) in [0.001, 3.0, 10.0, 20.0].into_iter().enumerate() {
        for size in [vec2(3000.0, breadth), vec2(breadth, 3000.0)] {
            let verge = Rect::new(0.0, 0.0, size.x, size.y);
            let trees = Random::new(seed as u64).scatter(verge, 10.0).unwrap();
            for (at, tree) in trees.iter().enumerate() {
                assert!(trees[..at].iter().all(|other| other.distance(*tree) > 9.999));
            }
            for probe in (0..=600).map(|step| size * step as f32 / 600.0) {
                assert!(trees.iter().any(|tree| tree.distance(probe) < 20.0), "{probe} in {size}");
            }
        }
    }
}

#[test]
fn the_first_points_are_spread_over_all_of_the_area() {
    let points = Random::new(1).scatter(Rect::new(-50.0, -50.0, 100.0, 100.0), 1.0).unwrap();
    let mut quarters = [0; 4];
    points[..400].iter().for_each(|point| quarters[point.is_negative_bitmask() as usize] += 1);
    assert!(quarters.iter().all(|count| (70..130).contains(count)), "{quarters:?}");
}

#[test]
fn odd_areas_and_spacings_give_what_is_documented() {
    let (mut random, square) = (Random::new(1), Rect::new(0.0, 0.0, 9.0, 9.0));
    for spacing in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_says(random.scatter(square, spacing), "must be finite");
    }
    assert_says(random.scatter(square, 1e-30), "too many");
    assert_eq!(random.scatter(square, f32::MAX).unwrap().len(), 1);
    assert_eq!(random.scatter(Rect::new(0.0, 0.0, 0.0, 9.0), 1.0).unwrap(), []);
}

fn samples(mut value: impl FnMut(Vec2) -> f32) -> Vec<f32> {
    let mut random = Random::new(2);
    (0..10_000).map(|_| value(random.in_disc(300.0))).collect()
}

fn mean(values: Vec<f32>) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

#[test]
fn noise_is_bounded_centred_smooth_and_unrelated_far_away() {
    let noise = Noise::new(&mut Random::new(1)).octaves(1);
    let fields: [&dyn Fn(Vec2) -> f32; 3] = [&|p| noise.at_1d(p.x * 9.0), &|p| noise.at(p), &|p| {
        noise.at_3d(vec3(p.x, p.x - p.y, p.y))
    }];
    for field in fields {
        assert!(samples(field).iter().all(|value| value.abs() <= 1.0));
        assert!(mean(samples(field)).abs() < 0.02);
        let power = mean(samples(|p| field(p).powi(2)));
        assert!((0.03..0.15).contains(&power), "{power}");
        assert!(samples(|p| field(p) - field(p + 0.001)).iter().all(|step| step.abs() < 0.03));
        assert!(mean(samples(|p| field(p) * field(p + 256.0))).abs() < 0.1 * power);
    }
}

#[test]
fn octaves_add_detail_and_scale_stretches_it() {
    let noise = Noise::new(&mut Random::new(1));
    let detail = |noise: Noise| mean(samples(|p| (noise.at(p) - noise.at(p + 0.01)).abs()));
    assert!(detail(noise.octaves(6)) > 1.1 * detail(noise.octaves(1)));
    assert!(detail(noise.roughness(0.9)) > 1.5 * detail(noise));
    assert_eq!(samples(|p| noise.roughness(0.0).at(p)), samples(|p| noise.octaves(1).at(p)));
    let wide = restored(&noise.scale(8.0));
    assert_eq!(samples(|p| wide.at(p * 8.0)), samples(|p| noise.at(p)));
    assert_ne!(noise.at(Vec2::ZERO), Noise::new(&mut Random::new(2)).at(Vec2::ZERO));
}

#[test]
fn odd_noise_is_still_a_number() {
    let noise = Noise::new(&mut Random::new(1));
    assert_eq!(
        [noise.at(Vec2::NAN), noise.at_1d(f32::INFINITY), noise.scale(0.0).at(Vec2::ONE)],
        [0.0; 3]
    );
    for noise in [noise.octaves(0), noise.octaves(u32::MAX).scale(1e-40), noise.roughness(f32::NAN)]
    {
        assert!(noise.at(Vec2::MAX).abs() <= 1.0 && noise.at(Vec2::MIN).abs() <= 1.0);
    }
}
