//! The model that is learnt from a word list.

use std::f64::consts::LN_2;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::chain::Chain;
use super::spelling::fold;
use super::words::{BOUNDARY, WordSet, Words};
use super::{MAX_LENGTH, list, saved};
use crate::logarithm::ln;
use crate::{Error, Names, source};

const DEFAULT_ORDER: usize = 3;

/// What a list of words sounds like: a Markov model of its letters, in any script.
///
/// A letter is a grapheme, so it keeps its accents and vowel signs. The order of the list, its
/// letter case, its duplicates and how its accents are typed change nothing. Clones are cheap.
///
/// ```
/// use osdl_content::{Language, Random};
///
/// let rivers = Language::parse("Garonne\nDordogne\nCharente\nDurance\nMayenne\nMoselle")?;
/// let river = rivers.names().draw(&mut Random::new(7))?;
///
/// let (elvish, orcish) = (Language::elvish(), Language::orcish());
/// assert!(orcish.score("Gruzbak") > elvish.score("Gruzbak"));
/// let half_orc = orcish.blend(&elvish, 0.5)?.names().draw(&mut Random::new(7))?;
/// # Ok::<(), osdl_content::Error>(())
/// ```
///
/// A list has up to 4,194,304 letters, of 60,000 kinds, and a word up to 64.
#[derive(Clone)]
pub struct Language {
    pub(super) words: Arc<Words>,
    /// The orders that it backs off through, down to 0. Each is learnt when first needed.
    chains: Arc<[(usize, OnceLock<Chain>)]>,
}

impl Language {
    /// Learns from words, which are tidied as the lines of a list are. In an error, the line is
    /// the word's number.
    pub fn learn(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let mut set = WordSet::default();
        for (number, word) in (1..).zip(words) {
            list::add(word.as_ref(), &mut set).map_err(|cause| Error::text(number, cause))?;
        }
        Ok(Self::new(set.finish()?.into(), DEFAULT_ORDER))
    }

    /// Reads a list of one word a line, or a saved language, from up to 64 MiB of UTF-8.
    ///
    /// A list's comments and titles are skipped: lines that start with `#` or `//`, end with `:`,
    /// or are underlined with `===`. So are bullets, numbering, quotes, commas at the end of a
    /// line, comments after a word, and remarks in round brackets. A line with several columns
    /// is an error.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (text, mut set) = (source::decode(text.as_ref())?, WordSet::default());
        let order = if saved::is_saved(text) {
            saved::read(text, &mut set)?
        } else {
            list::read(text, &mut set)?;
            DEFAULT_ORDER
        };
        Ok(Self::new(set.finish()?.into(), order))
    }

    /// As [`parse`](Self::parse), from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        source::open(path.as_ref(), |bytes| Self::parse(bytes))
    }

    fn new(words: Arc<Words>, order: usize) -> Self {
        let lower = |&order: &usize| if order > 8 { Some(order / 2) } else { order.checked_sub(1) };
        let orders = std::iter::successors(Some(order.min(MAX_LENGTH)), lower);
        Self { words, chains: orders.map(|order| (order, OnceLock::new())).collect() }
    }

    /// The same words, with each letter chosen from the `order` letters before it: 3 unless set.
    /// A lower order invents more, and a higher one stays closer to the list. Above 64, the length
    /// of the longest word, all orders are the same.
    #[must_use]
    pub fn with_order(&self, order: usize) -> Self {
        Self::new(self.words.clone(), order)
    }

    /// How many letters choose the next.
    pub fn order(&self) -> usize {
        self.chains[0].0
    }

    /// The distinct words that it has learnt, in lower case.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.weights.keys().map(|word| &**word)
    }

    /// A maker of new, distinct names in this language.
    pub fn names(&self) -> Names {
        Names::new(self.clone())
    }

    /// A language between the two. `share` is how much comes from `other`, whatever the sizes of
    /// the lists. A name can pass from one to the other wherever they have a run of letters in
    /// common. That is rare at order 3, so a blend has order 2 until you set another.
    ///
    /// Refuses a share that is not from 0 to 1, and lists that together pass the limits.
    pub fn blend(&self, other: &Self, share: f32) -> Result<Self, Error> {
        if !(0.0..=1.0).contains(&share) {
            return Err(Error::argument(format!("a blend's share is from 0 to 1, not {share}")));
        }
        let sides =
            [(self, 1.0 - f64::from(share)), (other, f64::from(share))].map(|(side, share)| {
                let weights = &side.words.weights;
                (weights, share * (1u64 << 40) as f64 / weights.values().sum::<u64>() as f64)
            });
        let mut set = WordSet::default();
        for word in self.words().chain(other.words()) {
            let part =
                |side: usize| sides[side].0.get(word).map_or(0.0, |&w| w as f64 * sides[side].1);
            let weight = (part(0) + part(1)).ceil() as u64;
            if weight > 0 {
                set.add(word, weight).map_err(Error::argument)?;
            }
        }
        Ok(Self::new(set.finish()?.into(), 2))
    }

    /// How well `name` fits: the mean, over its letters and its end, of the base-2 logarithm of
    /// their chance. It is always finite and below 0, and higher is better. Words of the list get
    /// about -2, and a name in another script less than -10.
    ///
    /// Every order has its say, by Witten and Bell's interpolation.
    pub fn score(&self, name: &str) -> f32 {
        let (sum, count) = self.log_chance(fold(name).trim(), 0);
        (sum / LN_2 / count as f64) as f32
    }

    /// How much likelier a folded name is than its letters alone make it. Unlike the score, this
    /// does not favour the commonest letters, which are those that all languages share.
    pub(super) fn character(&self, name: &str) -> f64 {
        self.log_chance(name, 0).0 - self.log_chance(name, self.chains.len() - 1).0
    }

    /// The natural logarithm of a folded name's chance, by the chains from `rank` on, and its
    /// number of letters with its end.
    fn log_chance(&self, name: &str, rank: usize) -> (f64, usize) {
        let mut letters = vec![BOUNDARY];
        letters.extend(self.words.encode(name));
        letters.push(BOUNDARY);
        let chance = |at: usize| {
            // Below order 0, all languages give the same chance to any letter.
            let mut chance = 1.0 / 65_536.0;
            for chain in (rank..self.chains.len()).rev().map(|rank| self.chain(rank)) {
                let context = &letters[at.saturating_sub(chain.order)..at];
                let &[state] = chain.states_ending(&self.words, context) else { break };
                let visits = f64::from(chain.states[state as usize].visits);
                let kinds = chain.edges(state).len() as f64;
                let own = chain.follow(state, letters[at]).map_or(0.0, |(chance, _)| chance);
                chance = (visits * own + kinds * chance) / (visits + kinds);
            }
            chance
        };
        ((1..letters.len()).map(chance).map(ln).sum(), letters.len() - 1)
    }

    /// The orders that it backs off through. A chain's rank is its place among them.
    pub(super) fn orders(&self) -> impl Iterator<Item = usize> {
        self.chains.iter().map(|(order, _)| *order)
    }

    #[inline]
    pub(super) fn chain(&self, rank: usize) -> &Chain {
        let (order, chain) = &self.chains[rank];
        chain.get_or_init(|| Chain::learn(&self.words, *order))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words().len();
        f.debug_struct("Language").field("order", &self.order()).field("words", &words).finish()
    }
}
