//! How large the island is drawn, and where.

use osdl::graphic::Isometric;
use osdl::linear::{IVec2, Rect, Vec2, vec2};

use super::art::Sheet;
use super::scenery::{Scenery, Terrain};

/// A cell's diamond, in the units of the art.
pub const CELL: Vec2 = vec2(128.0, 64.0);

/// A cell's width in pixels is a multiple of this, so that every corner of its diamond is on the
/// pixel grid, and tiles meet with no seam.
const CELL_STEP: f32 = 4.0;

/// Where a landmark's foot is, from the middle of its cell, in the units of the art.
pub const WALL_TOP: Vec2 = vec2(0.0, -17.0);

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Sprite pixels for each unit of the art.
    pub scale: f32,
    /// Device pixels for each sprite pixel: 1, unless even the smallest sprites are too large.
    pub shrink: f32,
    /// Where the middle of cell (0, 0) is in the window, in device pixels.
    pub origin: Vec2,
    /// All that the island covers, in sprite pixels from `origin`.
    pub extent: Rect,
}

impl Camera {
    /// The closest view that keeps the island in `room` and off `panels`, with cells no wider than
    /// `max_cell`. All three are in device pixels.
    pub fn fit(scenery: &Scenery, room: Rect, panels: &[Rect], max_cell: f32) -> Self {
        let pieces: Vec<_> = scenery.cells().flat_map(|cell| pieces(scenery, cell)).collect();
        let whole = pieces.iter().fold(pieces[0], |whole, &piece| whole.union(piece));
        let mut cell = ((room.size() / whole.size()).min_element() * CELL.x).min(max_cell);
        loop {
            let camera = Self::centred(whole, room.center(), cell);
            let scale = camera.scale * camera.shrink;
            let covers = |panel: &Rect| {
                let (min, max) =
                    ((panel.min - camera.origin) / scale, (panel.max - camera.origin) / scale);
                pieces.iter().any(|piece| piece.intersection(Rect { min, max }).is_some())
            };
            if cell < 0.1 || !panels.iter().any(covers) {
                return camera;
            }
            cell = scale * CELL.x * 0.98;
        }
    }

    fn centred(whole: Rect, center: Vec2, cell: f32) -> Self {
        let scale = (cell / CELL_STEP).floor().max(1.0) * CELL_STEP / CELL.x;
        let shrink = (cell / CELL_STEP).min(1.0);
        let extent = Rect { min: (whole.min * scale).floor(), max: (whole.max * scale).ceil() };
        Self { scale, shrink, origin: (center - extent.center() * shrink).round(), extent }
    }

    /// From cells to sprite pixels from `origin`. A whole coordinate is the middle of a cell.
    pub fn projection(&self) -> Isometric {
        projection(self.scale)
    }
}

fn projection(scale: f32) -> Isometric {
    Isometric::new(CELL * scale, CELL.y * scale)
}

/// Boxes that cover all that can be drawn on `cell`, in the units of the art.
fn pieces(scenery: &Scenery, cell: IVec2) -> impl Iterator<Item = Rect> + use<> {
    let middle = projection(1.0).to_screen(cell.as_vec2().extend(0.0));
    let paved = scenery.terrain(cell) == Terrain::Paving;
    [
        Some((if paved { Sheet::Gnome } else { Sheet::Wall }, middle)),
        scenery.base(cell).map(|_| (Sheet::Base, middle)),
        scenery.landmark(cell).map(|_| (Sheet::Landmarks, middle + WALL_TOP)),
    ]
    .into_iter()
    .flatten()
    .map(|(sheet, at)| Rect::from_min_size(sheet.bounds().min + at, sheet.bounds().size()))
}
