//! The level at sunset, drawn in metres.

use osdl::graphic::{Cap, Color, DrawList, Gradient};
use osdl::linear::{IVec2, Ray, Rect, Vec2, vec2};
use osdl::simulation::{Filter, Layers, Outlined, Tile};

use crate::level::{GEYSER, Level};

const PIXELS_A_METRE: f32 = 35.0;
const INK: Color = Color::hex(0x2b2140);
const WOOD: Color = Color::hex(0xd99a5b);
const GRASS: Color = Color::hex(0x7fd070);
const HELP: &str =
    "Arrows: run    Space: jump    Down: drop through    Tab: outlines    R: start again";

pub fn draw(level: &Level, shows_outlines: bool, list: &mut DrawList) {
    list.clear(INK);
    list.transformed(Vec2::ZERO, PIXELS_A_METRE, |list| {
        sky(level.clock, list);
        geyser(level.clock, list);
        woodwork(level, list);
        ground(level, list);
        for coin in level.coins.iter().filter_map(|&id| level.simulation.zone(id)) {
            let (at, turn) =
                (coin.position(), Vec2::from_angle(level.clock * 3.0 + coin.position().x));
            coin_at(at + Vec2::Y * turn.y * 0.06, 0.35 + 0.65 * turn.x.abs(), list);
        }
        hero(level, list);
        for outline in level.simulation.outlines().iter().filter(|_| shows_outlines) {
            let color = if matches!(outline.of, Outlined::Zone(_)) { 0x5ff0ff } else { 0xff5fa0 };
            list.polygon(outline.polygon.vertices(), Color::hex(color)).stroke(0.06);
        }
        list.rounded_rect(Rect::new(0.4, 0.4, 3.5, 1.2), 0.6, INK.with_opacity(0.55));
        coin_at(vec2(1.05, 1.0), 1.0, list);
    });
    let score = format!("{} / {}", level.gathered, level.gathered + level.coins.len());
    list.text(&score, vec2(60.0, 35.0)).size(20.0).bold().anchor(vec2(0.0, 0.5));
    list.text(HELP, vec2(560.0, 613.0)).size(14.0).anchor(Vec2::splat(0.5)).opacity(0.85);
    if level.coins.is_empty() {
        list.text("Every coin!", vec2(560.0, 90.0)).size(56.0).bold().anchor(Vec2::splat(0.5));
    }
}

fn sky(clock: f32, list: &mut DrawList) {
    let dusk =
        Gradient::linear(Vec2::ZERO, vec2(0.0, 13.0), [Color::hex(0x3d3f8f), Color::hex(0xffd29a)]);
    list.rect(Rect::new(0.0, 0.0, 32.0, 18.0), dusk.stop(0.6, Color::hex(0xe288a8)));
    let (sun, glow) = (vec2(10.0, 9.6), Color::hex(0xfff3c8));
    list.circle(
        sun,
        7.0,
        Gradient::radial(sun, 7.0, [glow.with_opacity(0.6), glow.with_opacity(0.0)]),
    );
    list.circle(sun, 1.7, glow);
    for (x, y, size) in [(8.0, 2.6, 1.0), (20.0, 1.9, 0.7), (31.0, 3.6, 1.2), (16.0, 4.9, 0.6)] {
        let at = vec2((x + clock * 0.2 * size) % 42.0 - 5.0, y);
        for (dx, dy, width) in [(0.0, 0.0, 4.4), (0.9, -0.5, 2.2)] {
            let band = Rect::from_min_size(at + vec2(dx, dy) * size, vec2(width, 0.5) * size);
            list.rounded_rect(band, 0.25 * size, Color::hex(0xffe3e8).with_opacity(0.3));
        }
    }
    for (base, height, phase, color) in
        [(10.6, 1.5, 0.5, 0xb579a8), (12.2, 1.1, 2.4, 0x8a629c), (13.8, 0.7, 4.0, 0x644f88)]
    {
        let wave = |x: f32| {
            Vec2::from_angle(x * 0.3 + phase).y + 0.35 * Vec2::from_angle(x * 0.83 + phase * 3.0).y
        };
        let crest =
            (0..=64_u8).map(|step| f32::from(step) / 2.0).map(|x| vec2(x, base + height * wave(x)));
        let hill: Vec<_> = crest.chain([vec2(32.0, 18.0), vec2(0.0, 18.0)]).collect();
        list.polygon(&hill, Color::hex(color));
    }
}

