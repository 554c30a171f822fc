//! Random keys and clicks through the whole game, menus included, under the ledger's eye.

use std::collections::HashSet;

use fastrand::Rng;
use osdl::input::{Event, Key, MouseButton};
use osdl::linear::vec2;
use osdl_synapse::screens::{Play, PuzzleScreen, Upgrades};

use super::ledger::Ledger;
use super::random::{Monkey, situation};
use crate::support::{Mode, Test, playing_in};

const KEYS: [Key; 20] = {
    use Key::*;
    [
        Left, Right, Up, Down, W, A, S, D, Space, Space, E, E, Enter, Tab, Digit1, Digit2, R, Z,
        LeftCtrl, Delete,
    ]
};

fn mash(test: &Test, rng: &mut Rng) -> Vec<Event> {
    let (key, button) = (
        KEYS[rng.usize(..KEYS.len())],
        [MouseButton::Left, MouseButton::Right][rng.usize(..6) / 5],
    );
    let widgets: Vec<_> = test.widgets().map(|widget| widget.rect().center()).collect();
    let anywhere = vec2(rng.f32(), rng.f32()) * test.tick().size();
    match rng.u8(..100) {
        0..12 => vec![Event::down(key)],
        12..40 => vec![Event::up(key)],
        40..50 => vec![Event::PointerMoved(rng.choice(widgets).unwrap_or(anywhere))],
        50..60 => vec![Event::PointerMoved(anywhere)],
        60..72 => vec![Event::down(button), Event::up(button)],
        72..76 => vec![Event::down(button)],
        76 if rng.bool() => vec![Event::down(Key::Escape), Event::up(Key::Escape)],
        _ => Vec::new(),
    }
}

fn run(seeds: std::ops::Range<u64>, ticks: u32) {
    let mut screens = HashSet::new();
    for seed in seeds {
        println!("seed {seed}");
        // A little play first, so that there are circuits and drafts to restore, and a robot in hand.
        let (mut game, mut monkey) = (situation(seed), Monkey::new(seed));
        for _ in 0..2000 {
            monkey.play(&mut game);
            if game.totals().ticks > 600 && game.player().carrying().is_some() {
                break;
            }
        }
        let (mut test, mut rng) =
            (playing_in(game, Mode::ALL[seed as usize % 4]), Rng::with_seed(seed));
        let game = test.game().world();
        let (mut ledger, mut time) = (Ledger::open(game), game.totals().ticks);
        for tick in 0..ticks {
            let (shared, scenes) = (test.game().scenes().shared(), test.game().scenes());
            // The main menu may have started a new game.
            if std::mem::replace(&mut time, shared.game.totals().ticks) > time {
                ledger = Ledger::open(&shared.game);
            }
            ledger.audit(&shared.game, shared.settings.instant_pickup);
            screens.insert([
                scenes.top::<Play>().is_some(),
                scenes.top::<Upgrades>().is_some(),
                scenes.top::<PuzzleScreen>().is_some(),
            ]);
            let events = mash(&test, &mut rng);
            test.send(events);
            if (tick + 250 * seed as u32) % 2000 == 1500 {
                test.frame();
            }
        }
    }
    assert_eq!(screens.len(), 4, "the valley, the tree, a puzzle or the menus were never seen");
}

#[test]
fn random_keys_and_clicks_break_no_rule() {
    run(0..8, 1000);
}

#[test]
#[ignore = "plays two hundred games"]
fn long_random_keys_and_clicks_break_no_rule() {
    run(8..208, 3000);
}
