//! Who is near whom, and who is within reach of each stimulus.
//!
//! The zones only narrow down who is asked. Nothing depends on the order of their occupants, so they
//! are not stored: a copy makes its own.

use osdl_linear::{Circle, Vec2, World};
use osdl_simulation::{Body, BodyId, Layers, Simulation, Zone, ZoneId};
use smallvec::SmallVec;

use super::creature::Figure;
use super::eye::light_at;
use super::stimulus::Active;
use super::{Acoustics, Creature, CreatureId, Sense, State, scent};
use crate::bounds::brought_near;

const BOUNDED: &str =
    "the numbers of a creature and of a stimulus are bounded, and its ids are live";
/// Covers rounding, and sound's going from the middle of one cell to that of another.
const MARGIN: f32 = 1.5;

/// The most that a creature looks beyond its senses for neighbours, in cells.
const SLACK: f32 = 1.5;
/// A longer move in one tick, in cells, is a leap: it concerns only those round its two ends.
const STRIDE: f32 = 0.2;
/// With fewer creatures than this for each stir, it is cheaper for all to look again.
const CREATURES_EACH: usize = 16;

#[derive(Clone, Debug)]
struct Member {
    body: BodyId,
    /// The figures of all who can come within reach of its eyes and hands before `expiry`.
    neighbours: SmallVec<[u32; 12]>,
    /// A value of [`Zones::drift`].
    expiry: f64,
    /// Whether it lies on no layer, so that no query finds it.
    is_unlisted: bool,
}

#[derive(Debug, Default)]
pub(super) struct Zones {
    space: Simulation<Vec2>,
    /// By a creature's index.
    members: Vec<Option<Member>>,
    /// How much nearer any two creatures can have come since the start, in cells, leaps apart.
    drift: f64,
    /// Where a creature has appeared or vanished since the last tick.
    stirs: Vec<Circle>,
    found: Vec<BodyId>,
    /// By a body's index.
    figures: Vec<Figure>,
    /// The longest sight and the highest acuity that any creature has had.
    farthest: f32,
    keenest: f32,
    /// The largest radius that any has had, and whether any has had a sense of smell.
    widest: f32,
    has_nose: bool,
    /// Whether the stimuli's zones may have become too small.
    pub is_outgrown: bool,
}

impl Zones {
    pub fn enrol(&mut self, id: CreatureId, creature: &Creature) {
        let senses = &creature.senses;

        let body =
            Body::ball(creature.position.truncate(), creature.radius).with_layers(creature.layers);
        let body = self.space.add_body(body).expect(BOUNDED);
        let (sight, is_unlisted) = (sight_range(creature), creature.layers == Layers::NONE);
        self.members.resize(self.members.len().max(id.index() + 1), None);
        self.members[id.index()] =
            Some(Member { body, neighbours: SmallVec::new(), expiry: 0.0, is_unlisted });
        self.figures
            .resize(self.figures.len().max(body.index() + 1), figure(id, creature, 0.0, None));
        // If it is moved before the tick, that is a stride or a leap from here like any other.
        self.figures[body.index()] = figure(id, creature, 0.0, None);
        self.figures[body.index()].position = creature.previous;
        self.stirs.push(Circle::new(creature.previous.truncate(), creature.radius));
        self.widest = self.widest.max(creature.radius);
        self.has_nose |= senses.acuity(Sense::Smell) > 0.0;
        self.is_outgrown |= sight > self.farthest || senses.keenest() > self.keenest;
        self.farthest = self.farthest.max(sight);
        self.keenest = self.keenest.max(senses.keenest());
    }

    pub fn dismiss(&mut self, id: CreatureId) {
        if let Some(Member { body, .. }) = self.members[id.index()].take() {
            let Figure { position, radius, .. } = self.figures[body.index()];
            self.stirs.push(Circle::new(position.truncate(), radius));
            self.space.remove_body(body).expect(BOUNDED);
        }
    }

    pub fn close(&mut self, active: &mut Active) {
        if let Some(zone) = active.zone.take() {
            self.space.remove_zone(zone).expect(BOUNDED);
        }
    }

