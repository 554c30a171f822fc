//! Pieces that several menus are made of.

use osdl::graphic::{Align, DrawList, TextLayout};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::ui::Ui;

use crate::look::Look;
use crate::view::{Art, Icon};

pub fn icon(ui: &mut Ui, art: &Art, icon: Icon, side: f32) {
    let drawing = art.icon(icon).scaled(side / 34.0);
    ui.canvas(Vec2::splat(side), move |list, rect| _ = drawing.draw(list, rect.center()))
        .width(side);
}

/// A screen's name, with a wire that runs out to each side.
pub fn heading(ui: &mut Ui, look: &Look, text: &str) {
    let (palette, width) = (look.palette, TextLayout::new(text, &look.text(36.0).bold()).size().x);
    let wires = move |list: &mut DrawList, rect: Rect| {
        let (near, far) = (width / 2.0 + 22.0, rect.width() / 2.0 - 6.0);
        for side in [-1.0, 1.0].into_iter().filter(|_| far - near > 40.0) {
            let at = |x: f32, y: f32| rect.center() + vec2(side * x, y);
            let bend = near + (far - near) * 0.4;
            let path = [at(near, 2.0), at(bend, 2.0), at(bend + 9.0, 11.0), at(far, 11.0)];
            list.polyline(&path, palette.cyan.mix(palette.panel, 0.45)).stroke(3.0);
            list.circle(path[0], 5.5, palette.cyan);
            list.circle(path[3], 4.5, palette.gold);
        }
    };
    ui.label(text).scale(1.8).bold().align(Align::Center).paint(wires);
}

/// The name of a group of options or credits.
pub fn section(ui: &mut Ui, text: &str) {
    ui.label(text).bold().primary();
}

/// A picture of a key, with `name` on it.
pub fn key(ui: &mut Ui, look: &Look, name: &str) {
    let palette = look.palette;
    let letters = TextLayout::new(name, &look.text(16.0).bold().color(palette.ink));
    let size = vec2((letters.size().x + 18.0).max(32.0).round(), 34.0);
    let cap = ui.canvas(size, move |list, rect| {
        let rect = Rect::from_center_size(rect.center(), size);
        let top = Rect::from_min_size(rect.min, size - vec2(0.0, 5.0));
        list.rounded_rect(rect, 7.0, palette.muted.mix(palette.ink, 0.3));
        list.rounded_rect(top, 7.0, palette.cream);
        list.text_layout(&letters, (top.center() - letters.size() / 2.0).round());
    });
    cap.width(size.x);
}

/// The button at the foot of a screen. Returns whether the player leaves, by it or by Escape.
pub fn back(ui: &mut Ui, texts: &osdl::Texts) -> bool {
    let mut leaves = ui.back();
    ui.row(|ui| {
        ui.spacer();
        leaves |= ui
            .button(&texts.get("back"))
            .icon(osdl::ui::Icon::Left)
            .primary()
            .width(240.0)
            .clicked();
        ui.spacer();
    });
    leaves
}
