//! From keys to a game's own actions.

use std::time::Duration;

use osdl_event::Source;
use osdl_input::{Actions, Binding, Bindings, Event, Input, Key, MouseButton, Phase};
use osdl_linear::Vec2;
use proptest::prelude::*;

use self::Action::*;
use crate::{Game, TICK, tap};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    North,
    South,
    Undo,
    Redo,
    Restart,
    Fire,
    Confirm,
}

struct Player {
    input: Input,
    actions: Actions<Action>,
}

impl Player {
    fn new() -> Self {
        let bindings = Bindings::new()
            .bind(North, [Key::Up, Key::W])
            .bind(South, [Key::Down, Key::S])
            .bind(Undo, [Binding::letter('U'), Binding::letter('z').ctrl()])
            .bind(Redo, [Binding::letter('z').ctrl().shift()])
            .bind(Restart, [Binding::letter('r')])
            .bind(Fire, [MouseButton::Left])
            .bind(Fire, [Key::Space, Key::Space])
            .bind(Confirm, [Key::Space])
            .repeat(Duration::from_millis(50), Duration::from_millis(25));
        Self { input: Input::new(), actions: Actions::new(bindings) }
    }

    /// Runs a tick, and returns its presses and repeats.
    fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Action> {
        self.input.advance(events);
        self.actions.advance(&self.input, TICK);
        self.actions.presses_and_repeats().collect()
    }

    /// Presses the keys in order, then lets them all go, within one tick.
    fn chord(&mut self, keys: &[Key]) -> Vec<Action> {
        let keys = keys.iter().copied();
        self.tick(keys.clone().map(Event::down).chain(keys.map(Event::up)))
    }
}

#[test]
fn every_press_of_a_tick_comes_in_order() {
    let taps = [Key::Up, Key::Up, Key::U, Key::S].map(|key| [Event::down(key), Event::up(key)]);
    let mut player = Player::new();
    assert_eq!(player.tick(taps.concat()), [North, North, Undo, South]);
    assert_eq!(player.tick([]), []);
}

#[test]
fn on_azerty_moves_follow_positions_and_mnemonics_follow_letters() {
    let mut player = Player::new();
    player.tick([Event::Layout(Key::W, 'z'), Event::Layout(Key::Z, 'w')]);
    assert_eq!(player.chord(&[Key::W]), [North]);
    assert_eq!(player.chord(&[Key::RightCtrl, Key::W]), [Undo]);
    assert_eq!(player.chord(&[Key::LeftCtrl, Key::Z]), []);
}

#[test]
fn a_position_wins_over_a_letter_that_lands_on_it() {
    let mut colemak = Player::new();
    colemak.tick([Event::Layout(Key::S, 'r')]);
    assert_eq!(colemak.chord(&[Key::S]), [South]);
}

#[test]
fn mnemonics_work_in_a_layout_with_no_latin_letters() {
    let mut russian = Player::new();
    russian.tick([Event::Layout(Key::Z, 'я')]);
    assert_eq!(russian.chord(&[Key::LeftCtrl, Key::Z]), [Undo]);
}

#[test]
fn the_chord_with_most_modifiers_wins_and_spare_ones_do_no_harm() {
    let mut player = Player::new();
    assert_eq!(player.chord(&[Key::LeftShift, Key::LeftCtrl, Key::Z]), [Redo]);
    assert_eq!(player.chord(&[Key::LeftShift, Key::W]), [North]);
    assert_eq!(player.chord(&[Key::Z, Key::LeftCtrl]), [], "the modifier came too late");
}

#[test]
fn one_key_fires_each_of_its_actions_once() {
    assert_eq!(Player::new().chord(&[Key::Space]), [Fire, Confirm]);
}

#[test]
fn an_action_is_released_with_the_last_of_its_keys() {
    let mut player = Player::new();
    player.tick([Event::down(Key::Up), Event::down(Key::W)]);
    player.tick([Event::up(Key::Up)]);
    assert!(player.actions.held(North) && !player.actions.released(North));
    assert_eq!(player.actions.direction([Undo, Redo, North, South]), Vec2::NEG_Y);
    player.tick([Event::FocusLost]);
    assert!(!player.actions.held(North) && player.actions.released(North));
}

#[test]
fn a_held_action_repeats_after_the_delay_at_a_steady_mean_interval() {
    let mut player = Player::new();
    player.tick([Event::down(Key::Up)]);
    let mut repeats = Vec::new();
    for tick in 1..=15 {
        player.tick([]);
        assert!(!player.actions.pressed(North) && player.actions.presses().next().is_none());
        repeats.extend(player.actions.repeated(North).then_some(tick));
    }
    // Due at 50, 75, 100, 125 and 150 ms.
    assert_eq!(repeats, [5, 8, 10, 13, 15]);
}

#[test]
fn only_the_latest_held_press_repeats() {
    let wait = |player: &mut Player| (0..5).flat_map(|_| player.tick([])).collect::<Vec<_>>();
    let mut player = Player::new();
    player.tick([Event::down(Key::Up)]);
    player.tick([Event::down(Key::Down)]);
    assert_eq!(wait(&mut player), [South]);
    player.tick([Event::up(Key::Down)]);
    assert_eq!(wait(&mut player), [North]);
    player.tick([Event::up(Key::Up)]);
    assert_eq!(wait(&mut player), []);
}

#[test]
fn listeners_hear_published_actions() {
    let source = Source::new();
    let mut listener = source.subscribe();
    let mut player = Player::new();
    player.chord(&[Key::R]);
    player.actions.publish(&source);
    let mut heard = Vec::new();
    listener.for_each(|event| heard.push((event.action, event.phase)));
    assert_eq!(heard, [(Restart, Phase::Pressed), (Restart, Phase::Released)]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn presses_do_not_depend_on_where_ticks_fall(
        changes in prop::collection::vec((0..5_usize, any::<bool>()), 0..60),
        per_tick in 1..20_usize,
    ) {
        const KEYS: [Key; 5] = [Key::Up, Key::W, Key::S, Key::Z, Key::LeftCtrl];
        let (mut down, mut expected) = ([false; 5], Vec::new());
        for &(key, pressed) in &changes {
            if pressed && !down[key] {
                expected.extend([Some(North), Some(North), Some(South), down[4].then_some(Undo), None][key]);
            }
            down[key] = pressed;
        }

        let (mut player, mut presses) = (Player::new(), Vec::new());
        for tick in changes.chunks(per_tick) {
            let event = |&(key, pressed): &(usize, bool)| [Event::up, Event::down][usize::from(pressed)](KEYS[key]);
            player.tick(tick.iter().map(event));
            presses.extend(player.actions.presses());
        }
        prop_assert_eq!(presses, expected);
        prop_assert_eq!(player.actions.held(North), down[0] || down[1]);
    }
}

#[test]
fn a_shortcut_is_not_also_its_letter_but_is_still_its_position() {
    let bindings = Bindings::new().bind("view", Binding::letter('v')).bind("walk", Key::W);
    let mut game = Game::new(bindings.bind("cut", Binding::letter('x').with(Key::LeftCtrl)));
    for (modifier, fired) in [
        (Key::LeftCtrl, "+walk -walk +cut -cut"),
        (Key::RightMeta, "+walk -walk"),
        (Key::LeftShift, "+view -view +walk -walk"),
    ] {
        game.tick([Event::down(modifier)]);
        assert_eq!(game.tick([Key::V, Key::W, Key::X].into_iter().flat_map(tap)), fired);
        game.tick([Event::up(modifier)]);
    }
}
