//! Dust, sparkles and confetti. A particle's place is a function of its age, so none is stored.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Vec2, vec2};

use super::animation::{BURST_TIME, Burst, BurstKind};
use super::art::{Art, Sheet, Stamps};
use super::curves::{arc, noise, ramp, settle, wave};
use super::palette::{CONFETTI, CREAM, GOLD};

/// `at` is where the burst is on the ground, in the pixels of `art`.
pub fn draw_burst(list: &mut DrawList, art: &mut Art, burst: &Burst, at: Vec2) {
    let t = burst.age / BURST_TIME;
    let fading = 1.0 - ramp(t, 0.45, 0.55);
    let ring = |count: u32| {
        (0..count).map(move |index| {
            let turns = (f64::from(index) + 0.3) / f64::from(count);
            (index, vec2(wave(turns + 0.25), 0.5 * wave(turns)))
        })
    };
    let unit = art.scale;
    match burst.kind {
        BurstKind::Dust => {
            for (index, way) in ring(5) {
                let offset = way * (8.0 + 16.0 * settle(t)) - Vec2::Y * 14.0 * t;
                let radius = (5.0 + 4.0 * noise(index, 1)) * (1.0 - t);
                list.circle(
                    at + offset * unit,
                    radius * unit,
                    Color::WHITE.with_opacity(0.7 * fading),
                );
            }
        }
        BurstKind::Knock => {
            let star = art.sprite(Sheet::Hud.part("dizzy-star").zoomed(0.7));
            for side in [-1.0, 0.0, 1.0_f32] {
                let offset =
                    vec2(side * 32.0, side.abs() * 14.0 - 36.0) * settle(t) - Vec2::Y * 92.0;
                star.draw(list, at + offset * unit).opacity(fading);
            }
        }
        BurstKind::Sparkles => {
            let sparkle = art.sprite(Sheet::Hud.part("sparkle").zoomed(0.8));
            for (index, way) in ring(10) {
                let rise = 20.0 + (45.0 + 70.0 * noise(index, 2)) * settle(t);
                let offset = way * (30.0 + 45.0 * settle(t)) - Vec2::Y * rise;
                let tint = if index % 2 == 0 { GOLD } else { CREAM };
                sparkle.draw(list, at + offset * unit).tint(tint).scale(arc(0.25 + 0.75 * t));
            }
        }
    }
}

/// Confetti `time` seconds after it began to fall over an area of `size`.
pub fn draw_confetti(list: &mut DrawList, stamps: &Stamps, size: Vec2, time: f32) {
    for index in 0..140 {
        let speed = 0.14 + 0.16 * noise(index, 1);
        // The first rush slows to a drift.
        let fallen = speed * (time + 1.6 * settle(ramp(time, 0.0, 1.2))) - 0.6 * noise(index, 2);
        if fallen < 0.0 {
            continue;
        }
        let turns = f64::from(time * (0.5 + noise(index, 3)) + noise(index, 4));
        let x = noise(index, 5) * size.x + 22.0 * wave(turns * 0.6);
        let y = fallen.fract() * (size.y + 40.0) - 20.0;
        // Half a turn brings a ribbon back onto itself.
        let degrees = (turns * 24.0) as u32 % 12 * 15;
        let ribbon =
            Sheet::Hud.part("ribbon").grouped(&format!(r#"transform="rotate({degrees})""#));
        let zoom = [0.7, 0.9, 1.15][index as usize / 7 % 3];
        stamps.draw(
            list,
            ribbon.zoomed(zoom),
            vec2(x, y),
            CONFETTI[index as usize % CONFETTI.len()],
        );
    }
}
