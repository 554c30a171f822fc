//! One thread's work: a band of the frame, tile after tile.

use super::{
    bins::Bins,
    mix::Backdrop,
    passes::{Cull, Paint, Scene, Stage, Stroke},
    target::{Destination, Prefetch},
    tile::{self, Tile},
    warp::Samples,
};

/// Up to [`tile::HEIGHT`] whole rows of the target.
pub(super) struct Band<'a> {
    /// Where its first pixel is on the device.
    pub left: u16,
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
    samples: Samples,
    backdrop: Box<Backdrop>,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            tile: Box::new(Tile::EMPTY),
            bins: Bins::default(),
            strokes: Vec::new(),
            samples: Samples::default(),
            backdrop: Box::new(Backdrop::EMPTY),
        }
    }

    pub fn paint(&mut self, stage: &Stage<'_>, band: Band<'_>) {
        let Self { tile, bins, strokes, samples, backdrop } = self;
        let spans = band.commands.iter().map(|&index| {
            let area = stage.commands[index as usize].area;
            (index, area.left.saturating_sub(band.left), area.right - band.left)
        });
        let bins = bins.fill(band.width, spans);
        for (bin, left) in bins.iter().zip((0..band.width).step_by(tile::WIDTH)) {
            if bin.is_empty() && stage.background.is_none() {
                continue;
            }
            let width = (band.width - left).min(tile::WIDTH);
            let target =
                Destination { pixels: &mut band.pixels[left..], width, stride: band.stride };
            let scene = Scene { stage, origin: [u32::from(band.left) + left as u32, band.top] };
            let mut ahead = Prefetch::default();
            let cull = Cull { scene, bin, strokes, samples, target: &target, ahead: &mut ahead };
            let (strokes, gaps) = stage.kernels.run(cull);
            stage.kernels.run(Paint {
                scene,
                strokes,
                samples,
                gaps,
                tile,
                backdrop,
                target,
                ahead,
            });
        }
    }
}
