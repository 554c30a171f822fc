use osdl_linear::{
    Circle, Cone, Mat3, Plane, Projection, Ray, Rect, Shape, Vec2, Vec3, look_at, vec2, vec3,
};
use proptest::prelude::*;

use crate::figures::{Figure, figure};
use crate::{point3, seeded};

const INF: f32 = f32::INFINITY;

#[test]
fn the_ground_is_not_culled_by_its_bounding_volumes() {
    let lens = Projection::perspective(Rect::new(0.0, 0.0, 800.0, 600.0), 1.0, 0.1..100.0).unwrap();
    let frustum = lens.seen_from(look_at(Vec3::Z * 3.0, Vec3::X * 4.0)).unwrap().frustum();
    let ground = Plane::new(Vec3::ZERO, Vec3::Z);
    assert!(!frustum.culls(&ground.bounding_ball()) && !frustum.culls(&ground.bounds()));
    assert!(ground.bounding_ball().contains(Vec3::MAX));
    assert_eq!(ground.bounding_ball().bounds(), ground.bounds());
}

#[test]
fn an_unbounded_box_stays_so_when_it_moves() {
    let strip = Rect { min: vec2(-INF, 1.0), max: vec2(3.0, 2.0) };
    assert_eq!(strip.transformed(Mat3::IDENTITY), strip);
    let quarter_turn = Mat3::from_cols(Vec3::Y, -Vec3::X, vec3(10.0, 0.0, 1.0));
    assert_eq!(strip.transformed(quarter_turn), Rect { min: vec2(8.0, -INF), max: vec2(9.0, 3.0) });
    let everything = Circle::new(Vec2::ZERO, INF).bounds();
    assert_eq!(everything.transformed(Mat3::from_angle(1.0)), everything);
    assert_eq!(
        strip.transformed(Mat3::from_cols(vec3(1.0, 0.0, -1.0), Vec3::Y, Vec3::Z)),
        everything
    );
}

#[test]
fn an_endless_cone_reaches_ahead_and_not_behind() {
    for range in [INF, f32::MAX] {
        let cone = |x, toward| Cone::new(vec2(x, 0.0), toward, 1.0, range);
        let sight = cone(0.0, Vec2::X);
        assert!(sight.contains(Vec2::X * 1e30) && !sight.contains(-Vec2::X));
        assert_eq!(sight.bounds(), Rect { min: vec2(0.0, -INF), max: Vec2::INFINITY });
        assert!(sight.intersects(&cone(-1.0, Vec2::X)) && !sight.intersects(&cone(-1.0, -Vec2::X)));
        assert!(sight.intersects(&Rect { min: vec2(-INF, 50.0), max: vec2(INF, 51.0) }));
        assert!(!sight.intersects(&Rect { min: vec2(-INF, -INF), max: vec2(-1.0, INF) }));
        assert!(sight.intersects(&Plane::new(Vec2::Y * 1e6, -Vec2::Y)));
        assert!(!sight.intersects(&Plane::new(-Vec2::X, Vec2::X)));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_long_cone_answers_as_a_short_one_near_its_apex(
        toward in point3(), angle in 0.05..3.1_f32, range in prop::sample::select(&[1e9, f32::MAX, INF][..]),
        figure in figure::<Vec3>().prop_filter("bounded", |f| !matches!(f, Figure::Plane(_))),
        point in point3(), heading in point3(),
    ) {
        let [short, long] = [20.0, range].map(|range| Cone::new(Vec3::splat(0.123), toward, 2.0 * angle, range));
        let shape = figure.at::<Vec3>(point);
        prop_assert_eq!(long.closest_point(point), short.closest_point(point));
        prop_assert_eq!(long.contains(point), short.contains(point));
        prop_assert_eq!(long.intersects(&*shape), short.intersects(&*shape));
        let cast = |cone: Cone<Vec3>| cone.cast(Ray::new(point, heading)).filter(|hit| hit.distance < 10.0);
        prop_assert_eq!(cast(long), cast(short));
    }
}
