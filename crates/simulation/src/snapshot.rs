//! Checking a stored simulation, and making again what is not stored.

use serde::Deserialize;

use crate::error::require;
use crate::load::Loads;
use crate::slots::{Id, Slots};
use crate::zone::{Bulletins, Tracker};
use crate::{Body, BodyId, Error, Obstacle, ObstacleId, Simulation, Space, Zone, ZoneId};

#[derive(Deserialize)]
#[serde(rename = "Simulation", bound = "V: Space")]
pub(crate) struct Stored<V> {
    gravity: V,
    bodies: Slots<BodyId, Body<V>>,
    zones: Slots<ZoneId, Zone<V>>,
    obstacles: Slots<ObstacleId, Obstacle<V>>,
    loads: Loads,
    tracker: Tracker,
    bulletins: Bulletins,
}

impl<V: Space> TryFrom<Stored<V>> for Simulation<V> {
    type Error = Error;

    fn try_from(stored: Stored<V>) -> Result<Self, Error> {
        let Stored { gravity, bodies, zones, obstacles, loads, tracker, bulletins } = stored;
        let is_whole =
            bodies.is_sound() && zones.is_sound() && obstacles.is_sound() && tracker.fits(&zones);
        require(is_whole, "the lists of a stored simulation", "consistent with one another")?;
        let mut simulation =
            Self { bodies, zones, obstacles, loads, tracker, bulletins, ..Self::new() };
        simulation.set_gravity(gravity)?;
        simulation.bodies.iter().try_for_each(|(_, body)| body.check())?;
        simulation.zones.iter_mut().try_for_each(|(_, zone)| zone.prepare())?;
        simulation.obstacles.iter().try_for_each(|(_, obstacle)| obstacle.check())?;
        simulation.loads.check()?;
        let boxes =
            simulation.obstacles.iter().map(|(id, obstacle)| (id.slot(), obstacle.bounds()));
        simulation.obstacle_index.fill(boxes);
        simulation.index_bodies();
        simulation.index_zones();
        Ok(simulation)
    }
}

/// A map as a list of pairs: many formats have only strings as keys.
pub(crate) mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K: Serialize, T: Serialize, S: Serializer>(
        map: &BTreeMap<K, T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<
        'de,
        K: Deserialize<'de> + Ord,
        T: Deserialize<'de>,
        D: Deserializer<'de>,
    >(
        from: D,
    ) -> Result<BTreeMap<K, T>, D::Error> {
        Vec::deserialize(from).map(BTreeMap::from_iter)
    }
}
