//! A crypt at night: coloured point and cone lights, and the shadows of its walls.

use std::f32::consts::TAU;

use osdl::graphic::{Blend, Color, DrawList, Gradient, Light, Lighting};
use osdl::linear::{Rect, Vec2, vec2};

use super::{Page, cell, palette, panel};

/// The crypt, whose top left corner is the origin of all that follows.
const FLOOR: Rect = Rect::new(0.0, 0.0, 904.0, 418.0);
const BLOCKS: [Rect; 7] = [
    Rect::new(236.0, 0.0, 20.0, 96.0),
    Rect::new(236.0, 236.0, 20.0, 76.0),
    Rect::new(236.0, 368.0, 20.0, 50.0),
    Rect::new(0.0, 236.0, 150.0, 20.0),
    Rect::new(700.0, 70.0, 34.0, 70.0),
    Rect::new(760.0, 300.0, 70.0, 34.0),
    Rect::new(66.0, 60.0, 30.0, 30.0),
];
const ALTAR: Vec2 = vec2(500.0, 209.0);
const BRAZIER: Vec2 = vec2(160.0, 156.0);
const CRYSTAL: Vec2 = vec2(112.0, 340.0);
const SENTRY: Vec2 = vec2(872.0, 196.0);
const FIRE: Color = Color::hex(0xffa245);
const STONE: Color = Color::hex(0x2f3554);

pub struct Lights {
    lighting: Lighting,
    pillars: Vec<[Vec2; 6]>,
    bars: Vec<[Vec2; 2]>,
}

impl Lights {
    pub fn new() -> osdl::Result<Self> {
        let sixth = |index: usize| Vec2::from_angle(TAU * index as f32 / 6.0);
        let pillar = |center: Vec2| std::array::from_fn(|corner| center + sixth(corner) * 15.0);
        let pillars: Vec<_> = (0..6).map(|at| pillar(ALTAR + sixth(at).perp() * 104.0)).collect();
        let bar = |top: f32| [vec2(246.0, top), vec2(246.0, top + 7.0)];
        let bars: Vec<_> = (0..6).map(|index| bar(110.0 + 21.0 * index as f32)).collect();

        let mut lighting = Lighting::new(Color::hex(0x1c2040));
        lighting.set_softness(1.5);
        BLOCKS.into_iter().for_each(|block| lighting.add_rect(block));
        pillars.iter().for_each(|pillar| lighting.add_polygon(pillar));
        bars.iter().for_each(|&[top, bottom]| lighting.add_segment(top, bottom));
        Ok(Self { lighting, pillars, bars })
    }

    fn walls(&self, list: &mut DrawList) {
        let rim = STONE.mix(palette::MUTED, 0.4);
        for block in BLOCKS {
            list.rect(block, STONE);
            list.rect(block, rim).stroke(2.0);
        }
        for pillar in &self.pillars {
            list.polygon(pillar, STONE);
            list.polygon(pillar, rim).stroke(2.0);
        }
        for &[top, bottom] in &self.bars {
            list.line(top, bottom, rim).stroke(4.0);
        }
    }
}

/// Flagstones, in the colours that they have in full light.
fn floor(list: &mut DrawList) {
    list.rect(FLOOR, Color::hex(0x8a8490));
    for (row, column) in (0..14_u32).flat_map(|row| (0..20).map(move |column| (row, column))) {
        let shade = ((row * 31 + column).wrapping_mul(0x9e37_79b9) >> 24) as f32 / 255.0;
        let corner = vec2(column as f32 * 48.0 - (row % 2) as f32 * 24.0, row as f32 * 30.0);
        let stone = Rect::from_min_size(corner + 1.0, vec2(46.0, 28.0));
        list.rounded_rect(stone, 4.0, Color::hex(0xc4bec4).mix(Color::hex(0xece6df), shade));
    }
    list.circle(ALTAR, 62.0, Color::hex(0x8a8490));
    list.circle(ALTAR, 60.0, Color::hex(0xe2dcd8));
    list.circle(ALTAR, 48.0, Color::hex(0xa59fa8)).stroke(2.0);
}

/// What gives a light, drawn after the lighting so that it is not darkened.
fn flame(list: &mut DrawList, center: Vec2, color: Color, label: &str) {
    let halo = Gradient::radial(center, 22.0, [color, Color::TRANSPARENT]);
    list.circle(center, 22.0, halo).blend(Blend::Screen);
    list.circle(center, 4.5, color.mix(Color::WHITE, 0.85));
    let tag = Rect::from_center_size(center + vec2(0.0, 26.0), vec2(48.0, 18.0));
    list.rounded_rect(tag, 9.0, palette::INK.with_opacity(0.7));
    list.text(label, tag.center()).size(11.0).color(palette::TEXT).anchor(Vec2::splat(0.5));
}

impl Page for Lights {
    fn draw(&self, list: &mut DrawList, time: f32) {
        let title = "Ambient light, point and cone lights, and the shadows of rectangles, polygons and segments";
        let room = panel(list, cell(0, 0, 1, 1), title);
        let wave = |speed: f32| Vec2::from_angle(time * speed);
        let flicker = 0.6 * wave(9.0).x + 0.4 * wave(23.0).y;
        let wisp = ALTAR + wave(0.6) * 34.0;
        let gaze = TAU / 2.0 + 0.55 * wave(1.4).y;
        let lights = [
            Light::point(BRAZIER + wave(7.0) * 0.6, 330.0 + 8.0 * flicker, FIRE),
            Light::point(CRYSTAL, 250.0, palette::MINT.with_opacity(0.8 + 0.15 * wave(2.0).x)),
            Light::point(wisp, 290.0, Color::hex(0x7a6cff)),
            Light::cone(SENTRY, gaze, 0.84, 470.0, palette::CORAL.with_opacity(0.55)),
            Light::cone(SENTRY, gaze, 0.4, 520.0, palette::GOLD.with_opacity(0.6)),
            Light::point(SENTRY, 70.0, palette::CORAL.with_opacity(0.4)).without_shadows(),
        ];

        list.transformed(room.min, 1.0, |list| {
            list.clipped(FLOOR, |list| {
                floor(list);
                self.lighting.draw(list, lights);
                self.walls(list);
                flame(list, BRAZIER, FIRE, "point");
                flame(list, CRYSTAL, palette::MINT, "point");
                flame(list, wisp, palette::VIOLET, "point");
                flame(list, SENTRY, palette::CORAL, "cones");
            });
        });
    }
}
