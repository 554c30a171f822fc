//! Reads back the names that controls display as.

use std::str::FromStr;

use crate::error::quoted;
use crate::{Control, Error, Key, Pad, PadAxis, PadButton, Result};

macro_rules! parsed {
    ($($named:ty: $what:literal,)*) => {$(
        /// By the name that it displays as, in any letter case.
        impl FromStr for $named {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self> {
                Self::from_name(name).ok_or_else(|| Error::Unreadable {
                    line: None,
                    cause: format!("{} is not {}", quoted(name), $what),
                })
            }
        }
    )*};
}

parsed! {
    Control: "a key or a button, such as Space, MouseLeft or Pad1South",
    Key: "a key, such as A, Digit1 or LeftCtrl",
    Pad: "a pad, such as Pad1",
    PadAxis: "an axis, such as LeftX or Axis3",
    PadButton: "a pad's button, such as South or Button7",
}