fn geyser(clock: f32, list: &mut DrawList) {
    let mist = Color::hex(0xd8f8ff);
    list.rect(
        GEYSER,
        Gradient::linear(
            GEYSER.min,
            GEYSER.min.with_y(GEYSER.max.y),
            [mist.with_opacity(0.0), mist.with_opacity(0.6)],
        ),
    );
    for index in (0..22_u8).map(f32::from) {
        let age = (clock * 0.9 + index * 0.382).fract();
        let at = vec2(
            GEYSER.min.x + 0.15 + (index * 0.755).fract() * 1.7,
            GEYSER.max.y - age * GEYSER.height(),
        );
        list.line(at, at + Vec2::Y * 0.7, mist.with_opacity(0.9 - 0.9 * age))
            .stroke(0.08)
            .cap(Cap::Round);
    }
}

fn plank(rect: Rect, color: Color, list: &mut DrawList) {
    list.rounded_rect(rect.grown(0.04), 0.12, INK);
    let shades = [color.mix(Color::WHITE, 0.25), color.mix(INK, 0.2)];
    list.rounded_rect(
        rect.grown(-0.02),
        0.08,
        Gradient::linear(rect.min, rect.min.with_y(rect.max.y), shades),
    );
    for x in [rect.min.x + 0.17, rect.max.x - 0.17] {
        list.circle(rect.center().with_x(x), 0.04, INK.with_opacity(0.6));
    }
}

fn woodwork(level: &Level, list: &mut DrawList) {
    for step in 0..=40_u8 {
        list.circle(
            level.rail.at(level.rail.length() * f32::from(step) / 40.0),
            0.05,
            Color::WHITE.with_opacity(0.55),
        );
    }
    if let Some(lift) = level.simulation.body(level.lift) {
        list.circle(lift.position() + Vec2::Y * 0.15, 0.32, INK);
        list.circle(lift.position() + Vec2::Y * 0.2, 0.18, Color::hex(0x8ff0ff));
        plank(lift.bounds(), Color::hex(0x9fb4d8), list);
    }
    for (at, _) in level.tiles.grid().iter().filter(|(_, tile)| **tile == Tile::Platform) {
        if level.tiles.grid().get(at - IVec2::X) != level.tiles.grid().get(at + IVec2::X) {
            list.line(
                at.as_vec2() + vec2(0.5, 0.2),
                vec2(at.x as f32 + 0.5, 15.2),
                WOOD.mix(INK, 0.6),
            )
            .stroke(0.16);
        }
        plank(Rect::from_min_size(at.as_vec2(), vec2(1.0, 0.28)), WOOD, list);
    }
    let rope = WOOD.mix(INK, 0.45);
    list.curve([vec2(15.7, 11.1), vec2(17.5, 11.9), vec2(19.5, 11.9), vec2(21.3, 11.1)], rope)
        .stroke(0.07);
    for x in [15.7, 21.3] {
        list.line(vec2(x, 11.0), vec2(x, 12.2), rope).stroke(0.2).cap(Cap::Round);
    }
    for &(_, rect, trodden) in
        level.planks.iter().filter(|plank| level.simulation.load(plank.0).is_some())
    {
        plank(rect, Color::hex(0xa8a070).mix(Color::hex(0xe0503c), trodden * 2.0), list);
    }
}

