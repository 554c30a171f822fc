//! The loop in a real window, paced by the wall clock, which the game never sees.

mod devices;
mod pacer;

use std::time::Instant;

use osdl_linear::UVec2;
use osdl_platform::{self as platform, Window};

use self::devices::Devices;
pub(crate) use self::pacer::Pacer;
use crate::session::Session;
use crate::{Error, Result};

pub(crate) fn open(title: &str, size: UVec2) -> Result<Window> {
    Window::open(title, size.x, size.y).map_err(failure)
}

pub(crate) fn play(mut window: Window, mut pacer: Pacer, session: &mut Session) -> Result<()> {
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
            present(&mut window, session)?;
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

fn failure(error: platform::Error) -> Error {
    match error {
        platform::Error::NoDisplay(_) => Error::no_window(error),
        platform::Error::Refused { .. } => Error::Window(error.to_string()),
    }
}
