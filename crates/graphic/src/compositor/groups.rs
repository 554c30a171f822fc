//! Draws a group of commands: first its layers, each on a sheet, then the group itself, band by band.

use std::sync::Mutex;

use super::{Compositor, painter::Band, passes::Stage, tile};
use crate::draw::{Area, Command, Group, Kind, Layer, Recording};

/// Where a group is drawn.
pub(super) struct Canvas<'a> {
    /// From the top left pixel of `area`, and no further than its last row.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub area: Area,
}

/// Once a group's layers hold this many pixels, they are shown before any more is drawn.
const LAYER_BUDGET: u32 = 1 << 24;
/// Fewer pixels than this are drawn sooner than a thread wakes.
const WORTH_THREADS: u32 = 1 << 14;

impl Compositor {
    pub(super) fn draw_group(
        &mut self,
        recording: &Recording,
        group: &Group,
        mut background: Option<u32>,
        mut canvas: Canvas<'_>,
    ) {
        let mut order = self.orders.pop().unwrap_or_default();
        group.paint_order(&mut order);
        let within = canvas.area;
        let layer_at = |index: u32| match group.commands[index as usize] {
            Command { kind: Kind::Layer { layer }, area, .. } => {
                Some((layer, area.intersection(within)?))
            }
            _ => None,
        };
        let mut rest = &order[..];
        loop {
            let (mut count, mut pixels) = (rest.len(), 0);
            let searched = if recording.layers.is_empty() { &[] } else { rest };
            for (place, &index) in searched.iter().enumerate() {
                let Some((layer, area)) = layer_at(index) else { continue };
                if pixels >= LAYER_BUDGET {
                    count = place;
                    break;
                }
                self.draw_layer(recording, layer, area);
                pixels += area.size().element_product();
            }
            let part = rest.split_off(..count).unwrap_or_default();
            self.composite(recording, group, part, background.take(), &mut canvas);
            if pixels > 0 {
                let layers = part.iter().filter_map(|&index| layer_at(index));
                layers.for_each(|(layer, _)| self.sheets.release(layer));
            }
            if rest.is_empty() {
                break;
            }
        }
        self.orders.push(order);
    }

    fn draw_layer(&mut self, recording: &Recording, index: u32, area: Area) {
        let layer = &recording.layers[index as usize];
        let (mut sheet, reused) = self.sheets.take(area, layer.fingerprint);
        if reused {
            self.stats.layers_reused += 1;
        } else {
            self.stats.layers_drawn += 1;
            let pixels = &mut sheet.pixels[..area.size().element_product() as usize];
            self.paint_layer(recording, layer, area, pixels);
        }
        self.sheets.ready[index as usize] = sheet;
    }

    /// Puts the finished picture of `layer` in `pixels`, which are exactly those of `area`.
    pub(super) fn paint_layer(
        &mut self,
        recording: &Recording,
        layer: &Layer,
        area: Area,
        pixels: &mut [u32],
    ) {
        let size = area.size();
        let canvas = Canvas { pixels, stride: size.x as usize, area };
        self.draw_group(recording, &layer.group, layer.group.background.or(Some(0)), canvas);
        for effect in &recording.effects[layer.effects.clone()] {
            effect.apply(pixels, size, layer.scale, &mut self.scratch);
        }
    }

    /// Draws the commands of `group` that `order` lists. Their layers are ready.
    pub(super) fn composite(
        &mut self,
        recording: &Recording,
        group: &Group,
        order: &[u32],
        background: Option<u32>,
        canvas: &mut Canvas<'_>,
    ) {
        let Self { kernels, crew, bins, sheets, .. } = self;
        let (commands, sheets) = (&group.commands[..], &sheets.ready[..]);
        let stage = Stage { kernels: *kernels, recording, commands, sheets, background };
        let Canvas { ref mut pixels, stride, area } = *canvas;
        let (width, height) = (area.size().x as usize, area.size().y as usize);
        let cut_bands = move || {
            // Moved, not reborrowed, so that the bands can outlive this call.
            let (bins, pixels) = (bins, pixels);
            let spans = order.iter().filter_map(|&index| {
                let Area { left, top, right, bottom } = commands[index as usize].area;
                let across = (left < area.right) & (right > area.left);
                let down = (top < area.bottom) & (bottom > area.top);
                (across & down).then(|| (index, top.saturating_sub(area.top), bottom - area.top))
            });
            let rows = pixels.chunks_mut(stride.saturating_mul(tile::HEIGHT));
            let bands = rows.zip(bins.fill(height, spans));
            let tops = (u32::from(area.top)..).step_by(tile::HEIGHT);
            Mutex::new(bands.zip(tops).map(move |((pixels, commands), top)| Band {
                left: area.left,
                top,
                pixels,
                width,
                stride,
                commands,
            }))
        };
        let small = area.size().element_product() < WORTH_THREADS;
        let most = if small { 1 } else { height.div_ceil(tile::HEIGHT) };
        crew.run(most, cut_bands, |bands, painter| {
            while let Some(band) = bands.lock().ok().and_then(|mut bands| bands.next()) {
                painter.paint(&stage, band);
            }
        });
    }
}
