use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use osdl_linear::{Rect, Vec2, glam::DVec2};

use super::{Light, horizon::Horizon, wall_tree::WallTree};

/// Finds what each light reaches among walls, and keeps the memory that this takes.
#[derive(Default)]
pub(super) struct Shadows {
    pub walls: WallTree,
    /// The ends of the walls near the light, in radii from it.
    near: Vec<[DVec2; 2]>,
    horizon: Horizon,
    outline: Vec<Vec2>,
}

impl Shadows {
    /// A polygon that, within the light's radius, holds just the points that it shines on.
    pub fn outline(&mut self, light: &Light) -> &[Vec2] {
        let Self { walls, near, horizon, outline } = self;
        let (origin, radius) = (light.position.as_dvec2(), f64::from(light.radius));
        near.clear();
        if light.shadows {
            let reach = Rect::from_center_size(light.position, Vec2::splat(2.0 * light.radius));
            walls.near(reach, |wall| {
                near.push([wall.start, wall.end].map(|end| (end.as_dvec2() - origin) / radius));
            });
        }

        outline.clear();
        let spread = f64::from(light.width).min(TAU);
        if spread < TAU {
            outline.push(light.position);
        }
        // Quarter turns, of which the first starts at the edge of the cone.
        let mut ahead = DVec2::from_angle(f64::from(light.direction) - spread / 2.0 + FRAC_PI_4);
        for quarter in 0..(spread / FRAC_PI_2).ceil() as u8 {
            horizon.reset();
            for ends in &*near {
                let [a, b] = ends.map(|end| DVec2::new(ahead.dot(end), ahead.perp_dot(end)));
                horizon.add(a, b);
            }
            let left = spread - f64::from(quarter) * FRAC_PI_2;
            let last = if left < FRAC_PI_2 { libm::tan(left - FRAC_PI_4) } else { 1.0 };
            horizon.trace(last, |point| {
                let corner = (origin + ahead.rotate(point) * radius).as_vec2();
                if outline.last() != Some(&corner) {
                    outline.push(corner);
                }
            });
            ahead = ahead.perp();
        }
        outline
    }
}
