//! From SDL's events and keyboard map to plain values.

use std::collections::BTreeMap;

use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Scancode};

use crate::Event;

/// Appends what `event` means. `density` is device pixels for each of SDL's window units.
pub(super) fn translate(event: &SdlEvent, density: [f32; 2], out: &mut Vec<Event>) {
    let moved = |x, y| Event::PointerMoved { x: x as f32 * density[0], y: y as f32 * density[1] };
    match *event {
        // SDL's scancodes are USB usage numbers.
        SdlEvent::KeyDown { scancode: Some(code), repeat: false, .. } => {
            out.push(Event::Key { usage: code as u16, down: true });
        }
        SdlEvent::KeyUp { scancode: Some(code), .. } => {
            out.push(Event::Key { usage: code as u16, down: false });
        }
        SdlEvent::MouseMotion { x, y, .. } => out.push(moved(x, y)),
        SdlEvent::MouseButtonDown { mouse_btn, x, y, .. } => {
            out.extend([moved(x, y), Event::Button { number: mouse_btn as u8, down: true }]);
        }
        SdlEvent::MouseButtonUp { mouse_btn, .. } => {
            out.push(Event::Button { number: mouse_btn as u8, down: false });
        }
        SdlEvent::Window { win_event: WindowEvent::Leave, .. } => out.push(Event::PointerLeft),
        SdlEvent::Window { win_event: WindowEvent::FocusLost, .. } => out.push(Event::FocusLost),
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
        translate(&click, [2.0, 2.0], &mut events);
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
            translate(&press, [1.0, 1.0], &mut events);
        }
        assert_eq!(events, [Event::Key { usage: 0x1A, down: true }]);
    }
}
