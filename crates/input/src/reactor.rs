//! A window and its devices, for programs that have no other part of OSDL.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use osdl_event::{Clock, Source, Timers};
use osdl_linear::UVec2;
use osdl_platform::{Event as Raw, Window};

use crate::{Error, Event, EventKind, Input, Pad};

/// Something that happened to a [`Reactor`]'s window.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WindowEvent {
    /// Its size in device pixels: sent at first, then on change.
    Resized(UVec2),
    /// Its pixels must be [presented](Reactor::present) again.
    Exposed,
    /// A file or a folder was dropped on it.
    Dropped(PathBuf),
    /// The user asked to close it. It stays open until the reactor is dropped.
    CloseRequested,
}

/// The pixels of a [`Reactor`]'s window, lent for one frame. What they hold at first is unspecified.
#[derive(Debug)]
#[non_exhaustive]
pub struct Canvas<'a> {
    /// Rows from the top, each pixel `0xAARRGGBB`.
    pub pixels: &'a mut [u32],
    /// Width and height, in device pixels.
    pub size: UVec2,
    /// Pixels from the start of one row to the start of the next.
    pub stride: usize,
}

/// A window, and the loop that reads the real devices. Positions are in device pixels.
///
/// Each turn of the loop is one tick of its [`input`](Self::input). A game turns it once a frame
/// with [`poll`](Self::poll). A tool sleeps in [`wait`](Self::wait) or
/// [`wait_for`](Self::wait_for). A process has one reactor at a time, always on the same thread.
///
/// ```no_run
/// use std::time::Duration;
/// use osdl_event::Timers;
/// use osdl_input::{Reactor, WindowEvent};
///
/// let mut reactor = Reactor::open("Notes", 640, 480)?;
/// let mut timers = Timers::new();
/// timers.every(reactor.clock(), Duration::from_secs(60), "save");
/// let (mut alarms, mut note) = (timers.subscribe(), String::new());
///
/// while !reactor.window_events().contains(&WindowEvent::CloseRequested) {
///     reactor.wait(&mut timers)?;
///     note += reactor.input().text();
///     alarms.for_each(|_| println!("saving {note}"));
/// }
/// # Ok::<(), osdl_input::Error>(())
/// ```
#[derive(Debug)]
pub struct Reactor {
    window: Window,
    input: Input,
    window_events: Vec<WindowEvent>,
    opened: Instant,
    clock: Clock,
    elapsed: Duration,
}

impl Reactor {
    /// Opens a resizable window, whose size is in the desktop's units.
    pub fn open(title: &str, width: u32, height: u32) -> Result<Self, Error> {
        Ok(Self {
            window: Window::open(title, width, height).map_err(failure)?,
            input: Input::new(),
            window_events: Vec::new(),
            opened: Instant::now(),
            clock: Clock::new(),
            elapsed: Duration::ZERO,
        })
    }

    /// Takes what has happened since the last turn, without waiting.
    pub fn poll(&mut self) -> Result<(), Error> {
        self.wait_for(Duration::ZERO)
    }

    /// Sleeps until there is an event, or until `timeout` is over. An event that changes nothing,
    /// or whose kind is switched off, does not end the sleep.
    pub fn wait_for(&mut self, timeout: Duration) -> Result<(), Error> {
        self.wait_until(self.opened.elapsed().saturating_add(timeout))
    }

    /// Sleeps until there is an event, or until one of `timers` is due, then rings those that are.
    /// They must be set by the reactor's [`clock`](Self::clock).
    pub fn wait<T>(&mut self, timers: &mut Timers<T>) -> Result<(), Error> {
        self.wait_until(timers.next_due().unwrap_or(Duration::MAX))?;
        timers.advance_to(&self.clock);
        Ok(())
    }

    /// `deadline` counts from the opening.
    fn wait_until(&mut self, deadline: Duration) -> Result<(), Error> {
        loop {
            let left = deadline.saturating_sub(self.opened.elapsed());
            let raw = self.window.wait(left).map_err(failure)?;
            self.window_events = raw.iter().filter_map(window_event).collect();
            self.input.advance(raw.into_iter().filter_map(Event::from_platform));
            let now = self.opened.elapsed();
            if now >= deadline || !self.input.events().is_empty() || !self.window_events.is_empty()
            {
                self.elapsed = self.clock.advance(now - self.clock.now());
                return Ok(());
            }
        }
    }

    /// The devices, as this turn sees them.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// What happened to the window in this turn, in order.
    pub fn window_events(&self) -> &[WindowEvent] {
        &self.window_events
    }

    /// Publishes this turn's window events. [`Input::publish`] does so for the devices.
    pub fn publish(&self, source: &Source<WindowEvent>) {
        for event in &self.window_events {
            source.publish(event.clone());
        }
    }

    /// The real time from the opening to this turn.
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The real time from the last turn to this one, for [`Actions::advance`](crate::Actions::advance).
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Switches a kind of event on or off, as [`Input::switch_events`] does.
    pub fn switch_events(&mut self, kind: EventKind, on: bool) {
        self.input.switch_events(kind, on);
    }

    /// Lends the window's pixels to `draw`, then shows them.
    pub fn present<T>(&mut self, draw: impl FnOnce(Canvas<'_>) -> T) -> Result<T, Error> {
        let presented = self.window.present(|pixels| {
            let size = UVec2::new(pixels.width, pixels.height);
            draw(Canvas { pixels: pixels.data, size, stride: pixels.stride })
        });
        presented.map_err(failure)
    }

    /// Changes the window's title. Control characters become spaces.
    pub fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    /// Puts `text` in the clipboard.
    pub fn copy(&mut self, text: &str) {
        self.window.set_clipboard(text);
    }

    /// Hides the pointer and keeps it in the window, so that [`Input::motion`] has no edge.
    pub fn capture_mouse(&mut self, on: bool) {
        self.window.capture_mouse(on);
    }

    /// Lets the system's input method compose text, as Chinese and Japanese need. It is off at
    /// first, because it swallows keys: switch it on while a text field has the focus. On Linux,
    /// an active IBus or Fcitx is handed the keys either way.
    pub fn use_input_method(&mut self, on: bool) {
        self.window.use_input_method(on);
    }

    /// Runs a pad's heavy (`low`) and light (`high`) motors, each from 0 to 1, in place of the last
    /// rumble, for up to 65 seconds. NaN counts as 0, and no time stops them. It does nothing to a
    /// pad that has no motors, or is not there.
    pub fn rumble(&mut self, pad: Pad, low: f32, high: f32, time: Duration) {
        self.window.rumble(pad.index(), low, high, time);
    }
}

fn window_event(raw: &Raw) -> Option<WindowEvent> {
    match *raw {
        Raw::Resized { width, height } => Some(WindowEvent::Resized(UVec2::new(width, height))),
        Raw::Exposed => Some(WindowEvent::Exposed),
        Raw::Dropped(ref path) => Some(WindowEvent::Dropped(path.clone())),
        Raw::CloseRequested => Some(WindowEvent::CloseRequested),
        _ => None,
    }
}

fn failure(error: osdl_platform::Error) -> Error {
    Error::Window(error.to_string())
}
