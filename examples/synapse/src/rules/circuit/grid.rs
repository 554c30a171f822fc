//! Where things lie on a puzzle's board, in steps of its grid, with y down.

use osdl::linear::IVec2;

use super::Gate;

/// The last point of the grid. The first is (0, 0).
pub const LAST: IVec2 = IVec2::new(32, 24);

/// How far a gate reaches from its middle: its pins are at the ends.
pub const REACH: IVec2 = IVec2::new(2, 1);

/// The top left place for a gate. Wires can always pass round it.
const FIRST_PLACE: IVec2 = IVec2::new(5, 2);

/// Two gates are at least this far apart on one axis, which leaves room for their wires.
pub const SPACING: IVec2 = IVec2::new(7, 4);

/// The nearest place to `place` at which a gate is on the board.
pub fn nearest_place(place: IVec2) -> IVec2 {
    place.clamp(FIRST_PLACE, LAST - FIRST_PLACE)
}

/// Whether gates at these two places would be in each other's way.
pub fn collide(a: IVec2, b: IVec2) -> bool {
    (a - b).abs().cmplt(SPACING).all()
}

/// The input pin `pin` of a gate at `place`.
pub fn input_pin(gate: Gate, place: IVec2, pin: usize) -> IVec2 {
    let down = if gate.inputs() == 1 { 0 } else { 2 * pin as i32 - 1 };
    place + IVec2::new(-REACH.x, down)
}

/// The output pin of a gate at `place`.
pub fn output_pin(place: IVec2) -> IVec2 {
    place + IVec2::new(REACH.x, 0)
}

/// The pin of one of a puzzle's `count` inputs, on the left edge.
pub fn input(index: usize, count: usize) -> IVec2 {
    IVec2::new(0, spread(index, count))
}

/// The pin of one of a puzzle's `count` outputs, on the right edge.
pub fn output(index: usize, count: usize) -> IVec2 {
    IVec2::new(LAST.x, spread(index, count))
}

fn spread(index: usize, count: usize) -> i32 {
    LAST.y / 2 + 4 * (2 * index as i32 + 1 - count as i32)
}
