use std::{f32::consts::FRAC_PI_2, time::Duration};

use osdl_graphic::{Camera, Color, Rect, Vec2};
use osdl_linear::vec2;
use proptest::prelude::*;

use crate::{picture, seeded};

const VIEW: Vec2 = vec2(320.0, 180.0);
const SECOND: Duration = Duration::from_secs(1);

fn at_origin() -> Camera {
    let mut camera = Camera::new(VIEW);
    camera.set_center(Vec2::ZERO);
    camera
}

#[track_caller]
fn assert_near(ours: Vec2, expected: Vec2) {
    assert!(ours.abs_diff_eq(expected, 0.02), "{ours} is not {expected}");
}

/// Follows `path`, a function of the seconds, for `seconds` at `rate` ticks a second.
fn chase(camera: &mut Camera, rate: u32, seconds: u32, path: impl Fn(f32) -> Vec2) -> Vec2 {
    camera.follow(path(0.0));
    for tick in 1..=rate * seconds {
        camera.follow(path(tick as f32 / rate as f32));
        camera.advance(SECOND / rate);
    }
    camera.center()
}

#[test]
fn a_new_camera_shows_the_world_as_it_is_at_any_size() {
    let mut camera = Camera::new(VIEW);
    assert_eq!(camera.to_screen(vec2(7.0, 9.0)), vec2(7.0, 9.0));
    camera.set_size(vec2(100.0, 50.0));
    assert_eq!(camera.visible_rect(), Rect::new(0.0, 0.0, 100.0, 50.0));
}

#[test]
fn a_camera_turned_toward_y_shows_y_to_the_right() {
    let mut camera = at_origin();
    camera.set_rotation(FRAC_PI_2);
    camera.set_zoom(2.0);
    assert_eq!((camera.rotation(), camera.zoom()), (FRAC_PI_2, 2.0));
    assert_near(camera.to_screen(vec2(0.0, 10.0)), vec2(180.0, 90.0));
    assert_near(camera.visible_rect().size(), vec2(90.0, 160.0));
}

#[test]
fn following_closes_the_gap_exponentially_at_any_tick_rate() {
    for rate in [1, 30, 60, 240] {
        let mut camera = at_origin();
        camera.set_lag(SECOND / 2);
        let target = vec2(100.0, -50.0);
        assert_near(chase(&mut camera, rate, 1, |_| target), target * (1.0 - libm::expf(-2.0)));
    }
}

#[test]
fn a_running_target_is_trailed_by_its_speed_times_the_lag_past_the_dead_zone() {
    for rate in [2, 30, 240] {
        let mut camera = at_origin();
        camera.set_zoom(2.0);
        camera.set_dead_zone(vec2(80.0, 40.0));
        let center = chase(&mut camera, rate, 3, |time| vec2(200.0, -100.0) * time);
        assert_near(center, vec2(600.0 - 30.0 - 20.0, -300.0 + 15.0 + 10.0));
    }
}

#[test]
fn a_target_in_the_dead_zone_does_not_move_the_camera_at_all() {
    let mut camera = at_origin();
    camera.set_dead_zone(vec2(80.0, 40.0));
    let center = chase(&mut camera, 60, 2, |time| Vec2::from_angle(5.0 * time) * vec2(39.0, 19.0));
    assert_eq!(center, Vec2::ZERO);
}

#[test]
fn a_camera_comes_to_rest_on_its_target_and_a_rigid_one_at_once() {
    let target = vec2(123.0, 45.5);
    assert_eq!(chase(&mut at_origin(), 60, 2, |_| target), target);
    let mut rigid = at_origin();
    rigid.set_lag(Duration::ZERO);
    rigid.follow(target);
    rigid.advance(Duration::ZERO);
    assert_eq!(rigid.center(), target);
}

#[test]
fn a_jump_ends_the_following() {
    let mut camera = at_origin();
    camera.follow(Vec2::splat(500.0));
    camera.set_center(Vec2::ONE);
    camera.advance(SECOND);
    assert_eq!(camera.center(), Vec2::ONE);
}

#[test]
fn a_world_smaller_than_the_view_is_centred_along_that_axis_only() {
    let mut camera = Camera::new(VIEW);
    camera.set_bounds(Some(Rect::new(10.0, 0.0, 100.0, 1000.0)));
    camera.set_center(vec2(900.0, 5000.0));
    assert_eq!(camera.center(), vec2(60.0, 910.0));
    camera.set_zoom(0.1);
    assert_eq!(camera.center(), vec2(60.0, 500.0));
    camera.set_bounds(Some(Rect { min: Vec2::NEG_INFINITY, max: vec2(f32::INFINITY, 0.0) }));
    assert_eq!(camera.center(), vec2(60.0, -900.0));
}

/// How far the view is shaken after each sixtieth of a second.
fn tremor(camera: &mut Camera, substeps: u32) -> Vec<Vec2> {
    let offsets = (0..70).map(|_| {
        (0..substeps).for_each(|_| camera.advance(Duration::from_micros(16_668) / substeps));
        camera.to_screen(camera.center()) - VIEW / 2.0
    });
    offsets.collect()
}

