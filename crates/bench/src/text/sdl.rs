//! SDL_ttf, which pygame writes with. It keeps its glyphs, and makes a surface of each line.

use anyhow::{Error, Result};
use sdl2::{
    pixels::{Color, PixelFormatEnum},
    rect::Rect,
    rwops::RWops,
    surface::Surface,
    ttf::{self, Font, Hinting},
};

use super::{BACKGROUND, FONT, HEIGHT, INK, LEFT, SIZE, WIDTH, Writer, with_baselines};

pub struct SdlTtf {
    font: Font<'static, 'static>,
    /// Whether lines are opaque boxes of the background, which need no blending.
    shaded: bool,
    frame: Surface<'static>,
}

impl SdlTtf {
    pub fn new(shaded: bool) -> Result<Self> {
        let context = Box::leak(Box::new(ttf::init().map_err(Error::msg)?));
        let bytes = RWops::from_bytes(FONT).map_err(Error::msg)?;
        let mut font = context.load_font_from_rwops(bytes, SIZE).map_err(Error::msg)?;
        // Hinting would change the letters' widths. It costs nothing either way once they are kept.
        font.set_hinting(Hinting::None);
        let frame = Surface::new(WIDTH, HEIGHT, PixelFormatEnum::RGB888).map_err(Error::msg)?;
        Ok(Self { font, shaded, frame })
    }
}

impl Writer for SdlTtf {
    fn draw(&mut self, lines: &[String]) -> Result<()> {
        let [background, ink] =
            [BACKGROUND, INK].map(u32::to_be_bytes).map(|[_, r, g, b]| Color::RGB(r, g, b));
        self.frame.fill_rect(None, background).map_err(Error::msg)?;
        for (line, baseline) in with_baselines(lines) {
            let text = self.font.render(line);
            let text = if self.shaded { text.shaded(ink, background) } else { text.blended(ink) }?;
            let top = baseline as i32 - self.font.ascent();
            let area = Rect::new(LEFT as i32, top, text.width(), text.height());
            text.blit(None, &mut self.frame, area).map_err(Error::msg)?;
        }
        Ok(())
    }

    fn green(&self) -> Vec<u8> {
        self.frame.with_lock(|bytes| {
            bytemuck::cast_slice::<u8, u32>(bytes).iter().map(|pixel| (pixel >> 8) as u8).collect()
        })
    }
}
