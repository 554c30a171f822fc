//! Our side, through the calls that a game makes.

use anyhow::Result;
use osdl_graphic::{Color, Compositor, DrawList, Font, Surface, Vec2};

use super::{BACKGROUND, FONT, INK, LEFT, SIZE, Writer, with_baselines};
use crate::{Options, growth::Scale};

/// Noto Sans, from the top of a line to its baseline, in ems.
const ASCENT: f32 = 1.069;

pub struct Ours {
    font: Font,
    list: DrawList,
    compositor: Compositor,
    frame: Surface,
}

impl Ours {
    pub fn new(Scale { screen, .. }: Scale, options: &Options) -> Result<Self> {
        let compositor = options.compositor(1)?;
        let (font, frame) = (Font::decode(FONT)?, Surface::new(screen.x, screen.y)?);
        Ok(Self { font, list: DrawList::new(), compositor, frame })
    }
}

impl Writer for Ours {
    fn draw(&mut self, lines: &[String]) -> Result<()> {
        self.list.clear(Color::hex(BACKGROUND));
        for (line, baseline) in with_baselines(lines) {
            let top = Vec2::new(LEFT as f32, baseline as f32 - ASCENT * f32::from(SIZE));
            self.list.text(line, top).font(&self.font).size(SIZE.into()).color(Color::hex(INK));
        }
        self.compositor.render(&self.list, &mut self.frame);
        Ok(())
    }

    fn green(&self) -> Vec<u8> {
        self.frame.to_rgba().into_iter().skip(1).step_by(4).collect()
    }
}
