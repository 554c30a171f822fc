//! Travel along a trajectory at a constant speed.

use std::time::Duration;

use osdl_linear::{FrameId, FrameTree, Transform};
use serde::{Deserialize, Serialize};

use super::Trajectory;
use crate::error::finite;
use crate::{Error, Space};

/// What a [`Journey`] does at the end of its trajectory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Repeat {
    /// It stops.
    #[default]
    Never,
    /// It starts again.
    Loop,
    /// It turns back, at each end.
    BackAndForth,
}

/// Travel along a [`Trajectory`] at a constant speed, in a frame that may itself move.
///
/// To have a body make it, give its position to [`move_to`](crate::Simulation::move_to) before each
/// step. It counts whole nanoseconds, so it does not drift.
///
/// ```
/// use osdl_linear::{FrameId, FrameTree, Mat3, Vec2, vec2};
/// use osdl_simulation::{Journey, Trajectory};
/// use std::time::Duration;
///
/// let mut frames = FrameTree::new();
/// let ship = frames.add(FrameId::WORLD, Mat3::IDENTITY)?;
/// let mut sailor = Journey::new(Trajectory::line(Vec2::ZERO, vec2(0.0, 6.0))?, 1.5).in_frame(ship);
///
/// sailor.advance(Duration::from_secs(2));
/// frames.set_local(ship, Mat3::from_translation(vec2(10.0, 0.0)))?;
/// assert!(sailor.world_position(&frames)?.distance(vec2(10.0, 3.0)) < 1e-5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub struct Journey<V: Space> {
    trajectory: Trajectory<V>,
    speed: f32,
    repeat: Repeat,
    frame: FrameId,
    elapsed: Duration,
}

impl<V: Space> Journey<V> {
    /// From the start, at `speed` metres a second. With a NaN or a negative speed, it stays there.
    pub fn new(trajectory: Trajectory<V>, speed: f32) -> Self {
        let speed = if speed > 0.0 { speed.min(crate::error::LIMIT) } else { 0.0 };
        Self {
            trajectory,
            speed,
            repeat: Repeat::Never,
            frame: FrameId::WORLD,
            elapsed: Duration::ZERO,
        }
    }

    /// What it does at the end.
    #[must_use]
    pub fn repeating(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    /// The frame in which the trajectory and the speed are given. It is the world at first.
    #[must_use]
    pub fn in_frame(self, frame: FrameId) -> Self {
        Self { frame, ..self }
    }

    /// Goes on for `time`, and returns its new [`position`](Self::position).
    pub fn advance(&mut self, time: Duration) -> V {
        self.elapsed = self.elapsed.saturating_add(time);
        self.position()
    }

    /// Where it is, in its own frame.
    pub fn position(&self) -> V {
        self.trajectory.at(self.progress().0)
    }

    /// Its velocity in its own frame, in metres a second. Zero once it has arrived.
    pub fn velocity(&self) -> V {
        let (distance, sense) = self.progress();
        self.trajectory.direction(distance) * (sense * self.speed)
    }

    /// Where it is in the world, as `frames` now stand.
    ///
    /// # Errors
    /// Its frame has been removed, or sends it beyond 10⁹.
    pub fn world_position<M: Transform<Point = V>>(
        &self,
        frames: &FrameTree<M>,
    ) -> Result<V, Error> {
        let to_world = frames.to_world(self.frame).map_err(|_| Error::Unknown("frame"))?;
        finite(to_world.apply_to_point(self.position()), "a position")
    }

    /// Whether it has reached the end, and does not repeat.
    pub fn is_done(&self) -> bool {
        self.progress().1 == 0.0
    }

    /// The distance from the start, and whether it goes on (1), goes back (−1) or has arrived (0).
    fn progress(&self) -> (f32, f32) {
        let length = f64::from(self.trajectory.length());
        let covered = f64::from(self.speed) * self.elapsed.as_secs_f64();
        let (distance, sense) = match self.repeat {
            Repeat::Never => (covered, f32::from(covered < length)),
            Repeat::Loop => (covered % length, 1.0),
            Repeat::BackAndForth => {
                let past = covered % (2.0 * length) - length;
                (length - past.abs(), if past < 0.0 { 1.0 } else { -1.0 })
            }
        };
        (distance as f32, sense)
    }
}
