//! The colours, the letters and the icons of the screen.

use std::collections::BTreeMap;

use osdl::graphic::{Color, DrawList, Drawing, Font, TextStyle, VectorSheet};
use osdl::linear::{Rect, vec2};
use osdl::ui::{Palette, Theme};
use osdl::{Assets, Result};

pub const INK: Color = Color::hex(0x0c0a1a);
pub const NIGHT: Color = Color::hex(0x1c1c38);
pub const SLATE: Color = Color::hex(0x3c4470);
pub const MOON: Color = Color::hex(0xa8bcec);
pub const CREAM: Color = Color::hex(0xfff0d4);
pub const GOLD: Color = Color::hex(0xf4c050);
pub const RED: Color = Color::hex(0xff7868);

pub struct Style {
    pub text: TextStyle,
    pub heading: TextStyle,
    pub theme: Theme,
    icons: BTreeMap<String, Drawing>,
}

impl Style {
    pub fn load(assets: &Assets) -> Result<Self> {
        let font = |name: &str| assets.get::<Font>(name).map(|font| Font::clone(&font.get()));
        let serif = font("fonts/AveriaSerifGWF-Regular.ttf")?.with_fallback(&Font::default());
        let gothic = font("fonts/Blankenburg_UNZ1A.ttf")?.with_fallback(&serif);
        let sheet = assets.get::<VectorSheet>("art/screen.svg")?.get();
        let icons = sheet.parts().map(|name| Ok((name.into(), sheet.part(name)?)));
        let mut palette = Palette::DARK;
        (palette.panel, palette.edge, palette.control) = (NIGHT, SLATE, Color::hex(0x2c3058));
        (palette.text, palette.muted, palette.well) = (CREAM, MOON, INK);
        (palette.accent, palette.on_accent, palette.focus) = (GOLD, INK, CREAM);
        let theme = Theme::default().with_font(&serif).with_text_size(20.0).with_roundness(0.5);
        Ok(Self {
            text: TextStyle::new().font(&serif).size(16.0).color(CREAM),
            heading: TextStyle::new().font(&gothic).color(GOLD),
            theme: theme.with_palette(palette),
            icons: icons.collect::<Result<_>>()?,
        })
    }

    /// A part of `screen.svg`.
    pub fn icon(&self, name: &str) -> &Drawing {
        &self.icons[name]
    }

    /// A gilded border round `rect`.
    pub fn frame(&self, list: &mut DrawList, rect: Rect) {
        list.rect(rect.grown(1.0), INK).stroke(5.0);
        list.rect(rect.grown(1.0), Color::hex(0xb4782c)).stroke(1.5);
        for at in rect.corners() {
            let side = at - rect.center();
            let at = at + side.signum() * vec2(1.0, 1.0);
            self.icon("corner").draw(list, at).flip_x(side.x > 0.0).flip_y(side.y > 0.0);
        }
    }
}
