//! The garden from above: which pictures go on which cell.

use osdl::linear::{IVec2, Rect};

use super::art::{Picture, Sheet};
use super::scenery::{EAST, GROWTH, NORTH, SOUTH, Scenery, Terrain, WEST, pick};

/// A cell's side, in the units of the art.
pub const SIDE: f32 = 100.0;
pub const SQUARE: Rect = Rect::new(-50.0, -50.0, SIDE, SIDE);
pub const CLIFF: Rect = Rect::new(-50.0, 48.0, SIDE, 72.0);

/// The drawing from above of a thing that lies on a cell.
pub fn part(sheet: Sheet, id: &str) -> Picture {
    sheet.part(&format!("flat-{id}")).within(SQUARE.grown(8.0))
}

/// The rock under a cell at the island's front edge.
pub fn cliff(scenery: &Scenery, cell: IVec2) -> Option<Picture> {
    let rock = || format!("flat-cliff-{}", pick(&[1, 2, 3, 2, 1], cell, 1));
    (scenery.terrain(cell + SOUTH) == Terrain::Sky).then(|| Sheet::Base.part(&rock()).within(CLIFF))
}

pub fn paving(scenery: &Scenery, cell: IVec2) -> Option<Picture> {
    let parts = [
        Some(["flat-light", "flat-dark"][((cell.x + cell.y) & 1) as usize]),
        scenery.is_target(cell).then_some("flat-target"),
        scenery.is_wall(cell + WEST).then_some("flat-shade-west"),
        scenery.is_wall(cell + NORTH).then_some("flat-shade-north"),
    ];
    (!scenery.is_wall(cell))
        .then(|| Sheet::Ground.parts(parts.into_iter().flatten()).within(SQUARE))
}

pub fn wall(scenery: &Scenery, cell: IVec2) -> Option<Picture> {
    let face = (scenery.terrain(cell + SOUTH) == Terrain::Paving).then_some("flat-south");
    let edges = [(NORTH, "flat-north"), (WEST, "flat-west"), (EAST, "flat-east")];
    let edges = edges.map(|(side, edge)| (!scenery.is_wall(cell + side)).then_some(edge));
    let parts = [Some("flat-top"), Some(pick(&GROWTH, cell, 4)), face].into_iter().chain(edges);
    scenery.is_wall(cell).then(|| Sheet::Wall.parts(parts.flatten()).within(SQUARE))
}
