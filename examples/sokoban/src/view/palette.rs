//! The colours that the code draws with, taken from the art.

use osdl::graphic::Color;
use osdl::ui::{Palette, Theme};

pub const INK: Color = Color::hex(0x2a1c3d);
pub const NIGHT: Color = Color::hex(0x2b1766);
pub const PLUM: Color = Color::hex(0x4a3560);
pub const PANEL: Color = Color::hex(0x302144);
pub const EDGE: Color = Color::hex(0x5f4779);
pub const MAUVE: Color = Color::hex(0xd3bddb);
pub const CREAM: Color = Color::hex(0xfff3d9);
pub const RED: Color = Color::hex(0xec4a44);
pub const GRASS: Color = Color::hex(0x93cc5c);
pub const GOLD: Color = Color::hex(0xffd75e);
pub const AMBER: Color = Color::hex(0xc97c38);
pub const TEAL: Color = Color::hex(0x55d2de);
pub const CONFETTI: [Color; 6] = [GOLD, TEAL, CREAM, RED, GRASS, Color::hex(0xf79fae)];

/// The widgets' look. [`Layout`](super::Layout) leaves room for text of this size.
pub fn theme() -> Theme {
    let mut palette = Palette::DARK;
    palette.panel = PANEL;
    palette.edge = EDGE;
    palette.control = PLUM;
    palette.well = Color::hex(0x1e142e);
    palette.text = CREAM;
    palette.muted = MAUVE;
    palette.accent = GOLD;
    palette.on_accent = INK;
    palette.focus = Color::WHITE;
    palette.good = Color::hex(0x7fe3ec);
    palette.bad = Color::hex(0xffa199);
    palette.shade = NIGHT.with_opacity(0.55);
    Theme::default().with_text_size(18.0).with_palette(palette)
}
