//! Sight and touch, which need a straight line.

use osdl_linear::{Kind, Vec2, Vec3, World};

use super::awareness::Signal;
use super::blinds::Blinds;
use super::creature::Figure;
use super::{Creature, Sense};
use crate::{Storey, is_line_clear, is_line_clear_in};

/// How well the edge of a cone sees, beside its middle.
const PERIPHERY: f32 = 0.4;
/// Between storeys, lines start and end this far above the feet, in cells.
const EYE_HEIGHT: f32 = 0.5;

/// A creature, ready to look at several things.
pub(super) struct Eye<'a> {
    creature: &'a Creature,
    world: &'a World,
    see_through: &'a [Kind],
    blinds: Option<&'a Blinds>,
    ahead: Vec2,
    /// The cosine of half its cone's width.
    edge: f32,
}

impl<'a> Eye<'a> {
    pub fn new(creature: &'a Creature, world: &'a World, see_through: &'a [Kind]) -> Self {
        let (sin, cos) = libm::sincosf(creature.heading);
        let edge = libm::cosf(creature.senses.width() / 2.0);
        Self { creature, world, see_through, blinds: None, ahead: Vec2::new(cos, sin), edge }
    }

    pub fn with_blinds(self, blinds: &'a Blinds) -> Self {
        Self { blinds: Some(blinds), ..self }
    }

    /// Adds what it sees and feels of `figure` to `signals`.
    #[inline]
    pub fn watch(&self, figure: &Figure, signals: &mut Vec<Signal>) {
        let Figure { id, position, velocity, radius, stealth, light } = *figure;
        let mut tell = |sense, felt| {
            signals.push(Signal { velocity, ..Signal::new(Some(id), sense, position, felt) });
        };
        if let Some(felt) = self.sees(position, 1.0 - stealth, light) {
            tell(Sense::Sight, felt);
        }
        if let Some(felt) = self.touches(position, radius) {
            tell(Sense::Touch, felt);
        }
    }

    /// The chance and the distance of something that shows this much.
    #[inline]
    pub fn sees(&self, target: Vec3, showing: f32, light: Option<u8>) -> Option<(f32, f32)> {
        let (senses, gap) = (&self.creature.senses, target - self.creature.position);
        let (squared, flat) = (gap.length_squared(), gap.truncate().length());
        let along = self.ahead.dot(gap.truncate()).max(-flat);
        if (along < self.edge * flat) | (squared >= senses.range() * senses.range()) {
            return None;
        }
        let aside = if along < flat { (1.0 - along / flat) / (1.0 - self.edge) } else { 0.0 };
        let light = f32::from(light?) / 255.0;
        let chance = senses.acuity(Sense::Sight)
            * showing
            * (1.0 - squared / (senses.range() * senses.range()))
            * (1.0 - (1.0 - PERIPHERY) * aside)
            * (light + (1.0 - light) * senses.night_vision);
        let from = self.creature.position;
        let is_seen = chance > 0.0
            && match self
                .blinds
                .and_then(|blinds| blinds.between(self.world, self.see_through, from, target))
            {
                Some(storey) => is_line_clear(&storey, from.truncate(), target.truncate()),
                None => is_clear(self.world, from, target, self.see_through),
            };
        is_seen.then(|| (chance, squared.sqrt()))
    }

    /// The same, for touching a disc.
    #[inline]
    pub fn touches(&self, target: Vec3, radius: f32) -> Option<(f32, f32)> {
        let (gap, reach) = (target - self.creature.position, self.creature.radius + radius);
        let chance = self.creature.senses.acuity(Sense::Touch);
        let meets = gap.truncate().length_squared() <= reach * reach && gap.z.abs() < 1.0;
        let is_felt =
            meets && chance > 0.0 && is_clear(self.world, self.creature.position, target, &[]);
        is_felt.then(|| (chance, gap.length()))
    }
}

/// `None` outside the world.
#[inline]
pub(super) fn light_at(world: &World, point: Vec3) -> Option<u8> {
    // A cast rounds down what is not negative, and is much faster than `floor`.
    world.cell(point.as_ivec3()).filter(|_| point.min_element() >= 0.0).map(|cell| cell.light)
}

/// Whether nothing stands between two creatures' feet.
#[inline]
pub(super) fn is_clear(world: &World, from: Vec3, to: Vec3, see_through: &[Kind]) -> bool {
    let storey = from.z.floor();
    if storey == to.z.floor() {
        let storey = Storey::new(world, storey as i32).see_through(see_through);
        return is_line_clear(&storey, from.truncate(), to.truncate());
    }
    let top = world.size().z as f32 - 0.01;
    let raised = |point: Vec3| point.with_z((point.z + EYE_HEIGHT).min(top));
    is_line_clear_in(world, raised(from), raised(to), see_through)
}
