use std::f32::consts::{FRAC_PI_4, PI, SQRT_2};

use osdl_linear::{
    Aabb, Box3, Circle, Cone, Mat3, Plane, Polygon, Ray, Rect, Segment, Shape, Sphere, Vec2, Vec3,
    vec2, vec3,
};
use proptest::prelude::*;

use crate::figures::{Figure, Space, figure};
use crate::seeded;

const CLOSE: f32 = 1e-4;

fn inner() -> impl Strategy<Value = [f32; 3]> {
    [0.01..0.99_f32, 0.01..0.99_f32, 0.01..0.99_f32]
}

/// Searches a cube for a point within 0.02 of both shapes. A distance changes no faster than the
/// point moves, so a cube whose centre is too far from either is ruled out whole.
fn nearly_meet<V: Space>(shapes: [&dyn Shape<V>; 2], center: Vec3, half: f32) -> bool {
    let gap = |point| shapes[0].distance(V::lower(point)).max(shapes[1].distance(V::lower(point)));
    let mut parts: Vec<_> = Aabb::from_center_size(V::lower(center), V::lower(Vec3::splat(half)))
        .corners()
        .map(|corner| (gap(corner.lift()), corner.lift()))
        .filter(|&(gap, _)| gap <= half)
        .collect();
    parts.sort_by(|a, b| a.0.total_cmp(&b.0));
    parts.into_iter().any(|(gap, part)| gap < 0.02 || nearly_meet(shapes, part, half / 2.0))
}

macro_rules! properties {
    ($module:ident, $V:ty) => {
        mod $module {
            use super::*;

            type V = $V;

            proptest! {
                #![proptest_config(seeded(1500))]

                #[test]
                fn a_shape_holds_its_own_points_and_no_others(
                    figure in figure::<V>(), origin in V::points(), part in inner(), probe in V::points(),
                ) {
                    let shape = figure.at::<V>(origin);
                    prop_assert!(shape.contains(V::lower(origin + figure.point::<V>(part))));
                    prop_assert!(!(figure.excludes(probe) && shape.contains(V::lower(origin + probe))));
                }

                #[test]
                fn no_point_of_a_shape_is_closer_than_the_closest(
                    figure in figure::<V>(), origin in V::points(), probe in V::points(),
                ) {
                    let shape = figure.at::<V>(origin);
                    let closest = shape.closest_point(V::lower(origin + probe)).unwrap().lift() - origin;
                    prop_assert!(!figure.excludes(closest));
                    let distance = shape.distance(V::lower(origin + probe));
                    prop_assert!((distance - closest.distance(probe)).abs() < CLOSE);
                    prop_assert!(figure.samples::<V>(8).all(|point| point.distance(probe) > distance - CLOSE));
                }

                #[test]
                fn bounding_volumes_hold_the_shape_and_the_box_is_tight(
                    figure in figure::<V>().prop_filter("bounded", |f| !matches!(f, Figure::Plane(_))),
                ) {
                    let shape = figure.at::<V>(Vec3::ZERO);
                    let (bounds, ball) = (shape.bounds(), shape.bounding_ball());
                    let samples = || figure.samples::<V>(6).map(V::lower);
                    prop_assert!(samples().all(|p| bounds.distance(p).max(ball.distance(p)) < CLOSE));
                    for side in bounds.planes() {
                        let far = side.closest_point(bounds.center() + side.normal() * 10.0).unwrap();
                        let reach = shape.closest_point(far + side.normal() * 1000.0).unwrap();
                        prop_assert!(side.signed_distance(reach) > -0.02);
                    }
                }

                #[test]
                fn shapes_with_a_point_in_common_intersect(
                    a in figure::<V>(), b in figure::<V>(), origin in V::points(),
                    in_a in inner(), in_b in inner(),
                ) {
                    let other = b.at::<V>(origin + a.point::<V>(in_a) - b.point::<V>(in_b));
                    let shape = a.at::<V>(origin);
                    prop_assert!(shape.intersects(&*other) && other.intersects(&*shape));
                }

                #[test]
                fn shapes_that_intersect_have_a_point_in_common(
                    a in figure::<V>(), b in figure::<V>(), offset in V::points(),
                ) {
                    prop_assume!(!matches!((&a, &b), (Figure::Plane(_), Figure::Plane(_))));
                    let (a, b) = (a.at::<V>(Vec3::ZERO), b.at::<V>(offset / 2.0));
                    let intersect = a.intersects(&*b) || b.intersects(&*a);
                    prop_assert!(!intersect || nearly_meet([&*a, &*b], Vec3::ZERO, 8.0));
                }

                #[test]
                fn a_ray_aimed_at_a_shape_stops_where_it_first_touches(
                    figure in figure::<V>(), origin in V::points(), part in inner(), from in V::points(),
                ) {
                    let (shape, target) = (figure.at::<V>(origin), figure.point::<V>(part));
                    let ray = Ray::new(V::lower(origin + from), V::lower(target - from));
                    let is_speck = matches!(figure, Figure::Ball(0.0))
                        || matches!(figure, Figure::Box(size) if V::lower(size).min_element() == 0.0);
                    let Some(hit) = shape.cast(ray) else {
                        prop_assert!(is_speck, "only rounding lets a ray slip past a flat box or a point");
                        return Ok(());
                    };
                    prop_assert!(hit.distance <= from.distance(target) + 0.01);
                    prop_assert!(!figure.excludes(hit.point.lift() - origin));
                    let before = (0..20).map(|step| (hit.distance - 0.01) * step as f32 / 19.0);
                    prop_assert!(hit.distance < 0.01 || !before.clone().any(|d| shape.contains(ray.at(d))));
                    if hit.distance > 0.0 {
                        prop_assert!(hit.normal.is_normalized() && hit.normal.dot(ray.direction()) <= CLOSE);
                    }
                }

                #[test]
                fn any_hit_is_on_the_shape_and_ahead(
                    figure in figure::<V>(), from in V::points(), direction in V::points(),
                ) {
                    let ray = Ray::new(V::lower(from), V::lower(direction));
                    if let Some(hit) = figure.at::<V>(Vec3::ZERO).cast(ray).filter(|hit| hit.distance < 1e3) {
                        prop_assert!(hit.distance >= 0.0 && !figure.excludes(hit.point.lift()));
                    }
                }
            }
        }
    };
}

