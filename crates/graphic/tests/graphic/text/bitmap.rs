use std::fs;

use osdl_graphic::{Color, Font, Rect, Result, Surface, TextLayout, TextStyle, UVec2, Vec2};

use super::{ink, shown, typewriter, width};
use crate::{pixels, surface};

const FNT: &str = r#"info face="Two = Words" size=-8 bold=0 smooth=0 padding=0,0,0,0
common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=1 packed=0
page id=0 file="my page.png"
chars count=3
char id=65   x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15
char id=86   x=4 y=0 width=4 height=4 xoffset=0 yoffset=4 xadvance=7 page=0 chnl=15
char id=233  x=0 y=4 width=4 height=4 xoffset=0 yoffset=0 xadvance=5 page=0 chnl=15
kernings count=1
kerning first=65 second=86 amount=-1
"#;

/// Four cells of 4×4: white, red, green and clear.
fn sheet() -> Surface {
    let colors = [Color::WHITE, Color::RED, Color::GREEN, Color::TRANSPARENT];
    surface(8, 8, |x, y| colors[(x / 4 + y / 4 * 2) as usize])
}

fn bmfont(text: &str) -> Result<TextStyle> {
    Ok(TextStyle::new().font(&Font::from_bmfont(text, |_| Ok(sheet()))?))
}

fn assert_blocks(picture: &Surface, blocks: &[(Rect, Color)]) {
    for (x, y, color) in pixels(picture) {
        let point = Vec2::new(x as f32, y as f32) + 0.5 - 20.0;
        let block = blocks.iter().rfind(|(rect, _)| rect.contains(point));
        assert_eq!(color, block.map_or(Color::BLACK, |block| block.1), "at {point}");
    }
}

#[test]
fn a_grid_font_shows_its_cells_as_crisp_blocks() {
    let font = Font::from_grid(&sheet(), UVec2::splat(4), "a?\r\né").unwrap();
    let block = |x, y, color| (Rect::new(x, y, 12.0, 12.0), color);
    assert_blocks(
        &shown("e\u{301}\u{a0}à\nz", &TextStyle::new().font(&font).size(12.0)),
        &[
            block(0.0, 0.0, Color::GREEN),
            block(24.0, 0.0, Color::WHITE),
            block(0.0, 12.0, Color::RED),
        ],
    );
    let short_row = Font::from_grid(&sheet(), UVec2::splat(4), "a\nb").unwrap();
    assert_eq!(shown("b", &TextStyle::new().font(&short_row)).pixel(20, 20), Some(Color::GREEN));
}

#[test]
fn a_grid_that_cannot_hold_its_characters_is_refused() {
    for (cell, characters, cause) in
        [(0, "a", "cells of 0×0"), (9, "a", "cells of 9×9"), (4, "abcde", "'e'"), (4, "", "needs")]
    {
        let error = Font::from_grid(&sheet(), UVec2::splat(cell), characters).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_bitmap_font_has_a_square_outline_and_a_shadow() {
    let style =
        typewriter().size(20.0).outline(Color::RED, 2.0).shadow(Color::BLUE, Vec2::splat(5.0));
    assert_blocks(
        &shown("??", &style),
        &[
            (Rect::new(3.0, 3.0, 44.0, 24.0), Color::BLUE),
            (Rect::new(-2.0, -2.0, 44.0, 24.0), Color::RED),
            (Rect::new(0.0, 0.0, 40.0, 20.0), Color::WHITE),
        ],
    );
}

#[test]
fn bitmap_and_outline_fonts_fall_back_on_each_other() {
    let grid = Font::from_grid(&sheet(), UVec2::splat(4), "♞").unwrap();
    let (first, last) =
        (grid.clone().with_fallback(&Font::default()), Font::default().with_fallback(&grid));
    for font in [first, last] {
        let style = TextStyle::new().font(&font).size(16.0);
        assert_eq!(width("♞z", &style), 16.0 + width("z", &TextStyle::new()));
        assert_eq!(ink(&shown("♞", &style)).size(), Vec2::splat(16.0));
    }
}

#[test]
fn a_bmfont_places_and_kerns_its_glyphs_as_its_file_says() {
    let style = bmfont(FNT).unwrap();
    assert_eq!(TextLayout::new("AVé", &style).size(), Vec2::new(17.0, 10.0));
    assert_blocks(
        &shown("AV\né", &style.size(16.0)),
        &[
            (Rect::new(2.0, 4.0, 8.0, 8.0), Color::WHITE),
            (Rect::new(10.0, 8.0, 8.0, 8.0), Color::RED),
            (Rect::new(0.0, 20.0, 8.0, 8.0), Color::GREEN),
        ],
    );
}

#[test]
fn a_bmfont_reads_the_same_however_it_was_saved() {
    let expected = shown("AVé", &bmfont(FNT).unwrap());
    for text in [
        format!("\u{feff}{}", FNT.replace('\n', "\r\n")),
        FNT.replace('\n', "\r"),
        format!("My font\n\n{}", FNT.replace('\n', "  \n\n\t")),
        FNT.to_uppercase().replace(' ', "\t"),
        FNT.lines().rev().collect::<Vec<_>>().join("\n"),
        FNT.replace("char id=65", "char letter=\"\"\" id=65"),
    ] {
        assert_eq!(shown("AVé", &bmfont(&text).unwrap()), expected, "{text}");
    }
}

#[test]
fn a_bmfont_finds_its_picture_beside_it_and_reads_black_as_clear() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("font.fnt");
    fs::write(&path, FNT).unwrap();
    let message = Font::load_bmfont(&path).unwrap_err().to_string();
    assert!(message.contains("font.fnt") && message.contains("my page.png"), "{message}");

    let opaque = surface(8, 8, |x, _| if x < 2 { Color::WHITE } else { Color::BLACK });
    opaque.save(folder.path().join("my page.png")).unwrap();
    let style = TextStyle::new().font(&Font::load_bmfont(&path).unwrap());
    let picture = shown("A", &style.shadow(Color::RED, Vec2::X));
    let row = [21, 22, 23, 24].map(|x| picture.pixel(x, 22).unwrap());
    assert_eq!(row, [Color::WHITE, Color::WHITE, Color::RED, Color::BLACK]);
}

#[test]
fn a_faulty_bmfont_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        (FNT.replace("x=4", "x=5"), "line 6: the glyph lies outside"),
        (FNT.replace("xadvance=6", "xadvance=\u{1b}x"), "line 5: `xadvance` is \"\\u{1b}x\""),
        (FNT.replace("xadvance=7 page=0", "xadvance=7 page=3"), "line 6: no `page`"),
        (FNT.replace(" base=8", ""), "line 2: `base` is missing"),
        (FNT.replace("packed=0", "packed=1"), "line 2: glyphs are packed"),
        (FNT.replace("count=3", "count=95"), "line 4: 95 characters are announced"),
        ("BMF\u{3}".into(), "binary"),
        ("<?xml version=\"1.0\"?>".into(), "XML"),
        (String::new(), "no `common` line"),
    ] {
        let error = bmfont(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
