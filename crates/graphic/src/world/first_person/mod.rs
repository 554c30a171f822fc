//! A world seen from within.
//!
//! This is the painter's algorithm, made exact by the grid. A ray from the eye only ever moves
//! away from the eye's cell, one cell at a time, so what lies more steps away is drawn first. Each
//! face belongs to the cell in front of it, and a thing's picture is cut along the cells and along
//! the door or the ramp in each. The compositor then skips the pixels that nearer faces hide.

mod air;
mod cells;
mod face;
mod lens;
mod look;
mod models;
mod scene;
mod survey;
mod texture;
mod things;
mod view;
mod walker;

use super::outline;

pub use look::FirstPersonLook;
pub use scene::{FirstPersonPick, FirstPersonScene, FirstPersonTarget};
pub use view::{Eye, FirstPersonView};
pub use walker::{Stride, Walker};
