//! How large the island is drawn, where, and from which side.

use osdl::graphic::Isometric;
use osdl::linear::{IVec2, Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::art::Sheet;
use super::scenery::{Scenery, Terrain};
use super::top_down;

/// A cell's diamond, in the units of the art.
pub const CELL: Vec2 = vec2(128.0, 64.0);

/// Where a landmark's foot is, from the middle of its cell, in the units of the art.
pub const WALL_TOP: Vec2 = vec2(0.0, -17.0);

/// A box's half width and its height, in cells, as the isometric view draws it.
const BOX: Vec2 = vec2(0.36, 0.72);

/// Where the island is seen from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Angle {
    #[default]
    Isometric,
    TopDown,
}

impl Angle {
    pub fn other(self) -> Self {
        if self == Self::Isometric { Self::TopDown } else { Self::Isometric }
    }

    /// A cell's width in the units of the art, and what its width in pixels is a multiple of, so
    /// that all its corners are on the pixel grid, and tiles meet with no seam.
    fn width_and_step(self) -> (f32, f32) {
        match self {
            Self::Isometric => (CELL.x, 4.0),
            Self::TopDown => (top_down::SIDE, 2.0),
        }
    }

    /// From cells to the units of the art. A whole coordinate is the middle of a cell.
    pub fn project(self, at: Vec2, height: f32) -> Vec2 {
        match self {
            Self::Isometric => Isometric::new(CELL, CELL.y).to_screen(at.extend(height)),
            Self::TopDown => (at - Vec2::Y * height) * top_down::SIDE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub angle: Angle,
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
    /// The closest view that keeps the island in `room` and off `panels`, and its paving off
    /// `status`, with cells no wider than `max_cell`. All four are in device pixels.
    pub fn fit(
        scenery: &Scenery,
        angle: Angle,
        room: Rect,
        panels: &[Rect],
        status: Option<Rect>,
        max_cell: f32,
    ) -> Self {
        let pieces: Vec<_> = scenery.cells().flat_map(|at| pieces(scenery, angle, at)).collect();
        let paved = scenery.cells().filter(|&at| scenery.terrain(at) == Terrain::Paving);
        let square = if angle == Angle::Isometric { CELL } else { top_down::SQUARE.size() };
        let paved: Vec<_> = paved
            .map(|at| Rect::from_center_size(angle.project(at.as_vec2(), 0.0), square))
            .collect();
        let whole = pieces.iter().fold(pieces[0], |whole, &piece| whole.union(piece));
        let (width, _) = angle.width_and_step();
        let mut cell = ((room.size() / whole.size()).min_element() * width).min(max_cell);
        loop {
            let camera = Self::centred(angle, whole, room.center(), cell);
            let scale = camera.scale * camera.shrink;
            let covers = |panel: Rect, pieces: &[Rect]| {
                let (min, max) =
                    ((panel.min - camera.origin) / scale, (panel.max - camera.origin) / scale);
                pieces.iter().any(|piece| piece.intersection(Rect { min, max }).is_some())
            };
            let is_hidden = panels.iter().any(|&panel| covers(panel, &pieces))
                || status.is_some_and(|status| covers(status, &paved));
            if cell < 0.1 || !is_hidden {
                return camera;
            }
            cell = scale * width * 0.98;
        }
    }

    fn centred(angle: Angle, whole: Rect, center: Vec2, cell: f32) -> Self {
        let (width, step) = angle.width_and_step();
        let scale = (cell / step).floor().max(1.0) * step / width;
        let shrink = (cell / step).min(1.0);
        let extent = Rect { min: (whole.min * scale).floor(), max: (whole.max * scale).ceil() };
        Self { angle, scale, shrink, origin: (center - extent.center() * shrink).round(), extent }
    }

    /// From cells to sprite pixels from `origin`.
    pub fn place(&self, at: Vec2, height: f32) -> Vec2 {
        self.angle.project(at, height) * self.scale
    }

    /// Where the player's feet are from the middle of a cell, in sprite pixels.
    pub fn foot(&self) -> Vec2 {
        Vec2::Y * if self.angle == Angle::TopDown { 34.0 * self.scale } else { 0.0 }
    }

    /// The point at `height` that shows at a device pixel, in cells.
    pub fn ground_at(&self, pixel: Vec2, height: f32) -> Vec2 {
        let at = (pixel - self.origin) / (self.scale * self.shrink);
        match self.angle {
            Angle::Isometric => Isometric::new(CELL, CELL.y).to_world(at, height).truncate(),
            Angle::TopDown => at / top_down::SIDE,
        }
    }

    /// The cell that shows at a device pixel. A box stands in front of the ground behind it.
    pub fn pick(&self, pixel: Vec2, has_box: impl Fn(IVec2) -> bool) -> IVec2 {
        let mut ray = (0..=12).rev().map(|step| self.ground_at(pixel, BOX.y * step as f32 / 12.0));
        let in_box = |at: &Vec2| {
            (*at - at.round()).abs().max_element() <= BOX.x && has_box(at.round().as_ivec2())
        };
        ray.find(in_box).unwrap_or(self.ground_at(pixel, 0.0)).round().as_ivec2()
    }
}

/// Boxes that cover all that can be drawn on `cell`, in the units of the art.
fn pieces(scenery: &Scenery, angle: Angle, cell: IVec2) -> impl Iterator<Item = Rect> + use<> {
    let middle = angle.project(cell.as_vec2(), 0.0);
    let paved = scenery.terrain(cell) == Terrain::Paving;
    let pieces = match angle {
        Angle::Isometric => [
            Some(if paved { Sheet::Gnome } else { Sheet::Wall }.bounds()),
            scenery.base(cell).map(|_| Sheet::Base.bounds()),
            scenery.landmark(cell).map(|_| Sheet::Landmarks.bounds().translated(WALL_TOP)),
        ],
        Angle::TopDown => [
            Some(top_down::SQUARE),
            top_down::cliff(scenery, cell).map(|_| top_down::CLIFF),
            paved.then(|| top_down::SQUARE.translated(Vec2::Y * -24.0)),
        ],
    };
    pieces.into_iter().flatten().map(move |piece| piece.translated(middle))
}
