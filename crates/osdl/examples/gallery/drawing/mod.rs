//! What a draw list can do with shapes, sprites and layers.

mod shapes;
mod sprites;

use osdl::graphic::DrawList;
use osdl::linear::Rect;

use super::{Page, cell, panel};
use sprites::Art;

pub struct Drawing(Art);

/// Draws in a room of 152×186 whose top left corner is the origin.
type Card<'a> = &'a dyn Fn(&mut DrawList, f32);

impl Drawing {
    pub fn new() -> osdl::Result<Self> {
        Art::new().map(Self)
    }
}

impl Page for Drawing {
    fn update(&mut self, seconds: f32) {
        self.0.scribble(seconds);
    }

    fn draw(&self, list: &mut DrawList, time: f32) {
        let art = &self.0;
        let cards: [(&str, Card<'_>); 10] = [
            ("Shapes", &shapes::filled_and_stroked),
            ("Lines and curves", &shapes::lines),
            ("Gradients", &shapes::gradients),
            ("Blends", &shapes::blends),
            ("Layers", &shapes::layers),
            ("Transforms", &|list, time| art.transforms(list, time)),
            ("Sprite styles", &|list, time| art.styles(list, time)),
            ("Nine-patches", &|list, time| art.panels(list, time)),
            ("Triangles", &|list, time| art.flag(list, time)),
            ("Into a surface", &|list, _| art.canvas(list)),
        ];
        for (index, (title, card)) in (0..).zip(cards) {
            let Rect { min, .. } = panel(list, cell(index % 5, index / 5, 5, 2), title);
            list.transformed(min, 1.0, |list| card(list, time));
        }
    }
}
