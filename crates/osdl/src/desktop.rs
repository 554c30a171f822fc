//! What a game asks of its window and devices, and what the desktop hands to it.

use std::path::Path;
use std::time::Duration;

use osdl_graphic::Surface;
use osdl_input::Pad;

use crate::files::read_at_most;
use crate::{Error, Result, Tick};

const MAX_DROPPED_BYTES: usize = 16 << 20;
const TOO_LARGE: &str = "a dropped file has at most 16 MiB";

/// Each `Option` is a request, which the window or the harness takes.
#[derive(Default)]
pub(crate) struct Desktop {
    pub title: Option<String>,
    pub icon: Option<Surface>,
    pub copied: Option<String>,
    pub rumbles: Vec<Rumble>,
    pub is_fullscreen: bool,
    pub captures_mouse: bool,
    pub hides_cursor: bool,
    pub takes_text: bool,
    pub is_closing: bool,
    pub dropped: Vec<DroppedFile>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rumble {
    pub pad: Pad,
    pub strengths: [f32; 2],
    pub time: Duration,
}

/// A file that the player dropped on the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DroppedFile {
    pub(crate) name: String,
    /// The error is why it could not be read.
    pub(crate) content: Result<Vec<u8>, String>,
}

impl DroppedFile {
    /// A file that comes from a test, under the same limit as a real one.
    pub(crate) fn holding(name: &str, bytes: Vec<u8>) -> Self {
        let is_small = bytes.len() <= MAX_DROPPED_BYTES;
        let content = if is_small { Ok(bytes) } else { Err(format!("too large: {TOO_LARGE}")) };
        Self { name: name.into(), content }
    }

    #[cfg_attr(not(feature = "sdl"), expect(dead_code, reason = "only a window gets files"))]
    pub(crate) fn read(path: &Path) -> Self {
        // Opening a pipe would block for ever.
        let content = if path.exists() && !path.is_file() {
            Err("it is not a plain file".into())
        } else {
            read_at_most(path, MAX_DROPPED_BYTES, TOO_LARGE).map_err(|error| error.to_string())
        };
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self { name: name.to_string_lossy().into(), content }
    }

    /// Its name, without its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it holds.
    ///
    /// # Errors
    /// It could not be read, is a folder, or has over 16 MiB.
    pub fn bytes(&self) -> Result<&[u8]> {
        let fault =
            |cause: &String| Error::read(self.name.as_ref())(std::io::Error::other(&**cause));
        self.content.as_deref().map_err(fault)
    }
}

/// # The window
/// With no window, requests change nothing but what a [`Harness`](crate::Harness) sees. A replay
/// that is watched leaves the clipboard, the mouse and the pads alone.
impl Tick {
    /// Whether the player asks to close the window in this tick. That makes it the last, so it is
    /// the time to save, unless the game calls [`stay_open`](Self::stay_open).
    pub fn is_closing(&self) -> bool {
        self.desktop.is_closing
    }

    /// Turns down this tick's request to close. Ctrl-C, or leaving a browser's page, still ends the game.
    ///
    /// ```
    /// # struct Editor { unsaved: bool, asks: bool }
    /// # impl Editor {
    /// fn update(&mut self, tick: &mut osdl::Tick) {
    ///     if tick.is_closing() && self.unsaved {
    ///         tick.stay_open();
    ///         self.asks = true; // A dialog, whose button calls `tick.quit()`.
    ///     }
    /// }
    /// # }
    /// ```
    pub fn stay_open(&mut self) {
        self.desktop.is_closing = false;
    }

    /// The files dropped on the window in this tick, if the game
    /// [accepts them](crate::App::accept_files). A recording holds them.
    pub fn dropped_files(&self) -> &[DroppedFile] {
        &self.desktop.dropped
    }

    /// Changes the window's title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.desktop.title = Some(title.into());
    }

    /// Changes the window's icon: a square of 64 to 256 pixels suits every desktop.
    pub fn set_icon(&mut self, icon: &Surface) {
        self.desktop.icon = Some(icon.clone());
    }

    /// Whether the game or `--fullscreen` last asked for the whole screen.
    pub fn is_fullscreen(&self) -> bool {
        self.desktop.is_fullscreen
    }

    /// Fills the screen, at the desktop's own resolution, or goes back to a window.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.desktop.is_fullscreen = fullscreen;
    }

    /// Hides the pointer and keeps it in the window, so that
    /// [`Input::motion`](osdl_input::Input::motion) never meets an edge: for looking round.
    pub fn capture_mouse(&mut self, captured: bool) {
        self.desktop.captures_mouse = captured;
    }

    /// Shows or hides the system's pointer over the window.
    pub fn show_cursor(&mut self, shown: bool) {
        self.desktop.hides_cursor = !shown;
    }

    /// Puts `text` on the clipboard. Pasted text comes as
    /// [`Input::pasted`](osdl_input::Input::pasted).
    pub fn copy(&mut self, text: impl Into<String>) {
        self.desktop.copied = Some(text.into());
    }

    /// Shakes `pad` for `time`, if it can, in place of any earlier shaking. `low` and `high` are
    /// the strengths of its heavy and its light motor, from 0 to 1.
    pub fn rumble(&mut self, pad: Pad, low: f32, high: f32, time: Duration) {
        self.desktop.rumbles.retain(|rumble| rumble.pad != pad);
        self.desktop.rumbles.push(Rumble { pad, strengths: [low, high], time });
    }
}
