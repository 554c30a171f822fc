//! Spreads one sound through the cells round it, only as far as its listeners need.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use osdl_linear::{Cell, Direction, IVec3, Vec3, World, ivec3};

use super::Acoustics;

/// In cells, along an axis.
const FARTHEST: f32 = 512.0;

/// Dijkstra's search over a box of the world. It can be taken up again where it stopped.
#[derive(Debug, Default)]
pub(super) struct Flood {
    corner: IVec3,
    size: IVec3,
    losses: Vec<f32>,
    /// A loss's bits, which sort as it does, above the cell's place in the box.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Flood {
    pub fn start(&mut self, world: &World, position: Vec3, reach: f32) {
        let (origin, reach) = (position.floor().as_ivec3(), reach.min(FARTHEST).ceil() as i32);
        self.queue.clear();
        self.losses.clear();
        self.size = IVec3::ZERO;
        if position.is_finite() && world.cell(origin).is_some() {
            self.corner = (origin - reach).max(IVec3::ZERO);
            self.size = (origin + reach + 1).min(world.size().as_ivec3()) - self.corner;
            self.losses.resize(self.size.element_product() as usize, f32::INFINITY);
            self.offer(origin, 0.0);
        }
    }

    /// What the sound has lost when it comes to `position`, if that is less than `budget`.
    pub fn loss_at(
        &mut self,
        acoustics: &Acoustics,
        world: &World,
        position: Vec3,
        budget: f32,
    ) -> Option<f32> {
        let index = self.index(position.floor().as_ivec3())?;
        while self.settle(acoustics, world, budget.min(self.losses[index])).is_some() {}
        Some(self.losses[index]).filter(|&loss| loss < budget)
    }

    /// The next cell in order of loss, if it has lost less than `budget`.
    pub fn settle(
        &mut self,
        acoustics: &Acoustics,
        world: &World,
        budget: f32,
    ) -> Option<(IVec3, f32)> {
        loop {
            let Reverse(entry) = *self.queue.peek()?;
            let loss = Some(f32::from_bits((entry >> 32) as u32)).filter(|&loss| loss < budget)?;
            self.queue.pop();
            let place = entry as i32;
            let at = self.corner + ivec3(place & 0x7ff, place >> 11 & 0x7ff, place >> 22);
            if self.losses[self.index(at)?] == loss {
                self.radiate(acoustics, world, at, loss);
                return Some((at, loss));
            }
        }
    }

    fn radiate(&mut self, acoustics: &Acoustics, world: &World, at: IVec3, loss: f32) {
        let here = &world[at];
        let medium = acoustics.medium(here);
        let way = |there: &Cell| (medium + acoustics.medium(there)) / 2.0;
        let mut is_clear = [false; 4];
        for (side, is_clear) in Direction::CARDINAL.into_iter().zip(&mut is_clear) {
            let next = at + side.offset().extend(0);
            let Some(there) = world.cell(next) else { continue };
            let muffled = acoustics.side(world, at, side) + acoustics.block(there);
            *is_clear = muffled == 0.0;
            self.offer(next, loss + way(there) + muffled);
        }
        for first in (0..4).filter(|&first| is_clear[first] && is_clear[(first + 1) % 4]) {
            let sides = [first, (first + 1) % 4].map(|side| Direction::CARDINAL[side]);
            let next = at + (sides[0].offset() + sides[1].offset()).extend(0);
            if sides.iter().all(|side| acoustics.side(world, next, side.opposite()) == 0.0) {
                let there = &world[next];
                self.offer(next, loss + way(there) * SQRT_2 + acoustics.block(there));
            }
        }
        for next in [at - IVec3::Z, at + IVec3::Z] {
            let Some(there) = world.cell(next) else { continue };
            let (below, above) = if next.z < at.z { (there, here) } else { (here, there) };
            let muffled = acoustics.between_storeys(below, above) + acoustics.block(there);
            self.offer(next, loss + way(there) + muffled);
        }
    }

    #[inline]
    fn index(&self, at: IVec3) -> Option<usize> {
        let (at, size) = ((at - self.corner).as_uvec3(), self.size.as_uvec3());
        at.cmplt(size).all().then(|| ((at.z * size.y + at.y) * size.x + at.x) as usize)
    }

    #[inline]
    fn offer(&mut self, at: IVec3, loss: f32) {
        if let Some(index) = self.index(at).filter(|&index| loss < self.losses[index]) {
            self.losses[index] = loss;
            let at = (at - self.corner).as_u64vec3();
            let place = at.z << 22 | at.y << 11 | at.x;
            self.queue.push(Reverse(u64::from(loss.to_bits()) << 32 | place));
        }
    }
}
