use std::fs;

use osdl_graphic::{Color, Error, Surface};

use crate::surface;

#[test]
fn every_color_and_alpha_survives_saving_and_loading() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("été.picture");
    let original = surface(256, 256, |x, y| Color::rgba(x as u8, !x as u8, 40, y as u8));
    original.save(&path).unwrap();
    assert_eq!(Surface::load(&path).unwrap(), original);
    assert_eq!(Surface::decode(&fs::read(&path).unwrap()).unwrap(), original);
}

#[test]
fn a_file_cut_anywhere_in_its_pixels_is_a_named_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.png");
    surface(9, 9, |x, y| Color::hex(x * 7919 + y * 104_729)).save(&path).unwrap();
    let bytes = fs::read(&path).unwrap();
    // The last 20 bytes are checksums and the closing chunk.
    for length in 0..bytes.len() - 20 {
        fs::write(&path, &bytes[..length]).unwrap();
        let message = Surface::load(&path).unwrap_err().to_string();
        let cause = if length < 8 { "not a PNG" } else { "cut short" };
        assert!(message.contains("cut.png") && message.contains(cause), "{message}");
    }
}

#[test]
fn an_oversized_picture_is_refused() {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(Surface::MAX_SIDE + 1, 1)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    assert!(matches!(Surface::decode(bytes.get_ref()), Err(Error::TooLarge { width: 16_385, .. })));
    assert!(matches!(Surface::new(u32::MAX, u32::MAX), Err(Error::TooLarge { .. })));
    assert!(matches!(Surface::from_rgba(2, 2, &[0; 15]), Err(Error::Buffer(_))));
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.png");
    fs::write(&path, "old").unwrap();
    assert!(matches!(Surface::new(0, 0).unwrap().save(&path), Err(Error::Save { .. })));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn a_file_name_cannot_put_control_characters_in_a_message() {
    let message = Surface::load("no\u{1b}[2Jsuch.png").unwrap_err().to_string();
    assert!(message.contains("such.png") && !message.contains('\u{1b}'), "{message}");
}
