use std::fs;

use osdl::graphic::{Color, Surface};

use crate::{corpus, expected};

/// The mean of each premultiplied channel over the top left `width` by `height` pixels.
pub fn means(surface: &Surface, width: u32, height: u32) -> [f64; 4] {
    let mut sums = [0.0; 4];
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let Color { r, g, b, a } = surface.pixel(x, y).unwrap();
        for (sum, value) in sums.iter_mut().zip([r, g, b, 255]) {
            *sum += f64::from(value) * f64::from(a) / 255.0;
        }
    }
    sums.map(|sum| sum / f64::from(width * height))
}

#[test]
#[ignore = "needs the corpora"]
fn every_image_has_the_size_and_colors_that_pillow_finds() {
    let rows = expected("images");
    assert!(!rows.is_empty());
    for row in rows {
        let surface = Surface::load(corpus("images").join(&row[0])).unwrap();
        let (width, height) = (surface.width(), surface.height());
        assert_eq!([width.to_string(), height.to_string()], row[1..3], "{}", row[0]);
        let found = [means(&surface, width, height), means(&surface, width / 2, height / 2)];
        for (found, expected) in found.as_flattened().iter().zip(&row[3..]) {
            let error = (found - expected.parse::<f64>().unwrap()).abs();
            let tolerance = if row[0].ends_with(".jpg") { 1.5 } else { 0.6 };
            assert!(error <= tolerance, "{}: {found}, not {expected}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn every_image_is_refused_once_cut() {
    for row in expected("images") {
        let bytes = fs::read(corpus("images").join(&row[0])).unwrap();
        // A TGA file ends in 26 bytes that say nothing of its pixels.
        let last = bytes.len() - if row[0].ends_with(".tga") { 27 } else { 2 };
        for length in (1..20).map(|part| bytes.len() * part / 20).chain([last]).filter(|&n| n >= 18)
        {
            let message = Surface::decode(&bytes[..length]).map_err(|error| error.to_string());
            let is_named = message.as_ref().is_err_and(|message| message.contains("cut short"));
            assert!(is_named, "{} at {length} bytes: {message:?}", row[0]);
        }
    }
}
