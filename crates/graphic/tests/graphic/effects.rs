use osdl_graphic::{Color, ColorBlindness, ColorMatrix, Effect, Rect, Surface, Vec2};
use proptest::{collection::vec, prelude::*};

use crate::{pixels, seeded, surface};

fn filtered(picture: &Surface, effect: &Effect) -> Surface {
    let mut result = picture.clone();
    result.apply(effect);
    result
}

fn one(color: Color, effect: Effect) -> Color {
    filtered(&Surface::filled(1, 1, color).unwrap(), &effect).pixel(0, 0).unwrap()
}

/// Opaque squares of `side` pixels in scattered colours.
fn patches(width: u32, height: u32, side: u32) -> Surface {
    surface(width, height, |x, y| {
        let bits = (x / side * 131 + y / side + 1).wrapping_mul(0x9e37_79b9);
        Color::hex((bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b) >> 8)
    })
}

fn channels(color: Color) -> [f64; 3] {
    [color.r, color.g, color.b].map(f64::from)
}

/// The largest difference between an opaque picture and `expected`, in levels.
fn worst(picture: &Surface, expected: impl Fn(u32, u32) -> [f64; 3]) -> f64 {
    let gaps = pixels(picture).flat_map(|(x, y, color)| {
        assert_eq!(color.a, 255);
        channels(color)
            .into_iter()
            .zip(expected(x, y))
            .map(|(a, b)| (a - b.clamp(0.0, 255.0)).abs())
    });
    gaps.fold(0.0, f64::max)
}

fn weighted_sum(picture: &Surface, x: u32, y: u32, width: usize, weights: &[f64]) -> [f64; 3] {
    let along = |at: u32, index: usize, count: usize, side: u32| {
        (at + index as u32).saturating_sub(count as u32 / 2).min(side - 1)
    };
    let mut sums = [0.0; 3];
    for (index, weight) in weights.iter().enumerate() {
        let x = along(x, index % width, width, picture.width());
        let y = along(y, index / width, weights.len() / width, picture.height());
        let color = channels(picture.pixel(x, y).unwrap());
        (0..3).for_each(|channel| sums[channel] += weight * color[channel]);
    }
    sums
}

#[test]
fn a_blur_is_close_to_a_gaussian_up_to_the_edges() {
    let picture = patches(45, 37, 9);
    for radius in [1.0, 1.3, 2.0, 3.7, 6.0] {
        let side = 2 * (4.0 * radius) as usize + 1;
        let bell =
            |index: usize| libm::exp(-((index as f64 - (side / 2) as f64) / radius).powi(2) / 2.0);
        let total: f64 = (0..side).map(bell).sum();
        let weights: Vec<_> =
            (0..side * side).map(|at| bell(at % side) * bell(at / side) / total / total).collect();
        let blurred = filtered(&picture, &Effect::blur(radius as f32));
        let gap = worst(&blurred, |x, y| weighted_sum(&picture, x, y, side, &weights));
        // Three boxes in a row are themselves up to 3% from a Gaussian.
        assert!(gap <= 0.03 * 255.0, "{gap} levels at radius {radius}");
    }
}

fn step(length: u32) -> Surface {
    surface(length, 1, |x, _| if x < length / 2 { Color::BLACK } else { Color::WHITE })
}

#[test]
fn a_wide_blur_of_an_edge_follows_the_error_function() {
    for radius in [20.0, 77.7, 256.0] {
        let blurred = filtered(&step(4000), &Effect::blur(radius as f32));
        let distance = |x| (f64::from(x) + 0.5 - 2000.0) / radius / 2_f64.sqrt();
        let gap = worst(&blurred, |x, _| [127.5 + 127.5 * libm::erf(distance(x)); 3]);
        assert!(gap <= 3.5, "{gap} levels at radius {radius}");
    }
}

#[test]
fn a_growing_blur_never_jumps() {
    let edge = step(100);
    let mut last = edge.clone();
    for radius in (0..1200).map(|hundredths| hundredths as f32 / 100.0) {
        let next = filtered(&edge, &Effect::blur(radius));
        let jump = worst(&next, |x, y| channels(last.pixel(x, y).unwrap()));
        assert!(jump <= 3.0, "{jump} levels at radius {radius}");
        last = next;
    }
}

