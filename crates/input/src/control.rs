use std::fmt;

use crate::{EventKind, Key, Pad, PadButton};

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
    /// In the order of their numbers.
    pub(crate) const ALL: [Self; 5] =
        [Self::Left, Self::Middle, Self::Right, Self::Back, Self::Forward];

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
/// It displays and parses as a stable name, such as `A`, `Digit1`, `LeftCtrl`, `MouseLeft` or `Pad1South`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Control {
    /// A key, by position.
    Key(Key),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A button of one pad.
    Pad(Pad, PadButton),
}

impl Control {
    /// The control that displays as `name`, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        if let Some((pad, button)) = Pad::split_name(name) {
            return Some(Self::Pad(pad, PadButton::from_name(button)?));
        }
        let button =
            || MouseButton::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        Key::from_name(name).map(Self::Key).or_else(|| button().map(Self::Mouse))
    }

    pub(crate) fn kind(self) -> EventKind {
        match self {
            Self::Key(_) => EventKind::Key,
            Self::Mouse(_) => EventKind::MouseButton,
            Self::Pad(..) => EventKind::PadButton,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => f.pad(key.name()),
            Self::Mouse(button) => f.pad(button.name()),
            Self::Pad(pad, button) => f.pad(&format!("{pad}{button}")),
        }
    }
}

impl From<(Pad, PadButton)> for Control {
    fn from((pad, button): (Pad, PadButton)) -> Self {
        Self::Pad(pad, button)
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
