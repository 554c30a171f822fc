//! Where sounds are, and how the listener hears them.

use std::f32::consts::PI;

use osdl_linear::{Vec2, Vec3};

use crate::units::{share, within};

/// The pan of a sound straight to one side. The far ear still hears it, 16 dB lower.
const WIDTH: f32 = 0.8;
/// The seconds that a sound from one side takes to get round the head.
const EAR_DELAY: f32 = 0.000_65;

/// A point, a direction or a velocity in the world: a `Vec3`, or a `Vec2` on the ground.
/// x goes east, y south and z up. NaN counts as zero, and the largest size is 10¹⁵.
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait WorldVector: sealed::InSpace {}

mod sealed {
    pub(crate) trait InSpace {
        fn in_space(self) -> super::Vec3;
    }
}

impl WorldVector for Vec3 {}
impl sealed::InSpace for Vec3 {
    fn in_space(self) -> Vec3 {
        self.map(|part| within(part, -1e15, 1e15, 0.0))
    }
}

impl WorldVector for Vec2 {}
impl sealed::InSpace for Vec2 {
    fn in_space(self) -> Vec3 {
        self.extend(0.0).in_space()
    }
}

/// Who hears the sounds that have an [`Emitter`].
///
/// ```
/// use osdl_linear::vec2;
///
/// let facing_east = osdl_sound::Listener::at(vec2(12.0, 5.0)).heading(0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Listener {
    position: Vec3,
    right: Vec3,
    velocity: Vec3,
    speed_of_sound: f32,
}

impl Listener {
    /// Stands still, facing north: up the screen, so that the screen's right is the right ear's.
    pub fn at(position: impl WorldVector) -> Self {
        let position = position.in_space();
        Self { position, right: Vec3::X, velocity: Vec3::ZERO, speed_of_sound: 343.0 }
    }

    /// Faces `angle`, in radians from +x toward +y. NaN and infinity change nothing.
    pub fn heading(self, angle: f32) -> Self {
        let right = Vec3::new(-libm::sinf(angle), libm::cosf(angle), 0.0);
        if angle.is_finite() { Self { right, ..self } } else { self }
    }

    /// Moves at `velocity`, in units a second, for the Doppler effect alone.
    pub fn velocity(self, velocity: impl WorldVector) -> Self {
        Self { velocity: velocity.in_space(), ..self }
    }

    /// In the world's units a second: 343 by default, for metres. Infinity turns the Doppler
    /// effect off, as do NaN and zero or less. It shifts a pitch by an octave at most.
    pub fn speed_of_sound(self, speed: f32) -> Self {
        Self { speed_of_sound: if speed > 0.0 { speed } else { f32::INFINITY }, ..self }
    }
}

impl Default for Listener {
    /// At the origin.
    fn default() -> Self {
        Self::at(Vec3::ZERO)
    }
}

/// How a sound weakens between the two distances of its [`range`](Emitter::range).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Falloff {
    /// `near / distance`, as in the open air: 6 dB for each doubling.
    #[default]
    Inverse,
    /// `(near / distance)` to a power from 0 to 16. NaN is 1.
    Power(f32),
    /// In a straight line, from full at `near` to silence at `far`.
    Linear,
}

/// Where a sound comes from.
///
/// ```
/// use osdl_linear::vec2;
/// use osdl_sound::Emitter;
///
/// let loudspeaker = Emitter::at(vec2(10.0, 4.0)).range(2.0, 60.0).cone(vec2(-1.0, 0.0), 1.0, 3.0, 0.2);
/// let behind_a_wall = loudspeaker.muffle(0.8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Emitter {
    position: Vec3,
    velocity: Vec3,
    near: f32,
    far: f32,
    falloff: Falloff,
    cone: Option<Cone>,
    muffle: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Cone {
    axis: Vec3,
    inner: f32,
    outer: f32,
    outside: f32,
}

