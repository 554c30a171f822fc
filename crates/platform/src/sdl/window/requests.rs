//! What a game asks of its window and devices. None of it can fail: a refusal is logged.

use std::time::Duration;

use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;

use super::Window;
use crate::sdl::typing::use_input_method;

/// In pixels.
const MAX_ICON_SIDE: u32 = 1024;

impl Window {
    /// Changes the title. Control characters become spaces.
    pub fn set_title(&mut self, title: &str) {
        log_refusal("set the title", self.window.set_title(&one_line(title)));
    }

    /// Changes the icon: rows of straight RGBA, with each side from 1 to 1,024 pixels.
    pub fn set_icon(&mut self, width: u32, height: u32, rgba: &[u8]) {
        let fits = [width, height].iter().all(|side| (1..=MAX_ICON_SIDE).contains(side));
        if !fits || rgba.len() != (width * height * 4) as usize {
            return log::warn!("cannot make a {width}×{height} icon of {} bytes", rgba.len());
        }
        let mut rgba = rgba.to_vec();
        let icon = Surface::from_data(&mut rgba, width, height, width * 4, PixelFormatEnum::RGBA32);
        log_refusal("set the icon", icon.map(|icon| self.window.set_icon(icon)));
    }

    /// Covers the whole display, at the desktop's resolution, or goes back to a window.
    pub fn set_fullscreen(&mut self, on: bool) {
        let mode = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        log_refusal("switch full screen", self.window.set_fullscreen(mode));
    }

    /// Puts `text` in the clipboard, without its null characters.
    pub fn set_clipboard(&mut self, text: &str) {
        let clipboard = self.context.video.clipboard();
        log_refusal("copy", clipboard.set_clipboard_text(&text.replace('\0', "")));
    }

    /// Hides the pointer and keeps it in the window, while that has the focus. The mouse then
    /// reports [`Motion`](crate::Event::Motion) in place of its position.
    pub fn capture_mouse(&mut self, on: bool) {
        let mouse = self.context.video.sdl().mouse();
        mouse.set_relative_mouse_mode(on);
        if mouse.relative_mouse_mode() != on {
            log::warn!("cannot capture the mouse: {}", sdl2::get_error());
        }
    }

    /// Shows or hides the system's pointer over the window.
    pub fn show_cursor(&mut self, shown: bool) {
        self.context.video.sdl().mouse().show_cursor(shown);
    }

    /// Lets the system's input method compose text, as Chinese and Japanese need. It is off at
    /// first, because it swallows keys: switch it on while a text field has the focus.
    pub fn use_input_method(&mut self, on: bool) {
        use_input_method(&mut self.context, on);
    }

    /// Runs a pad's heavy (`low`) and light (`high`) motors, each from 0 to 1, in place of the last
    /// rumble, for up to 65 seconds. NaN counts as 0, and no time stops them.
    pub fn rumble(&mut self, slot: u8, low: f32, high: f32, time: Duration) {
        if let Some(pads) = &mut self.pads {
            pads.rumble(slot, low, high, time);
        }
    }
}

pub(super) fn one_line(title: &str) -> String {
    title.replace(char::is_control, " ")
}

fn log_refusal(action: &str, result: Result<(), impl ToString>) {
    if let Err(cause) = result {
        log::warn!("cannot {action}: {}", cause.to_string());
    }
}
