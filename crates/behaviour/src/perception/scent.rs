//! Trails, which fade and drift.

use std::time::Duration;

use osdl_linear::{Vec2, Vec3, World};

use super::eye::is_clear;
use super::senses::seconds;
use super::stimulus::{Active, Life};
use super::{Creature, Sense, State, Stimulus};
use crate::{Opacity, Storey};

/// Of a puff, in cells.
pub(super) const RADIUS: f32 = 2.0;
/// Between the puffs of a trail, in nanoseconds.
pub(super) const INTERVAL: u32 = 250_000_000;
/// The most puffs that a creature leaves in one tick.
const BURST: usize = 64;
/// Faster than this, in cells a second, a creature has been teleported, and left nothing on the way.
const FLEETEST: f32 = 50.0;

impl State {
    /// Ages and moves the puffs, and lets each creature leave those that fall due.
    pub(super) fn spread_scents(&mut self, world: &World, elapsed: Duration) {
        let (time, wind) = (seconds(elapsed), self.wind);
        for active in &mut self.active {
            if let Life::Drifting { age, .. } = &mut active.life {
                *age += time;
                active.stimulus.position = drift(world, active.stimulus.position, wind * time);
            }
        }
        let (nanos, interval) = (elapsed.as_nanos(), u128::from(INTERVAL));
        for (id, creature) in self.creatures.iter_mut().filter(|(_, creature)| creature.scent > 0.0)
        {
            let due = u128::from(creature.scent_due);
            let count = nanos.saturating_sub(due).div_ceil(interval);
            for moment in (0..count).rev().take(BURST).map(|puff| due + puff * interval) {
                let (from, to) = (creature.previous, creature.position);
                let has_walked = from.distance(to) <= FLEETEST * time;
                let origin =
                    if has_walked { from.lerp(to, moment as f32 / nanos as f32) } else { to };
                let age = (nanos - moment) as f32 / 1e9;
                let puff = Stimulus::scent(drift(world, origin, wind * age), creature.scent);
                self.active.push(Active::new(puff.made_by(id), Life::Drifting { origin, age }));
            }
            creature.scent_due = (due + count * interval - nanos) as u32;
        }
    }

    /// From 1 when it is left to 0 when it is gone.
    pub(super) fn freshness(&self, active: &Active) -> f32 {
        match active.life {
            Life::Drifting { age, .. } if age >= self.scent_life => 0.0,
            Life::Drifting { age, .. } => 1.0 - age / self.scent_life,
            _ => 1.0,
        }
    }
}

/// Along each axis in turn, so that a puff slides along a wall, and stays in the world.
fn drift(world: &World, mut position: Vec3, way: Vec2) -> Vec3 {
    if way == Vec2::ZERO {
        return position;
    }
    let storey = Storey::new(world, position.z.floor() as i32);
    let steps = (way.abs().max_element() * 2.0).ceil().min(1024.0);
    let step = (way / steps).clamp(Vec2::splat(-0.5), Vec2::splat(0.5)).extend(0.0);
    for axis in [Vec3::X, Vec3::Y].into_iter().cycle().take(2 * steps as usize) {
        let next = position + step * axis;
        let is_open = !storey.is_opaque(next.truncate().floor().as_ivec2());
        if is_open && crate::bounds::is_near(next) && is_clear(world, position, next, &[]) {
            position = next;
        }
    }
    position
}

/// The chance and the distance of a puff of this `strength`.
pub(super) fn smells(
    world: &World,
    nose: &Creature,
    at: Vec3,
    strength: f32,
) -> Option<(f32, f32)> {
    let distance = nose.position.distance(at);
    let chance = nose.senses.acuity(Sense::Smell) * strength * (1.0 - distance / RADIUS);
    (chance > 0.0 && is_clear(world, nose.position, at, &[])).then_some((chance, distance))
}
