//! Goes through the commands of a frame and of its layers.

use osdl_linear::{IVec2, Rect, UVec2, Vec2};
use osdl_platform::{Device, Sampling};

use super::{
    Outcome,
    batch::Batch,
    cache::Cache,
    layers::{Layers, Picture},
    sheet::Target,
    stretch::Run,
};
use crate::{
    Compositor, Filter, Surface,
    draw::{Area, Command, Group, Kind, Recording},
};

/// The least that pages need.
const MIN_SIDE: u32 = 128;
/// Enough for the largest surface and its gutters.
const MAX_SIDE: u32 = Surface::MAX_SIDE + 2;

pub(super) struct Painter {
    pub batch: Batch,
    pub cache: Cache,
    pub layers: Layers,
    pub compositor: Compositor,
    /// Working memory: the runs of a sprite across and down, and the paint order of each group.
    pub runs: [Vec<Run>; 2],
    orders: Vec<Vec<u32>>,
    /// The last picture of panels, for its memory.
    pub panels: Option<Surface>,
}

impl Painter {
    pub fn new(device: Device) -> Self {
        let mut painter = Self {
            batch: Batch::new(device),
            cache: Cache::new(MIN_SIDE),
            layers: Layers::default(),
            compositor: Compositor::new(),
            runs: Default::default(),
            orders: Vec::new(),
            panels: None,
        };
        painter.start_afresh(MAX_SIDE);
        painter
    }

    /// Drops every texture. Those made from now on have at most `max_side` pixels a side.
    pub fn start_afresh(&mut self, max_side: u32) {
        self.cache =
            Cache::new(max_side.min(self.batch.device.max_side()).clamp(MIN_SIDE, MAX_SIDE));
        self.layers = Layers::default();
        self.batch.fit_to(&self.cache.pages);
    }

    pub fn begin_frame(&mut self) {
        self.batch.begin_frame();
        self.cache.begin_frame();
        self.layers.begin_frame();
    }

    pub fn end_frame(&mut self) {
        self.cache.end_frame();
        self.layers.end_frame();
        self.compositor.end_frame_apart();
    }

    /// Draws `group` on `target`: over `background`, or else over what it holds.
    pub fn paint(
        &mut self,
        recording: &Recording,
        group: &Group,
        target: &Target,
        background: Option<u32>,
    ) -> Outcome {
        // Only a mask lowers alpha, and it comes last.
        let is_opaque = background.is_some_and(|color| color >= 0xff00_0000);
        self.batch.aim_at(target, is_opaque)?;
        if let Some(color) = background {
            self.batch.device.clear(color)?;
        }
        let mut order = self.orders.pop().unwrap_or_default();
        group.paint_order(&mut order);
        let is_panel =
            |index: &u32| matches!(group.commands[*index as usize].kind, Kind::Panel { .. });
        for run in order.chunk_by(|a, b| is_panel(a) && is_panel(b)) {
            let command = &group.commands[run[0] as usize];
            if is_panel(&run[0]) {
                self.panels(recording, group, run, target.area)?;
            } else if let Some(area) = command.area.intersection(target.area) {
                self.draw(recording, command, area, (target, is_opaque))?;
            }
        }
        self.orders.push(order);
        self.batch.flush()
    }

