//! What passes over the valley: the shadows of clouds, butterflies, and fireflies beyond the river.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{ivec2, vec2};

use super::Stage;
use crate::view::ground::Terrain;
use crate::view::motion::{dice, nth_dice, scatter, wave};
use crate::view::sprites::Crystal;

const CLOUDS: usize = 7;
/// Each square of this side is home to an insect at most, in pixels.
const HOME: f32 = 170.0;

pub fn draw(list: &mut DrawList, stage: Stage, terrain: &Terrain) {
    let (nature, seconds) = (&stage.sprites.nature, stage.seconds);
    let sky = terrain.bounds().grown(nature.cloud.bounds().width() / 2.0);
    for cloud in 0..CLOUDS {
        let start = vec2(nth_dice(cloud, 60), (cloud as f32 + 0.5) / CLOUDS as f32) * sky.size();
        nature.cloud.draw(list, sky.min + (start + seconds * vec2(16.0, 4.0)) % sky.size());
    }

    let near = list.visible_rect().grown(HOME / 2.0);
    let (first, last) = ((near.min / HOME).as_ivec2(), (near.max / HOME).as_ivec2());
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
        let (home, luck) = ((cell.as_vec2() + scatter(cell, 61)) * HOME, dice(cell, 62));
        let turns = seconds * 0.06 + 40.0 * luck;
        let at = home + vec2(62.0 * wave(turns), 34.0 * wave(turns * 1.7));
        if terrain.is_beyond(home) {
            nature.firefly.draw(list, at).opacity(0.6 + 0.4 * wave(turns * 6.0));
        } else if luck < 0.16 {
            let flutter = vec2(0.0, 4.0 * wave(turns * 21.0));
            let tint = if luck < 0.08 { Color::WHITE } else { Crystal::Gold.glow() };
            nature.butterfly.at(seconds + luck).draw(list, at + flutter).tint(tint);
        }
    }
}
