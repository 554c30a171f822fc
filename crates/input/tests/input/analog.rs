//! Sticks, triggers, the wheel and the mouse, as buttons, axes and directions.

use std::time::Duration;

use osdl_input::DirectionMode::{Eight, Four, Free, LastHeld};
use osdl_input::{Binding, Bindings, Compass, DeadZone, Event, Key, PadAxis, PadButton, Side};
use osdl_linear::{Vec2, vec2};
use proptest::prelude::*;

use crate::{FIRST, Game, seeded, stick, tap};

const SIDES: [&str; 4] = ["left", "right", "up", "down"];

/// With no dead zone, so that tilts are values.
fn walker() -> Game {
    let all = [Compass::WASD, Compass::LEFT_STICK, Compass::MOUSE, Compass::WHEEL];
    Game::new(Bindings::new().bind_direction(SIDES, all).dead_zone(DeadZone::new(0.0, 1.0)))
}

#[test]
fn a_trembling_thumb_presses_once() {
    let mut game = walker();
    let seen = [0.4, 0.55, 0.45, 0.55, 0.3, -1.0].map(|x| game.tick(stick(x, 0.0)));
    assert_eq!(seen, ["", "+right", "", "", "-right", "+left"]);
    assert_eq!(game.tick(stick(1.0, 0.0)), "-left +right");
    assert_eq!(game.tick([Event::PadDisconnected(FIRST)]), "-right");
    assert_eq!(game.actions.axis("left", "right"), 0.0);
}

#[test]
fn a_flick_shorter_than_a_tick_is_pressed_once() {
    assert_eq!(walker().tick([stick(0.0, -1.0), stick(0.0, 0.0)].concat()), "+up -up");
}

#[test]
fn a_key_and_a_stick_together_are_no_faster() {
    let mut game = walker();
    game.tick(stick(0.25, 0.0));
    assert_eq!(game.actions.direction(["left", "right", "up", "down"]), vec2(0.25, 0.0));
    game.tick([Event::down(Key::D)]);
    assert_eq!(game.actions.axis("left", "right"), 1.0);
}

#[test]
fn a_trigger_and_a_rudder_are_axes_and_a_trigger_can_hold_a_chord() {
    let (trigger, rudder) = (PadAxis::RightTrigger, PadAxis::Other(3));
    let bindings = Bindings::new()
        .bind("gas", trigger)
        .bind("port", Binding::negative(rudder))
        .bind("hop", PadButton::South)
        .bind("leap", Binding::new(PadButton::South).with(trigger))
        .dead_zone(DeadZone::new(0.25, 0.75));
    let mut game = Game::new(bindings);
    game.tick([Event::Tilt(FIRST, trigger, 0.375), Event::Tilt(FIRST, rudder, -0.4375)]);
    assert_eq!([game.actions.value("gas"), game.actions.value("port")], [0.25, 0.375]);
    let south = (FIRST, PadButton::South);
    assert_eq!(game.tick([Event::down(south), Event::up(south)]), "+hop -hop");
    assert_eq!(game.tick([Event::Tilt(FIRST, trigger, 1.0), Event::down(south)]), "+gas +leap");
}

#[test]
fn the_wheel_taps_at_each_whole_notch_and_turning_back_starts_afresh() {
    let mut game = walker();
    let seen = [2.0, 0.75, 0.5, -0.75, -0.25].map(|y| game.tick([Event::Wheel(vec2(0.0, y))]));
    assert_eq!(seen, ["+down -down +down -down", "", "+down -down", "", "+up -up"]);
    assert_eq!(game.actions.axis("up", "down"), -0.25);
}

#[test]
fn the_wheel_takes_the_modifiers_of_its_moment() {
    let up = Binding::wheel(Side::Up);
    let mut game = Game::new(Bindings::new().bind("scroll", up).bind("zoom", up.ctrl()));
    let (notch, [down, up]) = (Event::Wheel(Vec2::NEG_Y), tap(Key::LeftCtrl));
    assert_eq!(game.tick([down, notch.clone(), up, notch]), "+zoom -zoom +scroll -scroll");
}

#[test]
fn the_mouse_turns_a_camera_as_far_at_any_tick_rate() {
    for ticks in [1, 4, 50] {
        let mut game =
            Game::new(Bindings::new().bind_direction(SIDES, [Compass::MOUSE]).mouse_speed(100.0));
        let (mut turned, mut taps) = (0.0, 0);
        for _ in 0..ticks {
            game.input.advance([Event::Motion(vec2(-250.0 / ticks as f32, 0.0))]);
            game.actions.advance(&game.input, Duration::from_secs(1) / ticks);
            turned += game.actions.axis("left", "right") / ticks as f32;
            taps += game.actions.presses().count();
        }
        assert!((turned + 2.5_f32).abs() < 1e-4, "{turned} in {ticks} ticks");
        assert_eq!(taps, 250 / 32);
    }
}

