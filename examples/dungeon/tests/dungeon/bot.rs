//! Two players. They know only the cells on their map, and the creatures in sight or within four cells.

use osdl::graphic::Stride;
use osdl::linear::{Block, Direction, IVec3, Sight, Vec2, Vec3};
use osdl_dungeon::rules::kinds::*;
use osdl_dungeon::rules::{Area, Creature, Intent, Keep, Species, Usable};

use crate::ways::{Way, cells_with, explore, furniture, step};

/// How long it keeps a creature in mind, in ticks.
const MEMORY: u32 = 240;
/// How long it waits for one to get out of its way.
const PATIENCE: u32 = 600;
/// The most danger that it accepts.
const SAFE: u32 = 35;
/// It thinks once in so many ticks while it waits.
const PAUSE: u32 = 12;

#[derive(Clone, Copy)]
struct Foe {
    at: Vec3,
    ahead: Vec2,
    sight: f32,
    is_hunting: bool,
    is_stirred: bool,
    age: u32,
}

pub struct Bot {
    is_careful: bool,
    foes: Vec<Option<Foe>>,
    sneaks: bool,
    rest: u32,
    waited: u32,
    /// Ticks left of pressing on, once waiting has not helped.
    resolve: u32,
}

impl Bot {
    /// It sneaks near creatures, keeps out of their cones, steps round traps, and runs when it is found.
    pub fn careful() -> Self {
        Self { is_careful: true, foes: Vec::new(), sneaks: false, rest: 0, waited: 0, resolve: 0 }
    }

    /// It explores in the same way, but clanks along and heeds nothing.
    pub fn careless() -> Self {
        Self { is_careful: false, ..Self::careful() }
    }

    pub fn play(&mut self, keep: &Keep) -> Intent {
        match self.is_careful && !is_dashing(keep) {
            true => self.watch(keep),
            false => self.foes.clear(),
        }
        (self.rest, self.resolve) = (self.rest.saturating_sub(1), self.resolve.saturating_sub(1));
        let intent = match keep.paladin.is_moving() || self.rest > 0 {
            true => Intent::default(),
            false => self.choose(keep),
        };
        Intent { sneak: self.sneaks, ..intent }
    }

    fn watch(&mut self, keep: &Keep) {
        self.foes.resize(keep.creatures.len(), None);
        let sense = |it: &Creature| {
            let is_in_sight =
                keep.world()[it.position().floor().as_ivec3()].sight == Sight::Visible;
            let is_in_earshot = it.position().z == keep.paladin.cell().z as f32
                && it.position().distance(keep.paladin.position()) < 4.0;
            let is_hostile =
                !matches!(it.species, Species::Smith | Species::Minstrel) && it.state() != "Flee";
            (is_hostile && (is_in_sight || is_in_earshot)).then(|| Foe {
                at: it.position(),
                ahead: Vec2::from_angle(it.heading()),
                sight: it.sight,
                is_hunting: matches!(it.state(), "Alarm" | "Hunt" | "Recover"),
                is_stirred: matches!(it.state(), "Listen" | "Search"),
                age: 0,
            })
        };
        for (foe, creature) in self.foes.iter_mut().zip(&keep.creatures) {
            let remembered =
                foe.map(|it| Foe { age: it.age + 1, ..it }).filter(|it| it.age < MEMORY);
            *foe = sense(creature).or(remembered);
        }
    }

    /// How unwise it is to be in a cell. A plain step costs 10.
    fn danger(&self, keep: &Keep, cell: IVec3) -> u32 {
        let (at, light) = (cell.as_vec3() + Vec3::new(0.5, 0.5, 0.0), keep.world()[cell].light);
        let threats = self.foes.iter().flatten().filter(|foe| foe.at.z == at.z).map(|foe| {
            let (gap, distance) = ((at - foe.at).truncate(), at.distance(foe.at));
            let is_watched = distance < foe.sight && gap.dot(foe.ahead) > 0.55 * distance;
            let from_its_way = gap.distance(foe.ahead * gap.dot(foe.ahead).clamp(0.0, 2.5));
            let danger =
                match (foe.is_hunting, is_watched) {
                    (true, _) => 120.0 * (1.6 - distance).max(0.0),
                    (_, true) => f32::from(light) * (1.0 - distance / foe.sight),
                    _ => 0.0,
                } + if foe.is_hunting { 0.0 } else { 100.0 * (1.5 - from_its_way).max(0.0) };
            let is_open = |share: u8| {
                let between = foe.at.lerp(at, f32::from(share) / 16.0).floor().as_ivec3();
                !matches!(keep.world()[between].block, Block::Wall(_))
            };
            if danger > 0.0 && (1..16).all(is_open) { danger } else { 0.0 }
        });
        threats.sum::<f32>() as u32
    }

