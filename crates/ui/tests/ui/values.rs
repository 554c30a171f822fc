//! Toggles, sliders, choosers and progress bars.

use std::ops::RangeInclusive;

use osdl_graphic::Vec2;
use osdl_input::{Event, Key, MouseButton, PadButton};
use osdl_ui::Cue;

use crate::rig::{Rig, pad};

fn slider(value: f32, range: RangeInclusive<f32>, step: f32) -> Rig<f32> {
    Rig::new(value, move |ui, value| {
        let before = value.to_bits();
        let changed = ui.slider("Level", value, range.clone(), step).changed();
        assert_eq!(changed, before != value.to_bits());
    })
}

#[test]
fn toggle_flips_by_mouse_keyboard_and_pad() {
    let mut rig = Rig::new(false, |ui, on| _ = ui.toggle("Fog", on));
    assert!(rig.click("Fog").state && rig.widget("Fog").is_selected());
    assert!(!rig.tap(Key::Space).state);
    assert!(rig.tap(pad(PadButton::South)).state);
    assert_eq!(rig.cues, [Cue::Change]);
}

#[test]
fn slider_lands_on_exact_steps_and_stops_at_its_ends() {
    let mut rig = slider(0.0, 0.0..=1.0, 0.1);
    for expected in [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0] {
        assert_eq!(rig.tap(Key::Right).state, expected);
        assert_eq!(rig.cues, [Cue::Change]);
    }
    assert_eq!(rig.tap(Key::Right).state, 1.0);
    assert_eq!(rig.cues, []);
    assert_eq!(rig.tap(pad(PadButton::Left)).widget("Level").value(), "90%");
}

#[test]
fn slider_between_steps_goes_to_the_next_one_and_can_reach_an_odd_end() {
    assert_eq!(slider(4.0, 0.0..=10.0, 3.0).tap(Key::Left).state, 3.0);
    assert_eq!(slider(4.0, 0.0..=10.0, 3.0).tap(Key::Right).state, 6.0);
    assert_eq!(slider(9.0, 0.0..=10.0, 3.0).tap(Key::Right).state, 10.0);
    assert_eq!(slider(0.0, 0.0..=40.0, 0.0).tap(Key::Right).state, 2.0);
}

#[test]
fn slider_shows_as_many_digits_as_its_step_has() {
    assert_eq!(slider(1.5, 0.5..=2.0, 0.25).widget("Level").value(), "1.50");
    assert_eq!(slider(-0.01, -1.0..=1.0, 0.1).widget("Level").value(), "0.0");
    assert_eq!(slider(24.0, 16.0..=32.0, 2.0).widget("Level").value(), "24");
    let rig = Rig::new(3.0, |ui, n| _ = ui.slider("Lives", n, 1.0..=9.0, 1.0).shown_as("three"));
    assert_eq!(rig.widget("Lives").value(), "three");
}

#[test]
fn slider_follows_a_drag_beyond_its_ends_but_ignores_a_click_on_its_label() {
    let mut rig = slider(0.5, 0.0..=1.0, 0.05);
    let rect = rig.rect("Level");
    assert_eq!(rig.click_at(Vec2::new(rect.min.x + 20.0, rect.center().y)).state, 0.5);
    rig.hover("Level").tick([Event::down(MouseButton::Left)]);
    let mut seen = Vec::new();
    for x in (0..1280).step_by(4) {
        seen.push(rig.tick([Event::PointerMoved(Vec2::new(x as f32, 5.0))]).state);
    }
    seen.dedup();
    assert_eq!(seen, (0..=20).map(|step| step as f32 / 20.0).collect::<Vec<_>>());
    rig.tick([Event::up(MouseButton::Left), Event::PointerMoved(Vec2::ZERO)]);
    assert_eq!(rig.state, 1.0);
}

#[test]
fn slider_leaves_a_strange_value_until_it_is_moved_and_is_disabled_by_a_strange_range() {
    assert!(slider(f32::NAN, 0.0..=1.0, 0.5).wait(2).state.is_nan());
    assert_eq!(slider(f32::NAN, 0.0..=1.0, 0.5).tap(Key::Right).state, 0.5);
    assert_eq!(slider(7.0, 0.0..=1.0, 0.5).tap(Key::Left).state, 0.5);
    for (start, end) in [(1.0, 1.0), (2.0, 1.0), (0.0, f32::INFINITY), (f32::NAN, 1.0)] {
        let mut rig = slider(0.25, start..=end, 0.5);
        assert_eq!(rig.tap(Key::Right).click("Level").state, 0.25);
        assert!(!rig.widget("Level").is_enabled());
    }
}

#[test]
fn chooser_goes_round_both_ways_and_keeps_its_size() {
    let mut rig = Rig::new(0, |ui, chosen| {
        ui.chooser("", chosen, &["Easy", "Hard", "Harder than anything you have yet played"]);
    });
    let rect = rig.rect("");
    assert_eq!(rig.tap(Key::Left).state, 2);
    assert_eq!((rig.rect(""), rig.widget("").is_clipped()), (rect, false));
    assert_eq!(rig.tap(pad(PadButton::Right)).tap(Key::Enter).widget("").value(), "Hard");
    assert_eq!(rig.click_at(Vec2::new(rect.min.x + 30.0, rect.center().y)).state, 0);
    assert_eq!(rig.click_at(Vec2::new(rect.max.x - 30.0, rect.center().y)).state, 1);
}

#[test]
fn chooser_bears_no_options_and_an_index_past_the_end() {
    let mut rig = Rig::new((9, 9), |ui, (a, b)| {
        ui.chooser("Some", a, &["x", "y"]);
        ui.chooser("None", b, &[""; 0]);
    });
    assert_eq!((rig.widget("Some").value(), rig.widget("None").is_enabled()), ("y", false));
    assert_eq!(rig.tap(Key::Left).click("None").state, (0, 9));
}

#[test]
fn progress_reads_full_only_when_it_is() {
    for (fraction, text) in [(0.29, "29%"), (0.999, "99%"), (7.0, "100%"), (f32::NAN, "0%")] {
        let rig = Rig::new((), move |ui, ()| _ = ui.progress("Loading", fraction));
        assert_eq!(rig.widget("Loading").value(), text);
    }
}

#[test]
fn slider_for_the_text_size_is_steady_though_it_moves_under_the_pointer() {
    let mut rig = Rig::new(22.0, |ui, size| {
        if ui.slider("Size", size, 10.0..=60.0, 1.0).changed() {
            ui.set_theme(ui.theme().clone().with_text_size(*size));
        }
    });
    let at = rig.rect("Size").center() + Vec2::X * 30.0;
    let size = rig.tick([Event::PointerMoved(at), Event::down(MouseButton::Left)]).state;
    assert!(size > 30.0);
    for wobble in [1.0, 2.0, 3.0] {
        assert_eq!(rig.wait(2).tick([Event::PointerMoved(at + Vec2::Y * wobble)]).state, size);
    }
}
