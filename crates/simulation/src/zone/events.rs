//! What zones tell.

use std::collections::BTreeMap;

use osdl_event::ContinuousSource;
use serde::{Deserialize, Serialize};

use super::announcer::Announcer;
use crate::slots::{Id, Key};
use crate::{BodyId, Error, Simulation, Space, ZoneId};

/// A body entering or leaving a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Passage {
    /// The zone, which may have been removed.
    pub zone: ZoneId,
    /// The body, which may have been removed.
    pub body: BodyId,
    /// Whether it came in. If not, it left.
    pub entered: bool,
}

/// The stay of a body in a zone: an emission that begins when it enters, and ends when it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Presence {
    /// Where.
    pub zone: ZoneId,
    /// Who.
    pub body: BodyId,
}

/// Each source is made when it is first asked for, so zones that nobody listens to cost nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bulletins {
    everywhere: Option<Announcer<Presence>>,
    #[serde(with = "crate::snapshot::pairs")]
    by_zone: BTreeMap<ZoneId, Announcer<Presence>>,
    approaches: Option<Announcer<ZoneId>>,
    #[serde(skip)]
    announced: Vec<ZoneId>,
}

impl Bulletins {
    fn approaches(&mut self) -> &mut Announcer<ZoneId> {
        self.approaches.get_or_insert_with(|| Announcer::new(u64::MAX - 1, []))
    }
}

impl<V: Space> Simulation<V> {
    /// Who entered and left which zone during the last step. It allocates nothing.
    ///
    /// They come zone by zone. A body that went right through a zone enters, then leaves.
    pub fn passages(&self) -> &[Passage] {
        &self.tracker.passages
    }

    /// The source of each stay in one zone. A listener first learns who is already inside.
    ///
    /// ```
    /// # use osdl_linear::{Rect, vec2};
    /// # use osdl_simulation::{Body, Simulation, Zone};
    /// # let mut town = Simulation::new();
    /// let inn = town.add_zone(Zone::new(Rect::new(0.0, 0.0, 8.0, 6.0)))?;
    /// let bard = town.add_body(Body::ball(vec2(2.0, 2.0), 0.3))?;
    /// town.step(std::time::Duration::from_millis(16))?;
    ///
    /// let mut latecomer = town.presences_in(inn)?.subscribe();
    /// let stay = latecomer.poll().unwrap();
    /// assert_eq!((stay.body, stay.has_ended()), (bard, false));
    /// # Ok::<(), osdl_simulation::Error>(())
    /// ```
    pub fn presences_in(&mut self, zone: ZoneId) -> Result<&ContinuousSource<Presence>, Error> {
        let inside = &self.tracker.occupants[self.zones.find(zone)?.range()];
        let Key(slot, generation) = zone.key();
        let label = u64::from(generation) << 32 | u64::from(slot);
        let open = || Announcer::new(label, inside.iter().map(|&body| Presence { zone, body }));
        Ok(&self.bulletins.by_zone.entry(zone).or_insert_with(open).source)
    }

    /// The source of each stay in any zone. A listener first learns who is already inside.
    ///
    /// Once it has been asked for, each entry costs an allocation, unlike [`passages`](Self::passages).
    pub fn presences(&mut self) -> &ContinuousSource<Presence> {
        let stays = self.zones.iter().flat_map(|(zone, state)| {
            self.tracker.occupants[state.range()].iter().map(move |&body| Presence { zone, body })
        });
        &self.bulletins.everywhere.get_or_insert_with(|| Announcer::new(u64::MAX, stays)).source
    }

    /// The source of the zones whose content will soon be needed.
    ///
    /// An emission begins when a body enters a zone [bordering](crate::Zone::bordering) one: time
    /// to prefetch. It ends when both that zone and its borders are empty: time to let go.
    pub fn approaches(&mut self) -> &ContinuousSource<ZoneId> {
        &self.bulletins.approaches().source
    }

    pub(super) fn publish(&mut self) {
        let Bulletins { everywhere, by_zone, announced, .. } = &mut self.bulletins;
        announced.clear();
        if everywhere.is_some() || !by_zone.is_empty() {
            for &Passage { zone, body, entered } in &self.tracker.passages {
                for announcer in everywhere.iter_mut().chain(by_zone.get_mut(&zone)) {
                    announcer.set(Presence { zone, body }, entered);
                }
            }
            by_zone.retain(|&zone, _| self.zones.get(zone).is_some());
        }
        let occupied = self.tracker.influential.iter().filter_map(|&zone| self.zones.get(zone));
        let neighbours = occupied.flat_map(|zone| zone.neighbours());
        announced.extend(neighbours.filter(|&&zone| self.zones.get(zone).is_some()));
        if announced.is_empty() && self.bulletins.approaches.is_none() {
            return;
        }
        let mut announced = std::mem::take(&mut self.bulletins.announced);
        announced.sort_unstable();
        let approaches = self.bulletins.approaches();
        announced.iter().for_each(|&zone| approaches.set(zone, true));
        let is_occupied = |zone| self.zones.get(zone).is_some_and(|zone| !zone.range().is_empty());
        approaches.retain(|zone| announced.binary_search(&zone).is_ok() || is_occupied(zone));
        self.bulletins.announced = announced;
    }
}
