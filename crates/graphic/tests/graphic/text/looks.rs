//! Outlines, spans, reveal and transforms.

use std::f32::consts::FRAC_PI_2;

use osdl_graphic::{Color, DrawList, Font, Mat3, Rect, Span, Surface, TextLayout, TextStyle, Vec2};

use super::{ink, shown, typewriter};
use crate::{picture, pixels};

fn drawn(draw: impl FnOnce(&mut DrawList)) -> Surface {
    picture(300, 120, Color::BLACK, draw)
}

fn places(picture: &Surface, color: Color) -> Vec<Vec2> {
    let found = pixels(picture).filter(|pixel| pixel.2 == color);
    found.map(|(x, y, _)| Vec2::new(x as f32, y as f32) + 0.5).collect()
}

/// Ahem's X fills its em, so at 40 pixels it is this square.
fn square() -> (TextStyle, Rect) {
    let style = TextStyle::new().font(&Font::decode(font_test_data::AHEM).unwrap()).size(40.0);
    (style, Rect::new(20.0, 20.0, 40.0, 40.0))
}

#[test]
fn an_outline_reaches_its_width_from_the_letter_and_rounds_its_corners() {
    let (style, square) = square();
    for (x, y, color) in pixels(&shown("X", &style.color(Color::BLUE).outline(Color::RED, 9.0))) {
        let point = Vec2::new(x as f32, y as f32) + 0.5;
        let distance = point.distance(point.clamp(square.min, square.max));
        let red = if distance == 0.0 { 0.0 } else { (9.5 - distance).clamp(0.0, 1.0) * 255.0 };
        assert!((f32::from(color.r) - red).abs() < 4.0, "at {point}: {color:?}");
    }
}

#[test]
fn outlines_and_shadows_lie_behind_every_letter() {
    let plain = TextStyle::new().size(40.0).letter_spacing(-3.0);
    let dressed = plain.clone().outline(Color::RED, 4.0).shadow(Color::BLUE, Vec2::new(7.0, 9.0));
    let (plain, dressed) = (shown("mmm", &plain), shown("mmm", &dressed));
    assert!(
        places(&plain, Color::WHITE)
            .iter()
            .all(|at| dressed.pixel(at.x as u32, at.y as u32) == Some(Color::WHITE))
    );
    let corner = |color| places(&dressed, color).into_iter().reduce(Vec2::max).unwrap();
    assert_eq!(corner(Color::BLUE) - corner(Color::RED), Vec2::new(7.0, 9.0));
}

#[test]
fn an_outline_does_not_show_through_faded_letters() {
    let style = square().0.color(Color::BLUE).outline(Color::RED, 3.0);
    let faded = drawn(|list| drop(list.text("X", Vec2::splat(20.0)).style(&style).opacity(0.5)));
    assert_eq!(faded.pixel(40, 40), Some(Color::rgb(0, 0, 128)));
    assert_eq!(faded.pixel(18, 40), Some(Color::rgb(128, 0, 0)));
}

#[test]
fn italic_leans_to_the_right_from_the_baseline() {
    let (style, square) = square();
    // A fifth of the 32 pixels above the baseline, and of the 8 below, to the nearest pixel.
    let leaning = ink(&shown("X", &style.italic()));
    assert_eq!((leaning.min.x, leaning.max.x), (square.min.x - 2.0, square.max.x + 6.0));
}

#[test]
fn a_span_changes_its_own_letters_and_keeps_the_kerning() {
    let style = TextStyle::new().size(40.0);
    let rich =
        |spans: &[Span]| drawn(|list| drop(list.rich_text(spans, Vec2::splat(20.0)).style(&style)));
    assert_eq!(rich(&[Span::new("T"), Span::new(""), Span::new("o")]), shown("To", &style));
    let marked = rich(&[Span::new("T"), Span::new("o").color(Color::RED)]);
    assert_eq!(ink(&marked), ink(&shown("To", &style)));
    assert_eq!(places(&marked, Color::WHITE), places(&shown("T", &style), Color::WHITE));

    let font = super::dejavu();
    let span = Span::new("To").font(&font).size(25.0).bold().italic();
    assert_eq!(rich(&[span]), shown("To", &style.clone().font(&font).size(25.0).bold().italic()));
}

#[test]
fn spans_of_two_sizes_share_a_baseline_and_the_line_grows() {
    let spans =
        [Span::new("X"), Span::new("X").size(20.0).color(Color::RED), Span::new("\nX").size(10.0)];
    let layout = TextLayout::rich(&spans, &square().0);
    assert_eq!(layout.size(), Vec2::new(60.0, 50.0));
    let small = places(&drawn(|list| drop(list.text_layout(&layout, Vec2::ZERO))), Color::RED);
    assert_eq!((small[0], small[399]), (Vec2::new(40.5, 16.5), Vec2::new(59.5, 35.5)));
}

