mod allocation;
mod bitmap;
mod carets;
mod fonts;
mod looks;
mod shaping;
mod wild;
mod wrapping;

use osdl_graphic::{Color, DrawList, Font, Rect, Surface, TextLayout, TextStyle, UVec2, Vec2};

use crate::{picture, pixels};

fn written(text: &str) -> Surface {
    picture(200, 100, Color::BLACK, |list| drop(list.text(text, Vec2::splat(10.0)).size(30.0)))
}

fn ink(surface: &Surface) -> Rect {
    let points = pixels(surface)
        .filter(|pixel| pixel.2.r > 127)
        .map(|(x, y, _)| Vec2::new(x as f32, y as f32));
    let none = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    points
        .fold(none, |rect, point| Rect { min: rect.min.min(point), max: rect.max.max(point + 1.0) })
}

fn dejavu() -> Font {
    Font::decode(dejavu::sans::regular()).unwrap()
}

/// Every grapheme is 10 pixels wide, and every line 10 high.
fn typewriter() -> TextStyle {
    let sheet = Surface::filled(10, 10, Color::WHITE).unwrap();
    TextStyle::new().font(&Font::from_grid(&sheet, UVec2::splat(10), "?").unwrap())
}

fn shown(text: &str, style: &TextStyle) -> Surface {
    picture(300, 120, Color::BLACK, |list| drop(list.text(text, Vec2::splat(20.0)).style(style)))
}

fn width(text: &str, style: &TextStyle) -> f32 {
    TextLayout::new(text, style).size().x
}

fn measure(text: &str) -> Vec2 {
    DrawList::new().text(text, Vec2::ZERO).size(100.0).measure()
}

#[test]
fn each_french_letter_has_a_glyph_of_its_own() {
    let mut seen = vec![written(""), written("\u{10ffff}")];
    for letter in "aceiouyàâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ«»’…€".chars()
    {
        let glyph = written(&letter.to_string());
        assert!(!seen.contains(&glyph), "{letter}");
        seen.push(glyph);
    }
}

#[test]
fn accents_sit_above_and_cedillas_below() {
    assert!(ink(&written("É")).min.y < ink(&written("E")).min.y - 3.0);
    assert!(ink(&written("ç")).max.y > ink(&written("c")).max.y + 3.0);
    assert_eq!(ink(&written("e\u{301}")), ink(&written("é")));
}

#[test]
fn spaces_tabs_and_control_characters_leave_no_ink() {
    for blank in [" ", "\u{a0}", "\u{202f}", "\t", "\r", "\u{1b}", "\u{feff}"] {
        assert_eq!(written(blank), written(""), "{blank:?}");
    }
    assert!(measure("a\tb").x > measure("ab").x);
}

#[test]
fn capitals_have_the_height_that_the_font_states_at_any_scale() {
    // Noto Sans has capitals of 0.714 em. The last size is past what is rasterised.
    for scale in [1.0, 3.0, 40.0] {
        let result = picture(700, 1100, Color::BLACK, |list| {
            list.set_device_transform(Vec2::ZERO, scale);
            list.text("H", Vec2::ZERO).size(20.0);
        });
        assert!((ink(&result).size().y - 0.714 * 20.0 * scale).abs() <= 1.5, "scale {scale}");
    }
}

#[test]
fn text_is_centred_on_a_middle_anchor_line_by_line() {
    for lines in ["HH\n ", " \r\nHHHHH"] {
        let result = picture(200, 100, Color::BLACK, |list| {
            list.text(lines, Vec2::new(100.0, 50.0)).size(30.0).anchor(Vec2::splat(0.5)).bold();
        });
        let center = ink(&result).center();
        assert!(
            (center.x - 100.0).abs() <= 1.0 && ((center.y - 50.0).abs() - 20.4).abs() <= 2.0,
            "{center}"
        );
    }
}

#[test]
fn measuring_counts_lines_and_kerning_and_draws_nothing() {
    assert_eq!(measure("Hello\nHi"), measure("Hello") * Vec2::new(1.0, 2.0));
    assert!(measure("To").x < measure("T").x + measure("o").x - 1.0);
    assert_eq!(measure(""), Vec2::ZERO);
    let result = picture(200, 100, Color::BLACK, |list| {
        assert!(list.text("Hello", Vec2::ZERO).measure().x > 30.0);
    });
    assert_eq!(result, written(""));
}

#[test]
fn text_takes_its_color() {
    let result = picture(60, 60, Color::BLACK, |list| {
        drop(list.text("I", Vec2::ZERO).size(40.0).color(Color::GOLD))
    });
    assert!(
        pixels(&result).any(|pixel| pixel.2 == Color::GOLD)
            && pixels(&result).all(|pixel| pixel.2.b == 0)
    );
}

#[test]
fn text_survives_its_glyphs_leaving_the_cache() {
    let result = picture(200, 100, Color::BLACK, |list| {
        list.text("Fin", Vec2::splat(10.0)).size(30.0);
        for step in 0..100 {
            list.text("W", Vec2::new(300.0, 0.0)).size(400.0 + step as f32);
        }
    });
    assert_eq!(result, written("Fin"));
}
