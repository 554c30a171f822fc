use osdl_graphic::{Color, Surface};
use sdl2::{pixels::PixelFormatEnum, rect::Rect, surface::Surface as SdlSurface};

use crate::{picture, pixels, surface};

#[test]
fn a_surface_comes_back_unchanged_from_sdl() {
    for (width, height) in [(255, 256), (0, 3)] {
        let original = surface(width, height, |x, y| Color::rgba(x as u8, 7, !x as u8, y as u8));
        assert_eq!(Surface::from_sdl(&original.to_sdl().unwrap()).unwrap(), original);
    }
}

#[test]
fn sdl_blits_a_converted_surface_as_we_draw_it() {
    let sprite = surface(33, 32, |x, y| Color::rgba(250, (x * 7) as u8, 10, (y * 8) as u8));
    let mut frame = SdlSurface::new(33, 32, PixelFormatEnum::RGB24).unwrap();
    frame.fill_rect(None, sdl2::pixels::Color::BLUE).unwrap();
    sprite.to_sdl().unwrap().blit(None, &mut frame, None).unwrap();
    let theirs = Surface::from_sdl(&frame).unwrap().to_rgba();
    let ours = picture(33, 32, Color::BLUE, |list| drop(list.sprite(&sprite, Default::default())));
    assert!(ours.to_rgba().iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(theirs) <= 2));
}

#[test]
fn a_color_key_becomes_transparent() {
    let mut keyed = SdlSurface::new(3, 2, PixelFormatEnum::RGB565).unwrap();
    keyed.fill_rect(None, sdl2::pixels::Color::MAGENTA).unwrap();
    keyed.fill_rect(Rect::new(2, 1, 1, 1), sdl2::pixels::Color::RED).unwrap();
    keyed.set_color_key(true, sdl2::pixels::Color::MAGENTA).unwrap();
    for (x, y, color) in pixels(&Surface::from_sdl(&keyed).unwrap()) {
        assert_eq!(color, if (x, y) == (2, 1) { Color::RED } else { Color::TRANSPARENT });
    }
}