#[test]
fn a_blur_leaves_flat_colour_exact_at_the_end_of_the_longest_line() {
    let noise = patches(1, Surface::MAX_SIDE, 1);
    let color = |x, y| if y < 14_000 { noise.pixel(x, y).unwrap() } else { Color::GOLD };
    let picture = surface(1, Surface::MAX_SIDE, color);
    for radius in [0.5, 1.5, 30.0, f32::INFINITY] {
        let blurred = filtered(&picture, &Effect::blur(radius));
        assert_eq!(blurred.pixel(0, 16_000), Some(Color::GOLD), "{radius}");
    }
}

#[test]
fn a_blurred_sprite_has_no_dark_fringe() {
    let sprite = surface(40, 1, |x, _| if x < 20 { Color::RED } else { Color::TRANSPARENT });
    let blurred = filtered(&sprite, &Effect::blur(3.0));
    assert!((1..128).contains(&blurred.pixel(22, 0).unwrap().a));
    assert!(
        pixels(&blurred)
            .all(|(.., color)| color.a == 0 || color == Color { a: color.a, ..Color::RED })
    );
}

#[test]
fn meaningless_amounts_change_nothing() {
    let picture = patches(9, 9, 2);
    for amount in [0.0, -3.0, f32::NAN, f32::NEG_INFINITY] {
        assert_eq!(filtered(&picture, &Effect::blur(amount)), picture);
        assert_eq!(filtered(&picture, &Effect::sharpen(amount)), picture);
    }
}

#[test]
fn sharpening_steepens_an_edge() {
    let edge =
        surface(6, 3, |x, _| if x < 3 { Color::hex(0x646464) } else { Color::hex(0x8c8c8c) });
    let sharp = filtered(&edge, &Effect::sharpen(1.0));
    let reds: Vec<_> = (0..6).map(|x| sharp.pixel(x, 1).unwrap().r).collect();
    assert_eq!(reds, [100, 100, 90, 150, 140, 140]);
}

#[test]
fn a_faulty_kernel_is_refused_with_its_fault() {
    let fault =
        |width, weights: &[f32]| Effect::convolution(width, weights).unwrap_err().to_string();
    assert!(fault(3, &[1.0; 8]).contains("8 weights do not make whole rows of 3"));
    assert!(fault(0, &[1.0]).contains("rows of 0"));
    assert!(fault(0, &[]).contains("0 weights"));
    assert!(fault(1, &[0.0; 256]).contains("1×256"));
    assert!(fault(2, &[0.0, f32::NAN]).contains("index 1 is NaN"));
}

#[test]
fn colour_matrices_give_the_values_of_css_filters() {
    let shown = |matrix| one(Color::rgb(200, 100, 50), Effect::color(matrix));
    assert_eq!(shown(ColorMatrix::default()), Color::rgb(200, 100, 50));
    assert_eq!(shown(ColorMatrix::GRAY), Color::rgb(118, 118, 118));
    assert_eq!(shown(ColorMatrix::SEPIA), Color::rgb(165, 147, 114));
    assert_eq!(shown(ColorMatrix::INVERT), Color::rgb(55, 155, 205));
    assert_eq!(shown(ColorMatrix::brightness(1.5)), Color::rgb(255, 150, 75));
    assert_eq!(shown(ColorMatrix::contrast(0.5)), Color::rgb(164, 114, 89));
    assert_eq!(shown(ColorMatrix::saturation(2.0)), Color::rgb(255, 82, 0));
    assert_eq!(shown(ColorMatrix::tint(Color::rgb(255, 51, 0))), Color::rgb(200, 20, 0));
}

#[test]
fn chained_matrices_apply_in_order() {
    let (dim, invert) = (ColorMatrix::brightness(0.2), ColorMatrix::INVERT);
    assert_eq!(one(Color::RED, Effect::color(dim.then(invert))), Color::rgb(204, 255, 255));
    assert_eq!(one(Color::RED, Effect::color(invert.then(dim))), Color::rgb(0, 51, 51));
}

