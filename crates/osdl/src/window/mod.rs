//! The loop in a real window, paced by the wall clock, which the game never sees.

mod devices;
mod pacer;
mod requests;

use std::time::Duration;

use osdl_graphic::Gpu;
use osdl_linear::UVec2;
use osdl_platform::{self as platform, Event as Raw, Window};

use self::devices::Devices;
use self::pacer::Pacer;
use self::requests::Requests;
use crate::host::Instant;
use crate::replay::Happening;
use crate::session::Session;
use crate::{App, DroppedFile, Error, Renderer, Result};

pub(crate) struct Loop {
    /// None if the CPU draws. It goes before its window.
    gpu: Option<Gpu>,
    window: Window,
    devices: Devices,
    requests: Requests,
    accepts_files: bool,
    /// What happened beside the input, until a tick takes it.
    pending: Vec<Happening>,
    /// The window's size in device pixels.
    size: UVec2,
    /// The fingerprint of the frame that the window shows.
    shown: Option<u64>,
    pacer: Pacer,
    /// Whether the last frame was drawn between ticks.
    is_smooth: bool,
}

impl Loop {
    pub fn open(app: &App, session: &Session) -> Result<Self> {
        let (title, size) = (&app.title, session.tick.viewport.window);
        let opened = match session.flags.renderer.unwrap_or(app.renderer) {
            Renderer::Auto => Window::open_with_best(title, size.x, size.y),
            Renderer::Cpu => Window::open(title, size.x, size.y).map(|window| (window, None)),
            Renderer::Gpu => Window::open_with_gpu(title, size.x, size.y)
                .map(|(window, device)| (window, Some(device))),
        };
        let (window, device) = opened.map_err(failure)?;
        let gpu =
            device.map(|it| Gpu::from_device(it).with_compositor(session.screen.compositor()));
        Ok(Self {
            gpu,
            window,
            devices: Devices::new(session.tick.viewport),
            requests: Requests::new(&session.flags),
            accepts_files: app.accepts_files,
            pending: Vec::new(),
            size,
            shown: None,
            pacer: Pacer::new(session.tick.rate, app.max_frame_rate),
            is_smooth: false,
        })
    }

    /// When the next frame is due. Times count from the first.
    pub fn next_frame(&self) -> Duration {
        self.pacer.next_frame(self.is_smooth)
    }

    /// Runs the ticks that are due by `now`, and shows the game.
    pub fn frame(&mut self, now: Duration, session: &mut Session) -> Result<()> {
        let begun = Instant::now();
        self.poll()?;
        // The game hears only its replay, so it has no say.
        if session.flags.replay.is_some() && self.pending.contains(&Happening::Close) {
            session.tick.quit();
        }
        let due = self.pacer.begin_frame(now);
        self.run_ticks(due, session)?;
        let updated = Instant::now();
        self.is_smooth = false;
        if self.window.is_visible() {
            let fraction = if session.is_over() { 1.0 } else { self.pacer.fraction() };
            let drawn = self.show(session, fraction)?;
            self.is_smooth = session.screen.is_smooth();
            session.stats.iter_mut().for_each(|it| it.add([begun, updated, drawn, Instant::now()]));
        }
        Ok(())
    }

    /// Gives a game that is being ended from outside a last tick, in which to save.
    pub fn close(&mut self, session: &mut Session) -> Result<()> {
        if session.flags.replay.is_some() || session.tick.outcome.is_some() {
            return Ok(());
        }
        session.step(self.devices.take().into_iter().chain([Happening::Close]).collect())
    }

    fn poll(&mut self) -> Result<()> {
        let events = self.window.poll().map_err(failure)?;
        for event in &events {
            match event {
                Raw::CloseRequested => self.pending.push(Happening::Close),
                Raw::Dropped(path) if self.accepts_files => {
                    self.pending.push(Happening::Dropped(DroppedFile::read(path)));
                }
                Raw::Exposed => self.shown = None,
                &Raw::Resized { width, height } => {
                    (self.size, self.shown) = (UVec2::new(width, height), None);
                }
                _ => {}
            }
        }
        self.devices.read(events);
        Ok(())
    }

    fn run_ticks(&mut self, count: u64, session: &mut Session) -> Result<()> {
        #[cfg(feature = "watch")]
        if count > 0 && session.flags.record.is_none() && session.flags.replay.is_none() {
            session.tick.assets.reload_changes();
        }
        for ticks_left in (0..count).rev() {
            if session.is_over() {
                break;
            }
            let mut happenings =
                if ticks_left > 0 { self.devices.take_past() } else { self.devices.take() };
            if ticks_left == 0 {
                happenings.append(&mut self.pending);
            }
            session.step(happenings)?;
        }
        self.requests.grant(&mut session.tick.desktop, &mut self.window);
        Ok(())
    }

    /// Draws the game, and shows the frame unless it is there already. Returns when it was drawn.
    fn show(&mut self, session: &mut Session, fraction: f32) -> Result<Instant> {
        let (screen, mut shot) = session.shot(fraction);
        shot.view = shot.view.shown_in(self.size);
        screen.record(&shot);
        let (fingerprint, drawn) = (screen.fingerprint(), Instant::now());
        if self.shown.replace(fingerprint) == Some(fingerprint) {
            screen.release();
        } else if let Some(gpu) = &mut self.gpu {
            screen.show(gpu)?;
        } else {
            let painted = self.window.present(|pixels| {
                screen.paint(pixels.data, UVec2::new(pixels.width, pixels.height), pixels.stride)
            });
            painted.map_err(failure)??;
        }
        Ok(drawn)
    }
}

fn failure(error: platform::Error) -> Error {
    match error {
        platform::Error::NoDisplay(_) => Error::no_window(error),
        platform::Error::NoGpu(_) => {
            Error::Window(format!("{error}: install an OpenGL driver, or use --renderer cpu"))
        }
        platform::Error::Refused { .. } => Error::Window(error.to_string()),
    }
}
