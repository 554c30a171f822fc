//! Moves through a menu from scripted key events, and publishes the actions to a listener.
//!
//! `cargo run -p osdl-input --example menu_keys`

use std::time::Duration;

use osdl_event::Source;
use osdl_input::{Actions, Bindings, Event, Input, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Next,
    Choose,
}

const ITEMS: [&str; 5] = ["Continue", "New game", "Options", "Credits", "Quit"];
const TICK: Duration = Duration::from_millis(100);

fn main() {
    let bindings = Bindings::new()
        .bind(Action::Next, [Key::Down, Key::S])
        .bind(Action::Choose, [Key::Enter])
        .repeat(3 * TICK, TICK);
    let (mut input, mut actions) = (Input::new(), Actions::new(bindings));
    let published = Source::new();
    let mut journal = published.subscribe();

    // Down is held long enough to repeat, then Enter is tapped within one tick.
    let script = [
        (0, Event::down(Key::Down)),
        (5, Event::up(Key::Down)),
        (7, Event::down(Key::Enter)),
        (7, Event::up(Key::Enter)),
    ];
    let mut selected = 0;
    for tick in 0..8 {
        input.advance(script.iter().filter(|(at, _)| *at == tick).map(|(_, event)| event.clone()));
        actions.advance(&input, TICK);
        actions.publish(&published);
        for action in actions.presses_and_repeats() {
            match action {
                Action::Next => selected = (selected + 1) % ITEMS.len(),
                Action::Choose => println!("Chosen: {}", ITEMS[selected]),
            }
        }
    }
    journal.for_each(|event| println!("{:?} {:?}", event.action, event.phase));
}
