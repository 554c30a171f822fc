//! A robot, built up from its wheels, its shell, its face, its load and its upgrades.

use osdl::graphic::{Color, DrawList, Drawing, Result, VectorSheet};
use osdl::linear::{Vec2, vec2};

use super::flipbook::{Flipbook, each, numbered};
use super::{Crystal, Facing};
use crate::view::motion::wave;

/// What its screen shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Awake,
    Collecting,
    Full,
    Blocked,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RobotPose {
    pub facing: Facing,
    pub mood: Mood,
    pub is_moving: bool,
    /// From 0 to 1.
    pub load: f32,
    pub crystal: Crystal,
    /// The levels of its upgrades, from 0 to 3.
    pub capacity: u8,
    pub collect: u8,
    pub navigation: u8,
    pub speed: u8,
    pub seconds: f32,
}

#[derive(Debug)]
pub struct RobotSprites {
    pub shadow: Drawing,
    /// From the front, then from the side, as are the fins.
    wheels: Vec<Flipbook>,
    fins: Vec<Vec<Drawing>>,
    bodies: Vec<Drawing>,
    /// In the order of [`Mood`].
    faces: Vec<Drawing>,
    blink: Drawing,
    heaps: Vec<Vec<Drawing>>,
    hoppers: Vec<Drawing>,
    aerials: Vec<Drawing>,
    drills: Vec<Flipbook>,
}

impl RobotSprites {
    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        let levels = |name: &str| each(&["1", "2", "3"], |it| sheet.part(&format!("{name}-{it}")));
        let sides = ["front", "side"];
        Ok(Self {
            shadow: sheet.part("shadow")?,
            wheels: each(&sides, |it| Flipbook::new(sheet, &format!("wheels-{it}"), 50))?,
            fins: each(&sides, |it| levels(&format!("fins-{it}")))?,
            bodies: each(&Facing::VIEWS, |it| sheet.part(&format!("body-{it}")))?,
            faces: each(&["face-awake", "face-busy", "face-full", "face-blocked"], |it| {
                sheet.part(it)
            })?,
            blink: sheet.part("face-blink")?,
            heaps: each(&Crystal::NAMES, |it| numbered(sheet, &format!("heap-{it}")))?,
            hoppers: numbered(sheet, "hopper")?,
            aerials: levels("aerial")?,
            drills: each(&["drill-0", "drill-1", "drill-2", "drill-3"], |it| {
                Flipbook::new(sheet, it, 60)
            })?,
        })
    }

    pub fn draw(&self, list: &mut DrawList, at: Vec2, pose: &RobotPose) {
        self.layers(pose, |part, offset, turn| {
            part.draw(list, at + offset).flip_x(pose.facing == Facing::Left).rotation(turn);
        });
    }

    /// A bright border, to go behind [`draw`](Self::draw).
    pub fn draw_highlight(&self, list: &mut DrawList, at: Vec2, pose: &RobotPose) {
        let width = (list.pixel_scale() * 2.6).round() as u32;
        self.layers(pose, |part, offset, turn| {
            let sprite = part.draw(list, at + offset).flip_x(pose.facing == Facing::Left);
            sprite.rotation(turn).outline(Color::WHITE, width);
        });
    }

    /// Each part from back to front, with its offset and its rotation.
    fn layers(&self, pose: &RobotPose, mut layer: impl FnMut(&Drawing, Vec2, f32)) {
        let RobotPose { facing, mood, seconds, .. } = *pose;
        let (ahead, body) = (facing.vector().x, pose.sway());
        let side = usize::from(ahead != 0.0);
        let level = |level: u8| usize::from(level).wrapping_sub(1);

        let rolled = if pose.is_moving { seconds } else { 0.0 };
        layer(self.wheels[side].at(rolled), Vec2::ZERO, 0.0);
        let heaps = &self.heaps[pose.crystal as usize];
        let heap = heaps.get((pose.load * 2.0) as usize).filter(|_| pose.load > 0.0);
        let behind = [
            self.aerials.get(level(pose.navigation)),
            self.fins[side].get(level(pose.speed)),
            heap,
            self.hoppers.get(usize::from(pose.capacity)),
        ];
        behind.into_iter().flatten().for_each(|part| layer(part, body, 0.0));
        layer(&self.bodies[facing.view()], body, 0.0);
        if facing == Facing::Up {
            return;
        }
        let blinks = mood == Mood::Awake && seconds % 3.3 < 0.14;
        let face = if blinks { &self.blink } else { &self.faces[mood as usize] };
        layer(face, body + vec2(5.0 * ahead, 0.0), 0.0);
        if let (Mood::Collecting, Some(drill)) = (mood, self.drills.get(usize::from(pose.collect)))
        {
            let thrust = 1.5 * wave(seconds * 5.0);
            layer(drill.at(seconds), vec2(ahead * (16.0 + thrust), thrust - 1.0), -1.1 * ahead);
        }
    }
}

impl RobotPose {
    /// How far the body is from where it rests on its wheels.
    fn sway(&self) -> Vec2 {
        match self.mood {
            Mood::Collecting => vec2(wave(self.seconds * 11.0), wave(self.seconds * 5.0)),
            _ if self.is_moving => vec2(0.0, 1.1 * wave(self.seconds * 4.0) - 0.5),
            Mood::Full => vec2(0.0, -4.5 * wave(self.seconds * 1.6).max(0.0)),
            Mood::Blocked => vec2(1.5 * wave(self.seconds * 2.0), 0.0),
            Mood::Awake => Vec2::ZERO,
        }
    }
}
