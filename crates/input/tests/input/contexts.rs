//! A menu over the world.

use osdl_input::{Bindings, Context, Event, Key, OnConflict, Pad, PadAxis, PadButton, Phase};
use proptest::prelude::*;

use crate::{FIRST, Game, seeded, stick, tap};

const MENU: Context = Context::new("menu");
const MAP: Context = Context::overlay("map");

fn bindings() -> Bindings<&'static str> {
    Bindings::new()
        .bind("jump", (Key::Space, PadButton::South))
        .bind("walk", (Key::D, PadAxis::LeftX))
        .bind("choose", (Key::Space, PadButton::South))
        .bind("next", PadAxis::LeftX)
        .bind("mark", Key::Space)
        .bind("pause", Key::Escape)
        .context(Context::BASE, ["pause"])
        .context(MENU, ["choose", "next", "pause"])
        .context(MAP, ["mark"])
}

#[test]
fn a_menu_hides_the_world_and_an_overlay_takes_only_its_own_keys() {
    let mut game = Game::new(bindings());
    let both = || [tap(Key::Space), tap(Key::D)].concat();
    game.actions.push(MAP);
    assert_eq!(game.tick(both()), "+mark -mark +walk -walk");
    game.actions.push(MENU);
    assert_eq!(game.tick(both()), "+choose -choose");
    assert_eq!([(); 3].map(|()| game.actions.pop()), [Some(MENU), Some(MAP), None]);
    assert_eq!(game.tick(both()), "+jump -jump +walk -walk");
}

#[test]
fn a_key_held_across_a_push_or_a_pop_is_released_and_presses_nothing() {
    let mut game = Game::new(bindings());
    assert_eq!(game.tick([Event::down(Key::Space)]), "+jump");
    game.actions.push(MENU);
    assert_eq!(game.tick([]), "-jump");
    assert_eq!(game.tick([Event::up(Key::Space), Event::down(Key::Space)]), "+choose");
    game.actions.pop();
    assert_eq!(game.tick([]), "-choose");
    assert_eq!((0..50).map(|_| game.tick([])).collect::<String>(), "");
    assert_eq!(game.tick([Event::up(Key::Space)]), "");
}

#[test]
fn what_can_still_be_reached_stays_held() {
    let mut game = Game::new(bindings());
    game.tick([Key::Space, Key::D, Key::Escape].map(Event::down));
    game.actions.push(MAP);
    assert_eq!(game.tick([]), "-jump");
    game.actions.push(MENU);
    assert_eq!(game.tick([]), "-walk");
    assert!(game.actions.held("pause"));
}

#[test]
fn a_tilted_stick_gives_the_new_context_its_value_but_no_press() {
    let mut game = Game::new(bindings());
    game.tick(stick(1.0, 0.0));
    game.actions.push(MENU);
    assert_eq!(game.tick(stick(0.99, 0.0)), "-walk");
    assert_eq!(["walk", "next"].map(|action| game.actions.value(action)), [0.0, 1.0]);
}

proptest! {
    #![proptest_config(seeded())]

    /// An observer who hears only the events must always agree with `held`.
    #[test]
    fn whatever_happens_nothing_sticks_and_nothing_is_pressed_by_itself(
        steps in prop::collection::vec((0..12_u8, 0..3_usize), 0..80),
    ) {
        let mut game = Game::new(bindings().add_player(bindings()));
        let mut heard = Vec::new();
        for (what, which) in steps.into_iter().chain([(11, 0)]) {
            let (key, pad) = ([Key::Space, Key::D, Key::Escape][which], Pad::new(which as u8));
            let actions = &mut game.actions;
            match what {
                5 => actions.push([MENU, MAP, MAP][which]),
                6 => drop(actions.pop()),
                7 => actions.assign(FIRST, [Some(0), Some(1), None][which]),
                8 => actions.capture(which),
                9 => drop(actions.rebind(0, "jump", key.into(), OnConflict::Swap)),
                _ => {}
            }
            game.tick(match what {
                0 | 1 => Some(Event::down(key)),
                2 => Some(Event::up(key)),
                3 => Some(Event::down((pad, PadButton::South))),
                4 => Some(Event::Tilt(FIRST, PadAxis::LeftX, which as f32 - 1.0)),
                10 => Some(Event::PadDisconnected(pad)),
                11 => Some(Event::FocusLost),
                _ => None,
            });
            for event in game.actions.events() {
                let owner = (event.player, event.action);
                if event.phase == Phase::Pressed {
                    prop_assert!(matches!(what, 0 | 1 | 3 | 4));
                    heard.push(owner);
                }
                prop_assert!(heard.contains(&owner), "{event:?} has no press");
                heard.retain(|&held| held != owner || event.phase != Phase::Released);
            }
            for action in ["jump", "walk", "choose", "next", "mark", "pause"] {
                for player in 0..2 {
                    let held = game.actions.player(player).held(action);
                    prop_assert_eq!(held, heard.contains(&(player, action)));
                }
            }
        }
        prop_assert_eq!(heard, []);
    }
}
