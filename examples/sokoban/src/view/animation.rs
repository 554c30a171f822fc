//! What the eye sees of the puzzle. The rules move at once, and this catches up with them.

use std::collections::VecDeque;

use osdl::linear::{IVec2, Vec2};

use super::curves::{arc, ramp, stride, wave};
use crate::rules::{Blocked, Direction, Puzzle, Step, Tile};

// Times are in seconds, and distances in cells.
const WALK_TIME: f32 = 0.14;
const PUSH_TIME: f32 = 0.19;
const BUMP_TIME: f32 = 0.16;
const UNDO_TIME: f32 = 0.1;
const PAINT_TIME: f32 = 0.12;
const DROP_TIME: f32 = 0.25;
/// However many moves are waiting, they are all shown within this time.
const MAX_LAG: f32 = 0.22;
/// The pushing pose outlasts a push, so that it does not flicker between two.
const BRACE_TIME: f32 = 0.2;
const LEAN: f32 = 0.15;
pub const BURST_TIME: f32 = 0.55;

/// One thing to show.
#[derive(Clone, Copy, Debug)]
pub enum Beat {
    Step(Step),
    Undo(Step),
    Bump(Direction, Blocked),
}

impl Beat {
    fn time(self) -> f32 {
        match self {
            Self::Step(Step { pushed: None, .. }) => WALK_TIME,
            Self::Step(_) => PUSH_TIME,
            Self::Undo(_) => UNDO_TIME,
            Self::Bump(..) => BUMP_TIME,
        }
    }

    fn facing(self) -> Direction {
        match self {
            Self::Step(step) | Self::Undo(step) => step.direction,
            Self::Bump(direction, _) => direction,
        }
    }

    /// How far the player goes, and the box that goes as far.
    fn travel(self) -> (IVec2, Option<usize>) {
        match self {
            Self::Step(step) => (step.direction.offset(), step.pushed),
            Self::Undo(step) => (-step.direction.offset(), step.pushed),
            Self::Bump(..) => (IVec2::ZERO, None),
        }
    }
}

/// The player at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Gnome {
    pub at: Vec2,
    /// Above the ground, in cells.
    pub height: f32,
    pub facing: Direction,
    /// A name in the gnome's sheet.
    pub pose: &'static str,
}

/// A box at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Crate {
    pub at: Vec2,
    pub height: f32,
    /// From 0 for bare wood to 1 for the colours of a box on a target.
    pub paint: f32,
}

/// A brief shower of particles.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub kind: BurstKind,
    pub at: Vec2,
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BurstKind {
    Dust,
    Knock,
    Sparkles,
}

#[derive(Debug)]
pub struct Animation {
    /// Where things are before the first of `beats`.
    player: IVec2,
    boxes: Vec<IVec2>,
    paint: Vec<f32>,
    facing: Direction,
    beats: VecDeque<Beat>,
    /// Into the first beat, in seconds at normal speed.
    elapsed: f32,
    speed: f32,
    left_foot: bool,
    lean: Vec2,
    brace_left: f32,
    since_drop: f32,
    pub bursts: Vec<Burst>,
    /// Since the game began, in seconds.
    pub clock: f64,
    /// Since the last box was seen to arrive, in seconds.
    pub since_win: Option<f32>,
}

impl Animation {
    pub fn new(puzzle: &Puzzle) -> Self {
        let boxes = puzzle.boxes().to_vec();
        Self {
            player: puzzle.player(),
            paint: boxes.iter().map(|&cell| paint_at(puzzle, cell)).collect(),
            boxes,
            facing: Direction::Right,
            beats: VecDeque::new(),
            elapsed: 0.0,
            speed: 1.0,
            left_foot: false,
            lean: Vec2::ZERO,
            brace_left: 0.0,
            since_drop: DROP_TIME,
            bursts: Vec::new(),
            clock: 0.0,
            since_win: None,
        }
    }

    /// Drops the player and the boxes onto their cells in `puzzle`, with no steps between.
    pub fn jump_to(&mut self, puzzle: &Puzzle) {
        *self = Self { clock: self.clock, since_drop: 0.0, ..Self::new(puzzle) };
    }

    pub fn play(&mut self, beat: Beat) {
        self.beats.push_back(beat);
    }

    pub fn advance(&mut self, seconds: f32, puzzle: &Puzzle) {
        self.clock += f64::from(seconds);
        self.since_drop += seconds;
        self.brace_left -= seconds;
        self.bursts.retain_mut(|burst| {
            burst.age += seconds;
            burst.age < BURST_TIME
        });
        self.run_beats(seconds, puzzle);

        let lean = if self.brace_left > 0.0 { LEAN } else { 0.0 };
        self.lean = self.lean.move_towards(self.facing.offset().as_vec2() * lean, seconds * 3.0);
        for (paint, &cell) in self.paint.iter_mut().zip(&self.boxes) {
            let most = seconds / PAINT_TIME;
            *paint += (paint_at(puzzle, cell) - *paint).clamp(-most, most);
        }
        let won = self.beats.is_empty() && puzzle.is_solved();
        self.since_win = won.then(|| self.since_win.map_or(0.0, |time| time + seconds));
    }

