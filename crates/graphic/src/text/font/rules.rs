//! Finds glyphs to which a font does nothing but kern them.

use harfrust::Script;
use read_fonts::{
    ReadError, TableProvider,
    collections::IntSet,
    model::Tables,
    tables::{gpos::PositionSubtables, layout::LookupFlag},
    types::{GlyphId, Tag},
};

/// The features that the shaper turns on for Latin, Greek and Cyrillic.
const FEATURES: [&[u8; 4]; 18] = [
    b"rvrn", b"ltra", b"ltrm", b"rand", b"ccmp", b"locl", b"rlig", b"calt", b"clig", b"liga",
    b"rclt", b"abvm", b"blwm", b"mark", b"mkmk", b"curs", b"dist", b"kern",
];

/// A growing set of glyphs, no sequence of which sets off a substitution, an attachment or a rule
/// that looks at context.
pub(super) struct Inert {
    glyphs: IntSet<GlyphId>,
    /// The lookups that must not apply.
    substitutions: IntSet<u16>,
    positionings: IntSet<u16>,
}

impl Inert {
    /// `None` for another script, and for a font whose rules are Apple's or cannot be read.
    pub fn new(tables: &Tables, script: Script) -> Option<Self> {
        let script = match script {
            Script::LATIN => b"latn",
            Script::GREEK => b"grek",
            Script::CYRILLIC => b"cyrl",
            _ => return None,
        };
        let has = |name| tables.data_for_tag(Tag::new(name)).is_some();
        let apple_kerning = tables.data_for_tag(Tag::new(b"kern"));
        let apple_kerning = apple_kerning
            .is_some_and(|kern| kern.read_at::<u16>(0).is_ok_and(|version| version != 0));
        if has(b"morx") || has(b"mort") || has(b"kerx") || has(b"trak") || apple_kerning {
            return None;
        }
        // With those that the shaper falls back on, in the default language.
        let scripts = [script, b"DFLT", b"dflt", b"latn"].map(Tag::new).into_iter().collect();
        let (languages, features) = (IntSet::empty(), FEATURES.map(Tag::new).into_iter().collect());
        let (mut substitutions, mut positionings) = (IntSet::empty(), IntSet::empty());
        if has(b"GSUB") {
            let table = tables.gsub().ok()?;
            let features = table.collect_features(&scripts, &languages, &features).ok()?;
            substitutions = table.collect_lookups(&features).ok()?;
        }
        if has(b"GPOS") {
            let table = tables.gpos().ok()?;
            let features = table.collect_features(&scripts, &languages, &features).ok()?;
            for index in table.collect_lookups(&features).ok()?.iter() {
                let lookup = table.lookup_list().ok()?.lookups().get(index.into()).ok()?;
                let kerns = matches!(lookup.subtables().ok()?, PositionSubtables::Pair(_));
                if !kerns || lookup.lookup_flag().contains(LookupFlag::IGNORE_BASE_GLYPHS) {
                    positionings.insert(index);
                }
            }
        }
        Some(Self { glyphs: IntSet::empty(), substitutions, positionings })
    }

    /// Adds `glyph` if the set stays inert, and says whether it did.
    pub fn admit(&mut self, tables: &Tables, glyph: GlyphId) -> bool {
        // Kerning may skip over marks and ligatures.
        let classes = tables.gdef().ok().and_then(|table| table.glyph_class_def()?.ok());
        if classes.is_some_and(|classes| classes.get(glyph) > 1) {
            return false;
        }
        if self.glyphs.insert(glyph) && !matches!(self.is_inert(tables), Ok(true)) {
            self.glyphs.remove(glyph);
            return false;
        }
        true
    }

    fn is_inert(&self, tables: &Tables) -> Result<bool, ReadError> {
        let (mut substitutions, mut positionings) =
            (self.substitutions.clone(), self.positionings.clone());
        if !substitutions.is_empty() {
            tables.gsub()?.closure_lookups(&self.glyphs, &mut substitutions)?;
        }
        if !positionings.is_empty() {
            tables.gpos()?.closure_lookups(&self.glyphs, &mut positionings)?;
        }
        Ok(substitutions.is_empty() && positionings.is_empty())
    }
}
