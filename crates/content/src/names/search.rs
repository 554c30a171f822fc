//! Finds a name that meets every constraint, backing off to lower orders until one does.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::capitals::last_particle;
use super::chain::Chain;
use super::guide::{Guide, Joint};
use super::request::{Affix, Banned, Request, Shape};
use super::spelling::is_separator;
use crate::{Constraint, Error, Language, Random};

/// How many names of the right shape are refused before an order is left.
const TRIES: usize = 96;
/// Walks with no guide are faster and need no table. They stop once this many have a wrong length.
const MISFITS: usize = 64;
/// How many others a name from a lower order is compared with.
const RIVALS: usize = 3;
/// The dead ends that the last search may meet, besides the names that it knows it will refuse.
const DEAD_ENDS: usize = 20_000;

pub(super) type Given = IndexSet<String, RandomState>;

/// What a request comes to in one language. It holds nothing that depends on past draws.
#[derive(Debug)]
pub(super) struct Plan {
    shape: Shape,
    banned: Banned,
    allow_listed: bool,
    /// The small words that may end a name, since the list or the suffix has them there.
    last_particles: BTreeSet<String>,
    rungs: Vec<Rung>,
}

/// One step of the back-off.
#[derive(Debug)]
struct Rung {
    rank: usize,
    joint: Joint,
    /// Whether every name is tried before going on.
    is_thorough: bool,
    guide: OnceLock<Option<Guide>>,
}

impl Plan {
    pub fn new(language: &Language, request: &Request) -> Result<Self, Error> {
        let shape = Shape::new(request, &language.words)?;
        let banned = Banned::new(&request.banned, &shape)?;
        // Letters drawn with no regard to their neighbours are unreadable, unless they are syllables.
        let floor = if language.words.are_syllables() { 0 } else { language.order().min(1) };
        let last = language.orders().take_while(|&order| order > floor).count();
        let joints = [Joint::Woven, Joint::Butted].into_iter().take(1 + shape.fixed().min(1));
        let rungs = joints.flat_map(|joint| {
            (0..=last).map(move |rank| Rung {
                rank,
                joint,
                is_thorough: rank == last,
                guide: OnceLock::new(),
            })
        });
        let endings = language.words().chain([shape.suffix.folded.as_str()]);
        let last_particles = endings.filter_map(last_particle).map(String::from).collect();
        Ok(Self {
            rungs: rungs.collect(),
            shape,
            banned,
            allow_listed: request.allow_listed,
            last_particles,
        })
    }

    /// Leaves a folded name in `name`.
    pub fn find(
        &self,
        language: &Language,
        given: &Given,
        random: &mut Random,
        name: &mut String,
    ) -> Result<(), Error> {
        let mut search =
            Search { plan: self, language, given, random, name, misses_left: 0, blame: None };
        if let Some(rung) = self.rungs.iter().find(|rung| search.climb(rung)) {
            if rung.rank > 0 {
                search.improve(rung);
            }
            return Ok(());
        }
        Err(self.shape.refusal(search.blame.unwrap_or_else(|| self.blame_shape(language))))
    }

    /// The first of the length, the prefix and the suffix that no name meets.
    fn blame_shape(&self, language: &Language) -> Constraint {
        let chain = language.chain(self.rungs[self.rungs.len() - 1].rank);
        let is_possible = |prefix: &Affix| {
            let shape = Shape { prefix: prefix.clone(), suffix: Affix::default(), ..self.shape };
            let guide = |joint| Guide::new(&language.words, chain, &shape, joint);
            guide(Joint::Woven).or_else(|| guide(Joint::Butted)).is_some()
        };
        if self.shape.fixed() == 0 || !is_possible(&Affix::default()) {
            Constraint::Length
        } else if self.shape.suffix.letters.is_empty() || !is_possible(&self.shape.prefix) {
            Constraint::Prefix
        } else {
            Constraint::Suffix
        }
    }
}

/// The hunt for one name. A method that gives a `bool` tells whether `name` now holds it.
struct Search<'a> {
    plan: &'a Plan,
    language: &'a Language,
    given: &'a Given,
    random: &'a mut Random,
    name: &'a mut String,
    misses_left: usize,
    /// The latest of the checks that has refused a name.
    blame: Option<Constraint>,
}

