//! Runs a sentry's state machine through a short story, or draws it.
//!
//! `cargo run -p osdl-behaviour --example sentry -- [--mermaid | --dot] [FILE.machine]`

use std::{env, error::Error, fs, process::ExitCode, time::Duration};

use osdl_behaviour::{Callbacks, Machine};

/// What happens to the sentry, and at which second.
const STORY: [(u32, &str); 4] = [(5, "Noise"), (12, "Seen"), (13, "Hit"), (14, "Hit")];

struct Sentry {
    health: i32,
    second: u32,
}

fn run() -> Result<(), Box<dyn Error>> {
    let (flags, files): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| word.starts_with("--"));
    let text = match files.first() {
        Some(file) => {
            fs::read_to_string(file).map_err(|cause| format!("cannot read {file:?}: {cause}"))?
        }
        None => include_str!("sentry.machine").into(),
    };
    let callbacks = Callbacks::<Sentry>::new()
        .guard("hurt", |sentry| sentry.health < 4)
        .action("bleed", |sentry| sentry.health -= 4)
        .action("shout", |_| println!("      \"To arms!\""));
    let machine = Machine::<String, String, Sentry>::parse(&text, &callbacks)?
        .traced(|sentry, transition| println!("{:>2} s  {transition}", sentry.second));

    match flags.first().map(String::as_str) {
        Some("--mermaid") => print!("{}", machine.to_mermaid()),
        Some("--dot") => print!("{}", machine.to_dot()),
        Some(_) => return Err("usage: sentry [--mermaid | --dot] [FILE.machine]".into()),
        None => {
            let mut sentry = Sentry { health: 10, second: 0 };
            let mut mood = machine.start(&mut sentry)?;
            for second in 1..=16 {
                sentry.second = second;
                machine.advance(&mut mood, Duration::from_secs(1), &mut sentry)?;
                for (_, event) in STORY.iter().filter(|(when, _)| *when == second) {
                    machine.send(&mut mood, *event, &mut sentry)?;
                }
            }
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
