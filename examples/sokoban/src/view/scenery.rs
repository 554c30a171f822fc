//! Dresses a level as a garden: which pictures go on which cell.

use osdl::linear::{Grid, IVec2, ivec2};

use super::art::{Picture, Sheet};
use super::curves::noise;
use crate::rules::{Direction, Level, Tile};

pub const WEST: IVec2 = IVec2::NEG_X;
pub const NORTH: IVec2 = IVec2::NEG_Y;
pub const EAST: IVec2 = IVec2::X;
pub const SOUTH: IVec2 = IVec2::Y;

// A name that is repeated is picked more often.
const WEAR: [&str; 9] = [
    "wear-specks",
    "wear-stain",
    "wear-halves",
    "wear-quarters",
    "wear-crack",
    "wear-specks",
    "wear-stain",
    "wear-moss",
    "wear-petals",
];
pub const GROWTH: [&str; 11] = [
    "grass-1",
    "grass-2",
    "grass-3",
    "grass-1",
    "grass-2",
    "grass-3",
    "daisies",
    "daisies",
    "pinks",
    "mushrooms",
    "pebbles",
];
/// Taken in turn along the back walls, so that neighbours differ.
const LANDMARKS: [Option<&str>; 13] = [
    Some("pine"),
    Some("bush"),
    None,
    Some("lantern"),
    None,
    Some("cherry"),
    Some("bush"),
    None,
    None,
    Some("oak"),
    Some("pine"),
    None,
    Some("lantern"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Open sky: off the grid, or floor that has no part in the puzzle.
    Sky,
    Paving,
    Wall,
}

#[derive(Debug)]
pub struct Scenery {
    level: Level,
    terrain: Grid<Terrain>,
}

impl Scenery {
    pub fn new(level: &Level) -> Self {
        let mut terrain =
            level.grid(|tile| if tile == Tile::Wall { Terrain::Wall } else { Terrain::Sky });
        let targets = level.cells().filter(|&cell| level.tile(cell) == Tile::Target);
        let mut open: Vec<_> = targets.chain([level.player()]).collect();
        open.extend(level.boxes());
        while let Some(cell) = open.pop() {
            if let Some(ground @ Terrain::Sky) = terrain.get_mut(cell) {
                *ground = Terrain::Paving;
                open.extend(Direction::ALL.map(|direction| cell + direction.offset()));
            }
        }
        Self { level: level.clone(), terrain }
    }

    pub fn terrain(&self, cell: IVec2) -> Terrain {
        self.terrain.get(cell).copied().unwrap_or(Terrain::Sky)
    }

    /// The cells of the island, each after those that it may cover.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        self.level.cells().filter(|&cell| self.terrain(cell) != Terrain::Sky)
    }

    pub fn is_target(&self, cell: IVec2) -> bool {
        self.level.tile(cell) == Tile::Target
    }

    pub fn is_wall(&self, cell: IVec2) -> bool {
        self.terrain(cell) == Terrain::Wall
    }

    fn is_shore(&self, cell: IVec2) -> bool {
        let mut around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| cell + ivec2(x, y)));
        around.any(|cell| self.terrain(cell) == Terrain::Sky)
    }

    /// The lawn and the cliffs of a cell at the island's edge.
    pub fn base(&self, cell: IVec2) -> Option<Picture> {
        if !self.is_shore(cell) {
            return None;
        }
        let is_sky = |offset| self.terrain(cell + offset) == Terrain::Sky;
        let rocks = pick(&[1, 2, 3, 2, 1], cell, 1);
        let cliffs = [(SOUTH, "south"), (EAST, "east")].into_iter().filter(|side| is_sky(side.0));
        let cliffs = cliffs.map(|(_, side)| format!("{side}-{rocks}"));
        let base = Sheet::Base.parts(cliffs.chain(["lawn".into()]));
        // In an inner corner, the east cliff starts where the ledge behind it ends.
        let cornered = is_sky(EAST) && !is_sky(EAST + NORTH);
        Some(if cornered { base.grouped(r#"clip-path="url(#inner-corner)""#) } else { base })
    }

    /// The flagstone of a cell. It runs on under the walls, but for those that stand on the lawn.
    pub fn paving(&self, cell: IVec2) -> Option<Picture> {
        let is_paved = |offset| self.terrain(cell + offset) == Terrain::Paving;
        let mut parts = vec![["paving-light", "paving-dark"][((cell.x + cell.y) & 1) as usize]];
        if self.is_wall(cell) {
            let shows =
                [WEST, NORTH, WEST + NORTH].into_iter().any(is_paved) || !self.is_shore(cell);
            return shows.then(|| Sheet::Ground.parts(parts));
        }
        if self.is_target(cell) {
            parts.push("target");
        } else if noise(key(cell), 2) < 0.7 {
            parts.push(pick(&WEAR, cell, 3));
        }
        Some(Sheet::Ground.parts(parts))
    }

    /// The shadows that walls cast on a paved cell.
    pub fn shade(&self, cell: IVec2) -> Option<Picture> {
        let length = self.length(cell + WEST + NORTH);
        let walls = [(WEST, "west"), (NORTH, "north")].into_iter();
        let walls = walls.filter(|&(offset, _)| self.is_wall(cell + offset));
        let parts: Vec<_> = walls.map(|(_, side)| format!("shade-{side}-{length}")).collect();
        (!self.is_wall(cell) && !parts.is_empty()).then(|| Sheet::Ground.parts(parts))
    }

    /// A face is long if the wall carries on into the cell `behind` it.
    fn length(&self, behind: IVec2) -> &'static str {
        if self.is_wall(behind) { "long" } else { "short" }
    }

    pub fn wall(&self, cell: IVec2) -> Option<Picture> {
        if !self.is_wall(cell) {
            return None;
        }
        let top = match [WEST, NORTH, WEST + NORTH].map(|offset| self.is_wall(cell + offset)) {
            [true, true, true] => "top-all",
            [true, true, false] => "top-both",
            [true, false, _] => "top-west",
            [false, true, _] => "top-north",
            [false, false, _] => "top-alone",
        };
        let faces = [(SOUTH, "south", WEST), (EAST, "east", NORTH)].map(|(front, side, behind)| {
            let face = format!("{side}-{}", self.length(cell + behind));
            // A wall in front that gives up its back third leaves a strip of this face in sight.
            let uncovered = self.is_wall(cell + behind) && !self.is_wall(cell + front + behind);
            let open = !self.is_wall(cell + front);
            (open.then(|| format!("lip-{face}")), (open || uncovered).then_some(face))
        });
        let [(south_lip, south), (east_lip, east)] = faces;
        let growth = self.landmark(cell).is_none().then(|| pick(&GROWTH, cell, 4).into());
        let parts = [south, east, Some(top.into()), south_lip, east_lip, growth];
        Some(Sheet::Wall.parts(parts.into_iter().flatten()))
    }

    /// A tree or a lantern, on a wall that has no paving anywhere behind what it would cover.
    pub fn landmark(&self, cell: IVec2) -> Option<Picture> {
        let mut behind = (0..=3).flat_map(|depth| {
            [IVec2::ZERO, WEST, NORTH].map(|offset| cell + offset - IVec2::splat(depth))
        });
        // The player must stand out at first sight.
        let behind_player = cell == self.level.player() - IVec2::ONE;
        if !self.is_wall(cell)
            || behind_player
            || behind.any(|cell| self.terrain(cell) == Terrain::Paving)
        {
            return None;
        }
        let at_the_back =
            [WEST, NORTH].iter().any(|&side| self.terrain(cell + side) == Terrain::Sky);
        let turn = (cell.x - cell.y + 10).rem_euclid(LANDMARKS.len() as i32) as usize;
        let name = if at_the_back {
            LANDMARKS[turn]
        } else {
            (noise(key(cell), 5) < 0.3).then_some("bush")
        };
        name.map(|name| Sheet::Landmarks.part(name))
    }
}

fn key(cell: IVec2) -> u32 {
    (cell.y << 16 | cell.x) as u32
}

pub fn pick<T: Copy>(choices: &[T], cell: IVec2, salt: u32) -> T {
    choices[(noise(key(cell), salt) * choices.len() as f32) as usize]
}
