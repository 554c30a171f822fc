use osdl_graphic::{Align, Rect, TextLayout, TextStyle, Vec2};
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::typewriter;
use crate::seeded;

#[test]
fn a_caret_stands_before_its_grapheme() {
    let layout = TextLayout::new("ae\u{301}b cd\r\n", &typewriter().wrap(40.0));
    let places = [0, 1, 2, 4, 5, 6, 8, 9, 10, 99].map(|index| layout.caret(index).min.to_array());
    let expected = [(0, 0), (1, 0), (1, 0), (2, 0), (3, 0), (0, 1), (2, 1), (2, 1), (0, 2), (0, 2)];
    assert_eq!(places, expected.map(|(x, y)| [x as f32 * 10.0, y as f32 * 10.0]));
}

#[test]
fn an_empty_text_has_a_caret_as_tall_as_a_line() {
    let layout = TextLayout::new("", &typewriter().wrap(100.0).align(Align::Center));
    assert_eq!(layout.caret(0), Rect::new(50.0, 0.0, 0.0, 10.0));
    assert_eq!(layout.index_at(Vec2::splat(7.0)), 0);
    assert_eq!(TextLayout::default().index_at(TextLayout::default().caret(3).min), 0);
}

#[test]
fn a_point_finds_the_nearest_caret_on_the_nearest_line() {
    let layout = TextLayout::new("abc de\nf", &typewriter().wrap(40.0).line_spacing(2.0));
    let at = |x, y| layout.index_at(Vec2::new(x, y));
    assert_eq!([at(4.0, 5.0), at(6.0, 5.0), at(-50.0, -50.0), at(500.0, 5.0)], [0, 1, 0, 3]);
    assert_eq!([at(0.0, 14.0), at(0.0, 16.0), at(500.0, 25.0), at(500.0, 500.0)], [0, 4, 6, 8]);
    assert_eq!([at(f32::INFINITY, f32::INFINITY), at(f32::NAN, f32::NAN)], [8, 0]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_caret_leads_back_to_its_index(
        text in prop_oneof!["([a-fiT é\n\t]|x\u{301}|ffi){0,30}", "([א-ה]{1,5} ?){0,9}"],
        room in 20.0..200.0_f32,
        align in prop::sample::select(&[Align::Left, Align::Center, Align::Justify][..]),
    ) {
        let style = TextStyle::new().font(&super::dejavu()).wrap(room).align(align);
        let layout = TextLayout::new(&text, &style);
        prop_assert_eq!(layout.grapheme_count(), text.graphemes(true).count());
        for index in text.grapheme_indices(true).map(|(index, _)| index).chain([text.len()]) {
            prop_assert_eq!(layout.index_at(layout.caret(index).center()), index);
        }
    }
}
