//! The people and the things of the crypt, from above. Each is drawn round the origin, facing +x.

use osdl::graphic::{Blend, Cap, Color, DrawList, Gradient};
use osdl::linear::{Rect, Vec2, vec2};

use crate::monster::Species;
use crate::view::{GOLD, INK};

const STEEL: Color = Color::hex(0xd5dcea);

fn blob(list: &mut DrawList, center: Vec2, radii: Vec2, color: Color) {
    list.ellipse(center, radii + 1.5, INK);
    let shades = [color.mix(Color::WHITE, 0.3), color.mix(INK, 0.25)];
    list.ellipse(center, radii, Gradient::radial(center, radii.max_element() * 1.1, shades));
}

fn shaft(list: &mut DrawList, from: Vec2, to: Vec2, width: f32, color: Color) {
    list.line(from, to, INK).stroke(width + 2.5).cap(Cap::Round);
    list.line(from, to, color).stroke(width).cap(Cap::Round);
}

/// Feet and shoulders. `gait` swings from −1 to 1.
fn body(list: &mut DrawList, size: f32, gait: f32, color: Color) {
    for side in [-1.0, 1.0] {
        blob(
            list,
            vec2(gait * side * 8.0, side * size * 0.4),
            vec2(5.0, 3.0),
            Color::hex(0x4a3a35),
        );
    }
    blob(list, vec2(-1.0, 0.0), vec2(size * 0.6, size), color);
}

pub fn paladin(list: &mut DrawList, gait: f32, is_armed: bool) {
    body(list, 14.0, gait, Color::hex(0x3f72dd));
    if is_armed {
        shaft(list, vec2(4.0, 11.0), vec2(28.0, 7.0), 2.5, GOLD);
    }
    for side in [-10.5, 10.5] {
        blob(list, vec2(0.0, side), Vec2::splat(4.5), STEEL);
    }
    blob(list, vec2(1.5, 0.0), Vec2::splat(7.0), STEEL);
    list.arc(vec2(1.5, 0.0), 5.0, [-0.9, 0.9], INK).stroke(1.8);
    shaft(list, vec2(1.0, 0.0), vec2(-11.0, -gait * 2.0), 3.0, Color::hex(0xf0504a));
}

pub fn monster(list: &mut DrawList, species: Species, gait: f32) {
    match species {
        Species::Orc => {
            body(list, 16.0, gait, Color::hex(0x94502f));
            shaft(list, vec2(-4.0, 14.0), vec2(21.0, 12.0), 2.5, Color::hex(0x7a5a3a));
            list.arc(vec2(17.0, 12.0), 11.0, [0.8, 2.3], INK);
            list.arc(vec2(17.0, 13.0), 8.8, [0.85, 2.25], STEEL);
            head(list, 3.0, 8.0, Color::hex(0x6f9d45), vec2(11.0, 11.0), Color::hex(0xf4ead0));
        }
        Species::Goblin => {
            body(list, 10.5, gait, Color::hex(0x8850b8));
            head(list, 2.0, 6.5, Color::hex(0xa9d34f), vec2(-5.0, 14.0), Color::hex(0xa9d34f));
        }
        Species::Hound => {
            let fur = Color::hex(0xa9845f);
            shaft(list, vec2(-13.0, 0.0), vec2(-22.0, gait * 5.0), 2.5, fur);
            for (x, side) in [(-10.0, 1.0), (-10.0, -1.0), (3.0, 1.0), (3.0, -1.0_f32)] {
                blob(
                    list,
                    vec2(x + gait * side * f32::signum(x) * 3.0, side * 6.5),
                    vec2(3.5, 2.0),
                    fur,
                );
            }
            blob(list, vec2(-3.0, 0.0), vec2(12.0, 6.5), fur);
            blob(list, vec2(16.0, 0.0), vec2(4.5, 2.8), fur.mix(INK, 0.4));
            head(list, 9.5, 5.5, fur, vec2(-6.0, 8.0), fur.mix(INK, 0.5));
        }
    }
}

/// With two ears or horns, which end at `tip` and its mirror.
fn head(list: &mut DrawList, x: f32, radius: f32, skin: Color, tip: Vec2, tips: Color) {
    let center = vec2(x, 0.0);
    for mirror in [vec2(1.0, 1.0), vec2(1.0, -1.0)] {
        let ear = [vec2(3.0, radius * 0.5), tip, vec2(-3.5, radius * 0.7)];
        let ear = ear.map(|point| center + point * mirror);
        list.polygon(&ear, INK).stroke(2.5);
        list.polygon(&ear, tips);
    }
    blob(list, center, Vec2::splat(radius), skin);
    for side in [-0.42, 0.42] {
        list.circle(center + vec2(0.6, side) * radius, 1.5, Color::hex(0xc01818));
    }
}

pub fn helmet(list: &mut DrawList) {
    blob(list, Vec2::ZERO, vec2(9.0, 8.0), Color::hex(0x8d7c70));
    blob(list, Vec2::ZERO, Vec2::splat(5.5), Color::hex(0xaab0bd));
    list.line(vec2(-5.0, 0.0), vec2(11.0, 0.0), Color::hex(0x5b5560)).stroke(2.0);
}

pub fn sword(list: &mut DrawList) {
    shaft(list, vec2(-6.0, 6.0), vec2(13.0, -13.0), 3.5, Color::WHITE);
    shaft(list, vec2(-12.0, 12.0), vec2(-6.0, 6.0), 2.5, Color::hex(0x94502f));
    shaft(list, vec2(-10.0, 1.0), vec2(-1.0, 10.0), 2.5, GOLD);
}

pub fn brazier(list: &mut DrawList, time: f32) {
    blob(list, Vec2::ZERO, Vec2::splat(13.0), Color::hex(0x5a4a48));
    let halo = Gradient::radial(Vec2::ZERO, 34.0, [Color::hex(0xd86a1c), Color::TRANSPARENT]);
    list.circle(Vec2::ZERO, 34.0, halo).blend(Blend::Screen);
    for (radius, color) in [(7.5, 0xf2622a), (5.5, 0xffb23e), (3.0, 0xfff3c0)] {
        for tongue in 0..3 {
            let sway = Vec2::from_angle(time * (12.0 - radius) + tongue as f32 * 2.1);
            list.circle(sway * radius * 0.35, radius, Color::hex(color));
        }
    }
}

pub fn fountain(list: &mut DrawList, time: f32) {
    blob(list, Vec2::ZERO, Vec2::splat(20.0), Color::hex(0x767c98));
    blob(list, Vec2::ZERO, Vec2::splat(14.0), Color::hex(0x2f8fd0));
    for ring in 0..3 {
        let spread = (time * 0.6 + ring as f32 / 3.0).fract();
        list.circle(Vec2::ZERO, 14.0 * spread, Color::WHITE.with_opacity(1.0 - spread)).stroke(1.3);
    }
}

pub fn stairs(list: &mut DrawList) {
    for step in 0..5 {
        let shade = Color::hex(0xcfe0ff).mix(Color::hex(0x4a5478), step as f32 / 4.0);
        list.rect(Rect::new(-20.0 + 7.5 * step as f32, -17.0, 6.5, 34.0), shade);
    }
}

pub fn heart(list: &mut DrawList, color: Color) {
    list.circle(vec2(-4.2, -3.0), 5.0, color);
    list.circle(vec2(4.2, -3.0), 5.0, color);
    list.polygon(&[vec2(-8.0, 0.3), vec2(0.0, -2.0), vec2(8.0, 0.3), vec2(0.0, 9.0)], color);
}
