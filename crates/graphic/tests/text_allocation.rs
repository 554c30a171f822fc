//! What text costs the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fmt::Write,
};

use osdl_graphic::{Color, DrawList, Font, Span, Surface, TextLayout, TextStyle, UVec2, Vec2};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn text_that_moves_and_counts_allocates_nothing_after_its_first_frames() {
    let icon = Surface::filled(8, 8, Color::GOLD).unwrap();
    let pixels = Font::from_grid(&icon, UVec2::ONE, "0123456789?").unwrap();
    let font = Font::default().with_fallback(&Font::decode(dejavu::sans::regular()).unwrap());
    let style = TextStyle::new().font(&font).wrap(150.0).outline(Color::BLACK, 2.0);
    let (mut list, mut layout) = (DrawList::new(), TextLayout::default());
    let mut text = String::with_capacity(100);
    let mut frame = |number: u32| {
        let at = Vec2::splat(100.0 + number as f32 % 50.0 * 0.13);
        list.reset();
        if number == 0 {
            // A list's own tables grow to its busiest frame, whatever is drawn. No glyph that
            // follows has one of these sizes.
            for size in 5..15 {
                list.text("abcdefghijklmnopqrstuvwxyz", at).size(size as f32).rotation(1.0);
            }
        }
        for _ in 0..if number == 0 { 3 } else { 1 } {
            for label in ["Score", "E\u{301}te\u{301} x\u{301}", "נקודות", "Очки"] {
                text.clear();
                write!(text, "{label} {}", 10_000 + number * 4).unwrap();
                list.text(&text, at).size(20.0);
                list.text(&text, at).font(&pixels).outline(Color::BLACK, 1.0);
                list.rich_text(&[Span::new(&text).bold(), Span::icon(&icon)], at).style(&style);
                layout.set(&text, &style);
                list.text_layout(&layout, at).rotation(0.1 + number as f32);
            }
        }
    };
    (0..2).for_each(&mut frame);
    let before = ALLOCATIONS.get();
    (2..9000).for_each(&mut frame);
    assert_eq!(ALLOCATIONS.get() - before, 0);
}
