use std::f32::consts::PI;

use osdl_graphic::{Color, DrawList, Rect, Vec2};

use crate::{picture, pixels};

/// In pixels.
pub fn inked_area(draw: impl FnOnce(&mut DrawList)) -> f32 {
    pixels(&picture(300, 120, Color::BLACK, draw)).map(|pixel| u32::from(pixel.2.r)).sum::<u32>()
        as f32
        / 255.0
}

#[test]
fn a_circle_matches_one_counted_on_a_fine_grid() {
    let (center, radius) = (Vec2::new(250.3, 40.8), 24.4);
    let result =
        picture(300, 80, Color::BLACK, |list| drop(list.circle(center, radius, Color::WHITE)));
    for (x, y, color) in pixels(&result) {
        let samples =
            (0..256).map(|at| Vec2::new((at % 16) as f32 + 0.5, (at / 16) as f32 + 0.5) / 16.0);
        let corner = Vec2::new(x as f32, y as f32);
        let inside = samples.filter(|&at| center.distance(corner + at) < radius).count();
        assert!(inside.abs_diff(color.r.into()) <= 16, "({x}, {y}) is {}, not {inside}", color.r);
    }
}

#[test]
fn a_rounded_rectangle_has_the_area_of_its_formula() {
    for (radius, kept) in [(0.0, 0.0), (-3.0, 0.0), (12.5, 12.5), (500.0, 40.25)] {
        let area = inked_area(|list| {
            list.rounded_rect(Rect::new(10.25, 9.5, 270.0, 80.5), radius, Color::WHITE);
        });
        let exact = 270.0 * 80.5 - (4.0 - PI) * kept * kept;
        assert!((area - exact).abs() < 2.0, "radius {radius}: {area}, not {exact}");
    }
}

#[test]
fn a_shrinking_circle_fades_away() {
    let areas = [2.0, 1.0, 0.5, 0.25, 0.1, 0.0]
        .map(|radius| inked_area(|list| drop(list.circle(Vec2::splat(9.5), radius, Color::WHITE))));
    assert!(areas.is_sorted_by(|a, b| a > b) && areas[4] < 0.05 && areas[5] == 0.0, "{areas:?}");
}
