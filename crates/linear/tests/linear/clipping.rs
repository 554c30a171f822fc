use osdl_linear::{Box3, Plane, Polygon, Rect, Segment, Shape, Vec2, vec2};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{point2, point3, seeded};

#[test]
fn a_square_clipped_by_a_diamond_is_an_octagon_whichever_way_it_winds() {
    let square = Polygon::new(Rect::new(-2.0, -2.0, 4.0, 4.0).corners());
    let mut tips = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|tip| tip * 3.0);
    for _ in 0..2 {
        let octagon = square.clipped(Polygon::new(tips).planes()).unwrap();
        assert_eq!(octagon.vertices().len(), 8);
        assert!((octagon.area() - 14.0).abs() < 1e-4);
        tips.reverse();
    }
}

#[test]
fn nothing_passes_an_empty_window_and_all_passes_an_infinite_one() {
    let square = Polygon::new(Rect::new(0.0, 0.0, 1.0, 1.0).corners());
    assert_eq!(square.clipped(Rect::EMPTY.planes()), None);
    assert_eq!(square.clipped(Polygon::default().planes()), None);
    let everything = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
    assert_eq!(square.clipped(everything.planes()), Some(square));
    assert_eq!(Segment::new(Vec2::ZERO, vec2(f32::NAN, 0.0)).clipped([]), None);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_clipped_segment_keeps_exactly_what_is_in_the_box(
        start in point3(), end in point3(), corners in [point3(), point3()],
    ) {
        let window = Box3::around(corners);
        let clipped = Segment::new(start, end).clipped(window.planes());
        for point in (0..=50).map(|step| start.lerp(end, step as f32 / 50.0)) {
            let is_kept = clipped.is_some_and(|part| part.distance(point) < 1e-4);
            prop_assert!(is_kept || !window.grown(-1e-4).contains(point));
            prop_assert!(!is_kept || window.grown(1e-3).contains(point));
        }
        prop_assert!(clipped.is_none_or(|part| (part.end - part.start).dot(end - start) > -1e-4));
    }

    #[test]
    fn a_clipped_polygon_keeps_exactly_what_is_in_the_window(
        vertices in vec(point2(), 0..8), corners in [point2(), point2()],
        probes in vec([-4.0..4.0_f32, -4.0..4.0_f32].prop_map(Vec2::from), 30),
    ) {
        let (polygon, window) = (Polygon::new(vertices), Rect::around(corners));
        let clipped = polygon.clipped(window.planes()).unwrap_or_default();
        prop_assert!(window.grown(1e-4).encloses(&clipped));
        for probe in probes.into_iter().filter(|&p| clipped.edges().all(|e| e.distance(p) > 1e-4)) {
            prop_assert_eq!(clipped.contains(probe), polygon.contains(probe) && window.contains(probe));
        }
    }

    #[test]
    fn the_two_sides_of_a_cut_add_up_to_the_whole(
        corners in [point3(), point3(), point3()], point in point3(), normal in point3(),
    ) {
        let plane = Plane::new(point, normal);
        prop_assume!(corners.iter().any(|&corner| plane.signed_distance(corner).abs() > 1e-3));
        let side = |plane| Polygon::new(corners).clipped([plane]).map_or(0.0, |part| part.area());
        let whole = (corners[1] - corners[0]).cross(corners[2] - corners[0]).length() / 2.0;
        prop_assert!((side(plane) + side(plane.flipped()) - whole).abs() < 1e-3);
    }
}
