use osdl_graphic::{IVec2, Isometric, PaintOrder, Vec2, Vec3};
use proptest::{collection::vec, prelude::*};

use crate::seeded;

#[test]
fn east_goes_down_right_south_down_left_and_up_straight_up() {
    let view = Isometric::new(Vec2::new(64.0, 32.0), 40.0);
    let expected = [Vec2::new(32.0, 16.0), Vec2::new(-32.0, 16.0), Vec2::new(0.0, -40.0)];
    assert_eq!(Vec3::AXES.map(|axis| view.to_screen(axis)), expected);
}

#[test]
fn cells_at_negative_coordinates_are_picked_exactly() {
    let view = Isometric::new(Vec2::new(64.0, 32.0), 24.0).with_origin(Vec2::new(640.0, -17.0));
    for cell in (-40..40).flat_map(|x| (-40..40).map(move |y| IVec2::new(x, y))) {
        for within in [Vec2::ZERO, Vec2::splat(0.5), Vec2::new(0.99, 0.01)] {
            let screen = view.to_screen((cell.as_vec2() + within).extend(2.0));
            assert_eq!(view.cell_at(screen, 2.0), cell);
        }
    }
}

/// Whether a line of sight, which runs along (1, 1, 1), meets the cube at `near` and then the one at `far`.
fn hides(near: Vec3, far: Vec3) -> bool {
    let gap = near - far;
    gap.max_element() - gap.min_element() < 2.0
        && gap.element_sum() > 0.0
        && gap.min_element() > -1.0
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_cube_is_painted_before_one_that_it_hides(places in vec((-20..20, -20..20, 0..3), 0..60)) {
        let (mut cubes, mut order) = (Vec::<Vec3>::new(), PaintOrder::new());
        for (x, y, z) in places {
            let min = Vec3::new(x as f32 / 8.0, y as f32 / 8.0, z as f32);
            if cubes.iter().all(|other| (*other - min).abs().max_element() >= 1.0) {
                cubes.push(min);
                order.push(min, min + 1.0, min);
            }
        }
        let painted: Vec<_> = order.drain().collect();
        prop_assert_eq!(painted.len(), cubes.len());
        for (index, &early) in painted.iter().enumerate() {
            prop_assert!(painted[index + 1..].iter().all(|&late| !hides(early, late)));
        }
    }
}
