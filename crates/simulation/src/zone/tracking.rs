//! Finding, at each step, who is in each zone.

use serde::{Deserialize, Serialize};

use super::{Passage, Zone, ZoneId};
use crate::hull::Hull;
use crate::index::Index;
use crate::slots::{Id, Slots, push_snugly, resize_snugly};
use crate::space::swept;
use crate::{Body, BodyId, Simulation, Space};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tracker {
    /// Zone after zone, each in the order of arrival.
    pub(super) occupants: Vec<BodyId>,
    pub(super) passages: Vec<Passage>,
    /// From the zones removed since the last step.
    pub(super) evictions: Vec<Passage>,
    /// The zones that have an influence, and someone in them or passing through.
    pub(super) influential: Vec<ZoneId>,
    /// The occupants of the step before.
    #[serde(skip)]
    former: Vec<BodyId>,
    /// For each body's slot, one more than the slot of the last zone that has dealt with it.
    #[serde(skip)]
    seen: Vec<u32>,
    /// Who came into the zone at hand, and whether they are still there.
    #[serde(skip)]
    arrivals: Vec<(BodyId, bool)>,
    #[serde(skip)]
    orphans: Vec<ZoneId>,
}

/// The bodies, and where they have been during this step.
type Crowd<'a, V> = (&'a Slots<BodyId, Body<V>>, &'a Index<V>);

impl Tracker {
    pub fn fits<V: Space>(&self, zones: &Slots<ZoneId, Zone<V>>) -> bool {
        let mut end = 0;
        zones.iter().map(|(_, zone)| zone.range()).all(|range| {
            let is_vacant = range == (0..0);
            let is_next = end <= range.start && range.start <= range.end;
            end = end.max(range.end);
            is_vacant || is_next && range.end <= self.occupants.len()
        })
    }

    fn survey<V: Space>(&mut self, id: ZoneId, zone: &Zone<V>, crowd: Crowd<V>) {
        let shape = zone.shape();
        // A body that was added or put down inside may be out again by now, so its start counts.
        if let Some((middle, own)) = shape.as_hull() {
            let touches = |at: V, hull| own.plus(hull).contains(at - middle);
            let passes = |from: V, to: V, hull| {
                touches(from, hull) || own.plus(hull).is_crossed(from - middle, to - middle)
            };
            self.survey_with(id, zone, crowd, touches, passes);
        } else if let Some(sector) = shape.as_sector() {
            let touches = |at: V, hull: Hull<V>| {
                let distance = sector.distance(at);
                distance <= hull.reach().smallest()
                    || distance <= hull.outer_radius() && shape.touches(at, hull)
            };
            let passes = |from: V, to: V, hull: Hull<V>| {
                let room = sector.distance(from) + sector.distance(to) - 2.0 * hull.outer_radius();
                (room <= 0.0 || room * room <= 1.001 * (to - from).norm_squared())
                    && (touches(from, hull) || shape.is_crossed(from, to, hull))
            };
            self.survey_with(id, zone, crowd, touches, passes);
        } else {
            let passes =
                |from, to, hull| shape.touches(from, hull) || shape.is_crossed(from, to, hull);
            self.survey_with(id, zone, crowd, |at, hull| shape.touches(at, hull), passes);
        }
    }

    /// The tests take positions relative to the zone's.
    #[inline]
    fn survey_with<V: Space>(
        &mut self,
        id: ZoneId,
        zone: &Zone<V>,
        (bodies, index): Crowd<V>,
        touches: impl Fn(V, Hull<V>) -> bool,
        passes: impl Fn(V, V, Hull<V>) -> bool,
    ) {
        let mark = id.slot() + 1;
        if let Some(carrier) = zone.carrier {
            self.seen[carrier.index()] = mark;
        }
        for &member in &self.former[zone.range()] {
            let stays = bodies.get(member).is_some_and(|body| {
                self.seen[member.index()] = mark;
                body.layers.meets(zone.watched) && touches(body.position - zone.position, body.hull)
            });
            if stays {
                push_snugly(&mut self.occupants, member);
            } else {
                self.passages.push(Passage { zone: id, body: member, entered: false });
            }
        }
        index.visit(swept(zone.extent, zone.previous, zone.position), |slot| {
            if self.seen[slot as usize] != mark
                && let Some((newcomer, body)) = bodies.at(slot)
                && body.layers.meets(zone.watched)
            {
                let (from, to) = (body.previous - zone.previous, body.position - zone.position);
                let is_inside = touches(to, body.hull);
                let passes = |from, to| passes(from, to, body.hull);
                let has_passed = || match body.corners() {
                    [] => passes(from, to),
                    corners => legs(from, corners, to, zone).any(|[from, to]| passes(from, to)),
                };
                if is_inside || has_passed() {
                    self.arrivals.push((newcomer, is_inside));
                }
            }
        });
        self.arrivals.sort_unstable();
        for (body, is_inside) in self.arrivals.drain(..) {
            self.passages.push(Passage { zone: id, body, entered: true });
            if is_inside {
                push_snugly(&mut self.occupants, body);
            } else {
                self.passages.push(Passage { zone: id, body, entered: false });
            }
        }
    }
}

