//! The pieces that the panels are made of.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Rect, Vec2, vec2};

use super::Buttons;
use super::art::{Art, Picture, Sheet};
use super::palette::{AMBER, CREAM, GOLD, INK, MAUVE, PLUM, SAND};
use crate::Texts;
use crate::screens::Action;

pub const CENTER: Vec2 = Vec2::splat(0.5);

/// Draws in layout units.
pub struct Pen<'a> {
    pub list: &'a mut DrawList,
    pub art: &'a mut Art,
    pub texts: &'a Texts,
    pub buttons: &'a Buttons,
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Disabled,
    Plain,
    Primary,
}

impl Pen<'_> {
    pub fn picture(&mut self, picture: Picture, at: Vec2, tint: Color) {
        let sprite = self.art.sprite(picture);
        sprite.draw(self.list, at).scale(1.0 / self.art.scale).tint(tint);
    }

    pub fn panel(&mut self, rect: Rect) {
        self.list.rounded_rect(rect, 18.0, INK.mix(PLUM, 0.2));
    }

    /// A large number under its caption, centred on `at`.
    pub fn counter(&mut self, caption: &str, value: &str, at: Vec2, color: Color) {
        let caption = self.texts.get(caption);
        self.list.text(&caption, at - Vec2::Y * 18.0).size(12.0).bold().color(MAUVE).anchor(CENTER);
        let size = (150.0 / value.len() as f32).min(30.0);
        self.list.text(value, at + Vec2::Y * 9.0).size(size).bold().color(color).anchor(CENTER);
    }

    /// A raised key that sinks while `action` is held. Returns its face.
    pub fn key(&mut self, rect: Rect, action: Action, look: Look) -> Rect {
        let (mut face, mut side) =
            if look == Look::Primary { (GOLD, AMBER) } else { (CREAM, SAND) };
        let mut depth = 4.0;
        if look == Look::Disabled {
            (face, side) = (PLUM.mix(MAUVE, 0.12), PLUM.mix(INK, 0.3));
        } else if self.buttons.held.contains(&action) {
            (face, side, depth) = (GOLD, AMBER, 1.0);
        } else if self.buttons.hovered == Some(action) {
            face = face.mix(Color::WHITE, 0.55);
        }
        let top =
            Rect::from_min_size(rect.min + Vec2::Y * (4.0 - depth), rect.size() - Vec2::Y * 4.0);
        let radius = rect.size().y * 0.27;
        self.list.rounded_rect(Rect { min: top.min - 2.0, max: rect.max + 2.0 }, radius + 2.0, INK);
        self.list.rounded_rect(Rect { min: top.min, max: rect.max }, radius, side);
        self.list.rounded_rect(top, radius, face);
        top
    }

    /// A key with an icon, a label, and the name of its shortcut.
    pub fn button(&mut self, rect: Rect, action: Action, look: Look) {
        let (icon, label, shortcut) = match action {
            Action::Undo => ("undo", "undo", "U".into()),
            Action::Restart => ("restart", "restart", "R".into()),
            Action::Mute if self.buttons.muted => ("sound-off", "sound-off", "M".into()),
            Action::Mute => ("sound-on", "sound-on", "M".into()),
            Action::PlayAgain => ("restart", "play-again", self.texts.get("enter-key")),
            Action::Quit | Action::Walk(_) => ("quit", "quit", self.texts.get("escape-key")),
        };
        let face = self.key(rect, action, look);
        let ink = if look == Look::Disabled { MAUVE.mix(PLUM, 0.15) } else { PLUM };
        let left = vec2(face.min.x, face.center().y);
        self.picture(Sheet::Hud.part(icon).zoomed(0.72), left + Vec2::X * 22.0, ink);
        let label = self.texts.get(label);
        self.list
            .text(&label, left + Vec2::X * 40.0)
            .size(15.0)
            .bold()
            .color(ink)
            .anchor(vec2(0.0, 0.5));

        let width = self.list.text(&shortcut, left).size(12.0).bold().measure().x + 14.0;
        let badge = Rect::new(face.max.x - width - 10.0, left.y - 11.0, width, 22.0);
        self.list.rounded_rect(badge, 6.0, ink.with_opacity(0.15));
        self.list.text(&shortcut, badge.center()).size(12.0).bold().color(ink).anchor(CENTER);
    }
}
