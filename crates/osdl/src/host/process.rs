//! A game as a process, which owns its loop.

use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::Path;
pub use std::time::Instant;

use osdl_data::Store;

use crate::crash::Report;
use crate::error::printable;
use crate::session::Session;
use crate::{App, Result, headless};

/// The rest of the recording for a crash goes to a file with no name.
pub const REPLAY_BYTES_IN_MEMORY: usize = 4096;

pub fn arguments() -> impl Iterator<Item = OsString> {
    osdl_platform::join_console();
    std::env::args_os()
}

pub fn refuse(error: &clap::Error) -> ! {
    error.exit()
}

pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

pub fn store(id: &str) -> Result<Store, String> {
    Store::for_app(id).map_err(|error| error.to_string())
}

/// A file, and its length if it has one: a pipe or a device gives 0.
pub fn open(path: &Path, _most: usize) -> io::Result<(impl Read, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

pub fn say(text: &str) {
    // If the stream is closed, there is nobody left to tell.
    _ = writeln!(io::stderr(), "{text}");
}

/// Whether the mixer opens a device itself. Then the loop has no [`Speakers`] to feed.
pub const HAS_SOUND_DEVICE: bool = true;

pub enum Speakers {}

impl Speakers {
    pub fn push(&self, _samples: &[f32]) {
        match *self {}
    }
}

pub fn speakers(_rate: u32) -> Option<Speakers> {
    None
}

pub fn play(app: &App, session: Result<Session>) -> Result<()> {
    let mut session = session?;
    let played = match session.flags.headless {
        true => headless::play(&mut session),
        #[cfg(feature = "sdl")]
        false => in_window(app, &mut session),
        #[cfg(not(feature = "sdl"))]
        false => {
            Err(crate::Error::no_window("this build lacks osdl's `sdl` feature, for a window"))
        }
    };
    let _ = app;
    played.and(session.finish())
}

#[cfg(feature = "sdl")]
fn in_window(app: &App, session: &mut Session) -> Result<()> {
    let (mut window, start) = (crate::window::Loop::open(app, session)?, Instant::now());
    session.begin()?;
    while !session.is_over() {
        std::thread::sleep(window.next_frame().saturating_sub(start.elapsed()));
        window.frame(start.elapsed(), session)?;
    }
    if session.is_interrupted() { window.close(session) } else { Ok(()) }
}

/// Writes the report in the folder `crash` of the game's store, in place of the last, and says so.
pub fn report_crash(report: &Report, store: Option<&Store>) {
    let Some(folder) = store.and_then(Store::folder).map(|folder| folder.join("crash")) else {
        return;
    };
    let store = Store::at(&folder);
    let written =
        store.write(Report::LOG, report.log.as_bytes()).and_then(|()| match &report.replay {
            Some(replay) => store.write(Report::REPLAY, replay),
            None => store.remove(Report::REPLAY),
        });
    let (title, folder) = (printable(&report.title), printable(&folder.to_string_lossy()));
    let text = match (written, &report.replay) {
        (Ok(()), Some(_)) => format!("{title} has crashed. Its log and a replay are in\n{folder}"),
        (Ok(()), None) => format!("{title} has crashed. Its log is in\n{folder}"),
        (Err(error), _) => format!("{title} has crashed, and left no report: {error}"),
    };
    say(&text);
    osdl_platform::alert_unless_heard(&title, &text);
}