    fn run_beats(&mut self, seconds: f32, puzzle: &Puzzle) {
        let waiting = self.beats.iter().map(|beat| beat.time()).sum::<f32>() - self.elapsed;
        self.speed = self.speed.max(waiting / MAX_LAG);
        self.elapsed += seconds * self.speed;
        while let Some(&beat) = self.beats.front() {
            self.facing = beat.facing();
            self.brace_left = match beat {
                Beat::Step(Step { pushed: Some(_), .. }) => BRACE_TIME,
                _ => 0.0,
            };
            if self.elapsed < beat.time() {
                return;
            }
            self.elapsed -= beat.time();
            self.beats.pop_front();
            self.finish(beat, puzzle);
        }
        (self.elapsed, self.speed) = (0.0, 1.0);
    }

    fn finish(&mut self, beat: Beat, puzzle: &Puzzle) {
        let (offset, pushed) = beat.travel();
        self.player += offset;
        self.left_foot = !self.left_foot;
        let ahead = |cells: f32| self.player.as_vec2() + beat.facing().offset().as_vec2() * cells;
        let mut burst = |kind, at| self.bursts.push(Burst { kind, at, age: 0.0 });
        if let Some(which) = pushed {
            self.boxes[which] += offset;
        }
        match (beat, pushed) {
            (Beat::Step(_), Some(which)) if paint_at(puzzle, self.boxes[which]) > 0.0 => {
                burst(BurstKind::Sparkles, ahead(1.0));
            }
            (Beat::Step(_), Some(_)) => burst(BurstKind::Dust, ahead(-0.3)),
            (Beat::Bump(..), _) => burst(BurstKind::Knock, ahead(0.3)),
            _ => {}
        }
    }

    /// The beat being shown, and how far it has gone, from 0 to 1.
    fn beat(&self) -> Option<(Beat, f32)> {
        self.beats.front().map(|&beat| (beat, self.elapsed / beat.time()))
    }

    fn drop_height(&self) -> f32 {
        let fallen = ramp(self.since_drop, 0.0, DROP_TIME);
        0.7 * (1.0 - fallen * fallen)
    }

    pub fn gnome(&self) -> Gnome {
        let foot = usize::from(self.left_foot);
        let (walking, pushing) = (["walk-1", "walk-2"][foot], ["push-1", "push-2"][foot]);
        let at = self.player.as_vec2() + self.lean;
        let still = Gnome { at, height: self.drop_height(), facing: self.facing, pose: "stand" };
        let Some((beat, t)) = self.beat() else {
            return match self.since_win {
                Some(time) if time > BRACE_TIME => {
                    let height = 0.3 * arc(((time - BRACE_TIME) * 2.2).fract());
                    Gnome { height, facing: Direction::Right, pose: "cheer", ..still }
                }
                _ if self.brace_left > 0.0 => Gnome { pose: pushing, ..still },
                _ if self.clock % 3.7 > 3.56 => Gnome { pose: "blink", ..still },
                _ => still,
            };
        };
        let (offset, pushed) = beat.travel();
        let at = at + offset.as_vec2() * stride(t);
        match beat {
            Beat::Bump(direction, _) => Gnome {
                at: at + direction.offset().as_vec2() * 0.1 * arc(t),
                pose: pushing,
                ..still
            },
            _ if pushed.is_some() => Gnome { at, pose: pushing, ..still },
            _ => Gnome { at, height: still.height + 0.11 * arc(t), pose: walking, ..still },
        }
    }

    pub fn crates(&self) -> impl Iterator<Item = Crate> {
        self.boxes.iter().zip(&self.paint).enumerate().map(|(index, (cell, &paint))| {
            let mut still = Crate { at: cell.as_vec2(), height: self.drop_height(), paint };
            match self.beat() {
                Some((Beat::Bump(_, Blocked::Box(which)), t)) if which == index => {
                    still.height += 0.05 * wave(f64::from(t)).abs();
                }
                Some((beat, t)) if beat.travel().1 == Some(index) => {
                    still.at += beat.travel().0.as_vec2() * stride(t);
                }
                _ => {}
            }
            still
        })
    }
}

fn paint_at(puzzle: &Puzzle, cell: IVec2) -> f32 {
    f32::from(puzzle.level().tile(cell) == Tile::Target)
}

#[cfg(test)]
mod tests;
