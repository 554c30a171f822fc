use std::{fs, io::Cursor};

use image::ImageFormat::{Bmp, Gif, Jpeg, Png, Tga};
use osdl_graphic::{Color, Error, ImageFormat, Surface};
use proptest::prelude::*;

use crate::{pixels, seeded, surface};

const FORMATS: [(image::ImageFormat, &str); 5] =
    [(Png, "PNG"), (Jpeg, "JPEG"), (Bmp, "BMP"), (Gif, "GIF"), (Tga, "TGA")];

/// Six flat blocks of 16×16 pixels, which even JPEG and GIF keep.
fn blocks() -> Surface {
    surface(48, 32, |x, y| Color::rgb((x / 16 * 100) as u8, (y / 16 * 200) as u8, 90))
}

fn file(picture: &Surface, format: image::ImageFormat) -> Vec<u8> {
    let rgba = image::RgbaImage::from_raw(picture.width(), picture.height(), picture.to_rgba());
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(rgba.unwrap()).into_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn gap(a: &Surface, b: &Surface) -> u8 {
    assert_eq!(a.size(), b.size());
    a.to_rgba().into_iter().zip(b.to_rgba()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Surface::decode(bytes).unwrap_err().to_string()
}

/// `jpeg` with an EXIF segment that holds `orientation`, then `thumbnail`.
fn with_exif(jpeg: &[u8], orientation: u8, thumbnail: &[u8]) -> Vec<u8> {
    let tiff = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    let exif = [tiff, &[orientation, 0, 0, 0, 0, 0, 0][..], thumbnail].concat();
    [b"\xff\xd8\xff\xe1", &(exif.len() as u16 + 2).to_be_bytes()[..], &exif, &jpeg[2..]].concat()
}

#[test]
fn each_format_is_found_by_its_content_whatever_the_name() {
    let folder = tempfile::tempdir().unwrap();
    for (format, _) in FORMATS {
        for name in ["été", "a.png", "a.JPG", "a.tga", "a.webp"] {
            let path = folder.path().join(name);
            fs::write(&path, file(&blocks(), format)).unwrap();
            let tolerance = if format == Jpeg { 3 } else { 0 };
            assert!(gap(&Surface::load(&path).unwrap(), &blocks()) <= tolerance, "{format:?}");
        }
    }
}

#[test]
fn every_color_and_alpha_survives_png_and_bmp() {
    let folder = tempfile::tempdir().unwrap();
    let translucent = surface(255, 256, |x, y| Color::rgba(x as u8, !x as u8, 40, y as u8));
    for (name, signature) in [("a.png", &b"\x89PNG"[..]), ("b.BMP", b"BM")] {
        for original in [&translucent, &blocks()] {
            let path = folder.path().join(name);
            original.save(&path).unwrap();
            assert!(fs::read(&path).unwrap().starts_with(signature));
            assert_eq!(&Surface::load(&path).unwrap(), original);
        }
    }
}

#[test]
fn jpeg_trades_size_for_exactness_and_lies_over_black() {
    let noisy = surface(32, 32, |x, y| Color::hex((x * 7919 + y * 104_729) % 0x30_3030));
    let at = |quality| noisy.encode(ImageFormat::jpeg(quality)).unwrap();
    let error = |quality| gap(&Surface::decode(&at(quality)).unwrap(), &noisy);
    assert!(at(20).len() < at(90).len());
    assert!(error(100) < 8 && error(20) > 50, "{} and {}", error(100), error(20));
    assert_eq!((at(0), at(255)), (at(1), at(100)));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.Jpeg");
    noisy.save(&path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), at(90));
    let glass = Surface::filled(8, 8, Color::rgba(200, 100, 0, 128)).unwrap();
    glass.save_as(&path, ImageFormat::jpeg(100)).unwrap();
    let darkened = Surface::filled(8, 8, Color::rgb(100, 50, 0)).unwrap();
    assert!(gap(&Surface::load(&path).unwrap(), &darkened) <= 2);
}

#[test]
fn a_photograph_is_turned_as_its_exif_data_says() {
    let jpeg = file(&blocks(), Jpeg);
    let first = Surface::decode(&jpeg).unwrap().pixel(0, 0);
    // Where the first stored pixel shows, from the table of the EXIF standard.
    let corners = [(0, 0), (47, 0), (47, 31), (0, 31), (0, 0), (31, 0), (31, 47), (0, 47)];
    for (orientation, (x, y)) in (1..).zip(corners) {
        let upright = Surface::decode(&with_exif(&jpeg, orientation, &[])).unwrap();
        assert_eq!(upright.width(), if orientation < 5 { 48 } else { 32 });
        assert_eq!(upright.pixel(x, y), first, "orientation {orientation}");
    }
}

#[test]
fn a_file_cut_anywhere_is_a_named_error() {
    for (format, name) in FORMATS {
        let bytes = file(&blocks(), format);
        for length in 18..bytes.len() {
            let message = refusal(&bytes[..length]);
            assert!(message.contains(&format!("{name} image is cut short")), "{length}: {message}");
        }
        assert!((0..18).all(|length| Surface::decode(&bytes[..length]).is_err()));
    }
}

#[test]
fn the_end_of_a_thumbnail_is_not_taken_for_the_end_of_the_photograph() {
    let jpeg = file(&blocks(), Jpeg);
    let photograph = with_exif(&jpeg, 1, &jpeg);
    assert!(refusal(&photograph[..photograph.len() - 10]).contains("cut short"));
    let with_trailer = [&photograph[..], b"a phone's own data \xff\xe1"].concat();
    assert_eq!(Surface::decode(&with_trailer).unwrap(), Surface::decode(&jpeg).unwrap());
}

/// A small file whose header claims `side` by `side` pixels.
fn inflated(format: image::ImageFormat, side: u16) -> Vec<u8> {
    let mut bytes = file(&blocks(), format);
    let (places, side) = match format {
        Jpeg => {
            let frame = bytes.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
            ([frame + 5, frame + 7], side.to_be_bytes())
        }
        Bmp => ([18, 22], side.to_le_bytes()),
        Gif => ([6, 8], side.to_le_bytes()),
        _ => ([12, 14], side.to_le_bytes()),
    };
    places.into_iter().for_each(|place| bytes[place..place + 2].copy_from_slice(&side));
    bytes
}

#[test]
fn an_oversized_picture_is_refused_from_its_header() {
    for format in [Jpeg, Bmp, Gif, Tga] {
        let refused = Surface::decode(&inflated(format, 60_000));
        assert!(matches!(refused, Err(Error::TooLarge { width: 60_000, .. })), "{refused:?}");
    }
    let mut bmp = inflated(Bmp, 0);
    bmp[20] = 2;
    assert!(matches!(Surface::decode(&bmp), Err(Error::TooLarge { width: 131_072, .. })));
    let mut png = Cursor::new(Vec::new());
    image::GrayImage::new(Surface::MAX_SIDE + 1, 1).write_to(&mut png, Png).unwrap();
    assert!(matches!(Surface::decode(png.get_ref()), Err(Error::TooLarge { width: 16_385, .. })));
    assert!(matches!(Surface::new(u32::MAX, u32::MAX), Err(Error::TooLarge { .. })));
    assert!(matches!(Surface::from_rgba(2, 2, &[0; 15]), Err(Error::Buffer(_))));
}

#[test]
fn a_header_that_claims_more_pixels_than_follow_is_cut_short() {
    for format in [Jpeg, Bmp, Tga] {
        assert!(refusal(&inflated(format, 16_000)).contains("cut short"), "{format:?}");
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    let cases: [(&[u8], &str); 8] = [
        (b"RIFF\x24\0\0\0WEBPVP8 ", "WebP"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"\0\0\0\x1cftypavif", "AVIF"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\x10\x27\0\0\xe0\xa5\x01\0", "Aseprite"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"<!DOCTYPE html><title>404</title>", "not a PNG, JPEG"),
        (b"", "empty"),
    ];
    for (bytes, name) in cases {
        assert!(refusal(bytes).contains(name), "{}", refusal(bytes));
    }
    assert!(refusal(&[0; 4096]).contains("not a PNG, JPEG"));
}

#[test]
fn a_tga_with_an_unused_fourth_byte_is_opaque() {
    let tga = |alpha_bits, alpha| {
        let header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, alpha_bits];
        Surface::decode(&[&header[..], &[255, 0, 0, alpha]].concat()).unwrap().pixel(0, 0).unwrap()
    };
    assert_eq!(tga(0, 0), Color::BLUE);
    assert_eq!(tga(8, 0), Color::TRANSPARENT);
    assert_eq!(tga(0, 51), Color::rgba(0, 0, 255, 51));
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [("a.png", Surface::new(0, 0).unwrap(), "no pixel"), ("a.gif", blocks(), ".png")];
    for (name, picture, cause) in cases {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        let message = picture.save(&path).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains(cause), "{message}");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}

#[test]
fn a_file_name_cannot_put_control_characters_in_a_message() {
    let message = Surface::load("no\u{1b}[2Jsuch.png").unwrap_err().to_string();
    assert!(message.contains("such.png") && !message.contains('\u{1b}'), "{message}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_file_gives_a_picture_or_a_printable_error(
        format in 0..5_usize,
        // The first bytes, which hold the sizes, are left alone: a huge picture would be slow.
        damage in prop::collection::vec((26..700_usize, any::<u8>()), 1..6),
    ) {
        let mut bytes = file(&blocks(), FORMATS[format].0);
        let length = bytes.len();
        damage.into_iter().for_each(|(place, value)| bytes[place.min(length - 1)] = value);
        match Surface::decode(&bytes) {
            Ok(picture) => prop_assert!(pixels(&picture).next().is_some()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}
