//! The cards that need no picture.

use std::array;
use std::f32::consts::TAU;

use osdl::graphic::{Blend, Cap, Color, DrawList, Gradient, Join};
use osdl::linear::{Rect, Vec2, vec2};

use super::super::{caption, palette::*};

fn star(center: Vec2, radius: f32, turn: f32) -> [Vec2; 10] {
    array::from_fn(|index| {
        let reach = if index % 2 == 0 { radius } else { radius * 0.48 };
        center + Vec2::from_angle(turn + index as f32 * TAU / 10.0) * reach
    })
}

pub fn filled_and_stroked(list: &mut DrawList, time: f32) {
    list.circle(vec2(22.0, 24.0), 20.0, CORAL);
    list.circle(vec2(22.0, 72.0), 20.0, CORAL).stroke(3.0);
    list.rounded_rect(Rect::new(54.0, 4.0, 42.0, 40.0), 11.0, SKY);
    list.rounded_rect(Rect::new(54.0, 52.0, 42.0, 40.0), 11.0, SKY).stroke(3.0);
    list.polygon(&star(vec2(129.0, 24.0), 23.0, time * 0.5), GOLD);
    list.polygon(&star(vec2(129.0, 72.0), 21.0, time * 0.5), GOLD).stroke(2.5);

    let mouth = 0.45 + 0.35 * Vec2::from_angle(time * 7.0).y;
    list.arc(vec2(22.0, 120.0), 20.0, [mouth, TAU - mouth], MINT);
    list.ellipse(vec2(75.0, 120.0), vec2(23.0, 14.0), VIOLET);
    let pentagram: [Vec2; 5] = array::from_fn(|index| {
        vec2(129.0, 121.0) + Vec2::from_angle((index as f32 * 0.4 - 0.25) * TAU) * 23.0
    });
    list.polygon(&pentagram, TEXT).even_odd();
    list.arc(vec2(22.0, 166.0), 17.0, [time * 3.0, time * 3.0 + 4.4], MINT).stroke(4.0);
    list.ellipse(vec2(75.0, 166.0), vec2(23.0, 14.0), VIOLET).stroke(3.0);
    list.rect(Rect::new(110.0, 150.0, 38.0, 32.0), TEXT).stroke(2.0);
}

pub fn lines(list: &mut DrawList, time: f32) {
    for ray in 0..9 {
        let direction = Vec2::from_angle((-0.47 + ray as f32 * 0.055) * TAU);
        let foot = vec2(76.0, 54.0);
        let (from, to) = (foot + direction * 18.0, foot + direction * vec2(70.0, 50.0));
        list.line(from, to, SKY.mix(MINT, ray as f32 / 8.0)).stroke(0.5 + ray as f32 * 0.45);
    }
    let pens = [(Cap::Round, Join::Round), (Cap::Butt, Join::Miter), (Cap::Square, Join::Bevel)];
    for (column, (cap, join)) in pens.into_iter().enumerate() {
        let roof = [vec2(9.0, 98.0), vec2(24.0, 73.0), vec2(39.0, 98.0)];
        let roof = roof.map(|point| point + Vec2::X * 52.0 * column as f32);
        list.polyline(&roof, CORAL).stroke(10.0).cap(cap).join(join);
        list.polyline(&roof, INK);
    }
    let sway = Vec2::from_angle(time * 1.3) * 14.0;
    let points =
        [vec2(6.0, 172.0), vec2(44.0, 128.0) + sway, vec2(104.0, 168.0) - sway, vec2(146.0, 122.0)];
    for (end, control) in [(points[0], points[1]), (points[3], points[2])] {
        list.line(end, control, MUTED);
        list.circle(control, 3.5, TEXT);
    }
    list.curve(points, GOLD).stroke(4.0);
}

