//! The bar above the pages: the library's name, and a tab for each page.

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2, vec2};

use crate::pages::{BAR, PAGES, SIZE, palette};

const TAB: Vec2 = vec2(100.0, 30.0);

fn tab(index: usize) -> Rect {
    let x = SIZE.x - 12.0 - (PAGES.len() - index) as f32 * (TAB.x + 4.0);
    Rect::from_min_size(vec2(x, (BAR - TAB.y) / 2.0), TAB)
}

/// The page whose tab is under `point`.
pub fn tab_at(point: Vec2) -> Option<usize> {
    (0..PAGES.len()).find(|&index| tab(index).contains(point))
}

pub fn draw(list: &mut DrawList, open: usize, hovered: Option<usize>) {
    list.rect(Rect::new(0.0, 0.0, SIZE.x, BAR), palette::INK);
    list.rect(Rect::new(0.0, BAR - 1.0, SIZE.x, 1.0), palette::LINE);

    let colors = [palette::CORAL, palette::GOLD, palette::SKY, palette::MINT];
    for (index, color) in colors.into_iter().enumerate() {
        let corner = vec2(16.0 + 12.0 * (index % 2) as f32, 13.0 + 12.0 * (index / 2) as f32);
        let radius = if index == 1 { 5.0 } else { 2.5 };
        list.rounded_rect(Rect::from_min_size(corner, Vec2::splat(10.0)), radius, color);
    }
    let (middle, left) = (BAR / 2.0, vec2(0.0, 0.5));
    list.text("OSDL", vec2(48.0, middle)).size(20.0).bold().color(palette::TEXT).anchor(left);
    list.text("gallery", vec2(106.0, middle)).size(20.0).color(palette::MUTED).anchor(left);

    for (index, entry) in PAGES.iter().enumerate() {
        let rect = tab(index);
        let (fill, ink) = match index {
            _ if index == open => (palette::GOLD, palette::INK),
            _ if Some(index) == hovered => (palette::LINE, palette::TEXT),
            _ => (palette::PANEL, palette::TEXT),
        };
        list.rounded_rect(rect, TAB.y / 2.0, fill);
        if let Some(digit) = "123456789".get(index..=index) {
            let place = vec2(rect.min.x + 13.0, middle);
            list.text(digit, place).size(11.0).bold().color(ink.with_opacity(0.55)).anchor(left);
        }
        let place = vec2(rect.center().x + 6.0, middle);
        list.text(entry.name, place).size(14.0).bold().color(ink).anchor(Vec2::splat(0.5));
    }
}