#[test]
fn an_icon_keeps_its_colours_and_shape_and_wraps_as_a_word() {
    let icon = Surface::filled(6, 3, Color::GREEN).unwrap();
    let spans = [Span::new("X"), Span::icon(&icon), Span::new("X")];
    let style = square().0.size(20.0).color(Color::RED).shadow(Color::BLUE, Vec2::Y * 30.0);
    let result = drawn(|list| drop(list.rich_text(&spans, Vec2::ZERO).style(&style)));
    let green = places(&result, Color::GREEN);
    assert_eq!((green.len(), green[0].x, ink(&result).max.x), (800, 20.5, 80.0));
    assert_eq!(places(&result, Color::BLUE).len(), 1600);

    let layout = TextLayout::rich(&spans, &style.wrap(50.0));
    assert_eq!(layout.lines().collect::<Vec<_>>(), [0..1, 1..4, 4..5]);
}

#[test]
fn revealing_adds_one_grapheme_at_a_time_and_moves_none() {
    let style = TextStyle::new().size(24.0).wrap(110.0).align(osdl_graphic::Align::Center);
    let layout = TextLayout::new("A cre\u{300}me bru\u{302}le\u{301}e", &style);
    let lit = |count| {
        let picture = drawn(|list| drop(list.text_layout(&layout, Vec2::ZERO).reveal(count)));
        pixels(&picture).filter(|pixel| pixel.2.r > 0).map(|(x, y, _)| (y, x)).collect::<Vec<_>>()
    };
    assert_eq!((layout.grapheme_count(), layout.lines().len(), lit(0).len()), (14, 2, 0));
    for (count, letter) in "A crème brûlée".chars().enumerate() {
        let (before, after) = (lit(count), lit(count + 1));
        assert!(before.iter().all(|pixel| after.binary_search(pixel).is_ok()));
        assert_eq!(after.len() > before.len(), letter != ' ', "{letter}");
    }
    assert_eq!(lit(14), lit(usize::MAX));
    let partly = drawn(|list| drop(list.text("e\u{301}te\u{301}", Vec2::splat(20.0)).reveal(1)));
    assert_eq!(partly, shown("é", &TextStyle::new()));
}

#[test]
fn a_scaled_window_shows_the_same_lines_with_glyphs_made_at_its_scale() {
    let text = "Sphinx of black quartz, judge my vow";
    let style = |scale: f32| {
        TextStyle::new().size(8.0 * scale).wrap(70.0 * scale).outline(Color::RED, scale)
    };
    for scale in [2.0, 4.0] {
        let scaled = drawn(|list| {
            list.set_device_transform(Vec2::splat(20.0), scale);
            list.text(text, Vec2::ZERO).style(&style(1.0));
        });
        assert_eq!(scaled, shown(text, &style(scale)));
    }
    let measured = |scale| {
        let mut list = DrawList::new();
        list.set_device_transform(Vec2::ZERO, scale);
        list.text(text, Vec2::ZERO).style(&style(1.0)).measure()
    };
    assert_eq!([0.37, 1.25, 9.0].map(measured), [TextLayout::new(text, &style(1.0)).size(); 3]);
}

#[test]
fn text_follows_any_affine_map() {
    let center = Mat3::from_translation(Vec2::new(150.0, 60.0));
    let shear = Mat3::from_cols_array(&[1.5, 0.2, 0.0, 0.6, 0.8, 0.0, 0.0, 0.0, 1.0]);
    for map in [Mat3::from_angle(0.5), Mat3::from_scale(Vec2::new(-2.0, 1.0)), shear] {
        for style in [square().0.size(20.0), typewriter().size(20.0)] {
            let result = drawn(|list| {
                list.transformed_by(center * map, |list| {
                    drop(list.text("X X", Vec2::ZERO).style(&style))
                });
            });
            for (x, y, color) in pixels(&result) {
                let at =
                    (center * map).inverse().transform_point2(Vec2::new(x as f32, y as f32) + 0.5);
                // How far outside the nearer of the two squares.
                let outside =
                    Vec2::new((at.x - 30.0).abs() - 20.0, at.y - 10.0).abs().max_element() - 10.0;
                assert!(
                    outside.abs() < 1.0 || color.r == if outside < 0.0 { 255 } else { 0 },
                    "{at}"
                );
            }
        }
    }
}

#[test]
fn text_turns_about_its_anchor() {
    let style = square().0.size(20.0);
    let result = drawn(|list| {
        list.text("XXX", Vec2::new(100.0, 30.0)).style(&style).anchor(Vec2::Y).rotation(FRAC_PI_2);
    });
    assert_eq!(ink(&result), Rect::new(100.0, 30.0, 20.0, 60.0));
}
