//! Motion, characters, rigid bodies, zones and loads, for games.
//!
//! A [`Simulation`] holds the bodies, obstacles and zones of one place, in 2D or 3D. It needs no
//! window and no thread, and the same calls give the same bits on every run.
//!
//! ```
//! use osdl_simulation::linear::{Circle, Vec2, vec2};
//! use osdl_simulation::{Body, Layers, Simulation, Zone};
//! use std::time::Duration;
//!
//! let mut field = Simulation::new();
//! let wolf = field.add_body(Body::ball(vec2(0.0, 0.0), 0.4).with_velocity(vec2(6.0, 0.0)))?;
//! let sheep = field.add_body(Body::ball(vec2(10.0, 0.0), 0.5))?;
//! let earshot = field.add_zone(Zone::new(Circle::new(Vec2::ZERO, 5.0)).carried_by(sheep))?;
//!
//! field.step(Duration::from_secs(1))?;
//! assert_eq!(field.occupants(earshot), [wolf]);
//! assert!(field.passages()[0].entered);
//!
//! let mut near = Vec::new();
//! field.bodies_near(vec2(8.0, 0.0), 3.0, Layers::ALL, &mut near);
//! assert_eq!(near, [wolf, sheep]);
//! # Ok::<(), osdl_simulation::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Move things by forces, weight and drag | [`Body`], [`Simulation::step`] |
//! | Walk, jump and slide along walls | [`Body::solid`], [`Body::walking`], [`Simulation::move_and_slide`] |
//! | Say what is in the way | [`Obstacle`], [`Terrain`], [`Layers`] |
//! | Look, shoot, and set things down | [`Simulation::cast_ray`], [`Simulation::cast_shape`], [`Simulation::nearest_free_spot`] |
//! | Know who is where | [`Zone`], [`Region`], [`Simulation::bodies_near`] |
//! | Follow a curve, or aim a throw | [`Trajectory`], [`Journey`], [`Throw`] |
//! | Break a floor | [`Simulation::set_strength`] |
//! | See all of that | [`Simulation::outlines`] |
//! | Tumble, pile up, and turn on hinges | `RigidSimulation`, with the feature `rigid` |
//!
//! # Units
//! Metres, seconds, kilograms, newtons and radians. x goes east or right, y south or down, and z up.
//! But for rigid bodies, pixels or cells serve as well as metres, if all lengths are in them.
//!
//! # Memory
//! A step reuses its buffers, so it allocates only when one has to hold more than it ever has, or
//! to publish an entry through a source that has been asked for.
//!
//! # Snapshots
//! Simulations, tiles and journeys implement `Clone` and serde's traits, and a copy goes on exactly
//! as the original, with no listeners. Their field names are their stored format; the file that
//! holds them carries the version.

mod body;
mod collision;
mod error;
mod hull;
mod index;
mod layers;
mod load;
mod motion;
mod outline;
mod query;
mod region;
#[cfg(feature = "rigid")]
mod rigid;
mod simulation;
mod slots;
mod snapshot;
mod space;
mod terrain;
mod trajectory;
mod zone;

pub use body::{Body, BodyId};
pub use collision::{Contact, Filter, Hit, Obstacle, ObstacleId, Solid};
pub use error::{Error, Result};
pub use layers::Layers;
pub use load::Collapse;
pub use osdl_event as event;
pub use osdl_linear as linear;
pub use osdl_linear::Storey;
pub use outline::{Outline, Outlined};
pub use region::Region;
#[cfg(feature = "rigid")]
pub use rigid::{
    CurrentId, Hinge, HingeId, Material, RigidBody, RigidContact, RigidId, RigidSimulation,
    RigidState,
};
pub use simulation::Simulation;
pub use space::Space;
pub use terrain::{NoTerrain, Terrain, Tile, Tiles};
pub use trajectory::{Journey, Repeat, Throw, Trajectory};
pub use zone::{Passage, Presence, Zone, ZoneId};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
