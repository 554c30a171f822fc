//! What a world's cells hold.

use std::{fmt, num::NonZeroU16};

use serde::{Deserialize, Serialize};

use crate::Direction;

/// What a floor, a wall or a thing is. The game numbers its kinds, and gives each its meaning and
/// its pictures: `const BRICK: Kind = Kind::new(3);`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
pub struct Kind(NonZeroU16);

impl Kind {
    /// The highest number of a kind. The one above it is what makes `Option<Kind>` as small.
    pub const MAX: u16 = u16::MAX - 1;

    /// The kind with this number, or with [`MAX`](Self::MAX) if that is lower.
    pub const fn new(number: u16) -> Self {
        Self(NonZeroU16::MIN.saturating_add(number))
    }

    /// The number that it was made from.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0.get() - 1
    }
}

impl From<u16> for Kind {
    fn from(number: u16) -> Self {
        Self::new(number)
    }
}

impl From<Kind> for u16 {
    fn from(kind: Kind) -> Self {
        kind.number()
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kind({})", self.number())
    }
}

/// One unit cube of a [`World`](super::World), in 12 bytes. It starts empty, lit and in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// Its bottom face, seen from above.
    pub floor: Option<Kind>,
    /// Its top face, seen from below. With none, it is open to the storey above, or to the sky.
    pub ceiling: Option<Kind>,
    /// What stands between the two.
    pub block: Block,
    /// From 0 (dark) to 255 (fully lit).
    pub light: u8,
    /// What the player knows of it.
    pub sight: Sight,
}

impl Default for Cell {
    fn default() -> Self {
        Self { floor: None, ceiling: None, block: Block::Empty, light: 255, sight: Sight::Visible }
    }
}

/// What fills a cell. A diagonal direction counts as the next one anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Block {
    /// Nothing.
    #[default]
    Empty,
    /// The whole cube.
    Wall(Kind),
    /// A thin panel across the middle of the cell.
    #[non_exhaustive]
    Door {
        /// What it is.
        kind: Kind,
        /// Where its front looks. The way through runs along this direction.
        facing: Direction,
        /// From 0 (shut) to 255 (wide open).
        open: u8,
    },
    /// A slope from the floor on one side to the top of the cell on the other.
    #[non_exhaustive]
    Ramp {
        /// What it is.
        kind: Kind,
        /// The way up.
        rising: Direction,
    },
}

impl Block {
    /// A [door](Self::Door), `open` from 0 (shut) to 255 (wide open).
    pub const fn door(kind: Kind, facing: Direction, open: u8) -> Self {
        Self::Door { kind, facing, open }
    }

    /// A [ramp](Self::Ramp) that goes up toward `rising`.
    pub const fn ramp(kind: Kind, rising: Direction) -> Self {
        Self::Ramp { kind, rising }
    }

    /// What it is, unless it is empty.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Empty => None,
            Self::Wall(kind) | Self::Door { kind, .. } | Self::Ramp { kind, .. } => Some(kind),
        }
    }

    /// Whether it bars the way: a wall, or a door that is not wide open.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall(_) | Self::Door { open: 0..=254, .. })
    }
}

/// The fog of war over a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sight {
    /// Never seen: it is not drawn.
    Unseen,
    /// Seen before: it is drawn dim, without the things that may have moved.
    Remembered,
    /// In sight now.
    #[default]
    Visible,
}
