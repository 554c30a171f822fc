//! The notation of note sequences.

use crate::{Error, Result, semitones};

/// A chord, a note or a rest.
pub(super) struct Step {
    /// In hertz.
    pub frequencies: Vec<f32>,
    pub beats: f64,
}

pub(super) fn parse(notes: &str) -> Result<Vec<Step>> {
    let words = notes.trim_start_matches('\u{FEFF}').split_whitespace().filter(|&word| word != "|");
    let read = |(index, word): (usize, &str)| {
        step(word)
            .ok_or_else(|| Error::Note { number: index + 1, word: word.chars().take(40).collect() })
    };
    words.enumerate().map(read).collect()
}

fn step(word: &str) -> Option<Step> {
    let (names, length) = word.split_once(':').unwrap_or((word, "1"));
    let (count, parts) = length.split_once('/').unwrap_or((length, "1"));
    let beats = count.parse::<f64>().ok()? / parts.parse::<f64>().ok()?;
    let frequencies = match names {
        "-" => Vec::new(),
        names => names.split('+').map(frequency).collect::<Option<_>>()?,
    };
    (beats.is_finite() && beats > 0.0).then_some(Step { frequencies, beats })
}

fn frequency(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let letter = letter.to_ascii_uppercase();
    let above_c = b"C D EF G A B".iter().position(|&known| known == letter)? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    Some(440.0 * semitones((12 * (octave - 4) + above_c + accidental - 9) as f32))
}
