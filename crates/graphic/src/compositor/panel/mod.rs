//! Polygons in perspective.
//!
//! An opaque one hides what its outline holds. One with holes is sampled in the first pass, as a
//! turned sprite is, to find what it hides.

mod sampling;

use self::sampling::{Floats, Plane, clarity, sample};
use super::{
    blend::{Channels, Tint},
    cover::Cover,
    float::{greater, lanes, lesser},
    simd::{Lanes, STRIP, Task},
    strip::Strip,
    tile::Tile,
    warp::{Samples, on_row, rows_from},
};
use crate::{
    Surface,
    draw::{Edge, Levels, Panel},
};

/// A panel, over the tile.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub panel: &'a Panel,
    pub surfaces: &'a [Surface],
    /// The tile's top left pixel in the frame.
    pub origin: [u32; 2],
}

/// Returns the rows of `strip` that may show, and whether they are now in `samples`. Adds the
/// opaque pixels to `cover`.
pub(super) struct CullPanel<'a> {
    pub panel: Placed<'a>,
    pub strip: Strip,
    pub cover: &'a mut Cover,
    pub samples: &'a mut Samples,
}

impl Task for CullPanel<'_> {
    type Output = (u32, bool);

    #[inline(always)]
    fn run<L: Lanes>(self) -> (u32, bool) {
        let Self { panel: placed, strip, cover, samples } = self;
        let inside = inside::<L>(placed.panel, placed.corner(strip)).and(strip.lanes());
        let strip = Strip { rows: cover.exposed(strip, inside), ..strip };
        if placed.panel.is_opaque() {
            cover.hide(strip, inside);
            return (strip.rows, false);
        }
        let levels = placed.panel.coat.picture.filter(|_| strip.rows != 0 && samples.has_room());
        let Some(levels) = levels else { return (strip.rows, false) };
        let mut opaque = L::splat(0);
        placed.translucent_rows(
            levels,
            strip,
            #[inline(always)]
            |row, pixels: L| opaque = opaque.or(samples.push(pixels.and(on_row(inside, row)), row)),
        );
        cover.hide(strip, opaque);
        (strip.rows, true)
    }
}

pub(super) struct PaintPanel<'a> {
    pub panel: Placed<'a>,
    pub strip: Strip,
    pub tile: &'a mut Tile,
    /// Where the strip's rows are, if they were sampled already.
    pub samples: Option<&'a mut Samples>,
}

impl Task for PaintPanel<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { panel: placed, strip, tile, samples } = self;
        if let Some(samples) = samples {
            return samples.paint::<L>(strip, None, tile);
        }
        let (panel, corner) = (placed.panel, placed.corner(strip));
        let inside = inside::<L>(panel, corner).and(strip.lanes());
        let haze = L::splat(panel.coat.haze);
        match panel.coat.picture {
            Some(levels) if levels.is_opaque => sample(
                placed,
                levels,
                strip,
                #[inline(always)]
                |row, lit: Channels<L>, clarity| {
                    let (line, shown) = (tile.line(strip, row), on_row(inside, row));
                    let kept = line.get::<L>().and_not(shown);
                    line.set(Channels::split(haze).mix(lit, clarity).join().and(shown).or(kept));
                },
            ),
            Some(levels) => placed.translucent_rows(
                levels,
                strip,
                #[inline(always)]
                |row, pixels: L| tile.line(strip, row).blend(pixels.and(on_row(inside, row))),
            ),
            None if panel.is_flat() => {
                for (line, row) in tile.rows(strip).zip(strip.rows()) {
                    line.blend(haze.and(on_row(inside, row)));
                }
            }
            None => {
                let plane = Plane::new(panel, corner);
                for (line, row) in tile.rows(strip).zip(strip.rows()) {
                    let clarity = clarity::<L>(panel, &plane.row(row));
                    let veil = Channels::split(haze).mix(Channels::split(L::splat(0)), clarity);
                    line.blend(veil.join().and(on_row(inside, row)));
                }
            }
        }
    }
}

impl Placed<'_> {
    /// The centre of the pixel at the tile's top, in the strip's first column.
    #[inline(always)]
    fn corner(self, strip: Strip) -> [f32; 2] {
        [(self.origin[0] + strip.x) as i32 as f32 + 0.5, self.origin[1] as i32 as f32 + 0.5]
    }

    /// Gives `take` each row of `strip`, with as much haze as the picture has alpha.
    #[inline(always)]
    fn translucent_rows<L: Lanes>(
        self,
        levels: Levels<u32>,
        strip: Strip,
        mut take: impl FnMut(u32, L),
    ) {
        let haze = L::splat(self.panel.coat.haze);
        sample(
            self,
            levels,
            strip,
            #[inline(always)]
            |row, lit: Channels<L>, clarity| {
                let haze = Tint::each(lit.join().spread_alpha()).apply(haze);
                take(row, Channels::split(haze).mix(lit, clarity).join());
            },
        );
    }
}

/// For each column from `left`, a bit for each row from `top` that is in the panel.
#[inline(always)]
fn inside<L: Lanes>(panel: &Panel, [left, top]: [f32; 2]) -> L {
    let (mut first, mut end) = ([f32::MIN; STRIP], [f32::MAX; STRIP]);
    for edge in panel.tops() {
        first.iter_mut().zip(heights(edge, left)).for_each(|(to, y)| *to = greater(y, *to));
    }
    for edge in panel.bottoms() {
        end.iter_mut().zip(heights(edge, left)).for_each(|(to, y)| *to = lesser(y, *to));
    }
    let mut rows = [0; STRIP];
    for ((rows, first), end) in rows.iter_mut().zip(first).zip(end) {
        *rows = rows_from(first - top) & !rows_from(end - top);
    }
    L::load(&rows)
}

#[inline(always)]
fn heights(edge: &Edge, left: f32) -> Floats {
    lanes(
        #[inline(always)]
        |lane| edge.from.y + (left + lane - edge.from.x) * edge.fall,
    )
}
