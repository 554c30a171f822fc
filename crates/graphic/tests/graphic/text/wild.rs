//! Any string, with any options.

use osdl_graphic::{Align, Color, Font, Rect, Span, Surface, TextLayout, TextStyle, Vec2};
use proptest::prelude::*;

use super::{dejavu, typewriter};
use crate::{picture, pixels, seeded};

fn length() -> impl Strategy<Value = f32> {
    const EXTREMES: &[f32] = &[0.0, 1e-30, 700.0, 1e9, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
    prop_oneof![6 => -5.0..60.0_f32, 1 => prop::sample::select(EXTREMES)]
}

fn string() -> impl Strategy<Value = String> {
    let tricky = "[fi1 «»\n\r\t\0\u{ad}\u{301}\u{200d}\u{200b}\u{600}\u{202e}\u{2067}\u{fffc}אلاक्षि각🇫-]{0,14}";
    prop_oneof![3 => tricky, 1 => "(?s:.){0,10}", 1 => "[a-z ]{0,20}"]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn wild_text_lays_out_soundly_and_stays_in_its_clip(
        texts in [string(), string(), string()],
        [size, span_size, wrap, letters, lines, outline, shadow, angle, x, y] in prop::array::uniform10(length()),
        scale in prop_oneof![3 => Just(1.0), 1 => length()],
        (font, align, turned, reveal) in (0..3_usize, 0..4_usize, any::<bool>(), 0..60_usize),
    ) {
        let style = match font {
            0 => typewriter(),
            1 => TextStyle::new().font(&dejavu()),
            _ => TextStyle::new().font(&Font::default().with_fallback(&dejavu())),
        };
        let style = style.size(size).wrap(wrap).letter_spacing(letters).line_spacing(lines)
            .align([Align::Left, Align::Center, Align::Right, Align::Justify][align])
            .outline(Color::RED, outline).shadow(Color::BLUE, Vec2::splat(shadow));
        let icon = Surface::filled(align as u32, font as u32, Color::GOLD).unwrap();
        let [a, b, c] = &texts;
        let spans = [Span::new(a), Span::new(b).size(span_size).bold(), Span::icon(&icon), Span::new(c).italic()];
        let joined = format!("{a}{b}\u{fffc}{c}");

        let layout = TextLayout::rich(&spans, &style);
        prop_assert!(layout.size().is_finite() && layout.size().min_element() >= 0.0);
        prop_assert_eq!(&layout.lines().map(|line| &joined[line]).collect::<String>(), &joined);
        for index in 0..joined.len() + 2 {
            let caret = layout.caret(index);
            prop_assert!(caret.min.is_finite() && caret.max.is_finite());
            prop_assert!(joined.is_char_boundary(layout.index_at(caret.min + Vec2::new(x, y))));
        }

        let clip = Rect::new(8.0, 8.0, 48.0, 32.0);
        let result = picture(64, 48, Color::BLACK, |list| {
            list.set_clip(Some(clip));
            list.set_device_transform(Vec2::ZERO, scale);
            let angle = if turned { angle } else { 0.0 };
            list.rich_text(&spans, Vec2::new(x, y)).style(&style).rotation(angle).reveal(reveal);
        });
        let inside = |x, y| clip.contains(Vec2::new(x as f32, y as f32) + 0.5);
        let drawable = x.is_finite() && y.is_finite() && scale > 0.0 && scale.is_finite();
        prop_assert!(pixels(&result).all(|(x, y, color)| color == Color::BLACK || drawable && inside(x, y)));
    }
}

#[test]
fn a_size_that_is_not_a_positive_number_takes_no_room() {
    for size in [0.0, -3.0, f32::NAN, f32::INFINITY] {
        let style = TextStyle::new().size(size).letter_spacing(2.0).outline(Color::RED, 2.0);
        assert_eq!(TextLayout::new("a b\nc", &style).size(), Vec2::ZERO);
        assert_eq!(super::shown("a b", &style), super::shown("", &style));
    }
}

#[test]
fn a_very_long_text_is_laid_out_whole() {
    for unit in ["word ", "w", "אב ", "猫"] {
        let text = unit.repeat(50_000);
        let layout = TextLayout::new(&text, &TextStyle::new().wrap(300.0));
        assert_eq!(layout.lines().last().unwrap().end, text.len());
        assert!((250.0..=300.01).contains(&layout.size().x), "{unit}");
    }
}