#[test]
fn colour_changes_keep_alpha_and_treat_translucent_colours_alike() {
    let invert = || Effect::color(ColorMatrix::INVERT);
    assert_eq!(one(Color::rgba(255, 0, 0, 85), invert()), Color::rgba(0, 255, 255, 85));
    assert_eq!(one(Color::TRANSPARENT, invert()), Color::TRANSPARENT);
    let blind = || Effect::color_blindness(ColorBlindness::Deuteranopia);
    let (solid, faint) = (one(Color::RED, blind()), one(Color::rgba(255, 0, 0, 85), blind()));
    assert!(faint.a == 85 && faint.r.abs_diff(solid.r) <= 2 && faint.g.abs_diff(solid.g) <= 2);
}

#[test]
fn colour_blindness_is_the_published_matrix_in_linear_light() {
    #[rustfmt::skip]
    let published = [
        (ColorBlindness::Protanopia, [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
        (ColorBlindness::Deuteranopia, [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]),
        (ColorBlindness::Tritanopia, [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]),
    ];
    let decode =
        |v: f64| if v <= 0.04045 { v / 12.92 } else { libm::pow((v + 0.055) / 1.055, 2.4) };
    let encode =
        |v: f64| if v <= 0.0031308 { v * 12.92 } else { 1.055 * libm::pow(v, 1.0 / 2.4) - 0.055 };
    let (picture, greys) = (patches(128, 128, 1), surface(256, 1, |x, _| Color::hex(x * 0x010101)));
    for (kind, rows) in published {
        let effect = Effect::color_blindness(kind);
        let gap = worst(&filtered(&picture, &effect), |x, y| {
            let light = channels(picture.pixel(x, y).unwrap()).map(|value| decode(value / 255.0));
            rows.map(|row| 255.0 * encode((0..3).map(|at| row[at] * light[at]).sum()))
        });
        assert!(gap < 0.8, "{kind:?}: {gap} levels");
        assert_eq!(filtered(&greys, &effect), greys);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_convolution_is_the_plain_weighted_sum(
        (width, weights) in (1..7_usize, 1..7_usize)
            .prop_flat_map(|(width, height)| (Just(width), vec(-0.4..0.6_f32, width * height))),
        size in (1..80_u32, 1..12_u32),
    ) {
        let picture = patches(size.0, size.1, 1);
        let result = filtered(&picture, &Effect::convolution(width, &weights).unwrap());
        let weights: Vec<_> = weights.into_iter().map(f64::from).collect();
        prop_assert!(worst(&result, |x, y| weighted_sum(&picture, x, y, width, &weights)) < 0.501);
    }
}

#[test]
fn a_blur_treats_both_ends_of_a_line_alike() {
    let line = patches(700, 1, 30);
    let mirrored = surface(700, 1, |x, y| line.pixel(699 - x, y).unwrap());
    for radius in [1.0, 1.1, 1.6, 2.4, 9.0, 100.0, 256.0] {
        let effect = Effect::blur(radius);
        let back = filtered(&mirrored, &effect);
        let gap =
            worst(&filtered(&line, &effect), |x, y| channels(back.pixel(699 - x, y).unwrap()));
        assert!(gap <= 1.0, "{gap} levels at radius {radius}");
    }
}

#[test]
fn the_radius_of_a_blur_on_a_layer_is_in_logical_pixels() {
    let sharp = patches(60, 40, 10);
    let shown = crate::picture(60, 40, Color::BLACK, |list| {
        list.transformed(Vec2::ZERO, 2.0, |list| {
            list.clipped(Rect::new(0.0, 0.0, 30.0, 20.0), |list| {
                let layer = list.layer().effect(&Effect::blur(1.5));
                layer.draw(|list| drop(list.sprite(&sharp, Vec2::ZERO).scale(0.5)));
            });
        });
    });
    assert_eq!(shown, filtered(&sharp, &Effect::blur(3.0)));
}
