//! Where the focus goes, and which widget is which.

use osdl_graphic::{IVec2, Vec2};
use osdl_input::{Event, Key, MouseButton, Pad, PadAxis, PadButton};
use osdl_ui::{Anchor, Cue, Icon};

use crate::rig::{Options, Rig, button, options, pad};

fn keypad() -> Rig<Vec<String>> {
    Rig::new(Vec::new(), |ui, pressed| {
        for row in [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]] {
            ui.row(|ui| row.into_iter().for_each(|label| button(ui, pressed, label)));
        }
    })
}

#[test]
fn keys_pad_and_stick_move_the_focus_by_what_lies_where() {
    let stick = |axis, tilt| [tilt, 0.0].map(|tilt| Event::Tilt(Pad::new(0), axis, tilt));
    let (mut keys, mut pads, mut sticks) = (keypad(), keypad(), keypad());
    let right = (Key::Right, PadButton::Right, stick(PadAxis::LeftX, 1.0));
    let down = (Key::Down, PadButton::Down, stick(PadAxis::LeftY, 1.0));
    let left = (Key::Left, PadButton::Left, stick(PadAxis::LeftX, -1.0));
    let up = (Key::Up, PadButton::Up, stick(PadAxis::LeftY, -1.0));
    let walk = [&right, &down, &right, &right, &down, &down, &left, &up, &up];
    for ((key, button, tilts), expected) in walk.into_iter().zip("256693285".chars()) {
        let expected = expected.to_string();
        assert_eq!(keys.tap(*key).focus(), expected);
        assert_eq!(pads.tap(pad(*button)).focus(), expected);
        assert_eq!(sticks.tick([tilts[0].clone()]).tick([tilts[1].clone()]).focus(), expected);
    }
    assert_eq!(keys.tap(Key::Enter).tap(Key::Space).tap(pad(PadButton::South)).state, ["5"; 3]);
}

#[test]
fn tab_home_and_end_follow_the_order_of_declaration() {
    let mut rig = keypad();
    assert_eq!(rig.chord(Key::LeftShift, Key::Tab).focus(), "9");
    assert_eq!(rig.tap(Key::Tab).tap(Key::Tab).focus(), "2");
    assert_eq!(rig.cues, [Cue::Focus]);
    assert_eq!(rig.tap(Key::End).focus(), "9");
    assert_eq!(rig.tap(Key::Home).focus(), "1");
}

#[test]
fn held_arrow_repeats_after_a_pause_and_stops_at_the_edge_but_enter_never_repeats() {
    let mut rig = keypad();
    assert_eq!(rig.tick([Event::down(Key::Down)]).wait(15).focus(), "4");
    assert_eq!(rig.wait(60).focus(), "7");
    rig.tick([Event::down(Key::Enter)]).wait(60).tick([Event::down(Key::Enter)]);
    assert_eq!(rig.state, ["7"]);
}

#[test]
fn unplugged_pad_stops_moving_the_focus() {
    let mut rig = keypad();
    rig.tick([Event::Down(pad(PadButton::Down))]).tick([Event::PadDisconnected(Pad::new(0))]);
    assert_eq!(rig.wait(60).focus(), "4");
}

#[test]
fn pointer_takes_the_focus_only_when_it_moves() {
    let mut rig = keypad();
    assert_eq!(rig.hover("5").focus(), "5");
    assert_eq!(rig.tap(Key::Up).wait(2).hover("5").focus(), "2");
}

#[test]
fn focus_crosses_from_one_menu_to_another() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.menu("a").anchor(Anchor::TopLeft).show(|ui| _ = ui.button("West"));
        ui.hud("h").anchor(Anchor::Top).show(|ui| _ = ui.button("Never"));
        ui.menu("b").anchor(Anchor::Right).show(|ui| _ = ui.button("East"));
    });
    assert_eq!(rig.tap(Key::Right).focus(), "East");
    assert_eq!(rig.tap(Key::Left).focus(), "West");
}

