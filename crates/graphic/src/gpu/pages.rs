//! The textures that small surfaces share.
//!
//! Every page is laid out alike: a white square, a [`Band`](super::band::Band), then surfaces. So
//! plain colours and baked shapes can be drawn from whichever page a batch has.

use std::{mem, ops::Range, rc::Rc};

use etagere::{AllocId, AtlasAllocator, size2};
use osdl_linear::{UVec2, Vec2};
use osdl_platform::Device;

use super::{
    Outcome,
    band::BLOCK,
    sheet::{Sheet, block},
};

const WHITE_SIDE: u32 = 2;
/// The middle of the white square, in pixels: white under either filter.
pub(super) const WHITE: Vec2 = Vec2::ONE;

pub(super) struct Pages {
    pub side: u32,
    pages: Vec<Page>,
}

struct Page {
    sheet: Rc<Sheet>,
    allocator: AtlasAllocator,
    /// Whether this frame asked for it to bake on.
    is_wanted: bool,
}

/// Room in a page, to be given back to [`Pages::free`].
pub(super) struct Room {
    pub sheet: Rc<Sheet>,
    pub corner: UVec2,
    pub id: AllocId,
}

impl Pages {
    pub fn new(max_side: u32) -> Self {
        Self { side: max_side.min(2048), pages: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The rows of each page that are kept for baking.
    pub fn band(&self) -> Range<u32> {
        WHITE_SIDE..WHITE_SIDE + (self.side / 8).max(BLOCK)
    }

    /// Any page, for its band.
    pub fn any(&mut self, device: &Device) -> Outcome<&Rc<Sheet>> {
        if self.pages.is_empty() {
            self.add(device)?;
        }
        self.pages[0].is_wanted = true;
        Ok(&self.pages[0].sheet)
    }

    /// Finds room for `size` pixels, unless they are too many to share a page.
    pub fn allocate(&mut self, device: &Device, size: UVec2) -> Outcome<Option<Room>> {
        if size.max_element() > self.side / 2 {
            return Ok(None);
        }
        let top = self.band().end;
        let take = |page: &mut Page| {
            let taken = page.allocator.allocate(size2(size.x as i32, size.y as i32))?;
            let corner = taken.rectangle.min.to_u32();
            let corner = UVec2::new(corner.x, top + corner.y);
            Some(Room { sheet: page.sheet.clone(), corner, id: taken.id })
        };
        if let Some(room) = self.pages.iter_mut().find_map(take) {
            return Ok(Some(room));
        }
        self.add(device)?;
        Ok(self.pages.last_mut().and_then(take))
    }

    pub fn free(&mut self, sheet: &Rc<Sheet>, id: AllocId) {
        if let Some(page) = self.pages.iter_mut().find(|page| Rc::ptr_eq(&page.sheet, sheet)) {
            page.allocator.deallocate(id);
        }
    }

    /// Frees the pages that hold no surface and were not baked on.
    pub fn end_frame(&mut self) {
        self.pages.retain_mut(|page| mem::take(&mut page.is_wanted) || !page.allocator.is_empty());
    }

    fn add(&mut self, device: &Device) -> Outcome {
        let sheet = Sheet::page(device, self.side)?;
        let white = [u32::MAX; (WHITE_SIDE * WHITE_SIDE) as usize];
        let square = block(UVec2::ZERO, UVec2::splat(WHITE_SIDE));
        sheet.texture.write(square, &white, WHITE_SIDE as usize)?;
        let room = size2(self.side as i32, (self.side - self.band().end) as i32);
        self.pages.push(Page { sheet, allocator: AtlasAllocator::new(room), is_wanted: false });
        Ok(())
    }
}
