//! The values in a replay's lines.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::printable;

/// A fault is its cause: the caller adds the file and the line.
pub(super) type Parsed<T> = Result<T, String>;

pub(super) fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

pub(super) fn whole_number<T>(word: &str, range: RangeInclusive<T>) -> Parsed<T>
where
    T: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{} is not a whole number from {} to {}", cite(word), range.start(), range.end())
    })
}

/// Refuses a `value` after `word`.
pub(super) fn alone(word: &str, value: &str) -> Parsed<()> {
    match value {
        "" => Ok(()),
        _ => Err(format!("nothing may follow {}, but {} does", cite(word), cite(value))),
    }
}

pub(super) fn read_text(value: &str) -> Parsed<String> {
    match value.chars().next() {
        None => Err("the value is missing: write \"\" for an empty one".into()),
        Some('"') => serde_json::from_str(value)
            .map_err(|_| format!("{} starts with a quote, but is not a JSON string", cite(value))),
        Some(_) => Ok(value.into()),
    }
}

/// `value` as it is, if it reads back the same, or else quoted.
pub(super) fn text(value: &str) -> String {
    let needs_quotes = |c: char| c == '"' || c.is_whitespace() || c.is_control();
    if value.is_empty() || value.contains(needs_quotes) { quoted(value) } else { value.into() }
}

pub(super) fn quoted(value: &str) -> String {
    harmless(&serde_json::Value::from(value).to_string())
}

/// JSON leaves DEL and the C1 controls raw in its strings, and a terminal obeys those.
pub(super) fn harmless(json: &str) -> String {
    let escape = |c: char| format!("\\u{:04x}", u32::from(c));
    json.chars().map(|c| if c.is_control() { escape(c) } else { c.to_string() }).collect()
}

/// The start of the user's `words`, fit for a message.
pub(super) fn cite(words: &str) -> String {
    match words.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", printable(&words[..cut])),
        None => format!("`{}`", printable(words)),
    }
}
