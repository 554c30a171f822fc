//! Scaled and flipped sprites.

use super::{
    blend::{Channels, Tint},
    cover::Cover,
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::Tile,
};
use crate::{Filter, Surface, draw::Mapping, silhouette::MaskRows};

/// A surface stretched over the tile.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub surface: &'a Surface,
    pub mapping: &'a Mapping,
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
}

/// Returns the rows of `strip` that may show, and if `hides` adds the pixels that are sure to be
/// opaque to `cover`.
pub(super) struct CullStretch<'a> {
    pub stretch: Stretch<'a>,
    pub strip: Strip,
    pub hides: bool,
    pub cover: &'a mut Cover,
}

impl Task for CullStretch<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u32 {
        let Self { stretch, strip, hides, cover } = self;
        let columns = Columns::<L>::new(stretch, strip);
        let (none, one) = (L::splat(0), L::splat(1));
        let (mut visible, mut opaque) = (none, none);
        // The masks of the source rows from `top`; the last bit lacks the row below it.
        let (mut top, mut masks) = (u32::MAX / 2, (none, none));
        for row in strip.rows() {
            let y = stretch.source_y(row) >> 16;
            if y.wrapping_sub(top) >= 31 {
                top = if stretch.mapping.y.falls() { y.saturating_sub(30) } else { y };
                masks = stretch.masks(&columns, top);
            }
            visible = visible.or(masks.0.shr(y - top).and(one).shl(row));
            opaque = opaque.or(masks.1.shr(y - top).and(one).shl(row));
        }
        let rows = cover.exposed(strip, visible);
        if hides {
            cover.hide(strip, opaque);
        }
        rows
    }
}

pub(super) struct PaintStretch<'a> {
    pub stretch: Stretch<'a>,
    pub strip: Strip,
    pub color: u32,
    pub tile: &'a mut Tile,
}

impl Task for PaintStretch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let columns = Columns::<L>::new(self.stretch, self.strip);
        // Two copies of the loop, so that the registers of a shrunk sprite's do not crowd the other.
        match columns.picker {
            Some(picker) => self.paint(Columns { picker: Some(picker), ..columns }),
            None => self.paint(Columns { picker: None, ..columns }),
        }
    }
}

impl PaintStretch<'_> {
    #[inline(always)]
    fn paint<L: Lanes>(self, columns: Columns<L>) {
        let Self { stretch, strip, color, tile } = self;
        let (lanes, tint) = (strip.lanes::<L>(), Tint::<L>::new(color));
        let blank = (u32::MAX, Channels::split(L::splat(0)));
        // The two latest source rows, filtered across: magnified, each serves several rows.
        let (mut upper, mut lower) = (blank, blank);
        for (line, row) in tile.rows(strip).zip(strip.rows()) {
            let position = stretch.source_y(row);
            let y = position >> 16;
            let mut source = if stretch.mapping.filter == Filter::Nearest {
                columns.pick(stretch.line(y))
            } else {
                if y != upper.0 {
                    let next = (y + 1).min(stretch.mapping.y.last as u32);
                    upper = if y == lower.0 { lower } else { (y, columns.filter(stretch.line(y))) };
                    lower = (next, columns.filter(stretch.line(next)));
                }
                upper.1.mix(lower.1, L::splat(weight(position))).join()
            };
            if color != Tint::<L>::NONE {
                source = tint.apply(source);
            }
            line.blend(source.and(lanes));
        }
    }
}

impl Stretch<'_> {
    /// For the source rows from `top`: where any of the pixels that a sample mixes is visible, and
    /// where all are opaque.
    #[inline(always)]
    fn masks<L: Lanes>(self, columns: &Columns<L>, top: u32) -> (L, L) {
        let rows = self.surface.silhouette().rows(0, top as i32);
        let (any, all) = columns.pick_masks(rows, 0);
        if self.mapping.filter == Filter::Nearest {
            return (any, all);
        }
        let right = columns.pick_masks(rows, 1);
        let (any, all) = (any.or(right.0), all.and(right.1));
        (any.or(any.shr(1)), all.and(all.shr(1)))
    }

    #[inline(always)]
    fn source_y(self, row: u32) -> u32 {
        self.mapping.y.at(self.origin[1] + row)
    }

    #[inline(always)]
    fn line(&self, y: u32) -> &[u32] {
        &self.surface.padded_pixels()[(y * self.surface.width()) as usize..]
    }
}

/// The fraction of a source position, in 15 bits, in both halves.
#[inline(always)]
fn weight(position: u32) -> u32 {
    let weight = (position & 0xffff) >> 1;
    weight | weight << 16
}

/// The source columns that a strip reads. They are the same on every row.
struct Columns<L: Lanes> {
    indices: [u32; STRIP],
    /// One load and a shuffle, unless the sprite is shrunk.
    picker: Option<L::Picker>,
    weights: L,
}

impl<L: Lanes> Columns<L> {
    #[inline(always)]
    fn new(stretch: Stretch<'_>, strip: Strip) -> Self {
        let first = stretch.origin[0] + strip.x;
        let (mut indices, mut weights) = ([0; STRIP], [0; STRIP]);
        for lane in 0..STRIP {
            let position = stretch.mapping.x.at(first + lane as u32);
            (indices[lane], weights[lane]) = (position >> 16, weight(position));
        }
        Self { indices, picker: L::picker(&indices), weights: L::load(&weights) }
    }

    #[inline(always)]
    fn pick(&self, line: &[u32]) -> L {
        match &self.picker {
            Some(picker) => L::pick(line, picker),
            None => L::load(&gather(line, &self.indices)),
        }
    }

    /// In the region's last column, the pixel on the right is a stranger, but its weight is zero.
    #[inline(always)]
    fn filter(&self, line: &[u32]) -> Channels<L> {
        Channels::split(self.pick(line)).mix(Channels::split(self.pick(&line[1..])), self.weights)
    }

    /// The visible and the opaque mask, at `right` columns to the right of each index.
    #[inline(always)]
    fn pick_masks(&self, rows: MaskRows<'_>, right: usize) -> (L, L) {
        let line = |index: usize| &rows.words[index * rows.pitch + right..];
        let visible = self.pick(line(0)).funnel(self.pick(line(2)), rows.shift);
        (visible, self.pick(line(1)).funnel(self.pick(line(3)), rows.shift))
    }
}

#[inline(always)]
fn gather(line: &[u32], indices: &[u32; STRIP]) -> [u32; STRIP] {
    // The highest index is at one end. Clamping to it spares a bounds check on each.
    let last = indices[0].max(indices[STRIP - 1]) as usize;
    let (line, mut pixels) = (&line[..=last], [0; STRIP]);
    for (pixel, &index) in pixels.iter_mut().zip(indices) {
        *pixel = line[(index as usize).min(last)];
    }
    pixels
}
