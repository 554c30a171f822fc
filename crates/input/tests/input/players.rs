//! Several players, on one keyboard and their own pads.

use osdl_input::PadButton::{LeftShoulder, South};
use osdl_input::{Binding, Bindings, Event, Key, Pad, PadAxis};

use crate::{FIRST, Game, SECOND, stick};

fn player(key: Key) -> Bindings<&'static str> {
    Bindings::new()
        .bind("jump", (key, South))
        .bind("dive", Binding::new(South).with(LeftShoulder))
        .bind("walk", PadAxis::LeftX)
}

fn two() -> Game {
    Game::new(player(Key::Space).add_player(player(Key::Enter)))
}

fn jumpers(game: &Game) -> [bool; 3] {
    [0, 1, 2].map(|player| game.actions.player(player).held("jump"))
}

#[test]
fn a_lone_player_has_every_pad() {
    assert_eq!(Game::new(player(Key::Space)).tick([Event::down((Pad::new(3), South))]), "+jump");
}

#[test]
fn each_player_has_their_keys_and_the_pad_of_their_number() {
    let mut game = two();
    game.tick([Event::down(Key::Space), Event::down((Pad::new(2), South))]);
    assert_eq!(jumpers(&game), [true, false, false]);
    game.tick(
        [Event::up(Key::Space), Event::down((SECOND, South))].into_iter().chain(stick(1.0, 0.0)),
    );
    assert_eq!(jumpers(&game), [false, true, false]);
    assert_eq!([0, 1].map(|player| game.actions.player(player).value("walk")), [1.0, 0.0]);
}

#[test]
fn one_players_button_does_not_complete_anothers_chord() {
    let presses = [(FIRST, LeftShoulder), (SECOND, South), (FIRST, South)].map(Event::down);
    assert_eq!(two().tick(presses), "+jump +dive");
}

#[test]
fn a_pad_that_changes_hands_is_released_first() {
    let mut game = two();
    game.tick([Event::down((FIRST, South))]);
    game.actions.assign(FIRST, Some(1));
    assert_eq!(game.tick([]), "-jump");
    game.tick([Event::up((FIRST, South)), Event::down((FIRST, South))]);
    assert_eq!(jumpers(&game), [false, true, false]);
}

#[test]
fn each_player_repeats_in_their_own_time() {
    let mut game = two();
    let mut repeats = Vec::new();
    for tick in 0..40 {
        game.tick(
            [(0, Key::Space), (3, Key::Enter)]
                .iter()
                .filter(|it| it.0 == tick)
                .map(|it| Event::down(it.1)),
        );
        repeats.extend(
            (0..2).filter(|&it| game.actions.player(it).repeated("jump")).map(|it| (tick, it)),
        );
    }
    assert_eq!(repeats, [(25, 0), (28, 1), (35, 0), (38, 1)]);
}

#[test]
fn prompts_follow_the_device_in_each_players_hand() {
    let mut game = two();
    game.tick([Event::down((SECOND, South))]);
    let prompts = [(0, "jump"), (1, "jump"), (0, "dive"), (0, "fly")];
    let prompts =
        prompts.map(|(player, action)| game.actions.prompt(player, action).unwrap_or_default());
    assert_eq!(prompts, ["Space", "Pad South", "Pad Left Shoulder+Pad South", ""]);
}
