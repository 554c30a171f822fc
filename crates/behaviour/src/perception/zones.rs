//! Who is near whom, and who is within reach of each stimulus.
//!
//! The zones only narrow down who is asked. Nothing depends on the order of their occupants, so they
//! are not stored: a copy makes its own.

use osdl_linear::{Circle, Vec2};
use osdl_simulation::{Body, BodyId, Simulation, Zone, ZoneId};

use super::creature::Figure;
use super::stimulus::Active;
use super::{Acoustics, Creature, CreatureId, Sense, State, scent};
use crate::bounds::brought_near;

const BOUNDED: &str =
    "the numbers of a creature and of a stimulus are bounded, and its ids are live";
/// Covers rounding, and sound's going from the middle of one cell to that of another.
const MARGIN: f32 = 1.5;

#[derive(Debug, Default)]
pub(super) struct Zones {
    space: Simulation<Vec2>,
    /// By a creature's index: its body, and the zone in which it watches others.
    members: Vec<Option<(BodyId, ZoneId)>>,
    /// By a body's index.
    figures: Vec<Figure>,
    /// The longest sight and the highest acuity that any creature has had.
    farthest: f32,
    keenest: f32,
    /// Whether the stimuli's zones may have become too small.
    pub is_outgrown: bool,
}

impl Zones {
    pub fn enrol(&mut self, id: CreatureId, creature: &Creature) {
        let senses = &creature.senses;

        let body =
            Body::ball(creature.position.truncate(), creature.radius).with_layers(creature.layers);
        let body = self.space.add_body(body).expect(BOUNDED);
        let sight = if senses.acuity(Sense::Sight) > 0.0 { senses.range() } else { 0.0 };
        let reach = Circle::new(Vec2::ZERO, sight.max(creature.radius) + 0.01);
        let zone = Zone::new(reach).carried_by(body).watching(creature.watched);
        let zone = self.space.add_zone(zone).expect(BOUNDED);
        self.members.resize(self.members.len().max(id.index() + 1), None);
        self.members[id.index()] = Some((body, zone));
        self.figures.resize(self.figures.len().max(body.index() + 1), figure(id, creature, 0.0));
        self.is_outgrown |= sight > self.farthest || senses.keenest() > self.keenest;
        self.farthest = self.farthest.max(sight);
        self.keenest = self.keenest.max(senses.keenest());
    }

    pub fn dismiss(&mut self, id: CreatureId) {
        if let Some((body, zone)) = self.members[id.index()].take() {
            self.space.remove_zone(zone).expect(BOUNDED);
            self.space.remove_body(body).expect(BOUNDED);
        }
    }

    pub fn close(&mut self, active: &mut Active) {
        if let Some(zone) = active.zone.take() {
            self.space.remove_zone(zone).expect(BOUNDED);
        }
    }

    /// Catches up with the creatures and the stimuli, after a tick of so many `seconds`.
    pub fn update(&mut self, state: &mut State, seconds: f32) {
        for (id, creature) in state.creatures.iter_mut() {
            let Some((body, _)) = self.members[id.index()] else { continue };
            self.space.teleport(body, creature.position.truncate()).expect(BOUNDED);
            self.figures[body.index()] = figure(id, creature, seconds);
            creature.previous = creature.position;
        }
        for active in &mut state.active {
            let center = active.stimulus.position.truncate();
            if self.is_outgrown {
                self.close(active);
            }
            match active.zone {
                Some(zone) => self.space.move_zone(zone, center).expect(BOUNDED),
                None => {
                    let reach = Circle::new(Vec2::ZERO, self.reach(active, &state.acoustics));
                    let zone = self.space.add_zone(Zone::new(reach).at(center));
                    active.zone = Some(zone.expect(BOUNDED));
                }
            }
        }
        self.is_outgrown = false;
        self.space.step(std::time::Duration::from_secs(1)).expect(BOUNDED);
    }

    /// Those whom the creature may see or touch.
    #[inline]
    pub fn neighbours(&self, id: CreatureId) -> impl ExactSizeIterator<Item = &Figure> {
        self.occupants(self.members[id.index()].map(|(_, zone)| zone))
    }

    #[inline]
    pub fn occupants(&self, zone: Option<ZoneId>) -> impl ExactSizeIterator<Item = &Figure> {
        let bodies = zone.map_or(&[][..], |zone| self.space.occupants(zone));
        bodies.iter().map(|body| &self.figures[body.index()])
    }

    fn reach(&self, active: &Active, acoustics: &Acoustics) -> f32 {
        let strength = active.stimulus.strength();
        MARGIN
            + match active.stimulus.sense() {
                Sense::Sight => self.farthest,
                Sense::Touch => strength,
                Sense::Hearing if active.stimulus.is_ambient => acoustics.reach(strength),
                Sense::Hearing => acoustics.reach(strength * self.keenest),
                Sense::Smell => scent::RADIUS,
                Sense::Other(_) => strength * self.keenest,
            }
    }
}

#[inline]
fn figure(id: CreatureId, creature: &Creature, seconds: f32) -> Figure {
    let Creature { position, previous, radius, stealth, .. } = *creature;
    let velocity = if seconds > 0.0 { (position - previous) / seconds } else { Default::default() };
    Figure { id, position, velocity: brought_near(velocity).truncate(), radius, stealth }
}
