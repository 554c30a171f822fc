use osdl_linear::Vec2;

use crate::{Control, Key};

/// A raw change in the state of a device.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Another window took the keyboard, which releases all that is held.
    FocusLost,
    /// From now on this key types this character. Until told otherwise, the layout is the US one.
    Layout(Key, char),
}

impl Event {
    /// [`Event::Down`] for a [`Key`] or a [`MouseButton`](crate::MouseButton).
    pub fn down(control: impl Into<Control>) -> Self {
        Self::Down(control.into())
    }

    /// [`Event::Up`] for a [`Key`] or a [`MouseButton`](crate::MouseButton).
    pub fn up(control: impl Into<Control>) -> Self {
        Self::Up(control.into())
    }
}
