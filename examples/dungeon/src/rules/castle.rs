//! The world that a plan describes, with its doors and its light.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use osdl::behaviour::{NavGrid, illuminate, reveal};
use osdl::linear::{
    Block, Cell, Direction, IVec3, Kind, Rect, Sight, Thing, ThingId, Vec2, Vec3, World, vec3,
};

use super::kinds::*;
use super::plan::{FURNITURE, Plan, SIZE, WALLS};
use super::tuning::CastleTuning;
use super::{Area, Keep, Noise};

/// How far the paladin maps, in cells.
const HORIZON: f32 = 8.5;
/// Where a torch hangs, by preference.
const SIDES: [Direction; 4] =
    [Direction::South, Direction::East, Direction::West, Direction::North];

#[derive(Debug)]
pub struct Castle {
    pub plan: Plan,
    pub world: World,
    /// Where creatures go. They open doors, but keep off stairs and rotten boards.
    pub nav: NavGrid,
    /// Each door, and whether it is opening.
    doors: Vec<(IVec3, bool)>,
    /// The wall and the side of each that burns, and of the forge.
    pub torches: Vec<(IVec3, Direction)>,
    tuning: CastleTuning,
}

/// The middle of a cell's floor.
pub fn middle(cell: IVec3) -> Vec3 {
    cell.as_vec3() + vec3(0.5, 0.5, 0.0)
}

impl Castle {
    pub fn new(plan: Plan, tuning: CastleTuning) -> osdl::Result<Self> {
        let mut world = World::from_fn(SIZE.extend(4), |at, cell| build(&plan, at, cell))?;
        let mut nav = NavGrid::from_world(&world, |cell| !matches!(cell.block, Block::Wall(_)))?;
        plan.cells(FURNITURE).chain(plan.cells("^=G")).for_each(|at| nav.set_terrain(at, false));
        let open_side = |at: IVec3| {
            let is_open =
                |side: &Direction| !WALLS.contains(plan.letter(at + side.offset().extend(0)));
            Some((at, SIDES.into_iter().find(is_open)?))
        };
        let torches: Vec<_> = plan.cells("tf").filter_map(open_side).collect();
        for &(at, side) in &torches {
            world.decorate(at, side, Some(if plan.letter(at) == 'f' { FORGE } else { TORCH }));
        }
        for (letter, kind, _) in THINGS {
            plan.cells(&letter.to_string()).for_each(|at| _ = put(&mut world, kind, middle(at)));
        }
        let doors = plan.cells("+G").map(|at| (at, false)).collect();
        let mut castle = Self { plan, world, nav, doors, torches, tuning };
        castle.set_clocks(CLOCK);
        (0..4).for_each(|z| castle.light(z));
        Ok(castle)
    }

    pub fn set_clocks(&mut self, face: Kind) {
        for at in self.plan.cells("c") {
            SIDES.into_iter().for_each(|side| self.world.decorate(at, side, Some(face)));
        }
    }

    /// There is one light: the views draw it, and the creatures see by it.
    pub fn light(&mut self, z: i32) {
        let CastleTuning { moonlight, darkness, torch_reach, .. } = self.tuning;
        let torches = self.torches.iter().filter(|(at, _)| at.z == z);
        let lamps = torches.map(|(at, side)| (at.truncate() + side.offset(), torch_reach));
        let ambient = if z < Area::Courtyard as i32 { darkness } else { moonlight };
        illuminate(&mut self.world, z, ambient, lamps);
    }

    /// Fills in the map from `eye`. The other storeys are only remembered.
    pub fn survey(&mut self, eye: IVec3) {
        for z in 0..=Area::Courtyard as i32 {
            reveal(&mut self.world, eye.with_z(z), if z == eye.z { HORIZON } else { -1.0 });
        }
        // Stairs show through their well.
        for well in self.plan.cells("v").filter(|well| well.z == eye.z && well.z > 0) {
            self.world[well - IVec3::Z].sight = self.world[well].sight;
        }
    }

    /// Whoever filled the cell `at` has got up.
    pub fn vacate(&mut self, at: IVec3) {
        self.nav.set_terrain(at, true);
    }

    /// Whether furniture or someone seated fills the cell `at`.
    pub fn is_taken(&self, at: IVec3) -> bool {
        FURNITURE.contains(self.plan.letter(at)) && !self.nav.is_open(at)
    }

