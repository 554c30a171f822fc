//! Perception, state machines, inference, paths and ready behaviours, with no graphics.
//!
//! A creature perceives, decides and acts. Each part can be used without the others.
//!
//! ```
//! use osdl_behaviour::{Creature, Machine, NavGrid, Navigator, Perception, Stimulus, Transition, Legs};
//! use osdl_behaviour::linear::{Kind, World, uvec3, vec3};
//! use std::time::Duration;
//!
//! let world = World::from_fn(uvec3(12, 8, 1), |_, cell| cell.floor = Some(Kind::new(0)))?;
//! let nav = NavGrid::from_world(&world, |cell| !cell.block.is_solid())?;
//! let (mut perception, mut navigator) = (Perception::new(), Navigator::new());
//! let machine = Machine::<_, _, ()>::builder("watch")
//!     .transition(Transition::new("watch", "investigate").on("noise"))
//!     .build()?;
//!
//! let mut legs = Legs::new(vec3(2.5, 2.5, 0.0));
//! let guard = perception.add(Creature::new(legs.position()))?;
//! let mut mood = machine.start(&mut ())?;
//!
//! let (stone, tick) = (vec3(6.5, 5.5, 0.0), Duration::from_millis(20));
//! perception.emit(Stimulus::sound(stone, 12.0));
//! for _ in 0..200 {
//!     perception.advance(&world, tick);
//!     if !perception.notices().is_empty() {
//!         machine.send(&mut mood, &"noise", &mut ())?;
//!     }
//!     if let Some(noise) = perception.focus(guard).filter(|_| mood.is_in(&"investigate")) {
//!         let velocity = navigator.go_to(&nav, &mut legs, noise.last_known());
//!         legs.step(&nav, velocity.unwrap_or_default(), tick);
//!         perception.move_to(guard, legs.position(), legs.heading())?;
//!     }
//! }
//! assert!(legs.is_at(stone));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | See, hear, smell and touch | [`Perception`], [`Creature`], [`Senses`], [`Stimulus`], [`Acoustics`] |
//! | Know whom a creature suspects, where and why | [`Awareness`], [`Notice`] |
//! | Say what a creature is doing | [`Machine`], [`MachineState`] |
//! | Draw conclusions from what it knows | [`Rules`], [`Facts`] |
//! | Seek, arrive, keep apart | [`Legs`] |
//! | Go somewhere, pursue, flee | [`Navigator`] |
//! | Patrol, wander, search, attack | [`Patrol`], [`Wander`], [`Search`], [`Attack`] |
//! | Find routes, for one or for a crowd | [`NavGrid`], [`Pathfinder`], [`FlowField`], [`Reach`], [`search_graph`] |
//! | Test lines and fields of view | [`line_of_sight`], [`is_line_clear_in`], [`FieldOfView`] |
//! | Light a world, and lift its fog of war | [`illuminate`], [`reveal`] |
//!
//! Lengths are in cells, and angles in radians from the east toward the south. All that a creature
//! keeps can be cloned and stored with serde, and a restored one goes on exactly as the original.

mod bounds;
mod error;
mod inference;
mod machine;
mod path;
mod perception;
mod sight;
mod steering;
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
pub use osdl_content as content;
pub use osdl_event as event;
pub use osdl_linear as linear;
pub use osdl_linear::Storey;
pub use osdl_simulation as simulation;
pub use osdl_simulation::Layers;
pub use path::{
    Edge, FlowField, Mover, MoverId, NavCell, NavGrid, Pathfinder, Reach, Route, search_graph,
};
pub use perception::{
    Acoustics, Alertness, Awareness, Clue, Creature, CreatureId, Notice, Perception, Sense, Senses,
    Stimulus, StimulusId,
};
pub use sight::{
    FieldOfView, Opacity, illuminate, is_line_clear, is_line_clear_in, line_of_sight, reveal,
};
pub use steering::{Attack, Legs, Navigator, Patrol, Search, Wander};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
