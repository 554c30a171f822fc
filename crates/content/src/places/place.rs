//! A finished map.

use std::collections::VecDeque;
use std::fmt::{self, Write};

use osdl_linear::{Direction, Grid, IVec2, UVec2, ivec2};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::{check_size, filled};
use crate::Random;

/// What one cell of a [`Place`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// Solid: `#`.
    Wall,
    /// The ground of a room, a cave or a maze: `.`.
    Floor,
    /// A dungeon's passage between rooms: `,`.
    Corridor,
    /// A gap in a room's wall, with a wall on each side of it: `+`.
    Door,
}

impl Tile {
    /// Whether it can be walked on.
    pub fn is_open(self) -> bool {
        self != Self::Wall
    }
}

/// The floor of one of a dungeon's rooms, without its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    /// Its top left cell.
    pub corner: IVec2,
    /// In cells.
    pub size: UVec2,
}

impl Room {
    /// Its middle cell.
    pub fn center(self) -> IVec2 {
        self.corner.wrapping_add_unsigned(self.size / 2)
    }

    /// Its cells, row after row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        let (start, end) = (self.corner, self.corner.saturating_add_unsigned(self.size));
        (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| ivec2(x, y)))
    }
}

/// A map with a wall all round it, in which every open cell can be reached from every other by
/// steps north, south, east and west.
///
/// [`Dungeon`](crate::Dungeon), [`Cave`](crate::Cave) and [`Maze`](crate::Maze) make them, from 3
/// to 4,096 cells each way. It displays as text, with `<` at the start and `>` at the goal.
///
/// ```
/// use osdl_content::{Dungeon, Random};
/// use osdl_linear::uvec2;
///
/// let place = Dungeon::new(uvec2(61, 31)).generate(&mut Random::new(7))?;
/// println!("{place}");
///
/// // Monsters wait in the rooms that are not near the stairs.
/// let steps = place.distances(place.start());
/// let lairs = place.rooms().iter().filter(|room| steps[room.center()] > Some(20));
/// assert!(lairs.count() > 0);
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    tiles: Grid<Tile>,
    rooms: Vec<Room>,
    start: IVec2,
    goal: IVec2,
}

impl Place {
    /// `tiles` must have an open cell, and be connected.
    pub(super) fn new(tiles: Grid<Tile>, rooms: Vec<Room>, random: &mut Random) -> Self {
        let spots: Vec<IVec2> = if rooms.is_empty() {
            tiles.iter().filter(|(_, tile)| tile.is_open()).map(|(cell, _)| cell).collect()
        } else {
            rooms.iter().map(|room| room.center()).collect()
        };
        let farthest = |from: IVec2| {
            let steps = distances(&tiles, from);
            spots.iter().copied().max_by_key(|&spot| steps[spot]).unwrap_or(from)
        };
        let start = farthest(spots[random.range(0..spots.len())]);
        Self { goal: farthest(start), start, tiles, rooms }
    }

    /// The map.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// A dungeon's rooms. Caves and mazes have none.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// An open cell at one end of the place. In a dungeon, it is the middle of a room.
    pub fn start(&self) -> IVec2 {
        self.start
    }

    /// The open cell, or in a dungeon the middle of the room, that is the longest walk from the
    /// start. It is the start itself if there is no other.
    pub fn goal(&self) -> IVec2 {
        self.goal
    }

    /// The number of steps from `from` to each open cell. There are none from a wall, or from
    /// outside.
    pub fn distances(&self, from: IVec2) -> Grid<Option<u32>> {
        distances(&self.tiles, from)
    }

    fn is_sound(&self) -> bool {
        let steps = self.distances(self.start);
        let is_reached = |cell: IVec2| steps.get(cell).is_some_and(Option::is_some);
        let is_inside = |cell: IVec2| cell.min_element() > 0 && steps.contains(cell + 1);
        let is_room = |room: &Room| {
            room.size.min_element() > 0 && is_reached(room.corner) && room.cells().all(is_reached)
        };
        let area = |room: &Room| u128::from(room.size.x) * u128::from(room.size.y);
        self.tiles.iter().all(|(cell, tile)| !tile.is_open() || is_reached(cell) && is_inside(cell))
            && is_reached(self.goal)
            && self.rooms.iter().map(area).sum::<u128>() <= steps.values().len() as u128
            && self.rooms.iter().all(is_room)
    }
}

fn distances(tiles: &Grid<Tile>, from: IVec2) -> Grid<Option<u32>> {
    let (mut steps, mut front) = (filled(tiles.size(), None), VecDeque::from([(from, 0)]));
    while let Some((cell, count)) = front.pop_front() {
        if tiles.get(cell).is_some_and(|tile| tile.is_open()) && steps[cell].is_none() {
            steps[cell] = Some(count);
            front.extend(Direction::CARDINAL.map(|way| (cell + way.offset(), count + 1)));
        }
    }
    steps
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter() {
            if cell.x == 0 && cell.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(match tile {
                _ if cell == self.start => '<',
                _ if cell == self.goal => '>',
                Tile::Wall => '#',
                Tile::Floor => '.',
                Tile::Corridor => ',',
                Tile::Door => '+',
            })?;
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Place")]
        struct Unchecked {
            tiles: Grid<Tile>,
            rooms: Vec<Room>,
            start: IVec2,
            goal: IVec2,
        }

        let Unchecked { tiles, rooms, start, goal } = Unchecked::deserialize(deserializer)?;
        check_size(tiles.size()).map_err(D::Error::custom)?;
        let place = Some(Self { tiles, rooms, start, goal }).filter(Self::is_sound);
        place.ok_or_else(|| D::Error::custom("a saved place is not walled in and connected"))
    }
}
