//! What stops bodies, and how they slide along it.

mod casts;
mod free_spot;
mod movement;
mod obstacle;
mod piece;
mod scene;
mod slide;
mod turns;

pub use casts::{Filter, Hit};
pub use obstacle::{Obstacle, ObstacleId};
use osdl_linear::{Direction, IVec2, IVec3};
pub(crate) use piece::{Piece, Probe};
pub(crate) use scene::{Extent, Found, Scene};
use serde::{Deserialize, Serialize};
pub(crate) use slide::LEAST_SUPPORT;
pub(crate) use turns::{Mover, Turns};

use crate::error::{finite, not_negative, require};
use crate::{BodyId, Error, Layers, Space};

/// Anything that a body can hit or stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Solid {
    /// Another body.
    Body(BodyId),
    /// A fixed shape.
    Obstacle(ObstacleId),
    /// One of some [`Tiles`](crate::Tiles).
    Tile(IVec2),
    /// The wall, the door or the ramp that fills a cell of a world. A floor that lies on a wall
    /// is met as that wall, though it may have a strength of its own.
    Block(IVec3),
    /// The floor of a cell of a world, with the ceiling of the cell below.
    Floor(IVec3),
    /// The thin wall on the west or the north side of a cell of a world.
    ThinWall(IVec3, Direction),
    /// The rim of a world, which nothing passes.
    Rim,
}

impl Solid {
    /// An order that does not depend on history, to break ties.
    pub(crate) fn rank(self) -> (u8, [i32; 3], usize) {
        match self {
            Self::Tile(at) => (0, at.extend(0).into(), 0),
            Self::Floor(at) => (1, at.into(), 0),
            Self::Block(at) => (2, at.into(), 0),
            Self::ThinWall(at, side) => (3, at.into(), side as usize),
            Self::Rim => (4, [0; 3], 0),
            Self::Obstacle(id) => (5, [0; 3], id.index()),
            Self::Body(id) => (6, [0; 3], id.index()),
        }
    }
}

/// Something that a body has touched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contact<V> {
    /// What it is.
    pub solid: Solid,
    /// The unit vector out of it, toward the body.
    pub normal: V,
}

/// The part of a body that deals with solids. Most bodies of a crowd have none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Collider<V> {
    pub gait: Gait,
    pub blocked_by: Layers,
    pub one_way: Option<V>,
    pub bounce: f32,
    pub friction: f32,
    pub ground: Option<Contact<V>>,
    pub contacts: Vec<Contact<V>>,
    /// Where its way has bent since the zones last saw it.
    pub corners: Vec<V>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Gait {
    /// Nothing stops it.
    Ghost,
    /// Nothing stops or pushes it, and it shoves others aside.
    Driven,
    Loose,
    /// It stands still on slopes up to this many radians.
    Walking(f32),
}

impl<V> Default for Collider<V> {
    fn default() -> Self {
        Self {
            gait: Gait::Ghost,
            blocked_by: Layers::ALL,
            one_way: None,
            bounce: 0.0,
            friction: 0.0,
            ground: None,
            contacts: Vec::new(),
            corners: Vec::new(),
        }
    }
}

impl<V: Space> Collider<V> {
    pub fn check(&self) -> Result<(), Error> {
        require((0.0..=1.0).contains(&self.bounce), "a bounce", "from 0 to 1")?;
        not_negative(self.friction, "a friction")?;
        if let Gait::Walking(slope) = self.gait {
            require((0.0..=1.5).contains(&slope), "the steepest slope", "from 0 to 1.5 radians")?;
        }
        let is_unit = |contact: &Contact<V>| (contact.normal.norm() - 1.0).abs() < 1e-3;
        require(self.ground.iter().all(is_unit), "a normal", "of length 1")?;
        self.corners.iter().try_for_each(|&corner| finite(corner, "a position").map(drop))?;
        check_side(self.one_way)
    }
}

fn check_side<V: Space>(side: Option<V>) -> Result<(), Error> {
    let is_sound = side.is_none_or(|side| side.is_within_limit() && side != V::default());
    require(is_sound, "the side of a one-way solid", "finite, and not zero")
}
