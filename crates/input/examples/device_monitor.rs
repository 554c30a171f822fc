//! A tool with no other part of OSDL: it sleeps until something happens, and prints what.
//!
//! `cargo run -p osdl-input --features sdl --example device_monitor`

use std::time::Duration;

use osdl_event::{Source, Timers};
use osdl_input::{Error, EventKind, Key, PadButton, Reactor, WindowEvent};

const HELP: &str = "F1 captures the mouse, F2 mutes its motion, F3 copies this line, \
                    F4 lets an input method compose. A pad's South button rumbles it.";

fn main() -> Result<(), Error> {
    println!("{HELP}");
    let mut reactor = Reactor::open("Device monitor", 480, 320)?;
    let mut timers = Timers::new();
    timers.every(reactor.clock(), Duration::from_secs(1), ());
    let (mut seconds, mut count) = (timers.subscribe(), 0);
    let window = Source::new();
    let mut journal = window.subscribe();
    let mut modes = [Key::F1, Key::F2, Key::F4].map(|key| (key, false));

    while !reactor.window_events().contains(&WindowEvent::CloseRequested) {
        reactor.wait(&mut timers)?;
        reactor.publish(&window);
        journal.for_each(|event| println!("{event:?}"));
        for event in reactor.input().events() {
            println!("{event:?}");
            count += 1;
        }
        seconds.for_each(|_| {
            reactor.set_title(&format!("{} events a second", std::mem::take(&mut count)));
        });

        for (key, on) in &mut modes {
            if reactor.input().pressed(*key) {
                *on = !*on;
                match key {
                    Key::F1 => reactor.capture_mouse(*on),
                    Key::F2 => reactor.switch_events(EventKind::Pointer, !*on),
                    _ => reactor.use_input_method(*on),
                }
            }
        }
        if reactor.input().pressed(Key::F3) {
            reactor.copy(HELP);
        }
        for pad in reactor.input().pads() {
            if reactor.input().pressed((pad, PadButton::South)) {
                reactor.rumble(pad, 0.5, 1.0, Duration::from_millis(200));
            }
        }
        if reactor.window_events().contains(&WindowEvent::Exposed) {
            reactor.present(|canvas| canvas.pixels.fill(0xFF1B_2230))?;
        }
    }
    Ok(())
}
