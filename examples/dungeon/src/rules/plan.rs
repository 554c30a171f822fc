//! The keep as letters: a drawn courtyard, over two storeys dug from the seed.

use osdl::behaviour::{NavGrid, Pathfinder};
use osdl::content::{Dungeon, Random, Room, Tile};
use osdl::linear::{Direction, Grid, IVec2, IVec3, UVec2, ivec2, uvec2};

use super::tuning::{StoreyTuning, Tuning};

pub const SIZE: UVec2 = uvec2(33, 25);
/// The letters of walls.
pub const WALLS: &str = "#tfcW";
/// Those of the things and the folk that fill their cell.
pub const FURNITURE: &str = "$bTAOSM";
/// The middles of the two rooms that stairs go through.
const STAIR_HEAD: [&str; 3] = ["###", "tv#", "..."];
const STAIR_FOOT: [&str; 3] = ["...", "#^#", "#t#"];

/// The storeys, from the lowest. [`Keep::from_plan`](super::Keep::from_plan) has the legend.
#[derive(Debug)]
pub struct Plan(Vec<Grid<char>>);

impl Plan {
    /// The texts go from the top. Whatever they leave out is wall.
    pub fn drawn(texts: &[&str]) -> osdl::Result<Self> {
        let storey = |depth: usize| {
            let rows = texts.get(depth).copied().unwrap_or_default().lines();
            let letter = |at: IVec2| rows.clone().nth(at.y as usize)?.chars().nth(at.x as usize);
            Grid::from_fn(SIZE, |at| letter(at).unwrap_or('#'))
        };
        Ok(Self((0..3).rev().map(storey).collect::<Result<_, _>>()?))
    }

    pub fn generate(tuning: &Tuning, random: &mut Random) -> osdl::Result<Self> {
        let mut plan = Self::drawn(&[include_str!("../../assets/data/courtyard.txt")])?;
        let first = plan.cells("v").next().unwrap_or_default().truncate();
        let second = ivec2(3 + 2 * random.range(0..=13), 21);
        plan.0[1] = dig(&[first, second], &tuning.storeys[0], random)?;
        plan.0[0] = dig(&[second], &tuning.storeys[1], random)?;
        for (z, storey) in [1, 0].into_iter().zip(&tuning.storeys) {
            plan.strew('=', storey.boards, z, random)?;
            plan.strew('n', storey.helmets, z, random)?;
        }
        Ok(plan)
    }

    /// Outside the plan, all is wall.
    pub fn letter(&self, at: IVec3) -> char {
        *self.0.get(at.z as usize).and_then(|storey| storey.get(at.truncate())).unwrap_or(&'#')
    }

    /// The cells that hold one of `letters`.
    pub fn cells(&self, letters: &str) -> impl Iterator<Item = IVec3> {
        let all = (0..).zip(&self.0).flat_map(|(z, storey)| storey.iter().map(move |it| (z, it)));
        all.filter(|(_, (_, letter))| letters.contains(**letter)).map(|(z, (at, _))| at.extend(z))
    }

    /// Lays `count` traps, each where there is a way round it. That is what keeps the keep winnable,
    /// even once every board is broken.
    fn strew(&mut self, trap: char, count: usize, z: i32, random: &mut Random) -> osdl::Result<()> {
        let is_safe = |letter: &char| !WALLS.contains(*letter) && !"$bv^=n".contains(*letter);
        let (mut nav, mut finder) =
            (NavGrid::from_grid(&self.0[z as usize], is_safe)?, Pathfinder::new());
        let has_landing = |at: &IVec3| trap != '=' || self.letter(at - IVec3::Z) == '.';
        let is_clear = |at: &IVec3| self.letter(at + IVec3::Z) != '=' && at.z == z;
        let mut spots: Vec<_> = self.cells(".").filter(is_clear).filter(has_landing).collect();
        random.shuffle(&mut spots);
        let is_spare = |at: &IVec2| {
            let around = Direction::CARDINAL.map(|way| at + way.offset());
            let exits: Vec<_> = around.into_iter().filter(|&exit| nav.is_open(exit)).collect();
            let is_by_stairs =
                around.iter().any(|&next| "v^$".contains(self.letter(next.extend(z))));
            nav.set_terrain(*at, false);
            let is_spare = !is_by_stairs
                && exits.len() > 1
                && exits.iter().all(|&exit| finder.is_reachable(&nav, exits[0], exit));
            nav.set_terrain(*at, !is_spare);
            is_spare
        };
        let traps: Vec<_> =
            spots.into_iter().map(IVec3::truncate).filter(is_spare).take(count).collect();
        traps.into_iter().for_each(|at| self.0[z as usize][at] = trap);
        Ok(())
    }
}

