//! Rooms and corridors.

use std::ops::RangeInclusive;

use osdl_linear::{Grid, IVec2, UVec2, uvec2};
use serde::{Deserialize, Serialize};

use super::links::links;
use super::{check_size, filled, lattice};
use crate::{Error, Place, Random, Room, Tile};

/// Makes a [`Place`] of rectangular rooms, with doors, and corridors one cell wide between them.
///
/// Rooms and corridors lie on odd cells, so an even width or height gives a thicker wall on the
/// east or the south.
///
/// ```
/// use osdl_content::{Dungeon, Random};
/// use osdl_linear::uvec2;
///
/// let crypt = Dungeon::new(uvec2(41, 31)).rooms(6).room_size(3..=7).loops(0.0);
/// assert_eq!(crypt.generate(&mut Random::new(7))?.rooms().len(), 6);
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Dungeon {
    size: UVec2,
    rooms: u32,
    room_size: RangeInclusive<u32>,
    loops: f32,
    #[serde(default)]
    given: Vec<Room>,
}

impl Dungeon {
    /// A dungeon of `size` cells, its outer wall included.
    pub fn new(size: UVec2) -> Self {
        let rooms = (size.x.saturating_mul(size.y) / 130).max(2);
        Self { size, rooms, room_size: 3..=9, loops: 0.2, given: Vec::new() }
    }

    /// The most rooms: one for 130 cells unless set. There are fewer if no more fit, and always one.
    pub fn rooms(self, rooms: u32) -> Self {
        Self { rooms, ..self }
    }

    /// The width and the height of a room's floor, in cells: `3..=9` unless set. Only odd sizes
    /// are used, and a room shrinks if the place is too small for it.
    pub fn room_size(self, room_size: RangeInclusive<u32>) -> Self {
        Self { room_size, ..self }
    }

    /// The chance of a corridor between two neighbouring rooms that do not need one: 0.2 unless
    /// set. With 0 or NaN, there is one way between any two rooms.
    pub fn loops(self, loops: f32) -> Self {
        Self { loops, ..self }
    }

    /// There will be a room just here: under the stairs of the storey above, say. The coordinates
    /// of its top left `corner`, and its `size`, must be odd.
    ///
    /// Such rooms come first in [`Place::rooms`], in order. They count toward [`rooms`](Self::rooms),
    /// and all are dug even if they are more.
    pub fn room_at(mut self, corner: IVec2, size: UVec2) -> Self {
        self.given.push(Room { corner, size });
        self
    }

    /// Refuses a size past the limits of a [`Place`], room sizes with no odd number in them, and a
    /// given room that is not odd, reaches the outer wall or is less than three cells from another.
    pub fn generate(&self, random: &mut Random) -> Result<Place, Error> {
        check_size(self.size)?;
        let mut owners = filled(lattice::nodes(self.size), None);
        let rooms = self.place_rooms(&mut owners, random)?;
        let mut tiles = filled(self.size, Tile::Wall);
        rooms.iter().flat_map(|room| room.cells()).for_each(|cell| tiles[cell] = Tile::Floor);

        for path in links(owners, rooms.len(), self.loops, random) {
            let last = path.len() - 2;
            for (at, pair) in path.windows(2).enumerate() {
                let gap = if at == 0 || at == last { Tile::Door } else { Tile::Corridor };
                tiles[lattice::between(pair[0], pair[1])] = gap;
                if at > 0 {
                    tiles[lattice::cell(pair[0])] = Tile::Corridor;
                }
            }
        }
        Ok(Place::new(tiles, rooms, random))
    }

    /// Throws rooms on the lattice, and keeps those that leave a node free all round them.
    fn place_rooms(
        &self,
        owners: &mut Grid<Option<u32>>,
        random: &mut Random,
    ) -> Result<Vec<Room>, Error> {
        const MISSES_IN_A_ROW: u32 = 300;
        let (fewest, most) = (self.room_size.start() / 2 + 1, self.room_size.end().div_ceil(2));
        if fewest > most {
            let cause = format!("a room's size is odd, so it cannot be in {:?}", self.room_size);
            return Err(Error::argument(cause));
        }
        let (mut rooms, mut misses) = (Vec::new(), 0);
        for &Room { corner, size } in &self.given {
            let nodes = Room { corner: corner / 2, size: size / 2 + 1 };
            let is_odd = corner % 2 == IVec2::ONE && size % 2 == UVec2::ONE;
            let fits = is_odd && (nodes.corner.as_uvec2() + nodes.size).cmple(owners.size()).all();
            if !fits || !claim(owners, &mut rooms, nodes) {
                return Err(Error::argument(format!(
                    "the room of {size} cells at {corner} must be odd in both, inside the outer \
                     wall and three cells from the others"
                )));
            }
        }
        while rooms.len() < self.rooms.max(1) as usize && misses < MISSES_IN_A_ROW {
            let size =
                uvec2(random.range(fewest..=most), random.range(fewest..=most)).min(owners.size());
            let slack = owners.size() - size;
            let corner = uvec2(random.range(0..=slack.x), random.range(0..=slack.y)).as_ivec2();
            misses = if claim(owners, &mut rooms, Room { corner, size }) { 0 } else { misses + 1 };
        }
        Ok(rooms)
    }
}

/// Makes a room of these `nodes`, if they and those all round them are free.
fn claim(owners: &mut Grid<Option<u32>>, rooms: &mut Vec<Room>, nodes: Room) -> bool {
    let mut margin = Room { corner: nodes.corner - 1, size: nodes.size + 2 }.cells();
    if margin.any(|node| owners.get(node).is_some_and(Option::is_some)) {
        return false;
    }
    nodes.cells().for_each(|node| owners[node] = Some(rooms.len() as u32));
    rooms.push(Room { corner: lattice::cell(nodes.corner), size: nodes.size * 2 - 1 });
    true
}
