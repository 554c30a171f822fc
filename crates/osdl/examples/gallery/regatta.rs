//! The world that the zones look at: two boats racing round some islands.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Mat3, Rect, Vec2, vec2};

use super::palette;

pub const SEA: Rect = Rect::new(0.0, 0.0, 1100.0, 900.0);
pub const WATER: Color = Color::hex(0x2c6fb3);

/// Each is a centre and a radius. Those that overlap make one island.
const LAND: [(Vec2, f32); 11] = [
    (vec2(520.0, 430.0), 120.0),
    (vec2(650.0, 480.0), 105.0),
    (vec2(420.0, 500.0), 80.0),
    (vec2(740.0, 420.0), 62.0),
    (vec2(560.0, 560.0), 60.0),
    (vec2(960.0, 770.0), 64.0),
    (vec2(1020.0, 710.0), 44.0),
    (vec2(150.0, 150.0), 70.0),
    (vec2(930.0, 130.0), 52.0),
    (vec2(230.0, 790.0), 48.0),
    (vec2(620.0, 830.0), 36.0),
];

pub struct Boat {
    pub color: Color,
    /// Half the course, across and down.
    course: Vec2,
    /// Radians round the course at the start.
    start: f32,
}

pub const BOATS: [Boat; 2] = [
    Boat { color: palette::CORAL, course: vec2(350.0, 270.0), start: 0.1 },
    Boat { color: palette::GOLD, course: vec2(310.0, 225.0), start: -0.15 },
];

impl Boat {
    pub fn position(&self, time: f32) -> Vec2 {
        SEA.center() + vec2(15.0, 10.0) + Vec2::from_angle(self.start + 0.35 * time) * self.course
    }

    /// In radians.
    pub fn heading(&self, time: f32) -> f32 {
        (self.position(time + 0.1) - self.position(time - 0.1)).to_angle()
    }

    fn draw(&self, list: &mut DrawList, time: f32) {
        for age in (1..12).map(|step| step as f32 / 12.0) {
            let foam = Color::WHITE.with_opacity(0.3 * (1.0 - age));
            list.circle(self.position(time - 0.1 - 0.8 * age), 6.0 + 8.0 * age, foam);
        }
        let place =
            Mat3::from_scale_angle_translation(Vec2::ONE, self.heading(time), self.position(time));
        list.transformed_by(place, |list| {
            let hull = [(24.0, 0.0), (10.0, 9.0), (-17.0, 8.0), (-17.0, -8.0), (10.0, -9.0)]
                .map(Vec2::from);
            list.polygon(&hull, self.color);
            list.polygon(&hull, palette::INK).stroke(1.5);
            let sail = [(9.0, 0.0), (-2.0, 14.0), (-17.0, 15.0)].map(Vec2::from);
            list.polygon(&sail, palette::TEXT);
            list.line(sail[0], sail[2], palette::INK).stroke(1.5);
            list.circle(sail[0], 2.0, palette::INK);
        });
    }
}

/// All that does not move.
pub fn chart(list: &mut DrawList) {
    let visible = list.visible_rect().grown(16.0);
    for (row, column) in (0..15).flat_map(|row| (0..14).map(move |column| (row, column))) {
        let crest = vec2(column as f32 * 80.0 + (row * 37 % 60) as f32, row as f32 * 60.0 + 20.0);
        if visible.contains(crest) {
            list.line(crest, crest + vec2(16.0, 0.0), Color::hex(0x5596d4)).stroke(2.5);
        }
    }
    for (margin, color) in [(22.0, 0x3f8fc9), (9.0, 0x6cc3dc), (0.0, 0xf3dca0), (-13.0, 0x58b874)] {
        for (center, radius) in LAND {
            list.circle(center, radius + margin, Color::hex(color));
        }
    }
    for (center, radius) in LAND {
        for tree in 0..(radius * radius / 900.0) as u32 {
            let trunk = center + Vec2::from_angle(2.4 * tree as f32) * 22.0 * (tree as f32).sqrt();
            list.circle(trunk + 3.0, 11.0, Color::hex(0x3f9862));
            list.circle(trunk, 10.0, Color::hex(0x25784f));
            list.circle(trunk - 2.5, 5.5, Color::hex(0x389460));
        }
    }
}

pub fn draw(list: &mut DrawList, time: f32) {
    chart(list);
    BOATS.iter().for_each(|boat| boat.draw(list, time));
}