fn ground(level: &Level, list: &mut DrawList) {
    let grid = level.tiles.grid();
    // The heights of a tile's left and right sides.
    let profile = |at| match grid.get(at) {
        Some(Tile::Block) => Some([1.0, 1.0]),
        Some(&Tile::Slope(left, right)) => Some([left, right]),
        _ => None,
    };
    let tops = || {
        grid.iter().filter_map(|(at, _)| {
            let [left, right] = profile(at)?;
            Some((at, at.as_vec2() + vec2(0.0, 1.0 - left), at.as_vec2() + vec2(1.0, 1.0 - right)))
        })
    };
    for (at, left, right) in tops() {
        let corner = at.as_vec2();
        let [top, bottom] =
            if at.y < 10 { [5.0, 11.0] } else { [12.0, 18.0] }.map(|y| vec2(0.0, y));
        let earth = Gradient::linear(top, bottom, [Color::hex(0x8f5b52), Color::hex(0x35254a)]);
        list.polygon(&[left, right, corner + 1.0, corner + Vec2::Y], earth);
        let chance = ((at.x * 37 + at.y * 61) * (at.x + 7) % 23) as f32 / 23.0;
        if left.y == right.y && chance < 0.6 && at.y < 17 {
            list.ellipse(
                corner + vec2(0.25 + chance * 0.8, 0.75 - chance * 0.3),
                vec2(0.17, 0.1),
                Color::WHITE.with_opacity(0.1),
            );
        }
    }
    let turf = || tops().filter(|(at, ..)| profile(*at - IVec2::Y).is_none());
    for (color, depth, width) in [(GRASS.mix(INK, 0.5), 0.22, 0.36), (GRASS, 0.11, 0.26)] {
        for (_, left, right) in turf() {
            list.line(left + Vec2::Y * depth, right + Vec2::Y * depth, color)
                .stroke(width)
                .cap(Cap::Round);
        }
    }
    for (at, left, right) in turf().filter(|(at, ..)| (at.x * 5 + at.y) % 3 == 0) {
        let root = left.lerp(right, 0.4);
        for lean in [-0.14, 0.0, 0.15] {
            list.line(root, root + vec2(lean, -0.25), GRASS).stroke(0.06).cap(Cap::Round);
        }
        if at.x % 2 == 0 {
            list.circle(root - Vec2::Y * 0.32, 0.1, Color::hex(0xfff0f4));
            list.circle(root - Vec2::Y * 0.32, 0.04, Color::GOLD);
        }
    }
}

fn coin_at(at: Vec2, width: f32, list: &mut DrawList) {
    list.circle(
        at,
        0.7,
        Gradient::radial(at, 0.7, [Color::GOLD.with_opacity(0.45), Color::GOLD.with_opacity(0.0)]),
    );
    list.ellipse(at, vec2(0.33 * width, 0.33), Color::hex(0xb8741a));
    list.ellipse(
        at,
        vec2(0.27 * width, 0.27),
        Gradient::linear(at - 0.25, at + 0.25, [Color::hex(0xfff6b0), Color::hex(0xffb92e)]),
    );
    list.line(at - Vec2::Y * 0.11, at + Vec2::Y * 0.11, Color::hex(0xd08a20))
        .stroke(0.08 * width)
        .cap(Cap::Round);
}

/// A fox.
fn hero(level: &Level, list: &mut DrawList) {
    let (body, fur, cream) = (level.hero(), Color::hex(0xff8a3c), Color::hex(0xfff2dc));
    let place = |x: f32, y: f32| body.position() + vec2(x * level.facing, y);
    let pace = if body.ground().is_some() {
        Vec2::from_angle(level.clock * 20.0).y * body.velocity().x / 40.0
    } else {
        0.15
    };
    let below = Ray::new(body.position(), Vec2::Y);
    if let Some(hit) = level.simulation.cast_ray(
        below,
        6.0,
        Filter::ignoring(level.hero, Layers::ALL),
        &level.tiles,
    ) {
        let half = hit.normal.perp() * (0.36 - hit.distance * 0.04);
        let at = hit.position - hit.normal * 0.06;
        list.line(at - half, at + half, INK.with_opacity(0.35)).stroke(0.12).cap(Cap::Round);
    }
    let tail = place(-0.62, 0.05 - body.velocity().y * 0.012);
    list.line(place(-0.2, 0.22), tail, INK).stroke(0.36).cap(Cap::Round);
    list.line(place(-0.2, 0.22), tail, fur).stroke(0.26).cap(Cap::Round);
    list.circle(tail, 0.13, cream);
    for side in [-1.0, 1.0] {
        list.ellipse(place(side * (0.15 + pace), 0.44), vec2(0.14, 0.09), INK);
        let ear = [place(side * 0.34, -0.3), place(side * 0.3, -0.74), place(side * 0.02, -0.45)];
        list.polygon(&ear, fur.mix(INK, 0.15));
        list.polygon(&ear, INK).stroke(0.05);
    }
    let trunk = Rect::from_center_size(place(0.0, -0.05), vec2(0.74, 0.9));
    list.rounded_rect(
        trunk,
        0.3,
        Gradient::linear(trunk.min, trunk.max, [fur.mix(cream, 0.25), fur.mix(INK, 0.1)]),
    );
    list.ellipse(place(0.1, 0.12), vec2(0.23, 0.22), cream);
    list.rounded_rect(trunk, 0.3, INK).stroke(0.05);
    for (x, y, radius) in [(0.0, -0.19, 0.055), (0.24, -0.19, 0.055), (0.15, -0.04, 0.045)] {
        list.circle(place(x, y), radius, INK);
    }
}
