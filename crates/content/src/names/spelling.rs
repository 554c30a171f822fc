//! One spelling for all the ways to type a word.

use unicode_normalization::UnicodeNormalization;

/// Whether `c` parts two words of a folded name.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'')
}

/// Lower case, composed, with one kind of space, hyphen and apostrophe, and nothing invisible.
/// A space at either end is kept.
pub(super) fn fold(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().flat_map(char::to_lowercase).filter_map(plain) {
        if c == '-' && folded.ends_with(' ') {
            folded.pop();
        }
        if c != ' ' || !folded.ends_with([' ', '-']) {
            folded.push(c);
        }
    }
    if folded.chars().all(|c| c < '\u{300}') { folded } else { folded.nfc().collect() }
}

fn plain(c: char) -> Option<char> {
    match c {
        '’' | '‘' | 'ʼ' | '´' | '`' => Some('\''),
        '\u{2010}'..='\u{2014}' | '−' => Some('-'),
        'ς' => Some('σ'),
        // The soft hyphen, spaces of no width, and marks of direction.
        '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{200e}' | '\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        c if c.is_whitespace() => Some(' '),
        c if c.is_control() => None,
        c => Some(c),
    }
}
