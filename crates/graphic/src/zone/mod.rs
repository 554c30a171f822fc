//! Parts of the screen.

mod scaling;

pub use scaling::{Placement, Scaling};