    /// Draws the part of `command` that lies in `area`.
    #[inline]
    fn draw(
        &mut self,
        recording: &Recording,
        command: &Command,
        area: Area,
        parent: (&Target, bool),
    ) -> Outcome {
        let Command { color, mix, .. } = *command;
        let surface = |index: u32| &recording.surfaces[index as usize];
        let mask_rows = |mask: u32| {
            let rows = &recording.mask(mask, command.area)[(area.top - command.area.top).into()..];
            move |y: u32| &rows[y as usize][(area.left - command.area.left).into()..]
        };
        self.batch.begin(mix, area)?;
        match command.kind {
            Kind::Fill => self.batch.fill(area, color),
            Kind::Blit { surface: index, offset } => {
                self.blit(surface(index), IVec2::from(offset.map(i32::from)), area, color)
            }
            Kind::Stretch { surface: index, mapping } => {
                self.stretch(surface(index), &recording.mappings[mapping as usize], area, color)
            }
            Kind::Warp { surface: index, facet } => {
                self.warp(surface(index), &recording.facets[facet as usize], area, color)
            }
            Kind::Panel { .. } => unreachable!("panels are drawn a run at a time"),
            Kind::Rounded { shape } => self.rounded(&recording.shapes[shape as usize], area, color),
            Kind::Mask { mask } => {
                let rows = mask_rows(mask);
                self.batch.bake(&mut self.cache.pages, (area, color), area.size(), |y, row| {
                    row.iter_mut().zip(rows(y)).for_each(|(to, &coverage)| *to = gray(coverage));
                })
            }
            Kind::Shade { shade } => self.shade(&recording.shades[shade as usize], area, color),
            Kind::ShadedMask { shade, mask } => {
                let rows = mask_rows(mask);
                let shade = &recording.shades[shade as usize];
                self.bake_shade(shade, area, color, |x, y| rows(y)[x as usize])
            }
            Kind::Layer { layer } => {
                let whole = command.area.intersection(parent.0.whole).unwrap_or(area);
                let picture = self.picture(recording, layer, [area, whole], parent)?;
                self.batch.begin(mix, area)?;
                self.show(&picture, [area, whole], color)
            }
        }
    }

    /// The picture of a layer over `area`, at least, which is a tile of `whole`. Afterwards, the
    /// batch draws on `parent` again.
    fn picture(
        &mut self,
        recording: &Recording,
        index: u32,
        [area, whole]: [Area; 2],
        (parent, is_opaque): (&Target, bool),
    ) -> Outcome<Picture> {
        let layer = &recording.layers[index as usize];
        // An effect reads round each pixel, so its layer is drawn whole.
        let area = if layer.effects.is_empty() { area } else { whole };
        let key = layer.fingerprint.map(|fingerprint| (fingerprint, area, whole));
        if let Some(picture) = key.and_then(|key| self.layers.reuse(key)) {
            return Ok(picture);
        }
        let picture = if layer.effects.is_empty() {
            // Drawn now, so that a target which the batch still reads is free again.
            self.batch.flush()?;
            let sheet = self.layers.target(&self.batch.device, area.size(), self.cache.max_side)?;
            let target = Target { sheet, area, whole };
            self.paint(recording, &layer.group, &target, layer.group.background.or(Some(0)))?;
            self.batch.aim_at(parent, is_opaque)?;
            Picture::Gpu(target.sheet)
        } else {
            let surface = self.compositor.draw_apart(recording, layer, whole);
            self.layers.drawn += self.compositor.stats().layers_drawn;
            self.layers.reused += self.compositor.stats().layers_reused;
            Picture::Cpu(surface)
        };
        self.layers.drawn += 1;
        if let Some(key) = key {
            self.layers.keep(key, picture.clone());
        }
        Ok(picture)
    }

    fn show(&mut self, picture: &Picture, [area, whole]: [Area; 2], color: u32) -> Outcome {
        match picture {
            Picture::Cpu(surface) => self.blit(surface, -IVec2::from(whole.min()), area, color),
            Picture::Gpu(sheet) => {
                self.batch.read_from(sheet, None)?;
                let texels = Rect::from_min_size(Vec2::ZERO, area.size().as_vec2());
                self.batch.quad(area.rect(), texels, color);
                Ok(())
            }
        }
    }
}

/// White with this alpha, premultiplied.
#[inline]
pub(super) fn gray(coverage: u8) -> u32 {
    u32::from(coverage) * 0x0101_0101
}

pub(super) fn sampling(filter: Filter) -> Sampling {
    match filter {
        Filter::Nearest => Sampling::Nearest,
        Filter::Bilinear => Sampling::Linear,
    }
}

/// Cuts `area` into squares of `side` pixels, row by row.
pub(super) fn tiles(area: Area, side: u32) -> impl Iterator<Item = Area> {
    let starts = move |from: u16, to: u16| (from..to).step_by(side as usize);
    let corners = starts(area.top, area.bottom)
        .flat_map(move |top| starts(area.left, area.right).map(move |left| (left, top)));
    corners.filter_map(move |(left, top)| {
        let min = UVec2::new(left.into(), top.into());
        area.cut(min.as_ivec2().into(), (min + side).as_ivec2().into())
    })
}
