use std::fmt;

/// Declares each key as `Name = USB usage number`, then its letter on a US keyboard if it has one.
macro_rules! keys {
    ($($name:ident = $usage:literal $($letter:literal)?,)*) => {
        /// A key, by its position: it is named after what a US keyboard has there.
        ///
        /// `W`, `A`, `S` and `D` are the same four places on every keyboard, and AZERTY prints Z, Q, S
        /// and D on them. [`Input::label`](crate::Input::label) gives what the player sees, and
        /// [`Binding::letter`](crate::Binding::letter) follows a letter wherever it is. `Meta` is the
        /// Command or Windows key, and `IsoBackslash` the extra key beside the left Shift.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("USB usage ", $usage, ".")] $name,)*
        }

        impl Key {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// The key with this usage number on the USB keyboard page, which is also SDL's scancode.
            pub fn from_usb(usage: u16) -> Option<Self> {
                match usage {
                    $($usage => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                }
            }

            pub(crate) fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
            }

            pub(crate) fn us_letter(self) -> Option<char> {
                match self {
                    $($(Self::$name => Some($letter),)?)*
                    _ => None,
                }
            }
        }
    };
}

keys! {
    A = 4 'a', B = 5 'b', C = 6 'c', D = 7 'd', E = 8 'e', F = 9 'f', G = 10 'g', H = 11 'h',
    I = 12 'i', J = 13 'j', K = 14 'k', L = 15 'l', M = 16 'm', N = 17 'n', O = 18 'o', P = 19 'p',
    Q = 20 'q', R = 21 'r', S = 22 's', T = 23 't', U = 24 'u', V = 25 'v', W = 26 'w', X = 27 'x',
    Y = 28 'y', Z = 29 'z',
    Digit1 = 30 '1', Digit2 = 31 '2', Digit3 = 32 '3', Digit4 = 33 '4', Digit5 = 34 '5',
    Digit6 = 35 '6', Digit7 = 36 '7', Digit8 = 37 '8', Digit9 = 38 '9', Digit0 = 39 '0',
    Enter = 40, Escape = 41, Backspace = 42, Tab = 43, Space = 44,
    Minus = 45 '-', Equals = 46 '=', LeftBracket = 47 '[', RightBracket = 48 ']',
    Backslash = 49 '\\', Semicolon = 51 ';', Apostrophe = 52 '\'', Backquote = 53 '`',
    Comma = 54 ',', Period = 55 '.', Slash = 56 '/',
    CapsLock = 57, F1 = 58, F2 = 59, F3 = 60, F4 = 61, F5 = 62, F6 = 63, F7 = 64, F8 = 65, F9 = 66,
    F10 = 67, F11 = 68, F12 = 69,
    PrintScreen = 70, ScrollLock = 71, Pause = 72, Insert = 73, Home = 74, PageUp = 75, Delete = 76,
    End = 77, PageDown = 78, Right = 79, Left = 80, Down = 81, Up = 82,
    NumLock = 83, KeypadDivide = 84, KeypadMultiply = 85, KeypadMinus = 86, KeypadPlus = 87,
    KeypadEnter = 88, Keypad1 = 89, Keypad2 = 90, Keypad3 = 91, Keypad4 = 92, Keypad5 = 93,
    Keypad6 = 94, Keypad7 = 95, Keypad8 = 96, Keypad9 = 97, Keypad0 = 98, KeypadPeriod = 99,
    IsoBackslash = 100, Menu = 101,
    LeftCtrl = 224, LeftShift = 225, LeftAlt = 226, LeftMeta = 227, RightCtrl = 228,
    RightShift = 229, RightAlt = 230, RightMeta = 231,
}

/// The variant's name, whatever the layout.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
