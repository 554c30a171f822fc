//! One fact.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::FactValue;

/// Something that may hold: a name and up to 8 arguments, such as `sees(orc, player)`.
///
/// The name is a word that does not start with a capital or `_`. A fact prints, parses and is saved as rules write it.
/// With up to three arguments, and texts of up to 23 bytes, making one does not allocate.
///
/// ```
/// use osdl_behaviour::Fact;
///
/// assert_eq!(Fact::new("health", ("Sir Kay", 12)), r#"health("Sir Kay", 12)"#.parse()?);
/// assert_eq!(Fact::new("night", ()).to_string(), "night");
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    name: SmolStr,
    arguments: SmallVec<[FactValue; 3]>,
}

impl Fact {
    /// A fact, from a tuple, an array or a `Vec` of arguments. It is checked where it is used.
    pub fn new(name: &str, arguments: impl FactArguments<FactValue>) -> Self {
        Self { name: name.into(), arguments: arguments.into_arguments().collect() }
    }

    /// What comes before the brackets.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What comes between them.
    pub fn arguments(&self) -> &[FactValue] {
        &self.arguments
    }
}

/// The arguments of a [`Fact`] or a [`FactPattern`](crate::FactPattern): a tuple, an array, a slice or a `Vec`.
pub trait FactArguments<T> {
    /// Each in turn.
    fn into_arguments(self) -> impl Iterator<Item = T>;
}

impl<T, A: Into<T>, const N: usize> FactArguments<T> for [A; N] {
    fn into_arguments(self) -> impl Iterator<Item = T> {
        self.into_iter().map(A::into)
    }
}

impl<T, A: Into<T> + Clone> FactArguments<T> for &[A] {
    fn into_arguments(self) -> impl Iterator<Item = T> {
        self.iter().cloned().map(A::into)
    }
}

impl<T, A: Into<T>> FactArguments<T> for Vec<A> {
    fn into_arguments(self) -> impl Iterator<Item = T> {
        self.into_iter().map(A::into)
    }
}

macro_rules! tuples {
    ($(($($kind:ident $index:tt)*))*) => {$(
        impl<T, $($kind: Into<T>),*> FactArguments<T> for ($($kind,)*) {
            fn into_arguments(self) -> impl Iterator<Item = T> {
                [$(self.$index.into()),*].into_iter()
            }
        }
    )*};
}

tuples! {
    () (A 0) (A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4) (A 0 B 1 C 2 D 3 E 4 F 5)
    (A 0 B 1 C 2 D 3 E 4 F 5 G 6) (A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7)
}

/// `name(first, second)`, or the name alone.
pub(super) fn write_call(
    f: &mut fmt::Formatter,
    name: &str,
    arguments: &[impl fmt::Display],
) -> fmt::Result {
    f.write_str(&crate::syntax::printable(name))?;
    for (index, argument) in arguments.iter().enumerate() {
        write!(f, "{}{argument}", if index == 0 { "(" } else { ", " })?;
    }
    f.write_str(if arguments.is_empty() { "" } else { ")" })
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_call(f, &self.name, &self.arguments)
    }
}

impl fmt::Debug for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Fact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(|cause| D::Error::custom(format!("a damaged fact ({cause})")))
    }
}
