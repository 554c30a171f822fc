//! The colours and the lettering, as the accessibility options make them.

mod backdrop;
mod skin;

use osdl::graphic::{Color, Font, TextStyle};
use osdl::ui::{self, Theme};

/// The colours that the code draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Outlines, and text on a bright colour.
    pub ink: Color,
    /// What lies behind the panels, or is sunk into them.
    pub night: Color,
    /// Behind text.
    pub panel: Color,
    /// Buttons, and copper tracks.
    pub panel_light: Color,
    /// Text.
    pub cream: Color,
    /// Lesser text.
    pub muted: Color,
    /// The main button, and the robots.
    pub orange: Color,
    /// Prices and highlights.
    pub gold: Color,
    /// Resources and signals.
    pub cyan: Color,
    /// Milestones.
    pub violet: Color,
    /// What is allowed, right or done.
    pub good: Color,
    /// What is refused or wrong.
    pub bad: Color,
}

impl Palette {
    /// The usual colours.
    pub const STANDARD: Self = Self {
        ink: Color::hex(0x1b1f3b),
        night: Color::hex(0x14172e),
        panel: Color::hex(0x252c55),
        panel_light: Color::hex(0x38427a),
        cream: Color::hex(0xfff4dc),
        muted: Color::hex(0xb4bce6),
        orange: Color::hex(0xff9240),
        gold: Color::hex(0xffd35c),
        cyan: Color::hex(0x4fe0e6),
        violet: Color::hex(0xa67cff),
        good: Color::hex(0x5fd68a),
        bad: Color::hex(0xff5d6c),
    };

    /// Blue for good and vermilion for bad, which every kind of colour blindness tells apart.
    pub const COLOUR_BLIND: Self = Self {
        orange: Color::hex(0xf2cd1d),
        gold: Color::hex(0xffe98a),
        good: Color::hex(0x4db2ff),
        bad: Color::hex(0xf07658),
        ..Self::STANDARD
    };
}

/// How everything is coloured and written. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Look {
    /// The colours in use.
    pub palette: Palette,
    /// Whether the palette is [`Palette::COLOUR_BLIND`].
    pub colour_blind: bool,
    /// Whether text is in OpenDyslexic, and widely spaced.
    pub dyslexic: bool,
    font: Font,
}

macro_rules! font {
    ($name:literal) => {
        Font::decode(&include_bytes!(concat!("../../assets/fonts/", $name))[..])
            .expect("the embedded fonts decode")
    };
}

impl Look {
    /// The look of these two options.
    pub fn new(colour_blind: bool, dyslexic: bool) -> Self {
        let font = match dyslexic {
            true => font!("OpenDyslexic-Regular.otf").with_bold(&font!("OpenDyslexic-Bold.otf")),
            false => font!("Quicksand-Medium.ttf").with_bold(&font!("Quicksand-Bold.ttf")),
        };
        let palette = if colour_blind { Palette::COLOUR_BLIND } else { Palette::STANDARD };
        Self { palette, colour_blind, dyslexic, font: font.with_fallback(&Font::default()) }
    }

    /// Cream text in the font in use, which looks `size` logical pixels high in either.
    pub fn text(&self, size: f32) -> TextStyle {
        let (size, spacing) = self.metrics(size);
        let style = TextStyle::new().font(&self.font).size(size).letter_spacing(size * spacing);
        style.color(self.palette.cream)
    }

    /// The size of the font's em, and the room between letters in ems. OpenDyslexic's letters are
    /// large for their em.
    fn metrics(&self, size: f32) -> (f32, f32) {
        if self.dyslexic { ((size * 0.93).round(), 0.04) } else { (size, 0.0) }
    }

    /// The widgets' look.
    pub(crate) fn theme(&self) -> Theme {
        let (own, mut palette) = (self.palette, ui::Palette::DARK);
        palette.panel = own.panel;
        palette.edge = own.panel_light.mix(own.muted, 0.2);
        palette.control = own.panel_light;
        palette.well = own.night;
        palette.text = own.cream;
        palette.muted = own.muted;
        palette.accent = own.orange;
        palette.on_accent = own.ink;
        palette.focus = own.cream;
        palette.good = own.good;
        palette.bad = own.bad.mix(own.cream, 0.15);
        palette.shade = own.night.with_opacity(0.7);
        let (size, spacing) = self.metrics(20.0);
        let theme = Theme::default().with_font(&self.font).with_palette(palette);
        let theme = theme.with_skin(move |list, rect, plate| skin::draw(list, rect, plate, &own));
        theme.with_text_size(size).with_letter_spacing(spacing).with_roundness(1.4)
    }
}
