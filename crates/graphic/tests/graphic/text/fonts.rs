use std::fs;

use font_test_data::{NOTO_SANS_JP_CFF, NOTO_SERIF_DISPLAY_TRIMMED, NOTOSERIFTC_AUTOHINT_METRICS};
use osdl_graphic::{Color, Font, Surface, TextLayout, TextStyle};
use proptest::prelude::*;

use super::{dejavu, ink, shown, width};
use crate::{pixels, seeded};

fn style(font: &Font) -> TextStyle {
    TextStyle::new().font(font).size(40.0)
}

fn weight(picture: &Surface) -> u32 {
    pixels(picture).map(|pixel| u32::from(pixel.2.r)).sum()
}

/// A TTC file, whose tables are counted from its own start.
fn collection(fonts: &[&[u8]]) -> Vec<u8> {
    let mut file = [*b"ttcf", [0, 1, 0, 0], (fonts.len() as u32).to_be_bytes()].concat();
    file.resize(12 + 4 * fonts.len(), 0);
    for (index, font) in fonts.iter().enumerate() {
        let start = file.len();
        file[12 + 4 * index..][..4].copy_from_slice(&(start as u32).to_be_bytes());
        file.extend_from_slice(font);
        for table in 0..usize::from(font[5]) {
            let offset = file[start + 20 + 16 * table..].first_chunk_mut().unwrap();
            *offset = (u32::from_be_bytes(*offset) + start as u32).to_be_bytes();
        }
    }
    file
}

#[test]
fn each_font_of_a_collection_is_read() {
    let members = [dejavu::serif::regular(), NOTO_SANS_JP_CFF];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("both.ttc");
    fs::write(&path, collection(&members)).unwrap();

    let sample = |font: &Font| shown("ABC", &style(font));
    let expected = members.map(|bytes| sample(&Font::decode(bytes).unwrap()));
    assert_ne!(expected[0], expected[1]);
    assert!(Font::load_collection(&path).unwrap().iter().map(sample).eq(expected.clone()));
    assert_eq!(sample(&Font::load(&path).unwrap()), expected[0]);
    assert_eq!(Font::decode_collection(font_test_data::ttc::TTC).unwrap().len(), 2);
    assert_eq!(Font::decode_collection(members[0]).unwrap().len(), 1);
}

#[test]
fn a_file_that_is_no_usable_font_is_refused_with_its_cause() {
    let whole = dejavu::sans::regular();
    for (bytes, cause) in [
        (&b""[..], "not a TrueType or OpenType font"),
        (b"<html>404</html>", "not a TrueType or OpenType font"),
        (b"wOF2\0\x01\0\0", "WOFF"),
        (b"info face=x", "load_bmfont"),
        (&whole[..8], "damaged"),
        (&whole[..whole.len() / 2], "cut short"),
        (font_test_data::CBDT, "no outlines"),
    ] {
        let message = Font::decode(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big.ttf");
    assert!(Font::load(&path).unwrap_err().to_string().contains("big.ttf"));
    fs::File::create(&path).unwrap().set_len(Font::MAX_BYTES as u64 + 1).unwrap();
    assert!(Font::load(&path).unwrap_err().to_string().contains("larger than 256 MiB"));
}

#[test]
fn a_fallback_shows_only_what_the_fonts_before_it_lack() {
    let chinese = Font::decode(NOTOSERIFTC_AUTOHINT_METRICS).unwrap();
    let all = style(&Font::default().with_fallback(&dejavu()).with_fallback(&chinese));
    assert_eq!(shown("Tree", &all), shown("Tree", &style(&Font::default())));
    let mut sum = width("a", &all);
    for (text, font) in [("♞", dejavu()), ("大人", chinese)] {
        assert_eq!(weight(&shown(text, &all)), weight(&shown(text, &style(&font))), "{text}");
        assert_ne!(shown(text, &all), shown(text, &style(&Font::default())), "{text}");
        sum += width(text, &style(&font));
    }
    let mixed = TextLayout::new("a♞大人", &all).size();
    assert!((mixed.x - sum).abs() < 0.01);
    assert_eq!(mixed.y, TextLayout::new("a", &all).size().y);
}

#[test]
fn a_letter_follows_its_accent_to_the_fallback() {
    // It has A, B and C, and no accent.
    let bare = Font::decode(NOTO_SANS_JP_CFF).unwrap();
    let (both, fallback) = (style(&bare.clone().with_fallback(&dejavu())), style(&dejavu()));
    assert_eq!(shown("B", &both), shown("B", &style(&bare)));
    for text in ["Á", "A\u{301}", "B\u{301}"] {
        assert_eq!(weight(&shown(text, &both)), weight(&shown(text, &fallback)), "{text}");
    }
}

#[test]
fn bold_uses_the_bold_font_or_else_thickens_the_letters() {
    let heavy = Font::decode(dejavu::sans::bold()).unwrap();
    let family = style(&dejavu().with_bold(&heavy));
    assert_eq!(shown("Bold", &family.clone().bold()), shown("Bold", &style(&heavy)));
    assert_eq!(shown("Bold", &family), shown("Bold", &style(&dejavu())));
    // A fortieth of the em on each side.
    let stem = |style| ink(&shown("l", &style)).size();
    assert_eq!(stem(style(&dejavu()).bold()), stem(style(&dejavu())) + 2.0);
}

fn damage(font: usize, wounds: &[(prop::sample::Index, u8, bool)]) {
    let fonts = [
        notosans::REGULAR_TTF,
        NOTO_SANS_JP_CFF,
        NOTO_SERIF_DISPLAY_TRIMMED,
        font_test_data::TINOS_SUBSET,
    ];
    let mut bytes = fonts[font].to_vec();
    for &(at, value, early) in wounds {
        let at = at.index(if early { bytes.len().min(700) } else { bytes.len() });
        bytes[at] = value;
    }
    if let Ok(font) = Font::decode(bytes) {
        let style = style(&font).wrap(200.0).outline(Color::RED, 2.0);
        shown("ABCMNPZ ijkl office x\u{301}\u{323} 1é אב", &style);
    }
}

fn wounds() -> impl Strategy<Value = Vec<(prop::sample::Index, u8, bool)>> {
    let wound = (any::<prop::sample::Index>(), any::<u8>(), prop::bool::weighted(0.02));
    prop_oneof![prop::collection::vec(wound.clone(), 1..30), prop::collection::vec(wound, 1..600)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_font_is_refused_or_draws_without_a_panic(font in 0..4_usize, wounds in wounds()) {
        damage(font, &wounds);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    #[ignore = "takes a minute"]
    fn long_damaged_fonts_never_panic(font in 0..4_usize, wounds in wounds()) {
        damage(font, &wounds);
    }
}