    fn choose(&mut self, keep: &Keep) -> Intent {
        let (world, paladin) = (keep.world(), &keep.paladin);
        let (here, facing) = (paladin.cell(), paladin.facing());
        let foes = || self.foes.iter().flatten().filter(|foe| foe.at.z == here.z as f32);
        let runs = foes().any(|foe| foe.is_hunting && foe.age < 30) || is_dashing(keep);
        self.sneaks = self.is_careful && !runs;
        if keep.usable() == Some(Usable::Relic) {
            return Intent { interact: true, ..Intent::default() };
        }
        let (taken, helmets) = (furniture(world), cells_with(world, &[HELMET]));
        let is_trap = |at: IVec3| {
            self.is_careful && (helmets.contains(&at) || world[at].floor == Some(BOARDS))
        };
        let toll = |at: IVec3| {
            let is_shut = world[at].block.kind() == Some(GATE) && !paladin.has_relic;
            let is_open = world[at].sight != Sight::Unseen && !is_shut && !taken.contains(&at);
            is_open.then(|| 10 + self.danger(keep, at) + if is_trap(at) { 900 } else { 0 })
        };
        let ways = || explore(world, (here, facing), toll);
        let Some(mut way) = self.aim(keep, ways) else { return Intent::default() };

        let next = step(world, here, way).unwrap_or(here);
        let is_tracked =
            foes().any(|foe| foe.is_stirred && foe.at.distance(paladin.position()) < 2.0);
        if self.danger(keep, next) > SAFE && !runs && !is_tracked && self.resolve == 0 {
            // It makes for the nearest safe cell, waits there, and at last tries a stone.
            let refuges = ways().take(30).map(|way| {
                (way.cost + 4 * self.danger(keep, way.to).saturating_sub(SAFE), way.first)
            });
            match refuges.min().and_then(|refuge| refuge.1) {
                Some(refuge) => (way, self.waited) = (refuge, self.waited + PAUSE),
                None if self.waited >= PATIENCE => {
                    (self.waited, self.resolve, self.rest) = (0, 420, 180);
                    return Intent { throw: paladin.stones > 0, ..Intent::default() };
                }
                None => {
                    (self.rest, self.waited) = (PAUSE, self.waited + PAUSE);
                    return Intent::default();
                }
            }
        }
        let next = step(world, here, way).unwrap_or(here);
        // Near a creature there is no time to turn.
        let sidles = foes().next().is_some() && next != here && !taken.contains(&next);
        let stride = match (0..4).find(|&quarters| facing.turned(2 * quarters) == way) {
            Some(0) => Stride::Forward,
            Some(1) if sidles => Stride::Right,
            Some(2) if sidles => Stride::Backward,
            Some(3) if sidles => Stride::Left,
            Some(1) => Stride::TurnRight,
            _ => Stride::TurnLeft,
        };
        // A door takes a moment to open.
        self.rest =
            if matches!(world[next].block, Block::Door { open: ..=254, .. }) { 4 } else { 2 };
        Intent { stride: Some(stride), ..Intent::default() }
    }

    /// The first step toward a potion that it needs, the gate, the relic, or the deepest edge of the map.
    fn aim<W: Iterator<Item = Way>>(&self, keep: &Keep, ways: impl Fn() -> W) -> Option<Direction> {
        let (world, paladin) = (keep.world(), &keep.paladin);
        let toward = |is_wanted: &dyn Fn(IVec3) -> bool| {
            ways().find_map(|way| {
                let leads_there =
                    |last: &Direction| step(world, way.to, *last).is_some_and(is_wanted);
                Direction::CARDINAL
                    .into_iter()
                    .find(leads_there)
                    .map(|last| way.first.unwrap_or(last))
            })
        };
        let is_unseen = |at: IVec3| world[at].sight == Sight::Unseen;
        let (altars, potions) = (cells_with(world, &[ALTAR]), cells_with(world, &[POTION]));
        let is_hurt = self.is_careful && paladin.health + 2 <= keep.tuning.paladin.health;
        let near = ways().take_while(|way| is_hurt && way.cost < 200);
        let cure = near.filter(|way| potions.contains(&way.to)).find_map(|way| way.first);
        let goal = || match paladin.has_relic {
            true => toward(&|at| world[at].block.kind() == Some(GATE)),
            false if !is_unseen(altars[0]) => toward(&|at| at == altars[0]),
            false => ((paladin.cell().z - 1).max(0)..=paladin.cell().z)
                .find_map(|z| toward(&|at| at.z == z && is_unseen(at))),
        };
        // After a fall, the way back up has yet to be found.
        cure.or_else(goal).or_else(|| toward(&is_unseen))
    }
}

/// With the relic under the moon, it runs for the gate before the wolf is up.
fn is_dashing(keep: &Keep) -> bool {
    keep.paladin.has_relic && keep.area == Area::Courtyard
}
