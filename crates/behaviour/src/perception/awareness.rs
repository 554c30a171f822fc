//! What a creature makes of what it perceives.

use std::fmt;
use std::time::Duration;

use osdl_linear::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Creature, CreatureId, Sense, Senses};
use crate::bounds::{self, up_to};

/// The suspicion from which a creature is [`Alertness::Suspicious`].
const SUSPICIOUS: f32 = 0.25;
/// Ages stop here, in seconds.
const OLDEST: u32 = 4_000_000;

/// How far suspicion has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Alertness {
    /// It is below 0.25.
    Unaware,
    /// It is 0.25 or more.
    Suspicious,
    /// It has reached 1, and not fallen below 0.25 since.
    Alerted,
}

/// A change in a creature's [`Alertness`] toward one subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notice {
    /// Who perceives.
    pub creature: CreatureId,
    /// Whom, or `None` for stimuli that nobody made.
    pub subject: Option<CreatureId>,
    /// What it has become.
    pub alertness: Alertness,
}

/// The last that one sense told of a subject. It prints as `heard it 6.0 cells away (40%)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clue {
    /// Which sense.
    pub sense: Sense,
    /// Its chance of noticing, from 0 to 1.
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    pub chance: f32,
    /// In cells. For a sound, that of the way it came, with all that muffled it.
    pub distance: f32,
    /// That of the stimulus, or zero.
    pub tag: u64,
    /// Whether it came during the last tick.
    pub is_current: bool,
}

/// One thing perceived during a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signal {
    pub subject: Option<CreatureId>,
    pub clue: Clue,
    pub is_brief: bool,
    /// Where the subject was, `staleness` seconds ago.
    pub place: Vec3,
    pub staleness: f32,
    pub velocity: Vec2,
}

impl Signal {
    pub fn new(subject: Option<CreatureId>, sense: Sense, place: Vec3, felt: (f32, f32)) -> Self {
        let clue =
            Clue { sense, chance: up_to(felt.0, 1), distance: felt.1, tag: 0, is_current: true };
        Self { subject, clue, is_brief: false, place, staleness: 0.0, velocity: Vec2::ZERO }
    }
}

/// What a creature knows of one subject. It prints as the reason why it noticed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Awareness {
    subject: Option<CreatureId>,
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    suspicion: f32,
    alertness: Alertness,
    #[serde(deserialize_with = "bounds::point")]
    last_known: Vec3,
    #[serde(deserialize_with = "bounds::flat")]
    velocity: Vec2,
    /// Seconds since the subject was at `last_known`.
    #[serde(deserialize_with = "bounds::amount::<OLDEST, _>")]
    staleness: f32,
    /// Seconds since anything of it was perceived.
    #[serde(deserialize_with = "bounds::amount::<OLDEST, _>")]
    pub(super) unfelt: f32,
    clues: SmallVec<[Clue; 2]>,
}

impl Awareness {
    /// Whom it is about. `None` stands for all the stimuli that nobody made.
    pub fn subject(&self) -> Option<CreatureId> {
        self.subject
    }

    /// From 0 to 1. Once it is back at 0, the subject is forgotten.
    pub fn suspicion(&self) -> f32 {
        self.suspicion
    }

    /// How far the suspicion has gone.
    pub fn alertness(&self) -> Alertness {
        self.alertness
    }

    /// Where the subject was last seen, touched or heard, or left its freshest scent, in cells.
    pub fn last_known(&self) -> Vec3 {
        self.last_known
    }

    /// How it moved there, in cells a second, if it was seen or touched. Otherwise zero.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// How long ago the subject was at its [last known](Self::last_known) position.
    pub fn age(&self) -> Duration {
        Duration::from_secs_f32(self.staleness)
    }

    /// The chance of all senses together during the last tick: 1 − Π(1 − pᵢ).
    pub fn chance(&self) -> f32 {
        let current = self.clues.iter().filter(|clue| clue.is_current);
        1.0 - current.map(|clue| 1.0 - clue.chance).product::<f32>()
    }

    /// Whether `sense` perceived the subject during the last tick.
    pub fn is_perceived_by(&self, sense: Sense) -> bool {
        self.clues.iter().any(|clue| clue.is_current && clue.sense == sense)
    }

    /// Why it noticed: the last clue from each sense, in the order in which they first gave one.
    pub fn why(&self) -> &[Clue] {
        &self.clues
    }

    fn new(subject: Option<CreatureId>) -> Self {
        Self {
            subject,
            suspicion: 0.0,
            alertness: Alertness::Unaware,
            last_known: Vec3::ZERO,
            velocity: Vec2::ZERO,
            staleness: OLDEST as f32,
            unfelt: 0.0,
            clues: SmallVec::new(),
        }
    }

