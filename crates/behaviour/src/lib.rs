//! Perception, state machines, inference and paths.

mod error;
mod inference;
mod machine;
mod path;
mod sight;
mod syntax;

pub use error::{Error, Result};
pub use inference::{
    Answer, Comparison, Conditions, Fact, FactArguments, FactPattern, FactTerm, FactValue, Facts,
    Proof, ProofStep, Rules, RulesBuilder,
};
pub use machine::{
    CallbackError, CallbackResult, Callbacks, Machine, MachineBuilder, MachineState,
    TracedTransition, Transition,
};
pub use path::{
    Edge, FlowField, Mover, MoverId, NavGrid, Pathfinder, Place, Reach, Route, search_graph,
};
pub use sight::{FieldOfView, Opacity, Storey, is_line_clear, is_line_clear_in, line_of_sight};
