//! The plates, badges and texts that both screens are made of.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::{Frame, Texts};

use super::{Bench, Pictures, Sign, stage_corner};
use crate::look::{Look, Palette};

/// The side of the backdrop's tile.
const TILE: f32 = 320.0;

/// How a text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Script {
    pub(super) size: u8,
    pub(super) color: Option<Color>,
    pub(super) bold: bool,
    /// From 0 for the left of its box to 2 for the right.
    pub(super) side: u8,
    low: bool,
}

impl Script {
    /// Cream, on the left.
    pub fn new(size: u8) -> Self {
        Self { size, color: None, bold: false, side: 0, low: false }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { side: 1, ..self }
    }

    pub fn right(self) -> Self {
        Self { side: 2, ..self }
    }

    /// At the bottom of its box, and not half way down.
    pub fn low(self) -> Self {
        Self { low: true, ..self }
    }

    pub(super) fn anchor(self) -> Vec2 {
        vec2(f32::from(self.side) / 2.0, if self.low { 1.0 } else { 0.5 })
    }
}

/// Draws on the stage.
pub struct Pen<'a> {
    pub list: &'a mut DrawList,
    pub palette: Palette,
    pub pictures: &'a Pictures,
    pub texts: &'a Texts,
    /// Since the screen opened.
    pub seconds: f32,
    bench: &'a Bench,
    look: &'a Look,
}

impl Bench {
    /// Draws the backdrop, and then `draw` on the stage.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        (look, texts): (&Look, &Texts),
        seconds: f32,
        draw: impl FnOnce(&mut Pen),
    ) {
        let (palette, pictures, size) = (look.palette, &*self.pictures, frame.size());
        frame.clear(palette.night);
        let tiles = (size / TILE).ceil().as_uvec2();
        for tile in 0..tiles.x * tiles.y {
            let corner = vec2((tile % tiles.x) as f32, (tile / tiles.x) as f32) * TILE;
            pictures.sign(Sign::Traces).draw(frame, corner);
        }
        self.lettering.written.borrow_mut().clear();
        frame.transformed(stage_corner(size), 1.0, |list| {
            draw(&mut Pen { list, palette, pictures, texts, seconds, bench: self, look });
        });
    }
}

impl Pen<'_> {
    /// From 0 to 1 and back, about once a second.
    pub fn beat(&self) -> f32 {
        0.5 - 0.5 * libm::cosf(self.seconds * 5.5)
    }

    /// Writes `text` in `room`, and returns the room that it took.
    pub fn write(&mut self, text: &str, room: Rect, script: Script) -> Rect {
        let (layout, corner) = self.bench.lettering.set(text, script, room, self.look);
        self.list.text_layout(&layout, corner);
        Rect::from_min_size(corner, layout.size())
    }

    /// Writes the message `name`.
    pub fn say(&mut self, name: &str, room: Rect, script: Script) -> Rect {
        self.write(&self.texts.get(name), room, script)
    }

    /// A box with a border two pixels wide.
    pub fn plate(&mut self, rect: Rect, radius: f32, face: Color, edge: Color) {
        self.list.rounded_rect(rect, radius, edge);
        self.list.rounded_rect(rect.grown(-2.0), radius - 2.0, face);
    }

    /// A plate that stands out from the backdrop.
    pub fn panel(&mut self, rect: Rect) {
        self.list.rounded_rect(
            rect.translated(Vec2::Y * 3.0),
            14.0,
            self.palette.night.mix(Color::BLACK, 0.45),
        );
        self.plate(rect, 14.0, self.palette.panel, self.palette.panel_light);
    }

    pub fn sign(&mut self, sign: Sign, at: Vec2) {
        self.pictures.sign(sign).draw(self.list, at);
    }

    /// A white sign in ink, on a disc of `color`.
    pub fn badge(&mut self, sign: Sign, at: Vec2, color: Color) {
        self.pictures.badge(self.list, sign, at, color, self.palette.ink);
    }

    /// A soft light, `radius` wide.
    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color, strength: f32) {
        let glow = self.pictures.sign(Sign::Glow);
        glow.draw(self.list, at).scale(radius / 44.0).tint(color).opacity(strength);
    }

    /// An amount on the right of `room`, with a crystal after it.
    pub fn amount(&mut self, amount: impl ToString, room: Rect, script: Script) {
        let side = f32::from(script.size) + 2.0;
        let digits = Rect { max: room.max - Vec2::X * (side + 3.0), ..room };
        self.write(&amount.to_string().replace('-', "−"), digits, script.right().bold());
        let at = vec2(room.max.x - side / 2.0, room.center().y);
        self.pictures.crystal.scaled(side / 32.0).draw(self.list, at);
    }

    /// A price with its crystal, together in the middle of `room`.
    pub fn price(&mut self, price: u64, room: Rect, color: Color) {
        let digits = Rect { max: room.max - Vec2::X * 20.0, ..room };
        let taken =
            self.write(&price.to_string(), digits, Script::new(16).bold().centred().color(color));
        let at = vec2(taken.max.x + 11.0, room.center().y);
        self.pictures.crystal.scaled(18.0 / 32.0).draw(self.list, at);
    }
}
