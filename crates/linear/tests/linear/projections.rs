use std::f32::consts::FRAC_PI_2;

use osdl_linear::glam::camera::lh::{proj::vulkan, view};
use osdl_linear::{
    Error, Mat4, Polygon, Projection, Rect, Segment, Shape, Sphere, Transform, Vec2, Vec3, look_at,
    vec2, vec3,
};
use proptest::prelude::*;

use crate::figures::figure;
use crate::{point3, seeded};

const SCREEN: Rect = Rect::new(100.0, 50.0, 800.0, 600.0);

fn projection() -> impl Strategy<Value = Projection> {
    let lens = prop_oneof![
        (0.5..2.5_f32).prop_map(|fov| Projection::perspective(SCREEN, fov, 0.5..6.0)),
        (50.0..200.0_f32).prop_map(|scale| Projection::orthographic(SCREEN, scale, 0.5..6.0)),
        (0.0..99.0_f32).prop_map(|z| Projection::isometric(SCREEN, vec2(128.0, 64.0), z, 0.5..6.0)),
    ];
    (lens, point3(), point3())
        .prop_map(|(lens, eye, target)| lens.unwrap().seen_from(look_at(eye, target)).unwrap())
}

fn shows(view: &Projection, point: Vec3, margin: f32) -> bool {
    view.project(point).is_some_and(|shown| {
        SCREEN.grown(margin * 100.0).contains(shown.truncate())
            && (0.5 - margin..6.0 + margin).contains(&shown.z)
    })
}

#[test]
fn facing_east_the_south_is_on_the_right_and_sizes_follow_thales() {
    let view = Projection::perspective(SCREEN, FRAC_PI_2, 0.1..100.0).unwrap();
    assert!(view.project(vec3(2.0, 1.0, 1.0)).unwrap().abs_diff_eq(vec3(650.0, 200.0, 2.0), 1e-3));
    assert!(view.project(vec3(4.0, 1.0, 1.0)).unwrap().abs_diff_eq(vec3(575.0, 275.0, 4.0), 1e-3));
    assert_eq!([Vec3::Y, -Vec3::X, Vec3::NAN].map(|point| view.project(point)), [None; 3]);
}

#[test]
fn looking_down_gives_a_map_with_north_at_the_top() {
    let map = Projection::orthographic(SCREEN, 10.0, 0.0..20.0).unwrap();
    let map = map.seen_from(look_at(Vec3::Z * 9.0, Vec3::ZERO)).unwrap();
    assert_eq!(map.project(vec3(3.0, -2.0, 1.0)), Some(vec3(530.0, 330.0, 8.0)));
    let floor = [Vec3::ZERO, Vec3::X, vec3(1.0, 1.0, 0.0)];
    assert!(!map.is_back_face(&Polygon::new(floor)));
    assert!(map.is_back_face(&Polygon::new(floor.into_iter().rev())));
    assert!(map.is_back_face(&Polygon::default()));
}

#[test]
fn an_isometric_cell_is_a_diamond_and_the_south_east_is_nearest() {
    let view = Projection::isometric(SCREEN, vec2(64.0, 32.0), 40.0, -50.0..50.0).unwrap();
    let shown = Vec3::AXES.map(|axis| view.project(axis).unwrap());
    let offsets = shown.map(|point| point.truncate() - SCREEN.center());
    assert_eq!(offsets, [vec2(32.0, 16.0), vec2(-32.0, 16.0), vec2(0.0, -40.0)]);
    assert!(shown.iter().all(|point| point.z < 0.0));
}

