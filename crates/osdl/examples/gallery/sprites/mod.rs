//! Sheets and their animations, a sprite made of parts, and particles.

mod knight;
mod showers;

use std::time::Duration;

use osdl::graphic::{Animator, DrawList, Filter, SpriteSheet, Surface};
use osdl::linear::{Rect, Vec2, vec2};

use super::{Page, caption, cell, palette, panel};
use knight::Knight;
use showers::Showers;

/// Each tag of the sheet, with the way that it plays.
const TAGS: [(&str, &str); 4] =
    [("spin", "loop"), ("unspin", "reverse"), ("hop", "ping-pong"), ("bloom", "once")];

pub struct Sprites {
    garden: SpriteSheet,
    animators: Vec<Animator>,
    knight: Knight,
    showers: Showers,
}

impl Sprites {
    pub fn new() -> osdl::Result<Self> {
        let picture = Surface::decode(include_bytes!("../art/garden.png"))?;
        let garden = SpriteSheet::from_aseprite(include_str!("../art/garden.json"), &picture)?;
        let animators = TAGS.iter().map(|(tag, _)| Animator::new(&garden, tag));
        Ok(Self {
            animators: animators.collect::<Result<_, _>>()?,
            knight: Knight::new()?,
            showers: Showers::new(&garden)?,
            garden,
        })
    }

    /// Each animation beside its six frames, of which the one that shows is lit.
    fn draw_tags(&self, list: &mut DrawList, room: Rect) {
        for (row, (animator, (_, label))) in self.animators.iter().zip(TAGS).enumerate() {
            let left = room.min + vec2(0.0, 24.0 + 45.0 * row as f32);
            caption(list, label, left + vec2(28.0, -9.0));
            let sprite = animator.draw(list, &self.garden, left + vec2(84.0, 0.0));
            sprite.anchor(Vec2::splat(0.5)).scale(3.0).filter(Filter::Nearest);

            let Some(current) = animator.frame(&self.garden) else { continue };
            for column in 0..6 {
                let (frame, center) =
                    (current / 6 * 6 + column, left + vec2(128.0 + 27.0 * column as f32, 0.0));
                let fill = if frame == current { palette::VIOLET } else { palette::LINE };
                list.rounded_rect(Rect::from_center_size(center, Vec2::splat(24.0)), 5.0, fill);
                self.garden
                    .draw(list, frame, center)
                    .anchor(Vec2::splat(0.5))
                    .filter(Filter::Nearest);
            }
        }
    }
}

fn draw_atlas(list: &mut DrawList, room: Rect, atlas: &SpriteSheet) {
    let size = atlas.surface().size().as_vec2();
    let scale = (room.size() / size).min_element();
    list.transformed(room.center() - size * scale / 2.0, scale, |list| {
        list.rect(Rect::from_min_size(Vec2::ZERO, size), palette::BACKGROUND);
        for frame in atlas.frames() {
            let rect = Rect::from_min_size(frame.corner.as_vec2(), frame.size.as_vec2());
            list.rect(rect.grown(-0.5 / scale), palette::LINE);
        }
        list.sprite(atlas.surface(), Vec2::ZERO);
    });
}

impl Page for Sprites {
    fn update(&mut self, seconds: f32) {
        let time = Duration::from_secs_f32(seconds);
        for animator in &mut self.animators {
            animator.advance(&self.garden, time);
            if animator.is_done(&self.garden) && animator.elapsed().as_secs() >= 4 {
                animator.restart();
            }
        }
        self.knight.update(time);
        self.showers.update(time);
    }

    fn draw(&self, list: &mut DrawList, time: f32) {
        let title =
            "Five parts that animate separately; frame events raise the dust and the sparks";
        let room = panel(list, cell(0, 0, 3, 2).union(cell(1, 0, 3, 2)), title);
        list.clipped(room, |list| {
            list.transformed(room.min, 1.0, |list| self.knight.draw(list, room.size(), time))
        });
        let room = panel(list, cell(2, 0, 3, 2), "The parts, trimmed and packed");
        draw_atlas(list, room, &self.knight.atlas);

        let room = panel(list, cell(0, 1, 3, 2), "Tags of an Aseprite sheet");
        self.draw_tags(list, room);
        let room = panel(list, cell(1, 1, 3, 2).union(cell(2, 1, 3, 2)), "Particles");
        self.showers.draw(list, room);
    }
}
