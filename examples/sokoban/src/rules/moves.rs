//! Moves as text: LURD, and the terminal's `hbgd`.

use super::runs::{self, BadRun};
use super::{Direction, Puzzle, Step};

/// The most moves that a text may hold, once its run lengths are written out.
pub const MAX_MOVES: usize = 1_000_000;

/// The letters of [`Direction::ALL`].
const LURD: [u8; 4] = *b"udlr";
const HBGD: [u8; 4] = *b"hbgd";

/// Why a text is not moves that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMoves {
    /// It holds no move.
    Empty,
    /// This is in neither notation.
    UnknownSymbol(char),
    /// It has both one of `l u r` and one of `h b g`.
    Mixed,
    /// A count is 0 or counts nothing, or a bracket has no partner.
    BadRun,
    /// There are more than [`MAX_MOVES`], or brackets nest more than 16 deep.
    TooLong,
    /// The move with this number, from 1, runs into a wall or a stuck box.
    Blocked(usize),
}

impl Puzzle {
    /// The moves so far in LURD: left, up, right and down, with a capital for a push.
    pub fn lurd(&self) -> String {
        let letter = |step: &Step| {
            let letter = char::from(LURD[step.direction as usize]);
            if step.pushed.is_some() { letter.to_ascii_uppercase() } else { letter }
        };
        self.steps().iter().map(letter).collect()
    }

    /// The moves so far as the terminal takes them: `h` up, `b` down, `g` left and `d` right.
    pub fn hbgd(&self) -> String {
        self.steps().iter().map(|step| char::from(HBGD[step.direction as usize])).collect()
    }

    /// Reads moves to play from this position, and checks that they can be. Those after a win are
    /// dropped.
    ///
    /// The text is LURD or `hbgd` in either case, with any run lengths, spaces and line ends, and
    /// perhaps quotes or a heading such as `Solution:` or `Best Solution 9/1`.
    ///
    /// `d` is down in LURD and right in `hbgd`, so the other letters decide. With no others, it is
    /// right if only that can be played, or only that wins, or going down would push a box with a
    /// small `d`. Otherwise it is down.
    ///
    /// ```
    /// # use osdl_sokoban::rules::{Direction::*, Level, Puzzle};
    /// let puzzle = Puzzle::new(Level::parse(b"S.O.o").unwrap());
    /// assert_eq!(puzzle.read_moves("r2R"), Ok(vec![Right; 3]));
    /// assert_eq!(puzzle.read_moves("ddd"), Ok(vec![Right; 3]));
    /// ```
    pub fn read_moves(&self, text: &str) -> Result<Vec<Direction>, BadMoves> {
        let letters = letters(without_heading(text))?;
        let has =
            |any: &[u8]| letters.iter().any(|letter| any.contains(&letter.to_ascii_lowercase()));
        let played = |alphabet| {
            let mut trial = self.clone();
            trial.play_letters(&letters, alphabet).map(|()| trial)
        };
        let end = match (has(b"lur"), has(b"hbg")) {
            (true, true) => Err(BadMoves::Mixed),
            (true, false) => played(LURD),
            (false, true) => played(HBGD),
            (false, false) => match (played(LURD), played(HBGD)) {
                (Ok(down), Ok(right)) => {
                    let miswritten = down.pushes() > self.pushes() && !letters.contains(&b'D');
                    let is_right = !down.is_solved() && (right.is_solved() || miswritten);
                    Ok(if is_right { right } else { down })
                }
                (Err(_), Ok(right)) => Ok(right),
                (down, Err(_)) => down,
            },
        }?;
        Ok(end.steps()[self.moves()..].iter().map(|step| step.direction).collect())
    }

    /// Plays LURD with no run lengths, up to a win.
    pub(crate) fn play_lurd(&mut self, letters: &[u8]) -> Result<(), BadMoves> {
        self.play_letters(letters, LURD)
    }

    fn play_letters(&mut self, letters: &[u8], alphabet: [u8; 4]) -> Result<(), BadMoves> {
        for (number, letter) in (1..).zip(letters) {
            if self.is_solved() {
                break;
            }
            let way = alphabet.iter().position(|known| known.eq_ignore_ascii_case(letter));
            let direction =
                Direction::ALL[way.ok_or(BadMoves::UnknownSymbol(char::from(*letter)))?];
            self.step(direction).map_err(|_| BadMoves::Blocked(number))?;
        }
        Ok(())
    }
}

/// What follows a first line that names a solution, or the colon in it.
fn without_heading(text: &str) -> &str {
    let text = text.trim_start();
    let line = text.split(['\n', '\r']).next().unwrap_or(text);
    match line.rfind(':') {
        Some(colon) => &text[colon + 1..],
        None if line.to_ascii_lowercase().contains("solution") => &text[line.len()..],
        None => text,
    }
}

fn letters(text: &str) -> Result<Vec<u8>, BadMoves> {
    let mut written = Vec::new();
    for symbol in text.chars().filter(|&c| !c.is_whitespace() && !"\u{feff}\"'`,*".contains(c)) {
        if !symbol.is_ascii_digit() && !"lurdhbg()".contains(symbol.to_ascii_lowercase()) {
            return Err(BadMoves::UnknownSymbol(symbol));
        }
        written.push(symbol as u8);
    }
    match runs::expand(&written, MAX_MOVES) {
        Ok(letters) if letters.is_empty() => Err(BadMoves::Empty),
        Ok(letters) => Ok(letters),
        Err(BadRun::Malformed) => Err(BadMoves::BadRun),
        Err(BadRun::TooLong) => Err(BadMoves::TooLong),
    }
}
