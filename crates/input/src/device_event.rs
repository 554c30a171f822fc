use osdl_linear::Vec2;

use crate::{Control, Key, Pad, PadAxis};

/// A raw change in the state of a device.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key or a button went down.
    Down(Control),
    /// A key or a button went up.
    Up(Control),
    /// The pointer moved to this place, in logical pixels.
    PointerMoved(Vec2),
    /// The pointer left the window.
    PointerLeft,
    /// Another window took the keyboard, which releases all that is held and centres the sticks.
    FocusLost,
    /// The window has the keyboard again.
    FocusGained,
    /// From now on this key types this character. Until told otherwise, the layout is the US one.
    Layout(Key, char),
    /// The player typed this, after the layout, Shift, dead keys and the system's key repeat.
    Text(String),
    /// The clipboard's text. It follows the `Down` of Ctrl+V, Cmd+V or Shift+Insert.
    Pasted(String),
    /// The wheel turned, in notches: positive y scrolls a page down, and positive x to the right.
    Wheel(Vec2),
    /// The captured mouse moved this far. It comes in place of [`PointerMoved`](Self::PointerMoved).
    Motion(Vec2),
    /// A pad was plugged in, or was there at the start.
    PadConnected(Pad),
    /// A pad was unplugged, which releases its buttons and centres its sticks.
    PadDisconnected(Pad),
    /// An axis moved to this value, before any dead zone.
    Tilt(Pad, PadAxis, f32),
}

impl Event {
    /// [`Event::Down`] for a [`Key`], a [`MouseButton`](crate::MouseButton) or `(pad, button)`.
    pub fn down(control: impl Into<Control>) -> Self {
        Self::Down(control.into())
    }

    /// [`Event::Up`] for a [`Key`], a [`MouseButton`](crate::MouseButton) or `(pad, button)`.
    pub fn up(control: impl Into<Control>) -> Self {
        Self::Up(control.into())
    }

    /// The family that it belongs to.
    pub fn kind(&self) -> EventKind {
        match self {
            Self::Down(control) | Self::Up(control) => control.kind(),
            Self::PointerMoved(_) | Self::PointerLeft | Self::Motion(_) => EventKind::Pointer,
            Self::FocusLost | Self::FocusGained => EventKind::Focus,
            Self::Layout(..) => EventKind::Layout,
            Self::Text(_) | Self::Pasted(_) => EventKind::Text,
            Self::Wheel(_) => EventKind::Wheel,
            Self::PadConnected(_) | Self::PadDisconnected(_) => EventKind::Plug,
            Self::Tilt(..) => EventKind::Tilt,
        }
    }
}

/// A family of raw events, to switch off or to publish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// Keys going down and up.
    Key,
    /// Changes of the keyboard's layout.
    Layout,
    /// Typed and pasted text.
    Text,
    /// Mouse buttons going down and up.
    MouseButton,
    /// The mouse moving, captured or not, and leaving the window.
    Pointer,
    /// The wheel.
    Wheel,
    /// Pad buttons going down and up.
    PadButton,
    /// Sticks and triggers.
    Tilt,
    /// Pads plugged in and unplugged.
    Plug,
    /// The window gaining and losing the keyboard.
    Focus,
}
