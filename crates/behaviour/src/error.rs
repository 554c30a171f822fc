//! What can go wrong.

/// What this crate's fallible calls return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// The id is that of a creature that has been removed.
    #[error("this creature has been removed, or belongs to another perception")]
    UnknownCreature,
    /// A creature's position or heading is NaN, infinite or too large.
    #[error("a creature's position and heading must be numbers from -1,000,000 to 1,000,000")]
    InvalidPlacement,
    /// The text of a machine, a rule set, a fact or a query has a mistake.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// From 1.
        line: usize,
        /// In characters, from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A state machine is not well formed, or is too large.
    #[error("{0}")]
    Machine(String),
    /// No creature could ever enter these states of a machine.
    #[error("the machine never reaches {}: add a transition that can be taken, or check the spelling", states.join(", "))]
    #[non_exhaustive]
    UnreachableStates {
        /// Their names.
        states: Vec<String>,
    },
    /// A creature was saved in a state that the machine does not have.
    #[error(
        "the creature is in the state {state}, which this machine does not have: start it again"
    )]
    #[non_exhaustive]
    UnknownState {
        /// Its name.
        state: String,
    },
    /// A guard or an action of a machine failed.
    #[error("the guard or action {name:?} failed: {cause}")]
    #[non_exhaustive]
    Callback {
        /// Its name.
        name: String,
        /// The error that it returned, which can be downcast.
        cause: crate::CallbackError,
    },
    /// A rule built in code, a query or a fact is not well formed.
    #[error("{0}")]
    Rule(String),
    /// The rules conclude too many facts, or a query has too many answers. The facts are unchanged.
    #[error("the rules give more than {limit} facts: narrow them, or raise the fact limit")]
    #[non_exhaustive]
    TooManyFacts {
        /// The most that are allowed.
        limit: usize,
    },
    /// An edit, a query or a proof takes too much work. The facts are unchanged.
    #[error("the rules take more than {limit} steps: narrow them, or raise the step limit")]
    #[non_exhaustive]
    TooManySteps {
        /// The most that are allowed.
        limit: u64,
    },
}
