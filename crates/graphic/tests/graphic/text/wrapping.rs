use osdl_graphic::{Align, TextLayout, TextStyle, Vec2};
use proptest::prelude::*;
use swash::text::{analyze, cluster::Boundary};

use super::{ink, shown, typewriter, width};
use crate::seeded;

fn wrapped(text: &str, columns: u8) -> Vec<&str> {
    let layout = TextLayout::new(text, &typewriter().wrap(10.0 * f32::from(columns)));
    layout.lines().map(|line| &text[line]).collect()
}

#[test]
fn lines_break_after_spaces_and_hyphens_and_trailing_spaces_take_no_room() {
    assert_eq!(wrapped("one two   three", 7), ["one two   ", "three"]);
    assert_eq!(wrapped("a well-known fact", 8), ["a well-", "known ", "fact"]);
    assert_eq!(wrapped("pay $1,000.50 now", 10), ["pay ", "$1,000.50 ", "now"]);
    assert_eq!(wrapped("a bb\u{200b}cc", 5), ["a bb\u{200b}", "cc"]);
    assert_eq!(wrapped("a bb-\u{2060}cc", 6), ["a ", "bb-\u{2060}cc"]);
}

#[test]
fn french_punctuation_stays_with_its_word_whatever_the_space() {
    for space in [" ", "\u{a0}", "\u{202f}"] {
        let text = format!("Il dit{space}: «{space}Non{space}!{space}» puis");
        let quote = format!("«{space}Non{space}!{space}» ");
        for columns in 9..=13 {
            assert_eq!(wrapped(&text, columns), [&format!("Il dit{space}: "), &quote, "puis"]);
        }
    }
    assert_eq!(wrapped("à 10\u{a0}km", 5), ["à ", "10\u{a0}km"]);
    assert_eq!(wrapped("sagt »Ja« und", 5), ["sagt ", "»Ja« ", "und"]);
}

#[test]
fn ideographs_break_anywhere_but_before_a_stop_or_after_an_opening_bracket() {
    assert_eq!(wrapped("吾輩は猫である。名前", 7), ["吾輩は猫であ", "る。名前"]);
    assert_eq!(wrapped("彼は「猫」だ", 3), ["彼は", "「猫」", "だ"]);
}

#[test]
fn a_word_that_is_too_wide_breaks_between_graphemes() {
    assert_eq!(wrapped("a abcdefgh", 3), ["a ", "abc", "def", "gh"]);
    assert_eq!(wrapped("e\u{301}🇫🇷👩‍👩‍👧", 0), ["e\u{301}", "🇫🇷", "👩‍👩‍👧"]);
}

#[test]
fn every_kind_of_line_end_ends_one_line() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = format!("ab{end}{end}c");
        assert_eq!(TextLayout::new(&text, &typewriter()).size(), Vec2::new(20.0, 30.0), "{end:?}");
    }
}

#[test]
fn a_soft_hyphen_shows_only_where_a_line_ends() {
    let style = TextStyle::new().size(24.0);
    assert_eq!(shown("mini\u{ad}mum", &style), shown("minimum", &style));
    assert_eq!(shown("mini\u{ad}mum", &style.clone().wrap(80.0)), shown("mini-\nmum", &style));
    assert_eq!(wrapped("a bcd\u{ad}ef", 5), ["a ", "bcd\u{ad}ef"]);
}

#[test]
fn lines_lie_where_they_are_aligned() {
    let starts = |style: TextStyle| {
        let layout = TextLayout::new("a b c defgh i", &style);
        ([0, 2, 6, 12].map(|index| layout.caret(index).min.x), layout.size().x)
    };
    let narrow = || typewriter().wrap(80.0);
    assert_eq!(starts(narrow()), ([0.0, 20.0, 0.0, 60.0], 70.0));
    assert_eq!(starts(narrow().align(Align::Left)), ([0.0, 20.0, 0.0, 60.0], 80.0));
    assert_eq!(starts(narrow().align(Align::Center)), ([15.0, 35.0, 5.0, 65.0], 80.0));
    assert_eq!(starts(narrow().align(Align::Right)), ([30.0, 50.0, 10.0, 70.0], 80.0));
    assert_eq!(starts(narrow().align(Align::Justify)), ([0.0, 35.0, 0.0, 60.0], 80.0));
    assert_eq!(ink(&shown("??", &narrow().align(Align::Right))).min.x, 80.0);
}

#[test]
fn spacing_goes_between_letters_and_between_lines_only() {
    let style = typewriter().letter_spacing(3.0).line_spacing(1.5);
    let layout = TextLayout::new("abc\nd", &style);
    assert_eq!(layout.size(), Vec2::new(36.0, 25.0));
    assert_eq!([1, 3, 4].map(|index| layout.caret(index).min.x), [13.0, 36.0, 0.0]);
    assert_eq!(TextLayout::new("a b", &style.wrap(36.0)).lines().len(), 1);
}

/// Fills each line with as much as fits, at the breaks that swash finds.
fn greedy(text: &str, columns: usize) -> Vec<&str> {
    let marks = text.char_indices().zip(analyze(text.chars()));
    let breaks = marks.filter(|(_, (_, mark))| *mark == Boundary::Line).map(|((at, _), _)| at);
    let breaks: Vec<_> = breaks.chain([text.len()]).collect();
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let fits = |&end: &usize| {
            end > start && text[start..end].trim_end_matches(' ').chars().count() <= columns
        };
        let anywhere = || (0..=text.len()).filter(|&end| text.is_char_boundary(end)).rfind(fits);
        let end = breaks.iter().copied().rfind(fits).or_else(anywhere).unwrap();
        lines.push(&text[start..end]);
        start = end;
    }
    lines
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn lines_are_those_of_another_line_breaker(
        text in "a([a-c猫あっ。「」()!?,/$%1\u{a0}—-] ?|[a-c]){0,40}",
        columns in 2..12_u8,
    ) {
        prop_assert_eq!(wrapped(&text, columns), greedy(&text, columns.into()));
    }

    #[test]
    fn a_text_fits_in_the_width_that_was_measured_for_it(
        text in "[a-zAVT,]{1,8}( [a-zAVT,]{1,8}){0,9}",
        size in 5.0..90.0_f32,
        spacing in prop_oneof![Just(0.0), -0.2..4.0_f32],
        share in 0.3..1.0_f32,
    ) {
        let style = TextStyle::new().size(size).letter_spacing(spacing);
        let full = width(&text, &style);
        prop_assert_eq!(TextLayout::new(&text, &style.clone().wrap(full)).lines().len(), 1);
        let room = (full * share).max(2.0 * size);
        prop_assert!(width(&text, &style.wrap(room)) <= room * 1.0001);
    }
}
