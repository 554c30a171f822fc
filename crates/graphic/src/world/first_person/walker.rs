//! Steps and quarter turns on the grid.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use osdl_linear::{Block, Curve, Direction, Easing, IVec3, Vec2, Vec3, World};
use serde::{Deserialize, Serialize};

use super::Eye;

/// One move of a [`Walker`], from where it then faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stride {
    /// One cell ahead.
    Forward,
    /// One cell back, without turning.
    Backward,
    /// One cell to the left, without turning.
    Left,
    /// One cell to the right, without turning.
    Right,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// A quarter turn clockwise.
    TurnRight,
}

/// Walks from cell to cell, and glides on the way. It is plain data, to be saved with the world.
///
/// It goes up and down ramps, and along doors that are wide open. It refuses walls, other doors,
/// the world's edge, and any step to ground at another height, such as into a pit.
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Stride, Walker};
/// use osdl_linear::{Direction, Kind, World, ivec3, uvec3};
///
/// let world = World::from_fn(uvec3(2, 1, 1), |_, cell| cell.floor = Some(Kind::new(0)))?;
/// let mut walker = Walker::new(ivec3(0, 0, 0), Direction::East);
/// walker.push(Stride::Forward);
/// assert_eq!(walker.advance(&world, Walker::STEP / 2), None);
/// assert_eq!((walker.cell(), walker.position().x), (ivec3(1, 0, 0), 1.0));
///
/// walker.push(Stride::Forward);
/// assert_eq!(walker.advance(&world, Duration::from_secs(1)), Some(ivec3(2, 0, 0)));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    cell: IVec3,
    facing: Direction,
    /// Whether it stands half a storey up, in the middle of a ramp.
    on_ramp: bool,
    glide: Option<Glide>,
    /// In order. Only a walker that is not gliding has two.
    waiting: [Option<Stride>; 2],
    step_time: Duration,
    turn_time: Duration,
}

/// The move that ends at the walker's cell and facing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Glide {
    from: Vec3,
    /// The height of the ground halfway.
    threshold: f32,
    /// In radians.
    turn: f32,
    elapsed: Duration,
    duration: Duration,
}

impl Walker {
    /// How long a step takes, unless [`with_pace`](Self::with_pace) says otherwise.
    pub const STEP: Duration = Duration::from_millis(300);
    /// How long a turn takes, likewise.
    pub const TURN: Duration = Duration::from_millis(250);

    /// A walker at rest in `cell`. A diagonal direction counts as the next one anticlockwise.
    /// On a ramp, it finds its height at the first update.
    pub fn new(cell: IVec3, facing: Direction) -> Self {
        Self {
            cell,
            facing: facing.cardinal(),
            on_ramp: false,
            glide: None,
            waiting: [None; 2],
            step_time: Self::STEP,
            turn_time: Self::TURN,
        }
    }

    /// Sets how long a step and a quarter turn take. Zero makes them jumps.
    #[must_use]
    pub fn with_pace(self, step: Duration, turn: Duration) -> Self {
        Self { step_time: step, turn_time: turn, ..self }
    }

    /// Asks for a move. One can wait behind the move that is being made, and a later one replaces
    /// it. For a key that is held, push only while the walker is not [moving](Self::is_moving).
    pub fn push(&mut self, stride: Stride) {
        let is_second = self.glide.is_none() && self.waiting[0].is_some();
        self.waiting[usize::from(is_second)] = Some(stride);
    }

    /// Lets `elapsed` go by. A waiting move starts the instant that the last one ends, so the way
    /// does not depend on the tick rate. Returns the cell that a step was refused, if one was.
    pub fn advance(&mut self, world: &World, elapsed: Duration) -> Option<IVec3> {
        self.advance_avoiding(world, elapsed, |_| false)
    }

    /// As [`advance`](Self::advance), and also refuses the cells that `is_taken`: by creatures, say.
    pub fn advance_avoiding(
        &mut self,
        world: &World,
        mut elapsed: Duration,
        mut is_taken: impl FnMut(IVec3) -> bool,
    ) -> Option<IVec3> {
        let mut refused = None;
        loop {
            if let Some(glide) = &mut self.glide {
                let left = glide.duration.saturating_sub(glide.elapsed);
                if elapsed < left {
                    glide.elapsed += elapsed;
                    return refused;
                }
                (elapsed, self.glide) = (elapsed - left, None);
            }
            self.on_ramp = rising(world, self.cell).is_some();
            let [Some(stride), second] = self.waiting else { return refused };
            self.waiting = [second, None];
            refused = self.start(stride, world, &mut is_taken).err().or(refused);
        }
    }

