//! The two passes over a tile's commands.

use super::{
    Kernels,
    blit::{self, Blit},
    cover::{Cover, Gaps},
    mix::{Backdrop, Combine},
    panel::{CullPanel, PaintPanel, Placed},
    shade::PaintShade,
    shape::{self, PaintRounded},
    sheets::Sheet,
    simd::{Lanes, STRIP, Task},
    stretch::{CullStretch, PaintStretch, Stretch},
    strip::{Patch, Strip},
    target::{Destination, Prefetch},
    tile::{self, Tile},
    warp::{CullWarp, PaintWarp, Samples, Warp},
};
use crate::draw::{Command, Kind, Mix, Recording};

/// What every tile of a target reads.
pub(super) struct Stage<'a> {
    pub kernels: Kernels,
    pub recording: &'a Recording,
    pub commands: &'a [Command],
    /// By layer.
    pub sheets: &'a [Sheet],
    pub background: Option<u32>,
}

/// What both passes read.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub stage: &'a Stage<'a>,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
}

impl<'a> Scene<'a> {
    #[inline(always)]
    fn stretch(self, surface: u32, mapping: u32) -> Stretch<'a> {
        Stretch {
            surface: &self.stage.recording.surfaces[surface as usize],
            mapping: &self.stage.recording.mappings[mapping as usize],
            origin: self.origin,
        }
    }

    #[inline(always)]
    fn warp(self, surface: u32, facet: u32) -> Warp<'a> {
        Warp {
            surface: &self.stage.recording.surfaces[surface as usize],
            facet: &self.stage.recording.facets[facet as usize],
            origin: self.origin,
        }
    }

    #[inline(always)]
    fn panel(self, panel: u32) -> Placed<'a> {
        let Recording { panels, surfaces, .. } = self.stage.recording;
        Placed { panel: &panels[panel as usize], surfaces, origin: self.origin }
    }

    /// Whether a command of this kind is opaque over the whole of its area.
    #[inline(always)]
    fn is_solid(self, kind: Kind) -> bool {
        match kind {
            Kind::Fill => true,
            Kind::Shade { shade } => self.stage.recording.shades[shade as usize].is_opaque(),
            Kind::Layer { layer } => self.stage.recording.layers[layer as usize].is_opaque(),
            _ => false,
        }
    }
}

/// A strip of one command that shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Stroke {
    command: u32,
    x: u16,
    /// Whether its rows are in the tile's samples.
    sampled: bool,
    rows: u32,
}

/// Goes from front to back, and keeps the rows of each strip in which a pixel is neither
/// transparent nor hidden by an opaque one.
pub(super) struct Cull<'a, 'b> {
    pub scene: Scene<'a>,
    /// The indices of the commands that meet the tile, back to front.
    pub bin: &'a [u32],
    pub strokes: &'b mut Vec<Stroke>,
    pub samples: &'a mut Samples,
    pub target: &'a Destination<'a>,
    pub ahead: &'a mut Prefetch,
}

impl<'b> Task for Cull<'_, 'b> {
    /// The strokes from front to back, and where the background shows between them.
    type Output = (&'b [Stroke], Gaps);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self { scene, bin, strokes, samples, target, ahead } = self;
        let Stage { kernels, commands, sheets, .. } = *scene.stage;
        let (surfaces, origin) = (&scene.stage.recording.surfaces[..], scene.origin);
        let mut cover = Cover::EMPTY;
        let mut count = 0;
        let solid = L::splat(u32::MAX);
        for &index in bin.iter().rev() {
            ahead.step::<L>(target);
            if strokes.len() < count + tile::WIDTH / STRIP {
                strokes.resize(count + tile::WIDTH, Stroke::default());
            }
            let slots = &mut strokes[..];
            // Whether a strip shows cannot be predicted, so it is written either way.
            let mut keep = |strip: Strip, sampled: bool| {
                slots[count] =
                    Stroke { command: index, x: strip.x as u16, sampled, rows: strip.rows };
                count += usize::from(strip.rows != 0);
            };
            let command = &commands[index as usize];
            let patch = Patch::new(command.area, origin);
            let hides = command.hides();
            if let Kind::Blit { surface, offset } = command.kind {
                let keep = |strip| keep(strip, false);
                Blit::new(&surfaces[surface as usize], offset, origin)
                    .cull::<L>(patch, hides, &mut cover, keep);
                continue;
            }
            // A layer's picture stops at the target's edge, which may be within this tile.
            let patch = match command.kind {
                Kind::Layer { layer } => Patch::new(sheets[layer as usize].area, scene.origin),
                _ => patch,
            };
            let is_solid = hides && scene.is_solid(command.kind);
            for index in 0..patch.len() {
                let (mut strip, mut sampled, cover) = (patch.strip(index), false, &mut cover);
                strip.rows = cover.exposed(strip, solid);
                match command.kind {
                    Kind::Stretch { surface, mapping } if strip.rows != 0 => {
                        let stretch = scene.stretch(surface, mapping);
                        strip.rows = kernels.run(CullStretch { stretch, strip, hides, cover });
                    }
                    Kind::Warp { surface, facet } if strip.rows != 0 => {
                        let warp = scene.warp(surface, facet);
                        (strip.rows, sampled) =
                            kernels.run(CullWarp { warp, strip, hides, cover, samples });
                    }
                    Kind::Panel { panel } if strip.rows != 0 => {
                        let panel = scene.panel(panel);
                        (strip.rows, sampled) =
                            kernels.run(CullPanel { panel, strip, cover, samples });
                    }
                    _ if is_solid => cover.hide(strip, solid),
                    _ => {}
                }
                keep(strip, sampled);
            }
        }
        (&strokes[..count], cover.gaps::<L>())
    }
}