/// What an emitter's sound has become at the listener.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Heard {
    pub gain: f32,
    pub pan: f32,
    /// The seconds by which the left ear hears it after the right.
    pub delay: f32,
    pub doppler: f32,
    pub muffle: f32,
}

impl Emitter {
    /// Stands still and sounds alike in all directions, with a range from 1 to 1,000.
    pub fn at(position: impl WorldVector) -> Self {
        Self {
            position: position.in_space(),
            velocity: Vec3::ZERO,
            near: 1.0,
            far: 1000.0,
            falloff: Falloff::Inverse,
            cone: None,
            muffle: 0.0,
        }
    }

    /// Moves at `velocity`, in units a second, for the Doppler effect alone.
    pub fn velocity(self, velocity: impl WorldVector) -> Self {
        Self { velocity: velocity.in_space(), ..self }
    }

    /// Within `near` it is at full gain, and moves to the centre as the listener reaches it. From
    /// `far` on it is silent: a curve that would not be fades over the last tenth of the way.
    /// `near` is at least 10⁻⁶, and `far` at least `near`. NaN keeps what was there.
    pub fn range(self, near: f32, far: f32) -> Self {
        let near = within(near, 1e-6, 1e18, self.near);
        Self { near, far: within(far, 0.0, 1e18, self.far).max(near), ..self }
    }

    /// How it weakens with distance.
    pub fn falloff(self, falloff: Falloff) -> Self {
        Self { falloff, ..self }
    }

    /// Points it along `direction`: full gain within a cone that is `inner` radians wide from edge to
    /// edge, and the gain `outside` beyond one that is `outer` wide. A zero direction removes the
    /// cone. NaN angles are 2π.
    pub fn cone(self, direction: impl WorldVector, inner: f32, outer: f32, outside: f32) -> Self {
        let (inner, outside) = (within(inner / 2.0, 0.0, PI, PI), share(outside));
        let cone = |axis| Cone { axis, inner, outer: within(outer / 2.0, inner, PI, PI), outside };
        Self { cone: direction.in_space().try_normalize().map(cone), ..self }
    }

    /// How much lies in the way, from 0 (nothing; NaN too) to 1: a thick wall, which halves the
    /// gain and cuts from 500 Hz up.
    pub fn muffle(self, amount: f32) -> Self {
        Self { muffle: share(amount), ..self }
    }

    pub(crate) fn heard_by(&self, listener: &Listener, mono: bool) -> Heard {
        let offset = self.position - listener.position;
        let (distance, toward) = (offset.length(), offset.normalize_or_zero());
        let side = if mono { 0.0 } else { offset.dot(listener.right) / distance.max(self.near) };
        let mach = |velocity: Vec3| velocity.dot(toward) / listener.speed_of_sound;
        let doppler = (1.0 + mach(listener.velocity)) / (1.0 + mach(self.velocity)).max(1e-3);
        Heard {
            gain: self.carry(distance) * self.aim(-toward) * (1.0 - 0.5 * self.muffle),
            pan: side * WIDTH,
            delay: side * EAR_DELAY,
            doppler: within(doppler, 0.5, 2.0, 1.0),
            muffle: self.muffle,
        }
    }

    fn carry(&self, distance: f32) -> f32 {
        if distance <= self.near {
            return 1.0;
        }
        let left = share((self.far - distance) / (self.far - self.near));
        let power = match self.falloff {
            Falloff::Linear => return left,
            Falloff::Inverse => 1.0,
            Falloff::Power(power) => within(power, 0.0, 16.0, 1.0),
        };
        libm::powf(self.near / distance, power) * share(left * 10.0)
    }

    fn aim(&self, to_listener: Vec3) -> f32 {
        let Some(cone) = self.cone.filter(|_| to_listener != Vec3::ZERO) else { return 1.0 };
        let angle = libm::acosf(cone.axis.dot(to_listener).clamp(-1.0, 1.0));
        1.0 + (cone.outside - 1.0) * share((angle - cone.inner) / (cone.outer - cone.inner))
    }
}
