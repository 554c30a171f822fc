//! `vello_cpu`, which takes glyphs and not strings. HarfRust shapes them, as in Parley.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};
use vello_cpu::{
    Glyph, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit,
    color::AlphaColor,
    peniko::{Blob, FontData},
};

use super::{BACKGROUND, FONT, HEIGHT, INK, LEFT, SIZE, WIDTH, Writer, with_baselines};

pub struct Vello {
    shaping: Font,
    plan: ShapePlan,
    buffer: Buffer,
    glyphs: Vec<Glyph>,
    font: FontData,
    /// Whether glyphs are kept as pictures, and not only as outlines.
    atlas: bool,
    context: RenderContext,
    resources: Resources,
    frame: Pixmap,
}

impl Vello {
    pub fn new(atlas: bool) -> Result<Self> {
        let shaping = Font::new(FONT, 0).context("HarfRust cannot read the font")?;
        let settings = RenderSettings { num_threads: 0, ..RenderSettings::default() };
        Ok(Self {
            plan: ShapePlan::new(&shaping, Direction::LeftToRight, Some(Script::LATIN), None, &[]),
            shaping,
            buffer: Buffer::new(),
            glyphs: Vec::new(),
            font: FontData::new(Blob::new(Arc::new(FONT)), 0),
            atlas,
            context: RenderContext::new_with(WIDTH as u16, HEIGHT as u16, settings),
            resources: Resources::new(),
            frame: Pixmap::new(WIDTH as u16, HEIGHT as u16),
        })
    }

    fn shape(&mut self, lines: &[String]) -> Result<()> {
        let Self { shaping, plan, buffer, glyphs, .. } = self;
        let (font, unit) = (ShaperFont::new(shaping), f32::from(shaping.units_per_em()));
        glyphs.clear();
        for (line, baseline) in with_baselines(lines) {
            buffer.clear();
            buffer.push_str(line);
            buffer.set_direction(Direction::LeftToRight);
            buffer.set_script(Some(Script::LATIN));
            harfrust::shape(&font, buffer, ShapeOptions::new().plan(Some(plan)))?;
            let mut pen = 0;
            for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let x = LEFT as f32 + (pen + place.x_offset) as f32 * f32::from(SIZE) / unit;
                glyphs.push(Glyph { id: info.glyph_id, x, y: baseline as f32 });
                pen += place.x_advance;
            }
        }
        Ok(())
    }
}

impl Writer for Vello {
    fn draw(&mut self, lines: &[String]) -> Result<()> {
        let [background, ink] = [BACKGROUND, INK]
            .map(u32::to_be_bytes)
            .map(|[a, r, g, b]| AlphaColor::from_rgba8(r, g, b, a));
        self.shape(lines)?;
        self.context.reset();
        self.context.set_paint(ink);
        let run = self.context.glyph_run(&mut self.resources, &self.font);
        let run = run.font_size(SIZE.into()).hint(false).atlas_cache(self.atlas);
        run.fill_glyphs(self.glyphs.iter().copied()).map_err(|error| anyhow!("{error:?}"))?;
        self.context.flush();
        let target_init = TargetInit::Clear(background);
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(&mut self.frame, &mut self.resources, settings);
        Ok(())
    }

    fn green(&self) -> Vec<u8> {
        self.frame.data().iter().map(|pixel| pixel.g).collect()
    }
}
