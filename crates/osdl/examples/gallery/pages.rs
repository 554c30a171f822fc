//! The table of pages, and the look that they share. Tests include this file with `#[path]`.

mod drawing;
mod effects;
mod images;
mod lights;
mod regatta;
mod sprites;
mod text;
mod zones;

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2, vec2};

/// Every page, in the order of the tabs.
pub const PAGES: &[Entry] = &[
    // The name is also that of the page's golden picture.
    Entry { name: "images", open: || Ok(Box::new(images::Images::new()?)) },
    Entry { name: "drawing", open: || Ok(Box::new(drawing::Drawing::new()?)) },
    Entry { name: "sprites", open: || Ok(Box::new(sprites::Sprites::new()?)) },
    Entry { name: "text", open: || Ok(Box::new(text::Text::new()?)) },
    Entry { name: "effects", open: || Ok(Box::new(effects::Effects::new()?)) },
    Entry { name: "lights", open: || Ok(Box::new(lights::Lights::new()?)) },
    Entry { name: "zones", open: || Ok(Box::new(zones::Split::new()?)) },
];

/// The whole gallery, in logical pixels.
pub const SIZE: Vec2 = vec2(960.0, 540.0);
/// The height of the title bar, which covers the top of each page.
pub const BAR: f32 = 48.0;
/// What is left to a page under the bar, less a margin.
pub const BODY: Rect = Rect::new(16.0, BAR + 16.0, SIZE.x - 32.0, SIZE.y - BAR - 32.0);

pub mod palette {
    use osdl::graphic::Color;

    /// The darkest: the title bar, outlines and shadows.
    pub const INK: Color = Color::hex(0x0f1220);
    /// Behind every page.
    pub const BACKGROUND: Color = Color::hex(0x171b2e);
    pub const PANEL: Color = Color::hex(0x222842);
    pub const LINE: Color = Color::hex(0x394166);
    pub const MUTED: Color = Color::hex(0x98a2c8);
    pub const TEXT: Color = Color::hex(0xf2f0ea);
    pub const GOLD: Color = Color::hex(0xffc857);
    pub const CORAL: Color = Color::hex(0xff6b6b);
    pub const MINT: Color = Color::hex(0x5fd6a4);
    pub const SKY: Color = Color::hex(0x58b4f5);
    pub const VIOLET: Color = Color::hex(0xa78bfa);
}

pub trait Page {
    /// Advances whatever is not a function of the time alone.
    fn update(&mut self, _seconds: f32) {}

    /// Draws the page `time` seconds after it was opened.
    fn draw(&self, list: &mut DrawList, time: f32);
}

pub struct Entry {
    pub name: &'static str,
    pub open: fn() -> osdl::Result<Box<dyn Page>>,
}

/// Draws `page` on the gallery's background.
pub fn draw(page: &dyn Page, list: &mut DrawList, time: f32) {
    list.rect(Rect::from_min_size(Vec2::ZERO, SIZE), palette::BACKGROUND);
    page.draw(list, time);
}

/// The cell at `column` and `row`, of [`BODY`] cut into `columns` by `rows` with gaps between.
pub fn cell(column: u32, row: u32, columns: u32, rows: u32) -> Rect {
    const GAP: f32 = 12.0;
    let pitch = (BODY.size() + GAP) / vec2(columns as f32, rows as f32);
    let min = BODY.min + pitch * vec2(column as f32, row as f32);
    Rect { min: min.round(), max: (min + pitch - GAP).round() }
}

/// Draws a card with `title` at its top, and returns the room that is left inside.
pub fn panel(list: &mut DrawList, rect: Rect, title: &str) -> Rect {
    list.rounded_rect(rect, 10.0, palette::PANEL);
    list.text(title, rect.min + vec2(12.0, 7.0)).size(14.0).bold().color(palette::TEXT);
    Rect { min: rect.min + vec2(12.0, 32.0), max: rect.max - vec2(12.0, 10.0) }
}

/// Writes a small label, centred under `top`.
pub fn caption(list: &mut DrawList, text: &str, top: Vec2) {
    list.text(text, top).size(12.0).color(palette::MUTED).anchor(vec2(0.5, 0.0));
}
