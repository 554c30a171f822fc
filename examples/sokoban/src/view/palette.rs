//! The colours that the code draws with, taken from the art.

use osdl::graphic::Color;

pub const INK: Color = Color::hex(0x2a1c3d);
pub const NIGHT: Color = Color::hex(0x2b1766);
pub const PLUM: Color = Color::hex(0x4a3560);
pub const MAUVE: Color = Color::hex(0xd3bddb);
pub const CREAM: Color = Color::hex(0xfff3d9);
pub const SAND: Color = Color::hex(0xd6b083);
pub const GOLD: Color = Color::hex(0xffd75e);
pub const AMBER: Color = Color::hex(0xc97c38);
pub const TEAL: Color = Color::hex(0x55d2de);
pub const CONFETTI: [Color; 6] =
    [GOLD, TEAL, CREAM, Color::hex(0xec4a44), Color::hex(0x93cc5c), Color::hex(0xf79fae)];