/// A storey with a room round each of `stairs`: the way up, then any way down. The lowest storey
/// has the relic instead, in its farthest room.
fn dig(stairs: &[IVec2], tuning: &StoreyTuning, random: &mut Random) -> osdl::Result<Grid<char>> {
    let dungeon = Dungeon::new(SIZE).rooms(tuning.rooms).room_size(5..=9).loops(1.0);
    let dungeon = stairs.iter().fold(dungeon, |it, &at| it.room_at(at - 2, uvec2(5, 5)));
    let place = dungeon.generate(random)?;
    let mut storey = place.tiles().map(|tile| match tile {
        Tile::Wall => '#',
        Tile::Door if random.chance(0.6) => '+',
        _ => '.',
    })?;
    for (&middle, stamp) in stairs.iter().zip([STAIR_FOOT, STAIR_HEAD]) {
        for (y, row) in (-1..).zip(stamp) {
            (-1..).zip(row.chars()).for_each(|(x, letter)| storey[middle + ivec2(x, y)] = letter);
        }
    }
    // Niches, in which to let a patrol go by.
    for (at, _) in place.tiles().iter().filter(|it| *it.1 == Tile::Corridor) {
        let way = Direction::CARDINAL[random.range(0..4)].offset();
        let is_rock = |step| storey.get(at + step) == Some(&'#');
        if [1, 2]
            .into_iter()
            .all(|deep| (-1..=1).all(|side| is_rock(way * deep + way.perp() * side)))
        {
            storey[at + way] = '.';
        }
    }
    let (mut rooms, steps) = (place.rooms()[stairs.len()..].to_vec(), place.distances(stairs[0]));
    rooms.sort_by_key(|room| std::cmp::Reverse(steps[room.center()]));
    rooms.iter().for_each(|&room| furnish(&mut storey, room, random));
    if stairs.len() == 1 {
        storey[rooms[0].corner + 1] = '$';
    }
    // The farthest rooms are lived in first.
    for (room, lodger) in rooms.iter().cycle().zip(tuning.lodgers.chars().chain("!*!*".chars())) {
        let free = room.cells().filter(|&at| storey[at] == '.').collect::<Vec<_>>();
        random.pick(&free).into_iter().for_each(|&at| storey[at] = lodger);
    }
    Ok(storey)
}

/// Gives a room two torches, two posts for whoever patrols, and pillars and barrels to hide behind.
fn furnish(storey: &mut Grid<char>, room: Room, random: &mut Random) {
    // Doors and corridors lie on odd rows and columns, so nothing on an even cell can bar the way.
    storey[room.corner + ivec2(1, -1)] = 't';
    storey[room.corner + ivec2(-1, room.size.y as i32 - 2)] = 't';
    storey[room.corner] = ':';
    storey[room.corner + room.size.as_ivec2() - 1] = ':';
    for at in room.cells().filter(|at| at % 2 == IVec2::ZERO) {
        storey[at] = *random.pick(&['#', '#', 'b', '.', '.']).unwrap_or(&'.');
    }
}
