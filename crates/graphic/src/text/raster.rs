//! Makes white pictures of glyphs, to be tinted.

use kurbo::{Affine, BezPath, PathEl};
use osdl_linear::{IVec2, UVec2, Vec2};
use zeno::{Command, Mask};

use super::{BitmapFace, font::VectorFace};
use crate::Surface;

/// How a glyph is drawn. Lengths are in eighths of a pixel of its picture.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    /// The em. It is 0 for a bitmap glyph, which keeps its own.
    pub size: u16,
    /// How far the shape is grown on every side.
    pub outline: u16,
    /// Whether the glyph itself is cut out of its outline.
    pub hollow: bool,
    pub thickened: bool,
    pub slanted: bool,
    /// Whether there is a cell for each quarter of a pixel that the pen may be at.
    pub quartered: bool,
}

/// Cells of equal size, one above the other, each with a clear border of one pixel.
pub(crate) struct GlyphImage {
    pub surface: Surface,
    pub cell: UVec2,
    /// From the pen to a cell's top left corner.
    pub corner: IVec2,
}

/// Working memory.
#[derive(Default)]
pub(super) struct Rasteriser {
    path: BezPath,
    /// The path in straight lines.
    commands: Vec<Command>,
    coverage: Vec<u8>,
    /// From each pixel's centre to the path, squared.
    distances: Vec<f32>,
}

impl Rasteriser {
    /// Only a damaged glyph has a larger cell, in pixels, or more lines.
    const MAX_AREA: f64 = (1 << 22) as f64;
    const MAX_LINES: usize = 1 << 15;

    /// `None` for a glyph with no ink.
    pub fn vector(&mut self, face: &VectorFace, glyph: u32, look: Look) -> Option<GlyphImage> {
        let size = f64::from(look.size) / 8.0;
        let slant = if look.slanted { 0.2 } else { 0.0 };
        face.outline(
            glyph,
            Affine::new([size, 0.0, slant * size, -size, 0.0, 0.0]),
            &mut self.path,
        );
        if self.path.is_empty() {
            return None;
        }
        let inner = if look.thickened { size as f32 / 40.0 } else { 0.0 };
        let outer = inner + f32::from(look.outline) / 8.0;
        let cells = if look.quartered { 4 } else { 1 };
        let mut bounds = self.path.control_box().inflate(outer.into(), outer.into());
        bounds.x1 += f64::from(cells - 1) / 4.0;
        let bounds = bounds.expand().inflate(1.0, 1.0);
        if !(bounds.area() < Self::MAX_AREA && bounds.origin().to_vec2().hypot2() < 1e8) {
            return None;
        }
        let cell = UVec2::new(bounds.width() as u32, bounds.height() as u32);
        let mut surface = Surface::new(cell.x, cell.y * cells).ok()?;
        let cells = surface.pixels_mut().chunks_mut(cell.element_product() as usize);
        for (quarter, pixels) in (0..).zip(cells) {
            self.flatten(kurbo::Vec2::new(f64::from(quarter) / 4.0 - bounds.x0, -bounds.y0))?;
            self.coverage.clear();
            self.coverage.resize(pixels.len(), 0);
            Mask::new(&self.commands).size(cell.x, cell.y).render_into(&mut self.coverage, None);
            if outer > 0.0 {
                self.grow(cell, outer, look.hollow.then_some(inner));
            }
            pixels.iter_mut().zip(&self.coverage).for_each(|(to, &from)| *to = white(from));
        }
        Some(GlyphImage { surface, cell, corner: IVec2::new(bounds.x0 as i32, bounds.y0 as i32) })
    }

    fn flatten(&mut self, shift: kurbo::Vec2) -> Option<()> {
        self.commands.clear();
        let point = |point: kurbo::Point| [(point.x + shift.x) as f32, (point.y + shift.y) as f32];
        kurbo::flatten(&self.path, 0.02, |element| {
            self.commands.push(match element {
                PathEl::MoveTo(to) => Command::MoveTo(point(to).into()),
                PathEl::LineTo(to) => Command::LineTo(point(to).into()),
                _ => Command::Close,
            });
        });
        (self.commands.len() <= Self::MAX_LINES).then_some(())
    }

