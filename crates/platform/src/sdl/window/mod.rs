mod requests;

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use sdl2::event::Event as SdlEvent;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::sys::SDL_WindowFlags;
use sdl2::video::{WindowBuilder, WindowSurfaceRef};

use super::context::Context;
use super::device::{Device, may_have_hardware};
use super::pads::Pads;
use super::refused;
use super::retaps::Retaps;
use super::translate::{Mouse, layout_changes, translate};
use super::typing::{Typing, read_clipboard};
use crate::{Error, Event, Pixels};

/// A resizable window. A process has at most one at a time.
pub struct Window {
    window: sdl2::video::Window,
    /// Whether a [`Device`] draws it. Then it has no pixels of its own.
    has_gpu: bool,
    /// Where frames are drawn when the window's own pixels are in another format.
    staging: Option<Surface<'static>>,
    reported_size: Option<(u32, u32)>,
    reported_layout: BTreeMap<u16, char>,
    retaps: Retaps,
    typing: Typing,
    /// `None` if the system has no way to read them.
    pads: Option<Pads>,
    // Last, so that SDL stops after all that it made is freed.
    context: Context,
}

impl Window {
    /// Opens a window, whose size is in the desktop's units: on a high-density display it has more
    /// device pixels than that, and the first [`Event::Resized`] says how many.
    pub fn open(title: &str, width: u32, height: u32) -> Result<Self, Error> {
        Self::plain(Context::start()?, title, width, height)
    }

    /// Opens a window that the device draws, even if that is a software rasteriser.
    pub fn open_with_gpu(title: &str, width: u32, height: u32) -> Result<(Self, Device), Error> {
        let context = Context::start()?;
        let (window, device) = hidden_with_gpu(&context, title, width, height)?;
        Ok((Self::new(context, window, true), device))
    }

    /// Opens a window that a hardware GPU draws, or a plain one if there is none. Only the one that
    /// is kept is ever seen.
    pub fn open_with_best(
        title: &str,
        width: u32,
        height: u32,
    ) -> Result<(Self, Option<Device>), Error> {
        let context = Context::start()?;
        if may_have_hardware() {
            match hidden_with_gpu(&context, title, width, height) {
                Ok((window, device)) if device.is_hardware() => {
                    return Ok((Self::new(context, window, true), Some(device)));
                }
                Ok((_, device)) => log::debug!("{} is not hardware", device.name()),
                Err(error) => log::debug!("{error}"),
            }
        }
        Ok((Self::plain(context, title, width, height)?, None))
    }

    fn plain(context: Context, title: &str, width: u32, height: u32) -> Result<Self, Error> {
        let window = builder(&context, title, width, height).build();
        Ok(Self::new(context, window.map_err(refused("open a window"))?, false))
    }

    fn new(context: Context, mut window: sdl2::video::Window, has_gpu: bool) -> Self {
        window.show();
        let pads = Pads::start(&context.video.sdl());
        Self {
            window,
            has_gpu,
            staging: None,
            reported_size: None,
            reported_layout: BTreeMap::new(),
            retaps: Retaps::new(Instant::now()),
            typing: Typing::default(),
            pads: pads.inspect_err(|cause| log::warn!("cannot read pads: {cause}")).ok(),
            context,
        }
    }

    /// What happened since the last call, in order. It does not wait.
    pub fn poll(&mut self) -> Result<Vec<Event>, Error> {
        let raw = self.context.pump.poll_iter().collect();
        self.report(raw)
    }

    /// As [`poll`](Self::poll), but if nothing has happened, sleeps until something does or until
    /// `timeout` is over. It may wake early, with no event.
    pub fn wait(&mut self, timeout: Duration) -> Result<Vec<Event>, Error> {
        let events = self.poll()?;
        if !events.is_empty() || timeout.is_zero() {
            return Ok(events);
        }
        // SDL looks for new pads as it wakes.
        let milliseconds = timeout.as_nanos().div_ceil(1_000_000).min(1000) as u32;
        let first = self.context.pump.wait_event_timeout(milliseconds);
        self.retaps.wake(Instant::now());
        let raw = first.into_iter().chain(self.context.pump.poll_iter()).collect();
        self.report(raw)
    }

