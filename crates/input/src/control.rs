use std::fmt;

use crate::Key;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The secondary button.
    Right,
    /// The rear side button.
    Back,
    /// The front side button.
    Forward,
}

impl MouseButton {
    const ALL: [Self; 5] = [Self::Left, Self::Middle, Self::Right, Self::Back, Self::Forward];

    fn name(self) -> &'static str {
        match self {
            Self::Left => "MouseLeft",
            Self::Middle => "MouseMiddle",
            Self::Right => "MouseRight",
            Self::Back => "MouseBack",
            Self::Forward => "MouseForward",
        }
    }
}

/// Anything that the player can hold down.
///
/// It displays as a stable name, such as `A`, `Digit1`, `LeftCtrl` or `MouseLeft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Control {
    /// A key, by position.
    Key(Key),
    /// A button of the mouse.
    Mouse(MouseButton),
}

impl Control {
    /// The control that displays as `name`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let keys = Key::ALL.iter().copied().map(Self::Key);
        let mut controls = keys.chain(MouseButton::ALL.map(Self::Mouse));
        controls.find(|control| control.name().eq_ignore_ascii_case(name))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Mouse(button) => button.name(),
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Control {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
