//! Where things lie on the puzzle's [stage](crate::view::bench::STAGE).

use osdl::linear::{IVec2, Rect, Vec2, vec2};

use super::Tool;
use crate::rules::circuit::{Puzzle, grid};

/// The upgrade's name and its goal.
pub const HEADER: Rect = Rect::new(16.0, 12.0, 888.0, 92.0);
/// The left part: where gates and wires go.
pub const BOARD: Rect = Rect::new(16.0, 112.0, 888.0, 528.0);
/// The line of advice under the board.
pub const ADVICE: Rect = Rect::new(16.0, 648.0, 728.0, 60.0);
/// The right part: the gates to choose from.
pub const TRAY: Rect = Rect::new(916.0, 12.0, 348.0, 196.0);
/// The truth table.
pub const TABLE: Rect = Rect::new(916.0, 216.0, 348.0, 304.0);
/// The three counters.
pub const COUNTERS: Rect = Rect::new(916.0, 528.0, 348.0, 112.0);

/// From one point of the grid to the next.
pub const PITCH: f32 = 20.0;
const ORIGIN: Vec2 = vec2(140.0, 136.0);
const TERMINAL: Vec2 = vec2(88.0, 40.0);

/// Where a point of the [grid] lies.
pub fn point(point: IVec2) -> Vec2 {
    ORIGIN + point.as_vec2() * PITCH
}

/// The point of the [grid] that is nearest to `at`, which may be off the board.
pub fn nearest_point(at: Vec2) -> IVec2 {
    ((at - ORIGIN) / PITCH).round().as_ivec2()
}

/// The symbol of a gate at `place`.
pub fn symbol(place: IVec2) -> Rect {
    Rect::from_center_size(point(place), vec2(72.0, 58.0))
}

/// The switch of one of a puzzle's inputs.
pub fn switch(puzzle: &Puzzle, input: usize) -> Rect {
    let pin = point(grid::input(input, puzzle.inputs().len()));
    Rect::from_center_size(pin - Vec2::X * 60.0, TERMINAL)
}

/// The lamp of one of a puzzle's outputs.
pub fn lamp(puzzle: &Puzzle, output: usize) -> Rect {
    let pin = point(grid::output(output, puzzle.outputs().len()));
    Rect::from_center_size(pin + Vec2::X * 60.0, TERMINAL)
}

/// A tool's tile in the tray.
pub fn tile(tool: Tool) -> Rect {
    let cell = vec2((tool.index() % 4) as f32, (tool.index() / 4) as f32);
    Rect::from_min_size(TRAY.min + 8.0 + cell * vec2(84.0, 92.0), vec2(80.0, 88.0))
}

/// A row of a puzzle's truth table.
pub fn row(puzzle: &Puzzle, row: usize) -> Rect {
    let height = (208.0 / puzzle.rows() as f32).min(38.0);
    let corner = TABLE.min + vec2(8.0, 88.0 + height * row as f32);
    Rect::from_min_size(corner, vec2(TABLE.width() - 16.0, height))
}
