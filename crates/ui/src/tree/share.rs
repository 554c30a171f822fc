//! Shares out the length of a row or a column.

use super::{Grow, node::Need};

pub(super) struct Share {
    /// Of the spare room, how much nobody wants.
    pub unused: f32,
    /// Those that grow reach this length, so that buttons side by side are equal.
    level: f32,
    growers: Option<Grow>,
    /// From 0, where each has its least, to 1, where each has what it would like.
    ease: f32,
    /// Below 1 when not even the least fits.
    squeeze: f32,
}

impl Share {
    pub fn new<I: Iterator<Item = (Need, Grow)>>(room: f32, claims: impl Fn() -> I) -> Self {
        let (mut natural, mut least, mut keenest) = (0.0, 0.0, Grow::Never);
        for (need, grow) in claims() {
            (natural, least, keenest) =
                (natural + need.natural, least + need.least, keenest.max(grow));
        }
        let room = room.max(0.0);
        let mut share = Self { unused: 0.0, level: 0.0, growers: None, ease: 1.0, squeeze: 1.0 };
        if room < least {
            (share.ease, share.squeeze) = (0.0, room / least);
        } else if room < natural {
            share.ease = (room - least) / (natural - least);
        } else if keenest == Grow::Never {
            share.unused = room - natural;
        } else {
            let growers = || claims().filter(|claim| claim.1 == keenest).map(|(n, _)| n.natural);
            (share.growers, share.level) = (Some(keenest), level(room - natural, growers));
        }
        share
    }

    pub fn of(&self, need: Need, grow: Grow) -> f32 {
        if self.growers == Some(grow) {
            return need.natural.max(self.level);
        }
        (need.least + (need.natural - need.least) * self.ease) * self.squeeze
    }
}

/// The level that `spare` reaches when it is poured over `lengths`.
fn level<I: Iterator<Item = f32>>(spare: f32, lengths: impl Fn() -> I) -> f32 {
    let mut level = f32::INFINITY;
    loop {
        let under = lengths().filter(|&length| length <= level);
        let (count, sum) = under.fold((0.0, 0.0), |(count, sum), next| (count + 1.0, sum + next));
        let lower = (sum + spare) / count;
        if count == 0.0 || lower >= level {
            return level;
        }
        level = lower;
    }
}
