//! Adding, moving and asking about zones.

use super::{Passage, Zone, ZoneId};
use crate::error::{finite, require, signed};
use crate::slots::Id;
use crate::{BodyId, Error, Region, Simulation, Space};

impl<V: Space> Simulation<V> {
    /// Adds a zone. The next step finds who is in it.
    ///
    /// # Errors
    /// A number or a shape is invalid, or its carrier or a neighbour has been removed.
    pub fn add_zone(&mut self, mut zone: Zone<V>) -> Result<ZoneId, Error> {
        if let Some(carrier) = zone.carrier {
            zone.position = self.bodies.find(carrier)?.position;
        }
        zone.neighbours().iter().try_for_each(|&other| self.zones.find(other).map(drop))?;
        (zone.previous, zone.occupants) = (zone.position, [0; 2]);
        zone.prepare()?;
        let bounds = zone.bounds();
        let id = self.zones.insert(zone);
        self.zone_index.set(id.slot(), bounds);
        Ok(id)
    }

    /// Takes a zone away. Its occupants leave it at the next step.
    pub fn remove_zone(&mut self, id: ZoneId) -> Result<Zone<V>, Error> {
        let zone = self.zones.remove(id)?;
        let occupants = self.tracker.occupants[zone.range()].iter();
        let leave = |&body| Passage { zone: id, body, entered: false };
        self.tracker.evictions.extend(occupants.map(leave));
        self.zone_index.remove(id.slot());
        Ok(zone)
    }

    /// The zone, unless it has been removed.
    pub fn zone(&self, id: ZoneId) -> Option<&Zone<V>> {
        self.zones.get(id)
    }

    /// Every zone, in the order of their ids.
    pub fn zones(&self) -> impl Iterator<Item = (ZoneId, &Zone<V>)> {
        self.zones.iter()
    }

    /// Who was in the zone at the last step, in the order of their arrival. Nobody, if the zone has
    /// been removed. A body that has been removed since is still listed.
    #[inline]
    pub fn occupants(&self, id: ZoneId) -> &[BodyId] {
        self.zones.get(id).map_or(&[], |zone| &self.tracker.occupants[zone.range()])
    }

    /// Moves a zone in a straight line. The next step notices all that it swept over.
    ///
    /// # Errors
    /// Also if a body carries it.
    pub fn move_zone(&mut self, id: ZoneId, position: V) -> Result<(), Error> {
        let position = finite(position, "a position")?;
        let zone = self.zones.find_mut(id)?;
        require(zone.carrier.is_none(), "a zone that is moved", "one that no body carries")?;
        zone.position = position;
        self.zone_index.set(id.slot(), zone.bounds());
        Ok(())
    }

    /// Sets a zone's heading about z, in radians from +x toward +y. The turn is instant: it sweeps
    /// nothing. It allocates nothing for a ball or a cone, after the first time.
    pub fn turn_zone(&mut self, id: ZoneId, heading: f32) -> Result<(), Error> {
        let heading = signed(heading, "a heading")?;
        let zone = self.zones.find_mut(id)?;
        if zone.heading != heading {
            zone.turn(heading);
            self.zone_index.set(id.slot(), zone.bounds());
        }
        Ok(())
    }

    /// Gives a zone another region. Those who are in both neither leave nor enter.
    pub fn reshape_zone(&mut self, id: ZoneId, region: impl Into<Region<V>>) -> Result<(), Error> {
        let (zone, region) = (self.zones.find_mut(id)?, region.into());
        region.check()?;
        zone.region = region;
        zone.turn(zone.heading);
        self.zone_index.set(id.slot(), zone.bounds());
        Ok(())
    }

    /// Replaces `found` with the zones that hold `point`, in the order of their ids.
    pub fn zones_at(&self, point: V, found: &mut Vec<ZoneId>) {
        found.clear();
        let slack = V::all(point.unsigned().largest() * 1e-6);
        self.zone_index.visit(
            osdl_linear::Aabb { min: point - slack, max: point + slack },
            |slot| {
                let holds =
                    |(_, zone): &(_, &Zone<V>)| zone.shape().contains(point - zone.position);
                found.extend(self.zones.at(slot).filter(holds).map(|(id, _)| id));
            },
        );
        found.sort_unstable();
    }
}
