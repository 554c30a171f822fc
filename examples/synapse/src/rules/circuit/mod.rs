//! Logic gates, the circuits that the player builds with them, and the puzzles that judge those.
//!
//! ```
//! use osdl::linear::IVec2;
//! use osdl_synapse::rules::circuit::{Circuit, Gate, Gates, Puzzle, Refusal, Sink, Source};
//!
//! let puzzle = Puzzle::find("capacity-1").unwrap();
//! let mut circuit = Circuit::default();
//! let not = circuit.place(Gate::Not, IVec2::new(20, 11))?;
//! circuit.connect(Source::Input(0), Sink::Gate(not, 0))?;
//! assert_eq!(puzzle.check(&circuit, Gates::BASIC), Err(Refusal::Unfinished(Sink::Output(0))));
//!
//! circuit.connect(Source::Gate(not), Sink::Output(0))?;
//! puzzle.check(&circuit, Gates::BASIC)?;
//! assert_eq!(Some(circuit.cost()), puzzle.par(Gates::BASIC));
//! # Ok::<(), Refusal>(())
//! ```

mod catalogue;
mod gate;
pub mod grid;
mod netlist;
mod puzzle;
mod routing;
mod signals;

pub use gate::{Gate, Gates};
pub use netlist::{Circuit, Part, Sink, Source, Wire};
pub use puzzle::Puzzle;
pub use routing::{Route, route};
pub use signals::Signals;

/// Why a circuit, or a change to one, is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The gate would lie on another, or off the board.
    #[error("there is no room for a gate there")]
    NoRoom,
    /// The wire would lead a gate's output back to its own input.
    #[error("the wire would make a loop")]
    Loop,
    /// The wire has an end on a pin that the circuit does not have.
    #[error("a wire ends on a pin that does not exist")]
    NoSuchPin,
    /// The circuit has a gate that the player has not unlocked.
    #[error("the {} gate is locked", .0.name())]
    Locked(Gate),
    /// An output depends on this pin, which has no wire.
    #[error("a pin has no wire")]
    Unfinished(Sink),
    /// The circuit does not match the truth table.
    #[error("{rows} of the truth table's rows are wrong")]
    Wrong {
        /// How many rows differ.
        rows: usize,
    },
}
