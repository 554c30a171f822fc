use sdl2::{EventPump, VideoSubsystem, hint};

use super::refused;
use super::typing::use_input_method;
use super::x_errors::Ignoring;
use crate::Error;

/// Drivers that show nothing. SDL falls back on them without a word when it finds no display.
const BLIND_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// SDL, started with video. There is at most one at a time, since it owns the event pump.
pub(super) struct Context {
    pub video: VideoSubsystem,
    pub pump: EventPump,
    /// SDL sends to windows that may be gone: its own, to wake it from a wait as it closes, and one
    /// that asked for the clipboard. By default Xlib would end the process for that.
    _x_errors: Option<Ignoring>,
}

impl Context {
    /// Hints are set at normal priority, so the user's `SDL_*` variables still win.
    pub fn start() -> Result<Self, Error> {
        hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        // By default SDL switches off the desktop's compositor, even for a small window.
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");

        // Ahead of SDL, which goes back to the handler that it found before it stops.
        let _x_errors = Ignoring::begin();
        let video = start_video()?;
        let driver = video.current_video_driver();
        let chosen = hint::get("SDL_VIDEODRIVER").is_some_and(|name| !name.is_empty());
        if BLIND_DRIVERS.contains(&driver) && !chosen {
            return Err(Error::NoDisplay(format!("SDL found only its {driver} driver")));
        }
        if driver == "x11" {
            // Otherwise SDL copies each frame to a GL texture; this way the surface is memory shared
            // with the X server. Wayland and macOS have only the texture, so they keep it.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        log::debug!("SDL {} with the {driver} driver", sdl2::version::version());
        let pump = video.sdl().event_pump().map_err(refused("read SDL's events"))?;
        let mut context = Self { video, pump, _x_errors };
        use_input_method(&mut context, false);
        Ok(context)
    }
}

/// Starts SDL's video, or joins it if it runs already.
pub(super) fn start_video() -> Result<VideoSubsystem, Error> {
    sdl2::init().map_err(refused("start SDL"))?.video().map_err(Error::NoDisplay)
}
