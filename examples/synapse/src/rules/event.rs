//! What happens in the world, for sounds and effects to follow.

use osdl::event::Source;
use osdl::linear::Vec2;

use super::{RobotId, Upgrade};

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Where, in cells.
    pub at: Vec2,
    /// What.
    pub kind: EventKind,
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say all")]
pub enum EventKind {
    /// The player's foot has touched the ground.
    Footstep,
    /// The player has lifted a robot, from where the event is.
    Lifted { robot: RobotId },
    /// The player has set a robot down, where the event is.
    SetDown { robot: RobotId },
    /// There was nowhere to set the robot down.
    NoRoom,
    /// The player asks to see a robot's upgrades.
    UpgradesOpened { robot: RobotId },
    /// The hub has put a new robot in the player's hands.
    RobotBought { robot: RobotId, price: u64 },
    /// The player could not pay for a robot.
    TooDear,
    /// The hub has no more robots to sell.
    FleetFull,
    /// A robot's load has grown.
    Collected { robot: RobotId, deposit: usize },
    /// A robot's load has reached its capacity.
    Filled { robot: RobotId },
    /// A robot's load has become the player's.
    Delivered { robot: RobotId, amount: u64 },
    /// A robot with Navigation 1 has turned back at an obstacle.
    Bumped { robot: RobotId },
    /// A robot has found that it is getting nowhere.
    Blocked { robot: RobotId },
    /// An upgrade's puzzle has been opened.
    UpgradeBought { robot: RobotId, upgrade: Upgrade, price: u64 },
    /// An upgrade's puzzle has been solved, and its gates paid for.
    Upgraded { robot: RobotId, upgrade: Upgrade, cost: u64 },
    /// The hub has reached this milestone, from 1.
    Milestone(usize),
    /// The last milestone has been reached.
    Ended,
}

/// The events of the last step, and those since, which the next step will report.
#[derive(Debug, Default)]
pub(super) struct News {
    events: Vec<Event>,
    reported: usize,
    pub source: Source<Event>,
}

impl News {
    pub fn tell(&mut self, at: Vec2, kind: EventKind) {
        self.events.push(Event { at, kind });
        self.source.publish(Event { at, kind });
    }

    pub fn end_step(&mut self) {
        self.events.drain(..self.reported);
        self.reported = self.events.len();
    }

    pub fn of_last_step(&self) -> &[Event] {
        &self.events[..self.reported]
    }
}

/// A copy has no listeners.
impl Clone for News {
    fn clone(&self) -> Self {
        Self { events: self.events.clone(), reported: self.reported, source: Source::new() }
    }
}
