//! Dice, as role-playing games write them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::quoted;
use crate::{Error, Random};

const MAX_TERMS: usize = 32;
const MAX_DICE: i32 = 1000;
const MAX_NUMBER: i32 = 1_000_000;

/// A sum of dice and numbers, such as `3d6+2`.
///
/// | Text | Meaning |
/// |---|---|
/// | `d20`, `d%` | One die, of 20 or 100 sides |
/// | `2d6 + 1d4 - 1` | A sum. Letter case and spaces around its parts do not matter. |
/// | `4d6kh3`, `2d20kl1` | Keep the three highest, or the lowest one |
///
/// A sum has up to 32 terms and 1,000 dice, and no number above 1,000,000. It is saved as text.
///
/// ```
/// use osdl_content::{Dice, Random};
///
/// let damage: Dice = "3d6+2".parse()?;
/// assert_eq!((damage.lowest(), damage.highest()), (5, 20));
/// assert!((5..=20).contains(&damage.roll(&mut Random::new(7))));
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    /// Each with its sign, 1 or -1.
    terms: Vec<(i32, Term)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Term {
    Number(i32),
    Throw { count: i32, sides: i32, kept: i32, highest: bool },
}

impl Dice {
    /// Throws the dice and adds them up.
    pub fn roll(&self, random: &mut Random) -> i32 {
        self.terms.iter().map(|(sign, term)| sign * term.roll(random)).sum()
    }

    /// The least that a roll can give.
    pub fn lowest(&self) -> i32 {
        self.terms.iter().map(|&(sign, term)| sign * term.extreme(sign < 0)).sum()
    }

    /// The most that a roll can give.
    pub fn highest(&self) -> i32 {
        self.terms.iter().map(|&(sign, term)| sign * term.extreme(sign > 0)).sum()
    }
}

impl Term {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let Some((count, rest)) = text.split_once('d') else {
            return Ok(Self::Number(number(text)?));
        };
        let count = if count.trim().is_empty() { 1 } else { number(count)? };
        let (sides, kept, highest) = match (rest.split_once("kh"), rest.split_once("kl")) {
            (Some((sides, kept)), _) => (sides, number(kept)?, true),
            (_, Some((sides, kept))) => (sides, number(kept)?, false),
            _ => (rest, count, true),
        };
        let sides = if sides.trim() == "%" { 100 } else { number(sides)? };
        if sides == 0 {
            Err("a die needs at least one side")
        } else if kept > count {
            Err("more dice are kept than thrown")
        } else {
            Ok(Self::Throw { count, sides, kept, highest: highest || kept == count })
        }
    }

    fn roll(self, random: &mut Random) -> i32 {
        match self {
            Self::Number(number) => number,
            Self::Throw { count, sides, kept, highest } => {
                let faces = (0..count).map(|_| random.range(1..=sides));
                if kept == count {
                    return faces.sum();
                }
                let mut faces: Vec<i32> = faces.collect();
                faces.sort_unstable_by_key(|&face| if highest { -face } else { face });
                faces[..kept as usize].iter().sum()
            }
        }
    }

    fn extreme(self, top: bool) -> i32 {
        match self {
            Self::Number(number) => number,
            Self::Throw { sides, kept, .. } => kept * if top { sides } else { 1 },
        }
    }
}

fn number(text: &str) -> Result<i32, &'static str> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("write them as in 3d6+2, d20 or 4d6kh3");
    }
    text.parse().ok().filter(|&number| number <= MAX_NUMBER).ok_or("a number is above 1,000,000")
}

fn terms(text: &str) -> Result<Vec<(i32, Term)>, &'static str> {
    let text = text.trim().to_ascii_lowercase().replace(['−', '–'], "-");
    let text = if text.starts_with(['+', '-']) { text } else { format!("+{text}") };
    let (mut terms, mut dice) = (Vec::new(), 0);
    for (sign, term) in text.matches(['+', '-']).zip(text.split(['+', '-']).skip(1)) {
        let term = Term::parse(term)?;
        if let Term::Throw { count, .. } = term {
            dice += count;
        }
        if dice > MAX_DICE || terms.len() == MAX_TERMS {
            return Err("the limit is 1,000 dice in 32 terms");
        }
        terms.push((if sign == "+" { 1 } else { -1 }, term));
    }
    Ok(terms)
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |cause| Error::text(None, format!("{} are not dice: {cause}", quoted(text)));
        Ok(Self { terms: terms(text).map_err(refuse)? })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for &(sign, term) in &self.terms {
            text.push(if sign < 0 { '-' } else { '+' });
            text += &match term {
                Term::Number(number) => number.to_string(),
                Term::Throw { count, sides, kept, .. } if kept == count => {
                    format!("{count}d{sides}")
                }
                Term::Throw { count, sides, kept, highest } => {
                    format!("{count}d{sides}k{}{kept}", if highest { 'h' } else { 'l' })
                }
            };
        }
        f.pad(text.trim_start_matches('+'))
    }
}

impl TryFrom<String> for Dice {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}
