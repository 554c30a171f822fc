//! New robots, and their names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use osdl::content::{Language, Names, Random};
use osdl::linear::Vec2;

use super::{Axis, Robot, RobotId, Trip, activity};
use crate::rules::Game;

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let rude = ["anal", "anus", "bite", "con", "cul", "cum", "nig", "pute", "sex", "tit", "zob"];
    let mut names = Language::robots().names().length(4..=8).ban(rude).allow_repeats();
    // The first draw works out a table, which the clones then share.
    names.draw(&mut Random::new(0)).expect("the language has such names");
    names
});

impl Game {
    /// Adds a robot, which must then be lifted or put somewhere.
    pub(in crate::rules) fn make_robot(&mut self) -> RobotId {
        let id = RobotId(self.robots().len());
        self.state.robots.push(Robot {
            id,
            name: self.name_for(id),
            position: self.player().position,
            heading: Vec2::Y,
            is_moving: false,
            activity: activity::start(),
            load: 0,
            drilled: 0.0,
            bought: BTreeSet::new(),
            levels: [0; 4],
            axis: Axis::default(),
            deposit: None,
            perch: None,
            assigned: None,
            trip: Trip::default(),
        });
        id
    }

    fn name_for(&self, id: RobotId) -> String {
        let mut random = Random::new(self.state.seed).stream("names").numbered(id.0 as u64);
        let mut names = NAMES.clone();
        std::iter::repeat_with(|| names.draw(&mut random).expect("the language has such names"))
            .find(|name| self.robots().iter().all(|robot| robot.name != *name))
            .expect("the draws never end")
    }
}
