//! The player's resources, and the record of what was delivered.

use std::collections::VecDeque;
use std::time::Duration;

use osdl::linear::Vec2;
use serde::{Deserialize, Serialize};

use super::tuning::TUNING;
use super::{Denial, EventKind, Game, RobotId, Status, TICK_RATE, Upgrade};

/// What a game has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Steps played.
    pub ticks: u64,
    /// Resources that robots have brought.
    pub delivered: u64,
    /// Resources paid for robots, upgrades and gates.
    pub spent: u64,
    /// Robots owned.
    pub robots: usize,
    /// Upgrades completed, over all robots.
    pub upgrades: usize,
    /// Different puzzles solved.
    pub puzzles: usize,
}

impl Totals {
    /// The time played.
    pub fn time(&self) -> Duration {
        Duration::from_secs(self.ticks) / TICK_RATE
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Books {
    pub resources: u64,
    /// What a scenario began with, beyond what it counts as delivered.
    pub granted: u64,
    pub delivered: u64,
    pub spent: u64,
    /// What was delivered in each second of the last minute, from the latest.
    pub recent: VecDeque<u64>,
    pub ending: Option<Totals>,
}

impl Books {
    pub fn pay(&mut self, price: u64) -> Result<(), Denial> {
        let missing = price.saturating_sub(self.resources);
        self.resources = self.resources.checked_sub(price).ok_or(Denial::TooDear { missing })?;
        self.spent += price;
        Ok(())
    }

    pub fn begin_second(&mut self) {
        self.recent.truncate(59);
        self.recent.push_front(0);
    }
}

impl Game {
    /// How many times the hub grows.
    pub const MILESTONES: usize = 5;

    /// What the player has to spend.
    pub fn resources(&self) -> u64 {
        self.state.books.resources
    }

    /// What has been delivered in the last minute.
    pub fn income(&self) -> u64 {
        self.state.books.recent.iter().sum()
    }

    /// How many milestones have been reached.
    pub fn milestone(&self) -> usize {
        TUNING.milestones.partition_point(|&goal| goal <= self.state.books.delivered)
    }

    /// The resources delivered in all at which the hub will grow, unless it is fully grown.
    pub fn next_milestone(&self) -> Option<u64> {
        TUNING.milestones.get(self.milestone()).copied()
    }

    /// The resources delivered in all at which the hub last grew, or zero.
    pub fn last_milestone(&self) -> u64 {
        TUNING.milestones[..self.milestone()].last().copied().unwrap_or(0)
    }

    /// The game so far.
    pub fn totals(&self) -> Totals {
        let completed = |upgrade| {
            self.robots().iter().filter(|robot| robot.status(upgrade) == Status::Completed).count()
        };
        let counts = Upgrade::ALL.map(completed);
        Totals {
            ticks: self.state.ticks,
            delivered: self.state.books.delivered,
            spent: self.state.books.spent,
            robots: self.robots().len(),
            upgrades: counts.iter().sum(),
            puzzles: counts.iter().filter(|&&count| count > 0).count(),
        }
    }

    /// The totals as they were at the last milestone, once it has been reached.
    pub fn ending(&self) -> Option<Totals> {
        self.state.books.ending
    }

    /// Gives the player a robot's load.
    pub(super) fn unload(&mut self, robot: RobotId, at: Vec2) {
        let amount = u64::from(std::mem::take(&mut self.state.robots[robot.0].load));
        if amount == 0 {
            return;
        }
        let before = self.milestone();
        let books = &mut self.state.books;
        books.resources += amount;
        books.delivered += amount;
        books.recent.iter_mut().take(1).for_each(|second| *second += amount);
        self.news.tell(at, EventKind::Delivered { robot, amount });
        for milestone in before + 1..=self.milestone() {
            self.news.tell(self.map.hub(), EventKind::Milestone(milestone));
        }
        if self.next_milestone().is_none() && self.ending().is_none() {
            self.state.books.ending = Some(self.totals());
            self.news.tell(self.map.hub(), EventKind::Ended);
        }
    }
}
