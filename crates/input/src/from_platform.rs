//! From what the window reports to raw input events.

use osdl_linear::vec2;
use osdl_platform::{Event as Raw, Part};

use crate::{Control, Event, Key, MouseButton, Pad, PadAxis, PadButton};

/// In the order of [`Part::Known`].
const BUTTONS: [PadButton; 15] = {
    use PadButton::*;
    [
        South,
        East,
        West,
        North,
        Back,
        Guide,
        Start,
        LeftStick,
        RightStick,
        LeftShoulder,
        RightShoulder,
        Up,
        Down,
        Left,
        Right,
    ]
};
const AXES: [PadAxis; 6] = {
    use PadAxis::*;
    [LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger]
};

impl Event {
    /// What `raw` means, with positions in device pixels. `None` for the window's own events, and
    /// for a key or a button that has no name. Like `osdl-platform`, it is outside the API promise.
    #[doc(hidden)]
    pub fn from_platform(raw: Raw) -> Option<Self> {
        let change = |down, it: Control| if down { Self::Down(it) } else { Self::Up(it) };
        Some(match raw {
            Raw::Key { usage, down } => change(down, Key::from_usb(usage)?.into()),
            Raw::Layout { usage, letter } => Self::Layout(Key::from_usb(usage)?, letter),
            Raw::Text(text) => Self::Text(text),
            Raw::Pasted(text) => Self::Pasted(text),
            Raw::Button { number, down } => {
                let button = MouseButton::ALL.get(usize::from(number.checked_sub(1)?))?;
                change(down, Control::Mouse(*button))
            }
            Raw::PointerMoved { x, y } => Self::PointerMoved(vec2(x, y)),
            Raw::PointerLeft => Self::PointerLeft,
            Raw::Motion { x, y } => Self::Motion(vec2(x, y)),
            Raw::Wheel { x, y } => Self::Wheel(vec2(x, y)),
            Raw::PadConnected { slot } => Self::PadConnected(Pad::new(slot)),
            Raw::PadDisconnected { slot } => Self::PadDisconnected(Pad::new(slot)),
            Raw::PadButton { slot, button, down } => change(
                down,
                Control::Pad(Pad::new(slot), named(button, &BUTTONS, PadButton::Other)),
            ),
            // Three decimals are finer than a thumb, and read well in a replay. Adding 0 mends -0.
            Raw::Tilt { slot, axis, value } => {
                let value = (value * 1000.0).round() / 1000.0 + 0.0;
                Self::Tilt(Pad::new(slot), named(axis, &AXES, PadAxis::Other), value)
            }
            Raw::FocusLost => Self::FocusLost,
            Raw::FocusGained => Self::FocusGained,
            Raw::Resized { .. } | Raw::Dropped(_) | Raw::Exposed | Raw::CloseRequested => {
                return None;
            }
        })
    }
}

fn named<T: Copy>(part: Part, known: &[T], other: fn(u8) -> T) -> T {
    match part {
        Part::Known(number) => known.get(usize::from(number)).copied().unwrap_or(other(number)),
        Part::Plain(number) => other(number),
    }
}