    /// Lives through one tick. The `signals` are in the order of their senses.
    fn update(&mut self, signals: &[Signal], senses: &Senses, seconds: f32) {
        self.clues.iter_mut().for_each(|clue| clue.is_current = false);
        self.staleness = up_to(self.staleness + seconds, OLDEST);
        let mut unnoticed = 1.0;
        for group in signals.chunk_by(|a, b| a.clue.sense == b.clue.sense) {
            unnoticed *= 1.0 - self.take(group);
        }
        // Backward, so that between equally fresh ones the most exact sense has the last word.
        for group in signals.chunk_by(|a, b| a.clue.sense == b.clue.sense).rev() {
            self.locate(group, seconds);
        }
        if !signals.is_empty() {
            self.unfelt = 0.0;
        }
        if signals.iter().any(|signal| !signal.is_brief) {
            // It is NaN only where no time passes or nothing is felt, and that adds nothing.
            let rise = up_to(-libm::logf(unnoticed) * seconds / senses.reaction, 1);
            self.suspicion = up_to(self.suspicion + rise, 1);
        } else {
            let fading = (self.unfelt + seconds - senses.hold).min(seconds);
            self.unfelt = up_to(self.unfelt + seconds, OLDEST);
            if fading > 0.0 {
                self.suspicion = up_to(self.suspicion - fading / senses.fade, 1);
            }
        }
    }

    /// Takes the signals of one sense. Returns the chance of the strongest that lasts.
    fn take(&mut self, signals: &[Signal]) -> f32 {
        let (mut strongest, mut lasting) = (signals[0].clue, 0.0_f32);
        for &Signal { clue, is_brief, .. } in signals {
            if clue.chance > strongest.chance {
                strongest = clue;
            }
            match is_brief {
                true => self.suspicion = 1.0 - (1.0 - self.suspicion) * (1.0 - clue.chance),
                false => lasting = lasting.max(clue.chance),
            }
        }
        if self.suspicion >= 1.0 {
            self.alertness = Alertness::Alerted;
        }
        match self.clues.iter_mut().find(|clue| clue.sense == strongest.sense) {
            Some(clue) => *clue = strongest,
            None => self.clues.push(strongest),
        }
        lasting
    }

    /// Goes by the freshest of one sense's signals, and then by the strongest.
    fn locate(&mut self, signals: &[Signal], seconds: f32) {
        let rank = |signal: &Signal| (signal.staleness, -signal.clue.chance);
        let better = |best, next| if rank(next) < rank(best) { next } else { best };
        let signal = signals[1..].iter().fold(&signals[0], better);
        let staleness = if signal.is_brief { seconds } else { signal.staleness };
        if staleness <= self.staleness {
            (self.last_known, self.velocity) = (signal.place, signal.velocity);
            self.staleness = staleness;
        }
    }

    fn judge(&mut self) {
        self.alertness = match self.suspicion {
            1.0.. => Alertness::Alerted,
            SUSPICIOUS.. => self.alertness.max(Alertness::Suspicious),
            _ => Alertness::Unaware,
        };
    }
}

impl Creature {
    /// Lives through one tick, in which it perceived `signals`.
    pub(super) fn take_in(
        &mut self,
        creature: CreatureId,
        signals: &mut [Signal],
        seconds: f32,
        notices: &mut Vec<Notice>,
    ) {
        signals.sort_by_key(|signal| (signal.subject, signal.clue.sense));
        for signal in &*signals {
            if let Err(at) = self.memory.binary_search_by_key(&signal.subject, Awareness::subject) {
                self.memory.insert(at, Awareness::new(signal.subject));
            }
        }
        let mut rest = &*signals;
        self.memory.retain_mut(|awareness| {
            let (subject, before) = (awareness.subject, awareness.alertness);
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|s| s.subject == subject).count());
            awareness.update(own, &self.senses, seconds);
            awareness.judge();
            if awareness.alertness != before {
                notices.push(Notice { creature, subject, alertness: awareness.alertness });
            }
            awareness.suspicion > 0.0 || !own.is_empty()
        });
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.sense {
            Sense::Sight => "saw",
            Sense::Touch => "touched",
            Sense::Hearing => "heard",
            Sense::Smell => "smelled",
            Sense::Other(_) => "sensed",
        };
        write!(f, "{verb} it {:.1} cells away ({:.0}%)", self.distance, self.chance * 100.0)
    }
}

impl fmt::Display for Awareness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, clue) in self.clues.iter().enumerate() {
            write!(f, "{}{clue}", if index == 0 { "" } else { ", and " })?;
        }
        Ok(())
    }
}