    /// A thing of this `kind` that lies in the cell `at`.
    pub fn find(&self, kind: Kind, at: IVec3) -> Option<ThingId> {
        let mut near =
            self.world.things_in(Rect::from_min_size(at.truncate().as_vec2(), Vec2::ONE));
        near.find(|(_, thing)| thing.kind == kind && thing.cell() == at).map(|(id, _)| id)
    }
}

/// Sets a thing down, facing south.
pub fn put(world: &mut World, kind: Kind, at: Vec3) -> ThingId {
    let [width, height] = THINGS.iter().find(|thing| thing.1 == kind).map_or([0.0; 2], |it| it.2);
    world.add_thing(Thing::new(kind, at, vec3(width, width, height)).facing(FRAC_PI_2).fixed())
}

fn build(plan: &Plan, at: IVec3, cell: &mut Cell) {
    let Some(area) = Area::ALL.get(at.z as usize) else {
        // The courtyard's walls are two storeys high.
        cell.block = match plan.letter(at - IVec3::Z) {
            'W' => Block::Wall(WATERFALL),
            '#' | 't' | 'f' | '+' | 'G' => Block::Wall(RAMPART),
            _ => Block::Empty,
        };
        return;
    };
    let (floor, wall) = [(SLABS, TOMB), (FLAGS, BRICK), (COBBLES, RAMPART)][at.z as usize];
    let letter = plan.letter(at);
    cell.sight = Sight::Unseen;
    cell.floor = match letter {
        'v' => None,
        '=' => Some(BOARDS),
        '~' | 'O' => Some(WATER),
        ',' | 'T' => Some(GRASS),
        _ => Some(floor),
    };
    cell.ceiling = match plan.letter(at + IVec3::Z) {
        _ if *area == Area::Courtyard && !"+G".contains(letter) => None,
        'v' => None,
        '=' => Some(BOARDS),
        _ => Some(VAULT),
    };
    let is_between = |step: IVec3| [at + step, at - step].map(|at| WALLS.contains(plan.letter(at)));
    let facing = if is_between(IVec3::X) == [true; 2] { Direction::North } else { Direction::East };
    cell.block = match letter {
        'W' => Block::Wall(WATERFALL),
        '#' | 't' | 'f' | 'c' => Block::Wall(wall),
        '+' => Block::door(DOOR, facing, 0),
        'G' => Block::door(GATE, facing, 0),
        '^' => Block::ramp(STAIRS, Direction::South),
        _ => Block::Empty,
    };
}

impl Keep {
    /// Starts to open the door at `at`.
    pub(super) fn open(&mut self, at: IVec3) {
        if let Some(door) = self.castle.doors.iter_mut().find(|door| **door == (at, false)) {
            door.1 = true;
            self.sound(Noise::Door, middle(at));
        }
    }

    /// Creatures open doors as they come. A door shuts once nobody is near, but the gate stays up.
    pub(super) fn slide_doors(&mut self, elapsed: Duration) {
        for index in 0..self.castle.doors.len() {
            let (at, is_gate) =
                (self.castle.doors[index].0, self.is_gate(self.castle.doors[index].0));
            let is_near =
                |one: Vec3, reach| one.floor().z == at.z as f32 && one.distance(middle(at)) < reach;
            if !is_gate && self.creatures.iter().any(|it| is_near(it.position(), 0.95)) {
                self.open(at);
            } else if !is_gate && !is_near(self.paladin.position(), 1.6) {
                self.castle.doors[index].1 = false;
            }
            let Block::Door { open, .. } = &mut self.castle.world[at].block else { continue };
            let (before, by) =
                (*open, (if is_gate { 130.0 } else { 720.0 } * elapsed.as_secs_f32()) as u8);
            *open = match self.castle.doors[index].1 {
                true => open.saturating_add(by.max(1)),
                false => open.saturating_sub(by.max(1)),
            };
            // Light and sight pass a door that is half open.
            if (before < 128) != (*open < 128) {
                self.castle.light(at.z);
                self.castle.survey(self.paladin.underfoot);
            }
        }
    }

    pub(super) fn is_gate(&self, at: IVec3) -> bool {
        self.castle.plan.letter(at) == 'G'
    }
}
