//! Keeps each surface on the GPU for as long as it lives unchanged.

use std::{collections::hash_map::Entry, rc::Rc};

use etagere::AllocId;
use osdl_linear::{UVec2, Vec2};
use osdl_platform::Device;
use rustc_hash::FxHashMap;

use super::{
    Outcome,
    pages::Pages,
    sheet::{Sheet, block},
};
use crate::{Surface, surface::WeakSurface};

/// Round each piece, in pixels. It holds the piece's neighbours, or repeats the surface's edge, so
/// that a filter which reads a little beyond the piece finds what the CPU would.
const GUTTER: u32 = 1;

pub(super) struct Cache {
    /// The longest side of a texture.
    pub max_side: u32,
    pub pages: Pages,
    /// In this frame.
    pub uploads: u32,
    /// By the surface's stamp, and the piece's column and row.
    pieces: FxHashMap<(u64, UVec2), Piece>,
    /// The textures of large surfaces that have just gone. One that changes takes its own again.
    spare: Vec<Rc<Sheet>>,
    staging: Vec<u32>,
}

/// A surface, or a square of one that is larger than the largest texture.
pub(super) struct Piece {
    pub sheet: Rc<Sheet>,
    /// Added to a point of the surface, it gives the sheet's.
    pub offset: Vec2,
    /// Its room, if the sheet is a page.
    room: Option<AllocId>,
    surface: WeakSurface,
}

impl Cache {
    pub fn new(max_side: u32) -> Self {
        Self {
            max_side,
            pages: Pages::new(max_side),
            uploads: 0,
            pieces: FxHashMap::default(),
            spare: Vec::new(),
            staging: Vec::new(),
        }
    }

    /// The side of the squares into which surfaces are cut.
    pub fn piece_side(&self) -> u32 {
        self.max_side - 2 * GUTTER
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn textures(&self) -> usize {
        self.pages.len() + self.pieces.values().filter(|piece| piece.room.is_none()).count()
    }

    /// Forgets the surfaces that were dropped or changed.
    pub fn begin_frame(&mut self) {
        self.uploads = 0;
        for (_, piece) in self.pieces.extract_if(|_, piece| piece.surface.is_gone()) {
            match piece.room {
                Some(id) => self.pages.free(&piece.sheet, id),
                None => self.spare.push(piece.sheet),
            }
        }
    }

    pub fn end_frame(&mut self) {
        self.spare.clear();
        self.pages.end_frame();
    }

    /// The piece of `surface` in the column and row `place`, uploaded if need be.
    #[inline]
    pub fn piece(&mut self, device: &Device, surface: &Surface, place: UVec2) -> Outcome<&Piece> {
        let side = self.piece_side();
        let entry = match self.pieces.entry((surface.stamp(), place)) {
            Entry::Occupied(entry) => return Ok(entry.into_mut()),
            Entry::Vacant(entry) => entry,
        };
        let first = place * side;
        let size = (surface.size() - first).min(UVec2::splat(side)) + 2 * GUTTER;
        let (sheet, corner, room) = match self.pages.allocate(device, size)? {
            Some(room) => (room.sheet, room.corner, Some(room.id)),
            None => match self.spare.iter().position(|sheet| sheet.size() == size) {
                Some(index) => (self.spare.swap_remove(index), UVec2::ZERO, None),
                None => (Sheet::plain(device, size)?, UVec2::ZERO, None),
            },
        };
        // A few rows at a time, so that a large surface is not held twice.
        for top in (0..size.y).step_by(256) {
            let part = size.with_y((size.y - top).min(256));
            copy_with_gutter(surface, first + UVec2::Y * top, part, &mut self.staging);
            let block = block(corner + UVec2::Y * top, part);
            sheet.texture.write(block, &self.staging, size.x as usize)?;
        }
        self.uploads += 1;
        let offset = (corner + GUTTER).as_vec2() - first.as_vec2();
        Ok(entry.insert(Piece { sheet, offset, room, surface: surface.downgrade() }))
    }
}

/// Replaces `out` by `size` pixels of `surface`, from a gutter above and to the left of `first`.
fn copy_with_gutter(surface: &Surface, first: UVec2, size: UVec2, out: &mut Vec<u32>) {
    let width = surface.width() as usize;
    let (left, right) = (first.x as usize, (first.x + size.x - 2 * GUTTER) as usize);
    out.clear();
    for y in first.y..first.y + size.y {
        let y = y.saturating_sub(GUTTER).min(surface.height() - 1);
        let row = &surface.pixels()[y as usize * width..][..width];
        out.push(row[left.saturating_sub(1)]);
        out.extend_from_slice(&row[left..right]);
        out.push(row[right.min(width - 1)]);
    }
}
