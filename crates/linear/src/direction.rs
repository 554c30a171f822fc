//! The points of the compass.

use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// One of the eight ways to step on a grid. North is up on screen, toward −y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Toward +x.
    East,
    /// Toward +x and +y.
    SouthEast,
    /// Toward +y.
    South,
    /// Toward −x and +y.
    SouthWest,
    /// Toward −x.
    West,
    /// Toward −x and −y.
    NorthWest,
    /// Toward −y.
    North,
    /// Toward +x and −y.
    NorthEast,
}

impl Direction {
    /// All eight, clockwise from the east.
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];

    /// The four along the axes, clockwise from the east.
    pub const CARDINAL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// The direction whose [`offset`](Self::offset) this is, if any.
    pub fn from_offset(offset: IVec2) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    /// Of the directions `among`, the first that is nearest to `vector`.
    /// `None` if there is none, or the vector is zero or not finite.
    pub fn nearest(vector: Vec2, among: impl IntoIterator<Item = Self>) -> Option<Self> {
        let vector = vector.as_dvec2().try_normalize()?;
        let stray = |direction: &Self| -direction.offset().as_dvec2().normalize().dot(vector);
        among.into_iter().min_by(|a, b| stray(a).total_cmp(&stray(b)))
    }

    /// One step, in cells.
    #[inline]
    pub const fn offset(self) -> IVec2 {
        const X: [i32; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
        ivec2(X[self as usize], X[self.turned(-2) as usize])
    }

    /// In radians from the east toward the south, from 0 up to 2π.
    pub fn angle(self) -> f32 {
        f32::from(self as u8) * FRAC_PI_4
    }

    /// Whether it lies between two axes.
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Turned clockwise by `eighths` of a turn: 2 is a right turn, −2 a left turn.
    #[must_use]
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as usize + eighths.rem_euclid(8) as usize) % 8]
    }

    /// Itself if it is along an axis, else the next one anticlockwise.
    #[must_use]
    pub const fn cardinal(self) -> Self {
        Self::CARDINAL[self as usize / 2]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }
}
