//! Several bindings at once.

use super::{Binding, Gesture, Side};
use crate::{Key, MouseButton, PadAxis, PadButton, Stick};

/// Any number of bindings: one alone, an array or a `Vec` of one kind, or a tuple that mixes them.
///
/// ```
/// use osdl_input::{Binding, Bindings, Key, MouseButton, PadAxis, PadButton};
///
/// let bindings = Bindings::new()
///     .bind("pause", Key::Escape)
///     .bind("jump", ([Key::Space, Key::W], PadButton::South))
///     .bind("fire", (MouseButton::Left, Binding::letter('f').ctrl(), PadAxis::RightTrigger));
/// assert_eq!(bindings.of(0, "jump").len(), 3);
/// ```
pub trait BindingList {
    /// Appends them to `list`, in order.
    fn append_to(self, list: &mut Vec<Binding>);
}

macro_rules! single {
    ($($kind:ty),*) => {$(
        impl BindingList for $kind {
            fn append_to(self, list: &mut Vec<Binding>) {
                list.push(self.into());
            }
        }
    )*};
}

single!(Binding, Key, MouseButton, PadButton, PadAxis);

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: BindingList, $($rest: BindingList),*> BindingList for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn append_to(self, list: &mut Vec<Binding>) {
                let ($first, $($rest),*) = self;
                $first.append_to(list);
                $($rest.append_to(list);)*
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H);

impl<T: BindingList, const N: usize> BindingList for [T; N] {
    fn append_to(self, list: &mut Vec<Binding>) {
        Vec::from(self).append_to(list);
    }
}

impl<T: BindingList + Clone> BindingList for &[T] {
    fn append_to(self, list: &mut Vec<Binding>) {
        self.to_vec().append_to(list);
    }
}

impl<T: BindingList> BindingList for Vec<T> {
    fn append_to(self, list: &mut Vec<Binding>) {
        self.into_iter().for_each(|item| item.append_to(list));
    }
}

/// Bindings for left, right, up and down, in that order: see
/// [`Bindings::bind_direction`](crate::Bindings::bind_direction).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compass(pub [Binding; 4]);

impl Compass {
    /// The four keys under a left hand, whatever the layout prints on them.
    pub const WASD: Self = Self::keys([Key::A, Key::D, Key::W, Key::S]);
    /// The arrow keys.
    pub const ARROWS: Self = Self::keys([Key::Left, Key::Right, Key::Up, Key::Down]);
    /// A pad's cross.
    pub const CROSS: Self = {
        use {Gesture::Pad, PadButton::*};
        Self::of([Pad(Left), Pad(Right), Pad(Up), Pad(Down)])
    };
    /// A pad's left stick.
    pub const LEFT_STICK: Self = Self::stick(Stick::Left);
    /// A pad's right stick.
    pub const RIGHT_STICK: Self = Self::stick(Stick::Right);
    /// The mouse's motion.
    pub const MOUSE: Self = {
        use {Gesture::Motion, Side::*};
        Self::of([Motion(Left), Motion(Right), Motion(Up), Motion(Down)])
    };
    /// The wheel, or two fingers on a touchpad.
    pub const WHEEL: Self = {
        use {Gesture::Wheel, Side::*};
        Self::of([Wheel(Left), Wheel(Right), Wheel(Up), Wheel(Down)])
    };

    /// Four keys, by position: left, right, up and down.
    pub const fn keys([left, right, up, down]: [Key; 4]) -> Self {
        Self::of([Gesture::Key(left), Gesture::Key(right), Gesture::Key(up), Gesture::Key(down)])
    }

    const fn stick(stick: Stick) -> Self {
        Self([
            Binding::stick(stick, Side::Left),
            Binding::stick(stick, Side::Right),
            Binding::stick(stick, Side::Up),
            Binding::stick(stick, Side::Down),
        ])
    }

    const fn of([left, right, up, down]: [Gesture; 4]) -> Self {
        Self([Binding::of(left), Binding::of(right), Binding::of(up), Binding::of(down)])
    }
}
