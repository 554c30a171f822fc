//! Gives a folded name its capitals. They come from rules, so a list's own case never matters.

use unicode_normalization::UnicodeNormalization;

/// The name as it is shown.
#[inline]
pub(super) fn with_capitals(name: &str) -> String {
    let mut shown = String::with_capacity(name.len());
    if name.bytes().all(|byte| byte.is_ascii_lowercase()) && !name.starts_with("mc") {
        shown.push_str(name);
        shown.get_mut(..1).map(str::make_ascii_uppercase);
        return shown;
    }
    let mut start = 0;
    loop {
        let rest = &name[start..];
        let end = rest.bytes().position(|byte| matches!(byte, b' ' | b'-')).unwrap_or(rest.len());
        let (word, after) = rest.split_at(end);
        push_word(&mut shown, word, start == 0, after);
        let Some(separator) = after.chars().next() else { return shown };
        shown.push(separator);
        start += end + 1;
    }
}

fn push_word(shown: &mut String, word: &str, is_first: bool, after: &str) {
    let is_code = word.bytes().any(|byte| byte.is_ascii_digit())
        || word.len() <= 2 && matches!(after.as_bytes(), [b'-', b'0'..=b'9', ..]);
    if is_code || !is_first && after.is_empty() && is_numeral(word) {
        shown.push_str(&word.to_ascii_uppercase());
    } else if !is_first && !after.is_empty() && is_particle(word) {
        shown.push_str(word);
    } else if let [initial @ b'a'..=b'z', b'\'', _, _, ..] = *word.as_bytes() {
        // O'Brien and L'Isle, but Pont-l'Abbé.
        let is_elided = !is_first && matches!(initial, b'd' | b'l');
        shown
            .extend([if is_elided { initial } else { initial.to_ascii_uppercase() } as char, '\'']);
        push_capital(shown, &word[2..]);
    } else if let Some(rest) = word.strip_prefix("mc") {
        shown.push_str("Mc");
        push_capital(shown, rest);
    } else {
        push_capital(shown, word);
    }
    if shown.ends_with('σ') {
        shown.pop();
        shown.push('ς');
    }
}

/// Adds `text` with a capital first letter, if its script has them. Opening marks are passed over.
pub(crate) fn push_capital(shown: &mut String, text: &str) {
    let opening =
        ['"', '“', '„', '‘', '«', '(', '¿', '¡', 'ʻ', 'ʿ', 'ʾ', ' ', '\u{a0}', '\u{202f}'];
    let (marks, text) = text.split_at(text.len() - text.trim_start_matches(opening).len());
    shown.push_str(marks);
    let mut rest = text.chars();
    match rest.next() {
        Some(first) if first.is_ascii() && rest.clone().next().is_none_or(|c| c < '\u{300}') => {
            shown.push(first.to_ascii_uppercase());
            shown.push_str(rest.as_str());
        }
        // Georgian has capitals, but not for the start of a word.
        Some('\u{10d0}'..='\u{10ff}') | None => shown.push_str(text),
        Some(first) => {
            // The capital of ß is two letters, and that of i with a dot above composes to İ.
            let mut capital = first.to_uppercase();
            let head = capital.next().into_iter().chain(capital.flat_map(char::to_lowercase));
            shown.extend(head.chain(rest).nfc());
        }
    }
}

/// Roman numerals up to 39.
fn is_numeral(word: &str) -> bool {
    let units = word.trim_start_matches('x');
    word.len() - units.len() <= 3
        && matches!(units, "" | "i" | "ii" | "iii" | "iv" | "v" | "vi" | "vii" | "viii" | "ix")
}

/// The small word that a folded name ends with, as `Aston-upon` does.
#[inline]
pub(super) fn last_particle(name: &str) -> Option<&str> {
    let separator = name.bytes().rposition(|byte| matches!(byte, b' ' | b'-'))?;
    Some(&name[separator + 1..]).filter(|word| is_particle(word))
}

/// The small words that keep their lower case inside a name.
#[rustfmt::skip]
fn is_particle(word: &str) -> bool {
    matches!(
        word,
        "of" | "the" | "and" | "on" | "upon" | "in" | "under" | "by" | "at" | "next" | "with"
            | "super" | "de" | "du" | "des" | "le" | "la" | "les" | "lès" | "sur" | "sous" | "en"
            | "et" | "à" | "au" | "aux" | "del" | "los" | "las" | "y" | "da" | "do" | "dos" | "das"
            | "di" | "della" | "von" | "van" | "der" | "den" | "zu" | "am" | "an" | "im" | "aan"
            | "af" | "på" | "na" | "nad" | "pod" | "на" | "al" | "el" | "bin" | "ibn" | "ap"
    )
}
