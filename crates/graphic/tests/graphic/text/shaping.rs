//! Glyphs and their places, against swash: another parser, shaper and scaler.

use osdl_graphic::{Font, TextLayout, TextStyle};
use proptest::prelude::*;
use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source},
    shape::{Direction, ShapeContext},
    text::Script,
};

use super::{dejavu, ink, shown, width};
use crate::{pixels, seeded};

/// Where each cluster starts, in bytes and in pixels at a size of 100, then the end.
fn edges(font: &[u8], script: Script, direction: Direction, text: &str) -> Vec<(usize, f32)> {
    let mut context = ShapeContext::new();
    let builder = context.builder(FontRef::from_index(font, 0).unwrap());
    let mut shaper = builder.script(script).direction(direction).size(100.0).build();
    shaper.add_str(text);
    let (mut edges, mut x) = (Vec::new(), 0.0);
    shaper.shape_with(|cluster| {
        edges.push((cluster.source.start as usize, x));
        x += cluster.advance();
    });
    edges.push((text.len(), x));
    edges
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn letters_are_kerned_and_ligated_as_another_shaper_does(
        // No backquote: DejaVu Serif calls it an accent, and shapers differ on its width.
        text in "([AVTWYLPFfilrtvyoaeéà1 .,'-]|[!-_a-~]|[ f]){1,40}",
    ) {
        for bytes in [notosans::REGULAR_TTF, dejavu::sans::regular(), dejavu::serif::italic()] {
            let style = TextStyle::new().font(&Font::decode(bytes).unwrap()).size(100.0);
            let layout = TextLayout::new(&text, &style);
            for (index, x) in edges(bytes, Script::Latin, Direction::LeftToRight, &text) {
                let ours = layout.caret(index).min.x;
                prop_assert!((ours - x).abs() < 0.02, "byte {index}: {ours} and not {x}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The table of pairs must give what the shaper would, whatever letters the font met first.
    #[test]
    fn a_line_is_as_wide_as_when_it_is_shaped_whole(
        texts in prop::collection::vec("T([AVTYfijlty17/ .,-]|[!-~¡-¬À-ž]| |[a-z]\u{301}){0,30}", 3),
    ) {
        let (tinos, serif) = (font_test_data::TINOS_SUBSET, dejavu::serif::regular());
        for bytes in [notosans::REGULAR_TTF, notosans::ITALIC_TTF, serif, tinos] {
            let style = TextStyle::new().font(&Font::decode(bytes).unwrap()).size(100.0);
            let font = harfrust::Font::new(bytes, 0).unwrap();
            for text in &texts {
                let mut buffer = harfrust::Buffer::new();
                buffer.push_str(text);
                buffer.guess_segment_properties();
                harfrust::shape(&harfrust::ShaperFont::new(&font), &mut buffer, Default::default()).unwrap();
                let units: i32 = buffer.glyph_positions().iter().map(|place| place.x_advance).sum();
                let expected = units as f32 * 100.0 / f32::from(font.units_per_em());
                prop_assert!((width(text, &style) - expected).abs() < 0.01, "{text:?}");
            }
        }
    }
}

#[test]
fn words_keep_their_shape_after_many_others_have_passed() {
    let style = TextStyle::new().font(&dejavu()).size(30.0);
    let before = shown("Пример AVA office", &style);
    let mut layout = TextLayout::default();
    (0..20_000).for_each(|number| layout.set(&format!("ḟ{number}"), &style));
    assert_eq!(shown("Пример AVA office", &style), before);
}

#[test]
fn truetype_and_postscript_glyphs_match_another_rasteriser() {
    for (bytes, letter) in
        [(dejavu::serif::regular(), 'g'), (font_test_data::NOTO_SANS_JP_CFF, 'B')]
    {
        let font = FontRef::from_index(bytes, 0).unwrap();
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(font).size(60.0).build();
        let image = Render::new(&[Source::Outline]).render(&mut scaler, font.charmap().map(letter));
        let image = image.unwrap();
        let baseline = (20.0 + font.metrics(&[]).scale(60.0).ascent).round() as i32;

        let style = TextStyle::new().font(&Font::decode(bytes).unwrap()).size(60.0);
        let place = image.placement;
        for (x, y, color) in pixels(&shown(&letter.to_string(), &style)) {
            let (x, y) =
                ((x as i32 - 20 - place.left) as u32, (y as i32 - baseline + place.top) as u32);
            let inside = x < place.width && y < place.height;
            let expected = if inside { image.data[(y * place.width + x) as usize] } else { 0 };
            assert!(color.r.abs_diff(expected) < 48, "{letter} at {x}, {y}: {color:?}, {expected}");
        }
    }
}

#[test]
fn composed_and_decomposed_accents_look_the_same() {
    let pairs = [
        ("Été", "E\u{301}te\u{301}"),
        ("Việt", "Vie\u{323}\u{302}t"),
        ("Việt", "Vie\u{302}\u{323}t"),
        ("Tî Й ΐ", "Ti\u{302} И\u{306} ι\u{308}\u{301}"),
    ];
    for font in [Font::default(), dejavu()] {
        let style = TextStyle::new().font(&font).size(40.0);
        for (composed, decomposed) in pairs {
            assert_eq!(shown(composed, &style), shown(decomposed, &style), "{composed}");
        }
    }
}

#[test]
fn an_accent_with_no_composed_form_sits_over_its_letter() {
    let style = TextStyle::new().size(50.0);
    let (plain, accented) = (ink(&shown("x", &style)), ink(&shown("x\u{301}", &style)));
    assert!(accented.min.y < plain.min.y - 8.0);
    assert_eq!((accented.min.x, accented.max.x), (plain.min.x, plain.max.x));
    assert_eq!(width("x\u{301}", &style), width("x", &style));
}

#[test]
fn a_ligature_has_a_caret_within_and_is_parted_by_spacing_but_not_by_wrapping() {
    let style = TextStyle::new().font(&dejavu()).size(40.0);
    assert_eq!(shown("fin", &style), shown("\u{fb01}n", &style));
    let layout = TextLayout::new("fi", &style.clone().wrap(0.0));
    assert_eq!((layout.lines().len(), layout.caret(1).min.x), (1, layout.size().x / 2.0));
    assert!(ink(&shown("fi", &style.letter_spacing(30.0))).size().x > 45.0);
}

#[test]
fn arabic_letters_join() {
    let style = TextStyle::new().font(&dejavu()).size(100.0);
    let word = "مستقبل";
    let edges = edges(dejavu::sans::regular(), Script::Arabic, Direction::RightToLeft, word);
    assert!((width(word, &style) - edges.last().unwrap().1).abs() < 0.05);
    // Unicode also encodes each joined form on its own.
    let style = style.size(40.0);
    assert_eq!(
        shown(word, &style),
        shown("\u{fee3}\u{feb4}\u{fe98}\u{fed8}\u{fe92}\u{fede}", &style)
    );
}

#[test]
fn mixed_directions_show_in_the_order_of_the_bidirectional_algorithm() {
    let style = TextStyle::new().font(&dejavu()).size(24.0).letter_spacing(1.0);
    // U+202D lays out what follows from left to right, as it is written.
    for (logical, visual) in [
        ("one אבג דה two", "\u{202d}one הד גבא two"),
        ("אבג 123 דה!", "\u{202d}!הד 123 גבא"),
        ("אב (גד) cd", "\u{202d}cd (דג) בא"),
    ] {
        assert_eq!(shown(logical, &style), shown(visual, &style), "{logical}");
        assert_ne!(shown(logical, &style), shown(&format!("\u{202d}{logical}"), &style));
    }
}

#[test]
fn right_to_left_lines_wrap_in_reading_order_and_start_on_the_right() {
    let layout = TextLayout::new("אבג דה ו", &super::typewriter().wrap(60.0));
    assert_eq!(layout.lines().collect::<Vec<_>>(), [0..12, 12..14]);
    assert_eq!([0, 2, 12, 14].map(|index| layout.caret(index).min.x), [60.0, 50.0, 60.0, 50.0]);
}
