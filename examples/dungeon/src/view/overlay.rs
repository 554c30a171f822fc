//! What the creatures sense and think: cones, noise, scent and states.

use osdl::behaviour::{Opacity, Storey};
use osdl::graphic::{Color, DrawList, TextStyle};
use osdl::linear::{IVec3, Ray, Vec2, Vec3, cells_along, vec2, vec3};

use super::style::{GOLD, INK, RED};
use crate::rules::{Creature, Event, Keep};

/// How long a noise shows, in seconds.
const ECHO: f32 = 1.5;

#[derive(Default)]
pub struct Overlay {
    pub is_on: bool,
    /// A cell that a noise reached, how loud it was there, and the seconds that it has left.
    noise: Vec<(IVec3, f32, f32)>,
}

impl Overlay {
    pub fn update(&mut self, keep: &Keep, seconds: f32) {
        self.noise.iter_mut().for_each(|noise| noise.2 -= seconds);
        self.noise.retain(|noise| noise.2 > 0.0);
        for event in keep.events.iter().filter(|_| self.is_on) {
            if let &Event::Noise { at, loudness, .. } = event {
                let reached = keep.perception.acoustics().spread(keep.world(), at, loudness);
                self.noise.extend(reached.into_iter().map(|(cell, left)| (cell, left, ECHO)));
            }
        }
    }

    /// On any view, which `place` maps the world to. The map has no room for `labels`.
    pub fn draw(
        &self,
        list: &mut DrawList,
        keep: &Keep,
        place: &dyn Fn(Vec3) -> Option<Vec2>,
        labels: Option<&TextStyle>,
    ) {
        if !self.is_on {
            return;
        }
        let (z, size) = (keep.area as i32, if labels.is_some() { 2.5 } else { 1.0 });
        let here = |point: Vec3| place(point).filter(|_| point.z.floor() == z as f32);
        for &(cell, loudness, left) in &self.noise {
            let color = Color::hex(0x7fe3ff).with_opacity(left / ECHO);
            if let Some(at) = here(cell.as_vec3() + vec3(0.5, 0.5, 0.0)) {
                list.circle(at, size * (1.0 + 0.4 * loudness), color).stroke(1.5);
            }
        }
        for at in keep.perception.scents().filter_map(|(puff, _)| here(puff)) {
            list.circle(at, size * 1.3, Color::hex(0xf08ad0));
        }
        for creature in keep.creatures.iter().filter(|it| it.position().z.floor() == z as f32) {
            let color = match creature.state() {
                "Alarm" | "Hunt" | "Recover" => RED,
                "Listen" | "Search" => GOLD,
                _ => Color::hex(0x8fe6a8),
            };
            let outline: Vec<_> = cone(keep, creature).into_iter().filter_map(place).collect();
            list.polygon(&outline, color.with_opacity(0.18));
            list.polygon(&outline, color).stroke(0.8 * size);
            if let (Some(style), Some(at)) = (labels, place(creature.position())) {
                let (name, state) = (&creature.name, creature.state());
                let label = format!("{name}: {state} {:.0}%", creature.suspicion * 100.0);
                list.text(&label, at)
                    .style(style)
                    .color(color)
                    .outline(INK, 2.0)
                    .anchor(vec2(0.5, -0.3));
            }
        }
    }
}

/// The outline of what it can see, on the floor.
fn cone(keep: &Keep, creature: &Creature) -> Vec<Vec3> {
    let (feet, reach) = (creature.position(), creature.sight);
    let storey = Storey::new(keep.world(), feet.z as i32);
    let rim = (0..=32_u8).map(|ray| {
        let way =
            Vec2::from_angle(creature.heading() + creature.cone * (f32::from(ray) / 32.0 - 0.5));
        let mut crossed = cells_along(Ray::new(feet.truncate(), way), reach).skip(1);
        let wall = crossed.find(|step| storey.is_opaque(step.cell));
        feet + way.extend(0.0) * wall.map_or(reach, |wall| wall.distance)
    });
    rim.chain([feet]).collect()
}
