//! The zones beside the view. The renderer paints one again only when what it shows has changed.

use osdl::Texts;
use osdl::graphic::{Align, DrawList, Zone};
use osdl::linear::{Rect, Vec2, vec2};

use super::style::{GOLD, INK, MOON, NIGHT, SLATE, Style};
use super::{Journal, Overlay, map, word};
use crate::rules::Keep;

const WIDTH: f32 = 276.0;
const MARGIN: f32 = 12.0;

/// One frame's map, state and log.
pub struct Panel<'a> {
    pub keep: &'a Keep,
    pub heading: f32,
    pub journal: &'a Journal,
    pub overlay: &'a Overlay,
    pub style: &'a Style,
    pub texts: &'a Texts,
}

impl Panel<'_> {
    /// What it leaves of a screen of this `size`.
    pub fn view(size: Vec2) -> Rect {
        Rect::new(0.0, 0.0, size.x - WIDTH - 2.0 * MARGIN, size.y)
    }

    pub fn draw(&self, list: &mut DrawList, size: Vec2) {
        let left = Self::view(size).max.x;
        let zone = |name, top, height| {
            Zone::new(name, Rect::new(left + MARGIN, top, WIDTH, height)).with_background(INK)
        };
        let (map, log) = (zone("map", 48.0, 216.0), zone("log", 432.0, size.y - 432.0 - MARGIN));
        let state = zone("state", 272.0, 152.0).with_background(NIGHT);
        list.rect(Rect::new(left, 0.0, size.x - left, size.y), NIGHT);
        list.rect(Rect::new(left, 0.0, 2.0, size.y), SLATE);
        self.header(list, left + MARGIN);
        state.draw(list, |list| self.state(list));
        log.draw(list, |list| self.journal.draw(list, log.rect().size(), self));
        map.draw(list, |list| {
            map::draw(list, self.keep, self.heading, self.style);
            self.overlay.draw(list, self.keep, &|point| Some(map::place(point)), None);
        });
        [map, log].iter().for_each(|zone| self.style.frame(list, zone.rect()));
    }

    fn header(&self, list: &mut DrawList, left: f32) {
        let (area, style) = (self.texts.get(&word(self.keep.area)), self.style);
        list.text(&area, vec2(left, 23.0)).style(&style.heading).size(28.0).anchor(vec2(0.0, 0.5));
        let time = self.keep.clock.time_of_day();
        let hour = format!("{:02}:{:02}", time.hour(), time.minute());
        style.icon("crescent").draw(list, vec2(left + WIDTH - 68.0, 23.0));
        list.text(&hour, vec2(left + WIDTH, 24.0))
            .style(&style.text)
            .size(20.0)
            .anchor(vec2(1.0, 0.5));
    }

    fn state(&self, list: &mut DrawList) {
        let (paladin, style) = (&self.keep.paladin, self.style);
        let mut item = |name, at, has: bool| {
            style.icon(name).draw(list, at).flash(SLATE, f32::from(!has));
        };
        let most = self.keep.tuning.paladin.health;
        for index in 0..most {
            item(
                "heart",
                vec2((index as f32 + 0.5) * WIDTH / most as f32, 20.0),
                index < paladin.health,
            );
        }
        item("cuirass", vec2(140.0, 128.0), paladin.is_armoured);
        item("chalice", vec2(226.0, 128.0), paladin.has_relic);
        item("stone", vec2(42.0, 128.0), paladin.stones > 0);
        let stones = format!("× {}", paladin.stones);
        list.text(&stones, vec2(60.0, 128.0)).style(&style.text).size(18.0).anchor(vec2(0.0, 0.5));
        let gauges =
            [("eye", "visible", paladin.visibility, GOLD), ("ear", "loud", paladin.loudness, MOON)];
        for ((icon, label, level, color), y) in gauges.into_iter().zip([56.0, 90.0]) {
            style.icon(icon).draw(list, vec2(17.0, y));
            let label = self.texts.get(label);
            list.text(&label, vec2(40.0, y))
                .style(&style.text)
                .align(Align::Left)
                .anchor(vec2(0.0, 0.5));
            for notch in 0..12_u8 {
                let color = if f32::from(notch) + 0.5 < level * 12.0 { color } else { INK };
                list.rounded_rect(
                    Rect::new(118.0 + f32::from(notch) * 13.0, y - 8.0, 11.0, 16.0),
                    2.0,
                    color,
                );
            }
        }
    }
}
