//! What can go wrong.

use glam::{UVec2, UVec3};

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a grid, a world, a frame tree or a projection refused a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid is past the limits that [`Grid`](crate::Grid) states.
    #[error("a grid of {}×{} cells is too large: keep it within 268,435,456 cells and 2 GiB", .0.x, .0.y)]
    GridTooLarge(UVec2),
    /// The world is past the limits that [`World`](crate::World) states.
    #[error("a world of {}×{}×{} cells cannot be made: keep it to 1 to 256 storeys and 134,217,728 cells", .0.x, .0.y, .0.z)]
    WorldSize(UVec3),
    /// The rows of a grid differ in length.
    #[error("row {row} of the grid has {found} cells, but the first has {expected}")]
    #[non_exhaustive]
    RaggedGrid {
        /// The first row that differs, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// The frame is not in the tree.
    #[error("the frame is not in this tree: it, or a frame that carried it, was removed")]
    UnknownFrame,
    /// The world's frame was to be moved or removed.
    #[error("the world's frame cannot be moved or removed: insert a frame under it")]
    FixedWorld,
    /// A frame was to be attached to itself, or to a frame that it carries.
    #[error("a frame cannot be attached to itself, or to a frame that it carries")]
    FrameCycle,
    /// A matrix that had to be inverted has no inverse.
    #[error("the transform has no inverse: it has a scale of zero, or is not finite")]
    Singular,
    /// An argument of a projection is out of range; the text says what it must be.
    #[error("cannot project: {0}")]
    Projection(&'static str),
}
