//! The order in which solid bodies move within a step.
//!
//! They go from the lowest up, so that each moves after the one that it stands on. One that runs
//! into the back of a body that has yet to move takes its move back, and goes after that body.

use super::{Filter, Solid};
use crate::slots::Id;
use crate::{BodyId, Layers, Simulation, Space, Terrain};

/// A body that solids can stop, and the way that it would go in this step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover<V> {
    pub id: BodyId,
    pub way: V,
    /// Against gravity, in any unit.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Turn<V> {
    /// It has this way to go.
    Due(V),
    /// It is moving, or waits for the one ahead.
    Begun,
    Over,
}

/// Buffers that are kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turns<V> {
    by_slot: Vec<Turn<V>>,
    /// Those that have begun, each waiting for the next.
    queue: Vec<(BodyId, V)>,
}

impl<V: Space> Turns<V> {
    fn begin(&mut self, id: BodyId) {
        if let Turn::Due(way) = self.by_slot[id.index()] {
            self.by_slot[id.index()] = Turn::Begun;
            self.queue.push((id, way));
        }
    }
}

impl<V: Space> Simulation<V> {
    pub(crate) fn move_stoppable_bodies(&mut self, terrain: &dyn Terrain<V>, seconds: f32) {
        self.movers.sort_unstable_by(|a, b| a.height.total_cmp(&b.height).then(a.id.cmp(&b.id)));
        let mut turns = std::mem::take(&mut self.turns);
        turns.by_slot.clear();
        turns.by_slot.resize(self.bodies.span(), Turn::Over);
        turns.queue.reserve(self.movers.len());
        self.movers.iter().for_each(|mover| turns.by_slot[mover.id.index()] = Turn::Due(mover.way));
        for index in 0..self.movers.len() {
            turns.begin(self.movers[index].id);
            while let Some(&(id, way)) = turns.queue.last() {
                if let Some(leader) = self.move_or_wait(id, way, &turns, terrain, seconds) {
                    turns.begin(leader);
                } else {
                    turns.by_slot[id.index()] = Turn::Over;
                    turns.queue.pop();
                }
            }
        }
        self.turns = turns;
    }

    /// Moves a body, or leaves it as it was and returns the one that must go first.
    fn move_or_wait(
        &mut self,
        id: BodyId,
        way: V,
        turns: &Turns<V>,
        terrain: &dyn Terrain<V>,
        seconds: f32,
    ) -> Option<BodyId> {
        let body = self.bodies.get(id)?;
        let before = (body.position, body.velocity, body.ground(), body.corners().len());
        self.move_for_step(id, way, terrain, seconds);
        let leader = self.leader(id, turns, terrain)?;

        let body = self.bodies.get_mut(id)?;
        let collider = body.collider.as_mut()?;
        (body.position, body.velocity, collider.ground) = (before.0, before.1, before.2);
        collider.corners.truncate(before.3);
        self.body_index.set(id.slot(), body.bounds());
        Some(leader)
    }

    /// A body that `id` has just touched and that is about to move off, or what carries that body.
    fn leader(&self, id: BodyId, turns: &Turns<V>, terrain: &dyn Terrain<V>) -> Option<BodyId> {
        let turn = |id: BodyId| turns.by_slot[id.index()];
        self.bodies.get(id)?.contacts().iter().find_map(|contact| {
            let Solid::Body(other) = contact.solid else { return None };
            let Turn::Due(way) = turn(other) else { return None };
            let scene = Filter::from(Layers::ALL).scene(self, terrain);
            let is_free = || scene.pile(other).all(|below| turn(below) != Turn::Begun);
            let first = || scene.pile(other).filter(|&below| turn(below) != Turn::Over).last();
            (way.inner(contact.normal) < 0.0 && is_free()).then(first)?
        })
    }
}