#[test]
fn a_shake_repeats_at_any_tick_rate_and_dies_out() {
    let mut camera = at_origin();
    camera.set_zoom(4.0);
    camera.shake(10.0, SECOND);
    camera.shake(1.0, 9 * SECOND);
    let offsets = tremor(&mut camera.clone(), 1);
    assert_eq!(offsets, tremor(&mut camera, 4));
    let peak = |part: &[Vec2]| part.iter().map(|at| at.abs().max_element()).fold(0.0, f32::max);
    assert!((6.0..=10.0).contains(&peak(&offsets[..15])));
    assert!((0.5..=2.5).contains(&peak(&offsets[30..45])));
    assert_eq!(peak(&offsets[60..]), 0.0);
}

#[test]
fn a_shake_shows_in_a_corner_of_the_world_and_in_a_world_that_just_fits() {
    for size in [VIEW, 9.0 * VIEW] {
        let mut camera = Camera::new(VIEW);
        camera.set_bounds(Some(Rect::from_min_size(Vec2::ZERO, size)));
        camera.shake(10.0, SECOND);
        assert!(tremor(&mut camera, 1)[..50].iter().all(|offset| offset.x != 0.0));
    }
}

#[test]
fn arguments_that_are_not_finite_are_ignored() {
    let mut camera = at_origin();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let point = vec2(1.0, bad);
        camera.set_size(point);
        camera.set_center(point);
        camera.set_zoom(bad);
        camera.zoom_about(point, 2.0);
        camera.set_rotation(bad);
        camera.set_dead_zone(point);
        camera.follow(point);
        camera.shake(bad, SECOND);
        camera.advance(Duration::MAX);
    }
    camera.set_bounds(Some(Rect::new(f32::NAN, 0.0, 1.0, 1.0)));
    assert_eq!(camera, at_origin());
}

fn point(range: f32) -> impl Strategy<Value = Vec2> {
    (-range..range, -range..range).prop_map(Vec2::from)
}

prop_compose! {
    fn any_camera()(center in point(500.0), zoom in 0.5..4.0_f32, turn in -7.0..7.0_f32, shake in 0.0..30.0_f32) -> Camera {
        let mut camera = Camera::new(VIEW);
        camera.set_center(center);
        camera.set_zoom(zoom);
        camera.set_rotation(turn);
        camera.shake(shake, SECOND);
        camera
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn what_is_drawn_at_a_converted_point_shows_there(camera in any_camera(), x in 0..320_u32, y in 0..180_u32) {
        let screen = vec2(x as f32, y as f32) + 0.5;
        let world = camera.to_world(screen);
        assert_near(camera.to_screen(world), screen);
        let shown = picture(320, 180, Color::BLACK, |list| {
            camera.view(list, |list| drop(list.circle(world, 2.0 / camera.zoom(), Color::WHITE)));
        });
        prop_assert_eq!(shown.pixel(x, y), Some(Color::WHITE));
        prop_assert_eq!(shown.pixel((x + 4) % 320, y), Some(Color::BLACK));
    }

    #[test]
    fn zooming_about_a_point_leaves_it_in_place(mut camera in any_camera(), at in point(200.0), zoom in 0.2..8.0_f32) {
        camera.advance(SECOND);
        let under = camera.to_world(at);
        camera.zoom_about(at, zoom);
        prop_assert_eq!(camera.zoom(), zoom);
        assert_near(camera.to_screen(under), at);
    }

    #[test]
    fn no_corner_of_the_view_leaves_the_bounds(mut camera in any_camera(), target in point(3000.0)) {
        let bounds = Rect::new(-400.0, -400.0, 800.0, 800.0);
        camera.set_bounds(Some(bounds));
        camera.follow(target);
        for _ in 0..30 {
            let mut corners = Rect::from_min_size(Vec2::ZERO, VIEW).corners();
            prop_assert!(corners.all(|corner| bounds.grown(0.01).contains(camera.to_world(corner))));
            camera.advance(SECOND / 60);
        }
    }

    #[test]
    fn one_long_tick_agrees_with_tiny_steps_of_the_rule(start in point(150.0), speed in point(400.0), slack in 0.0..60.0_f32) {
        let mut camera = at_origin();
        camera.set_lag(SECOND / 4);
        camera.set_dead_zone(Vec2::splat(2.0 * slack));
        let (mut expected, slack) = (Vec2::ZERO.as_dvec2(), Vec2::splat(slack).as_dvec2());
        for step in 0..50_000 {
            let gap = (start + speed * (step as f32 / 50_000.0)).as_dvec2() - expected;
            expected += (gap - gap.clamp(-slack, slack)) * 4.0 / 50_000.0;
        }
        assert_near(chase(&mut camera, 1, 1, |time| start + speed * time), expected.as_vec2());
    }
}
