//! What bursts from the card of a solved puzzle.

use std::f32::consts::PI;
use std::time::Duration;

use osdl::graphic::{Color, Emitter, Particles};
use osdl::linear::{Rect, vec2};

use crate::look::Palette;

/// Sprays from both sides of `card`, one of each colour.
pub fn burst(card: Rect, palette: &Palette) -> Vec<Particles> {
    let colors =
        [palette.gold, palette.cyan, palette.orange, palette.violet, palette.good, palette.cream];
    let sprays = colors.into_iter().flat_map(|color| [(color, -1.0), (color, 1.0)]).zip(0..);
    let spray = |((color, side), seed): ((Color, f32), u64)| {
        let emitter = Emitter::new()
            .rate(0.0)
            .life(Duration::from_millis(1100)..=Duration::from_millis(2000))
            .direction(-PI / 2.0 + side * 0.55, 0.75)
            .speed(250.0..=950.0)
            .gravity(vec2(0.0, 620.0))
            .drag(1.8)
            .size(7.0..=13.0)
            .color_over_life([color, color, color, color.with_opacity(0.0)]);
        let mut spray =
            Particles::new(emitter, card.center() + vec2(side * card.width() / 2.0, 20.0), seed);
        spray.burst(12);
        spray
    };
    sprays.map(spray).collect()
}
