//! The mill on a summer morning, drawn in metres, and a chart of its speed.

use osdl::graphic::{Cap, Color, DrawList, Gradient};
use osdl::linear::{Mat3, Rect, Transform, Vec2, vec2};

use crate::mill::{AXLE, MEMORY, Mill, PADDLE, PADDLES, STREAM, spoke};

const PIXELS_A_METRE: f32 = 70.0;
const INK: Color = Color::hex(0x2a2438);
const OAK: Color = Color::hex(0xb9783f);
const BEAM: Color = Color::hex(0x5d3d33);
const FOAM: Color = Color::hex(0xf0fcff);

pub fn draw(mill: &Mill, list: &mut DrawList) {
    list.clear(INK);
    list.transformed(Vec2::ZERO, PIXELS_A_METRE, |list| {
        country(list);
        house(list);
        list.rect(STREAM, downward(STREAM, 0x58b4d8, 0x1d4f86));
        let to_world = mill.wheel().to_world();
        list.circle(AXLE + vec2(0.18, 0.14), 1.85, INK.with_opacity(0.18)).stroke(0.5);
        list.transformed_by(to_world, wheel);
        water(mill, to_world, list);
    });
    chart(mill, list);
}

fn downward(rect: Rect, top: u32, bottom: u32) -> Gradient {
    Gradient::linear(rect.min, rect.min.with_y(rect.max.y), [top, bottom].map(Color::hex))
}

fn sine(angle: f32) -> f32 {
    Vec2::from_angle(angle).y
}

/// All that lies under a curve.
fn under(height: impl Fn(f32) -> f32) -> Vec<Vec2> {
    let crest = (0..=128_u8).map(|step| f32::from(step) / 8.0).map(|x| vec2(x, height(x)));
    crest.chain([vec2(16.0, 9.0), vec2(0.0, 9.0)]).collect()
}

fn country(list: &mut DrawList) {
    let sky = Rect::new(0.0, 0.0, 16.0, 6.0);
    list.rect(sky, downward(sky, 0x6db6ee, 0xfdf1d2));
    for (x, y, size) in [(6.4, 1.5, 1.0), (14.9, 0.9, 0.7), (2.2, 3.5, 0.55)] {
        list.transformed(vec2(x, y), size, |list| {
            list.rounded_rect(Rect::new(-1.1, -0.1, 2.3, 0.5), 0.25, FOAM);
            list.circle(vec2(-0.3, -0.1), 0.45, FOAM);
            list.circle(vec2(0.35, 0.0), 0.35, FOAM);
        });
    }
    for (base, height, phase, color) in
        [(4.2, 0.5, 1.0, 0xa9cfd0), (5.0, 0.35, 3.6, 0x93c88e), (5.9, 0.12, 0.4, 0x6db565)]
    {
        list.polygon(
            &under(|x| base + height * (sine(x * 0.5 + phase) + 0.3 * sine(x * 1.3))),
            Color::hex(color),
        );
    }
    for (x, y, size) in [(4.4, 5.75, 0.6), (1.2, 6.2, 0.95), (2.7, 6.05, 0.7), (15.3, 6.2, 1.15)] {
        list.transformed(vec2(x, y), size, |list| {
            list.ellipse(vec2(0.2, 0.0), vec2(0.8, 0.1), INK.with_opacity(0.15));
            list.line(Vec2::ZERO, vec2(0.0, -1.2), BEAM).stroke(0.2);
            for (x, y, radius) in [(0.45, -1.25, 0.55), (-0.45, -1.3, 0.55), (0.0, -1.8, 0.68)] {
                list.circle(
                    vec2(x, y),
                    radius,
                    Gradient::radial(vec2(-0.5, -2.2), 1.8, [0x8fd06a, 0x2f7d52].map(Color::hex)),
                );
            }
        });
    }
    let bank = Rect::new(0.0, 6.45, 16.0, 0.4);
    list.rect(bank, downward(bank, 0x8a6a4c, 0x5a4638));
    list.polyline(&under(|x| 6.44 + 0.03 * sine(x * 5.0))[..129], Color::hex(0x6db565))
        .stroke(0.16);
}

