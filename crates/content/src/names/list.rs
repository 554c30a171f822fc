//! Reads a word list, as people write them.

use super::spelling::{fold, is_separator};
use super::words::WordSet;
use crate::error::quoted;
use crate::{Error, source};

/// Adds the word on each line of `text`.
pub(super) fn read(text: &str, words: &mut WordSet) -> Result<(), Error> {
    let mut lines = source::lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let is_over = |rule, next: &str| next.len() >= 3 && next.bytes().all(|byte| byte == rule);
        // Further down, dashes may part two groups of words.
        let is_underlined = lines
            .peek()
            .is_some_and(|(_, next)| is_over(b'=', next) || number == 1 && is_over(b'-', next));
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
    let bare = without_comment(&bare);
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

/// Drops the `12.`, `12)`, `12:` or `12 -` of a numbered list, but nothing of `2.0` or `4-LOM`.
fn without_number(entry: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest = entry.trim_start_matches(is_digit);
    let after_dash = || rest.strip_prefix(' ')?.trim_start().strip_prefix(['-', '–', '—']);
    let word = rest.strip_prefix(['.', ')', ':']).or_else(after_dash);
    word.filter(|word| rest.len() < entry.len() && !word.starts_with(is_digit)).unwrap_or(entry)
}

/// Drops a comment that follows the word, but nothing of `Unit #7`.
fn without_comment(entry: &str) -> &str {
    let is_comment = |&(at, space): &(usize, &str)| {
        let rest = &entry[at + space.len()..];
        let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        rest.starts_with("//") || rest.strip_prefix('#').is_some_and(|text| !is_number(text))
    };
    entry.match_indices(char::is_whitespace).find(is_comment).map_or(entry, |(at, _)| &entry[..at])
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
