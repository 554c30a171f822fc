//! Typed and pasted text.

use std::ffi::CStr;

use sdl2::event::{Event as SdlEvent, EventType};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys;

use super::context::Context;
use crate::Event;

/// A larger clipboard is not pasted.
const MAX_PASTE_BYTES: usize = 1 << 20;

const COMMAND: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);

#[derive(Default)]
pub(super) struct Typing {
    /// Whether Ctrl or Cmd is held. X11 would type the 1 of Ctrl+1.
    in_shortcut: bool,
}

impl Typing {
    /// Appends the text that `event` brings, if any. `clipboard` is called only for a paste.
    pub fn translate(
        &mut self,
        event: &SdlEvent,
        clipboard: impl FnOnce() -> Option<String>,
        out: &mut Vec<Event>,
    ) {
        if let SdlEvent::KeyDown { keymod, .. } | SdlEvent::KeyUp { keymod, .. } = *event {
            // Windows reports AltGr as Ctrl and Alt.
            self.in_shortcut = keymod.intersects(COMMAND) && !keymod.intersects(ALT);
        }
        match *event {
            SdlEvent::KeyDown { keycode, scancode, keymod, repeat: false, .. } => {
                // In a layout with no Latin letters, V is where a US keyboard has it.
                let is_latin = keycode.is_some_and(|code| code.into_i32() < 0x370);
                let is_v =
                    keycode == Some(Keycode::V) || !is_latin && scancode == Some(Scancode::V);
                let is_insert = scancode == Some(Scancode::Insert) && keymod.intersects(SHIFT);
                if is_insert || is_v && self.in_shortcut {
                    out.extend(clipboard().map(Event::Pasted));
                }
            }
            SdlEvent::TextInput { ref text, .. } if !self.in_shortcut => {
                out.push(Event::Text(text.clone()));
            }
            _ => {}
        }
    }
}

/// Lets an input method compose text, or keeps it from swallowing keys. Text comes either way.
pub(super) fn use_input_method(context: &mut Context, on: bool) {
    // macOS types nothing without one.
    if on || cfg!(target_os = "macos") {
        context.video.text_input().start();
    } else {
        context.video.text_input().stop();
        context.pump.enable_event(EventType::TextInput);
    }
}

/// The `sdl2` crate's own reader panics on text that is not UTF-8.
#[allow(unsafe_code)]
pub(super) fn read_clipboard(_running: &Context) -> Option<String> {
    // SAFETY: SDL's video runs. It gives null, or a string that is ours to free.
    unsafe {
        let raw = sys::SDL_GetClipboardText();
        let bytes = if raw.is_null() { &[] } else { CStr::from_ptr(raw).to_bytes() };
        if bytes.len() > MAX_PASTE_BYTES {
            log::warn!("the clipboard is not pasted: it holds over {MAX_PASTE_BYTES} bytes");
        }
        let fits = (1..=MAX_PASTE_BYTES).contains(&bytes.len());
        let text = fits.then(|| String::from_utf8_lossy(bytes).into_owned());
        sys::SDL_free(raw.cast());
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of a key that gives `code` and types an x, with "copied" in the clipboard.
    fn typed(keymod: Mod, scancode: Scancode, code: char) -> Vec<Event> {
        let (timestamp, window_id) = (0, 1);
        let (keycode, scancode) = (Keycode::from_i32(code as i32), Some(scancode));
        let (mut typing, mut out) = (Typing::default(), Vec::new());
        for event in [
            SdlEvent::KeyDown { timestamp, window_id, keycode, scancode, keymod, repeat: false },
            SdlEvent::TextInput { timestamp, window_id, text: "x".into() },
        ] {
            typing.translate(&event, || Some("copied".into()), &mut out);
        }
        out
    }

    #[test]
    fn paste_follows_the_letter_v_or_else_its_us_position() {
        let pasted = [Event::Pasted("copied".into())];
        assert_eq!(typed(Mod::LGUIMOD, Scancode::Period, 'v'), pasted, "Dvorak's V");
        assert_eq!(typed(Mod::LCTRLMOD, Scancode::V, 'k'), [], "Dvorak's K");
        assert_eq!(typed(Mod::RCTRLMOD, Scancode::V, 'м'), pasted, "Russian");
    }

    #[test]
    fn alt_gr_types_and_does_not_paste() {
        let alt_gr = Mod::LCTRLMOD | Mod::RALTMOD;
        assert_eq!(typed(alt_gr, Scancode::V, 'v'), [Event::Text("x".into())]);
    }
}
