//! Input and actions, with no real device.

mod actions;
mod analog;
mod contexts;
mod devices;
mod keymaps;
mod players;
#[cfg(feature = "sdl")]
mod reactor;
mod rebinding;

use std::time::Duration;

use osdl_input::{Actions, Bindings, Event, Input, Key, Pad, PadAxis, Phase};
use proptest::test_runner::{Config, RngSeed};

const TICK: Duration = Duration::from_millis(10);
const FIRST: Pad = Pad::new(0);
const SECOND: Pad = Pad::new(1);

/// Actions that are named by strings, and the input that they read.
struct Game {
    input: Input,
    actions: Actions<&'static str>,
}

impl Game {
    fn new(bindings: Bindings<&'static str>) -> Self {
        Self { input: Input::new(), actions: Actions::new(bindings) }
    }

    /// Runs a tick, and tells what happened: `+` is a press, `*` a repeat and `-` a release.
    fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> String {
        self.input.advance(events);
        self.actions.advance(&self.input, TICK);
        let words = self.actions.events().iter().map(|event| match event.phase {
            Phase::Pressed => format!("+{}", event.action),
            Phase::Repeated => format!("*{}", event.action),
            _ => format!("-{}", event.action),
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

fn tap(key: Key) -> [Event; 2] {
    [Event::down(key), Event::up(key)]
}

fn stick(x: f32, y: f32) -> [Event; 2] {
    [Event::Tilt(FIRST, PadAxis::LeftX, x), Event::Tilt(FIRST, PadAxis::LeftY, y)]
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
