use std::fmt::Write;

use osdl_graphic::{Color, Font, Span, Surface, TextLayout, TextStyle, UVec2, Vec2};

use super::dejavu;
use crate::allocation::once_warm;

#[test]
fn a_number_that_starts_to_change_allocates_nothing() {
    let icon = Surface::filled(8, 8, Color::GOLD).unwrap();
    let pixels = Font::from_grid(&icon, UVec2::ONE, "0123456789?").unwrap();
    // Not the built-in font, whose remembered words the other tests share.
    let font = Font::decode(notosans::REGULAR_TTF).unwrap().with_fallback(&dejavu());
    let style = TextStyle::new().font(&font).wrap(150.0).outline(Color::BLACK, 2.0);
    let (mut layout, mut text) = (TextLayout::default(), String::with_capacity(100));
    let mut plays = 0;
    let count = once_warm(|list, progress| {
        plays += u32::from(progress == 0.0);
        let at = Vec2::splat(20.0 + progress * 3.0);
        if plays == 1 {
            // A list's own tables grow to its busiest frame, whatever is drawn. No glyph that
            // follows has one of these sizes.
            for size in 4..15 {
                let letters = list.text("abcdefghijklmnopqrstuvwxyz", at);
                letters.size(size as f32).rotation(0.1).outline(Color::RED, 1.0);
            }
        }
        let number = if plays < 3 { 11_111 } else { 10_000 + (progress * 87_653.0) as u32 };
        for label in ["Score", "E\u{301}te\u{301} x\u{301}", "נקודות", "Очки"] {
            text.clear();
            write!(text, "{label} {number}").unwrap();
            list.text(&text, at).font(&font).size(20.0);
            list.text(&text, at).font(&pixels).outline(Color::BLACK, 1.0);
            list.rich_text(&[Span::new(&text).bold(), Span::icon(&icon)], at).style(&style);
            layout.set(&text, &style);
            list.text_layout(&layout, at).rotation(0.1);
        }
    });
    assert_eq!((count, plays), (0, 3));
}