/// The straight parts of a bent way, relative to a zone. Each is taken to last as long.
fn legs<V: Space>(
    mut from: V,
    corners: &[V],
    to: V,
    zone: &Zone<V>,
) -> impl Iterator<Item = [V; 2]> {
    let drift = (zone.position - zone.previous) / (corners.len() + 1) as f32;
    let bends =
        corners.iter().zip(1..).map(move |(&at, leg)| at - zone.previous - drift * leg as f32);
    bends.chain([to]).map(move |end| [std::mem::replace(&mut from, end), end])
}

impl<V: Space> Simulation<V> {
    /// Lets each zone act on its occupants, for the step to come.
    pub(crate) fn apply_influences(&mut self) {
        for zone in self.tracker.influential.iter().filter_map(|&zone| self.zones.get(zone)) {
            let Some(influence) = &zone.influence else { continue };
            for &member in &self.tracker.occupants[zone.range()] {
                if let Some(body) = self.bodies.get_mut(member) {
                    influence.act_on(body);
                }
            }
        }
    }

    /// As much for a body that is being added, which no zone counts yet.
    pub(crate) fn influence_newcomer(&self, body: &mut Body<V>) {
        body.medium = Default::default();
        let mut around = Vec::new();
        self.zone_index.visit(body.bounds(), |slot| {
            around.extend(self.zones.at(slot).filter(|(_, zone)| zone.influence.is_some()));
        });
        around.sort_unstable_by_key(|&(id, _)| id);
        for (_, zone) in around {
            if body.layers.meets(zone.watched)
                && zone.shape().touches(body.position - zone.position, body.hull)
            {
                zone.influence.iter().for_each(|influence| influence.act_on(body));
            }
        }
    }

    /// The index of bodies must cover the way that each has come.
    pub(crate) fn track_zones(&mut self) {
        let tracker = &mut self.tracker;
        std::mem::swap(&mut tracker.former, &mut tracker.occupants);
        tracker.occupants.clear();
        tracker.influential.clear();
        tracker.passages.clear();
        tracker.passages.append(&mut tracker.evictions);
        tracker.seen.clear();
        resize_snugly(&mut tracker.seen, self.bodies.span(), 0);
        let mut has_moved = false;
        for (id, zone) in self.zones.iter_mut() {
            match zone.carrier.map(|carrier| self.bodies.get(carrier)) {
                Some(Some(body)) => (zone.previous, zone.position) = (body.previous, body.position),
                Some(None) => {
                    let leave = |&body| Passage { zone: id, body, entered: false };
                    tracker.passages.extend(tracker.former[zone.range()].iter().map(leave));
                    tracker.orphans.push(id);
                    has_moved = true;
                    continue;
                }
                None => {}
            }
            let (start, passages) = (tracker.occupants.len(), tracker.passages.len());
            tracker.survey(id, zone, (&self.bodies, &self.body_index));
            zone.occupants = [start as u32, tracker.occupants.len() as u32];
            let is_busy = tracker.occupants.len() > start
                || tracker.passages[passages..].iter().any(|passage| passage.entered);
            if zone.influence.is_some() && is_busy {
                tracker.influential.push(id);
            }
            has_moved |= zone.carrier.is_some();
            zone.previous = zone.position;
        }
        for orphan in tracker.orphans.drain(..) {
            self.zones.remove(orphan).ok();
        }
        if has_moved {
            self.index_zones();
        }
        self.publish();
    }

    pub(crate) fn index_zones(&mut self) {
        self.zone_index.fill(self.zones.iter().map(|(id, zone)| (id.slot(), zone.bounds())));
    }
}
