//! The `dungeon` command. Its last line says how the night ended.
#![windows_subsystem = "windows"]

use std::io::Write;
use std::sync::OnceLock;

use osdl::{App, Frame, Game, Tick};
use osdl_dungeon::{Dungeon, rules::Outcome};

/// Steal the relic from under the keep, and get out.
#[derive(clap::Parser)]
#[command(name = "dungeon", version)]
struct Options {
    /// The game's language [default: the system's]
    #[arg(long, value_parser = ["en", "fr"], ignore_case = true)]
    lang: Option<String>,
}

static VERDICT: OnceLock<String> = OnceLock::new();

/// The game, which leaves its verdict behind.
struct Judged(Dungeon);

impl Game for Judged {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

impl Drop for Judged {
    fn drop(&mut self) {
        let (keep, seconds) = (self.0.keep(), self.0.played().as_secs());
        let end = match keep.outcome {
            Some(Outcome::Escaped) => "escaped",
            Some(Outcome::Caught) => "caught",
            None => "still in the keep",
        };
        let (health, alarms) = (keep.paladin.health, keep.alarms);
        VERDICT
            .get_or_init(|| format!("{end} after {seconds} s: health {health}, alarms {alarms}"));
    }
}

fn main() -> osdl::Result<()> {
    let (app, Options { lang }) = App::from_args_with("Dungeon");
    let lang = lang.map(|tag| tag.to_lowercase());
    Dungeon::configure(app).run(|setup| Dungeon::new(setup, lang.as_deref()).map(Judged))?;
    // If the stream is closed, there is nobody left to tell.
    let _ = writeln!(std::io::stdout(), "{}", VERDICT.get().map_or("", String::as_str));
    Ok(())
}
