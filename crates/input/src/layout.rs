use std::collections::BTreeMap;

use crate::Key;

/// The last character of Unicode's main Latin blocks and of the accents that dead keys give.
const LAST_LATIN: char = '\u{36F}';

/// What each key types without modifiers. At first it is the US layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout(BTreeMap<Key, char>);

impl Layout {
    /// Returns whether that changed anything. A character that cannot be seen changes nothing.
    pub fn set(&mut self, key: Key, letter: char) -> bool {
        let is_news =
            !letter.is_control() && !letter.is_whitespace() && self.letter(key) != Some(letter);
        if is_news {
            self.0.insert(key, letter);
        }
        is_news
    }

    pub fn letter(&self, key: Key) -> Option<char> {
        self.0.get(&key).copied().or(key.us_letter())
    }

    /// In a layout of another script, a key also answers to its US letter.
    pub fn answers_to(&self, key: Key, letter: char) -> bool {
        self.letter(key).is_some_and(|typed| {
            typed == letter || (typed > LAST_LATIN && key.us_letter() == Some(letter))
        })
    }

    pub fn label(&self, key: Key) -> String {
        self.letter(key).map_or_else(|| spaced(key.name()), key_cap)
    }
}

pub(crate) fn key_cap(letter: char) -> String {
    // A key cap shows ß, not SS.
    if letter.to_uppercase().len() > 1 { letter.into() } else { letter.to_uppercase().collect() }
}

/// From `PageUp` to `Page Up`, and from `Keypad1` to `Keypad 1`. `F1` stays.
pub(crate) fn spaced(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
