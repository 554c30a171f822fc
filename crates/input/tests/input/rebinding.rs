//! Choosing bindings while the game runs.

use osdl_input::OnConflict::{Refuse, Share, Swap};
use osdl_input::{Binding, Bindings, Context, Event, Key, MouseButton, PadButton, Side};
use osdl_linear::Vec2;

use crate::{Game, SECOND, stick, tap};

fn game() -> Game {
    let first = Bindings::new()
        .bind("jump", (Key::Space, Key::W, PadButton::South))
        .bind("duck", (Key::C, PadButton::East))
        .bind("undo", Binding::letter('z'))
        .bind("choose", Key::Space)
        .context(Context::new("menu"), ["choose"]);
    Game::new(first.add_player(Bindings::new().bind("jump", (Key::Enter, PadButton::South))))
}

fn bound(game: &Game, player: usize, action: &'static str) -> String {
    let bindings = game.actions.bindings().of(player, action);
    bindings.iter().map(Binding::to_string).collect::<Vec<_>>().join(" ")
}

/// What the first player's capture makes of `events`, which must fire no action.
#[track_caller]
fn captured(events: impl IntoIterator<Item = Event>) -> Option<String> {
    let mut game = game();
    game.actions.capture(0);
    assert_eq!(game.tick(events), "");
    game.actions.captured().map(|binding| binding.to_string())
}

#[test]
fn a_capture_takes_a_key_a_chord_a_lone_modifier_a_button_a_notch_or_a_tilt() {
    assert_eq!(captured(tap(Key::C)).unwrap(), "C");
    assert_eq!(captured([Key::RightCtrl, Key::C].map(Event::down)).unwrap(), "Ctrl+C");
    assert_eq!(captured(tap(Key::LeftShift)).unwrap(), "LeftShift");
    assert_eq!(captured([Event::down(MouseButton::Back)]).unwrap(), "MouseBack");
    assert_eq!(captured([Event::Wheel(Vec2::NEG_Y)]).unwrap(), "WheelUp");
    assert_eq!(captured(stick(0.1, 0.9)).unwrap(), "LeftStickDown");
}

#[test]
fn a_capture_passes_over_drift_motion_and_another_players_pad() {
    let noise = [Event::Motion(Vec2::splat(500.0)), Event::down((SECOND, PadButton::South))];
    assert_eq!(captured(stick(0.3, 0.0).into_iter().chain(noise)), None);
}

#[test]
fn neither_the_key_that_starts_a_capture_nor_the_one_that_ends_it_does_more() {
    let mut game = game();
    game.tick([Event::down(Key::Space)]);
    game.actions.capture(0);
    assert_eq!(game.tick([]), "-jump");
    game.tick([Event::up(Key::Space)]);
    assert!(game.actions.is_capturing());
    game.tick([Event::down(Key::J)]);
    game.actions.rebind(0, "jump", game.actions.captured().unwrap(), Refuse);
    assert_eq!((game.tick([]), game.actions.captured()), ("".into(), None));
    assert_eq!(game.tick([Event::up(Key::J), Event::down(Key::J)]), "+jump");
}

#[test]
fn escape_or_the_game_cancels_a_capture() {
    let mut game = game();
    game.actions.capture(0);
    game.tick(tap(Key::Escape));
    assert_eq!((game.actions.is_capturing(), game.actions.captured()), (false, None));
    game.actions.capture(0);
    game.actions.cancel_capture();
    assert_eq!(game.tick(tap(Key::C)), "+duck -duck");
}

#[test]
fn a_new_binding_replaces_one_of_its_own_sort() {
    let mut game = game();
    let mut rebind = |action, binding: Binding| {
        assert_eq!(game.actions.rebind(0, action, binding, Refuse), []);
        bound(&game, 0, action)
    };
    assert_eq!(rebind("jump", Key::J.into()), "J W PadSouth");
    assert_eq!(rebind("jump", Key::W.into()), "J W PadSouth");
    assert_eq!(rebind("jump", PadButton::North.into()), "J W PadNorth");
    assert_eq!(rebind("duck", Binding::wheel(Side::Down)), "WheelDown PadEast");
    assert_eq!(rebind("undo", PadButton::West.into()), "'z' PadWest");
}

#[test]
fn a_conflict_is_reported_then_refused_swapped_or_shared() {
    for (policy, ducks, jumps, left) in [
        (Refuse, "C PadEast", "Enter PadSouth", 0),
        (Swap, "Enter PadEast", "C PadSouth", 0),
        (Share, "Enter PadEast", "Enter PadSouth", 1),
    ] {
        let mut game = game();
        let conflicts = game.actions.rebind(0, "duck", Key::Enter.into(), policy);
        let conflicts: Vec<_> = conflicts
            .iter()
            .map(|it| ((it.player, it.action), (it.other_player, it.other_action)))
            .collect();
        assert_eq!(conflicts, [((0, "duck"), (1, "jump"))]);
        assert_eq!([bound(&game, 0, "duck"), bound(&game, 1, "jump")], [ducks, jumps]);
        assert_eq!(game.actions.conflicts().len(), left);
    }
}

#[test]
fn a_swap_makes_no_new_conflict() {
    let mut game = game();
    game.actions.rebind(0, "duck", Key::Space.into(), Share);
    game.actions.rebind(0, "duck", Key::Enter.into(), Swap);
    assert_eq!(bound(&game, 1, "jump"), "PadSouth");
    assert_eq!(game.actions.conflicts(), []);
}

#[test]
fn conflicts_and_labels_follow_the_layout() {
    let mut game = game();
    assert_eq!(game.actions.conflicts(), []);
    game.tick([Event::Layout(Key::W, 'z'), Event::Layout(Key::Z, 'w')]);
    let conflicts: Vec<_> =
        game.actions.conflicts().iter().map(|it| (it.action, it.other_action)).collect();
    assert_eq!(conflicts, [("jump", "undo")]);
    let bindings =
        [Binding::new(Key::W).ctrl(), Key::PageUp.into(), Key::F10.into(), Binding::letter('w')];
    assert_eq!(bindings.map(|it| game.actions.label(it)), ["Ctrl+Z", "Page Up", "F10", "W"]);
}
