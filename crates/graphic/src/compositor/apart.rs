//! Draws single layers for the GPU, which has no effects.

use super::{Compositor, CompositorStats, groups::Canvas};
use crate::{
    Surface,
    draw::{Area, Group, Layer, Recording},
};

impl Compositor {
    /// The finished picture of `layer` over `area`. The stats are then those of the layers in it.
    pub(crate) fn draw_apart(
        &mut self,
        recording: &Recording,
        layer: &Layer,
        area: Area,
    ) -> Surface {
        self.stats = CompositorStats::default();
        self.scratch.kernels = self.kernels;
        self.sheets.ready.resize_with(recording.layers.len(), Default::default);
        let size = area.size();
        let mut picture = Surface::new(size.x, size.y).expect("no area is larger than a surface");
        self.paint_layer(recording, layer, area, picture.pixels_mut());
        picture
    }

    /// Makes `picture` show `area` of the commands of `group` that `order` lists. None is a layer.
    pub(crate) fn draw_some_apart(
        &mut self,
        recording: &Recording,
        group: &Group,
        order: &[u32],
        (area, picture): (Area, &mut Surface),
    ) {
        let size = area.size();
        if picture.size() != size {
            *picture = Surface::new(size.x, size.y).expect("no area is larger than a surface");
        }
        let mut canvas = Canvas { pixels: picture.pixels_mut(), stride: size.x as usize, area };
        self.composite(recording, group, order, Some(0), &mut canvas);
    }

    /// Ends a frame whose layers were drawn apart.
    pub(crate) fn end_frame_apart(&mut self) {
        self.sheets.end_frame();
    }
}
