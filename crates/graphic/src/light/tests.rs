//! The geometry against brute force. The pixels are tested in `tests/graphic/lights.rs`.

use osdl_linear::{Polygon, Shape};
use proptest::{collection::vec, prelude::*};

use super::{wall_tree::WallTree, *};

/// On a coarse grid, so that walls often touch, overlap, line up with the light or pass through it.
fn grid_point() -> impl Strategy<Value = Vec2> {
    (-6..=6_i8, -6..=6_i8).prop_map(|(x, y)| 10.0 * vec2(x.into(), y.into()))
}

fn crosses(from: Vec2, to: Vec2, (a, b): (Vec2, Vec2)) -> bool {
    let side = |p: Vec2, q: Vec2, r: Vec2| (q - p).as_dvec2().perp_dot((r - p).as_dvec2());
    side(from, to, a) * side(from, to, b) <= 0.0 && side(a, b, from) * side(a, b, to) < 0.0
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_light_reaches_just_the_points_that_a_ray_reaches(
        walls in vec((grid_point(), grid_point()), 0..24),
        position in grid_point(),
        (direction, half_angle) in prop_oneof![Just((0.0, std::f32::consts::PI)), (-7.0..7.0_f32, 0.01..3.5_f32)],
        probes in vec((-4.0..4.0_f32, 0.5..79.9_f32), 200),
    ) {
        let mut shadows = Shadows::default();
        walls.iter().for_each(|&(a, b)| shadows.walls.add(Segment::new(a, b)));
        let light = Light::cone(position, direction, 2.0 * half_angle, 80.0, Color::WHITE);
        let lit = Polygon::new(shadows.outline(&light).iter().copied());
        for (angle, distance) in probes {
            let point = position + Vec2::from_angle(angle) * distance;
            let reached = Vec2::from_angle(direction).angle_to(point - position).abs() <= half_angle
                && !walls.iter().any(|&wall| crosses(position, point, wall));
            let on_edge = lit.edges().any(|edge| edge.distance(point) < 0.02);
            prop_assert!(on_edge || lit.contains(point) == reached, "{point}");
        }
    }

    #[test]
    fn the_tree_finds_just_the_walls_near_an_area(
        starts in vec(grid_point(), 0..200), corner in grid_point(),
    ) {
        let area = Rect::from_min_size(corner, Vec2::splat(25.0));
        let mut tree = WallTree::default();
        for (count, start) in (1..).zip(&starts) {
            tree.add(Segment::new(*start, start + 7.0));
            let mut found = 0;
            tree.near(area, |_| found += 1);
            let near = Rect { min: area.min - 7.0, max: area.max };
            prop_assert_eq!(found, starts[..count].iter().filter(|start| near.contains(**start)).count());
        }
    }
}
