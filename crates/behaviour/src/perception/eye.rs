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
/// How many figures are sifted together.
const BATCH: usize = 16;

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

    /// Whether `figure` is in its cone or within touch. It has no branch, so that many are asked
    /// about at once, and their reads from memory overlap.
    #[inline]
    fn may_notice(&self, figure: &Figure) -> bool {
        let (gap, reach) =
            (figure.position - self.creature.position, self.creature.radius + figure.radius);
        self.is_in_cone(gap) | (gap.truncate().length_squared() <= reach * reach)
    }

    /// How far ahead the end of `gap` is, and how far away, seen from above.
    #[inline]
    fn bearing(&self, gap: Vec3) -> (f32, f32) {
        let flat = gap.truncate().length();
        (self.ahead.dot(gap.truncate()).max(-flat), flat)
    }

    #[inline]
    fn is_in_cone(&self, gap: Vec3) -> bool {
        let ((along, flat), range) = (self.bearing(gap), self.creature.senses.range());
        (along >= self.edge * flat) & (gap.length_squared() < range * range)
    }

    /// Adds what it sees and feels of `figures` to `signals`, in their order.
    #[inline]
    pub fn watch_all<'f>(
        &self,
        mut figures: impl Iterator<Item = &'f Figure>,
        signals: &mut Vec<Signal>,
    ) {
        while let Some(first) = figures.next() {
            let (mut batch, mut kept) = ([first; BATCH], usize::from(self.may_notice(first)));
            for figure in figures.by_ref().take(BATCH - 1) {
                batch[kept % BATCH] = figure;
                kept += usize::from(self.may_notice(figure));
            }
            batch[..kept].iter().for_each(|figure| self.watch(figure, signals));
        }
    }

    #[inline]
    fn watch(&self, figure: &Figure, signals: &mut Vec<Signal>) {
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
        if !self.is_in_cone(gap) {
            return None;
        }
        let ((along, flat), squared) = (self.bearing(gap), gap.length_squared());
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
