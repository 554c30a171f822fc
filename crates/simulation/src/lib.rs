//! Motion, characters, rigid bodies, zones and loads.
//!
//! ```
//! use osdl_linear::{Circle, Vec2, vec2};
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
pub use error::Error;
pub use layers::Layers;
pub use load::Collapse;
pub use outline::{Outline, Outlined};
pub use region::Region;
#[cfg(feature = "rigid")]
pub use rigid::{
    CurrentId, Hinge, HingeId, Material, RigidBody, RigidContact, RigidId, RigidSimulation,
    RigidState,
};
pub use simulation::Simulation;
pub use space::Space;
pub use terrain::{NoTerrain, Storey, Terrain, Tile, Tiles};
pub use trajectory::{Journey, Repeat, Throw, Trajectory};
pub use zone::{Passage, Presence, Zone, ZoneId};
