//! A language's words, and their letters as numbers.

use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

use super::MAX_LENGTH;
use super::letters::letters;
use crate::Error;
use crate::error::quoted;

const MAX_LETTERS: usize = 1 << 22;
const MAX_ALPHABET: usize = 60_000;

/// A letter's place in the alphabet.
pub(super) type Letter = u16;
/// Stands before and after each word.
pub(super) const BOUNDARY: Letter = 0;
/// Any letter that the language lacks.
const FOREIGN: Letter = Letter::MAX;

/// Distinct folded words, as they are gathered.
#[derive(Default)]
pub(super) struct WordSet {
    weights: IndexMap<Box<str>, u64, RandomState>,
    letters: usize,
}

impl WordSet {
    /// A word that is there already keeps its weight.
    pub fn add(&mut self, word: &str, weight: u64) -> Result<(), String> {
        let length = letters(word).count();
        if length > MAX_LENGTH || word.len() > MAX_LENGTH * 32 {
            let limit = if length > MAX_LENGTH { "64 letters" } else { "2,048 bytes" };
            return Err(format!(
                "{} is over {limit} long: put one word on each line",
                quoted(word)
            ));
        }
        if let indexmap::map::Entry::Vacant(entry) = self.weights.entry(word.into()) {
            entry.insert(weight);
            self.letters += length;
        }
        if self.letters > MAX_LETTERS {
            return Err("the list is past the limit of 4,194,304 letters".into());
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Words, Error> {
        if self.weights.is_empty() {
            return Err(Error::text(None, "the list is empty: put one word on each line"));
        }
        let mut seen = IndexSet::<&str, RandomState>::from_iter([""]);
        let mut text = Vec::with_capacity(self.letters + self.weights.len() + 1);
        let mut lengths = Vec::with_capacity(self.weights.len());
        text.push(BOUNDARY);
        for word in self.weights.keys() {
            let start = text.len();
            text.extend(letters(word).map(|letter| seen.insert_full(letter).0 as Letter));
            // The boundary is not a letter.
            if seen.len() - 1 > MAX_ALPHABET {
                return Err(Error::text(None, "the list has over 60,000 different letters"));
            }
            lengths.push((text.len() - start) as u8);
            text.push(BOUNDARY);
        }

        // Numbered in sorted order, so that the order of the list does not change its names.
        let mut alphabet: Vec<Box<str>> = seen.iter().map(|&letter| letter.into()).collect();
        alphabet.sort_unstable();
        let numbers: Vec<Letter> = seen.iter().map(|letter| number(&alphabet, letter)).collect();
        text.iter_mut().for_each(|letter| *letter = numbers[usize::from(*letter)]);
        let chars = alphabet.iter().map(|letter| letter.parse().ok()).collect();
        let (count, odd) = (lengths.len(), lengths.len() / 20);
        let usual =
            [odd, count - 1 - odd].map(|rank| (*lengths.select_nth_unstable(rank).1).into());
        Ok(Words { weights: self.weights, alphabet, chars, text, usual })
    }
}

fn number(alphabet: &[Box<str>], letter: &str) -> Letter {
    alphabet.binary_search_by(|other| (**other).cmp(letter)).map_or(FOREIGN, |at| at as Letter)
}

/// At least one word, and none empty.
pub(super) struct Words {
    /// Each weight is above zero, and their sum is under 2⁴⁸.
    pub weights: IndexMap<Box<str>, u64, RandomState>,
    /// Sorted. The first is empty, for the boundary.
    pub alphabet: Vec<Box<str>>,
    /// The letters that are one character, which are faster to write.
    chars: Vec<Option<char>>,
    /// All the words in the order of `weights`, between boundaries.
    pub text: Vec<Letter>,
    /// The fewest and the most letters, leaving out the shortest and the longest twentieth.
    pub usual: [usize; 2],
}

impl Words {
    pub fn encode(&self, folded: &str) -> impl Iterator<Item = Letter> {
        letters(folded).map(|letter| number(&self.alphabet, letter))
    }

    #[inline]
    pub fn write(&self, letter: Letter, name: &mut String) {
        match self.chars[usize::from(letter)] {
            Some(c) => name.push(c),
            None => name.push_str(&self.alphabet[usize::from(letter)]),
        }
    }

    /// Whether most letters are whole syllables, as in the scripts of India, Ethiopia and East Asia.
    pub fn are_syllables(&self) -> bool {
        let middle = self.alphabet[self.alphabet.len() / 2].chars().next();
        matches!(
            middle,
            Some('\u{900}'..='\u{dff}' | '\u{1200}'..='\u{139f}' | '\u{3040}'..='\u{d7a3}')
        )
    }
}
