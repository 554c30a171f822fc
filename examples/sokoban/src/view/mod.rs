//! Draws a puzzle as a garden in the sky. The board is made in device pixels, so its art is sharp.

mod animation;
mod art;
mod board;
mod camera;
mod curves;
mod layout;
mod marks;
mod ornaments;
mod palette;
mod particles;
mod scenery;
mod sky;
mod thumbnail;
mod top_down;

use std::cell::RefCell;

use osdl::Frame;
use osdl::linear::{IVec2, Rect, Vec2};

pub use self::animation::{Animation, Beat, BurstKind};
use self::board::Board;
pub use self::camera::Angle;
use self::camera::Camera;
pub use self::layout::Layout;
pub use self::marks::Marks;
pub use self::ornaments::Ornaments;
pub use self::palette::theme;
use self::scenery::{Scenery, Terrain};
pub use self::sky::Backdrop;
pub use self::thumbnail::thumbnail;
use crate::rules::{Level, Puzzle};

/// Between the island and the window's edge, in logical pixels.
const BORDER: f32 = 10.0;

/// All that decides where an island is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The window's, in logical pixels.
    pub size: Vec2,
    /// Device pixels for each logical pixel.
    pub scale: f32,
    pub angle: Angle,
}

impl Fit {
    fn camera(self, scenery: &Scenery) -> Camera {
        let Self { size, scale, angle } = self;
        let room = Rect { min: Vec2::splat(BORDER) * scale, max: (size - BORDER) * scale };
        // A small level does not fill the window.
        let widest_cell = if angle == Angle::Isometric { 160.0 } else { 112.0 };
        let widest_cell = widest_cell * size.min_element() / 720.0;
        let layout = Layout::new(size);
        let (panels, status) = (layout.panels(angle, scale), layout::scaled(layout.status, scale));
        Camera::fit(scenery, angle, room, &panels, Some(status), widest_cell * scale)
    }
}

/// One level on the screen.
#[derive(Debug)]
pub struct View {
    scenery: Scenery,
    /// What the pointer acts through. A replay may be watched in a window of another size, so the
    /// board has its own.
    camera: Option<(Fit, Camera)>,
    board: RefCell<Option<(Fit, Board)>>,
}

impl View {
    pub fn new(level: &Level) -> Self {
        Self { scenery: Scenery::new(level), camera: None, board: RefCell::default() }
    }

    pub fn fit(&mut self, fit: Fit) {
        if self.camera.is_none_or(|(old, _)| old != fit) {
            self.camera = Some((fit, fit.camera(&self.scenery)));
        }
    }

    pub fn is_paved(&self, cell: IVec2) -> bool {
        self.scenery.terrain(cell) == Terrain::Paving
    }

    /// The cell of the box or of the ground that shows at `point`, in logical pixels.
    pub fn cell_at(&self, point: Vec2, puzzle: &Puzzle) -> Option<IVec2> {
        let (fit, camera) = self.camera?;
        Some(camera.pick(point * fit.scale, |cell| puzzle.box_at(cell).is_some()))
    }

    /// The middle of the ground of `cell`, in logical pixels.
    pub fn place_of(&self, cell: IVec2) -> Option<Vec2> {
        let (fit, camera) = self.camera?;
        Some((camera.origin + camera.place(cell.as_vec2(), 0.0) * camera.shrink) / fit.scale)
    }

    pub fn draw(&self, frame: &mut Frame, angle: Angle, animation: &Animation, marks: &Marks) {
        let fit = Fit { size: frame.size(), scale: frame.pixel_scale(), angle };
        let mut board = self.board.borrow_mut();
        board.take_if(|(old, _)| *old != fit);
        let make = || (fit, Board::new(&self.scenery, fit.camera(&self.scenery)));
        let (_, board) = board.get_or_insert_with(make);
        frame.transformed(Vec2::ZERO, 1.0 / fit.scale, |list| board.draw(list, animation, marks));
    }
}
