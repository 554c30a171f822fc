//! The loop in a real window, paced by the wall clock, which the game never sees.

mod devices;
mod pacer;

use std::time::Instant;

use osdl_graphic::Gpu;
use osdl_linear::UVec2;
use osdl_platform::{self as platform, Device, Window};

use self::devices::Devices;
pub(crate) use self::pacer::Pacer;
use crate::session::Session;
use crate::{Error, Renderer, Result};

/// A window, and the GPU that draws it unless the CPU does.
type Opened = (Window, Option<Device>);

pub(crate) fn open(title: &str, size: UVec2, renderer: Renderer) -> Result<Opened> {
    let UVec2 { x: width, y: height } = size;
    let opened = match renderer {
        Renderer::Auto => Window::open_with_best(title, width, height),
        Renderer::Cpu => Window::open(title, width, height).map(|window| (window, None)),
        Renderer::Gpu => Window::open_with_gpu(title, width, height)
            .map(|(window, device)| (window, Some(device))),
    };
    opened.map_err(failure)
}

pub(crate) fn play(opened: Opened, mut pacer: Pacer, session: &mut Session) -> Result<()> {
    let (mut window, device) = opened;
    let mut gpu =
        device.map(|device| Gpu::from_device(device).with_compositor(session.screen.compositor()));
    let mut devices = Devices::new(session.tick.viewport);
    let start = Instant::now();
    while !session.is_over() && !devices.close_requested {
        std::thread::sleep(pacer.next_frame().saturating_sub(start.elapsed()));
        devices.read(window.poll().map_err(failure)?);
        for ticks_left in (0..pacer.begin_frame(start.elapsed())).rev() {
            session.step(&if ticks_left > 0 { devices.take_past() } else { devices.take() })?;
            if session.is_over() {
                break;
            }
        }
        if window.is_visible() {
            match &mut gpu {
                Some(gpu) => present_with(gpu, session)?,
                None => present(&mut window, session)?,
            }
        }
    }
    Ok(())
}

fn present(window: &mut Window, session: &mut Session) -> Result<()> {
    let painted = window.present(|pixels| {
        let view = session.tick.viewport.shown_in(UVec2::new(pixels.width, pixels.height));
        session.screen.paint(&*session.game, &view, pixels.data, pixels.stride)
    });
    painted.map_err(failure)?
}

fn present_with(gpu: &mut Gpu, session: &mut Session) -> Result<()> {
    let view = session.tick.viewport.shown_in(gpu.window_size());
    session.screen.show(&*session.game, &view, gpu)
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
