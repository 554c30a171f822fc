//! What a panic leaves behind: a log, and the replay that leads to it.

use std::backtrace::Backtrace;
use std::fmt::Write as _;
use std::io::{Read, Seek, Write as _};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, panic, thread};

use osdl_data::Store;
use tempfile::SpooledTempFile;

use crate::host;

/// A longer replay is dropped. An hour of moving the mouse without a rest takes about 6 MiB.
const MAX_REPLAY_BYTES: usize = 32 << 20;
/// A game that catches its own panics may have any number. The log has the last.
const MAX_PANICS: usize = 4;

pub(crate) struct Report {
    pub title: String,
    pub log: String,
    pub replay: Option<Vec<u8>>,
}

impl Report {
    pub const LOG: &str = "crash.log";
    pub const REPLAY: &str = "crash.replay";
}

/// The recording of a run. A clone is the same one.
#[derive(Clone)]
pub(crate) struct BlackBox(Arc<Mutex<Flight>>);

struct Flight {
    title: String,
    version: Option<String>,
    store: Option<Store>,
    /// With its length. `None` once it has outgrown its limit, or the disk.
    replay: Option<(SpooledTempFile, usize)>,
    /// The last one begun.
    tick: Option<u64>,
    panics: Vec<String>,
}

/// Makes the report if it is dropped by a panic.
pub(crate) struct CrashWatch(pub BlackBox);

impl CrashWatch {
    pub fn start(title: &str, version: Option<String>, store: Option<Store>) -> Self {
        let replay = Some((SpooledTempFile::new(host::REPLAY_BYTES_IN_MEMORY), 0));
        let title = title.into();
        let flight = Flight { title, version, store, replay, tick: None, panics: Vec::new() };
        let flight = Arc::new(Mutex::new(flight));
        let (watched, earlier) = (Arc::downgrade(&flight), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            earlier(panic);
            let Some(black_box) = watched.upgrade().map(BlackBox) else { return };
            black_box.note(format!("{panic}\n\n{}", Backtrace::force_capture()));
            // Where a panic unwinds, it may yet be caught.
            if cfg!(panic = "abort") {
                black_box.report();
            }
        }));
        Self(BlackBox(flight))
    }
}

impl Drop for CrashWatch {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.report();
        }
    }
}

impl BlackBox {
    /// Adds `lines` to the replay, which has now reached `tick`.
    pub fn record(&self, lines: &str, tick: Option<u64>) {
        let mut flight = self.flight();
        flight.tick = tick;
        flight.replay.take_if(|(tape, length)| {
            *length += lines.len();
            *length > MAX_REPLAY_BYTES || tape.write_all(lines.as_bytes()).is_err()
        });
    }

    fn note(&self, panic: String) {
        let panics = &mut self.flight().panics;
        panics.push(panic);
        panics.drain(..panics.len().saturating_sub(MAX_PANICS));
    }

    fn report(&self) {
        let mut flight = self.flight();
        let (title, version) = (flight.title.clone(), flight.version.clone().unwrap_or_default());
        let (engine, system) = (env!("CARGO_PKG_VERSION"), [env::consts::ARCH, env::consts::OS]);
        let mut log = format!("{title} {version}\nOSDL {engine}, {}\n", system.join(" "));
        _ = match flight.tick {
            Some(tick) => writeln!(log, "At tick {tick}"),
            None => writeln!(log, "Before the first tick"),
        };
        flight.panics.iter().for_each(|panic| _ = writeln!(log, "\n{panic}"));
        let replay = flight.replay.take().zip(flight.tick).and_then(|((mut tape, _), tick)| {
            let mut replay = Vec::new();
            tape.rewind().and_then(|()| tape.read_to_end(&mut replay)).ok()?;
            writeln!(replay, "{tick} end").ok().map(|()| replay)
        });
        let store = flight.store.take();
        drop(flight);
        host::report_crash(&Report { title, log, replay }, store.as_ref());
    }

    fn flight(&self) -> MutexGuard<'_, Flight> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
