use std::f32::consts::{PI, TAU};
use std::time::Duration;

use osdl_linear::{FrameId, FrameTree, Mat4, Vec2, Vec3, vec2, vec3};
use osdl_simulation::{Body, Journey, Repeat, Throw, Trajectory};

use crate::{G, assert_within_1_percent, between, point, under};

#[test]
fn lengths_equal_their_closed_forms() {
    let arc = Trajectory::arc(Vec3::ZERO, vec3(0.0, 3.0, 4.0), Vec3::X, 3.0 * PI).unwrap();
    assert!((arc.length() - 15.0 * PI).abs() < 1e-4);
    assert!(arc.at(2.5 * PI).abs_diff_eq(vec3(5.0, 0.0, 0.0), 1e-4));
    // y = x², from 0 to 1.
    let parabola = Trajectory::bezier([Vec2::ZERO, vec2(0.5, 0.0), Vec2::ONE]).unwrap();
    assert!((parabola.length() - (5.0_f32.sqrt() / 2.0 + 2.0_f32.asinh() / 4.0)).abs() < 1e-5);
    let eased =
        Trajectory::bezier([Vec2::ZERO, Vec2::ZERO, vec2(8.0, 0.0), vec2(8.0, 0.0)]).unwrap();
    assert!(eased.at(1.0).abs_diff_eq(Vec2::X, 1e-5));
    assert_eq!([eased.direction(0.0), eased.direction(8.0)], [Vec2::X; 2]);
}

#[test]
fn equal_distances_make_equal_steps_on_any_curve() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let points: Vec<_> =
            (0..5).map(|x| vec2(x as f32 * 10.0, 0.0) + point(rng, -4.5, 4.5)).collect();
        for curve in
            [Trajectory::bezier(points.clone()), Trajectory::spline(points)].map(Result::unwrap)
        {
            let stride = curve.length() / 500.0;
            for distance in (0..500).map(|step| step as f32 * stride) {
                let way = curve.at(distance + stride) - curve.at(distance);
                assert_within_1_percent(way.length(), stride);
                assert!(way.normalize().dot(curve.direction(distance + stride / 2.0)) > 0.999);
            }
        }
    }
}

#[test]
fn a_spline_passes_through_its_points_and_closes_smoothly() {
    let points = [vec2(0.0, 0.0), vec2(9.0, 1.0), vec2(9.5, 2.0), vec2(1.0, 7.0), vec2(0.0, 0.0)];
    let round = Trajectory::spline(points).unwrap();
    let walk = || (0..4000).map(|step| round.at(step as f32 / 4000.0 * round.length()));
    assert!(points.iter().all(|point| walk().any(|at| at.distance(*point) < 0.01)));
    assert!(round.direction(0.0).abs_diff_eq(round.direction(round.length()), 1e-4));
}

#[test]
fn an_aimed_body_reaches_its_target_on_both_throws() {
    let (rng, gravity) = (&mut fastrand::Rng::with_seed(4), vec3(0.0, 0.0, -G));
    for _ in 0..50 {
        let target = point(rng, -20.0, 20.0).extend(between(rng, -9.0, 9.0));
        for throw in Throw::at_speed(Vec3::ZERO, target, 22.0, gravity).unwrap() {
            assert_within_1_percent(throw.velocity().length(), 22.0);
            let mut air = under(gravity);
            let stone =
                air.add_body(Body::ball(Vec3::ZERO, 0.1).with_velocity(throw.velocity())).unwrap();
            (0..50).for_each(|_| air.step(throw.duration() / 50).unwrap());
            assert!(air.body(stone).unwrap().position().distance(target) < 1e-2);
            let parabola = Trajectory::ballistic(&throw).unwrap();
            assert!(parabola.direction(0.0).abs_diff_eq(throw.velocity() / 22.0, 1e-3));
            assert!(parabola.at(f32::INFINITY).distance(target) < 1e-3);
        }
    }
    let reaches =
        |range| Throw::at_speed(Vec2::ZERO, vec2(range, 0.0), 10.0, vec2(0.0, G)).is_some();
    assert!(reaches(100.0 / G) && !reaches(101.0 / G));
    let [flat, lob] = Throw::at_speed(Vec2::ZERO, vec2(6.0, 0.0), 3.0, Vec2::ZERO).unwrap();
    assert_eq!((flat.duration(), lob), (Duration::from_secs(2), flat));
}

#[test]
fn a_journey_stops_loops_or_turns_back() {
    for (repeat, x, speed) in
        [(Repeat::Never, 4.0, 0.0), (Repeat::Loop, 1.0, 2.5), (Repeat::BackAndForth, 3.0, -2.5)]
    {
        let line = Trajectory::line(Vec2::ZERO, vec2(4.0, 0.0)).unwrap();
        let mut journey = Journey::new(line, 2.5).repeating(repeat);
        assert!(!journey.is_done());
        assert!(journey.advance(Duration::from_secs(2)).abs_diff_eq(vec2(x, 0.0), 1e-5));
        assert_eq!((journey.velocity().x, journey.is_done()), (speed, speed == 0.0));
    }
}

#[test]
fn a_circle_in_a_moving_frame_is_a_helix() {
    let mut frames = FrameTree::new();
    let lift = frames.add(FrameId::WORLD, Mat4::IDENTITY).unwrap();
    let circle = Trajectory::arc(Vec3::ZERO, Vec3::X * 2.0, Vec3::Y, TAU).unwrap();
    let mut moth = Journey::new(circle, 6.0).repeating(Repeat::Loop).in_frame(lift);
    for time in (1..100).map(|step| step as f32 * 0.05) {
        moth.advance(Duration::from_millis(50));
        frames.set_local(lift, Mat4::from_translation(Vec3::Z * time)).unwrap();
        let helix = (Vec2::from_angle(3.0 * time) * 2.0).extend(time);
        assert!(moth.world_position(&frames).unwrap().abs_diff_eq(helix, 1e-3));
    }
    frames.remove(lift).unwrap();
    assert!(moth.world_position(&frames).is_err());
}
