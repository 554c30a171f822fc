//! What a game says, in each language.

use std::collections::BTreeSet;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::{
    Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement,
};
use unic_langid::LanguageIdentifier;

use crate::error::printable;
use crate::{Assets, Error, Result};

/// Far more than any real file. Fluent's parser recurses into each brace and bracket.
const MAX_NESTING: usize = 64;

/// A game's messages in several languages, written in [Fluent](https://projectfluent.org).
///
/// The first language is the one to fall back on, for a player whose own is not there and for a
/// message that is not translated. An unknown message shows as its name. Numbers have the
/// language's separators, as in 1,234.5 and 1 234,5. Of `NUMBER`'s options, only `useGrouping`,
/// `minimumFractionDigits` and `type` count: a year is `{ NUMBER($year, useGrouping: "false") }`.
/// Fluent indents with spaces, never tabs. Texts are not loaded again when their files change.
///
/// ```
/// let english = "boxes = { $count ->\n [one] One box\n *[other] { $count } boxes\n}";
/// let french = "boxes = { $count ->\n [one] { $count } caisse\n *[other] { $count } caisses\n}";
/// let mut texts = osdl::Texts::new([("en", english), ("fr", french)])?;
///
/// texts.choose("fr-CA"); // In a game: setup.language()
/// assert_eq!(texts.fill("boxes", [("count", 0.into())]), "0 caisse");
/// # osdl::Result::<()>::Ok(())
/// ```
pub struct Texts {
    /// Never empty.
    languages: Vec<Language>,
    chosen: usize,
}

struct Language {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    names: BTreeSet<String>,
}

/// What goes in a message's blank: a number, which can choose a plural, or text, which stays as it
/// is. Make one with `.into()`.
#[derive(Clone, Debug)]
pub struct Blank<'a>(FluentValue<'a>);

macro_rules! blanks {
    ($($type:ty),*) => {$(
        impl<'a> From<$type> for Blank<'a> {
            fn from(value: $type) -> Self {
                Self(value.into())
            }
        }
    )*};
}

blanks!(&'a str, &'a String, String, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64);

impl From<f32> for Blank<'_> {
    /// By its shortest digits: widened as it is, 0.1 would show as 0.10000000149011612.
    fn from(value: f32) -> Self {
        value.to_string().parse().unwrap_or(f64::NAN).into()
    }
}

impl Texts {
    /// From each language's BCP 47 tag and Fluent source. The first is chosen.
    ///
    /// # Errors
    /// There is no language, a tag is not valid, or a source has a fault or a message twice: the
    /// error gives the line.
    pub fn new<'a>(languages: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let parse = |(tag, source)| Language::parse(tag, &format!("{tag}.ftl"), source);
        Self::of(languages.into_iter().map(parse).collect::<Result<_>>()?)
    }

    /// From the asset `FOLDER/TAG.ftl` of each of `tags`.
    ///
    /// # Errors
    /// As for [`new`](Self::new); or a file is missing, or is not UTF-8.
    pub fn load(assets: &Assets, folder: &str, tags: &[&str]) -> Result<Self> {
        let load = |tag: &&str| {
            let name = format!("{folder}/{tag}.ftl");
            Language::parse(tag, &name, &assets.get::<String>(&name)?.get())
        };
        Self::of(tags.iter().map(load).collect::<Result<_>>()?)
    }

    fn of(languages: Vec<Language>) -> Result<Self> {
        if languages.is_empty() {
            return Err(Error::game("texts need at least one language"));
        }
        Ok(Self { languages, chosen: 0 })
    }

    /// Speaks the language that is nearest to `tag`: `fr` for `fr-CA`. If none is, the first.
    pub fn choose(&mut self, tag: &str) {
        let wanted: Vec<LanguageIdentifier> = tag.parse().into_iter().collect();
        let known: Vec<_> = self.languages.iter().map(|it| &it.bundle.locales[0]).collect();
        let best = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Filtering);
        self.chosen = known.iter().position(|it| best.first() == Some(&it)).unwrap_or(0);
    }

    /// The tag of the chosen language, as it was given.
    pub fn language(&self) -> &str {
        &self.languages[self.chosen].tag
    }

    /// The rank of that tag among the [`languages`](Self::languages), as a chooser wants it.
    pub fn language_index(&self) -> usize {
        self.chosen
    }

    /// The tag of each language, in order.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.iter().map(|language| language.tag.as_str())
    }

    /// The message `name`, or its attribute for `name.attribute`.
    pub fn get(&self, name: &str) -> String {
        self.fill(name, [])
    }

    /// The message `name`, with `values` in its blanks. A blank that is left out shows as `{$name}`.
    pub fn fill<'a>(
        &self,
        name: &str,
        values: impl IntoIterator<Item = (&'a str, Blank<'a>)>,
    ) -> String {
        let values = values.into_iter().map(|(name, blank)| (name, blank.0)).collect();
        let say = |index: usize| self.languages[index].say(name, &values);
        say(self.chosen).or_else(|| say(0)).unwrap_or_else(|| name.into())
    }

    /// A number on its own, as the chosen language writes it.
    pub fn number<'a>(&self, number: impl Into<Blank<'a>>) -> String {
        let (number, language) = (number.into().0, &self.languages[self.chosen]);
        let values = [("number", number)].into_iter().collect();
        let blank = InlineExpression::VariableReference { id: Identifier { name: "number" } };
        let pattern = Pattern {
            elements: vec![PatternElement::Placeable { expression: Expression::Inline(blank) }],
        };
        language.bundle.format_pattern(&pattern, Some(&values), &mut Vec::new()).into()
    }

    /// Each language's tag with each message that it lacks and another has: a test can ask for none.
    pub fn missing(&self) -> Vec<(&str, &str)> {
        let all: BTreeSet<_> = self.languages.iter().flat_map(|it| &it.names).collect();
        let pairs = self.languages.iter().flat_map(|it| all.iter().map(move |&name| (it, name)));
        let lacking = pairs.filter(|(language, name)| !language.names.contains(*name));
        lacking.map(|(language, name)| (language.tag.as_str(), name.as_str())).collect()
    }
}

