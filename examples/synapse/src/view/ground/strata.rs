//! The ground's flat colours: grass, paths, water and cliffs, as shapes laid one over another.

use osdl::graphic::{Color, DrawList, Path};
use osdl::linear::{Vec2, vec2};

use super::field::Field;
use super::{CLIFF, Lie};
use crate::view::motion::noise;

/// Each colour has a twin for colour-blind players, in which paths and water differ from grass by
/// lightness.
type Twins = [Color; 2];

const fn twins(standard: u32, colour_blind: u32) -> Twins {
    [Color::hex(standard), Color::hex(colour_blind)]
}

const fn same(color: u32) -> Twins {
    twins(color, color)
}

const fn veil(color: u32, alpha: u8) -> Twins {
    [Color { a: alpha, ..Color::hex(color) }; 2]
}

const GRASS: Twins = twins(0x7cc36a, 0x5ea977);
const INK: Twins = same(0x1b1f3b);

#[derive(Debug)]
pub struct Strata(Vec<(Path, Twins)>);

impl Strata {
    pub fn new(lie: &Lie) -> Self {
        let Lie { path, water, surface, cliff, plateau, beyond, .. } = lie;
        let patches = Field::new(lie.cells, |point| {
            let slanted = vec2(point.x + 0.35 * point.y, 1.5 * point.y - 0.3 * point.x);
            0.7 * noise(slanted / 270.0, 2) + 0.3 * noise(slanted / 85.0, 3)
        });
        let far_patches = patches.map(|point, value| value * beyond.at(point));
        let shadow = cliff.map(|point, _| cliff.at(point - vec2(14.0, 12.0)));
        let ledge = |height: f32| {
            cliff.map(|point, value| value.min(cliff.at(point + Vec2::Y * height * CLIFF)))
        };
        let far_plateau = plateau.map(|point, value| value.min(beyond.at(point)));
        let layers = [
            (beyond, 0.5, twins(0x62b5a2, 0x589f9c)),
            (&patches.map(|_, value| 1.0 - value), 0.6, veil(0xf1ffa8, 30)),
            (&patches, 0.57, veil(0x1f7a5c, 34)),
            (&far_patches, 0.64, veil(0xa8ffd8, 84)),
            (path, 0.3, veil(0xe9f09a, 52)),
            (path, 0.44, twins(0xc19a6b, 0xcbb489)),
            (path, 0.5, twins(0xd9b382, 0xecd9ae)),
            (path, 0.86, twins(0xe0bd8e, 0xf3e3be)),
            (water, 0.14, veil(0x1f7a5c, 50)),
            (water, 0.33, twins(0xe8d29c, 0xf3e3be)),
            (water, 0.47, same(0x6a5a58)),
            (water, 0.5, same(0xa9815d)),
            (surface, 0.5, same(0xe6fbff)),
            (surface, 0.545, twins(0x6fcfe4, 0x62aee8)),
            (surface, 0.76, twins(0x4fb7de, 0x3f8cdc)),
            (surface, 0.94, twins(0x3fa7d6, 0x3076cf)),
            (&shadow, 0.5, veil(0x1b1f3b, 50)),
            (cliff, 0.46, INK),
            (cliff, 0.5, same(0x62588f)),
            (&ledge(0.25), 0.5, same(0x766b9f)),
            (&ledge(0.6), 0.5, same(0x8b7fae)),
            (plateau, 0.52, same(0xb5aad0)),
            (plateau, 0.68, same(0x24504f)),
            (plateau, 0.72, same(0x55a466)),
            (plateau, 0.93, same(0x3a8660)),
            (&far_plateau, 0.72, same(0x7cc9b6)),
            (&far_plateau, 0.93, same(0x5aa5a3)),
        ];
        Self(layers.map(|(field, level, colors)| (field.shape(level), colors)).into())
    }

    pub fn paint(&self, list: &mut DrawList, colour_blind: bool) {
        let twin = usize::from(colour_blind);
        list.clear(GRASS[twin]);
        for (shape, colors) in &self.0 {
            list.path(shape, colors[twin]).even_odd();
        }
    }
}