impl Search<'_> {
    #[inline]
    fn climb(&mut self, rung: &Rung) -> bool {
        self.sample(rung)
            || rung.is_thorough && {
                let all = DEAD_ENDS + self.given.len() + self.language.words.weights.len();
                self.explore(rung, all)
            }
    }

    /// Tries names of the right shape, each with the chance that the chain gives it.
    #[inline]
    fn sample(&mut self, rung: &Rung) -> bool {
        let (chain, shape) = (self.language.chain(rung.rank), &self.plan.shape);
        let (mut tries, mut misfits) = (0, 0);
        while shape.fixed() == 0 && tries < TRIES && misfits < MISFITS {
            self.name.clear();
            match chain.walk(&self.language.words, shape.most, self.random, self.name) {
                Some(length) if length >= shape.fewest && self.accept(chain) => return true,
                Some(length) if length >= shape.fewest => tries += 1,
                _ => misfits += 1,
            }
        }
        (tries..TRIES).any(|_| self.explore(rung, 1))
    }

    /// A lower order strays from the language, so its name has to beat some rivals.
    fn improve(&mut self, rung: &Rung) {
        let mut best = (self.language.character(self.name), self.name.clone());
        for _ in 0..RIVALS {
            if !self.sample(rung) {
                break;
            }
            let character = self.language.character(self.name);
            if character > best.0 {
                best = (character, self.name.clone());
            }
        }
        *self.name = best.1;
    }

    /// Searches depth first, with the likelier letters tending to come first, up to `misses`
    /// dead ends.
    fn explore(&mut self, rung: &Rung, misses: usize) -> bool {
        let (words, chain) = (&self.language.words, self.language.chain(rung.rank));
        let guide =
            rung.guide.get_or_init(|| Guide::new(words, chain, &self.plan.shape, rung.joint));
        let Some(guide) = guide else { return false };
        self.misses_left = misses;
        self.name.clone_from(&self.plan.shape.prefix.folded);
        let weights = guide.starts.iter().map(|start| start.1).collect();
        self.try_each(weights, |search, at| search.extend(chain, guide, guide.starts[at].0, 0))
    }

    fn extend(&mut self, chain: &Chain, guide: &Guide, state: u32, written: usize) -> bool {
        self.try_each(guide.options(chain, state, written).collect(), |search, at| {
            let Some(edge) = chain.edges(state).get(at) else {
                search.name.push_str(&search.plan.shape.suffix.folded);
                search.misses_left -= 1;
                return search.accept(chain);
            };
            search.language.words.write(edge.letter, search.name);
            if search.is_banned() {
                search.misses_left -= 1;
                return false;
            }
            search.extend(chain, guide, edge.to, written + 1)
        })
    }

    fn try_each(
        &mut self,
        mut weights: Vec<f64>,
        attempt: impl Fn(&mut Self, usize) -> bool,
    ) -> bool {
        let length = self.name.len();
        while self.misses_left > 0
            && let Some(at) = self.random.weighted_index(weights.iter().copied())
        {
            if attempt(self, at) {
                return true;
            }
            weights[at] = 0.0;
            self.name.truncate(length);
        }
        false
    }

    #[inline]
    fn is_banned(&mut self) -> bool {
        let is_banned = self.plan.banned.find(self.name).is_some();
        if is_banned {
            self.blame.get_or_insert(Constraint::Banned);
        }
        is_banned
    }

    #[inline]
    fn is_whole(&self, chain: &Chain) -> bool {
        // Only order 0 can put a separator at an end, or next to another.
        (chain.order > 0 || !self.name.split(is_separator).any(str::is_empty))
            && last_particle(self.name).is_none_or(|word| self.plan.last_particles.contains(word))
    }

    #[inline]
    fn accept(&mut self, chain: &Chain) -> bool {
        if !self.is_whole(chain) || self.is_banned() {
            return false;
        }
        if !self.plan.allow_listed && self.language.words.weights.contains_key(self.name.as_str()) {
            if self.blame != Some(Constraint::NotRepeated) {
                self.blame = Some(Constraint::NotListed);
            }
            return false;
        }
        let is_repeat = self.given.contains(self.name.as_str());
        if is_repeat {
            self.blame = Some(Constraint::NotRepeated);
        }
        !is_repeat
    }
}
