//! A body that steers, and the behaviours that need no map.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use osdl_linear::{IVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::navigator::Course;
use super::{cell_of, collision, direction};
use crate::NavGrid;
use crate::bounds::{self, brought_near, up_to};

/// This close to a point, in cells, a walker is there.
const THERE: f32 = 0.15;

/// What makes a creature a walker: where it is, how it moves, and the route that it follows.
///
/// Each behaviour returns a velocity, in cells a second. Add those that you want, and hand the sum
/// to [`step`](Self::step). A game with physics of its own uses the sum itself, then calls
/// [`teleport`](Self::teleport). Each number is brought into its stated range, and NaN counts as 0; a
/// target that is not finite gives no velocity.
///
/// ```
/// use osdl_behaviour::{NavGrid, Navigator, Legs};
/// use osdl_linear::{uvec3, vec3};
/// use std::time::Duration;
///
/// let nav = NavGrid::from_fn(uvec3(9, 5, 1), |at| at.x != 4 || at.y == 4)?;
/// let (mut navigator, well) = (Navigator::new(), vec3(7.5, 0.5, 0.0));
/// let mut maid = Legs::new(vec3(1.5, 0.5, 0.0)).with_speed(3.0);
///
/// while let Some(velocity) = navigator.go_to(&nav, &mut maid, well) {
///     maid.step(&nav, velocity, Duration::from_millis(16));
/// }
/// assert!(maid.is_at(well));
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Legs {
    #[serde(deserialize_with = "bounds::point")]
    pub(super) position: Vec3,
    #[serde(deserialize_with = "bounds::flat")]
    velocity: Vec2,
    #[serde(deserialize_with = "bounds::angle")]
    heading: f32,
    /// The way to turn during the next step, or zero for the way that it goes.
    #[serde(deserialize_with = "bounds::flat")]
    gaze: Vec2,
    #[serde(deserialize_with = "bounds::amount::<1000, _>")]
    pub(super) speed: f32,
    #[serde(deserialize_with = "bounds::amount::<100_000, _>")]
    acceleration: f32,
    #[serde(deserialize_with = "bounds::amount::<100_000, _>")]
    turning: f32,
    #[serde(deserialize_with = "bounds::amount::<1, _>")]
    radius: f32,
    /// Whether its route may no longer hold: it met a wall, or was put down elsewhere.
    pub(super) is_hindered: bool,
    pub(super) course: Course,
}

impl Legs {
    /// One that stands at `position`, in cells, and looks east. Its z is its storey.
    ///
    /// It goes at 2 cells a second, gains 20 each second, turns 8 radians a second, and has a radius of 0.3.
    pub fn new(position: Vec3) -> Self {
        Self {
            position: brought_near(position),
            velocity: Vec2::ZERO,
            heading: 0.0,
            gaze: Vec2::ZERO,
            speed: 2.0,
            acceleration: 20.0,
            turning: 8.0,
            radius: 0.3,
            is_hindered: false,
            course: Course::default(),
        }
    }

    /// Where it looks, in radians from the east toward the south.
    #[must_use]
    pub fn facing(self, heading: f32) -> Self {
        Self { heading: brought_near(Vec3::splat(heading)).x, ..self }
    }

    /// Its top speed, in cells a second, up to 1,000.
    #[must_use]
    pub fn with_speed(mut self, speed: f32) -> Self {
        self.set_speed(speed);
        self
    }

    /// How fast its velocity changes, in cells a second each second, and how fast it turns its head,
    /// in radians a second. Both go up to 100,000.
    #[must_use]
    pub fn with_agility(self, acceleration: f32, turning: f32) -> Self {
        Self {
            acceleration: up_to(acceleration, 100_000),
            turning: up_to(turning, 100_000),
            ..self
        }
    }

