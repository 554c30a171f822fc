//! Gathers polygons into as few draw calls as their order allows.

use std::rc::Rc;

use osdl_linear::{Rect, UVec2, Vec2};
use osdl_platform::{Blending, Device, Sampling, Vertex};

use super::{
    Outcome,
    band::Band,
    pages::{Pages, WHITE},
    sheet::{Sheet, Target},
};
use crate::draw::{Area, Mix};

/// Past this many vertices a batch is drawn, to bound its memory.
const MAX_VERTICES: usize = 1 << 18;
/// The most commands in a batch of two passes, each of which is checked against the others.
const MAX_APART: usize = 64;
const TWO_PASSES: &[Blending] = &[Blending::Multiply, Blending::Under];

pub(super) struct Batch {
    pub device: Device,
    /// In this frame.
    pub draw_calls: u32,
    /// The device point at the target's top left corner.
    origin: Vec2,
    is_opaque: bool,
    passes: &'static [Blending],
    /// With none, the polygons are plain, and can go on with any page.
    sheet: Option<Rc<Sheet>>,
    /// With none, only the centres of pixels are read so far, where both filters agree.
    sampling: Option<Sampling>,
    /// What is kept of each colour.
    kept: u32,
    /// With two passes, the areas of the commands so far.
    apart: Vec<Area>,
    band: Band,
    /// Where a page is white, as a fraction of its side.
    white: Vec2,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

/// A corner of a polygon.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// In device pixels.
    pub position: Vec2,
    /// In the pixels of the batch's sheet; none for a plain colour.
    pub texel: Option<Vec2>,
    /// Premultiplied.
    pub color: u32,
}

