//! The rules of the game, which know nothing of pixels or devices.
//!
//! Lengths are in cells, with x to the east and y to the south. A [`Game`] moves on by one
//! sixtieth of a second at each [`step`](Game::step).
//!
//! ```
//! use osdl::linear::Direction;
//! use osdl_synapse::rules::{Game, Intent, Scenario};
//!
//! let deposit = Game::new(1).map().deposits()[0].position;
//! let mut game = Scenario::new(1).robot(deposit, &[]).build();
//! for _ in 0..600 {
//!     game.step(Intent { heading: Some(Direction::West), ..Intent::default() });
//! }
//! assert!(game.robots()[0].is_full());
//! assert_eq!(game.resources(), 0, "a load counts once it is brought to the hub");
//! ```

mod books;
pub mod circuit;
mod event;
mod game;
mod hands;
mod map;
mod player;
mod robot;
mod scenario;
mod solids;
mod stored;
mod tuning;
mod upgrade;
mod workshop;

pub use books::Totals;
pub use event::{Event, EventKind};
pub use game::Game;
pub use hands::Focus;
pub use map::{Deposit, Map};
pub use player::{Intent, Player};
pub use robot::{Activity, Axis, Robot, RobotId};
pub use scenario::Scenario;
pub use upgrade::{Branch, Status, Upgrade};
pub use workshop::Denial;

/// Steps in a second.
pub const TICK_RATE: u32 = 60;

/// What is wrong with a data file, a map or a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

fn require(holds: bool, fault: impl std::fmt::Display) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid(fault.to_string())) }
}
