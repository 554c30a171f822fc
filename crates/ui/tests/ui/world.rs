//! Which events the UI keeps, and which the world gets.

use osdl_graphic::{Rect, Vec2};
use osdl_input::{Event, Key, MouseButton, Pad, PadAxis, PadButton};
use osdl_ui::{Anchor, Cue};

use crate::rig::{Rig, button, pad, tap};

fn hud() -> Rig<Vec<String>> {
    Rig::new(Vec::new(), |ui, pressed| {
        ui.hud("hud").anchor(Anchor::TopLeft).show(|ui| {
            ui.label("Score");
            button(ui, pressed, "Pause");
        });
        assert!(!ui.back());
    })
}

fn outside(rect: Rect) -> Vec2 {
    rect.max + 200.0
}

#[test]
fn click_on_a_button_over_the_world_does_not_reach_the_world() {
    let mut rig = hud();
    let at = rig.rect("Pause").center();
    rig.click_at(at);
    assert_eq!(rig.state, ["Pause"]);
    assert_eq!(rig.world, [Event::PointerMoved(at)]);
    assert_eq!(rig.cues, [Cue::Focus, Cue::Press]);
}

#[test]
fn panel_keeps_clicks_and_the_wheel_and_the_rest_of_the_screen_does_not() {
    let mut rig = hud();
    let events =
        [Event::down(MouseButton::Right), Event::up(MouseButton::Right), Event::Wheel(Vec2::Y)];
    assert_eq!(rig.hover("Score").tick(events.clone()).world, []);
    assert!(rig.ui.covers(rig.rect("Score").center()));

    let away = outside(rig.rect("Pause"));
    assert!(!rig.ui.covers(away));
    assert_eq!(rig.click_at(away).world[1..], tap(MouseButton::Left));
    assert_eq!(rig.tick(events.clone()).world, events);
}

#[test]
fn bare_panel_keeps_only_the_clicks_on_its_widgets() {
    let mut rig = Rig::new(Vec::new(), |ui, pressed| {
        ui.menu("title").bare().show(|ui| {
            ui.heading("Title");
            button(ui, pressed, "Play");
        });
    });
    assert_eq!(rig.click("Title").world.len(), 3);
    assert_eq!(rig.click("Play").world.len(), 1);
}

#[test]
fn release_goes_where_its_press_went() {
    let mut rig = hud();
    let (on, off) = (rig.rect("Pause").center(), outside(rig.rect("Pause")));
    let [down, up] = tap(MouseButton::Left);
    rig.tick([Event::PointerMoved(off), down.clone(), Event::PointerMoved(on)]);
    assert_eq!(rig.tick([up.clone()]).world, std::slice::from_ref(&up));
    rig.tick([down, Event::PointerMoved(off)]);
    assert_eq!(rig.tick([up]).world, []);
    assert!(rig.state.is_empty(), "neither drag is a click");
}

#[test]
fn losing_the_window_cancels_a_click() {
    let mut rig = hud();
    rig.hover("Pause").tick([Event::down(MouseButton::Left), Event::FocusLost]);
    assert_eq!(rig.world, [Event::FocusLost]);
    assert!(rig.tick([Event::up(MouseButton::Left)]).state.is_empty());
}

#[test]
fn hud_leaves_keys_and_pads_to_the_world_even_after_a_click() {
    let mut rig = hud();
    rig.click("Pause");
    let keys = [Key::Down, Key::Space, Key::Enter, Key::Tab, Key::Escape].map(tap);
    let buttons = [PadButton::South, PadButton::East, PadButton::Down].map(pad).map(tap);
    let mut events = [keys.as_flattened(), buttons.as_flattened()].concat();
    events.extend([Event::Text(" ".into()), Event::Tilt(Pad::new(0), PadAxis::LeftY, 1.0)]);
    assert_eq!(rig.tick(events.clone()).world, events);
    assert_eq!((rig.state.len(), rig.focus()), (1, ""));
}

#[test]
fn menu_keeps_its_keys_and_no_others() {
    let mut rig = Rig::new(Vec::new(), |ui, pressed| button(ui, pressed, "Play"));
    for key in [Key::Down, Key::Left, Key::Space, Key::Enter, Key::Tab, Key::Escape] {
        assert_eq!(rig.tap(key).world, [], "{key}");
    }
    assert_eq!(rig.tap(Key::M).world, tap(Key::M));
    assert_eq!(rig.chord(Key::LeftAlt, Key::Enter).world.len(), 4);
    assert_eq!(rig.state.len(), 2);
}

#[test]
fn stick_is_centred_for_the_world_while_a_menu_has_it() {
    let mut rig = Rig::new(false, |ui, open| {
        if *open {
            ui.button("Resume");
            ui.button("Quit");
        }
    });
    let tilt = |tilt| Event::Tilt(Pad::new(0), PadAxis::LeftY, tilt);
    assert_eq!(rig.tick([tilt(1.0)]).world, [tilt(1.0)]);
    rig.state = true;
    assert_eq!(rig.wait(2).world, [tilt(0.0)]);
    assert_eq!(rig.tick([tilt(0.9)]).world, []);
    assert_eq!(rig.wait(60).focus(), "Resume", "it was tilted before the menu opened");
    rig.state = false;
    assert_eq!(rig.wait(2).world, [tilt(0.9)]);
}

/// Whether the dialog shows, and its answers.
fn asking() -> Rig<(bool, Vec<bool>)> {
    Rig::new((false, Vec::new()), |ui, (asking, answers)| {
        *asking |= ui.menu("main").anchor(Anchor::TopLeft).show(|ui| {
            ui.button("Play");
            ui.button("Quit").clicked() || ui.back()
        });
        if *asking && let Some(answer) = ui.confirm("Leave?", "All is saved.", "Yes", "No") {
            answers.push(answer);
            *asking = false;
        }
    })
}

#[test]
fn dialog_takes_everything_from_the_world_and_from_the_menu_under_it() {
    let mut rig = asking();
    rig.click("Quit");
    assert!(!rig.widget("Play").is_enabled() && rig.widget("Yes").is_enabled());
    assert_eq!(rig.click("Play").world.len(), 1);
    assert_eq!(rig.focus(), "No");
    let [down, up] = tap(Key::M);
    assert_eq!(rig.tick([down, Event::Text("m".into()), up, Event::Wheel(Vec2::Y)]).world, []);
    rig.tap(Key::Right).tap(Key::Enter).wait(1);
    assert_eq!((&rig.state.1[..], rig.focus()), (&[true][..], "Quit"));
    assert_eq!(rig.tap(Key::Enter).focus(), "No", "it starts on the safe answer each time");
}

#[test]
fn one_request_to_go_back_opens_or_closes_one_thing() {
    for control in [Key::Escape.into(), pad(PadButton::East)] {
        let mut rig = asking();
        assert_eq!(rig.tap(control).state, (true, vec![]));
        assert_eq!(rig.cues, [Cue::Back]);
        assert_eq!(rig.tap(control).wait(1).state, (false, vec![false]));
    }
}

#[test]
fn passive_dialog_lets_the_game_read_any_key() {
    let mut rig = Rig::new(Vec::new(), |ui, pressed| {
        button(ui, pressed, "Jump");
        ui.dialog("bind").passive().show(|ui| _ = ui.label("Press a key"));
    });
    for key in [Key::Enter, Key::Escape, Key::Down] {
        assert_eq!(rig.tap(key).world, tap(key));
    }
    assert_eq!(rig.click("Jump").world.len(), 3);
    assert!(rig.state.is_empty());
}
