//! One expansion of a rule.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::Given;
use super::rules::{Call, MAX_DEPTH, Piece, Rules};
use crate::error::quoted;
use crate::names::push_capital;
use crate::{Error, Random};

/// After this many calls, each rule takes a choice that ends soonest.
const LEISURELY_CALLS: u32 = 1000;
const MAX_CALLS: u32 = 100_000;
const MAX_BYTES: usize = 1 << 20;

/// Every name that `rule` can reach must exist.
pub(super) fn tell(
    rules: &Rules,
    given: &mut BTreeMap<String, Given>,
    rule: &str,
    random: &mut Random,
) -> Result<String, Error> {
    Telling { rules, given, random, labelled: BTreeMap::new(), calls: 0, bytes: 0 }
        .expand(rule, MAX_DEPTH)
}

struct Telling<'a> {
    rules: &'a Rules,
    given: &'a mut BTreeMap<String, Given>,
    random: &'a mut Random,
    /// By rule and label.
    labelled: BTreeMap<(&'a str, &'a str), String>,
    calls: u32,
    /// How much text has been made, counted where it first comes in.
    bytes: usize,
}

impl<'a> Telling<'a> {
    /// `room` is the depth that is left, which is never under the rule's height.
    fn expand(&mut self, name: &str, room: u32) -> Result<String, Error> {
        if let Some(given) = self.given.get_mut(name) {
            let text = match given {
                Given::Names(names) => names.draw(self.random)?,
                Given::Text(text) => text.clone(),
            };
            self.bytes += text.len();
            return Ok(text);
        }
        let rule = &self.rules.by_name[name];
        let tallest = if self.calls < LEISURELY_CALLS { room } else { rule.height };
        let weights =
            rule.choices.iter().map(|c| if c.height <= tallest { c.weight.into() } else { 0.0 });
        let choice =
            &rule.choices[self.random.weighted_index(weights).expect("the lowest one fits")];

        let (mut text, mut owes_space) = (String::new(), false);
        for piece in &choice.pieces {
            // The spaces of a template are written late, since what follows them may be nothing.
            let (words, space_after) = match piece {
                Piece::Text(plain) => {
                    self.bytes += plain.len();
                    owes_space |= plain.starts_with(' ');
                    (plain.trim_matches(' ').to_owned(), plain.ends_with(' '))
                }
                Piece::Call(call) => (self.call(call, room - 1)?, false),
            };
            if self.calls > MAX_CALLS || self.bytes > MAX_BYTES {
                let cause =
                    format!("the text passes 100,000 calls or 1 MiB in the rule {}", quoted(name));
                return Err(Error::text(choice.line, cause));
            }
            if !words.is_empty() {
                text.extend((owes_space && !text.is_empty()).then_some(' '));
                text += &words;
                owes_space = space_after;
            }
        }
        Ok(text)
    }

    fn call(&mut self, call: &'a Call, room: u32) -> Result<String, Error> {
        self.calls += 1;
        let key = call.label.as_deref().map(|label| (call.name.as_str(), label));
        let mut text = match key.and_then(|key| self.labelled.get(&key)) {
            Some(text) => {
                self.bytes += text.len();
                text.clone()
            }
            None => self.expand(&call.name, room)?,
        };
        if let Some(key) = key {
            self.labelled.entry(key).or_insert_with(|| text.clone());
        }
        if call.article
            && let Some(first) = text.nfd().next()
        {
            let first = text.nfd().find(|c| c.is_alphanumeric()).unwrap_or(first);
            text.insert_str(0, if "aeiouAEIOU".contains(first) { "an " } else { "a " });
        }
        if call.capital {
            let plain = std::mem::take(&mut text);
            push_capital(&mut text, &plain);
        }
        Ok(text)
    }
}
