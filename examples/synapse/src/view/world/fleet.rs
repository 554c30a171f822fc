//! The robots: their poses, their leaps into the player's hands and out, their gauges and names.

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2, vec2};

use super::Stage;
use super::effects::Effects;
use crate::rules::{Activity, Branch, Focus, Game, Robot, RobotId};
use crate::view::CELL;
use crate::view::motion::{fade, mix, nth_dice, thrown, wave};
use crate::view::sprites::{Crystal, EngineerSprites, Facing, HubSprites, Mood, RobotPose};

/// How long a robot is in the air when it is lifted or set down, in seconds.
const LEAP: f32 = 0.22;
/// How high it stands on a deposit, in pixels.
const PERCH: f32 = 9.0;
/// Robots this near the player show their names, in cells.
const NAMED_WITHIN: f32 = 5.0;

#[derive(Debug)]
struct Shown {
    pose: RobotPose,
    /// Where it is drawn, in pixels.
    at: Vec2,
    /// The point of the ground under it.
    foot: Vec2,
    is_carried: bool,
    /// Where its last leap began, for `at` and for `foot`.
    leapt_from: [Vec2; 2],
    /// From 0 to 1, when it has landed.
    leap: f32,
    name_opacity: f32,
    /// Seconds until it next throws up dust or sparks.
    next_puff: f32,
}

#[derive(Debug, Default)]
pub struct Fleet(Vec<Shown>);

impl Fleet {
    pub fn update(&mut self, game: &Game, step: f32, near: Rect, effects: &mut Effects) {
        let (hub, is_first_look) = (game.map().hub() * CELL, self.0.is_empty());
        for (index, robot) in game.robots().iter().enumerate() {
            if index == self.0.len() {
                self.0.push(Shown {
                    pose: pose(game, robot, RobotPose::default(), 9.0 * nth_dice(index, 40)),
                    at: hub,
                    foot: hub,
                    is_carried: robot.activity() == Activity::Carried,
                    // A new robot springs from the hub's core.
                    leapt_from: [hub + HubSprites::CORE, hub],
                    leap: f32::from(is_first_look),
                    name_opacity: 0.0,
                    next_puff: nth_dice(index, 41) * 0.3,
                });
            }
            let shown = &mut self.0[index];
            let was = (shown.leap, shown.pose);
            shown.follow(game, robot, step);
            fade(&mut shown.name_opacity, shows_name(game, robot), step * 5.0);
            if near.contains(shown.at) {
                shown.stir(was, step, effects);
            }
        }
    }

    /// Where a robot is drawn, and what it is loaded with.
    pub fn cargo(&self, robot: RobotId) -> (Vec2, Crystal) {
        let shown = &self.0[robot.index()];
        (shown.at - vec2(0.0, 34.0), shown.pose.crystal)
    }

    /// A little south of the truth, to be in front of a deposit or a carrier at the same place.
    pub fn feet(&self) -> impl Iterator<Item = (usize, Vec2)> {
        self.0.iter().map(|shown| shown.foot + vec2(0.0, 0.5)).enumerate()
    }

    pub fn draw_shadows(&self, list: &mut DrawList, stage: Stage, near: Rect) {
        let Stage { game, sprites, seconds, .. } = stage;
        for shown in self.0.iter().filter(|it| !it.is_carried && near.contains(it.foot)) {
            sprites.robot.shadow.draw(list, shown.foot);
        }
        if let Some(Focus::Robot(robot)) = game.focus() {
            let ring = sprites.marks.ring.draw(list, game.robot(robot).position() * CELL);
            ring.scale(1.08 + 0.05 * wave(seconds * 1.4));
        }
        if let Some(landing) = game.landing() {
            let size = if game.deposit_ahead().is_some() { 1.7 } else { 1.0 };
            let mark = sprites.marks.landing.scaled(size);
            mark.draw(list, landing * CELL).opacity(0.8 + 0.2 * wave(seconds * 1.4));
        }
    }

    pub fn draw(&self, list: &mut DrawList, stage: Stage, index: usize) {
        let Shown { at, pose, .. } = &self.0[index];
        if matches!(stage.game.focus(), Some(Focus::Robot(robot)) if robot.index() == index) {
            stage.sprites.robot.draw_highlight(list, *at, pose);
        }
        stage.sprites.robot.draw(list, *at, pose);
    }

    /// Gauges, names and bubbles, which nothing hides.
    pub fn draw_signs(&self, list: &mut DrawList, stage: Stage, near: Rect) {
        let Stage { game, sprites, overlay, seconds } = stage;
        let style = overlay.look.text(14.0).bold().outline(overlay.look.palette.ink, 2.5);
        for (shown, robot) in self.0.iter().zip(game.robots()).filter(|it| near.contains(it.0.at)) {
            let below = shown.at + vec2(0.0, if shown.is_carried { -66.0 } else { 18.0 });
            let is_focus = game.focus() == Some(Focus::Robot(robot.id()));
            if shown.pose.load > 0.0 || shown.name_opacity > 0.0 || is_focus {
                draw_gauge(list, stage, below, shown.pose.load);
            }
            if shown.name_opacity > 0.0 {
                let name = list.text(robot.name(), below + vec2(0.0, 6.0)).style(&style);
                name.anchor(vec2(0.5, 0.0)).opacity(shown.name_opacity);
            }
            if shown.pose.mood == Mood::Blocked {
                let bob = 2.0 * wave(seconds * 1.2);
                sprites.marks.blocked.draw(list, shown.at + vec2(14.0, bob - 36.0));
            }
        }
    }
}

