//! Pictures: where they come from, and what can be made of them.

use osdl::graphic::{DrawList, Surface};
use osdl::linear::vec2;

use super::{Page, caption, cell, palette, panel};

const LIGHTHOUSE: &str = include_str!("art/lighthouse.svg");

pub struct Images {
    scales: [Surface; 3],
}

impl Images {
    pub fn new() -> osdl::Result<Self> {
        let at = |scale| Surface::from_svg(LIGHTHOUSE, scale);
        Ok(Self { scales: [at(1.0)?, at(2.0)?, at(4.0)?] })
    }
}

impl Page for Images {
    fn draw(&self, list: &mut DrawList, _time: f32) {
        let room = panel(list, cell(0, 0, 1, 1), "SVG at any scale");
        let mut x = room.min.x;
        for (picture, label) in self.scales.iter().zip(["1×", "2×", "4×"]) {
            let size = picture.size().as_vec2();
            list.sprite(picture, vec2(x, room.min.y));
            list.circle(vec2(x + size.x / 2.0, room.min.y + size.y + 30.0), 2.0, palette::VIOLET);
            caption(list, label, vec2(x + size.x / 2.0, room.min.y + size.y + 6.0));
            x += size.x + 16.0;
        }
    }
}
