//! The ways to ask for an action.

mod context;
mod keymap;
mod list;
mod name;
mod table;

pub use self::context::Context;
pub use self::keymap::Keymap;
pub use self::list::{BindingList, Compass};
pub use self::table::Bindings;
use crate::layout::Layout;
use crate::{Control, Input, Key, MouseButton, PadAxis, PadButton, Stick};

/// The names of the modifiers, each with its left and right keys.
const MODIFIERS: [(&str, [Key; 2]); 4] = [
    ("Ctrl", [Key::LeftCtrl, Key::RightCtrl]),
    ("Shift", [Key::LeftShift, Key::RightShift]),
    ("Alt", [Key::LeftAlt, Key::RightAlt]),
    ("Meta", [Key::LeftMeta, Key::RightMeta]),
];

/// One of the four ways that a stick, the mouse or the wheel can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Toward negative x.
    Left,
    /// Toward positive x.
    Right,
    /// Toward negative y: away from the player.
    Up,
    /// Toward positive y.
    Down,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// One thing that the player can do to a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gesture {
    Key(Key),
    Letter(char),
    Mouse(MouseButton),
    Wheel(Side),
    Motion(Side),
    Pad(PadButton),
    Tilt { axis: PadAxis, negative: bool },
}

impl From<Control> for Gesture {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(key) => Self::Key(key),
            Control::Mouse(button) => Self::Mouse(button),
            Control::Pad(_, button) => Self::Pad(button),
        }
    }
}

impl Gesture {
    /// Whether `done` is this. A key is also the letter that it types.
    fn is(self, done: Self, layout: &Layout) -> bool {
        match (self, done) {
            (Self::Letter(letter), Self::Key(key)) => layout.answers_to(key, letter),
            _ => self == done,
        }
    }

    pub fn is_modifier(self) -> bool {
        MODIFIERS.iter().any(|(_, keys)| keys.map(Self::Key).contains(&self))
    }
}

/// One way to ask for an action: a key, a button, a tilt or a motion, alone or in a chord.
///
/// A [`Key`], a [`MouseButton`] and a [`PadButton`] convert into one, and so does a [`PadAxis`], as
/// its positive half. A binding names no pad: it hears those of its player.
///
/// ```
/// use osdl_input::{Binding, Key, PadAxis, PadButton, Side};
///
/// let redo = Binding::letter('z').ctrl().shift();
/// let zoom = Binding::wheel(Side::Up).with(Key::Space);
/// let lunge = Binding::new(PadButton::South).with(PadAxis::LeftTrigger);
///
/// assert_eq!(redo.to_string(), "Ctrl+Shift+'z'");
/// assert_eq!(zoom.to_string(), "Space+WheelUp");
/// assert_eq!("padlefttrigger + padsouth".parse(), Ok(lunge));
/// ```
///
/// # Names
/// It displays, parses and serialises as its parts joined by `+`, in any letter case.
///
/// | Part | Names |
/// |---|---|
/// | Modifier | `Ctrl`, `Shift`, `Alt`, `Meta` |
/// | Key, by position | `W`, `Space`, `Digit1`, `LeftShift`: the variants of [`Key`] |
/// | Letter | `'z'` |
/// | Mouse | `MouseLeft`, `MouseBack`, `WheelUp`, `MotionLeft` |
/// | Pad button | `PadSouth`, `PadUp`, `PadButton7` |
/// | Tilt | `LeftStickUp`, `PadRightTrigger`, `PadAxis3`, `PadAxis3Negative` |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Binding {
    pub(crate) gesture: Gesture,
    modifiers: [bool; MODIFIERS.len()],
    /// What else must be held. It is sorted, so that equal chords are equal values.
    others: [Option<Gesture>; 3],
}

impl Binding {
    /// A key by its position, a button, or the positive half of an axis.
    pub fn new(control: impl Into<Self>) -> Self {
        control.into()
    }

    pub(crate) const fn of(gesture: Gesture) -> Self {
        Self { gesture, modifiers: [false; _], others: [None; _] }
    }

    /// Whichever key types `letter` unshifted: for mnemonics, such as U for undo. Case is ignored.
    ///
    /// In a layout of another script, such as Russian, a key also answers to its US letter.
    ///
    /// With Ctrl or Command down, a letter is a shortcut: Ctrl+V is not also `letter('v')`. A key
    /// that is bound by its position works whatever is held.
    pub fn letter(letter: char) -> Self {
        Self::of(Gesture::Letter(letter.to_lowercase().next().unwrap_or(letter)))
    }

    /// A stick tilted to one side. As a button, it goes down at half way and up at a third.
    pub const fn stick(stick: Stick, side: Side) -> Self {
        let axis = stick.axes()[matches!(side, Side::Up | Side::Down) as usize];
        Self::of(Gesture::Tilt { axis, negative: matches!(side, Side::Left | Side::Up) })
    }

    /// The negative half of an axis, such as a plain joystick's rudder to the left.
    pub const fn negative(axis: PadAxis) -> Self {
        Self::of(Gesture::Tilt { axis, negative: true })
    }

    /// The wheel turning. As a button, it is tapped at each notch.
    pub const fn wheel(side: Side) -> Self {
        Self::of(Gesture::Wheel(side))
    }

