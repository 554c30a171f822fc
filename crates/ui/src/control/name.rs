use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

/// The hash of a path of keys. Nothing depends on its value, only on whether two are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Id(u64);

impl Id {
    pub fn with(self, key: impl Hash) -> Self {
        Self(FixedState::default().hash_one((self.0, key)))
    }
}

/// The ways to know a widget again in the next tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name {
    /// By its label.
    pub id: Id,
    /// By its rank, for when the label changes.
    pub slot: Id,
    /// Its label without the digits.
    pub wording: Id,
}

impl Name {
    pub fn fixed(id: Id) -> Self {
        Self { id, slot: id, wording: id }
    }
}
