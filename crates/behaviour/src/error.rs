//! What can go wrong.

/// Why the crate refused a request.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The map is past the limits that [`NavGrid`](crate::NavGrid) states.
    #[error("a map of {}×{}×{} cells is too large for paths: keep it within 67,108,864 cells, and 65,536 a side", .0.x, .0.y, .0.z)]
    MapTooLarge(osdl_linear::UVec3),
    /// The map already has as many movers as [`NavGrid`](crate::NavGrid) allows.
    #[error("a map takes at most 32 added movers: let the units that move alike share one")]
    TooManyMovers,
}
