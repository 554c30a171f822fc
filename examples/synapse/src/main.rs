//! The `synapse` command.

use osdl::App;
use osdl_synapse::{Language, Start, Synapse};

/// Gather crystals with robots, and improve them by wiring logic circuits.
#[derive(clap::Parser)]
#[command(name = "synapse", version)]
struct Options {
    /// The game's language [default: the one chosen in its options, or the system's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

fn main() -> osdl::Result<()> {
    let (app, options) = App::from_args_with::<Options>("Synapse");
    let start = Start { language: options.lang, ..Start::default() };
    Synapse::configure(app).run(|setup| Synapse::new(setup, &start))
}
