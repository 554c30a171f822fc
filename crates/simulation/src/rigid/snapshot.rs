//! Copying and storing the solver's state.
//!
//! The solver trusts what it reads, so its state goes as one block under a checksum.
//! That block has no names: a field added to [`State`], or to any type within it, is a new format,
//! which needs a new `solver` text and a reader for the old one.

use base64::prelude::{BASE64_STANDARD, Engine};
use rapier2d::prelude::PhysicsWorld;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{RigidSimulation, State};

#[derive(Serialize, Deserialize)]
pub(super) struct Solver(pub PhysicsWorld);

impl Clone for Solver {
    fn clone(&self) -> Self {
        Self(PhysicsWorld {
            gravity: self.0.gravity,
            integration_parameters: self.0.integration_parameters,
            islands: self.0.islands.clone(),
            broad_phase: self.0.broad_phase.clone(),
            narrow_phase: self.0.narrow_phase.clone(),
            bodies: self.0.bodies.clone(),
            colliders: self.0.colliders.clone(),
            impulse_joints: self.0.impulse_joints.clone(),
            ..PhysicsWorld::default()
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "RigidSimulation")]
struct Stored {
    solver: String,
    checksum: u32,
    state: String,
}

impl Serialize for RigidSimulation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(&self.0).map_err(ser::Error::custom)?;
        let (checksum, state) = (crc32fast::hash(&bytes), BASE64_STANDARD.encode(&bytes));
        Stored { solver: rapier2d::VERSION.into(), checksum, state }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RigidSimulation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { solver, checksum, state } = Stored::deserialize(deserializer)?;
        if solver != rapier2d::VERSION {
            return Err(de::Error::custom(format_args!(
                "these rigid bodies were stored by version {solver:?} of the solver, and this is {}",
                rapier2d::VERSION
            )));
        }
        let bytes =
            BASE64_STANDARD.decode(state).ok().filter(|bytes| crc32fast::hash(bytes) == checksum);
        let state = bytes.and_then(|bytes| postcard::from_bytes::<State>(&bytes).ok());
        state.map(Self).ok_or_else(|| de::Error::custom("the stored rigid bodies are damaged"))
    }
}