pub fn gradients(list: &mut DrawList, time: f32) {
    let (view, horizon) = (Rect::new(0.0, 0.0, 152.0, 186.0), 128.0);
    let sky = Gradient::linear(Vec2::ZERO, Vec2::Y * horizon, [Color::hex(0x2b2a6b), GOLD]);
    list.rect(view, sky.stop(0.45, Color::hex(0x9a4d9e)).stop(0.75, CORAL));
    let sun = vec2(92.0, 92.0 + 12.0 * Vec2::from_angle(time * 0.6).y);
    let glow = Gradient::radial(sun, 58.0, [Color::WHITE, GOLD.with_opacity(0.0)]);
    list.circle(
        sun,
        58.0,
        glow.stop(0.28, Color::hex(0xfff2c0)).stop(0.31, GOLD.with_opacity(0.6)),
    );
    for (top, wave, color) in
        [(112.0, 0.0, 0x6b3f86), (134.0, 2.0, 0x3f2c66), (158.0, 4.5, 0x241d45)]
    {
        let ridge: [Vec2; 22] = array::from_fn(|index| match index {
            20 => view.max,
            21 => view.max.with_x(0.0),
            _ => {
                vec2(index as f32 * 8.0, top + 8.0 * Vec2::from_angle(wave + index as f32 * 0.4).y)
            }
        });
        list.polygon(
            &ridge,
            Gradient::linear(Vec2::Y * top, Vec2::Y * 230.0, [Color::hex(color), INK]),
        );
    }
}

pub fn blends(list: &mut DrawList, time: f32) {
    let lights = [0xe03030, 0x30c030, 0x3050f0].map(Color::hex);
    let inks = [0x50e0f0, 0xf070e0, 0xf8e850].map(Color::hex);
    let modes = [
        (Blend::Normal, "normal", INK, [CORAL, MINT, SKY].map(|color| color.with_opacity(0.8))),
        (Blend::Add, "add", INK, lights),
        (Blend::Multiply, "multiply", TEXT, inks),
        (Blend::Screen, "screen", INK, [CORAL, MINT, SKY]),
    ];
    for (index, (blend, name, paper, colors)) in (0..).zip(modes) {
        let center = vec2(36.0 + (index % 2) as f32 * 80.0, 36.0 + (index / 2) as f32 * 94.0);
        list.rounded_rect(Rect::from_center_size(center, Vec2::splat(72.0)), 6.0, paper);
        for (third, color) in (0..).zip(colors) {
            let away = Vec2::from_angle(time * 0.7 + third as f32 * TAU / 3.0) * 12.0;
            list.circle(center + away, 19.0, color).blend(blend);
        }
        caption(list, name, center + Vec2::Y * 38.0);
    }
}

pub fn layers(list: &mut DrawList, time: f32) {
    let cloud = |list: &mut DrawList, at: Vec2, color: Color| {
        for (x, y, radius) in [(-17.0, 5.0, 14.0), (0.0, -3.0, 19.0), (18.0, 6.0, 13.0)] {
            list.circle(at + vec2(x, y), radius, color);
        }
    };
    cloud(list, vec2(36.0, 24.0), SKY.with_opacity(0.5));
    caption(list, "each faded", vec2(36.0, 46.0));
    list.layer().opacity(0.5).draw(|list| cloud(list, vec2(116.0, 24.0), SKY));
    caption(list, "one layer", vec2(116.0, 46.0));

    // The moon is drawn first, and its order puts it in front for half of its orbit.
    let (planet, orbit) = (vec2(36.0, 122.0), Vec2::from_angle(time * 1.1));
    list.layer().draw(|list| {
        list.layer().order(if orbit.y > 0.0 { 1 } else { -1 }).draw(|list| {
            list.circle(planet + orbit * vec2(30.0, 13.0), 6.0, TEXT);
        });
        list.circle(planet, 22.0, Gradient::radial(planet - 9.0, 36.0, [GOLD, CORAL]));
    });
    caption(list, "order", vec2(36.0, 168.0));

    let center = vec2(116.0, 122.0);
    list.layer().background(VIOLET).draw_masked(
        |mask| drop(mask.polygon(&star(center, 38.0, -TAU / 4.0), Color::WHITE)),
        |list| {
            for stripe in -5..4 {
                let middle = center + Vec2::X * (stripe as f32 + time.fract()) * 16.0;
                list.line(middle - 44.0, middle + 44.0, MINT).stroke(5.0);
            }
        },
    );
    caption(list, "mask", vec2(116.0, 168.0));
}
