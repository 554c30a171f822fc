//! The stored form of a language.
//!
//! It holds the order and the weighted words, from which the counts are made again. The words are
//! needed anyway, to tell a new name from a listed one, and so no file can disagree with itself.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::spelling::fold;
use super::words::WordSet;
use crate::error::quoted;
use crate::{Error, Language, source};

const SIGNATURE: &str = "osdl-language";
const VERSION: u64 = 1;
const MAX_WEIGHT: u64 = 1 << 48;

impl Language {
    /// The language as text, which [`parse`](Self::parse) reads in this and every later release.
    /// It is also the form that serde stores.
    ///
    /// ```
    /// let language = osdl_content::Language::learn(["Ana", "Bo"])?.with_order(2);
    /// assert_eq!(language.to_text(), "osdl-language 1\norder 2\n1 ana\n1 bo\nend\n");
    /// # Ok::<(), osdl_content::Error>(())
    /// ```
    pub fn to_text(&self) -> String {
        let mut text = format!("{SIGNATURE} {VERSION}\norder {}\n", self.order());
        text.extend(self.words.weights.iter().map(|(word, weight)| format!("{weight} {word}\n")));
        text + "end\n"
    }

    /// Writes [`to_text`](Self::to_text) to a file, wholly or not at all.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
        let write = |mut file: atomic_write_file::AtomicWriteFile| {
            std::io::Write::write_all(&mut file, self.to_text().as_bytes())?;
            file.commit()
        };
        let written = atomic_write_file::AtomicWriteFile::open(&path).and_then(write);
        written.map_err(|error| Error::io("write", path.as_ref(), &error))
    }
}

/// The lines that are neither blank nor comments, each as its number, first word and rest.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let lines = source::lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| {
        let (head, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (number, head, rest.trim_start())
    })
}

/// Looks past the first line, so that a model with a title on top is never learnt as a list.
pub(super) fn is_saved(text: &str) -> bool {
    entries(text).take(16).any(|(_, head, _)| head.eq_ignore_ascii_case(SIGNATURE))
}

/// Adds the words, and gives the order.
pub(super) fn read(text: &str, words: &mut WordSet) -> Result<usize, Error> {
    let damaged = |line: Option<usize>, cause: &str| {
        Error::text(line, format!("the saved language is damaged: {cause}"))
    };
    let cut_short = || damaged(None, "it stops before its last line, `end`");
    let mut entries = entries(text);
    let mut setting = |name: &str| {
        let (line, head, value) = entries.next().ok_or_else(cut_short)?;
        let value = value.parse::<u64>().ok().filter(|_| head.eq_ignore_ascii_case(name));
        value.ok_or_else(|| damaged(Some(line), &format!("this should be `{name}` and a number")))
    };
    let version = setting(SIGNATURE)?;
    if version != VERSION {
        let cause = format!("the language is saved in version {version} of the format");
        return Err(Error::text(
            None,
            format!("{cause}, and this release reads version {VERSION}"),
        ));
    }
    let order = usize::try_from(setting("order")?).unwrap_or(usize::MAX);

    let mut total = 0u64;
    loop {
        let (line, head, word) = entries.next().ok_or_else(cut_short)?;
        if head.eq_ignore_ascii_case("end") {
            let extra =
                entries.next().map(|(line, ..)| damaged(Some(line), "it goes on after `end`"));
            return extra.map_or(Ok(order), Err);
        }
        let (weight, word) = (head.parse::<u64>().unwrap_or(0), fold(word));
        total = total.saturating_add(weight);
        if total >= MAX_WEIGHT {
            return Err(damaged(Some(line), "its weights must total under 2^48"));
        }
        if weight == 0 || word.trim().is_empty() {
            let cause = format!("{} should be a weight, followed by a word", quoted(head));
            return Err(damaged(Some(line), &cause));
        }
        words.add(word.trim(), weight).map_err(|cause| Error::text(line, cause))?;
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if !is_saved(&text) {
            return Err(D::Error::custom(format!("a saved language starts with `{SIGNATURE}`")));
        }
        Self::parse(text).map_err(D::Error::custom)
    }
}
