//! One thread's work: a band of the frame, tile after tile.

use super::{
    blit::Blit,
    shape,
    simd::{Lanes, STRIP, Task},
    stretch::Stretch,
    tile::{self, Cover, Patch, Strip, Tile},
};
use crate::draw::{Kind, Recording};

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
    bins: Vec<Vec<u32>>,
    /// What shows in the tile, front to back, followed by leftovers.
    strokes: Vec<Stroke>,
}

#[derive(Clone, Copy, Default)]
struct Stroke {
    command: u32,
    strip: Strip,
}

pub(super) struct PaintBand<'a> {
    pub painter: &'a mut Painter,
    pub recording: &'a Recording,
    pub band: Band<'a>,
}

impl Task for PaintBand<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { painter, recording, band } = self;
        painter.bin(recording, &band);
        for (bin, left) in painter.bins.iter().zip((0..band.width).step_by(tile::WIDTH)) {
            if bin.is_empty() && recording.background.is_none() {
                continue;
            }
            let columns = left..band.width.min(left + tile::WIDTH);
            let origin = [left as u32, band.top];
            let strokes = cull::<L>(recording, bin, origin, &mut painter.strokes);
            let tile = &mut *painter.tile;
            for (row, line) in tile.0.iter_mut().zip(band.pixels.chunks(band.stride)) {
                match recording.background {
                    Some(color) => row[..tile::WIDTH].fill(color),
                    None => row[..columns.len()].copy_from_slice(&line[columns.clone()]),
                }
            }
            for stroke in strokes.iter().rev() {
                paint::<L>(recording, *stroke, origin, tile);
            }
            for (row, line) in tile.0.iter().zip(band.pixels.chunks_mut(band.stride)) {
                line[columns.clone()].copy_from_slice(&row[..columns.len()]);
            }
        }
    }
}

impl Painter {
    pub fn new() -> Self {
        Self { tile: Box::new(Tile::EMPTY), bins: Vec::new(), strokes: Vec::new() }
    }

    fn bin(&mut self, recording: &Recording, band: &Band<'_>) {
        self.bins.resize_with(band.width.div_ceil(tile::WIDTH), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        for &index in band.commands {
            let area = recording.commands[index as usize].area;
            let first = usize::from(area.left) / tile::WIDTH;
            let end = usize::from(area.right).div_ceil(tile::WIDTH).min(self.bins.len());
            self.bins[first..end].iter_mut().for_each(|bin| bin.push(index));
        }
    }
}

/// Goes through a tile's commands from front to back, and keeps the rows of each strip in which a
/// pixel is neither transparent nor hidden by an opaque one.
#[inline(always)]
fn cull<'a, L: Lanes>(
    recording: &Recording,
    bin: &[u32],
    origin: [u32; 2],
    strokes: &'a mut Vec<Stroke>,
) -> &'a [Stroke] {
    let mut cover = Cover::EMPTY;
    let mut count = 0;
    let solid = L::splat(u32::MAX);
    for &index in bin.iter().rev() {
        if strokes.len() < count + tile::WIDTH / STRIP {
            strokes.resize(count + tile::WIDTH, Stroke::default());
        }
        let command = &recording.commands[index as usize];
        let patch = Patch::new(command.area, origin);
        let hides = command.color >= 0xff00_0000;
        let mut x = patch.left;
        while x < patch.right {
            let width = (patch.right - x).min(STRIP);
            let strip = Strip { x: x as u16, width: width as u16, rows: patch.rows };
            let rows = match command.kind {
                Kind::Blit { surface, offset } => {
                    Blit::new(&recording.surfaces[surface as usize], offset, patch.origin)
                        .cull::<L>(strip, hides, &mut cover)
                }
                Kind::Stretch { surface, mapping } => {
                    stretch(recording, surface, mapping, origin).cull::<L>(strip, hides, &mut cover)
                }
                Kind::Fill if hides => {
                    let rows = cover.exposed(strip, solid);
                    cover.hide(strip, solid);
                    rows
                }
                Kind::Fill | Kind::Rounded { .. } => cover.exposed(strip, solid),
            };
            // Whether a strip shows cannot be predicted, so it is written either way.
            strokes[count] = Stroke { command: index, strip: Strip { rows, ..strip } };
            count += usize::from(rows != 0);
            x += STRIP;
        }
    }
    &strokes[..count]
}

#[inline(always)]
fn paint<L: Lanes>(recording: &Recording, stroke: Stroke, origin: [u32; 2], tile: &mut Tile) {
    let command = &recording.commands[stroke.command as usize];
    let (strip, color) = (stroke.strip, command.color);
    match command.kind {
        Kind::Blit { surface, offset } => {
            Blit::new(&recording.surfaces[surface as usize], offset, origin)
                .paint::<L>(strip, color, tile);
        }
        Kind::Stretch { surface, mapping } => {
            stretch(recording, surface, mapping, origin).paint::<L>(strip, color, tile);
        }
        Kind::Fill => shape::paint_fill::<L>(strip, color, tile),
        Kind::Rounded { shape } => {
            shape::paint_rounded::<L>(
                &recording.shapes[shape as usize],
                origin,
                strip,
                color,
                tile,
            );
        }
    }
}

#[inline(always)]
fn stretch(recording: &Recording, surface: u32, mapping: u32, origin: [u32; 2]) -> Stretch<'_> {
    let surface = &recording.surfaces[surface as usize];
    Stretch { surface, mapping: &recording.mappings[mapping as usize], origin }
}
