//! Reads a grammar's text.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::rules::{Call, Choice, ENDLESS, Piece, Rule, key};
use crate::error::quoted;
use crate::{Error, source};

/// The rules, with their heights still unknown.
pub(super) fn rules(text: &str) -> Result<IndexMap<String, Rule, RandomState>, Error> {
    let mut rules = IndexMap::<String, Rule, RandomState>::default();
    let mut is_open = false;
    for (line, text) in source::lines(text) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let refuse = |cause: String| Error::text(line, cause);
        let text: String = text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        if text.contains(char::is_control) {
            return Err(refuse(format!("{} holds a control character", quoted(&text))));
        }
        let body = match text.split_once('=').filter(|(name, _)| is_name(name.trim())) {
            Some((name, body)) => {
                let rule = Rule { line, choices: Vec::new(), height: ENDLESS };
                if let Some(first) = rules.insert(key(name), rule) {
                    let name = quoted(name.trim());
                    return Err(refuse(format!(
                        "the rule {name} is already on line {}",
                        first.line
                    )));
                }
                body
            }
            None if !rules.is_empty() && (is_open || text.starts_with('|')) => &text,
            None => {
                let remedy = "write `name = one | two`, or start a comment with #";
                return Err(refuse(format!("{} is not a rule: {remedy}", quoted(&text))));
            }
        };
        let (parts, last) = (split(body), rules.len() - 1);
        is_open = parts.last().is_some_and(|part| part.is_empty());
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            let choice = choice(line, part).map_err(refuse)?;
            rules[last].choices.extend(Some(choice).filter(|choice| choice.weight > 0.0));
        }
    }
    if let Some((name, rule)) = rules.iter().find(|(_, rule)| rule.choices.is_empty()) {
        let cause = format!("the rule {} has no choice: write {{}} for nothing", quoted(name));
        return Err(Error::text(rule.line, cause));
    }
    if rules.is_empty() {
        return Err(Error::text(None, "the grammar is empty: write `name = one | two`"));
    }
    Ok(rules)
}

fn is_name(text: &str) -> bool {
    let fits = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.');
    !text.is_empty() && text.chars().all(fits)
}

/// Cuts at each bar that is not escaped.
fn split(body: &str) -> Vec<&str> {
    let mut is_escaped = false;
    let is_bar = |c: char| {
        let is_bar = c == '|' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_bar
    };
    body.split(is_bar).map(str::trim).collect()
}

fn choice(line: usize, text: &str) -> Result<Choice, String> {
    let (weight, text) = match text.strip_prefix('[') {
        None => (1.0, text),
        Some(rest) => rest
            .split_once(']')
            .and_then(|(weight, text)| {
                Some((weight.trim().parse::<f32>().ok()?, text.trim_start()))
            })
            .filter(|(weight, _)| weight.is_finite() && *weight >= 0.0)
            .ok_or_else(|| {
                let remedy = r"write one as [3] or [0.5], or a bracket as \[";
                format!("{} does not start with a weight: {remedy}", quoted(text))
            })?,
    };
    Ok(Choice { line, weight, pieces: pieces(text)?, height: ENDLESS })
}

fn pieces(text: &str) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut plain, mut rest) = (Vec::new(), String::new(), text.chars());
    let unpaired =
        || format!(r"a brace in {} has no partner: write \{{ or \}} for one", quoted(text));
    while let Some(c) = rest.next() {
        match c {
            '\\' => match rest.next() {
                Some(c) if c.is_ascii_punctuation() => plain.push(c),
                _ => {
                    return Err(format!(
                        r"a backslash in {} escapes nothing: write \\",
                        quoted(text)
                    ));
                }
            },
            '{' => {
                let (inside, after) = rest.as_str().split_once('}').ok_or_else(unpaired)?;
                rest = after.chars();
                if !inside.trim().is_empty() {
                    pieces.extend([
                        Piece::Text(std::mem::take(&mut plain)),
                        Piece::Call(call(inside)?),
                    ]);
                }
            }
            '}' => return Err(unpaired()),
            ' ' if plain.ends_with(' ') => {}
            c => plain.push(c),
        }
    }
    pieces.push(Piece::Text(plain));
    Ok(pieces)
}

fn call(inside: &str) -> Result<Call, String> {
    let mut parts = inside.split(':');
    let target = parts.next().unwrap_or_default();
    let (name, label) = target.split_once('#').map_or((target, None), |(a, b)| (a, Some(key(b))));
    if !is_name(name.trim()) {
        return Err(format!("{} is not a rule's name: use letters, digits, _ and -", quoted(name)));
    }
    let mut call = Call { name: key(name), label, ..Call::default() };
    for change in parts {
        match key(change).as_str() {
            "a" | "an" => call.article = true,
            "capital" => call.capital = true,
            _ => return Err(format!("{} is neither `a` nor `capital`", quoted(change))),
        }
    }
    Ok(call)
}
