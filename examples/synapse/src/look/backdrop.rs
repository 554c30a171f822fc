//! The circuit board behind the menus: tracks that run in from both sides, with signals on them.

use osdl::Frame;
use osdl::content::Random;
use osdl::linear::{Vec2, vec2};

use super::Look;

/// Between two tracks of a bundle, in logical pixels.
const PITCH: f32 = 18.0;
/// Of a signal, in logical pixels a second.
const SPEED: f32 = 90.0;

impl Look {
    /// Fills the frame with the board, as it is after `seconds`.
    pub(crate) fn draw_backdrop(&self, frame: &mut Frame, seconds: f32) {
        let (palette, size, mut random) = (self.palette, frame.size(), Random::new(12));
        let copper = palette.night.mix(palette.panel_light, 0.55);
        frame.clear(palette.night);
        for bundle in 0..(size.y / 130.0) as u32 + 2 {
            for (edge, inward) in [(0.0, 1.0), (size.x, -1.0)] {
                let top = 130.0 * bundle as f32 - 50.0 + random.range(0.0..30.0_f32);
                let (bend, slope) =
                    (random.range(50.0..size.x / 7.0), if top < size.y / 2.0 { 1.0 } else { -1.0 });
                for track in 0..4 {
                    let y = top + PITCH * track as f32;
                    // Each bends a little before or after its neighbour, to stay as far from it.
                    let x = bend - slope * 0.414 * PITCH * track as f32;
                    let end = x + 40.0 + random.range(20.0..size.x / 3.4);
                    let corners =
                        [(0.0, y), (x, y), (x + 40.0, y + slope * 40.0), (end, y + slope * 40.0)];
                    let path = corners.map(|(x, y)| vec2(edge + inward * x, y));
                    frame.polyline(&path, copper).stroke(3.0);
                    frame.circle(path[3], 6.5, copper);
                    frame.circle(path[3], 3.0, palette.night);

                    let color = [palette.cyan, palette.violet, palette.cyan, palette.gold][track];
                    let gone = (seconds * SPEED + random.range(0.0..1100.0_f32)) % 1100.0;
                    if let Some(signal) = along(&path, gone) {
                        frame.circle(signal, 9.0, color.with_opacity(0.16));
                        frame.circle(signal, 3.5, color);
                    }
                }
            }
        }
    }
}

/// The point that is `distance` along `path`, if that is long enough.
fn along(path: &[Vec2], mut distance: f32) -> Option<Vec2> {
    path.windows(2).find_map(|ends| {
        let point = ends[0].move_towards(ends[1], distance);
        distance -= ends[0].distance(ends[1]);
        (distance < 0.0).then_some(point)
    })
}