    /// Catches up with the creatures and the stimuli, after a tick of so many `seconds`.
    pub fn update(&mut self, state: &mut State, world: &World, seconds: f32) {
        let (mut stride, mut leap) = (0.0_f32, if self.stirs.is_empty() { 0.0 } else { SLACK });
        for (id, creature) in state.creatures.iter_mut() {
            let Some(Member { body, .. }) = self.members[id.index()] else { continue };
            self.space.teleport(body, creature.position.truncate()).expect(BOUNDED);
            let light = light_at(world, creature.position);
            self.figures[body.index()] = figure(id, creature, seconds, light);
            let squared = creature.position.distance_squared(creature.previous);
            if squared <= STRIDE * STRIDE {
                stride = stride.max(squared);
            } else {
                leap = leap.max(2.0 * squared.sqrt());
                let ends = [creature.previous, creature.position];
                self.stirs.extend(ends.map(|end| Circle::new(end.truncate(), creature.radius)));
            }
            creature.previous = creature.position;
        }
        for active in &mut state.active {
            let center = active.stimulus.position.truncate();
            if self.is_outgrown {
                self.close(active);
            }
            match active.zone {
                Some(zone) => self.space.move_zone(zone, center).expect(BOUNDED),
                None if active.stimulus.sense() == Sense::Smell && !self.has_nose => {}
                None => {
                    let reach = Circle::new(Vec2::ZERO, self.reach(active, &state.acoustics));
                    let zone = self.space.add_zone(Zone::new(reach).at(center));
                    active.zone = Some(zone.expect(BOUNDED));
                }
            }
        }
        self.is_outgrown = false;
        self.space.step(std::time::Duration::from_secs(1)).expect(BOUNDED);
        let is_local = self.stirs.is_empty() || self.tell_of_stirs();
        self.drift += f64::from(if is_local { 2.0 * stride.sqrt() } else { leap.min(SLACK) });
        self.stirs.clear();
    }

    /// Makes those round each stir look for their neighbours again. Gives up if they are too many.
    fn tell_of_stirs(&mut self) -> bool {
        if self.stirs.len() * CREATURES_EACH > self.members.len() {
            return false;
        }
        // One may have been listed from a slack beyond reach, and gone as far again since.
        let reach = self.farthest.max(self.widest) + 2.0 * SLACK + MARGIN;
        let mut told = 0;
        for stir in &self.stirs {
            self.space.bodies_near(stir.center, reach + stir.radius, Layers::ALL, &mut self.found);
            for body in &self.found {
                let index = self.figures[body.index()].id.index();
                self.members[index].as_mut().expect(BOUNDED).expiry = 0.0;
            }
            told += self.found.len();
            if told > self.members.len() {
                return false;
            }
        }
        for member in self.members.iter_mut().flatten().filter(|member| member.is_unlisted) {
            member.expiry = 0.0;
        }
        true
    }

    /// Those whom the creature may see or touch. Asking the index for them each tick would take a
    /// third of a crowd's time.
    #[inline]
    pub fn neighbours(
        &mut self,
        id: CreatureId,
        creature: &Creature,
    ) -> impl ExactSizeIterator<Item = &Figure> + use<'_> {
        let member = self.members[id.index()].as_mut().expect(BOUNDED);
        if self.drift >= member.expiry {
            // The slack differs from one creature to the next, so that they ask on different ticks.
            let slack = SLACK * (1.0 - (id.0 % 16) as f32 / 24.0);
            let reach = sight_range(creature).max(creature.radius) + slack + 0.01;
            self.space.bodies_near(
                creature.position.truncate(),
                reach,
                creature.watched,
                &mut self.found,
            );
            let others = self.found.iter().filter(|&&body| body != member.body);
            member.neighbours.clear();
            member.neighbours.extend(others.map(|body| body.index() as u32));
            member.expiry = self.drift + f64::from(slack);
        }
        member.neighbours.iter().map(|&index| &self.figures[index as usize])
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

fn sight_range(creature: &Creature) -> f32 {
    if creature.senses.acuity(Sense::Sight) > 0.0 { creature.senses.range() } else { 0.0 }
}

#[inline]
fn figure(id: CreatureId, creature: &Creature, seconds: f32, light: Option<u8>) -> Figure {
    let Creature { position, previous, radius, stealth, .. } = *creature;
    let velocity = if seconds > 0.0 { (position - previous) / seconds } else { Default::default() };
    Figure { id, position, velocity: brought_near(velocity).truncate(), radius, stealth, light }
}
