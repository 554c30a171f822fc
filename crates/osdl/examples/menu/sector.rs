//! A patch of ground, which the game draws itself inside widgets.

use osdl::{
    graphic::{Color, DrawList},
    linear::{IVec2, Rect, Vec2},
    ui::Icon,
};

/// Each cell is one bit, row by row.
#[derive(Clone, Copy)]
pub struct Sector {
    pub index: usize,
    ore: u64,
    dug: u64,
}

impl Sector {
    pub const SIZE: IVec2 = IVec2::new(8, 5);

    pub fn new(index: usize) -> Self {
        let bits = (index as u64 + 3).pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { index, ore: (bits & bits << 9 & bits << 17) >> 24 | 1 << (index % 40), dug: 0 }
    }

    pub fn dig(&mut self, cell: IVec2) {
        self.dug |= 1 << (cell.y * Self::SIZE.x + cell.x);
    }

    pub fn progress(self) -> f32 {
        (self.ore & self.dug).count_ones() as f32 / self.ore.count_ones() as f32
    }

    pub fn preview(self, list: &mut DrawList, rect: Rect, open: bool) {
        self.draw(list, rect, None);
        if !open {
            list.rect(rect, Color::hex(0x14182b).with_opacity(0.75));
            Icon::Lock.draw(list, rect.grown(-24.0), Color::hex(0xaeb8da));
        }
    }

    pub fn draw(self, list: &mut DrawList, rect: Rect, cursor: Option<IVec2>) {
        let side = rect.width() / Self::SIZE.x as f32;
        for bit in 0..Self::SIZE.element_product() {
            let cell = IVec2::new(bit % Self::SIZE.x, bit / Self::SIZE.x);
            let tile = Rect::from_min_size(rect.min + cell.as_vec2() * side, Vec2::splat(side));
            let (tile, dug) = (tile.grown(-side / 24.0), self.dug >> bit & 1 == 1);
            list.rounded_rect(tile, side / 8.0, Color::hex(if dug { 0x0e1222 } else { 0x77739c }));
            if self.ore >> bit & 1 == 1 && !dug {
                Icon::Star.draw(list, tile.grown(-side / 8.0), Color::GOLD);
            }
            if cursor == Some(cell) {
                list.rounded_rect(tile, side / 8.0, Color::WHITE).stroke(4.0);
            }
        }
    }
}
