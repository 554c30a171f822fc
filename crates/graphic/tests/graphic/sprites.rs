use osdl_graphic::{Color, Compositor, DrawList, Filter, Rect, Surface, Vec2};

use crate::{picture, pixels, surface};

fn gradient(width: u32, height: u32) -> Surface {
    surface(width, height, |x, y| Color::rgb((x * 5) as u8, (y * 5) as u8, (x * y) as u8))
}

#[test]
fn a_sprite_flipped_both_ways_equals_a_half_turn() {
    let sprite = gradient(37, 45);
    let turned = surface(37, 45, |x, y| sprite.pixel(36 - x, 44 - y).unwrap());
    let flipped = picture(37, 45, Color::BLACK, |list| {
        list.sprite(&sprite, Vec2::splat(0.3)).flip_x(true).flip_y(true);
    });
    assert_eq!(flipped, turned);
}

#[test]
fn nearest_scaling_by_a_whole_number_repeats_each_pixel() {
    let sprite = gradient(50, 20);
    for scale in 2..8 {
        let result = picture(50 * scale, 20 * scale, Color::BLACK, |list| {
            list.sprite(&sprite, Vec2::ZERO).scale(scale as f32).filter(Filter::Nearest);
        });
        assert!(
            pixels(&result).all(|(x, y, color)| Some(color) == sprite.pixel(x / scale, y / scale))
        );
    }
}

#[test]
fn a_scaled_and_faded_edge_has_no_dark_fringe() {
    let dot =
        surface(5, 5, |x, y| if (x, y) == (2, 2) { Color::WHITE } else { Color::TRANSPARENT });
    let result = picture(40, 40, Color::WHITE, |list| {
        list.sprite(&dot, Vec2::splat(0.4)).scale(7.3).opacity(0.6);
    });
    assert_eq!(result, Surface::filled(40, 40, Color::WHITE).unwrap());
}

#[test]
fn tiles_at_a_fractional_zoom_have_no_seams_and_no_bleeding() {
    let middle = |value| (16..32).contains(&value);
    let sheet =
        surface(48, 48, |x, y| if middle(x) && middle(y) { Color::GREEN } else { Color::RED });
    for step in 0..200 {
        let (zoom, camera) =
            (0.61 + step as f32 * 0.013, Vec2::new(-0.37, -0.71) * step as f32 % 16.0);
        let result = picture(120, 120, Color::BLACK, |list| {
            list.set_device_transform(camera, zoom);
            for cell in 0..16 * 16 {
                let corner = Vec2::new((cell % 16) as f32, (cell / 16) as f32) * 16.0;
                list.sprite(&sheet, corner).region(16, 16, 16, 16).opacity(0.6);
            }
        });
        assert_eq!(
            result,
            Surface::filled(120, 120, Color::rgb(0, 153, 0)).unwrap(),
            "zoom {zoom}"
        );
    }
}

#[test]
fn a_sprite_made_at_the_pixel_scale_is_copied_sharp() {
    let sprite = gradient(41, 29);
    let result = picture(41, 29, Color::BLACK, |list| {
        list.set_device_transform(Vec2::splat(0.25), 1.37);
        let scale = list.pixel_scale();
        list.sprite(&sprite, Vec2::ZERO).scale(1.0 / scale);
    });
    assert_eq!(result, sprite);
}

#[test]
fn anchor_transform_and_clip_nest() {
    let square = Surface::filled(4, 4, Color::RED).unwrap();
    let result = picture(60, 60, Color::BLACK, |list| {
        list.transformed(Vec2::splat(10.0), 2.0, |list| {
            list.clipped(Rect::new(0.0, 0.0, 12.0, 50.0), |list| {
                list.transformed(Vec2::splat(10.0), 1.5, |list| {
                    list.sprite(&square, Vec2::ZERO).anchor(Vec2::new(0.5, 1.0));
                });
            });
        });
        list.sprite(&square, Vec2::splat(50.0));
    });
    for (x, y, color) in pixels(&result) {
        let inner = (24..34).contains(&x) && (18..30).contains(&y);
        let after = (50..54).contains(&x) && (50..54).contains(&y);
        assert_eq!(color == Color::RED, inner || after, "({x}, {y})");
    }
}

