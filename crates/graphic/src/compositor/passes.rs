//! The two passes over a tile's commands.

use super::{
    Kernels,
    blit::Blit,
    cover::{Cover, Gaps},
    shape::{self, PaintRounded},
    simd::{Lanes, STRIP, Task},
    stretch::{CullStretch, PaintStretch, Stretch},
    strip::{Patch, Strip},
    target::{Destination, Prefetch},
    tile::{self, Tile},
};
use crate::draw::{Kind, Recording};

/// What both passes read.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub kernels: Kernels,
    pub recording: &'a Recording,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
}

impl<'a> Scene<'a> {
    #[inline(always)]
    fn blit(self, surface: u32, offset: [i16; 2]) -> Blit<'a> {
        Blit::new(&self.recording.surfaces[surface as usize], offset, self.origin)
    }

    #[inline(always)]
    fn stretch(self, surface: u32, mapping: u32) -> Stretch<'a> {
        Stretch {
            surface: &self.recording.surfaces[surface as usize],
            mapping: &self.recording.mappings[mapping as usize],
            origin: self.origin,
        }
    }
}

/// A strip of one command that shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Stroke {
    command: u32,
    x: u32,
    rows: u32,
}

/// Goes from front to back, and keeps the rows of each strip in which a pixel is neither
/// transparent nor hidden by an opaque one.
pub(super) struct Cull<'a, 'b> {
    pub scene: Scene<'a>,
    /// The indices of the commands that meet the tile, back to front.
    pub bin: &'a [u32],
    pub strokes: &'b mut Vec<Stroke>,
    pub target: &'a Destination<'a>,
    pub ahead: &'a mut Prefetch,
}

impl<'b> Task for Cull<'_, 'b> {
    /// The strokes from front to back, and where the background shows between them.
    type Output = (&'b [Stroke], Gaps);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self { scene, bin, strokes, target, ahead } = self;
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
            let mut keep = |strip: Strip| {
                slots[count] = Stroke { command: index, x: strip.x, rows: strip.rows };
                count += usize::from(strip.rows != 0);
            };
            let command = &scene.recording.commands[index as usize];
            let patch = Patch::new(command.area, scene.origin);
            let hides = command.color >= 0xff00_0000;
            if let Kind::Blit { surface, offset } = command.kind {
                scene.blit(surface, offset).cull::<L>(patch, hides, &mut cover, keep);
                continue;
            }
            for index in 0..patch.len() {
                let mut strip = patch.strip(index);
                strip.rows = cover.exposed(strip, solid);
                match command.kind {
                    Kind::Stretch { surface, mapping } if strip.rows != 0 => {
                        let (stretch, cover) = (scene.stretch(surface, mapping), &mut cover);
                        strip.rows =
                            scene.kernels.run(CullStretch { stretch, strip, hides, cover });
                    }
                    Kind::Fill if hides => cover.hide(strip, solid),
                    _ => {}
                }
                keep(strip);
            }
        }
        (&strokes[..count], cover.gaps::<L>())
    }
}

/// Blends the strokes from back to front, and writes the tile to the frame.
pub(super) struct Paint<'a> {
    pub scene: Scene<'a>,
    pub strokes: &'a [Stroke],
    pub gaps: Gaps,
    pub tile: &'a mut Tile,
    pub target: Destination<'a>,
    pub ahead: Prefetch,
}

impl Task for Paint<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { scene, strokes, gaps, tile, mut target, mut ahead } = self;
        match scene.recording.background {
            Some(color) => tile.clear(gaps, L::splat(color)),
            None => target.read(tile),
        }
        for &Stroke { command, x, rows } in strokes.iter().rev() {
            ahead.step::<L>(&target);
            let command = &scene.recording.commands[command as usize];
            let color = command.color;
            let strip = Strip { x, reach: Patch::right(command.area, scene.origin) - x, rows };
            match command.kind {
                Kind::Blit { surface, offset } => {
                    scene.blit(surface, offset).paint::<L>(strip, color, tile)
                }
                Kind::Fill => shape::paint_fill::<L>(strip, color, tile),
                Kind::Stretch { surface, mapping } => {
                    let stretch = scene.stretch(surface, mapping);
                    scene.kernels.run(PaintStretch { stretch, strip, color, tile });
                }
                Kind::Rounded { shape } => {
                    let (shape, origin) = (&scene.recording.shapes[shape as usize], scene.origin);
                    scene.kernels.run(PaintRounded { shape, origin, strip, color, tile });
                }
            }
        }
        target.write::<L>(tile);
    }
}