properties!(flat, Vec2);
properties!(solid, Vec3);

#[test]
fn hits_match_closed_forms() {
    let ray = Ray::new(vec3(-10.0, 3.0, 0.0), Vec3::X * 7.0);
    let wall = [(-1.0, -9.0), (-1.0, 9.0), (1.0, 0.0)].map(|(z, y)| vec3(2.0, y, z * 9.0));
    let cases: [(&dyn Shape<Vec3>, f32, Vec3); 7] = [
        (&Sphere::new(Vec3::ZERO, 5.0), 6.0, vec3(-0.8, 0.6, 0.0)),
        (&Box3::from_center_size(Vec3::ZERO, Vec3::splat(8.0)), 6.0, -Vec3::X),
        (&Plane::new(Vec3::ZERO, vec3(-1.0, -1.0, 0.0)), 7.0, vec3(-1.0, -1.0, 0.0) / SQRT_2),
        (
            &Cone::new(Vec3::ZERO, Vec3::X, 2.0 * FRAC_PI_4, 9.0),
            13.0,
            vec3(-1.0, 1.0, 0.0) / SQRT_2,
        ),
        (&Cone::new(Vec3::ZERO, -Vec3::X, 2.0 * FRAC_PI_4, 5.0), 6.0, vec3(-0.8, 0.6, 0.0)),
        (&Segment::new(Vec3::ZERO, vec3(8.0, 6.0, 0.0)), 14.0, vec3(-0.6, 0.8, 0.0)),
        (&Polygon::new(wall), 12.0, -Vec3::X),
    ];
    for (shape, distance, normal) in cases {
        let hit = shape.cast(ray).unwrap();
        assert!((hit.distance - distance).abs() < CLOSE && hit.normal.abs_diff_eq(normal, CLOSE));
        assert_eq!(shape.cast(Ray::new(ray.origin(), -Vec3::X)), None);
    }
}

#[test]
fn shapes_that_touch_intersect_and_a_hair_apart_do_not() {
    let left: [&dyn Shape<Vec2>; 6] = [
        &Rect::new(-2.0, -1.0, 2.0, 2.0),
        &Circle::new(vec2(-2.0, 0.0), 2.0),
        &Segment::new(vec2(-3.0, 0.0), Vec2::ZERO),
        &Plane::new(Vec2::ZERO, Vec2::X),
        &Cone::new(vec2(-2.0, 0.0), Vec2::X, 4.0, 2.0),
        &Polygon::new([Vec2::ZERO, vec2(-1.0, 1.0), vec2(-1.0, -1.0)]),
    ];
    for (gap, expected) in [(0.0, true), (1e-3, false)] {
        let right: [&dyn Shape<Vec2>; 6] = [
            &Rect::new(gap, 0.0, 1.0, 1.0),
            &Circle::new(vec2(gap + 1.0, 0.0), 1.0),
            &Segment::new(vec2(gap, -1.0), vec2(gap, 1.0)),
            &Plane::new(vec2(gap, 5.0), -Vec2::X),
            &Cone::new(vec2(gap, 0.0), Vec2::X, 2.0, 2.0),
            &Polygon::new([vec2(gap, 0.0), vec2(3.0, 0.0), vec2(2.0, 0.0)]),
        ];
        assert!(left.iter().all(|a| right.iter().all(|&b| a.intersects(b) == expected)));
    }
}

