use osdl_graphic::Color;

use crate::tree::Tone;

/// The colours of a [`Theme`](crate::Theme). Start from one of the three, and change what you like.
///
/// In each of them, text has a contrast of at least 4.5 to 1 with what lies behind it, and the
/// focus ring at least 3 to 1. The kit never shows a state by colour alone.
///
/// ```
/// # use {osdl_graphic::Color, osdl_ui::Palette};
/// let mut palette = Palette::DARK;
/// palette.accent = Color::hex(0xff9ecb);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Behind the widgets.
    pub panel: Color,
    /// Borders and separators.
    pub edge: Color,
    /// The face of a button.
    pub control: Color,
    /// What is sunk into a panel: tracks and text fields.
    pub well: Color,
    /// Ordinary text and icons.
    pub text: Color,
    /// Lesser text, and that of disabled widgets.
    pub muted: Color,
    /// Main buttons, values and selections.
    pub accent: Color,
    /// Text on `accent`, `good` and `bad`.
    pub on_accent: Color,
    /// The ring round the focus.
    pub focus: Color,
    /// Success.
    pub good: Color,
    /// Failure and danger.
    pub bad: Color,
    /// Laid over the screen behind a dialog.
    pub shade: Color,
}

impl Palette {
    /// Light text on night blue.
    pub const DARK: Self = Self {
        panel: Color::hex(0x1b2138),
        edge: Color::hex(0x414c78),
        control: Color::hex(0x364169),
        well: Color::hex(0x0e1222),
        text: Color::hex(0xf3f5fc),
        muted: Color::hex(0xaeb8da),
        accent: Color::hex(0x5ccbf5),
        on_accent: Color::hex(0x0c1426),
        focus: Color::hex(0xffd36b),
        good: Color::hex(0x6fdc96),
        bad: Color::hex(0xff8585),
        shade: Color::rgba(5, 7, 16, 170),
    };

    /// Brown ink on paper.
    pub const LIGHT: Self = Self {
        panel: Color::hex(0xfaf3e3),
        edge: Color::hex(0xbfa97f),
        control: Color::hex(0xe9d8b2),
        well: Color::hex(0xfffdf7),
        text: Color::hex(0x33261a),
        muted: Color::hex(0x66553f),
        accent: Color::hex(0x14668f),
        on_accent: Color::hex(0xffffff),
        focus: Color::hex(0xb8500a),
        good: Color::hex(0x236b32),
        bad: Color::hex(0xab2a2a),
        shade: Color::rgba(40, 28, 14, 140),
    };

    /// Yellow, blue and orange on charcoal. `accent`, `good`, `bad` and `focus` stay far apart
    /// with protanopia, deuteranopia and tritanopia.
    pub const COLOR_BLIND: Self = Self {
        panel: Color::hex(0x191b20),
        edge: Color::hex(0x565b68),
        control: Color::hex(0x363a45),
        well: Color::hex(0x08090c),
        text: Color::hex(0xffffff),
        muted: Color::hex(0xbcc1cc),
        accent: Color::hex(0xf2cd1d),
        on_accent: Color::hex(0x08090c),
        focus: Color::hex(0xffffff),
        good: Color::hex(0x4db2ff),
        bad: Color::hex(0xf07658),
        shade: Color::rgba(0, 0, 0, 180),
    };

    pub(crate) fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Plain => self.text,
            Tone::Muted => self.muted,
            Tone::Primary => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::DARK
    }
}
