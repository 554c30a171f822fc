//! Chooses the animation of each half of the player.

use crate::rules::Game;
use crate::view::sprites::{Arms, EngineerPose, Facing};

#[derive(Debug, Default)]
pub struct Engineer {
    pub pose: EngineerPose,
}

impl Engineer {
    pub fn update(&mut self, game: &Game, step: f32) {
        let (player, was) = (game.player(), self.pose);
        let is_walking = player.is_walking();
        let arms = match player.carrying() {
            Some(_) => Arms::Carrying,
            None if player.is_interacting() => Arms::Interacting,
            None if is_walking => Arms::Swinging,
            None => Arms::Idle,
        };
        let legs_time = if is_walking == was.is_walking { was.legs_time + step } else { 0.0 };
        let arms_time = match arms {
            // In step with the legs.
            Arms::Swinging | Arms::Carrying if is_walking => legs_time,
            _ if arms != was.arms => 0.0,
            Arms::Carrying => was.arms_time + step / 3.0,
            _ => was.arms_time + step,
        };
        let facing = Facing::toward(player.facing().offset().as_vec2());
        self.pose = EngineerPose { facing, is_walking, arms, legs_time, arms_time };
    }
}
