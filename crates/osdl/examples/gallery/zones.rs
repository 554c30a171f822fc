//! One world in six zones, each with its own camera, scaling and effects.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use osdl::graphic::{Color, ColorMatrix, DrawList, Effect, Scaling, Surface, Zone, Zones};
use osdl::linear::{Rect, Vec2, vec2};

use super::regatta::{self, BOATS, SEA, WATER};
use super::{BODY, Page, cell, palette, panel};

const FOLLOW: &str = "Follows past a dead zone, and shakes";
const TURN: &str = "Turns and zooms";
const MAP: &str = "In sepia, drawn only once";
const DEAD_ZONE: Vec2 = vec2(90.0, 70.0);
/// Of the three small zones.
const RESOLUTION: Vec2 = vec2(80.0, 40.0);
const SCALINGS: [(&str, Scaling); 3] = [
    ("80×40, integer scaling", Scaling::Integer),
    ("80×40, fit", Scaling::Fit),
    ("80×40, stretch", Scaling::Stretch),
];

pub struct Split {
    zones: Zones,
    /// The first zone on its own, as it was at the start.
    photo: Surface,
    time: f32,
}

/// From the card round a zone to the zone.
const BORDER: Rect = Rect { min: vec2(12.0, 32.0), max: vec2(-12.0, -10.0) };

fn zone(name: &str, card: Rect) -> Zone {
    Zone::new(name, Rect { min: card.min + BORDER.min, max: card.max + BORDER.max })
}

impl Split {
    pub fn new() -> osdl::Result<Self> {
        let tall = |column| cell(column, 0, 3, 3).union(cell(column, 1, 3, 3));
        let mut zones = Zones::from_iter([
            zone(FOLLOW, tall(0)).with_background(WATER),
            zone(TURN, tall(1)).with_background(WATER),
            zone(MAP, tall(2))
                .with_background(WATER)
                .with_effect(Effect::color(ColorMatrix::SEPIA.then(ColorMatrix::contrast(1.15)))),
        ]);
        let follower = zones[FOLLOW].camera_mut();
        follower.set_bounds(Some(SEA));
        follower.set_dead_zone(DEAD_ZONE);
        follower.set_lag(Duration::from_millis(80));
        follower.set_zoom(0.8);
        follower.set_center(BOATS[0].position(0.0));
        zones[TURN].camera_mut().set_center(BOATS[1].position(0.0));
        let map = zones[MAP].camera_mut();
        map.set_zoom(map.size().x / SEA.width());
        map.set_center(SEA.center());

        for (column, (name, scaling)) in (0..).zip(SCALINGS) {
            let small = zone(name, cell(column, 2, 3, 3)).with_background(palette::INK);
            let mut small = small.with_resolution(RESOLUTION, scaling);
            small.camera_mut().set_zoom(0.4);
            small.camera_mut().set_lag(Duration::ZERO);
            zones.insert(small);
        }
        let mut photo = zones[FOLLOW].render(0.5, |list| regatta::draw(list, 0.0))?;
        photo.apply(&Effect::color(ColorMatrix::saturation(0.6)));
        let mut page = Self { zones, photo, time: 0.0 };
        page.update(0.0);
        Ok(page)
    }

    /// What lies over the zones, in the coordinates of the screen.
    fn marks(&self, list: &mut DrawList) {
        let dead_zone = Rect::from_center_size(self.zones[FOLLOW].rect().center(), DEAD_ZONE);
        list.rounded_rect(dead_zone, 6.0, Color::WHITE.with_opacity(0.55)).stroke(1.0);

        let map = &self.zones[MAP];
        list.clipped(map.rect(), |list| {
            for (name, boat) in [FOLLOW, TURN].into_iter().zip(&BOATS) {
                let zone = &self.zones[name];
                let Rect { min, max } = zone.rect();
                let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
                let outline = corners.map(|corner| map.to_screen(zone.to_world(corner)));
                list.polygon(&outline, boat.color).stroke(1.5);
                let dot = map.to_screen(boat.position(self.time));
                list.circle(dot, 5.0, palette::INK);
                list.circle(dot, 3.5, boat.color);
            }
        });

        let corner = vec2(map.rect().min.x + 8.0, map.rect().max.y - 90.0);
        list.rounded_rect(Rect::from_min_size(corner, vec2(70.0, 82.0)), 3.0, palette::TEXT);
        list.sprite(&self.photo, corner + 4.0).size(vec2(62.0, 58.0));
        let label = corner + vec2(35.0, 64.0);
        list.text("at the start", label).size(11.0).color(palette::INK).anchor(vec2(0.5, 0.0));
    }

    /// A pointer that roams by itself, with the point of the world under it in whichever zone.
    fn pointer(&self, list: &mut DrawList) {
        let wave = |speed: f32| Vec2::from_angle(speed * self.time).y;
        let tip = BODY.center() + vec2(380.0 * wave(0.13), -170.0 * wave(0.31));
        let arrow =
            [Vec2::ZERO, vec2(12.0, 12.0), vec2(5.0, 12.0), vec2(0.0, 17.0)].map(|at| tip + at);
        list.polygon(&arrow, palette::TEXT);
        list.polygon(&arrow, palette::INK).stroke(1.2);
        if let Some(zone) = self.zones.at(tip) {
            let world = zone.to_world(tip);
            let tag = Rect::from_min_size(tip + vec2(10.0, 16.0), vec2(64.0, 18.0));
            list.rounded_rect(tag, 9.0, palette::INK.with_opacity(0.75));
            let place = format!("{:.0}, {:.0}", world.x, world.y);
            list.text(&place, tag.center())
                .size(11.0)
                .color(palette::TEXT)
                .anchor(Vec2::splat(0.5));
        }
    }
}

impl Page for Split {
    fn update(&mut self, seconds: f32) {
        let last = self.time;
        self.time += seconds;
        let follower = self.zones[FOLLOW].camera_mut();
        follower.follow(BOATS[0].position(self.time));
        if self.time % 3.0 < last % 3.0 {
            follower.shake(9.0, Duration::from_millis(700));
        }

        let turner = self.zones[TURN].camera_mut();
        turner.follow(BOATS[1].position(self.time));
        turner.set_rotation(BOATS[1].heading(self.time) + FRAC_PI_2);
        turner.set_zoom(1.1 + 0.35 * Vec2::from_angle(0.8 * self.time).x);

        for (name, _) in SCALINGS {
            self.zones[name].camera_mut().follow(BOATS[0].position(self.time - 0.2));
        }
        self.zones.advance(Duration::from_secs_f32(seconds));
    }

    fn draw(&self, list: &mut DrawList, _time: f32) {
        for zone in self.zones.iter() {
            let Rect { min, max } = zone.rect();
            panel(list, Rect { min: min - BORDER.min, max: max - BORDER.max }, zone.name());
        }
        self.zones.draw(list, |zone, list| match zone.name() {
            MAP => regatta::chart(list),
            FOLLOW | TURN => regatta::draw(list, self.time),
            _ => {
                // Their background is for the bars.
                list.rect(SEA, WATER);
                regatta::draw(list, self.time);
            }
        });
        self.marks(list);
        self.pointer(list);
    }
}