impl Shown {
    fn follow(&mut self, game: &Game, robot: &Robot, step: f32) {
        self.pose = pose(game, robot, self.pose, step);
        let is_carried = robot.activity() == Activity::Carried;
        if is_carried != self.is_carried {
            (self.is_carried, self.leapt_from, self.leap) = (is_carried, [self.at, self.foot], 0.0);
        }
        self.leap = (self.leap + step / LEAP).min(1.0);
        let (foot, lift) = match is_carried {
            true => (game.player().position() * CELL, EngineerSprites::HANDS),
            false => (robot.position() * CELL, vec2(0.0, -PERCH * f32::from(robot.is_perched()))),
        };
        self.at = thrown(self.leapt_from[0], foot + lift, 26.0, self.leap);
        self.foot = self.leapt_from[1].lerp(foot, self.leap);
    }

    /// Raises dust and sparks, given its leap and its pose before this step.
    fn stir(&mut self, (leap, pose): (f32, RobotPose), step: f32, effects: &mut Effects) {
        if leap < 1.0 && self.leap == 1.0 && !self.is_carried {
            effects.thud(self.foot);
        }
        let levels = |it: RobotPose| [it.capacity, it.collect, it.navigation, it.speed];
        if levels(pose) != levels(self.pose) {
            effects.confetti(self.at - vec2(0.0, 20.0), 24);
        }
        self.next_puff -= step;
        if self.next_puff < 0.0 {
            self.next_puff = 0.2;
            let ahead = self.pose.facing.vector();
            if self.pose.mood == Mood::Collecting {
                effects.sparks(self.at + vec2(27.0 * ahead.x, 8.0 * ahead.y), self.pose.crystal);
            } else if self.pose.is_moving {
                effects.dust(self.foot - ahead * 14.0);
            }
        }
    }
}

fn pose(game: &Game, robot: &Robot, was: RobotPose, step: f32) -> RobotPose {
    let deposit = robot.deposit().map(|index| &game.map().deposits()[index]);
    let way = match deposit {
        _ if robot.activity() == Activity::Carried => game.player().facing().offset().as_vec2(),
        _ if robot.is_perched() => Vec2::Y,
        Some(deposit) => deposit.position - robot.position(),
        None if robot.is_moving() || robot.is_blocked() => robot.heading(),
        None if matches!(robot.activity(), Activity::Outbound | Activity::Homebound) => Vec2::ZERO,
        None => Vec2::Y,
    };
    RobotPose {
        // The pull of the old view keeps a robot on a diagonal from flickering between two.
        facing: Facing::toward(way.normalize_or_zero() + 0.25 * was.facing.vector()),
        mood: match robot.activity() {
            _ if robot.is_blocked() => Mood::Blocked,
            Activity::Collecting => Mood::Collecting,
            _ if robot.is_full() => Mood::Full,
            _ => Mood::Awake,
        },
        is_moving: robot.is_moving(),
        load: robot.load() as f32 / robot.capacity() as f32,
        crystal: deposit.map_or(was.crystal, |deposit| Crystal::of(deposit.richness)),
        capacity: robot.level(Branch::Capacity),
        collect: robot.level(Branch::Collect),
        navigation: robot.level(Branch::Navigation),
        speed: robot.level(Branch::Speed),
        seconds: was.seconds + step,
    }
}

/// Names would pile up in a crowd, and the prompt names the robot in reach.
fn shows_name(game: &Game, robot: &Robot) -> bool {
    let is_apart = |other: &Robot| {
        let gap = (other.position() - robot.position()).abs();
        other.id() == robot.id() || gap.x > 1.6 || gap.y > 1.3
    };
    robot.position().distance(game.player().position()) < NAMED_WITHIN
        && robot.activity() != Activity::Carried
        && game.focus() != Some(Focus::Robot(robot.id()))
        && game.robots().iter().all(is_apart)
}

fn draw_gauge(list: &mut DrawList, stage: Stage, center: Vec2, load: f32) {
    let palette = &stage.overlay.look.palette;
    let frame = Rect::from_center_size(center, vec2(30.0, 8.0));
    let well = frame.grown(-2.0);
    list.rounded_rect(frame, 4.0, palette.ink);
    list.rounded_rect(well, 2.0, palette.panel_light);
    if load > 0.0 {
        let filled = Rect::from_min_size(well.min, vec2(mix(3.0, well.width(), load), 4.0));
        list.rounded_rect(filled, 2.0, if load < 1.0 { palette.cyan } else { palette.gold });
    }
    if load >= 1.0 {
        stage.sprites.marks.tick.draw(list, vec2(frame.max.x, center.y));
    }
}