    /// The cell that it stands in, or has set out for.
    pub fn cell(&self) -> IVec3 {
        self.cell
    }

    /// Where it faces, or is turning to.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Whether a move is being made, or waits.
    pub fn is_moving(&self) -> bool {
        self.glide.is_some() || self.waiting[0].is_some()
    }

    /// Where its feet are now.
    pub fn position(&self) -> Vec3 {
        let end = self.cell.as_vec3() + Vec3::new(0.5, 0.5, if self.on_ramp { 0.5 } else { 0.0 });
        let Some(glide) = self.glide else { return end };
        let (done, middle) = (glide.progress(), glide.threshold);
        let other = if done < 0.5 { glide.from.z } else { end.z };
        glide.from.lerp(end, done).with_z(middle + (other - middle) * (2.0 * done - 1.0).abs())
    }

    /// What it sees from now: 0.55 above its feet and 0.35 behind them, so that a wall just ahead
    /// shows whole.
    pub fn eye(&self) -> Eye {
        let left_to_turn = self.glide.map_or(0.0, |glide| glide.turn * (1.0 - glide.progress()));
        let heading = self.facing.angle() - left_to_turn;
        Eye::new(self.position() + (Vec2::from_angle(heading) * -0.35).extend(0.55), heading)
    }

    fn start(
        &mut self,
        stride: Stride,
        world: &World,
        is_taken: &mut impl FnMut(IVec3) -> bool,
    ) -> Result<(), IVec3> {
        let (from, elapsed) = (self.position(), Duration::ZERO);
        let quarters = match stride {
            Stride::Forward => 0,
            Stride::Right | Stride::TurnRight => 1,
            Stride::Backward => 2,
            Stride::Left | Stride::TurnLeft => -1,
        };
        let way = self.facing.turned(2 * quarters).cardinal();
        let (threshold, turn, duration) = if matches!(stride, Stride::TurnLeft | Stride::TurnRight)
        {
            self.facing = way;
            (from.z, quarters as f32 * FRAC_PI_2, self.turn_time)
        } else {
            let (next, threshold) = step(world, self.cell, way)?;
            if is_taken(next) {
                return Err(next);
            }
            (self.cell, self.on_ramp) = (next, rising(world, next).is_some());
            (threshold, 0.0, self.step_time)
        };
        self.glide = Some(Glide { from, threshold, turn, elapsed, duration });
        Ok(())
    }
}

impl Glide {
    fn progress(&self) -> f32 {
        Easing::InOut(Curve::Sine).apply(self.elapsed.div_duration_f32(self.duration))
    }
}

fn rising(world: &World, at: IVec3) -> Option<Direction> {
    let Block::Ramp { rising, .. } = world.cell(at)?.block else { return None };
    Some(rising.cardinal())
}

/// The height of the ground in the middle of the cell's side toward `way`, above the cell's floor.
fn sill(world: &World, at: IVec3, way: Direction) -> f32 {
    rising(world, at).map_or(0.0, |rising| (1 + rising.offset().dot(way.offset())) as f32 / 2.0)
}

/// The cell that a step toward `way` ends in and the height halfway, or the cell that refuses it.
fn step(world: &World, from: IVec3, way: Direction) -> Result<(IVec3, f32), IVec3> {
    let height = sill(world, from, way);
    let next = from.saturating_add(way.offset().extend(height as i32));
    if [from, from.with_z(next.z)].iter().any(|&at| world.thin_wall(at, way).is_some()) {
        return Err(next);
    }
    let bars = |at: IVec3| match world.cell(at).map(|cell| cell.block) {
        Some(Block::Door { facing, .. }) => facing.cardinal().offset().dot(way.offset()) == 0,
        _ => false,
    };
    let cell = world.cell(next).filter(|cell| !cell.block.is_solid() && !bars(from) && !bars(next));
    let (cell, below, back) = (cell.ok_or(next)?, next - IVec3::Z, way.opposite());
    let has_ground = cell.floor.is_some()
        || rising(world, next).is_some()
        || world.cell(below).is_some_and(|cell| matches!(cell.block, Block::Wall(_)));
    let (end, arrival) = match has_ground {
        true => (next, sill(world, next, back)),
        false => (below, sill(world, below, back) - 1.0),
    };
    (arrival == height.fract()).then_some((end, from.z as f32 + height)).ok_or(next)
}
