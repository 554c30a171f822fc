//! Who meets whom.

use std::ops::{BitOr, Not};

use serde::{Deserialize, Serialize};

/// A set of up to 32 layers. Things lie on layers, and each zone, query and moving body names the
/// layers that it heeds.
///
/// ```
/// use osdl_simulation::Layers;
///
/// const GHOSTS: Layers = Layers::only(1);
/// assert!((Layers::DEFAULT | GHOSTS).meets(GHOSTS));
/// assert!(!(!GHOSTS).meets(GHOSTS));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Layers(u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// Layer 0, where things lie unless they are put elsewhere.
    pub const DEFAULT: Self = Self(1);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The one layer `number`, from 0 to 31. A higher number gives no layer.
    pub const fn only(number: u32) -> Self {
        Self(1u32.unbounded_shl(number))
    }

    #[cfg(feature = "rigid")]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// Whether the two sets share a layer.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
