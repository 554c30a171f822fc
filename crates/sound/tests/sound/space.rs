use std::f32::consts::{FRAC_PI_2, PI, TAU};

use osdl_linear::{Vec2, vec2, vec3};
use osdl_sound::{Clip, Emitter, Falloff, Listener};

use crate::signal::*;

fn hear(clip: &Clip, listener: Listener, emitter: Emitter) -> [Vec<f32>; 2] {
    let (mixer, mut renderer) = offline();
    mixer.set_listener(listener);
    mixer.play(clip).emitter(emitter);
    take(&mut renderer, 200)
}

/// The gain of both sides together, for a low tone.
fn gain(emitter: Emitter) -> f64 {
    let [left, right] =
        hear(&sine(100.0), Listener::default(), emitter).map(|side| amplitude(&side, 100.0));
    left.hypot(right) / 0.5
}

#[test]
fn a_source_on_the_right_is_louder_on_the_right_at_every_heading() {
    let here = vec2(40.0, -7.0);
    for heading in (-16..=16).map(|turn| turn as f32 * TAU / 16.0) {
        let balance = |angle: f32| {
            let emitter = Emitter::at(here + Vec2::from_angle(heading + angle) * 3.0);
            let [left, right] = hear(&sine(500.0), Listener::at(here).heading(heading), emitter);
            db(rms(&right) / rms(&left))
        };
        assert_near(balance(FRAC_PI_2), 16.0, 0.1);
        assert_near(balance(-FRAC_PI_2), -16.0, 0.1);
        assert_near(balance(0.0), 0.0, 0.01);
    }
}

#[test]
fn the_power_is_the_same_all_round() {
    (0..12).for_each(|hour| {
        assert_near(gain(Emitter::at(Vec2::from_angle(hour as f32 * TAU / 12.0))), 1.0, 1e-3)
    });
    assert_near(gain(Emitter::at(Vec2::ZERO)), 1.0, 1e-3);
}

#[test]
fn each_curve_gives_its_gain_at_a_distance() {
    for (falloff, gains) in [
        (Falloff::Inverse, [1.0, 0.5, 0.1, 0.01, 0.0]),
        (Falloff::Power(2.0), [1.0, 0.25, 0.01, 0.0002, 0.0]),
        (Falloff::Linear, [1.0, 0.98, 0.82, 0.05, 0.0]),
    ] {
        for (distance, expected) in [1.0, 4.0, 20.0, 97.0, 102.0].into_iter().zip(gains) {
            let above = Emitter::at(vec3(0.0, 0.6, 0.8) * distance).range(2.0, 102.0);
            assert_near(gain(above.falloff(falloff)), expected, 5e-4);
        }
    }
}

#[test]
fn a_cone_is_loud_in_front_and_quiet_behind() {
    for (angle, expected) in [(0.0, 1.0), (0.5, 1.0), (-1.0, 0.6), (1.5, 0.2), (PI, 0.2)] {
        let emitter =
            Emitter::at(vec2(-1.0, 0.0)).cone(Vec2::from_angle(angle) * 5.0, 1.0, 3.0, 0.2);
        assert_near(gain(emitter), expected, 1e-3);
    }
}

#[test]
fn the_far_ear_hears_a_little_later() {
    let arrivals = |x: f32, y: f32| {
        let sides = hear(&mono(RATE, &[1.0]), Listener::default(), Emitter::at(vec2(x, y)));
        sides.map(|side| side.iter().position(|&sample| sample == peak(&side)).unwrap())
    };
    // 0.65 ms is 31 frames.
    assert_eq!(
        [arrivals(5.0, 0.0), arrivals(-5.0, 0.0), arrivals(0.0, -5.0)],
        [[31, 0], [0, 31], [0, 0]]
    );
    assert_eq!(arrivals(3.0, 4.0), [19, 0]);
}

#[test]
fn motion_shifts_the_pitch_as_doppler_says() {
    let pitch = |listener: Listener, velocity: Vec2| {
        let [left, _] =
            hear(&sine(1000.0), listener, Emitter::at(vec2(0.0, -10.0)).velocity(velocity));
        frequency(&left)
    };
    let still = Listener::default();
    assert_near(pitch(still, vec2(0.0, 43.0)), 1000.0 * 343.0 / 300.0, 0.05);
    assert_near(pitch(still, vec2(0.0, -57.0)), 1000.0 * 343.0 / 400.0, 0.05);
    assert_near(pitch(still, vec2(99.0, 0.0)), 1000.0, 0.05);
    assert_near(
        pitch(still.velocity(vec2(0.0, -10.0)).speed_of_sound(100.0), Vec2::ZERO),
        1100.0,
        0.05,
    );
    assert_near(pitch(still.speed_of_sound(f32::INFINITY), vec2(0.0, 43.0)), 1000.0, 0.05);
    assert_near(pitch(still, vec2(0.0, 9999.0)), 2000.0, 0.05);
}

#[test]
fn a_wall_takes_more_of_the_highs_than_of_the_lows() {
    let loss = |amount: f32, frequency: f64| {
        let [left, _] =
            hear(&sine(frequency), Listener::default(), Emitter::at(Vec2::NEG_Y).muffle(amount));
        db(amplitude(&left, frequency) / 0.125_f64.sqrt())
    };
    assert_near(loss(0.0, 5000.0), 0.0, 0.01);
    assert_near(loss(1.0, 50.0), -6.0, 0.2);
    assert_near(loss(1.0, 5000.0), -46.0, 0.5);
    assert!((-25.0..-10.0).contains(&loss(0.5, 5000.0)));
}

#[test]
fn moving_and_turning_take_effect_without_a_click() {
    let (mixer, mut renderer) = offline();
    let voice = mixer.play(&sine(100.0)).emitter(Emitter::at(Vec2::X)).start().unwrap();
    let first = left(&mut renderer, 203);
    mixer.set_listener(Listener::default().heading(FRAC_PI_2));
    let turned = left(&mut renderer, 203);
    voice.set_emitter(Emitter::at(Vec2::X * 2.0).muffle(1.0));
    let hidden = left(&mut renderer, 203);
    let levels = [&first, &turned, &hidden].map(|out| peak(&out[6000..]));
    assert_same(&levels, &[0.078, 0.494, 0.119], 0.002);
    assert!(largest_step(&[first, turned, hidden].concat()) < 0.007);
}
