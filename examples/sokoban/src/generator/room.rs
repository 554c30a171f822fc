//! Random rooms, with their targets.

use std::collections::BTreeSet;

use osdl::content::Random;
use osdl::linear::{Grid, IVec2};

use crate::rules::{Direction, Level, Tile};

/// Cells as rows and columns, which sort in reading order.
type Cells = BTreeSet<(i32, i32)>;

/// A room of at most `size` cells inside its walls, with `boxes` boxes on as many targets.
pub fn solved(random: &mut Random, size: IVec2, boxes: usize) -> Level {
    let floor = carve(random, size);
    let corner = floor.iter().map(|&(y, x)| IVec2::new(x, y)).fold(size, IVec2::min) - 1;
    let mut cells: Vec<_> = floor.iter().map(|&(y, x)| IVec2::new(x, y) - corner).collect();
    let is_floor = |cell: IVec2| floor.contains(&(cell.y + corner.y, cell.x + corner.x));
    let size = cells.iter().copied().fold(IVec2::ZERO, IVec2::max) + 2;

    // Targets that lie close together get in each other's way, which makes the puzzle.
    random.shuffle(&mut cells);
    let centre = cells[0];
    cells.sort_by_cached_key(|cell| cell.manhattan_distance(centre) + random.range(0..4_u32));
    let (player, mut targets) = (cells[boxes], cells[..boxes].to_vec());
    targets.sort_by_key(|cell| (cell.y, cell.x));

    let tile = |cell: IVec2| {
        let mut around = (0..9).map(|index| cell + IVec2::new(index % 3, index / 3) - 1);
        if targets.contains(&cell) {
            Tile::Target
        } else if !is_floor(cell) && around.any(is_floor) {
            Tile::Wall
        } else {
            Tile::Floor
        }
    };
    let tiles = Grid::from_fn(size.as_uvec2(), tile).expect("a room is small");
    Level::new(tiles, player, targets)
}

/// Small rectangles that touch, until they cover over half of `size`. None may make a hall, in
/// which boxes would move too freely.
fn carve(random: &mut Random, size: IVec2) -> Cells {
    let rectangle = |corner: IVec2, size: IVec2| {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| (corner.y + y, corner.x + x)))
    };
    let mut floor = Cells::new();
    for _ in 0..200 {
        let [width, height] = [[2, 2], [3, 2], [2, 3], [3, 1], [1, 3]][random.range(0..5_usize)];
        let corner =
            IVec2::new(random.range(0..=size.x - width), random.range(0..=size.y - height));
        let mut larger: Cells = rectangle(corner, IVec2::new(width, height)).collect();
        let touches = |&(y, x): &(i32, i32)| {
            Direction::ALL
                .iter()
                .any(|way| floor.contains(&(y + way.offset().y, x + way.offset().x)))
        };
        if !floor.is_empty() && !larger.iter().any(touches) {
            continue;
        }
        larger.extend(&floor);
        let is_hall = |&(y, x): &(i32, i32)| {
            [[4, 3], [3, 4]].iter().any(|&hall| {
                rectangle(IVec2::new(x, y), hall.into()).all(|cell| larger.contains(&cell))
            })
        };
        if !larger.iter().any(is_hall) {
            floor = larger;
        }
        if floor.len() as i32 * 5 >= size.element_product() * 3 {
            return floor;
        }
    }
    carve(random, size)
}
