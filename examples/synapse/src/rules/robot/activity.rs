//! The state machine that says what a robot is doing.

use std::sync::LazyLock;
use std::time::Duration;

use osdl::behaviour::{Machine, MachineState, Transition};
use serde::{Deserialize, Serialize};

use super::Robot;
use crate::rules::{Branch, Invalid};

/// What a robot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Activity {
    /// Standing where it was left.
    Idle,
    /// Over the player's head.
    Carried,
    /// Filling up at a deposit.
    Collecting,
    /// Full, and unable to drive.
    Full,
    /// Driving back and forth, with Navigation 1.
    Shuttling,
    /// Waiting for a deposit to be free.
    Waiting,
    /// Driving to its deposit.
    Outbound,
    /// Driving to the hub.
    Homebound,
}

impl Activity {
    pub(super) fn is_driving(self) -> bool {
        matches!(self, Self::Shuttling | Self::Outbound | Self::Homebound)
    }
}

/// What the machine's guards may ask.
#[derive(Default)]
struct Senses {
    is_carried: bool,
    can_collect: bool,
    is_full: bool,
    is_loaded: bool,
    is_assigned: bool,
    navigation: u8,
}

static MACHINE: LazyLock<Machine<Activity, (), Senses>> = LazyLock::new(|| {
    use Activity::*;
    let go =
        |from, to, name, guard: fn(&Senses) -> bool| Transition::new(from, to).when(name, guard);
    let transitions = [
        Transition::any(Carried).when("carried", |it: &Senses| it.is_carried),
        go(Carried, Idle, "set down", |it| !it.is_carried),
        go(Idle, Collecting, "can collect", |it| it.can_collect),
        go(Idle, Shuttling, "navigation 1", |it| it.navigation == 1),
        go(Idle, Homebound, "has a load to bring", |it| it.navigation > 1 && it.is_loaded),
        go(Idle, Waiting, "needs a deposit", |it| it.navigation > 1),
        go(Idle, Full, "full", |it| it.is_full),
        go(Collecting, Idle, "cannot collect", |it| !it.can_collect),
        go(Full, Idle, "has room or can drive", |it| !it.is_full || it.navigation > 0),
        go(Shuttling, Idle, "can collect or steer", |it| it.can_collect || it.navigation != 1),
        go(Waiting, Outbound, "assigned", |it| it.is_assigned),
        go(Outbound, Idle, "arrived or ousted", |it| it.can_collect || !it.is_assigned),
        go(Homebound, Idle, "unloaded", |it| !it.is_loaded),
    ];
    let builder =
        transitions.into_iter().fold(Machine::builder(Idle), |it, next| it.transition(next));
    builder.build().expect("every activity can be reached")
});

const INFALLIBLE: &str = "no guard fails, and a loaded state has been restored";

pub(super) fn start() -> MachineState<Activity> {
    MACHINE.start(&mut Senses::default()).expect(INFALLIBLE)
}

impl Robot {
    /// Follows the machine until it rests, and says whether the robot has begun something new.
    pub(super) fn reconsider(&mut self, is_carried: bool) -> bool {
        let mut senses = Senses {
            is_carried,
            can_collect: self.deposit.is_some() && !self.is_full(),
            is_full: self.is_full(),
            is_loaded: self.load > 0,
            is_assigned: self.assigned.is_some(),
            navigation: self.level(Branch::Navigation),
        };
        let mut has_changed = false;
        while MACHINE.advance(&mut self.activity, Duration::ZERO, &mut senses).expect(INFALLIBLE) {
            has_changed = true;
        }
        has_changed
    }

    pub(in crate::rules) fn restore_activity(&mut self) -> Result<(), Invalid> {
        MACHINE.restore(&mut self.activity).map_err(|error| Invalid(error.to_string()))
    }
}
