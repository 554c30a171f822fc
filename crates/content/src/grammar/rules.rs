//! A grammar's rules, and the checks that every expansion can end.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::error::quoted;

pub(super) const MAX_DEPTH: u32 = 64;
pub(super) const ENDLESS: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Rules {
    /// What is saved.
    source: String,
    pub by_name: IndexMap<String, Rule, RandomState>,
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub line: usize,
    pub choices: Vec<Choice>,
    /// The least height of its choices.
    pub height: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub line: usize,
    /// Above zero.
    pub weight: f32,
    pub pieces: Vec<Piece>,
    /// The least depth of rules in which it can end, its own included.
    pub height: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Text(String),
    Call(Call),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Call {
    pub name: String,
    pub label: Option<String>,
    pub article: bool,
    pub capital: bool,
}

/// One spelling for a rule's name.
pub(super) fn key(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

impl Choice {
    fn calls(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Call(call) => Some(call.name.as_str()),
            Piece::Text(_) => None,
        })
    }
}

impl Rules {
    pub fn new(source: &str) -> Result<Self, Error> {
        let mut rules = Self { source: source.into(), by_name: super::read::rules(source)? };
        let mut height = 1;
        while height <= MAX_DEPTH && rules.find_height(height) {
            height += 1;
        }
        if let Some((name, rule)) = rules.by_name.iter().find(|(_, rule)| rule.height > MAX_DEPTH) {
            let cause = "never ends, or not within 64 rules: give it a choice that does";
            return Err(Error::text(rule.line, format!("the rule {} {cause}", quoted(name))));
        }
        Ok(rules)
    }

    /// Marks the choices that have `height`, once all lower ones are. Tells whether there were any.
    fn find_height(&mut self, height: u32) -> bool {
        let is_lower = |name: &str| self.by_name.get(name).is_none_or(|rule| rule.height < height);
        let mut found = Vec::new();
        for (rule, choices) in self.by_name.values().map(|rule| &rule.choices).enumerate() {
            let fits =
                |&at: &usize| choices[at].height == ENDLESS && choices[at].calls().all(is_lower);
            found.extend((0..choices.len()).filter(fits).map(|choice| (rule, choice)));
        }
        for &(rule, choice) in &found {
            let rule = &mut self.by_name[rule];
            (rule.choices[choice].height, rule.height) = (height, rule.height.min(height));
        }
        !found.is_empty()
    }

    /// Refuses a name that `start` can reach and that does not exist. Rules that pass are noted in
    /// `checked`, and not looked at again.
    pub fn check(
        &self,
        start: &str,
        is_given: impl Fn(&str) -> bool,
        checked: &mut Vec<bool>,
    ) -> Result<(), Error> {
        checked.resize(self.by_name.len(), false);
        let mut waiting = vec![(start, None)];
        while let Some((name, line)) = waiting.pop() {
            if is_given(name) {
                continue;
            }
            let Some((at, _, rule)) = self.by_name.get_full(name) else {
                checked.clear();
                let cause = format!(
                    "there is no rule {}, and nothing is set under that name",
                    quoted(name)
                );
                return Err(Error::text(line, cause));
            };
            if !std::mem::replace(&mut checked[at], true) {
                for choice in &rule.choices {
                    waiting.extend(choice.calls().map(|name| (name, Some(choice.line))));
                }
            }
        }
        Ok(())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.source)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
