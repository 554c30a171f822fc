//! From SDL's events and keyboard map to plain values.

use std::collections::BTreeMap;

use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Scancode};

use crate::Event;

/// How the mouse is reported.
#[derive(Clone, Copy)]
pub(super) enum Mouse {
    /// By its position, with this many device pixels for each of SDL's window units.
    Free([f32; 2]),
    /// By its motion.
    Captured,
}

/// Appends what `event` means, if it is the window's, a key's or the mouse's.
pub(super) fn translate(event: &SdlEvent, mouse: Mouse, out: &mut Vec<Event>) {
    let moved = |x, y| match mouse {
        Mouse::Free([across, down]) => {
            Some(Event::PointerMoved { x: x as f32 * across, y: y as f32 * down })
        }
        Mouse::Captured => None,
    };
    match *event {
        // SDL's scancodes are USB usage numbers.
        SdlEvent::KeyDown { scancode: Some(code), repeat: false, .. } => {
            out.push(Event::Key { usage: code as u16, down: true });
        }
        SdlEvent::KeyUp { scancode: Some(code), .. } => {
            out.push(Event::Key { usage: code as u16, down: false });
        }
        SdlEvent::MouseMotion { x, y, xrel, yrel, .. } => {
            out.push(moved(x, y).unwrap_or(Event::Motion { x: xrel as f32, y: yrel as f32 }));
        }
        // SDL has applied the user's choice of natural scrolling. Its y is positive upward.
        SdlEvent::MouseWheel { precise_x, precise_y, .. } => {
            out.push(Event::Wheel { x: precise_x + 0.0, y: 0.0 - precise_y });
        }
        SdlEvent::MouseButtonDown { mouse_btn, x, y, .. } => {
            out.extend(moved(x, y));
            out.push(Event::Button { number: mouse_btn as u8, down: true });
        }
        SdlEvent::MouseButtonUp { mouse_btn, .. } => {
            out.push(Event::Button { number: mouse_btn as u8, down: false });
        }
        SdlEvent::Window { win_event, .. } => out.extend(match win_event {
            WindowEvent::Leave => Some(Event::PointerLeft),
            WindowEvent::FocusLost => Some(Event::FocusLost),
            WindowEvent::FocusGained => Some(Event::FocusGained),
            WindowEvent::Exposed
            | WindowEvent::Shown
            | WindowEvent::Restored
            | WindowEvent::SizeChanged(..) => Some(Event::Exposed),
            _ => None,
        }),
        SdlEvent::RenderTargetsReset { .. } | SdlEvent::RenderDeviceReset { .. } => {
            out.push(Event::Exposed);
        }
        SdlEvent::DropFile { ref filename, .. } => out.push(Event::Dropped(filename.into())),
        SdlEvent::Quit { .. } => out.push(Event::CloseRequested),
        _ => {}
    }
}

/// Appends the character keys whose letter is not the one in `known`, and updates it.
pub(super) fn layout_changes(known: &mut BTreeMap<u16, char>, out: &mut Vec<Event>) {
    // Letters and digits, punctuation, and the extra key of ISO keyboards.
    for usage in (4..=39).chain(45..=56).chain([100]) {
        let keycode = Scancode::from_i32(usage.into()).and_then(Keycode::from_scancode);
        // A keycode is a Unicode character, or else has bit 30 set.
        if let Some(letter) = keycode.and_then(|code| char::from_u32(code.into_i32() as u32))
            && known.insert(usage, letter) != Some(letter)
        {
            out.push(Event::Layout { usage, letter });
        }
    }
}

#[cfg(test)]
mod tests {
    use sdl2::keyboard::Mod;
    use sdl2::mouse::MouseButton;

    use super::*;

    #[test]
    fn click_on_a_dense_display_arrives_in_device_pixels() {
        let click = SdlEvent::MouseButtonDown {
            timestamp: 0,
            window_id: 1,
            which: 0,
            mouse_btn: MouseButton::Right,
            clicks: 1,
            x: 30,
            y: 7,
        };
        let mut events = Vec::new();
        translate(&click, Mouse::Free([2.0, 2.0]), &mut events);
        let button = Event::Button { number: 3, down: true };
        assert_eq!(events, [Event::PointerMoved { x: 60.0, y: 14.0 }, button]);
    }

    #[test]
    fn the_systems_key_repeat_is_left_out() {
        let mut events = Vec::new();
        for repeat in [false, true, true] {
            let press = SdlEvent::KeyDown {
                timestamp: 0,
                window_id: 1,
                keycode: Some(Keycode::Z),
                scancode: Some(Scancode::W),
                keymod: Mod::NOMOD,
                repeat,
            };
            translate(&press, Mouse::Captured, &mut events);
        }
        assert_eq!(events, [Event::Key { usage: 0x1A, down: true }]);
    }
}
