//! The pictures that go with the widgets.

use std::collections::BTreeMap;

use osdl::graphic::{Color, DrawList, Surface};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::ui::{Icon, Ui};

use super::art::{Picture, Sheet, Stamps};
use super::board::gnome;
use super::curves::arc;
use super::palette::{EDGE, PANEL};
use super::{Angle, particles};
use crate::rules::Direction;

/// The side of a button's picture, in logical pixels, at the theme's text size.
const ICON: f32 = 27.0;

#[derive(Debug, Default)]
pub struct Ornaments {
    stamps: Stamps,
    icons: BTreeMap<&'static str, (f32, Surface)>,
}

impl Ornaments {
    /// A part of the HUD's sheet, for a screen with `scale` device pixels to a logical one.
    pub fn icon(&mut self, id: &'static str, scale: f32) -> Icon {
        let make = || (scale, Sheet::Hud.part(id).surface(scale * ICON / 32.0));
        let icon = self.icons.entry(id).or_insert_with(make);
        if icon.0 != scale {
            *icon = make();
        }
        Icon::from(&icon.1)
    }

    pub fn window_icon() -> Surface {
        Sheet::Crate.part("placed").within(Rect::new(-50.0, -74.0, 100.0, 100.0)).surface(1.28)
    }

    /// The game's name, 264 by 60 logical pixels from `corner`.
    pub fn logo(&self, list: &mut DrawList, corner: Vec2) {
        let logo = Sheet::Hud.part("logo").within(Rect::new(0.0, 0.0, 264.0, 60.0));
        self.stamps.draw(list, logo, corner, Color::WHITE);
    }

    /// The board is turned by an eighth, so each key is shown at the end of the way that it goes.
    pub fn compass(&self, list: &mut DrawList, rect: Rect) {
        list.rounded_rect(rect, 11.0, EDGE);
        list.rounded_rect(rect.grown(-1.0), 10.0, PANEL);
        let compass = Sheet::Hud.part("compass").within(Rect::new(-78.0, -48.0, 156.0, 98.0));
        self.stamps.draw(list, compass.zoomed(0.9), rect.center(), Color::WHITE);
    }

    /// Confetti `time` seconds after it began to fall.
    pub fn confetti(&self, list: &mut DrawList, size: Vec2, time: f32) {
        particles::draw_confetti(list, &self.stamps, size, time);
    }

    /// Declares the gnome jumping for joy between two boxes, `time` seconds after a win.
    pub fn trophy(&self, ui: &mut Ui, time: f32) {
        let stamps = self.stamps.clone();
        ui.canvas(vec2(260.0, 128.0), move |list, rect| {
            let mut stamp = |picture: Picture, offset: Vec2| {
                let foot = vec2(rect.center().x, rect.max.y) + offset;
                stamps.draw(list, picture, foot, Color::WHITE);
            };
            for x in [-82.0, 82.0] {
                stamp(Sheet::Crate.part("placed").zoomed(0.75), vec2(x, -20.0));
            }
            let jump = 12.0 * arc((time * 1.7).fract());
            stamp(
                gnome(Angle::Isometric, Direction::Right, "cheer").zoomed(0.92),
                vec2(0.0, -8.0 - jump),
            );
        });
    }
}
