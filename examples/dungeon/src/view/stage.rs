//! The one world, from within or from above.

use std::time::Duration;

use osdl::graphic::{Color, Cutaway, DrawList, Eye, FirstPersonView, IsoView};
use osdl::linear::{Rect, Vec2, Vec3};

use super::Art;
use super::style::{GOLD, INK};
use crate::rules::Keep;

/// The colours of no light, half and all of it. Half is the moon's outside, and a torch's below.
const OUTSIDE: [Color; 3] = [Color::hex(0x101838), Color::hex(0x8098dc), Color::hex(0xffdca8)];
const BELOW: [Color; 3] = [Color::hex(0x24388c), Color::hex(0xa88870), Color::hex(0xffe0b0)];
const FOG: Color = Color::hex(0x3e5080);

/// One frame's view of the keep.
pub struct Stage<'a> {
    pub keep: &'a Keep,
    pub art: &'a Art,
    pub rect: Rect,
    pub eye: Eye,
    pub is_from_above: bool,
    pub time: Duration,
}

impl Stage<'_> {
    pub fn draw(&self, list: &mut DrawList) {
        let (world, looks) = (self.keep.world(), &self.art.looks);
        let frame = (self.time.as_millis() / 110) as u32;
        if !self.is_from_above {
            return self.within().scene(world, &looks.within).frame(frame).draw(list);
        }
        let paladin = &self.keep.paladin;
        let ahead = paladin.cell() + paladin.facing().offset().extend(0);
        list.rect(self.rect, INK);
        list.clipped(self.rect, |list| {
            let scene = self.above().scene(world, &looks.above).frame(frame);
            scene.highlight(ahead, GOLD.with_opacity(0.22)).draw(list);
        });
    }

    /// Where a point of the world shows, unless it is behind the eye.
    pub fn to_screen(&self, point: Vec3) -> Option<Vec2> {
        match self.is_from_above {
            true => Some(self.above().projection(&self.art.looks.above).to_screen(point)),
            false => self.within().to_screen(point),
        }
    }

    /// The colour of the light on the paladin.
    pub fn light(&self) -> Color {
        let cell = self.keep.world().cell(self.keep.paladin.position().floor().as_ivec3());
        let (level, [none, half, all]) =
            (cell.map_or(0.0, |it| f32::from(it.light) / 128.0), self.tones());
        none.mix(half, level.min(1.0)).mix(all, (level - 1.0).max(0.0))
    }

    /// They change along the stairs. The level of the light is the one that creatures see by.
    fn tones(&self) -> [Color; 3] {
        let outside = (self.eye.position.z - 1.5).clamp(0.0, 1.0);
        let flicker = 0.04
            + 0.04
                * libm::sinf(self.time.as_secs_f32() * 11.0)
                * libm::sinf(self.time.as_secs_f32() * 4.3);
        let [none, half, all] = [0, 1, 2].map(|it| BELOW[it].mix(OUTSIDE[it], outside));
        [none, half, all.mix(Color::hex(0xc05010), flicker)]
    }

    fn within(&self) -> FirstPersonView {
        let reach = 9.0 + 13.0 * (self.eye.position.z - 1.5).clamp(0.0, 1.0);
        let view = FirstPersonView::new(self.rect, self.eye).max_distance(reach).fog_of_war(false);
        view.fog(FOG).darkness(INK).shading(0.08).light_colors(self.tones())
    }

    fn above(&self) -> IsoView {
        let paladin = &self.keep.paladin;
        let (feet, storey) = (paladin.position(), self.keep.area as i32);
        let view = IsoView::new().looking_at(feet + Vec3::Z * 0.3, self.rect.center());
        let view =
            view.zoom(1.0 / (1.5 * self.art.detail)).top_storey(storey).bottom_storey(storey);
        let view = view.light_colors(self.tones()).remembered(Color::hex(0x8890b8));
        let hero = self.keep.world().thing(paladin.thing).map(|thing| thing.bounds());
        hero.map_or(view, |hero| view.reveal(hero, Cutaway::Fade(0.3))).max_distance(11.0, INK)
    }
}