fn house(list: &mut DrawList) {
    let (upper, lower) = (Rect::new(8.6, 2.3, 5.6, 2.1), Rect::new(8.6, 4.4, 5.6, 2.4));
    list.rect(lower, Color::hex(0x77738a));
    list.clipped(lower, |list| {
        for (row, column) in (0..6_u8).flat_map(|row| (0..9_u8).map(move |column| (row, column))) {
            let at = lower.min
                + vec2(f32::from(column) * 0.7 - f32::from(row % 2) * 0.35, f32::from(row) * 0.4);
            let wear = f32::from((column * 3 + row * 2) % 5) * 0.04 + f32::from(row) * 0.04;
            list.rounded_rect(
                Rect::from_min_size(at, vec2(0.7, 0.4)).grown(-0.025),
                0.08,
                Color::hex(0xcbc6d2).mix(INK, wear),
            );
        }
    });
    list.rect(upper, downward(upper, 0xdcc8a6, 0xfcf0d6));
    list.rect(upper, BEAM).stroke(0.16);
    for x in [10.0, 11.4, 12.8] {
        list.line(vec2(x, 2.3), vec2(x, 4.4), BEAM).stroke(0.13);
    }
    list.line(vec2(12.8, 4.4), vec2(14.2, 2.3), BEAM).stroke(0.11);
    list.line(vec2(10.0, 4.4), vec2(8.6, 2.3), BEAM).stroke(0.11);
    for window in [Rect::new(11.72, 2.9, 0.76, 0.9), Rect::new(12.7, 5.0, 0.76, 0.9)] {
        list.rounded_rect(window, 0.06, downward(window, 0x3a4a78, 0x8fc4e8));
        list.rounded_rect(window, 0.06, BEAM).stroke(0.09);
        list.line(window.center() - Vec2::Y * 0.45, window.center() + Vec2::Y * 0.45, BEAM)
            .stroke(0.05);
        list.line(window.center() - Vec2::X * 0.38, window.center() + Vec2::X * 0.38, BEAM)
            .stroke(0.05);
    }
    list.rect(Rect::new(12.5, 0.35, 0.55, 0.9), Color::hex(0x9c93a6));
    list.rounded_rect(Rect::new(12.42, 0.28, 0.71, 0.16), 0.04, Color::hex(0x6c657c));
    for row in (0..5_u8).rev().map(f32::from) {
        let (y, half) = (0.85 + row * 0.3, 2.1 + row * 0.22);
        let course = [
            vec2(11.4 - half, y),
            vec2(11.4 + half, y),
            vec2(11.66 + half, y + 0.34),
            vec2(11.14 - half, y + 0.34),
        ];
        list.polygon(&course, downward(Rect::around(course), 0xa8433c, 0xe4745a));
    }
}

fn wheel(list: &mut DrawList) {
    let timber = |list: &mut DrawList, rect: Rect, color: Color| {
        list.rounded_rect(rect.grown(0.025), 0.04, INK);
        list.rounded_rect(rect, 0.02, color);
    };
    for index in 0..PADDLES {
        list.transformed_by(Mat3::from_angle(spoke(index)), |list| {
            timber(list, Rect::new(0.0, -0.045, 1.7, 0.09), OAK.mix(INK, 0.2));
            timber(list, PADDLE, OAK.mix(Color::WHITE, 0.25));
        });
    }
    for (radius, width) in [(2.1, 0.12), (1.65, 0.18), (0.85, 0.08)] {
        list.circle(Vec2::ZERO, radius + 0.025, INK).stroke(width + 0.05);
        list.circle(Vec2::ZERO, radius, OAK).stroke(width);
    }
    for index in 0..PADDLES {
        list.circle(Vec2::from_angle(spoke(index)) * 1.56, 0.04, INK);
    }
    list.circle(Vec2::ZERO, 0.38, INK);
    list.circle(Vec2::ZERO, 0.35, OAK);
    timber(list, Rect::from_center_size(Vec2::ZERO, Vec2::splat(0.24)), Color::hex(0x8b90a6));
}

