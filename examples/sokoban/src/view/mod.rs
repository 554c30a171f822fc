//! Draws a puzzle as a garden in the sky. It all works in device pixels, so the art is sharp.

mod animation;
mod art;
mod board;
mod camera;
mod curves;
mod hud;
mod layout;
mod palette;
mod particles;
mod pen;
mod scenery;
mod sky;
mod victory;

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2};

pub use self::animation::{Animation, Beat, BurstKind};
use self::art::Art;
use self::board::Board;
use self::camera::Camera;
pub use self::layout::Layout;
use self::pen::Pen;
use self::scenery::Scenery;
use self::sky::Sky;
pub use self::victory::card_is_up;
use crate::Texts;
use crate::rules::{Level, Puzzle};
use crate::screens::Action;

/// The widest that a cell gets, in layout units: a small level does not fill the window.
const MAX_CELL: f32 = 160.0;
/// Between the island and the window's edge, in layout units.
const BORDER: f32 = 8.0;

/// What the buttons show of the keyboard and the pointer.
#[derive(Debug, Default)]
pub struct Buttons {
    pub hovered: Option<Action>,
    pub held: Vec<Action>,
    /// WASD, as the player's keyboard names those keys.
    pub walk_letters: String,
    pub muted: bool,
}

/// The pictures of one level for one size of window.
#[derive(Debug)]
pub struct View {
    /// The window's size in device pixels.
    pub pixels: Vec2,
    layout: Layout,
    sky: Sky,
    board: Board,
    panel_art: Art,
}

impl View {
    pub fn new(level: &Level, pixels: Vec2) -> Self {
        let layout = Layout::new(pixels);
        let scenery = Scenery::new(level);
        let board = Board::new(&scenery, camera(&scenery, &layout));
        let sky = Sky::new(pixels, layout.scale);
        Self { pixels, layout, sky, board, panel_art: Art::new(layout.scale) }
    }

    pub fn draw(
        &mut self,
        list: &mut DrawList,
        puzzle: &Puzzle,
        animation: &Animation,
        buttons: &Buttons,
        texts: &Texts,
    ) {
        self.sky.draw(list, animation.clock);
        self.board.draw(list, animation);
        list.transformed(Vec2::ZERO, self.layout.scale, |list| {
            let pen = &mut Pen { list, art: &mut self.panel_art, texts, buttons };
            hud::draw(pen, &self.layout, puzzle);
            if let Some(time) = animation.since_win {
                victory::draw(pen, &self.layout, puzzle, time);
            }
        });
    }
}

fn camera(scenery: &Scenery, layout: &Layout) -> Camera {
    let room = Rect {
        min: Vec2::splat(BORDER) * layout.scale,
        max: (layout.size - BORDER) * layout.scale,
    };
    Camera::fit(scenery, room, &layout.panels(), MAX_CELL * layout.scale)
}
