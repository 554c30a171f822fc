//! What a step tells the screens, for their log, sounds and effects.
#![allow(missing_docs, reason = "the variants that are not plain say more")]

use osdl::linear::Vec3;

/// Something that happened. `who` is an index in [`Keep::creatures`](super::Keep::creatures).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Creatures hear it from `loudness` cells away. They heed none of their own, which have 0.
    Noise {
        noise: Noise,
        at: Vec3,
        loudness: f32,
    },
    /// A creature has grown suspicious, or sure.
    Noticed {
        who: usize,
        reason: Reason,
        is_sure: bool,
    },
    Flees {
        who: usize,
    },
    GaveUp {
        who: usize,
    },
    Struck {
        who: usize,
        damage: u32,
    },
    Threw,
    Took(Item),
    Armour {
        is_on: bool,
    },
    Doused,
    Fell,
    Refused(Refusal),
    /// The relic is under the moon, and the clock hurries to midnight.
    ClockRaces,
    Midnight,
    /// The lycanthrope has begun to change.
    Changed {
        who: usize,
    },
    /// The paladin is on the border of this area: time to prefetch it.
    Approached(Area),
    /// He is neither in it nor near it any more.
    Left(Area),
    Entered(Area),
    Ended(Outcome),
}

/// What makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Noise {
    Step,
    /// A step in armour.
    Clink,
    Splash,
    Creak,
    Bump,
    Door,
    Helmet,
    Stone,
    /// Boards break.
    Crash,
    /// The paladin lands.
    Thud,
    Blow,
    Shriek,
    /// A creature's step.
    Tread,
    Anvil,
    /// The guard grumbles.
    Voice,
    Cuckoo,
    Howl,
}

impl Noise {
    /// The one whose number a stimulus carried as its tag.
    pub(super) fn from_tag(tag: u64) -> Self {
        use Noise::*;
        let heeded = [Clink, Splash, Creak, Helmet, Stone, Crash, Thud, Blow, Shriek];
        heeded.into_iter().find(|&noise| noise as u64 == tag).unwrap_or(Step)
    }
}

/// Why a creature noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It saw him in the light, or made him out in the dark.
    Seen {
        is_lit: bool,
    },
    Heard(Noise),
    Smelled,
    Touched,
}

/// What can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Stone,
    Potion,
    Relic,
}

/// What the paladin lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoStone,
    /// His armour lies elsewhere.
    NoArmour,
    /// He will not leave without it.
    NoRelic,
}

/// A storey, whose number is its z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    Crypt,
    Cellars,
    Courtyard,
}

impl Area {
    /// From the lowest.
    pub const ALL: [Self; 3] = [Self::Crypt, Self::Cellars, Self::Courtyard];
}

/// How a night ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Escaped,
    Caught,
}
