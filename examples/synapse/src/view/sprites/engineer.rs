//! The player, whose legs and upper body play separate animations.

use osdl::graphic::{DrawList, Drawing, Result, VectorSheet};
use osdl::linear::Vec2;

use super::Facing;
use super::flipbook::{Flipbook, each};

/// What the upper body does, whatever the legs do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arms {
    #[default]
    Idle,
    Swinging,
    Interacting,
    Carrying,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct EngineerPose {
    pub facing: Facing,
    pub is_walking: bool,
    pub arms: Arms,
    /// Seconds since the legs began what they do.
    pub legs_time: f32,
    /// The same for the upper body.
    pub arms_time: f32,
}

/// Each animation comes in every view.
#[derive(Debug)]
pub struct EngineerSprites {
    pub shadow: Drawing,
    standing: Vec<Flipbook>,
    walking: Vec<Flipbook>,
    /// In the order of [`Arms`].
    torsos: [Vec<Flipbook>; 4],
}

impl EngineerSprites {
    /// From the feet to the wheels of a robot that is held overhead.
    pub const HANDS: Vec2 = Vec2::new(0.0, -68.0);

    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        let views = |name: &str, millis, timing: fn(Flipbook) -> Flipbook| {
            each(&Facing::VIEWS, |view| {
                Flipbook::new(sheet, &format!("{name}-{view}"), millis).map(timing)
            })
        };
        let tapping = |it: Flipbook| it.timed([(0, 1400), (1, 170), (0, 170), (1, 170)]);
        let breathing = |it: Flipbook| {
            let breath = [(0, 450), (1, 250), (2, 450), (3, 250)];
            it.timed(breath.into_iter().chain(breath).chain([(0, 150), (4, 130)]))
        };
        Ok(Self {
            shadow: sheet.part("shadow")?,
            standing: views("legs-idle", 170, tapping)?,
            walking: views("legs-walk", 62, |it| it)?,
            torsos: [
                views("torso-idle", 250, breathing)?,
                views("torso-walk", 62, |it| it)?,
                views("torso-interact", 70, Flipbook::ping_pong)?,
                views("torso-carry", 124, |it| it)?,
            ],
        })
    }

    pub fn draw(&self, list: &mut DrawList, feet: Vec2, pose: &EngineerPose) {
        let (view, flip) = (pose.facing.view(), pose.facing == Facing::Left);
        let legs = if pose.is_walking { &self.walking } else { &self.standing };
        legs[view].at(pose.legs_time).draw(list, feet).flip_x(flip);
        self.torsos[pose.arms as usize][view].at(pose.arms_time).draw(list, feet).flip_x(flip);
    }
}
