//! What end-to-end tests need to play a game as a person would: its binary, a private X server,
//! real key presses, and what the screen shows. Everything here panics on failure, as tests do.
//!
//! ```no_run
//! # #[cfg(unix)] {
//! use osdl_tests::{Display, game};
//!
//! let display = Display::start();
//! let window = display.launch(game("sokoban").args(["--record", "run.replay"]));
//! window.press(["Right", "Up", "ctrl+z"]);
//! window.picture().save("shown.png").unwrap();
//! assert!(window.close().status.success());
//! # }
//! ```

mod binaries;
#[cfg(unix)]
mod display;
#[cfg(unix)]
mod drop;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod window;

use std::time::{Duration, Instant};

pub use binaries::{example, example_of, example_with, game, workspace};
#[cfg(unix)]
pub use {
    display::Display,
    process::Process,
    rustix::process::Signal,
    window::{Window, own_window_picture},
};

/// Far above any honest wait, even on a loaded machine: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until `done`, and panics with `what` if that takes over a minute.
#[track_caller]
pub fn wait_until(what: &str, done: impl FnMut() -> bool) {
    assert!(eventually(done), "gave up waiting until {what}");
}

fn eventually(mut done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}
