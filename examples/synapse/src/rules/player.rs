//! The player's character, and how it walks.

use osdl::linear::{Direction, Vec2};
use serde::{Deserialize, Serialize};

use super::tuning::TUNING;
use super::{EventKind, Game, RobotId, TICK_RATE};

const TICKS_A_FOOTSTEP: u8 = 16;

/// What the player asks for in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// The way to walk. A diagonal counts as the next direction anticlockwise.
    pub heading: Option<Direction>,
    /// Space was pressed: lift a robot, set it down, or buy one.
    pub carry: bool,
    /// E or Enter was pressed: open a robot's upgrades, or buy a robot.
    pub interact: bool,
    /// The option that credits a robot's load as soon as it is lifted.
    pub instant_pickup: bool,
}

/// The player's character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub(super) position: Vec2,
    pub(super) facing: Direction,
    pub(super) carrying: Option<RobotId>,
    /// Ticks into the present stride, from 1, or 0 at a standstill.
    pub(super) stride: u8,
    /// Ticks left of reaching out.
    pub(super) gesture: u8,
}

impl Player {
    /// Of the disc that it takes up, in cells.
    pub const RADIUS: f32 = 0.3;

    pub(super) fn new(position: Vec2, facing: Direction) -> Self {
        Self { position, facing: facing.cardinal(), carrying: None, stride: 0, gesture: 0 }
    }

    /// The middle of its feet.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// One of the four directions along the axes.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Whether it moved in the last step.
    pub fn is_walking(&self) -> bool {
        self.stride > 0
    }

    /// Whether it has just reached out to a robot or to the hub.
    pub fn is_interacting(&self) -> bool {
        self.gesture > 0
    }

    /// The robot over its head.
    pub fn carrying(&self) -> Option<RobotId> {
        self.carrying
    }

    pub(super) fn forward(&self) -> Vec2 {
        self.facing.offset().as_vec2()
    }
}

impl Game {
    pub(super) fn walk(&mut self, heading: Option<Direction>) {
        let player = &mut self.state.player;
        let start = player.position;
        if let Some(heading) = heading {
            player.facing = heading.cardinal();
            let way = player.forward() * (TUNING.player.speed / TICK_RATE as f32);
            player.position = self.solids.move_player(way);
        }
        let has_moved = player.position.distance(start) > 0.005;
        player.stride = if has_moved { player.stride % TICKS_A_FOOTSTEP + 1 } else { 0 };
        if player.stride == 4 {
            self.news.tell(player.position, EventKind::Footstep);
        }
        if let Some(carried) = player.carrying {
            let robot = &mut self.state.robots[carried.0];
            (robot.position, robot.heading) = (player.position, player.forward());
        }
    }
}
