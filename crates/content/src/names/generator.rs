//! Names on request.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MAX_LENGTH;
use super::capitals::with_capitals;
use super::request::Request;
use super::search::{Given, Plan};
use crate::{Error, Language, Random};

/// Makes names in a [`Language`]. Unless told otherwise, none is in its list, and none comes twice.
///
/// ```
/// use osdl_content::{Constraint, Error, Language, Random};
///
/// let mut random = Random::new(7);
/// let mut queens = Language::elvish().names().length(5..=9).suffix("iel").ban(["th"]);
/// assert!(queens.draw(&mut random)?.ends_with("iel"));
///
/// let impossible = queens.prefix("Thal").draw(&mut random);
/// assert!(matches!(impossible, Err(Error::NoName { constraint: Constraint::Banned, .. })));
/// # Ok::<(), Error>(())
/// ```
///
/// When the language's order has no more names that fit, it backs off to lower orders, down to 1,
/// or to 0 in Chinese, Japanese, Korean, Indic and Ethiopic scripts, whose letters are syllables.
/// There it keeps the most characteristic of four names.
/// Constraints ignore letter case and how accents are typed. A saved one holds its language, its
/// constraints and the names that it has given.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[must_use]
pub struct Names {
    language: Language,
    request: Request,
    /// Folded. Empty while repeats are allowed.
    given: Given,
    #[serde(skip)]
    plan: Option<Arc<Plan>>,
    #[serde(skip)]
    draft: String,
}

impl Names {
    pub(super) fn new(language: Language) -> Self {
        let (request, given) = Default::default();
        Self { language, request, given, plan: None, draft: String::new() }
    }

    /// The number of letters, up to 64, counting spaces, hyphens and apostrophes. Unless set, it
    /// is that of the list, without its shortest and longest twentieth, and with room for the
    /// prefix and the suffix.
    pub fn length(self, letters: impl RangeBounds<usize>) -> Self {
        let fewest = match letters.start_bound() {
            Bound::Included(&fewest) => fewest,
            Bound::Excluded(under) => under.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let most = match letters.end_bound() {
            Bound::Included(&most) => most,
            Bound::Excluded(over) => over.saturating_sub(1),
            Bound::Unbounded => MAX_LENGTH,
        };
        let length = [fewest, most].map(|letters| letters.try_into().unwrap_or(u32::MAX));
        self.change(|request| request.length = Some(length))
    }

    /// How names start. It may hold letters that the language lacks.
    pub fn prefix(self, prefix: &str) -> Self {
        self.change(|request| request.prefix = prefix.into())
    }

    /// How names end, after the prefix. It may hold letters that the language lacks.
    pub fn suffix(self, suffix: &str) -> Self {
        self.change(|request| request.suffix = suffix.into())
    }

    /// Adds fragments that no name may hold. Blank ones are skipped. Nothing is banned unless you
    /// ask, and chance can spell a rude word.
    pub fn ban(self, fragments: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let fragments = fragments.into_iter().map(|fragment| fragment.as_ref().to_owned());
        self.change(|request| request.banned.extend(fragments))
    }

    /// Lets words of the list come out too.
    pub fn allow_listed(self) -> Self {
        self.change(|request| request.allow_listed = true)
    }

    /// Lets a name come more than once, and keeps no record of them.
    pub fn allow_repeats(mut self) -> Self {
        self.given = Given::default();
        self.change(|request| request.allow_repeats = true)
    }

    /// The next name, with its capitals: `Pont-l'Abbé`, `O'Dara`, `Aston-on-Wye`, `Borin IV`.
    ///
    /// [`Error::NoName`] tells which constraint cannot be met. The search is exhaustive but for
    /// banned fragments, where it gives up after 20,000 dead ends.
    pub fn draw(&mut self, random: &mut Random) -> Result<String, Error> {
        let plan = match &mut self.plan {
            Some(plan) => plan,
            none => none.insert(Plan::new(&self.language, &self.request)?.into()),
        };
        plan.find(&self.language, &self.given, random, &mut self.draft)?;
        if !self.request.allow_repeats {
            self.given.insert(self.draft.clone());
        }
        Ok(with_capitals(&self.draft))
    }

    fn change(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        Self { plan: None, ..self }
    }
}
