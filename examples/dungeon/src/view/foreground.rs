//! What lies between the world and the player: hands, pain, moods, and the lycanthrope's change.

use osdl::graphic::{Align, Color, DrawList, Gradient, Morph, VectorSheet};
use osdl::linear::{Rect, Sight, Vec2, Vec3, vec2};
use osdl::{Result, Tick};

use super::Stage;
use super::style::{INK, NIGHT, Style};
use crate::rules::{Event, Keep};

/// The ears, the eyes and the chin: on the minstrel's head, then on the wolf's.
const FEATURES: [[(f32, f32); 2]; 5] = [
    [(-26.0, -32.0), (-28.0, -62.0)],
    [(26.0, -32.0), (28.0, -62.0)],
    [(-7.0, -22.0), (-13.0, -21.0)],
    [(7.0, -22.0), (13.0, -21.0)],
    [(0.0, 8.0), (0.0, 30.0)],
];

/// Each number goes from 1 down to 0.
#[derive(Default)]
pub struct Foreground {
    reach: f32,
    pub pain: f32,
    change: Option<(Morph, f32)>,
    /// In cells.
    walked: f32,
    was_at: Option<Vec3>,
}

impl Foreground {
    pub fn update(&mut self, tick: &Tick, keep: &Keep) -> Result<()> {
        let (seconds, at) = (tick.seconds(), keep.paladin.position());
        self.walked += self.was_at.replace(at).map_or(0.0, |before| before.distance(at));
        self.reach = (self.reach - seconds * 2.5).max(0.0);
        self.pain = (self.pain - seconds * 1.8).max(0.0);
        self.change.iter_mut().for_each(|change| change.1 -= seconds / 4.0);
        self.change.take_if(|change| change.1 < 0.0);
        for event in &keep.events {
            match event {
                Event::Threw | Event::Doused | Event::Took(_) => self.reach = 1.0,
                Event::Struck { .. } | Event::Fell => self.pain = 1.0,
                Event::Changed { .. } => self.change = Some((morph(tick)?, 1.0)),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn draw(&self, list: &mut DrawList, stage: &Stage, style: &Style) {
        moods(list, stage, style);
        if !stage.is_from_above {
            self.hands(list, stage, style);
        }
        if self.pain > 0.0 {
            let reds = [0.0, 0.6 * self.pain].map(|it| Color::hex(0xc01828).with_opacity(it));
            let edges =
                Gradient::radial(stage.rect.center(), stage.rect.size().length() / 2.0, reds);
            list.rect(stage.rect, edges.stop(0.45, reds[0]));
        }
        if let Some((morph, left)) = &self.change {
            let rect = Rect::new(28.0, 64.0, 216.0, 216.0);
            list.layer().opacity((left * 10.0).min(10.0 - left * 10.0).min(1.0)).draw(|list| {
                list.rect(rect, NIGHT);
                list.circle(rect.center(), 96.0, Color::hex(0xdce4f8));
                morph.draw(list, rect, (1.6 - 2.2 * left).clamp(0.0, 1.0));
                style.frame(list, rect);
            });
        }
    }

    fn hands(&self, list: &mut DrawList, stage: &Stage, style: &Style) {
        let (paladin, light) = (&stage.keep.paladin, stage.light().mix(Color::WHITE, 0.2));
        let hand = style.icon(if paladin.is_armoured { "hand-0" } else { "hand-1" });
        let (sway, out) = (self.walked * std::f32::consts::PI, libm::sinf(self.reach * 3.1));
        let breath = 2.0 * libm::sinf(stage.time.as_secs_f32() * 1.8);
        for side in [-1.0, 1.0] {
            let lift = side * 12.0 * libm::sinf(sway) + breath;
            let rest =
                vec2(side * stage.rect.width() * 0.33, stage.rect.height() / 2.0 + 40.0 + lift);
            let at = stage.rect.center() + rest - vec2(70.0, 50.0) * out * side.max(0.0);
            if side < 0.0 && paladin.has_relic {
                style.icon("relic").draw(list, at + vec2(26.0, -146.0));
            } else if side > 0.0 && paladin.stones > 0 && self.reach == 0.0 {
                style.icon("pebble").draw(list, at + vec2(-36.0, -158.0)).tint(light);
            }
            hand.draw(list, at).flip_x(side < 0.0).tint(light);
        }
    }
}

/// A sign over each creature in sight that is stirred.
fn moods(list: &mut DrawList, stage: &Stage, style: &Style) {
    let world = stage.keep.world();
    for creature in &stage.keep.creatures {
        let sign = match creature.state() {
            "Listen" | "Search" => "wary",
            "Alarm" | "Hunt" | "Recover" => "alarmed",
            "Flee" => "afraid",
            _ => continue,
        };
        let seen =
            world.thing(creature.thing).filter(|it| world[it.cell()].sight == Sight::Visible);
        if let Some(at) =
            seen.and_then(|it| stage.to_screen(it.position + Vec3::Z * (it.size.z + 0.08)))
        {
            style.icon(sign).draw(list, at);
        }
    }
}

fn morph(tick: &Tick) -> Result<Morph> {
    let (sheet, area) = (
        tick.assets().get::<VectorSheet>("art/folk.svg")?.get(),
        Rect::new(-58.0, -78.0, 116.0, 116.0),
    );
    let [man, wolf] = ["minstrel-head", "werewolf-roar"].map(|name| sheet.part(name));
    let points = FEATURES.map(|pair| pair.map(|at| (Vec2::from(at) - area.min) * 3.0).into());
    Ok(Morph::new(&man?.surface(area, 3.0), &wolf?.surface(area, 3.0), &points)?)
}

/// A line on a dark plate, centred on `at`, that wraps to fit in `width`.
pub fn caption(list: &mut DrawList, style: &Style, text: &str, at: Vec2, width: f32, color: Color) {
    let style = style.text.clone().size(18.0).color(color).align(Align::Center);
    let free = list.text(text, at).style(&style).measure();
    let style = if free.x > width { style.wrap(width) } else { style };
    let size = list.text(text, at).style(&style).measure() + vec2(28.0, 12.0);
    list.rounded_rect(Rect::from_center_size(at, size), 6.0, INK.with_opacity(0.72));
    list.text(text, at).style(&style).anchor(Vec2::splat(0.5));
}
