use osdl_linear::{Plane, Segment, Shape, Vec2, Vec3, vec2};
use proptest::prelude::*;

use crate::figures::{Space, figure};
use crate::seeded;

fn whole_points() -> impl Iterator<Item = Vec2> {
    (-15..15).flat_map(|x| (-15..15).map(move |y| vec2(x as f32, y as f32)))
}

#[test]
fn a_bounding_ball_holds_both_ends_of_its_segment() {
    for start in [Vec2::ZERO, vec2(1000.1, -0.3)] {
        for end in whole_points() {
            let ball = Segment::new(start, end).bounding_ball();
            assert!(ball.contains(start) && ball.contains(end));
        }
    }
}

#[test]
fn a_plane_holds_the_points_that_are_exactly_on_it() {
    for normal in whole_points().filter(|&normal| normal != Vec2::ZERO) {
        let along = |steps: f32| Vec2::ONE + normal.perp() * steps;
        for plane in [0.0, 1000.0].map(|steps| Plane::new(along(steps), normal)) {
            assert!([-7.0, 0.0, 1.0, 1000.0].into_iter().all(|steps| plane.contains(along(steps))));
            assert!(!plane.contains(Vec2::ONE + normal * 1e-4));
        }
    }
    assert!(!Plane::new(Vec2::ONE, Vec2::X).contains(vec2(1.0_f32.next_up(), 1e6)));
}

fn holds_its_closest_point<V: Space>(shape: &dyn Shape<V>, probe: Vec3) -> [bool; 3] {
    let closest = shape.closest_point(V::lower(probe)).unwrap();
    [shape, &shape.bounds(), &shape.bounding_ball()].map(|around| around.contains(closest))
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_shape_and_its_bounding_volumes_hold_its_closest_point(
        flat in figure::<Vec2>(), solid in figure::<Vec3>(),
        origin in Vec3::points(), probe in Vec3::points(),
    ) {
        prop_assert_eq!(holds_its_closest_point(&*flat.at::<Vec2>(origin), probe), [true; 3]);
        prop_assert_eq!(holds_its_closest_point(&*solid.at::<Vec3>(origin), probe), [true; 3]);
    }
}