#[test]
fn a_shape_in_the_notch_of_a_concave_one_does_not_meet_it() {
    let outline = [(0, 0), (4, 2), (0, 4), (2, 2)].map(|(x, y)| vec2(x as f32, y as f32));
    let crumb = Rect::new(0.5, 1.8, 0.4, 0.4);
    assert!(!Polygon::new(outline).intersects(&crumb));
    assert!(!Cone::new(vec2(2.0, 2.0), Vec2::X, 1.6 * PI, 3.0).intersects(&crumb));
    assert_eq!(Polygon::new(outline).area(), 4.0);
}

#[test]
fn empty_shapes_and_wild_arguments_meet_nothing() {
    let everything = Plane::new(Vec2::ZERO, Vec2::X).bounds();
    let empties: [&dyn Shape<Vec2>; 11] = [
        &Rect::EMPTY,
        &Rect::new(0.0, 0.0, f32::NAN, 1.0),
        &Circle::new(Vec2::ZERO, -1.0),
        &Circle::new(Vec2::INFINITY, 1.0),
        &Segment::new(Vec2::ZERO, Vec2::NAN),
        &Plane::new(Vec2::ZERO, Vec2::ZERO),
        &Cone::new(Vec2::ZERO, Vec2::ZERO, 2.0, 1.0),
        &Cone::new(Vec2::ZERO, Vec2::X, -2.0, 1.0),
        &Cone::new(Vec2::ZERO, Vec2::X, f32::NAN, 1.0),
        &Polygon::default(),
        &Polygon::new([Vec2::ZERO, Vec2::X, Vec2::INFINITY]),
    ];
    for shape in empties {
        assert!(!shape.contains(Vec2::ZERO) && shape.distance(Vec2::ZERO) == f32::INFINITY);
        assert!(!shape.intersects(&everything) && !everything.intersects(shape));
        assert!(shape.bounds().is_empty() && shape.bounding_ball().radius < 0.0);
        assert_eq!(shape.cast(Ray::new(-Vec2::X, Vec2::X)), None);
    }
    assert!(everything.intersects(&Segment::new(Vec2::ZERO, Vec2::ONE)));
    assert!(everything.intersects(&Plane::new(Vec2::ZERO, Vec2::Y)));
    assert!(!everything.contains(Vec2::NAN));

    let disc = Circle::new(Vec2::ZERO, 1.0);
    assert_eq!(disc.cast(Ray::new(Vec2::ZERO, Vec2::NAN)).unwrap().distance, 0.0);
    assert_eq!(disc.cast(Ray::new(Vec2::splat(2.0), Vec2::ZERO)), None);
    assert_eq!(disc.cast(Ray::new(Vec2::NAN, Vec2::X)), None);
}

#[test]
fn a_segment_meets_another_only_within_its_length() {
    let fence = Segment::new(vec2(2.0, -1.0), vec2(2.0, 1.0));
    let hit = Segment::new(Vec2::ZERO, vec2(4.0, 1.0)).first_hit(&fence).unwrap();
    assert!(hit.point.abs_diff_eq(vec2(2.0, 0.5), CLOSE));
    assert_eq!(Segment::new(Vec2::ZERO, vec2(1.9, 0.0)).first_hit(&fence), None);
}

#[test]
fn boxes_combine_and_move() {
    let (a, b) = (Rect::new(0.0, 0.0, 4.0, 2.0), Rect::around([vec2(6.0, 1.0), vec2(3.0, 5.0)]));
    assert_eq!(a.union(b), Rect::new(0.0, 0.0, 6.0, 5.0));
    assert_eq!(a.intersection(b), Some(Rect::new(3.0, 1.0, 1.0, 1.0)));
    assert_eq!(a.intersection(b.translated(Vec2::splat(1.5))), None);
    assert_eq!((a.union(a.grown(-1.5)), Rect::EMPTY.union(b)), (a, b));
    assert!(a.encloses(&Circle::new(Vec2::ONE, 1.0)) && !a.encloses(&b));
    let turned = a.transformed(Mat3::from_angle(FRAC_PI_4));
    assert!(turned.size().abs_diff_eq(Vec2::splat(6.0 / SQRT_2), CLOSE));
    assert_eq!(Polygon::new(a.corners()).area(), 8.0);
}

#[test]
fn an_empty_box_stays_empty_when_it_grows() {
    assert!(Rect::new(5.0, 5.0, -1.0, -1.0).grown(2.0).is_empty());
}

#[test]
fn a_bow_tie_holds_the_same_points_in_3d_as_in_2d() {
    let flat = Polygon::new([Vec2::ZERO, vec2(2.0, 2.0), vec2(2.0, 0.0), vec2(0.0, 2.0)]);
    for slope in [Vec2::ZERO, vec2(0.3, 0.7)] {
        let lift = |point: Vec2| point.extend(point.dot(slope));
        let solid = Polygon::new(flat.vertices().iter().copied().map(lift));
        for (point, is_inside) in [(vec2(0.2, 1.0), true), (vec2(1.0, 0.2), false)] {
            assert_eq!((flat.contains(point), solid.contains(lift(point))), (is_inside, is_inside));
            assert_eq!(solid.cast(Ray::new(point.extend(9.0), -Vec3::Z)).is_some(), is_inside);
        }
    }
}
