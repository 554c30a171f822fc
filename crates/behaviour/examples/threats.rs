//! Tells an orc what he sees, and asks what he makes of it.
//!
//! `cargo run -p osdl-behaviour --example threats -- [FILE.rules]`

use std::{env, error::Error, fs, process::ExitCode};

use osdl_behaviour::{Conditions, Fact, Facts, Rules};

fn run() -> Result<(), Box<dyn Error>> {
    let text = match env::args().nth(1) {
        Some(file) => {
            fs::read_to_string(&file).map_err(|cause| format!("cannot read {file:?}: {cause}"))?
        }
        None => include_str!("threats.rules").into(),
    };
    let (rules, mut orc) = (Rules::parse(&text)?, Facts::new());
    let foes: Conditions = "foe(Who), strength(Who, Strength)".parse()?;
    let report = |orc: &Facts, news: &str| -> Result<(), osdl_behaviour::Error> {
        println!("== {news}");
        for answer in rules.query(orc, &foes)? {
            println!("A foe: {answer}");
        }
        match rules.why(orc, &Fact::new("afraid", ()))? {
            Some(proof) => println!("{proof}\n"),
            None => println!("He is not afraid.\n"),
        }
        Ok(())
    };

    rules.set(&mut orc, &Fact::new("health", [10]))?;
    rules.update(&mut orc, &[], &["rat", "Old Grim"].map(|who| Fact::new("sees", [who])))?;
    report(&orc, "He sees a rat and Old Grim")?;

    rules.set(&mut orc, &Fact::new("health", [4]))?;
    report(&orc, "He is wounded")?;

    let word = Fact::new("trusts", ["chief", "Old Grim"]);
    rules.assert(&mut orc, &Fact::new("clan", ["chief"]))?;
    rules.assert(&mut orc, &word)?;
    report(&orc, "His chief vouches for Old Grim")?;

    rules.retract(&mut orc, &word)?;
    rules.retract(&mut orc, &Fact::new("sees", ["rat"]))?;
    report(&orc, "The chief thinks again, and the rat runs off")?;
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
