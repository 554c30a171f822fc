//! Reads a word list, as people write them.

use super::spelling::{fold, is_separator};
use super::words::WordSet;
use crate::error::quoted;
use crate::{Error, source};

/// Adds the word on each line of `text`.
pub(super) fn read(text: &str, words: &mut WordSet) -> Result<(), Error> {
    let mut lines = source::lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let is_underlined = lines
            .peek()
            .is_some_and(|(_, next)| next.len() >= 3 && next.bytes().all(|b| b == b'='));
        if !(is_underlined
            || line.starts_with('#')
            || line.starts_with("//")
            || line.ends_with(':'))
        {
            add(line, words).map_err(|cause| Error::text(number, cause))?;
        }
    }
    Ok(())
}

/// Adds the word in `entry`, if it has one.
pub(super) fn add(entry: &str, words: &mut WordSet) -> Result<(), String> {
    if entry.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(format!("{} holds a control character", quoted(entry)));
    }
    if entry.contains('\u{fffd}') {
        return Err(format!("{} lost a letter when its encoding was changed", quoted(entry)));
    }
    let bare = without_remarks(without_number(entry));
    let word = bare.trim_matches(is_decoration);
    if word.contains([',', ';', '\t', '|', '\n', '，', '、']) {
        return Err(format!("{} looks like several words: put one on each line", quoted(entry)));
    }
    let word = fold(word);
    match word.trim_matches(|c| is_separator(c) || is_decoration(c)) {
        "" => Ok(()),
        word => words.add(word, 1),
    }
}

/// Bullets, quotes, rules and the commas of a spreadsheet or a program.
fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '|' | '"' | '“' | '”' | '«' | '»' | '*' | '•' | '=' | '_' | '[' | ']'
        )
}

/// Drops the `12.` or `12)` of a numbered list.
fn without_number(entry: &str) -> &str {
    let rest = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.strip_prefix(['.', ')']).filter(|word| word.starts_with(char::is_whitespace));
    word.filter(|_| rest.len() < entry.len()).unwrap_or(entry)
}

/// Drops what is in round brackets, which a name would open and never close.
fn without_remarks(entry: &str) -> String {
    let mut depth = 0usize;
    let is_kept = |&c: &char| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && c != ')'
    };
    entry.chars().filter(is_kept).collect()
}