#[test]
fn disabled_button_is_reached_and_explained_but_refuses() {
    let mut rig = Rig::new(0, |ui, presses| {
        *presses += u8::from(ui.button("Continue").enabled(false).tooltip("No save").clicked());
        ui.button("New game");
    });
    assert_eq!(rig.focus(), "New game");
    assert_eq!(rig.tap(Key::Up).tap(Key::Enter).cues, [Cue::Refuse]);
    assert!(rig.wait(30).shows("No save"));
    assert!(rig.click("Continue").cues.contains(&Cue::Refuse));
    assert_eq!((rig.state, rig.widget("Continue").is_enabled()), (0, false));
}

#[test]
fn button_that_is_disabled_in_the_tick_of_its_press_refuses() {
    let mut rig = Rig::new(true, |ui, able| assert!(!ui.button("Buy").enabled(*able).clicked()));
    rig.state = false;
    assert_eq!(rig.tap(Key::Enter).cues, [Cue::Refuse]);
}

#[test]
fn disabled_group_disables_all_that_it_holds() {
    let mut rig =
        Rig::new(false, |ui, on| _ = ui.row(|ui| _ = ui.toggle("Fog", on)).enabled(false));
    assert!(!rig.click("Fog").tap(Key::Enter).tap(Key::Enter).state);
}

#[test]
fn widgets_with_one_label_are_told_apart() {
    let mut rig = Rig::new(Vec::new(), |ui, deleted| {
        deleted.extend((0..3).filter(|_| ui.button("Delete").clicked()));
    });
    let last = rig.rect("Delete").center();
    assert_eq!(rig.tap(Key::Down).tap(Key::Enter).click_at(last).state, [1, 2]);
    assert_eq!(rig.view.widgets().filter(|widget| widget.is_focused()).count(), 1);
}

#[test]
fn press_follows_its_scope_when_another_goes_in_the_same_tick() {
    let mut rig = Rig::new((vec!['a', 'b', 'c'], None), |ui, (saves, chosen)| {
        for &save in &*saves {
            if ui.scope(save, |ui| ui.button("Load").clicked()) {
                *chosen = Some(save);
            }
        }
    });
    rig.tap(Key::Down).state.0.remove(0);
    assert_eq!(rig.tap(Key::Enter).state.1, Some('b'));
}

#[test]
fn focus_and_press_stay_on_a_button_as_others_come_and_go() {
    let mut rig = Rig::new((vec!["Play", "Help", "Quit"], Vec::new()), |ui, (labels, pressed)| {
        labels.iter().for_each(|label| button(ui, pressed, label));
    });
    rig.state.0.insert(0, "Continue");
    assert_eq!(rig.tap(Key::Enter).state.1, ["Play"]);
    assert_eq!(rig.tap(Key::End).focus(), "Quit");
    rig.state.0.pop();
    assert_eq!(rig.wait(1).focus(), "Help");
}

#[test]
fn focus_survives_a_change_of_language() {
    let mut rig = Rig::new(Options::default(), options);
    rig.tap(Key::End).state.language = 1;
    assert_eq!(rig.wait(1).focus(), "Terminé");
    assert_eq!(rig.tap(Key::Home).tap(Key::Right).wait(1).focus(), "Language");
}

#[test]
fn button_whose_number_changes_in_every_tick_can_be_clicked() {
    let mut rig = Rig::new((100, 0), |ui, (left, presses)| {
        *left -= 1;
        *presses += u8::from(ui.button(&format!("Skip ({left})")).clicked());
    });
    rig.hover("Skip (99)").tick([Event::down(MouseButton::Left)]).wait(3);
    assert_eq!(rig.tick([Event::up(MouseButton::Left)]).tap(Key::Enter).state.1, 2);
}