    /// How far it stays from walls, from 0.05 to 0.49 cells.
    #[must_use]
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius: up_to(radius, 1), ..self }
    }

    /// Changes its [top speed](Self::with_speed): it breaks into a run.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = up_to(speed, 1000);
    }

    /// Puts it at `position`, whatever lies between.
    pub fn teleport(&mut self, position: Vec3) {
        self.position = brought_near(position);
        self.is_hindered = true;
    }

    /// In cells. On a ramp, z stays that of the storey: [`World::ground`](osdl_linear::World::ground)
    /// gives the height.
    #[inline]
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The cell in which it stands.
    #[inline]
    pub fn cell(&self) -> IVec3 {
        super::floor(self.position)
    }

    /// In cells a second.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Where it looks, in radians from the east toward the south.
    #[inline]
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// Whether it is on the storey of `point`, and within 0.15 cells of it.
    pub fn is_at(&self, point: Vec3) -> bool {
        self.gap(point).length() <= THERE && self.cell().z == cell_of(point).z
    }

    /// Straight at `target`, at full speed.
    #[inline]
    pub fn seek(&self, target: Vec3) -> Vec2 {
        self.gap(target).normalize_or_zero() * self.speed
    }

    /// Straight at `target`, slowing so as to stop there.
    pub fn arrive(&self, target: Vec3) -> Vec2 {
        let distance = self.gap(target).length();
        // Half of its braking is kept in hand, and the last stretch is eased: ticks come late.
        let speed = (self.acceleration * distance).sqrt().min(8.0 * distance).min(self.speed);
        self.gap(target).normalize_or_zero() * speed
    }

    /// Away from those of `others` that are within `distance` cells on its storey, and the faster
    /// the nearer they are. Leave its own position out: one on the very same spot makes it step
    /// ahead, so two that face different ways part.
    pub fn keep_apart(&self, others: impl IntoIterator<Item = Vec3>, distance: f32) -> Vec2 {
        let near = others.into_iter().filter(|other| (other.z - self.position.z).abs() < 1.0);
        let pushes = near.map(|other| -self.gap(other)).filter(|gap| gap.length() < distance);
        let push = pushes.fold(Vec2::ZERO, |sum, gap| {
            let away = gap.try_normalize().unwrap_or_else(|| direction(self.heading));
            sum + away * (distance / gap.length() - 1.0).min(100.0)
        });
        (push * 2.0).clamp_length_max(1.0) * self.speed
    }

    /// During the next step it turns toward `point`, and not the way that it goes.
    pub fn look_at(&mut self, point: Vec3) {
        self.gaze = self.gap(point).normalize_or_zero();
    }

    /// Speeds up or brakes toward `velocity`, turns, and moves for `elapsed`, of which at most a
    /// second counts. It slides along walls and thin walls, and takes ramps.
    pub fn step(&mut self, nav: &NavGrid, velocity: Vec2, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32().min(1.0);
        let wanted = brought_near(velocity.extend(0.0)).truncate().clamp_length_max(self.speed);
        self.velocity += (wanted - self.velocity).clamp_length_max(self.acceleration * seconds);
        let gaze = std::mem::take(&mut self.gaze);
        let way = if gaze == Vec2::ZERO { wanted } else { gaze };
        if way.length_squared() > 1e-4 {
            let turn = wrapped(libm::atan2f(way.y, way.x) - self.heading);
            let most = self.turning * seconds;
            self.heading = wrapped(self.heading + turn.clamp(-most, most));
        }
        let radius = self.clearance();
        let way = self.velocity.clamp_length_max(1000.0) * seconds;
        self.is_hindered = collision::slide(nav, &mut self.position, way, radius);
    }

    #[inline]
    pub(super) fn clearance(&self) -> f32 {
        self.radius.clamp(0.05, 0.49)
    }

    #[inline]
    fn gap(&self, point: Vec3) -> Vec2 {
        (point - self.position).truncate()
    }
}

/// Between −π and π.
#[inline]
fn wrapped(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}