    /// The mouse moving. As a button, it is tapped at every 32 pixels travelled that way.
    pub const fn motion(side: Side) -> Self {
        Self::of(Gesture::Motion(side))
    }

    /// Only while either Ctrl is held.
    #[must_use]
    pub const fn ctrl(self) -> Self {
        self.requiring(0)
    }

    /// Only while either Shift is held.
    #[must_use]
    pub const fn shift(self) -> Self {
        self.requiring(1)
    }

    /// Only while either Alt is held.
    #[must_use]
    pub const fn alt(self) -> Self {
        self.requiring(2)
    }

    /// Only while either Command or Windows key is held.
    #[must_use]
    pub const fn meta(self) -> Self {
        self.requiring(3)
    }

    const fn requiring(mut self, modifier: usize) -> Self {
        self.modifiers[modifier] = true;
        self
    }

    /// Only if `held` is down already: a chord. It then lasts as long as its own key does.
    ///
    /// # Panics
    /// Beside its modifiers, the chord has more than four parts.
    #[must_use]
    #[track_caller]
    pub fn with(self, held: impl Into<Self>) -> Self {
        self.try_with(held.into()).expect("a chord has at most four parts beside its modifiers")
    }

    fn try_with(mut self, held: Self) -> Option<Self> {
        self.modifiers = std::array::from_fn(|it| self.modifiers[it] || held.modifiers[it]);
        for part in held.others.into_iter().flatten().chain([held.gesture]) {
            if part != self.gesture && !self.others.contains(&Some(part)) {
                *self.others.iter_mut().find(|other| other.is_none())? = Some(part);
            }
        }
        self.others.sort();
        Some(self)
    }

    /// `gesture` with the modifiers that are among `held`.
    pub(crate) fn with_modifiers(gesture: Gesture, held: &[Gesture]) -> Self {
        Self { modifiers: modifiers_among(held), ..Self::of(gesture) }
    }

    /// Whether it is on a pad, not on the keyboard or the mouse: to choose which one to show.
    pub fn is_on_pad(&self) -> bool {
        matches!(self.gesture, Gesture::Pad(_) | Gesture::Tilt { .. })
    }

    /// Whether `control` is this binding's key or button, on any pad, and `input` now holds the rest
    /// of it and no other Ctrl, Alt or Meta. No control is a stick, the wheel or a motion.
    ///
    /// It is for code that goes through events one at a time, as a menu does. A game reads
    /// [`Actions`](crate::Actions), which also catch a chord that begins and ends within a tick.
    pub fn matches(&self, control: impl Into<Control>, input: &Input) -> bool {
        let held: Vec<_> = input.held.iter().map(|&control| control.into()).collect();
        let ([ctrl, _, alt, meta], own) = (modifiers_among(&held), self.modifiers);
        [ctrl, alt, meta] == [own[0], own[2], own[3]]
            && self.fit(control.into().into(), &held, &input.layout).is_some()
    }

    /// How well this fits `done` while `held` are down. The greatest fit wins.
    fn fit(&self, done: Gesture, held: &[Gesture], layout: &Layout) -> Option<(usize, bool)> {
        let is_letter = matches!(self.gesture, Gesture::Letter(_));
        let is_other_shortcut =
            is_letter && is_shortcut(modifiers_among(held)) && !self.is_shortcut();
        if is_other_shortcut || !self.gesture.is(done, layout) {
            return None;
        }
        let modifiers = self.modifiers.iter().zip(modifiers_among(held));
        let modifiers = modifiers.filter(|(required, _)| **required).map(|(_, is_down)| is_down);
        let others = self.others.iter().flatten();
        let others = others.map(|other| held.iter().any(|&held| other.is(held, layout)));
        let parts =
            modifiers.chain(others).try_fold(0, |parts, is_down| is_down.then_some(parts + 1));
        Some((parts?, !is_letter))
    }

    fn is_shortcut(&self) -> bool {
        let others: Vec<_> = self.others.into_iter().flatten().collect();
        is_shortcut(self.modifiers) || is_shortcut(modifiers_among(&others))
    }

    /// Whether the same press asks for both.
    pub(crate) fn clashes(&self, other: &Self, layout: &Layout) -> bool {
        (self.modifiers, self.others) == (other.modifiers, other.others)
            && (self.gesture.is(other.gesture, layout) || other.gesture.is(self.gesture, layout))
    }
}

fn is_shortcut([ctrl, _, _, meta]: [bool; MODIFIERS.len()]) -> bool {
    ctrl || meta
}

fn modifiers_among(held: &[Gesture]) -> [bool; MODIFIERS.len()] {
    MODIFIERS.map(|(_, keys)| keys.iter().any(|&key| held.contains(&Gesture::Key(key))))
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Self::of(Gesture::Key(key))
    }
}

impl From<MouseButton> for Binding {
    fn from(button: MouseButton) -> Self {
        Self::of(Gesture::Mouse(button))
    }
}

impl From<PadButton> for Binding {
    fn from(button: PadButton) -> Self {
        Self::of(Gesture::Pad(button))
    }
}

impl From<PadAxis> for Binding {
    fn from(axis: PadAxis) -> Self {
        Self::of(Gesture::Tilt { axis, negative: false })
    }
}
