//! The text form of AngelCode's BMFont format: on each line, a tag and `key=value` pairs.

use std::{iter, ops::RangeInclusive};

use osdl_linear::{IVec2, UVec2};
use rustc_hash::FxHashMap;

use super::{BitmapFace, Face, bitmap::BitmapGlyph};
use crate::{Error, Filter, Result, Surface};

const SIDE: i32 = Surface::MAX_SIDE as i32;
const LENGTH: RangeInclusive<i32> = 0..=SIDE;
const OFFSET: RangeInclusive<i32> = -SIDE..=SIDE;
const PAGE: RangeInclusive<i32> = 0..=255;
/// In all pictures together: 1 GiB.
const MAX_PIXELS: usize = 1 << 28;
/// -1 is the glyph for missing characters.
const CHARACTER: RangeInclusive<i32> = -1..=char::MAX as i32;

pub(super) fn read(text: &str, mut page: impl FnMut(&str) -> Result<Surface>) -> Result<Face> {
    let text = text.trim_start_matches('\u{feff}');
    let Some(common) = lines(text, "common").next() else { return Err(other_form(text)) };
    if common.number_or("packed", 0, 0..=1)? == 1 {
        return Err(common.fault("glyphs are packed in colour channels: export them unpacked"));
    }
    let (height, base) = (common.number("lineHeight", 1..=SIDE)?, common.number("base", OFFSET)?);
    let info = lines(text, "info").next().unwrap_or(common);
    let em = Some(info.number_or("size", 0, OFFSET)?.abs()).filter(|&em| em > 0).unwrap_or(height);
    let smooth = info.value("smooth") != Some("0");
    let mut face = BitmapFace {
        pages: Vec::new(),
        glyphs: FxHashMap::default(),
        kerning: FxHashMap::default(),
        em: em as f32,
        filter: if smooth { Filter::Bilinear } else { Filter::Nearest },
    };

    let (mut page_ids, mut pixels) = (Vec::new(), 0);
    for line in lines(text, "page") {
        let id = line.number("id", PAGE)?;
        if page_ids.contains(&id) {
            return Err(line.fault(&format!("there is already a page {id}")));
        }
        page_ids.push(id);
        let name = line.value("file").ok_or_else(|| line.fault("`file` is missing"))?;
        let picture = page(name)?;
        pixels += picture.pixels().len();
        if pixels > MAX_PIXELS {
            return Err(line.fault("the pictures take over 1 GiB: export fewer or smaller glyphs"));
        }
        face.pages.push(with_transparency(picture)?);
    }
    for line in lines(text, "char") {
        face.glyphs.insert(line.character("id")?, glyph(line, base, &page_ids, &face.pages)?);
    }
    check_count(text)?;
    for line in lines(text, "kerning") {
        let pair = [line.character("first")?, line.character("second")?];
        face.kerning.insert(pair, line.number("amount", OFFSET)? as f32);
    }
    Ok(face.into_face(base as f32, height as f32, (em as f32 / 4.0).ceil()))
}

fn glyph(line: Line<'_>, base: i32, page_ids: &[i32], pages: &[Surface]) -> Result<BitmapGlyph> {
    let pair = |x, y, range: RangeInclusive<i32>| {
        Ok::<_, Error>(IVec2::new(line.number(x, range.clone())?, line.number(y, range)?))
    };
    let id = line.number_or("page", 0, PAGE)?;
    let page = page_ids.iter().position(|&page| page == id);
    let page = page.ok_or_else(|| line.fault(&format!("no `page` line has the id {id}")))?;
    let corner = pair("x", "y", LENGTH)?.as_uvec2();
    let size = pair("width", "height", LENGTH)?.as_uvec2();
    let UVec2 { x: width, y: height } = pages[page].size();
    if size.min_element() > 0 && (corner + size).cmpgt(pages[page].size()).any() {
        return Err(line.fault(&format!("the glyph lies outside its picture of {width}×{height}")));
    }
    let offset = (pair("xoffset", "yoffset", OFFSET)? - IVec2::Y * base).as_vec2();
    Ok(BitmapGlyph { page, corner, size, offset, advance: line.number("xadvance", OFFSET)? as f32 })
}

fn check_count(text: &str) -> Result<()> {
    let found = lines(text, "char").count();
    if let Some(line) = lines(text, "chars").next() {
        let stated = line.number("count", 0..=i32::MAX)? as usize;
        // A count that is one too high is let through, since it loses nothing that matters.
        if found + 1 < stated {
            let cause =
                format!("{stated} characters are announced, but the file ends after {found}");
            return Err(line.fault(&cause));
        }
    }
    if found == 0 {
        return Err(Error::Format("the font has no `char` line".into()));
    }
    Ok(())
}

/// An 8-bit export is opaque, and its grey level is the ink.
fn with_transparency(page: Surface) -> Result<Surface> {
    if page.pixels().iter().any(|&pixel| pixel < 0xff00_0000) {
        return Ok(page);
    }
    let pixels = page.pixels().iter().map(|pixel| {
        let [_, r, g, b] = pixel.to_be_bytes();
        u32::from_be_bytes([r.max(g).max(b), r, g, b])
    });
    Surface::from_pixels(page.width(), page.height(), pixels)
}

fn other_form(text: &str) -> Error {
    let cause = match text.trim_start().as_bytes() {
        [b'B', b'M', b'F', ..] => "it is a binary BMFont file: export it as text",
        [b'<', ..] => "it is an XML file: export the font as text",
        _ if text.contains('\0') => "it is not UTF-8 text: save it as UTF-8",
        _ => "it is not a BMFont text file: it has no `common` line",
    };
    Error::Format(cause.into())
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// From 1.
    number: usize,
    pairs: &'a str,
}

/// The lines that start with `tag` and a pair.
fn lines<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = Line<'a>> {
    let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
    (1..).zip(lines).filter_map(move |(number, line)| {
        let (first, pairs) = line.trim_start().split_once(char::is_whitespace)?;
        (first.eq_ignore_ascii_case(tag) && pairs.contains('=')).then_some(Line { number, pairs })
    })
}

impl<'a> Line<'a> {
    fn value(self, key: &str) -> Option<&'a str> {
        let mut rest = self.pairs;
        let mut pairs = iter::from_fn(|| {
            let (key, after) = rest.split_once('=')?;
            let after = after.trim_start();
            let split = match after.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').or(Some((quoted, ""))),
                None => after.split_once(char::is_whitespace),
            };
            let value;
            (value, rest) = split.unwrap_or((after, ""));
            Some((key.split_whitespace().next_back().unwrap_or(""), value))
        });
        pairs.find(|pair| pair.0.eq_ignore_ascii_case(key)).map(|pair| pair.1)
    }

    fn number(self, key: &str, range: RangeInclusive<i32>) -> Result<i32> {
        let value = self.value(key).ok_or_else(|| self.fault(&format!("`{key}` is missing")))?;
        value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (shown, (min, max)) = (&value[..value.floor_char_boundary(24)], range.into_inner());
            self.fault(&format!("`{key}` is {shown:?}, not a whole number from {min} to {max}"))
        })
    }

    fn number_or(self, key: &str, default: i32, range: RangeInclusive<i32>) -> Result<i32> {
        self.value(key).map_or(Ok(default), |_| self.number(key, range))
    }

    fn character(self, key: &str) -> Result<u32> {
        Ok(u32::try_from(self.number(key, CHARACTER)?)
            .unwrap_or(char::REPLACEMENT_CHARACTER.into()))
    }

    fn fault(self, cause: &str) -> Error {
        Error::Format(format!("line {}: {cause}", self.number))
    }
}