    fn report(&mut self, raw: Vec<SdlEvent>) -> Result<Vec<Event>, Error> {
        let raw = self.retaps.recover(raw, Instant::now());
        let mut events = Vec::new();
        let (width, height) = if self.has_gpu {
            self.window.drawable_size()
        } else {
            surface(&self.window, &self.context)?.size()
        };
        if self.reported_size.replace((width, height)) != Some((width, height)) {
            events.push(Event::Resized { width, height });
        }
        layout_changes(&mut self.reported_layout, &mut events);
        let units = self.window.size();
        let density = [width as f32 / units.0.max(1) as f32, height as f32 / units.1.max(1) as f32];
        let is_captured = self.context.video.sdl().mouse().relative_mouse_mode();
        let mouse = if is_captured { Mouse::Captured } else { Mouse::Free(density) };
        for event in &raw {
            translate(event, mouse, &mut events);
            self.typing.translate(event, || read_clipboard(&self.context), &mut events);
            if let Some(pads) = &mut self.pads {
                pads.translate(event, &mut events);
            }
        }
        Ok(events)
    }

    /// Whether a frame could be seen: false while the window is minimised or hidden.
    pub fn is_visible(&self) -> bool {
        let unseen = SDL_WindowFlags::SDL_WINDOW_MINIMIZED as u32
            | SDL_WindowFlags::SDL_WINDOW_HIDDEN as u32;
        self.window.window_flags() & unseen == 0
    }

    /// Lends the window's pixels to `draw`, then shows them. It is not for a window with a GPU.
    ///
    /// On a 32-bit display they are the window surface itself. On any other, they are converted.
    pub fn present<T>(&mut self, draw: impl FnOnce(Pixels<'_>) -> T) -> Result<T, Error> {
        let mut target = surface(&self.window, &self.context)?;
        let format = target.pixel_format_enum();
        let drawn = if matches!(format, PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888) {
            lend(&mut target, draw)?
        } else {
            let mut staging = match self.staging.take() {
                Some(staging) if staging.size() == target.size() => staging,
                _ => Surface::new(target.width(), target.height(), PixelFormatEnum::RGB888)
                    .map_err(refused("make a frame buffer"))?,
            };
            let drawn = lend(&mut staging, draw)?;
            staging.blit(None, &mut target, None).map_err(refused("convert the frame"))?;
            self.staging = Some(staging);
            drawn
        };
        target.finish().map_err(refused("show the frame"))?;
        Ok(drawn)
    }
}

/// A window that is hidden at first.
fn builder(context: &Context, title: &str, width: u32, height: u32) -> WindowBuilder {
    let mut builder = context.video.window(&requests::one_line(title), width, height);
    builder.position_centered().resizable().allow_highdpi().hidden();
    builder
}

fn hidden_with_gpu(
    context: &Context,
    title: &str,
    width: u32,
    height: u32,
) -> Result<(sdl2::video::Window, Device), Error> {
    let builder = builder(context, title, width, height);
    let (window, mut device) = Device::with_new_window(&context.video, builder)?;
    if let Err(error) = device.set_vsync(true) {
        log::debug!("{error}");
    }
    Ok((window, device))
}

fn surface<'a>(
    window: &'a sdl2::video::Window,
    context: &'a Context,
) -> Result<WindowSurfaceRef<'a>, Error> {
    window.surface(&context.pump).map_err(refused("reach the window's pixels"))
}

fn lend<T>(surface: &mut SurfaceRef, draw: impl FnOnce(Pixels<'_>) -> T) -> Result<T, Error> {
    let (width, height) = surface.size();
    let stride = surface.pitch() as usize / size_of::<u32>();
    surface.with_lock_mut(|bytes| {
        let data = bytemuck::try_cast_slice_mut(bytes).map_err(refused("use the frame buffer"))?;
        Ok(draw(Pixels { data, width, height, stride }))
    })
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Window").field("size", &self.window.size()).finish_non_exhaustive()
    }
}