#[test]
fn a_wild_motion_gives_a_sane_direction_and_few_taps() {
    let mut game = walker();
    game.input.advance([Event::Motion(vec2(f32::MAX, 0.0))]);
    game.actions.advance(&game.input, Duration::ZERO);
    assert_eq!(game.actions.direction_by(Free, SIDES), Vec2::X);
    assert_eq!(game.actions.presses().count(), 64);
}

#[test]
fn each_mode_has_its_answer_to_several_keys() {
    let mut game = walker();
    let mut after = |events: &[Event]| {
        game.tick(events.to_vec());
        [Free, Four, LastHeld].map(|mode| game.actions.direction_by(mode, SIDES))
    };
    let north_east = vec2(1.0, -1.0).normalize();
    assert_eq!(
        after(&[Event::down(Key::D), Event::down(Key::W)]),
        [north_east, -Vec2::Y, -Vec2::Y]
    );
    assert_eq!(after(&[Event::down(Key::A)]), [-Vec2::Y, -Vec2::Y, -Vec2::X]);
    assert_eq!(after(&[Event::up(Key::A)]), [north_east, -Vec2::Y, -Vec2::Y]);
    assert_eq!(after(&tap(Key::S)), [Vec2::X, Vec2::X, Vec2::Y]);
    assert_eq!(after(&[Event::up(Key::W)]), [Vec2::X; 3]);
    assert_eq!(after(&[Event::up(Key::D)]), [Vec2::ZERO; 3]);
}

#[test]
fn a_dead_zone_of_nonsense_still_works() {
    assert_eq!(DeadZone::new(f32::NAN, f32::NAN), DeadZone::new(0.0, 1.0));
    assert_eq!(DeadZone::new(0.5, 0.1).apply(vec2(0.75, 0.0)), Vec2::X);
    assert_eq!(DeadZone::default().apply(Vec2::INFINITY), Vec2::ZERO);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_dead_zone_is_round_and_keeps_the_angle(degrees in 0.0..360.0_f32, radius in 0.0..1.0_f32) {
        let unit = Vec2::from_angle(degrees.to_radians());
        let mut game = Game::new(Bindings::new().bind_direction(SIDES, [Compass::LEFT_STICK]));
        game.tick(stick(unit.x * radius, unit.y * radius));
        let expected = unit * ((radius - 0.2) / 0.75).clamp(0.0, 1.0);
        prop_assert!(game.actions.direction_by(Free, SIDES).abs_diff_eq(expected, 1e-5));
        prop_assert!(game.input.stick(FIRST, osdl_input::Stick::Left).abs_diff_eq(expected, 1e-5));
    }

    #[test]
    fn a_stick_snaps_to_the_nearest_of_four_or_eight(degrees in 0.0..360.0_f32, radius in 0.1..1.0_f32) {
        let tilt = Vec2::from_angle(degrees.to_radians()) * radius;
        let mut game = walker();
        game.tick(stick(tilt.x, tilt.y));
        for (mode, step) in [(Four, 90.0), (Eight, 45.0)] {
            let nearest = Vec2::from_angle(((degrees / step).round() * step).to_radians());
            prop_assert!(game.actions.direction_by(mode, SIDES).abs_diff_eq(nearest, 1e-5));
        }
    }
}

#[test]
fn a_four_way_stick_presses_one_side_and_keeps_it_just_past_the_diagonal() {
    let cross = |right| {
        let bindings = Bindings::new().bind_direction(["l", "r", "u", "d"], [Compass::LEFT_STICK]);
        Game::new(bindings.four_way_sticks(right))
    };
    let mut game = cross(Vec2::X);
    assert_eq!(game.tick(stick(0.65, -0.75)), "+u");
    assert_eq!(game.tick(stick(0.75, -0.65)), "");
    assert_eq!(game.actions.value("r"), 0.0);
    assert_eq!(game.tick(stick(0.9, -0.4)), "-u +r");
    assert_eq!(game.tick(stick(0.1, 0.1)), "-r");

    assert_eq!(cross(Vec2::new(2.0, 1.0)).tick(stick(0.8, -0.6)), "+u");
    assert_eq!(cross(Vec2::NAN).tick(stick(0.8, -0.6)), "+r");
}
