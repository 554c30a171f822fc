//! What is asked of a name, and the errors that say why it cannot be had.

use serde::{Deserialize, Serialize};

use super::MAX_LENGTH;
use super::spelling::fold;
use super::words::{Letter, Words};
use crate::error::quoted;
use crate::{Constraint, Error};

/// The constraints as they were given.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Request {
    /// The fewest and the most letters.
    pub length: Option<[u32; 2]>,
    pub prefix: String,
    pub suffix: String,
    pub banned: Vec<String>,
    pub allow_listed: bool,
    pub allow_repeats: bool,
}

/// A prefix or a suffix.
#[derive(Clone, Debug, Default)]
pub(super) struct Affix {
    pub folded: String,
    pub letters: Vec<Letter>,
}

/// The form of a name, in one language.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    /// In letters, with the affixes.
    pub fewest: usize,
    pub most: usize,
    pub prefix: Affix,
    pub suffix: Affix,
}

impl Shape {
    /// Refuses a request that contradicts itself.
    pub fn new(request: &Request, words: &Words) -> Result<Self, Error> {
        let affix =
            |text: &str| Affix { folded: text.into(), letters: words.encode(text).collect() };
        let prefix = affix(fold(&request.prefix).trim_start());
        let suffix = affix(fold(&request.suffix).trim_end());
        let fixed = prefix.letters.len() + suffix.letters.len();
        let [fewest, most] = match request.length {
            Some(length) => length.map(|letters| letters as usize),
            None => [words.usual[0].max(fixed + 1).min(MAX_LENGTH), words.usual[1] + fixed],
        };
        let shape = Self { fewest: fewest.max(1), most: most.min(MAX_LENGTH), prefix, suffix };
        if shape.fewest > shape.most {
            let cause = format!(
                "the length is from {fewest} to {most} letters, but must allow one from 1 to 64"
            );
            Err(Error::NoName { constraint: Constraint::Length, cause })
        } else if shape.prefix.letters.len() > shape.most {
            Err(shape.refusal(Constraint::Prefix))
        } else if fixed > shape.most {
            Err(shape.refusal(Constraint::Suffix))
        } else {
            Ok(shape)
        }
    }

    /// How many letters the affixes take.
    pub fn fixed(&self) -> usize {
        self.prefix.letters.len() + self.suffix.letters.len()
    }

    pub fn refusal(&self, constraint: Constraint) -> Error {
        let (fewest, most) = (self.fewest, self.most);
        let length = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        let (prefix, suffix) = (quoted(&self.prefix.folded), quoted(&self.suffix.folded));
        let cause = match constraint {
            Constraint::Length => format!("none has a length of {length} letters in this language"),
            Constraint::Prefix => format!("none of {length} letters has the prefix {prefix}"),
            Constraint::Suffix if self.prefix.letters.is_empty() => {
                format!("none of {length} letters has the suffix {suffix}")
            }
            Constraint::Suffix => {
                format!("none of {length} letters has the suffix {suffix} after {prefix}")
            }
            Constraint::Banned => "all those that fit hold a banned fragment".into(),
            Constraint::NotListed => {
                "all those that fit are in the list: add words to it, or allow listed names".into()
            }
            Constraint::NotRepeated => {
                "all those that fit have been given: loosen the request, or allow repeats".into()
            }
        };
        Error::NoName { constraint, cause }
    }
}

/// Folded fragments, sorted, of which none starts with another. So the only one that can start a
/// text is the last that sorts at or before it.
#[derive(Clone, Debug)]
pub(super) struct Banned(Vec<String>);

impl Banned {
    /// Refuses fragments that the affixes of `shape` hold.
    pub fn new(fragments: &[String], shape: &Shape) -> Result<Self, Error> {
        let mut folded: Vec<String> =
            fragments.iter().map(|text| fold(text).trim().into()).collect();
        folded.retain(|fragment| !fragment.is_empty());
        folded.sort_unstable();
        folded.dedup_by(|later, earlier| later.starts_with(earlier.as_str()));
        let banned = Self(folded);
        for (role, affix) in [("prefix", &shape.prefix), ("suffix", &shape.suffix)] {
            if let Some(fragment) = banned.find(&affix.folded) {
                let (affix, fragment) = (quoted(&affix.folded), quoted(fragment));
                let cause = format!("the {role} {affix} holds the banned fragment {fragment}");
                return Err(Error::NoName { constraint: Constraint::Banned, cause });
            }
        }
        Ok(banned)
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<&str> {
        if self.0.is_empty() {
            return None;
        }
        name.char_indices().map(|(at, _)| &name[at..]).find_map(|rest| {
            let before = &self.0[..self.0.partition_point(|fragment| fragment.as_str() <= rest)];
            before.last().map(String::as_str).filter(|fragment| rest.starts_with(fragment))
        })
    }
}
