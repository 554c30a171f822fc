//! A robot: what it holds, what it has been taught, and what it is doing.

mod activity;
mod assignment;
mod driving;
mod naming;
mod routes;
mod work;

use std::collections::BTreeSet;

pub use activity::Activity;
use osdl::behaviour::MachineState;
use osdl::linear::{IVec2, Vec2};
pub(super) use routes::Atlas;
use serde::{Deserialize, Serialize};

use super::{Branch, Status, Upgrade};

/// Ticks without getting anywhere after which a robot shows that it is blocked.
const PATIENCE: u32 = 75;

/// Names a robot for the whole of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RobotId(pub(super) usize);

impl RobotId {
    /// Its place in [`Game::robots`](super::Game::robots).
    pub fn index(self) -> usize {
        self.0
    }
}

/// The line along which Navigation 1 drives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Axis {
    /// Left and right.
    #[default]
    Horizontal,
    /// Up and down.
    Vertical,
}

impl Axis {
    fn unit(self) -> Vec2 {
        match self {
            Self::Horizontal => Vec2::X,
            Self::Vertical => Vec2::Y,
        }
    }
}

/// A robot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    pub(super) id: RobotId,
    pub(super) name: String,
    pub(super) position: Vec2,
    pub(super) heading: Vec2,
    pub(super) is_moving: bool,
    pub(super) activity: MachineState<Activity>,
    pub(super) load: u32,
    /// The part of its next resource that it has collected.
    pub(super) drilled: f32,
    /// Upgrades whose puzzles are open.
    pub(super) bought: BTreeSet<Upgrade>,
    /// Of each branch.
    pub(super) levels: [u8; 4],
    pub(super) axis: Axis,
    /// The deposit that it works, or sits full on.
    pub(super) deposit: Option<usize>,
    /// The deposit that it was set down on, until it has driven clear.
    pub(super) perch: Option<usize>,
    /// The deposit that is reserved for it.
    pub(super) assigned: Option<usize>,
    pub(super) trip: Trip,
}

/// How a robot's present drive is going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trip {
    /// The tick from which it has had the right of way over robots that set off later.
    pub since: u64,
    /// The corners left, from the last to the next.
    pub route: Vec<IVec2>,
    /// Where it last made progress, and how many ticks ago.
    pub anchor: Vec2,
    pub stalled: u32,
    /// Ticks left of a pause to turn round.
    pub pause: u8,
}

impl Robot {
    /// Of the disc that it takes up, in cells.
    pub const RADIUS: f32 = 0.32;

    /// Its id.
    pub fn id(&self) -> RobotId {
        self.id
    }

    /// No other robot of its game has the same.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its middle. While it is carried, that of the player.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The unit vector that it faces along.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    /// Whether its wheels turned in the last step.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// What it is doing.
    pub fn activity(&self) -> Activity {
        *self.activity.current()
    }

    /// Whether it has been trying to drive for a while, and getting nowhere.
    pub fn is_blocked(&self) -> bool {
        self.trip.stalled >= PATIENCE
    }

    /// The resources that it holds.
    pub fn load(&self) -> u32 {
        self.load
    }

    /// The most that it can hold.
    pub fn capacity(&self) -> u32 {
        self.value(Branch::Capacity) as u32
    }

    /// Whether it can hold no more.
    pub fn is_full(&self) -> bool {
        self.load >= self.capacity()
    }

    /// The resources that it collects in a second, from a deposit of richness 1.
    pub fn rate(&self) -> f32 {
        self.value(Branch::Collect)
    }

    /// In cells a second.
    pub fn speed(&self) -> f32 {
        self.value(Branch::Speed)
    }

    /// The deposit that it is collecting from, or sits full on.
    pub fn deposit(&self) -> Option<usize> {
        self.deposit
    }

    /// Whether it is on top of a deposit, where only the player can put it. A robot that drives to a
    /// deposit collects from beside it.
    pub fn is_perched(&self) -> bool {
        self.perch.is_some()
    }

    /// The deposit that is reserved for it, from Navigation 2 on.
    pub fn assigned(&self) -> Option<usize> {
        self.assigned
    }

    /// How many upgrades of a branch it has completed, from 0 to 3.
    pub fn level(&self, branch: Branch) -> u8 {
        self.levels[branch as usize]
    }

    /// Where it stands with an upgrade.
    pub fn status(&self, upgrade: Upgrade) -> Status {
        if self.has(upgrade) {
            Status::Completed
        } else if self.bought.contains(&upgrade) {
            Status::Bought
        } else if upgrade.requires().is_none_or(|before| self.has(before)) {
            Status::Available
        } else {
            Status::Unavailable
        }
    }

    /// The line along which Navigation 1 drives, once that is bought.
    pub fn axis(&self) -> Option<Axis> {
        matches!(self.status(Upgrade::Navigation1), Status::Bought | Status::Completed)
            .then_some(self.axis)
    }

    pub(super) fn has(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade.branch()) >= upgrade.level()
    }

    pub(super) fn complete(&mut self, upgrade: Upgrade) {
        self.bought.remove(&upgrade);
        let level = &mut self.levels[upgrade.branch() as usize];
        *level = upgrade.level().max(*level);
        // Another deposit may now suit it better.
        self.assigned = None;
    }

    fn value(&self, branch: Branch) -> f32 {
        branch.value(self.level(branch)).expect("only navigation has no number")
    }
}
