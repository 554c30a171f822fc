//! The cells with two odd coordinates, called nodes. What is dug on them and between them always
//! leaves a wall between two passages.

use osdl_linear::{IVec2, UVec2};

/// How many nodes a place of `size` cells has each way.
pub(super) fn nodes(size: UVec2) -> UVec2 {
    (size - 1) / 2
}

pub(super) fn cell(node: IVec2) -> IVec2 {
    node * 2 + 1
}

/// The cell between two nodes that are neighbours.
pub(super) fn between(a: IVec2, b: IVec2) -> IVec2 {
    a + b + 1
}
