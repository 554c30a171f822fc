use image::imageops;
use osdl_graphic::{Color, Error, Filter, Surface};
use proptest::prelude::*;

use crate::{pixels, seeded, surface};

fn noise(width: u32, height: u32) -> Surface {
    surface(width, height, |x, y| Color::hex((x * 7919 + y * 104_729).wrapping_mul(2_654_435_761)))
}

fn theirs(picture: &Surface) -> image::RgbaImage {
    image::RgbaImage::from_raw(picture.width(), picture.height(), picture.to_rgba()).unwrap()
}

#[test]
fn a_pixel_is_replaced_in_this_surface_alone() {
    let before = Surface::from_fn(3, 2, |x, y| Color::rgb(x as u8, y as u8, 0)).unwrap();
    let mut after = before.clone();
    after.set_pixel(2, 0, Color::TRANSPARENT);
    after.set_pixel(3, 0, Color::RED);
    after.set_pixel(0, u32::MAX, Color::RED);
    for (x, y, color) in pixels(&before) {
        assert_eq!(color, Color::rgb(x as u8, y as u8, 0));
        let expected = if (x, y) == (2, 0) { Color::TRANSPARENT } else { color };
        assert_eq!(after.pixel(x, y), Some(expected));
    }
}

#[test]
fn mapping_sees_straight_colors() {
    let glass = Surface::filled(2, 2, Color::rgba(255, 0, 0, 51)).unwrap();
    let solid = glass.mapped(|Color { r, g, b, .. }| Color::rgb(b, g, r));
    assert_eq!(solid, Surface::filled(2, 2, Color::BLUE).unwrap());
}

#[test]
fn a_color_key_clears_that_color_alone_and_leaves_no_fringe() {
    let (key, near) = (Color::hex(0xff00ff), Color::hex(0xfe00ff));
    let row = |colors: [Color; 3]| surface(3, 1, |x, _| colors[x as usize]);
    assert_eq!(
        row([key, near, key]).color_keyed(key),
        row([Color::TRANSPARENT, near, Color::TRANSPARENT])
    );

    let keyed = row([key, Color::GREEN, key]).color_keyed(key);
    for width in [1, 2, 20] {
        let resized = keyed.resized(width, 3, Filter::Bilinear).unwrap();
        assert!(pixels(&resized).any(|(.., color)| (1..255).contains(&color.a)));
        assert!(pixels(&resized).all(|(.., color)| color.a == 0 || (color.r, color.g) == (0, 255)));
    }
}

#[test]
fn flips_turns_and_crops_match_another_library() {
    let ours = noise(7, 4);
    let image = theirs(&ours);
    assert_eq!(theirs(&ours.flipped_x()), imageops::flip_horizontal(&image));
    assert_eq!(theirs(&ours.flipped_y()), imageops::flip_vertical(&image));
    assert_eq!(theirs(&ours.turned(1)), imageops::rotate90(&image));
    assert_eq!(theirs(&ours.turned(6)), imageops::rotate180(&image));
    assert_eq!(theirs(&ours.turned(-1)), imageops::rotate270(&image));
    assert_eq!(ours.turned(i32::MIN), ours);
    for (x, y, width, height) in [(1, 2, 3, 2), (5, 0, u32::MAX, 9), (u32::MAX, 1, 2, 2)] {
        let expected = imageops::crop_imm(&image, x, y, width, height).to_image();
        assert_eq!(theirs(&ours.cropped(x, y, width, height)), expected);
    }
}

#[test]
fn nearest_repeats_pixels_and_takes_them_back() {
    let small = noise(5, 3);
    let large = small.resized(15, 12, Filter::Nearest).unwrap();
    assert!(pixels(&large).all(|(x, y, color)| small.pixel(x / 3, y / 4) == Some(color)));
    assert_eq!(large.resized(5, 3, Filter::Nearest).unwrap(), small);
}

#[test]
fn empty_and_oversized_resizes_have_their_documented_results() {
    for filter in [Filter::Nearest, Filter::Bilinear] {
        let empty = noise(4, 4).resized(0, 9, filter).unwrap();
        assert_eq!(empty.resized(2, 2, filter).unwrap(), Surface::new(2, 2).unwrap());
        assert!(matches!(empty.resized(1, 20_000, filter), Err(Error::TooLarge { .. })));
        let (long, gold) = (Surface::MAX_SIDE, Color::GOLD);
        let upright = Surface::filled(long, 1, gold).unwrap().resized(1, long, filter).unwrap();
        assert_eq!(upright, Surface::filled(1, long, gold).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn shrinking_gives_the_mean_of_what_each_pixel_covers(
        (width, height) in (1..9_u32, 1..9_u32),
        (more_x, more_y) in (0..12_u32, 0..12_u32),
    ) {
        let source = noise(width + more_x, height + more_y);
        let (across, down) = (source.width(), source.height());
        for (x, y, color) in pixels(&source.resized(width, height, Filter::Bilinear).unwrap()) {
            // On a grid so fine that both kinds of pixel are whole numbers of its cells.
            let cells = (0..across * down).map(|n| (x * across + n % across, y * down + n / across));
            let green = |(u, v)| f64::from(source.pixel(u / width, v / height).unwrap().g);
            let mean = cells.map(green).sum::<f64>() / f64::from(across * down);
            prop_assert!((f64::from(color.g) - mean).abs() <= 0.501);
        }
    }

    #[test]
    fn enlarging_matches_another_library(width in 6..40_u32, height in 5..40_u32) {
        let source = noise(6, 5);
        let ours = source.resized(width, height, Filter::Bilinear).unwrap().to_rgba();
        let expected = imageops::resize(&theirs(&source), width, height, imageops::Triangle);
        prop_assert!(ours.iter().zip(expected.iter()).all(|(a, b)| a.abs_diff(*b) <= 1));
    }
}

#[test]
fn one_axis_shrinks_while_the_other_grows() {
    let grey = |level| Color::rgb(level, level, level);
    let source =
        surface(4, 2, |x, y| grey([[0, 40, 80, 80], [100, 140, 0, 0]][y as usize][x as usize]));
    let levels = [[20, 80], [45, 60], [95, 20], [120, 0]];
    let expected = surface(2, 4, |x, y| grey(levels[y as usize][x as usize]));
    assert_eq!(source.resized(2, 4, Filter::Bilinear).unwrap(), expected);
}
