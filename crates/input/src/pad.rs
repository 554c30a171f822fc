//! Game controllers and plain joysticks.

use std::fmt;

/// A game controller or a plain joystick, by its slot. A new one takes the lowest free slot.
///
/// Slots count from 0, and display as players count them: slot 0 is `Pad1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pad(u8);

impl Pad {
    /// The pad in this slot, from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// Its slot, from 0.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The pad that displays as `name`, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::split_name(name).and_then(|(pad, rest)| rest.is_empty().then_some(pad))
    }

    /// The pad that `name` starts with, and what follows.
    pub(crate) fn split_name(name: &str) -> Option<(Self, &str)> {
        let number = strip_word(name, "Pad")?;
        let rest = number.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number: u16 = number[..number.len() - rest.len()].parse().ok()?;
        Some((Self(number.checked_sub(1)?.try_into().ok()?), rest))
    }
}

impl fmt::Display for Pad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("Pad{}", u16::from(self.0) + 1))
    }
}

/// Declares an enum of named parts, and `Other(n)`, which displays as `$other` then `n`.
macro_rules! parts {
    (
        $(#[$doc:meta])* $part:ident { $($(#[$named_doc:meta])* $name:ident,)* }
        $(#[$other_doc:meta])* $other:literal
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $part {
            $($(#[$named_doc])* $name,)*
            $(#[$other_doc])*
            Other(u8),
        }

        impl $part {
            /// The one that displays as `name`, in any letter case.
            pub(crate) fn from_name(name: &str) -> Option<Self> {
                $(if name.eq_ignore_ascii_case(stringify!($name)) {
                    return Some(Self::$name);
                })*
                let number = strip_word(name, $other).filter(|number| !number.starts_with('+'))?;
                number.parse().ok().map(Self::Other)
            }
        }

        impl fmt::Display for $part {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name => f.pad(stringify!($name)),)*
                    Self::Other(number) => f.pad(&format!("{}{number}", $other)),
                }
            }
        }
    };
}

parts! {
    /// A button of a pad, by its position, whatever is printed on it.
    ///
    /// The triggers are [axes](PadAxis). A plain joystick's first hat is the cross.
    PadButton {
        /// The lower face button: A on an Xbox controller, ✕ on a PlayStation's.
        South,
        /// The right face button.
        East,
        /// The left face button.
        West,
        /// The upper face button.
        North,
        /// Up on the cross.
        Up,
        /// Down on the cross.
        Down,
        /// Left on the cross.
        Left,
        /// Right on the cross.
        Right,
        /// Start, Menu or Options.
        Start,
        /// Back, Select or View.
        Back,
        /// The button with the maker's logo.
        Guide,
        /// The left bumper.
        LeftShoulder,
        /// The right bumper.
        RightShoulder,
        /// The left stick, pressed in.
        LeftStick,
        /// The right stick, pressed in.
        RightStick,
    }
    /// A plain joystick's button, or a controller's extra one, from 0. It displays as `Button0`.
    "Button"
}

parts! {
    /// Something on a pad that tilts or slides: from -1 to 1, or from 0 to 1 for a trigger.
    ///
    /// A plain joystick's first two axes are its left stick.
    PadAxis {
        /// The left stick, positive to the right.
        LeftX,
        /// The left stick, positive downward.
        LeftY,
        /// The right stick, positive to the right.
        RightX,
        /// The right stick, positive downward.
        RightY,
        /// The left trigger.
        LeftTrigger,
        /// The right trigger.
        RightTrigger,
    }
    /// A plain joystick's further axis, from 2. It displays as `Axis2`.
    "Axis"
}

impl PadAxis {
    pub(crate) fn is_trigger(self) -> bool {
        matches!(self, Self::LeftTrigger | Self::RightTrigger)
    }
}

/// One of a pad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stick {
    /// The left stick, or a plain joystick's only one.
    Left,
    /// The right stick.
    Right,
}

impl Stick {
    pub(crate) const fn axes(self) -> [PadAxis; 2] {
        match self {
            Self::Left => [PadAxis::LeftX, PadAxis::LeftY],
            Self::Right => [PadAxis::RightX, PadAxis::RightY],
        }
    }
}

/// What follows `word`, in any letter case, at the start of `name`.
pub(crate) fn strip_word<'a>(name: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = name.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