fn water(mill: &Mill, to_world: Mat3, list: &mut DrawList) {
    let level = |x: f32| {
        STREAM.min.y + 0.03 * sine((x - mill.drift) * 3.0) + 0.02 * sine(x * 7.0 - mill.drift * 4.0)
    };
    let surface = under(level);
    let depths = [Color::hex(0x58c4e8).with_opacity(0.5), Color::hex(0x1d4f86).with_opacity(0.8)];
    list.polygon(&surface, Gradient::linear(STREAM.min, vec2(0.0, 9.0), depths));
    list.polyline(&surface[..129], FOAM.with_opacity(0.85)).stroke(0.04);
    for index in (0..36_u8).map(f32::from) {
        let at =
            vec2((index * 4.37 + mill.drift) % 18.0 - 1.5, 6.95 + (index * 0.618).fract() * 1.45);
        list.line(at, at + Vec2::X * (0.3 + (index * 0.41).fract() * 0.7), FOAM.with_opacity(0.25))
            .stroke(0.035)
            .cap(Cap::Round);
    }
    // Paddles drip as they rise, and churn where they cross the surface.
    for index in 0..PADDLES {
        let tip = to_world.apply_to_point(Vec2::from_angle(spoke(index)) * PADDLE.max.x);
        let above = STREAM.min.y - tip.y;
        for drop in (0..5_u8).map(f32::from).filter(|_| mill.wheel().spin.abs() > 0.1) {
            let age = (mill.drift * 0.9 + drop * 0.21 + f32::from(index) * 0.37).fract();
            if tip.x > AXLE.x && (0.0..2.2).contains(&above) {
                list.ellipse(
                    tip + vec2(-drop * 0.07, above * age * age),
                    vec2(0.025, 0.05),
                    FOAM.with_opacity(1.0 - above / 2.4),
                );
            }
            let x = AXLE.x + if index % 2 == 0 { 1.5 } else { -2.1 } + age * (0.5 + drop * 0.25);
            list.circle(vec2(x, level(x)), 0.11 * (1.0 - age), FOAM.with_opacity(0.7));
        }
    }
}

fn chart(mill: &Mill, list: &mut DrawList) {
    let (plot, blue) = (Rect::new(40.0, 94.0, 280.0, 84.0), Color::hex(0x8fe0ff));
    list.rounded_rect(Rect::new(20.0, 20.0, 320.0, 176.0), 14.0, INK.with_opacity(0.8));
    let speed = format!("{:.1} turns a minute", mill.speeds.back().unwrap_or(&0.0));
    list.text(&speed, vec2(40.0, 32.0)).size(22.0).bold();
    let stone = if mill.is_grinding { "grinding" } else { "lifted" };
    list.text(&format!("Stream {:.1} m/s, millstone {stone}", mill.flow), vec2(40.0, 63.0))
        .size(14.0)
        .opacity(0.8);
    for y in [plot.min.y, plot.center().y, plot.max.y] {
        list.line(vec2(plot.min.x, y), vec2(plot.max.x, y), Color::WHITE.with_opacity(0.18))
            .stroke(1.0);
    }
    let top = mill.speeds.iter().fold(8.0_f32, |top, &speed| top.max(speed));
    let place = |(tick, speed): (usize, &f32)| {
        plot.min + plot.size() * vec2(tick as f32 / MEMORY as f32, 1.0 - speed / top)
    };
    let points: Vec<_> = mill.speeds.iter().enumerate().step_by(3).map(place).collect();
    list.polyline(&points, blue).stroke(2.5);
    if let Some(&last) = points.last() {
        list.circle(last, 4.5, Color::WHITE);
    }
    let help = "Left, right: slow or hasten the stream    Space: lift or lower the millstone";
    list.text(help, vec2(560.0, 610.0)).size(14.0).anchor(Vec2::splat(0.5)).opacity(0.9);
}
