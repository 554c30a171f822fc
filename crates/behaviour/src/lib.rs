//! Perception, state machines, inference and paths.

mod error;
mod path;
mod sight;

pub use error::Error;
pub use path::{
    Edge, FlowField, Mover, MoverId, NavGrid, Pathfinder, Place, Reach, Route, search_graph,
};
pub use sight::{FieldOfView, Opacity, Storey, is_line_clear, is_line_clear_in, line_of_sight};