#[test]
fn screen_gets_its_focus_back_on_a_return_but_not_after_a_reset() {
    let mut rig = Rig::new("main", |ui, screen| {
        ui.menu(*screen).show(|ui| {
            ui.button("One");
            ui.button("Two").default_focus();
            ui.button("Three");
        });
    });
    rig.tap(Key::Down).state = "other";
    assert_eq!(rig.wait(1).focus(), "Two");
    rig.state = "main";
    assert_eq!(rig.wait(1).focus(), "Three");
    rig.ui.reset();
    assert_eq!(rig.wait(1).focus(), "Two");
}

#[test]
fn reset_in_the_middle_of_a_tick_keeps_its_picture_and_drops_the_held_click() {
    let mut rig = Rig::new((false, Vec::new()), |ui, (reset, pressed)| {
        button(ui, pressed, "Play");
        if std::mem::take(reset) {
            ui.reset();
        }
    });
    rig.hover("Play").state.0 = true;
    assert!(rig.tick([Event::down(MouseButton::Left)]).shows("Play"));
    assert!(rig.wait(1).tick([Event::up(MouseButton::Left)]).state.1.is_empty());
}

#[test]
fn game_can_give_the_focus_and_ask_who_has_it() {
    let mut rig = Rig::new((false, false), |ui, (give, has)| {
        ui.button("One");
        *has = ui.button("Two").take_focus(std::mem::take(give)).is_focused();
    });
    assert!(!rig.wait(1).state.1);
    rig.state.0 = true;
    assert!(rig.wait(2).state.1);
}

#[test]
fn tooltip_comes_after_a_rest_and_lies_beside_its_widget_on_the_screen() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.hud("corner").anchor(Anchor::BottomRight).show(|ui| {
            ui.icon_button(Icon::Undo, "Undo").tooltip("Take back the last move");
        });
    });
    assert!(!rig.wait(30).hover("Undo").wait(10).shows("Take back the last move"));
    let tip = rig.wait(20).rect("Take back the last move");
    assert!(tip.max.y < rig.rect("Undo").min.y && tip.max.x < 1280.0 && tip.width() > 150.0);
    assert!(!rig.tick([Event::PointerLeft]).shows("Take back the last move"));
}

#[test]
fn area_gets_the_arrows_and_the_pointer_and_is_left_by_tab_or_a_shoulder() {
    let mut rig = Rig::new((IVec2::ZERO, None, false), |ui, (cell, pointer, held)| {
        let board = ui.area("Board", Vec2::splat(200.0)).keep_arrows(true);
        (*cell, *pointer, *held) = (*cell + board.steps(), board.pointer(), board.is_held());
        ui.button("Done");
    });
    rig.tap(Key::Down).tap(pad(PadButton::Down)).tap(Key::Left);
    assert_eq!((rig.state.0, rig.focus()), (IVec2::new(-1, 2), "Board"));
    assert_eq!(rig.tap(pad(PadButton::RightShoulder)).focus(), "Done");

    let corner = rig.rect("Board").min;
    let to = |x, y| Event::PointerMoved(corner + Vec2::new(x, y));
    rig.tick([to(5.0, 7.0), Event::down(MouseButton::Left), to(50.0, 7.0)]);
    assert_eq!((rig.state.1, rig.state.2), (Some(Vec2::new(5.0, 7.0)), true));
    assert_eq!(rig.tick([to(-40.0, 7.0)]).state.1, Some(Vec2::new(-40.0, 7.0)));
    assert_eq!(rig.tick([Event::up(MouseButton::Left)]).state.1, None);
}

#[test]
fn tooltip_of_a_wide_widget_wraps_beside_its_panel_and_hides_no_other() {
    const TIP: &str = "Fewer guards, more light, and a map that shows where every key is hidden.";
    let mut rig = Rig::new((), |ui, ()| {
        ui.button("Easy").tooltip(TIP);
        ui.button("Hard");
    });
    let tip = rig.wait(30).rect(TIP);
    assert!(tip.min.x > rig.rect("Hard").max.x && tip.max.x < 1280.0);
}