/// Blends the strokes from back to front, and writes the tile to the frame.
pub(super) struct Paint<'a> {
    pub scene: Scene<'a>,
    pub strokes: &'a [Stroke],
    pub samples: &'a mut Samples,
    pub gaps: Gaps,
    pub tile: &'a mut Tile,
    pub backdrop: &'a mut Backdrop,
    pub target: Destination<'a>,
    pub ahead: Prefetch,
}

impl Task for Paint<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { scene, strokes, samples, gaps, tile, backdrop, mut target, mut ahead } = self;
        let Stage { kernels, commands, background, .. } = *scene.stage;
        let (surfaces, origin) = (&scene.stage.recording.surfaces[..], scene.origin);
        match background {
            Some(color) => tile.clear(gaps, L::splat(color)),
            None => target.read(tile),
        }
        for &Stroke { command, x, sampled, rows } in strokes.iter().rev() {
            ahead.step::<L>(&target);
            let (command, x) = (&commands[command as usize], u32::from(x));
            let strip = Strip { x, reach: Patch::right(command.area, origin) - x, rows };
            match (command.kind, command.mix) {
                (Kind::Blit { surface, offset }, Mix::Normal) => {
                    Blit::new(&surfaces[surface as usize], offset, origin).paint::<L>(
                        strip,
                        command.color,
                        tile,
                    );
                }
                (Kind::Fill, Mix::Normal) => shape::paint_fill::<L>(strip, command.color, tile),
                _ => {
                    let samples = sampled.then_some(&mut *samples);
                    kernels.run(PaintAny { scene, command, strip, samples, tile, backdrop });
                }
            }
        }
        target.write::<L>(tile);
    }
}

/// Paints a strip of any command. The commonest are also in [`Paint`], to spare them the call.
struct PaintAny<'a> {
    scene: Scene<'a>,
    command: &'a Command,
    strip: Strip,
    samples: Option<&'a mut Samples>,
    tile: &'a mut Tile,
    backdrop: &'a mut Backdrop,
}

impl Task for PaintAny<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { scene, command, strip, samples, tile, backdrop } = self;
        let Stage { kernels, recording, sheets, .. } = *scene.stage;
        let (Command { area, color, kind, mix, .. }, origin) = (*command, scene.origin);
        let surfaces = &recording.surfaces;
        if mix != Mix::Normal {
            backdrop.lift::<L>(strip, tile);
        }
        let mut paint_shade = |shade: Option<u32>, mask: Option<u32>| {
            let shade = shade.map(|shade| &recording.shades[shade as usize]);
            let mask = mask.map(|mask| recording.mask(mask, area));
            kernels.run(PaintShade { shade, mask, area, origin, strip, color, tile });
        };
        match kind {
            Kind::Mask { mask } => paint_shade(None, Some(mask)),
            Kind::Shade { shade } => paint_shade(Some(shade), None),
            Kind::ShadedMask { shade, mask } => paint_shade(Some(shade), Some(mask)),
            Kind::Fill => shape::paint_fill::<L>(strip, color, tile),
            Kind::Blit { surface, offset } => {
                Blit::new(&surfaces[surface as usize], offset, origin)
                    .paint::<L>(strip, color, tile)
            }
            Kind::Stretch { surface, mapping } => {
                let stretch = scene.stretch(surface, mapping);
                kernels.run(PaintStretch { stretch, strip, color, tile });
            }
            Kind::Warp { surface, facet } => {
                let warp = scene.warp(surface, facet);
                kernels.run(PaintWarp { warp, strip, color, tile, samples });
            }
            Kind::Panel { panel } => {
                kernels.run(PaintPanel { panel: scene.panel(panel), strip, tile, samples });
            }
            Kind::Rounded { shape } => {
                let shape = &recording.shapes[shape as usize];
                kernels.run(PaintRounded { shape, origin, strip, color, tile });
            }
            Kind::Layer { layer } => {
                let Sheet { pixels, area, .. } = &sheets[layer as usize];
                let corner = [0, 1].map(|axis| origin[axis] as i32 - area.min()[axis]);
                blit::paint::<L>(pixels, area.size().x, corner, strip, color, tile);
            }
        }
        if mix != Mix::Normal {
            kernels.run(Combine { mix, backdrop, strip, tile });
        }
    }
}