    /// Spreads the coverage by `radius` pixels, less its spread by `hole`. Distances, unlike a
    /// stroke, leave no gap where the radius is wider than a curve.
    fn grow(&mut self, cell: UVec2, radius: f32, hole: Option<f32>) {
        self.distances.clear();
        self.distances.resize(self.coverage.len(), f32::INFINITY);
        let (mut first, mut from) = (Vec2::ZERO, Vec2::ZERO);
        for command in &self.commands {
            let to = match *command {
                Command::MoveTo(to) => {
                    (first, from) = (Vec2::new(to.x, to.y), Vec2::new(to.x, to.y));
                    continue;
                }
                Command::LineTo(to) => Vec2::new(to.x, to.y),
                _ => first,
            };
            approach(&mut self.distances, cell, [from, to], radius + 0.5);
            from = to;
        }
        for (coverage, distance) in self.coverage.iter_mut().zip(&self.distances) {
            let own = f32::from(*coverage) / 255.0;
            let grown = |radius: f32| match own {
                _ if radius == 0.0 => own,
                0.5.. => (own + radius).min(1.0),
                _ => (radius + 0.5 - distance.sqrt()).clamp(own, 1.0),
            };
            *coverage = ((grown(radius) - hole.map_or(0.0, grown)) * 255.0 + 0.5) as u8;
        }
    }
}

/// Lowers the squared `distances` of the pixels within `reach` of a line to their distance from it.
fn approach(distances: &mut [f32], cell: UVec2, [from, to]: [Vec2; 2], reach: f32) {
    let min = (from.min(to) - reach).as_uvec2();
    let max = (from.max(to) + reach + 1.0).as_uvec2().min(cell);
    let along = to - from;
    let per_length = 1.0 / along.length_squared().max(1e-12);
    for y in min.y..max.y {
        let row = &mut distances[(y * cell.x) as usize..][..max.x as usize];
        for (x, distance) in row.iter_mut().enumerate().skip(min.x as usize) {
            let point = Vec2::new(x as f32, y as f32) + 0.5 - from;
            let nearest = along * (point.dot(along) * per_length).clamp(0.0, 1.0);
            *distance = distance.min(point.distance_squared(nearest));
        }
    }
}

/// The shape of a bitmap glyph, grown squarely by whole pixels. Its corner is from the glyph's own.
pub(super) fn silhouette(face: &BitmapFace, glyph: u32, look: Look) -> Option<GlyphImage> {
    let glyph = face.glyphs.get(&glyph).filter(|glyph| glyph.size.min_element() > 0)?;
    let (page, radius) = (&face.pages[glyph.page], usize::from(look.outline / 8));
    let margin = radius as u32 + 1;
    let cell = glyph.size + 2 * margin;
    let mut surface = Surface::new(cell.x, cell.y).ok()?;
    let width = cell.x as usize;
    let mut own = vec![0; cell.element_product() as usize];
    for (y, x) in (0..glyph.size.y).flat_map(|y| (0..glyph.size.x).map(move |x| (y, x))) {
        let pixel = page.pixel(glyph.corner.x + x, glyph.corner.y + y)?;
        own[((y + margin) * cell.x + x + margin) as usize] = pixel.a;
    }
    // The margins keep a spread along a row from reaching the next one.
    let spread = |alphas: &[u8], step: usize| -> Vec<u8> {
        let near = |at: usize| {
            let places =
                (0..=2 * radius).filter_map(|n| (at + n * step).checked_sub(radius * step));
            places.filter_map(|place| alphas.get(place).copied()).max().unwrap_or(0)
        };
        (0..alphas.len()).map(near).collect()
    };
    let grown = spread(&spread(&own, 1), width);
    for ((pixel, grown), own) in surface.pixels_mut().iter_mut().zip(grown).zip(own) {
        *pixel = white(if look.hollow { grown - own } else { grown });
    }
    Some(GlyphImage { surface, cell, corner: IVec2::splat(-(margin as i32)) })
}

fn white(coverage: u8) -> u32 {
    u32::from(coverage) * 0x0101_0101
}