impl Batch {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            draw_calls: 0,
            origin: Vec2::ZERO,
            is_opaque: false,
            passes: &[],
            sheet: None,
            sampling: None,
            kept: u32::MAX,
            apart: Vec::new(),
            band: Band::default(),
            white: Vec2::ZERO,
            vertices: Vec::new(),
            indices: Vec::new(),
        }
    }

    pub fn fit_to(&mut self, pages: &Pages) {
        (self.band, self.white) = (Band::new(pages.side, pages.band()), WHITE / pages.side as f32);
    }

    /// Drops whatever a frame that failed has left.
    pub fn begin_frame(&mut self) {
        self.draw_calls = 0;
        self.band.rewind();
        self.empty();
    }

    /// From now on, draws on `target`.
    pub fn aim_at(&mut self, target: &Target, is_opaque: bool) -> Outcome {
        self.flush()?;
        (self.origin, self.is_opaque) = (target.area.rect().min, is_opaque);
        self.device.aim_at(Some(&target.sheet.texture))
    }

    /// Starts a command, whose polygons lie in `area` and do not overlap.
    #[inline]
    pub fn begin(&mut self, mix: Mix, area: Area) -> Outcome {
        // A colour with no alpha is added, so light needs no batch of its own where alpha is full.
        let is_light = mix == Mix::Add && self.is_opaque;
        self.kept = if is_light { 0x00ff_ffff } else { u32::MAX };
        let passes: &[Blending] = match mix {
            Mix::Add if !is_light => &[Blending::Add],
            Mix::Normal | Mix::Add => &[Blending::Over],
            Mix::Multiply if self.is_opaque => &[Blending::Multiply],
            Mix::Multiply => TWO_PASSES,
            Mix::Screen => &[Blending::Screen],
            Mix::Mask => &[Blending::Mask],
        };
        // Both passes of one command must come before those of any that it meets.
        let meets = self.apart.iter().any(|other| other.intersection(area).is_some());
        let is_full = self.apart.len() == MAX_APART || self.vertices.len() > MAX_VERTICES;
        if passes != self.passes || meets || is_full {
            self.flush()?;
            self.apart.clear();
            self.passes = passes;
        }
        if passes.len() > 1 {
            self.apart.push(area);
        }
        Ok(())
    }

    /// Prepares for polygons that read `sheet`. With no `sampling`, they read only pixels' centres.
    #[inline]
    pub fn read_from(&mut self, sheet: &Rc<Sheet>, sampling: Option<Sampling>) -> Outcome {
        let is_same = self.sheet.as_ref().is_some_and(|ours| Rc::ptr_eq(ours, sheet));
        let goes_on = is_same || self.sheet.is_none() && sheet.is_page;
        if !goes_on || self.sampling.zip(sampling).is_some_and(|(ours, theirs)| ours != theirs) {
            self.flush()?;
        }
        self.sheet.get_or_insert_with(|| sheet.clone());
        self.sampling = self.sampling.or(sampling);
        Ok(())
    }

    /// Prepares for polygons of plain colour.
    #[inline]
    pub fn read_nothing(&mut self) -> Outcome {
        if self.sheet.as_ref().is_some_and(|sheet| !sheet.is_page) { self.flush() } else { Ok(()) }
    }

    pub fn fill(&mut self, area: Area, color: u32) -> Outcome {
        self.read_nothing()?;
        self.polygon(corners(area.rect()).map(|position| Corner { position, texel: None, color }));
        Ok(())
    }

    /// Lays `texels` of the sheet over `rect`.
    #[inline]
    pub fn quad(&mut self, rect: Rect, texels: Rect, color: u32) {
        let (positions, texels) = (corners(rect), corners(texels));
        self.polygon([0, 1, 2, 3].map(|at| Corner {
            position: positions[at],
            texel: Some(texels[at]),
            color,
        }));
    }

    /// Draws over `area` a block of `size` pixels, each row of which `fill` writes. Each of its
    /// sides is the area's, or else one pixel that is repeated.
    #[inline]
    pub fn bake(
        &mut self,
        pages: &mut Pages,
        (area, color): (Area, u32),
        size: UVec2,
        fill: impl FnMut(u32, &mut [u32]),
    ) -> Outcome {
        let page = match &self.sheet {
            Some(sheet) if sheet.is_page => sheet.clone(),
            _ => pages.any(&self.device)?.clone(),
        };
        self.read_from(&page, None)?;
        if !self.band.make_room(&page, size.x)? {
            self.flush()?;
            self.band.rewind();
            self.read_from(&page, None)?;
        }
        let min = self.band.add(size, fill).as_vec2();
        let inset = Vec2::select(size.cmpeq(UVec2::ONE), Vec2::splat(0.5), Vec2::ZERO);
        self.quad(area.rect(), Rect { min: min + inset, max: min + size.as_vec2() - inset }, color);
        Ok(())
    }

    /// Adds a convex polygon.
    #[inline]
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Corner>) {
        let scale = self.sheet.as_ref().map_or(Vec2::ZERO, |sheet| sheet.texel);
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.into_iter().map(|Corner { position, texel, color }| {
            let uv = texel.map_or(self.white, |texel| (texel * scale).clamp(Vec2::ZERO, Vec2::ONE));
            Vertex {
                position: (position - self.origin).into(),
                color: (color & self.kept).rotate_left(8).to_be_bytes(),
                uv: uv.into(),
            }
        }));
        for third in first + 2..self.vertices.len() as u32 {
            self.indices.extend([first, third - 1, third]);
        }
    }

    /// Draws all that is gathered.
    pub fn flush(&mut self) -> Outcome {
        if !self.indices.is_empty() {
            if let Some(sheet) = &self.sheet {
                self.band.upload(sheet)?;
            }
            let sampling = self.sampling.unwrap_or(Sampling::Nearest);
            let texture = self.sheet.as_ref().map(|sheet| (&sheet.texture, sampling));
            for &blending in self.passes {
                self.device.draw(texture, blending, &self.vertices, &self.indices)?;
                self.draw_calls += 1;
            }
        }
        self.empty();
        Ok(())
    }

    fn empty(&mut self) {
        (self.sheet, self.sampling) = (None, None);
        self.vertices.clear();
        self.indices.clear();
    }
}

#[inline]
fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}
