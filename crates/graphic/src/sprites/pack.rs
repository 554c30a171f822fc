use std::{cmp::Reverse, collections::BTreeMap};

use osdl_linear::{UVec2, uvec2};

use super::{SheetFrame, SpriteSheet, sheet::check_count};
use crate::{Error, Result, Surface};

impl SpriteSheet {
    /// Packs named pictures into one surface, an atlas, which a GPU draws from without changing
    /// texture. Frames are numbered in the order given. Their transparent edges take no room, and
    /// they draw as the pictures did.
    ///
    /// ```
    /// use osdl_graphic::{Color, DrawList, SpriteSheet, Surface, Vec2};
    ///
    /// let coin = Surface::filled(8, 8, Color::GOLD)?;
    /// let door = Surface::filled(16, 32, Color::GRAY)?;
    /// let atlas = SpriteSheet::pack([("coin", coin), ("door", door)])?;
    ///
    /// let mut list = DrawList::new();
    /// atlas.draw(&mut list, atlas.frame_named("door")?, Vec2::ZERO);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// Two pictures have one name, there are more than [`MAX_FRAMES`](Self::MAX_FRAMES), or they
    /// do not fit in the largest surface.
    pub fn pack(pictures: impl IntoIterator<Item = (impl Into<String>, Surface)>) -> Result<Self> {
        let (mut names, mut sources) = (BTreeMap::new(), Vec::new());
        for (name, picture) in pictures {
            let name = name.into();
            if names.contains_key(&name) {
                return Err(Error::Sprite(format!("two pictures are named {name:?}: rename one")));
            }
            names.insert(name, sources.len());
            sources.push(picture);
            check_count(sources.len())?;
        }
        let mut frames: Vec<_> = sources.iter().map(trimmed).collect();
        let size = arrange(&mut frames)?;
        let mut atlas = Surface::new(size.x, size.y)?;
        sources.iter().zip(&frames).for_each(|(source, frame)| copy(source, frame, &mut atlas));
        Ok(Self::new(atlas, frames, names))
    }
}

/// A ring of transparent pixels is kept, for smooth scaling to fade into.
fn trimmed(picture: &Surface) -> SheetFrame {
    let (mut min, mut max) = (UVec2::MAX, UVec2::ZERO);
    for (y, row) in (0..).zip(picture.pixels().chunks_exact(picture.width().max(1) as usize)) {
        let shows = |&pixel: &u32| pixel != 0;
        if let Some((first, last)) = row.iter().position(shows).zip(row.iter().rposition(shows)) {
            min = min.min(uvec2(first as u32, y).saturating_sub(UVec2::ONE));
            max = max.max(uvec2(last as u32, y) + 2).min(picture.size());
        }
    }
    let min = min.min(max);
    let (offset, canvas) = (min.as_ivec2(), picture.size());
    SheetFrame { corner: UVec2::ZERO, size: max - min, offset, canvas }
}

/// Sets each frame's corner, and returns the size that holds them all.
fn arrange(frames: &mut [SheetFrame]) -> Result<UVec2> {
    let mut order: Vec<_> = (0..frames.len()).collect();
    order.sort_by_key(|&index| Reverse((frames[index].size.y, frames[index].size.x)));
    let area: u64 = frames.iter().map(|frame| u64::from(frame.size.element_product())).sum();
    let widest = frames.iter().map(|frame| frame.size.x).max().unwrap_or(0);

    // Of the widths from a square's to twice that, the one that needs the least width plus height.
    let widths = (8..=16).map(|eighths| area.isqrt() * eighths / 8);
    let widths = widths.map(|width| width.clamp(widest.into(), Surface::MAX_SIDE.into()) as u32);
    let trials = widths.chain([Surface::MAX_SIDE]).filter_map(|width| {
        let size = shelve(frames, &order, width)?;
        Some((size.element_sum(), width))
    });
    let best = trials.min().and_then(|(_, width)| shelve(frames, &order, width));
    best.ok_or_else(|| {
        let side = Surface::MAX_SIDE;
        Error::Sprite(format!("the pictures do not fit in {side}×{side} pixels: make two sheets"))
    })
}

/// Lays the frames in rows of at most `width`, the tallest first. `None` if that is too high.
fn shelve(frames: &mut [SheetFrame], order: &[usize], width: u32) -> Option<UVec2> {
    let (mut next, mut size) = (UVec2::ZERO, UVec2::ZERO);
    for &index in order {
        let frame = &mut frames[index];
        if next.x + frame.size.x > width {
            next = uvec2(0, size.y);
        }
        frame.corner = next;
        size = size.max(next + frame.size);
        next.x += frame.size.x;
        if size.y > Surface::MAX_SIDE {
            return None;
        }
    }
    Some(size)
}

fn copy(source: &Surface, frame: &SheetFrame, atlas: &mut Surface) {
    let (from, length, pitch) = (frame.offset.as_uvec2(), frame.size.x as usize, atlas.width());
    let pixels = atlas.pixels_mut();
    for y in 0..frame.size.y {
        let row = &source.pixels()[((from.y + y) * source.width() + from.x) as usize..][..length];
        let start = (frame.corner.y + y) * pitch + frame.corner.x;
        pixels[start as usize..][..length].copy_from_slice(row);
    }
}
