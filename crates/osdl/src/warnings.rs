//! Shows the services' warnings, such as a missing sound device, in a game that has no logger.

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::error::printable;
use crate::host;

struct Stderr;

impl Log for Stderr {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() <= Level::Warn && metadata.target().starts_with("osdl")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            host::say(&format!("warning: {}", printable(&record.args().to_string())));
        }
    }

    fn flush(&self) {}
}

pub(crate) fn show_unless_logged() {
    if log::set_logger(&Stderr).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}
