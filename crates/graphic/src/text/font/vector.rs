//! TrueType and OpenType faces.

use std::{borrow::Cow, sync::Mutex};

use kurbo::{Affine, BezPath};
use read_fonts::{
    FileRef, FontRef, TableProvider,
    model::{
        Blob,
        glyph::outline::{DrawMemory, DrawOptions, PathSink},
    },
};

use super::{Face, Font, Glyphs, shaper::Memory};
use crate::{Error, Result};

pub(crate) struct VectorFace {
    pub(super) font: harfrust::Font,
    /// Ems in a font unit.
    pub(super) unit: f32,
    /// Made by the first text.
    pub(super) memory: Mutex<Option<Memory>>,
}

impl VectorFace {
    pub fn glyph(&self, letter: char) -> Option<u32> {
        self.font.charmap().map_unicode(letter).map(u32::from).filter(|&id| id != 0)
    }

    /// Sets `path` to the glyph's outline, mapped from ems with y up. A damaged glyph has none.
    pub fn outline(&self, glyph: u32, from_ems: Affine, path: &mut BezPath) {
        path.truncate(0);
        let Some(outline) = self.font.outline_glyphs().get(glyph.into()) else { return };
        if outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut Pen(path)).is_err() {
            path.truncate(0);
        }
        path.apply_affine(from_ems * Affine::scale(self.unit.into()));
    }
}

struct Pen<'a>(&'a mut BezPath);

impl Pen<'_> {
    /// The path, once it has a first point: a damaged glyph may give none.
    fn started(&mut self) -> &mut BezPath {
        if self.0.elements().is_empty() {
            self.0.move_to((0.0, 0.0));
        }
        self.0
    }
}

impl PathSink for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.started().line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.started().quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.started().curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.started().close_path();
    }
}

pub(super) fn share(bytes: Cow<'static, [u8]>) -> Blob {
    match bytes {
        Cow::Borrowed(bytes) => bytes.into(),
        Cow::Owned(bytes) => bytes.into(),
    }
}

pub(super) fn check_length(bytes: u64) -> Result<()> {
    if bytes > Font::MAX_BYTES as u64 {
        let limit = Font::MAX_BYTES >> 20;
        return Err(Error::Format(format!("it is larger than {limit} MiB: subset the font")));
    }
    Ok(())
}

/// How many fonts the file holds.
pub(super) fn count(bytes: &[u8]) -> Result<u32> {
    match FileRef::new(bytes).map_err(|_| not_a_font(bytes))? {
        FileRef::Font(_) => Ok(1),
        FileRef::Collection(fonts) if (1..=256).contains(&fonts.len()) => Ok(fonts.len()),
        FileRef::Collection(fonts) => Err(Error::Format(format!(
            "the collection holds {} fonts, and from 1 to 256 are read",
            fonts.len()
        ))),
    }
}

pub(super) fn read(bytes: &Blob, index: u32) -> Result<Face> {
    check_length(bytes.len() as u64)?;
    check_tables(&FontRef::from_index(bytes, index).map_err(|_| not_a_font(bytes))?)?;
    let font = harfrust::Font::new(bytes.clone(), index).ok_or_else(|| not_a_font(bytes))?;
    if font.outline_glyphs().is_empty() {
        return Err(Error::Format(
            "the font has no outlines that can be read: it is damaged, or holds only pictures, \
             as colour emoji fonts do"
                .into(),
        ));
    }
    if !font.charmap().has_unicode() {
        return Err(damaged("it maps no Unicode characters"));
    }
    let unit = 1.0 / f32::from(font.units_per_em());
    let line = font.metrics().h_line().ok_or_else(|| damaged("it has no line height"))?;
    let [ascent, descent, gap] =
        [line.ascender, line.descender, line.line_gap].map(|units| units.to_f64() as f32 * unit);
    let face = VectorFace { font, unit, memory: Mutex::new(None) };
    // Some fonts give their descent the wrong sign.
    let descent = descent.abs() + gap.max(0.0);
    Ok(Face::new(Glyphs::Vector(Box::new(face)), ascent.max(0.0), descent, 16.0))
}

fn check_tables(font: &FontRef<'_>) -> Result<()> {
    for record in font.table_directory().table_records() {
        if record.length() > 0 && font.table_data(record.tag()).is_none() {
            let name = record.tag().to_be_bytes().escape_ascii().to_string();
            return Err(damaged(&format!("it is cut short before the end of its `{name}` table")));
        }
    }
    let needed = [
        ("head", font.head().is_ok_and(|head| (16..=16_384).contains(&head.units_per_em()))),
        ("maxp", font.maxp().is_ok()),
        ("hhea", font.hhea().is_ok()),
        ("hmtx", font.hmtx().is_ok()),
        ("cmap", font.cmap().is_ok()),
    ];
    match needed.iter().find(|(_, sound)| !sound) {
        Some((name, _)) => Err(damaged(&format!("its `{name}` table is missing or unreadable"))),
        None => Ok(()),
    }
}

fn damaged(cause: &str) -> Error {
    Error::Format(format!("the font is damaged: {cause}"))
}

fn not_a_font(bytes: &[u8]) -> Error {
    let cause = match bytes.first_chunk() {
        Some(b"wOFF" | b"wOF2") => "it is a web font (WOFF): convert it to TTF or OTF",
        Some(b"info") => "it is a BMFont file: read it with `Font::load_bmfont`",
        Some(b"\0\x01\0\0" | b"OTTO" | b"true" | b"ttcf") => {
            return damaged("its list of tables is cut short or unreadable");
        }
        _ => "it is not a TrueType or OpenType font",
    };
    Error::Format(cause.into())
}
