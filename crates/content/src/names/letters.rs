//! Cuts text into letters as a reader sees them: graphemes.
//!
//! Unicode revises its own rules for graphemes, and a library that follows it would change the
//! names of a seed. So the rules here are fixed. They take one thing from the tables: whether a
//! character is a mark.

use unicode_normalization::char::is_combining_mark;

/// The graphemes of composed text.
pub(super) fn letters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut chars = text.char_indices();
        let (_, mut last) = chars.next()?;
        let starts_letter = |&(at, next): &(usize, char)| {
            let completes_flag = at == 4 && is_flag_half(last) && is_flag_half(next);
            let joined = next >= '\u{300}' && (completes_flag || joins(last, next));
            last = next;
            !joined
        };
        let letter;
        (letter, text) = text.split_at(chars.find(starts_letter).map_or(text.len(), |(at, _)| at));
        Some(letter)
    })
}

fn joins(last: char, next: char) -> bool {
    match (u32::from(last), u32::from(next)) {
        // Joiners, the Thai and Lao vowel am, half-width voicing signs, skin tones and flags' tags.
        (_, 0x200c | 0x200d | 0xe33 | 0xeb3 | 0xff9e | 0xff9f) => true,
        (_, 0x1f3fb..=0x1f3ff | 0xe0020..=0xe007f) => true,
        // Joined emoji.
        (0x200d, 0x2190..=0x2bff | 0x1f000..=0x1faff) => true,
        // Old Korean vowels and finals, which do not compose.
        (0x1100..=0x11ff | 0xac00..=0xd7a3, 0x1160..=0x11ff) => true,
        // The signs that stack two consonants in Indic scripts, Burmese and Khmer.
        (sign @ (0x94d | 0x9cd | 0xacd | 0xb4d | 0xc4d | 0xd4d | 0x1039 | 0x17d2), letter) => {
            sign >> 7 == letter >> 7
        }
        _ => is_combining_mark(next),
    }
}

fn is_flag_half(c: char) -> bool {
    ('\u{1f1e6}'..='\u{1f1ff}').contains(&c)
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    #[test]
    fn they_are_unicodes_graphemes_in_many_scripts() {
        let samples = "zoë ọ̀ṣun q̃a мари́я ἀθηνᾶ שָׂרָה مُحَمَّد علی\u{200c}رضا लक्ष्मी कृष्ण শ্রীকান্ত లక్ష్మి \
                       கண்ணன் ಕೃಷ್ಣ ลำปาง เชียงใหม่ ភ្នំពេញ བཀྲ་ཤིས 민준 ᄒᆞᆫ글 さくら ｶﾞｸ 秀英 \
                       🇫🇷🇳🇴 👩🏽\u{200d}🚀x \u{301}a";
        for word in samples.split(' ') {
            let expected: Vec<_> = word.graphemes(true).collect();
            assert_eq!(super::letters(word).collect::<Vec<_>>(), expected);
        }
    }
}
