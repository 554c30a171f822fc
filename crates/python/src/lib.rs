//! The native half of the Python package `osdl`. The doc comments here are Python's docstrings.
//!
//! No class holds an object of the user's: those that must (callbacks, events) are written in
//! Python over a core from here, where the garbage collector and pickle see them.

#![expect(missing_debug_implementations, reason = "only Python sees these classes, by their repr")]

mod arguments;
mod behaviours;
mod creature;
mod errors;
mod events;
mod inference;
mod legs;
mod locked;
mod machine;
mod names;
mod navigation;
mod perception;
mod random;
mod region;
mod routes;
mod saving;
mod senses;
mod simulation;
mod world;
mod zones;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        behaviours::{Attack, Patrol, Search, Wander},
        creature::Creature,
        events::{Channel, Inbox, Schedule},
        inference::{Facts, Rules},
        legs::Legs,
        machine::{Chart, Cursor},
        names::{Language, Names},
        navigation::NavGrid,
        perception::{Emission, Perception},
        random::Random,
        region::Region,
        routes::{FlowField, Route},
        saving::{load, save},
        senses::Senses,
        simulation::Simulation,
        world::World,
        zones::{Body, Zone},
    };
}
