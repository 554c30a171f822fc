//! The languages that come with the crate.
//!
//! Their lists can never change, since that would change the names of every seed.

use crate::Language;

macro_rules! languages {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        impl Language {
            /// The names that [`built_in`](Self::built_in) knows.
            pub const BUILT_IN: &[&str] = &[$(stringify!($name)),*];

            /// The built-in language called `name`, in any letter case.
            pub fn built_in(name: &str) -> Option<Self> {
                match name.trim().to_ascii_lowercase().as_str() {
                    $(stringify!($name) => Some(Self::$name()),)*
                    _ => None,
                }
            }

            $(
                $(#[$doc])*
                pub fn $name() -> Self {
                    let list = include_str!(concat!("../../languages/", stringify!($name), ".txt"));
                    Self::parse(list).expect("the built-in lists are tested")
                }
            )*
        }
    };
}

languages! {
    /// Flowing names, with many vowels.
    elvish,
    /// Short, heavy names.
    dwarven,
    /// Harsh names, a few with an apostrophe.
    orcish,
    /// Villages that sound French, some with hyphens.
    french,
    /// People who sound Norse.
    norse,
    /// Machines, some with a model number.
    robots,
}