impl Language {
    fn parse(tag: &str, file: &str, source: &str) -> Result<Self> {
        let fault = |line, cause| Error::Texts { path: file.into(), line, cause };
        let source =
            &source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let line_at = |byte| Some(source.bytes().take(byte).filter(|&it| it == b'\n').count() + 1);
        let wrong_tag = |_| fault(None, format!("{tag:?} is not a language tag, such as fr-CA"));
        let locale = tag.parse().map_err(wrong_tag)?;
        if let Some(byte) = too_deep(source) {
            return Err(fault(line_at(byte), format!("brackets nest over {MAX_NESTING} deep")));
        }
        let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
            let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            fault(line_at(start), printable(&errors[0].kind.to_string()))
        })?;

        let mut names = BTreeSet::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            if !names.insert(name.to_owned()) {
                let byte = name.as_ptr().addr() - resource.source().as_ptr().addr();
                return Err(fault(line_at(byte), format!("`{name}` is given twice: keep one")));
            }
            names.extend(message.attributes.iter().map(|it| format!("{name}.{}", it.id.name)));
        }

        let mut bundle = FluentBundle::new(vec![locale]);
        // The marks that isolate right-to-left text would end up in terminals and in tests.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(crate::numbers::format));
        let added = bundle.add_builtins().map_err(|it| vec![it]).and(bundle.add_resource(resource));
        added.map_err(|errors| fault(None, errors[0].to_string()))?;
        Ok(Self { tag: tag.into(), bundle, names })
    }

    fn say(&self, name: &str, values: &FluentArgs) -> Option<String> {
        let pattern = match name.split_once('.') {
            Some((name, part)) => self.bundle.get_message(name)?.get_attribute(part)?.value(),
            None => self.bundle.get_message(name)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into())
    }
}

/// The byte at which too many brackets are open, if any. It follows the parser: a parenthesis in
/// text, or any bracket in a string or a comment, is only a character.
fn too_deep(source: &str) -> Option<usize> {
    // For each open bracket, whether it has reached its variants, which are text.
    let mut open = Vec::new();
    let mut start = 0;
    for line in source.split_inclusive('\n') {
        // After a fault, the parser starts again at the next entry.
        if starts_entry(line) {
            open.clear();
        }
        let code = if line.starts_with('#') { "" } else { line };
        let (mut bytes, mut in_string) = ((start..).zip(code.bytes()), false);
        while let Some((at, byte)) = bytes.next() {
            let in_text = open.last().copied().unwrap_or(true);
            match (byte, in_text) {
                (b'\\', _) if in_string => _ = bytes.next(),
                (b'"', false) => in_string = !in_string,
                _ if in_string => {}
                (b'{', _) | (b'(', false) => open.push(false),
                (b'}', _) | (b')', false) => _ = open.pop(),
                (b'>', false) => open.last_mut().into_iter().for_each(|last| *last = true),
                _ => {}
            }
            if open.len() > MAX_NESTING {
                return Some(at);
            }
        }
        start += line.len();
    }
    None
}

/// Whether a line starts with `name =` or `-name =`.
fn starts_entry(line: &str) -> bool {
    let name = line.strip_prefix('-').unwrap_or(line);
    let rest = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && rest.trim_start().starts_with('=')
}

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Texts").field(&self.language()).finish()
    }
}