#[test]
fn impossible_views_are_errors() {
    let views = [
        Projection::perspective(SCREEN, 60.0, 1.0..2.0),
        Projection::perspective(SCREEN, 1.0, 0.0..2.0),
        Projection::perspective(Rect::default(), 1.0, 1.0..2.0),
        Projection::orthographic(SCREEN, f32::NAN, 1.0..2.0),
        Projection::orthographic(SCREEN, f32::INFINITY, 1.0..2.0),
        Projection::orthographic(SCREEN, 1.0, 1.0..f32::INFINITY),
        Projection::isometric(SCREEN, Vec2::ZERO, 1.0, 1.0..2.0),
        Projection::isometric(SCREEN, Vec2::ONE, 1.0, 2.0..2.0),
    ];
    assert!(views.iter().all(|view| matches!(view, Err(Error::Projection(_)))));
    let view = Projection::orthographic(SCREEN, 1.0, 1.0..2.0).unwrap();
    assert_eq!(view.seen_from(Mat4::ZERO), Err(Error::Singular));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_perspective_matrix_matches_glams(eye in point3(), target in point3(), point in point3()) {
        prop_assume!((target - eye).truncate().length() > 0.1);
        let view = Projection::perspective(SCREEN, 1.0, 0.5..6.0).unwrap();
        let view = view.seen_from(look_at(eye, target)).unwrap();
        let theirs = vulkan::perspective(1.0, 4.0 / 3.0, 0.5, 6.0) * view::look_at_mat4(eye, target, Vec3::Z);
        let unit = theirs.project_point3(point);
        let expected = (SCREEN.center() + unit.truncate() * SCREEN.size() / 2.0).extend(unit.z * 1e3);
        let ours = view.matrix().apply_to_point(point) * vec3(1.0, 1.0, 1e3);
        prop_assert!(!shows(&view, point, 0.2) || ours.abs_diff_eq(expected, 0.05));
    }

    #[test]
    fn unprojection_rays_and_the_matrix_agree_with_projection(view in projection(), point in point3()) {
        if let Some(shown) = view.project(point).filter(|shown| shown.z > 0.5) {
            prop_assert!(view.unproject(shown).abs_diff_eq(point, 1e-3));
            prop_assert!(Sphere::new(point, 2e-3).cast(view.ray(shown.truncate())).is_some());
            let by_matrix = view.matrix().apply_to_point(point);
            prop_assert!(by_matrix.truncate().abs_diff_eq(shown.truncate(), 0.1));
            prop_assert!((shown.z - 6.0) * (by_matrix.z - 1.0) > -1e-6 && by_matrix.z > -1e-5);
        }
    }

    #[test]
    fn the_frustum_holds_what_shows(view in projection(), point in point3()) {
        let is_inside = view.frustum().contains(point);
        prop_assert_eq!(shows(&view, point, if is_inside { 1e-3 } else { -1e-3 }), is_inside);
        prop_assert_eq!(view.frustum().culls(&Sphere::new(point, 0.0)), !is_inside);
    }

    #[test]
    fn nothing_visible_is_culled(view in projection(), figure in figure::<Vec3>(), origin in point3()) {
        let is_visible = figure.samples::<Vec3>(5).any(|point| shows(&view, origin + point, -1e-3));
        prop_assert!(!(is_visible && view.frustum().culls(&*figure.at(origin))));
    }

    #[test]
    fn what_the_frustum_clips_shows_whole(view in projection(), corners in [point3(), point3(), point3()]) {
        let planes = view.frustum().planes();
        let face = Polygon::new(corners).clipped(planes).unwrap_or_default();
        let edge = Segment::new(corners[0], corners[1]).clipped(planes);
        let ends = edge.iter().flat_map(|edge| [&edge.start, &edge.end]);
        prop_assert!(face.vertices().iter().chain(ends).all(|&point| shows(&view, point, 1e-3)));
    }

    #[test]
    fn a_back_face_is_one_that_shows_anticlockwise(
        view in projection(), corners in [point3(), point3(), point3()],
    ) {
        if let [Some(a), Some(b), Some(c)] = corners.map(|p| view.project(p).filter(|p| p.z > 0.1)) {
            let clockwise = (b - a).truncate().perp_dot((c - a).truncate());
            let is_back = view.is_back_face(&Polygon::new(corners));
            prop_assert!(clockwise.abs() < 10.0 || is_back == (clockwise < 0.0));
        }
    }
}