#[test]
fn a_draw_keeps_the_surface_as_it_was() {
    let mut compositor = Compositor::new();
    let (mut sprite, mut list) = (Surface::filled(1, 1, Color::RED).unwrap(), DrawList::new());
    list.sprite(&sprite, Vec2::ZERO);
    let mut repaint = DrawList::new();
    repaint.clear(Color::BLUE);
    compositor.render(&repaint, &mut sprite);
    list.sprite(&sprite, Vec2::X);

    let mut target = Surface::new(2, 1).unwrap();
    compositor.render(&list, &mut target);
    assert_eq!(target.to_rgba(), [255, 0, 0, 255, 0, 0, 255, 255]);
}

#[test]
fn a_repainted_surface_no_longer_hides_what_it_did() {
    let mut veil = Surface::filled(32, 32, Color::RED).unwrap();
    let over_blue =
        |veil: &Surface| picture(32, 32, Color::BLUE, |list| drop(list.sprite(veil, Vec2::ZERO)));
    assert_eq!(over_blue(&veil).pixel(9, 9), Some(Color::RED));
    let mut repaint = DrawList::new();
    repaint.clear(Color::rgba(0, 255, 0, 51));
    Compositor::new().render(&repaint, &mut veil);
    assert_eq!(over_blue(&veil).pixel(9, 9), Some(Color::rgb(0, 51, 204)));
}

#[test]
fn a_thousand_different_surfaces_are_told_apart() {
    let color = |index: u32| Color::hex(index * 9973);
    let dots: Vec<_> =
        (0..1000).map(|index| Surface::filled(1, 1, color(index)).unwrap()).collect();
    let result = picture(1000, 2, Color::BLACK, |list| {
        for (index, dot) in dots.iter().chain(&dots).enumerate() {
            list.sprite(dot, Vec2::new((index % 1000) as f32, (index / 1000) as f32));
        }
    });
    assert_eq!(result, surface(1000, 2, |x, _| color(x)));
}

#[test]
fn empty_sprites_and_senseless_options_draw_nothing() {
    let (empty, red) = (Surface::new(0, 9).unwrap(), Surface::filled(8, 8, Color::RED).unwrap());
    let result = picture(16, 16, Color::BLACK, |list| {
        let at = Vec2::splat(8.0);
        list.sprite(&empty, at).size(at);
        list.sprite(&red, at).region(8, 0, u32::MAX, u32::MAX).size(at);
        list.sprite(&red, at).scale(-1.0).size(-at);
        list.sprite(&red, at).scale(f32::INFINITY);
        list.sprite(&red, at).opacity(f32::NAN);
        list.sprite(&red, Vec2::NAN);
        list.transformed(at, -1.0, |list| {
            drop(list.rect(Rect::new(4.0, 4.0, -8.0, -8.0), Color::RED))
        });
    });
    assert_eq!(result, Surface::filled(16, 16, Color::BLACK).unwrap());
}

#[test]
fn the_longest_surfaces_draw_to_their_far_end() {
    let side = Surface::MAX_SIDE;
    let strip = surface(side, 1, |x, _| Color::hex(x));
    let far = Vec2::new(side as f32 - 1.0, 0.0);
    let result = picture(side, 1, Color::GOLD, |list| {
        list.sprite(&strip, Vec2::ZERO).flip_x(true);
        list.sprite(&strip, -far).region(0, 0, side, 1).tint(Color::BLUE);
        list.sprite(&strip, far).region(7, 0, side, 1);
    });
    let colors = [0, 1, side - 1].map(|x| result.pixel(x, 0).unwrap());
    assert_eq!(colors, [Color::BLUE, Color::hex(side - 2), Color::hex(7)]);
}

#[test]
fn a_wide_picture_is_drawn_as_its_narrow_pieces_are() {
    for hole in [None, Some((0, 0)), Some((299, 40)), Some((150, 31))] {
        let color = |x: u32, y: u32| match hole == Some((x, y)) {
            true => Color::rgba(200, 0, 0, 128),
            false => Color::rgb(x as u8, y as u8, 7),
        };
        let picture = Surface::from_fn(300, 41, color).unwrap();
        let [whole, pieces] = [300, 100].map(|width| {
            let mut frame = Surface::filled(290, 64, Color::BLUE).unwrap();
            frame.draw(|list| {
                for left in (0..300).step_by(width) {
                    let piece = picture.cropped(left, 0, width as u32, 41);
                    let foot = Vec2::new(left as f32 - 13.0, 50.0);
                    list.sprite(&piece, foot).anchor(osdl_graphic::Anchor::BottomLeft);
                }
            });
            frame
        });
        assert_eq!((whole.pixel(0, 9), &whole), (Some(color(13, 0)), &pieces));
    }
}
