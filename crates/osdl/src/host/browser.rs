//! A game as a page, whose loop is the browser's.

use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::path::Path;

use osdl_data::{Medium, Store};
pub use osdl_platform::page::{entropy, say};
pub use osdl_platform::speakers::Speakers;
use osdl_platform::{page, storage};
pub use web_time::Instant;

use crate::crash::Report;
use crate::session::Session;
use crate::{App, Error, Result};

pub const REPLAY_BYTES_IN_MEMORY: usize = usize::MAX;

pub fn arguments() -> impl Iterator<Item = OsString> {
    ["game".to_owned()].into_iter().chain(page::flags()).map(OsString::from)
}

pub fn refuse(error: &clap::Error) -> ! {
    page::abandon(&error.to_string())
}

pub fn store(id: &str) -> Result<Store, String> {
    Ok(Store::on(LocalStorage { prefix: format!("osdl/{id}/") }))
}

/// A game's files among the keys of its site.
#[derive(Debug)]
struct LocalStorage {
    prefix: String,
}

impl Medium for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        storage::read(&(self.prefix.clone() + name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        storage::write(&(self.prefix.clone() + name), bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage::remove(&(self.prefix.clone() + name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let keys = storage::keys()?;
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(&self.prefix)?.into())).collect())
    }
}

/// Up to `most` bytes of a file, and their number.
pub fn open(path: &Path, most: usize) -> io::Result<(impl Read, u64)> {
    let bytes = page::read(&path.to_string_lossy(), most)?;
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

pub const HAS_SOUND_DEVICE: bool = false;

pub fn speakers(rate: u32) -> Option<Speakers> {
    cfg!(feature = "device").then(|| Speakers::new(rate))
}

/// Returns once the game has begun. A page has no standard error, so it shows each failure itself.
pub fn play(app: &App, session: Result<Session>) -> Result<()> {
    if session.as_ref().is_ok_and(|session| session.crash_watch.is_none()) {
        std::panic::set_hook(Box::new(|panic| page::alert(&panic.to_string())));
    }
    session.and_then(|session| begin(app, session)).inspect_err(show)
}

fn show(error: &Error) {
    page::alert(&error.to_string());
}

#[cfg(not(feature = "sdl"))]
fn begin(_app: &App, mut session: Session) -> Result<()> {
    if !session.flags.headless {
        return Err(Error::no_window("this build lacks osdl's `sdl` feature, for a canvas"));
    }
    crate::headless::play(&mut session).and(session.finish())
}

#[cfg(feature = "sdl")]
fn begin(app: &App, mut session: Session) -> Result<()> {
    /// Keeps frames away from the ends of ticks, where each would get no tick or two.
    const HALF_FRAME: f64 = 1.0 / 120.0;

    let window = crate::window::Loop::open(app, &session)?;
    // A page can write no screenshot, so it shows the last frame of a headless run.
    if session.flags.headless { crate::headless::play(&mut session) } else { session.begin() }?;
    let mut running = Some((window, session));
    page::each_frame(move |seconds| {
        let Some((window, session)) = &mut running else { return false };
        let now = seconds.map(|seconds| std::time::Duration::from_secs_f64(seconds + HALF_FRAME));
        let played = match now {
            Some(now) if now < window.next_frame() => return true,
            Some(now) => window.frame(now, session),
            None => window.close(session),
        };
        if now.is_some() && played.is_ok() && !session.is_over() {
            return true;
        }
        let finished = played.and(session.finish());
        running = None;
        finished.map_or_else(|error| show(&error), |()| page::offer_restart());
        false
    });
    Ok(())
}

/// Covers the page with the report's log, and links that download it and the replay.
pub fn report_crash(report: &Report, _store: Option<&Store>) {
    page::alert(&format!("{} has crashed.\n\n{}", report.title, report.log));
    page::attach(Report::LOG, report.log.as_bytes());
    report.replay.iter().for_each(|replay| page::attach(Report::REPLAY, replay));
}
