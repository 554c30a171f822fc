//! What a creature can perceive, and how fast it makes up its mind.

use std::f32::consts::PI;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::bounds::{self, up_to};

/// A way to perceive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sense {
    /// Within a cone, where there is light and no wall.
    Sight,
    /// Where two creatures' discs meet.
    Touch,
    /// Round corners, and through what [`Acoustics`](crate::Acoustics) lets it.
    Hearing,
    /// Along the trails that scents leave.
    Smell,
    /// One that the game numbers: tremors, heat, magic. See
    /// [`Perception::advance_with`](crate::Perception::advance_with).
    Other(u16),
}

/// A creature's own acuities, and the pace of its suspicion.
///
/// Each number is brought into its stated range, and NaN counts as 0.
///
/// ```
/// use osdl_behaviour::{Sense, Senses};
///
/// let hound = Senses::new().with_cone(2.6, 6.0).with_acuity(Sense::Smell, 3.0);
/// let bat = Senses::new().with_acuity(Sense::Sight, 0.0).with_acuity(Sense::Hearing, 2.0);
/// assert!(bat.acuity(Sense::Hearing) > hound.acuity(Sense::Hearing));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Senses {
    #[serde(deserialize_with = "bounds::amount::<512, _>")]
    range: f32,
    #[serde(deserialize_with = "bounds::amount::<7, _>")]
    width: f32,
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    pub(super) night_vision: f32,
    #[serde(deserialize_with = "bounds::amount::<16, _>")]
    sight: f32,
    #[serde(deserialize_with = "bounds::amount::<16, _>")]
    touch: f32,
    #[serde(deserialize_with = "bounds::amount::<16, _>")]
    hearing: f32,
    #[serde(deserialize_with = "bounds::amount::<16, _>")]
    smell: f32,
    #[serde(deserialize_with = "bounds::table::<16, _, _>")]
    others: Vec<(u16, f32)>,
    /// These three are in seconds.
    #[serde(deserialize_with = "bounds::amount::<1_000_000, _>")]
    pub(super) reaction: f32,
    #[serde(deserialize_with = "bounds::amount::<1_000_000, _>")]
    pub(super) hold: f32,
    #[serde(deserialize_with = "bounds::amount::<1_000_000, _>")]
    pub(super) fade: f32,
}

impl Senses {
    /// Those of a person: sight, touch and hearing at an acuity of 1, no smell, and a cone 10 cells
    /// long and 120° wide. It reacts in a second, and its suspicion holds for 2 s, then fades in 8 s.
    pub fn new() -> Self {
        Self {
            range: 10.0,
            width: 2.0 * PI / 3.0,
            night_vision: 0.0,
            sight: 1.0,
            touch: 1.0,
            hearing: 1.0,
            smell: 0.0,
            others: Vec::new(),
            reaction: 1.0,
            hold: 2.0,
            fade: 8.0,
        }
    }

    /// It sees over a whole angle of `width` radians, up to 2π, and `range` cells ahead, up to 512.
    #[must_use]
    pub fn with_cone(self, width: f32, range: f32) -> Self {
        Self { range: up_to(range, 512), width: up_to(width, 7).min(2.0 * PI), ..self }
    }

    /// How well it sees with no light: from 0, not at all, to 1, as by day.
    #[must_use]
    pub fn with_night_vision(self, share: f32) -> Self {
        Self { night_vision: up_to(share, 1), ..self }
    }

    /// How keen a sense is, from 0 (it has none) to 16, where 1 is ordinary. It multiplies the
    /// chance of sight, touch and smell, and the distance of hearing and of other senses.
    #[must_use]
    pub fn with_acuity(mut self, sense: Sense, acuity: f32) -> Self {
        let acuity = up_to(acuity, 16);
        match sense {
            Sense::Sight => self.sight = acuity,
            Sense::Touch => self.touch = acuity,
            Sense::Hearing => self.hearing = acuity,
            Sense::Smell => self.smell = acuity,
            Sense::Other(number) => {
                self.others.retain(|other| other.0 != number);
                self.others.push((number, acuity));
            }
        }
        self
    }

    /// Suspicion fills in `time` at a chance of 63%, and in `time / −ln(1 − p)` at a chance `p`.
    #[must_use]
    pub fn with_reaction(self, time: Duration) -> Self {
        Self { reaction: seconds(time), ..self }
    }

    /// Once nothing is perceived, suspicion stays for `hold`, then falls from 1 to 0 in `fade`.
    #[must_use]
    pub fn with_memory(self, hold: Duration, fade: Duration) -> Self {
        Self { hold: seconds(hold), fade: seconds(fade), ..self }
    }

    /// How keen `sense` is: 0 if it has none.
    #[inline]
    pub fn acuity(&self, sense: Sense) -> f32 {
        match sense {
            Sense::Sight => self.sight,
            Sense::Touch => self.touch,
            Sense::Hearing => self.hearing,
            Sense::Smell => self.smell,
            Sense::Other(number) => {
                self.others.iter().find(|other| other.0 == number).map_or(0.0, |other| other.1)
            }
        }
    }

    /// The length of its cone, in cells.
    pub fn range(&self) -> f32 {
        self.range
    }

    /// The whole angle of its cone, in radians.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// The highest of the acuities that lengthen a stimulus's reach.
    pub(super) fn keenest(&self) -> f32 {
        self.others.iter().fold(self.hearing, |keenest, other| keenest.max(other.1))
    }
}

impl Default for Senses {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn seconds(time: Duration) -> f32 {
    up_to(time.as_secs_f32(), 1_000_000)
}
