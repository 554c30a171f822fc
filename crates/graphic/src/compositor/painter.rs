//! One thread's work: a band of the frame, tile after tile.

use super::{
    Kernels,
    bins::Bins,
    passes::{Cull, Paint, Scene, Stroke},
    target::{Destination, Prefetch},
    tile::{self, Tile},
};
use crate::draw::Recording;

/// Up to [`tile::HEIGHT`] whole rows of the target.
pub(super) struct Band<'a> {
    pub top: u32,
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub stride: usize,
    /// The indices of the commands that meet the band, back to front.
    pub commands: &'a [u32],
}

/// The memory that a thread keeps from frame to frame.
pub(super) struct Painter {
    tile: Box<Tile>,
    /// For each tile of the band, the indices of the commands that meet it, back to front.
    bins: Bins<{ tile::WIDTH }>,
    strokes: Vec<Stroke>,
}

impl Painter {
    pub fn new() -> Self {
        Self { tile: Box::new(Tile::EMPTY), bins: Bins::default(), strokes: Vec::new() }
    }

    pub fn paint(&mut self, kernels: Kernels, recording: &Recording, band: Band<'_>) {
        let spans = band.commands.iter().map(|&index| {
            let area = recording.commands[index as usize].area;
            (index, area.left, area.right)
        });
        let bins = self.bins.fill(band.width, spans);
        for (bin, left) in bins.iter().zip((0..band.width).step_by(tile::WIDTH)) {
            if bin.is_empty() && recording.background.is_none() {
                continue;
            }
            let width = (band.width - left).min(tile::WIDTH);
            let target =
                Destination { pixels: &mut band.pixels[left..], width, stride: band.stride };
            let scene = Scene { kernels, recording, origin: [left as u32, band.top] };
            let mut ahead = Prefetch::default();
            let (strokes, gaps) = kernels.run(Cull {
                scene,
                bin,
                strokes: &mut self.strokes,
                target: &target,
                ahead: &mut ahead,
            });
            kernels.run(Paint { scene, strokes, gaps, tile: &mut self.tile, target, ahead });
        }
    }
}
