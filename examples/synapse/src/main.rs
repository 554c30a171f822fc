//! The `synapse` command.
#![windows_subsystem = "windows"]

use std::io::{self, Write};
use std::process::ExitCode;

use osdl::{App, Frame, Game, Tick};
use osdl_synapse::{Language, Start, Synapse};

/// Gather crystals with robots, and improve them by wiring logic circuits.
#[derive(clap::Parser)]
#[command(name = "synapse", version)]
struct Options {
    /// The game's language [default: the one chosen in its options, or the system's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

/// The game, which says where it stands when the run ends.
struct Reported(Synapse);

impl Game for Reported {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

impl Drop for Reported {
    fn drop(&mut self) {
        // If the stream is closed, there is nobody left to tell.
        let _ = writeln!(io::stdout(), "{}", self.0.summary());
    }
}

fn main() -> ExitCode {
    let (app, options) = App::from_args_with::<Options>("Synapse");
    let start = Start { language: options.lang, ..Start::default() };
    let played = Synapse::configure(app).run(|setup| Synapse::new(setup, &start).map(Reported));
    let Err(error) = played else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{error}");
    ExitCode::FAILURE
}
