//! Nine-patches, flashes, outlines and palette swaps.

use osdl_graphic::{Blend, Color, Compositor, DrawList, Filter, Surface, Vec2};
use osdl_linear::vec2;
use proptest::prelude::*;

use crate::{model::premultiplied, picture, pixels, seeded, surface};

/// Each pixel says where it is.
fn chart() -> Surface {
    surface(9, 8, |x, y| Color::rgb(x as u8, y as u8, 255))
}

#[test]
fn a_nine_patch_stretches_only_its_middle() {
    let result = picture(60, 40, Color::BLACK, |list| {
        let chart = chart();
        let panel = list.sprite(&chart, Vec2::ZERO).region(1, 1, 7, 5).nine_patch(2, 1, 4, 3);
        panel.size(vec2(30.0, 20.0)).scale(2.0).filter(Filter::Nearest);
    });
    let source = |at: u32, near: u32, far: u32, side: u32| match at / 2 {
        at if at < near => 1 + at,
        at if at < side - far => 1 + near,
        at => 2 + near + at - (side - far),
    };
    assert_eq!(
        result,
        surface(60, 40, |x, y| chart().pixel(source(x, 2, 4, 30), source(y, 1, 3, 20)).unwrap())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_nine_patch_of_any_size_fills_its_rectangle_once(
        [left, top, right, bottom] in proptest::array::uniform4(prop_oneof![9 => 0..6_u32, 1 => Just(u32::MAX)]),
        [x, y, width, height] in proptest::array::uniform4((1..320).prop_map(|eighths| eighths as f32 / 8.0)),
        scale in prop_oneof![Just(1.0), Just(1.5)],
    ) {
        let glass = Surface::filled(9, 8, Color::rgba(255, 255, 255, 100)).unwrap();
        let [patched, whole] = [true, false].map(|patch| picture(100, 100, Color::BLACK, |list| {
            let sprite = list.sprite(&glass, vec2(x, y)).size(vec2(width, height)).scale(scale);
            drop(if patch { sprite.nine_patch(left, top, right, bottom) } else { sprite });
        }));
        prop_assert_eq!(patched, whole);
    }

    #[test]
    fn an_outline_holds_the_pixels_within_its_width_of_the_shape(seed: u64, width in 1..7_u32) {
        let solid = |x: i32, y: i32| (0..8).contains(&x) && (0..8).contains(&y) && (seed & seed >> 7) >> (y * 8 + x) & 1 == 1;
        // The sprite's neighbours in the sheet are not outlined.
        let sheet = surface(12, 8, |x, y| match x {
            0..2 | 10.. => Color::GREEN,
            _ if solid(x as i32 - 2, y as i32) => Color::RED,
            _ => Color::TRANSPARENT,
        });
        let result = picture(28, 28, Color::BLACK, |list| {
            list.sprite(&sheet, Vec2::splat(10.0)).region(2, 0, 8, 8).outline(Color::BLUE, width);
        });
        for (x, y, color) in pixels(&result) {
            let (x, y) = (x as i32 - 10, y as i32 - 10);
            let near = |at: i32| solid(at % 8, at / 8) && (at % 8 - x).pow(2) + (at / 8 - y).pow(2) <= width.pow(2) as i32;
            let outline = if (0..64).any(near) { Color::BLUE } else { Color::BLACK };
            prop_assert_eq!(color, if solid(x, y) { Color::RED } else { outline });
        }
    }
}

#[test]
fn an_outline_does_not_show_through_a_faded_sprite() {
    let block = Surface::filled(4, 4, Color::RED).unwrap();
    let result = picture(8, 8, Color::BLACK, |list| {
        list.sprite(&block, Vec2::splat(2.0)).outline(Color::BLUE, 1).opacity(0.4);
    });
    assert_eq!(result.pixel(3, 3), Some(Color::rgb(102, 0, 0)));
    assert_eq!(result.pixel(1, 3), Some(Color::rgb(0, 0, 102)));
}

#[test]
fn a_flash_moves_the_colour_and_keeps_the_alpha() {
    let ramp = surface(256, 1, |alpha, _| Color::rgba(200, 40, 0, alpha as u8));
    for (amount, blend) in
        [(0.0, Blend::Normal), (0.3, Blend::Normal), (1.0, Blend::Normal), (0.6, Blend::Screen)]
    {
        let result = picture(256, 1, Color::TRANSPARENT, |list| {
            list.sprite(&ramp, Vec2::ZERO).flash(Color::rgb(0, 255, 255), amount).blend(blend);
        });
        let mixed = Color::rgb(200, 40, 0).mix(Color::rgb(0, 255, 255), amount);
        for (alpha, _, color) in pixels(&result) {
            let exact = premultiplied(Color { a: alpha as u8, ..mixed });
            let close = premultiplied(color).iter().zip(exact).all(|(a, b)| (a - b).abs() <= 2.0);
            assert!(close && color.a == alpha as u8, "{amount} at {alpha}: {color:?}");
        }
    }
}

#[test]
fn a_palette_swaps_its_colours_all_at_once_at_any_alpha() {
    let faint = |color| Color { a: 90, ..color };
    let colors = [Color::RED, Color::BLUE, Color::GOLD, faint(Color::RED), Color::TRANSPARENT];
    let swapped = [Color::BLUE, Color::RED, Color::GOLD, faint(Color::BLUE), Color::TRANSPARENT];
    let result = picture(5, 1, Color::TRANSPARENT, |list| {
        let swaps = [(Color::RED, Color::BLUE), (Color::BLUE, Color::RED)];
        let sheet =
            surface(7, 2, |x, y| if y == 0 { Color::GREEN } else { colors[(x as usize + 3) % 5] });
        list.sprite(&sheet, Vec2::ZERO).region(2, 1, 5, 1).palette(&swaps);
    });
    assert_eq!(result, surface(5, 1, |x, _| swapped[x as usize]));
}

#[test]
fn what_the_list_keeps_follows_the_surface_and_the_palette() {
    let (mut list, mut compositor) = (DrawList::new(), Compositor::new());
    let (mut sprite, mut target) = (Surface::new(1, 1).unwrap(), Surface::new(2, 1).unwrap());
    for (own, team, expected) in [
        (Color::TRANSPARENT, Color::BLUE, [Color::BLACK; 2]),
        (Color::RED, Color::BLUE, [Color::BLUE, Color::WHITE]),
        (Color::RED, Color::GOLD, [Color::GOLD, Color::WHITE]),
        (Color::GREEN, Color::GOLD, [Color::GREEN, Color::WHITE]),
    ] {
        list.clear(Color::BLACK);
        sprite.draw(|list| list.clear(own));
        list.sprite(&sprite, Vec2::ZERO).palette(&[(Color::RED, team)]).outline(Color::WHITE, 1);
        compositor.render(&list, &mut target);
        assert_eq!(target, surface(2, 1, |x, _| expected[x as usize]));
    }
}
