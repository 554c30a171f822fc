use std::{
    f32::consts::{PI, TAU},
    ops::RangeInclusive,
    time::Duration,
};

use osdl_linear::{Vec2, vec2};

use super::dice::Dice;
use crate::{Animation, Blend, Color, Filter, Result, SpriteSheet, Surface};

/// How [`Particles`](crate::Particles) are born, move and look.
///
/// Lengths are in logical pixels, and angles in radians, clockwise from the right. Each particle
/// draws its own value from each range, evenly. One with a NaN or infinite value is not drawn.
#[derive(Clone, Debug)]
pub struct Emitter {
    pub(super) rate: f32,
    pub(super) limit: usize,
    pub(super) shape: EmitterShape,
    /// In nanoseconds: the shortest, then the longest.
    pub(super) life: [u64; 2],
    pub(super) direction: [f32; 2],
    pub(super) speed: [f32; 2],
    pub(super) gravity: Vec2,
    pub(super) drag: f32,
    pub(super) rotation: [f32; 2],
    pub(super) spin: [f32; 2],
    pub(super) aligned: bool,
    pub(super) size: [f32; 2],
    pub(super) scales: Vec<f32>,
    pub(super) colors: Vec<Color>,
    pub(super) look: Look,
    pub(super) filter: Filter,
    pub(super) blend: Blend,
}

/// Where particles are born, around the position of their [`Particles`](crate::Particles). They
/// spread evenly over it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum EmitterShape {
    /// At the position itself.
    #[default]
    Point,
    /// Along a line of this length and direction, centred on the position.
    Line(Vec2),
    /// Within a rectangle of this size, centred on the position.
    Rect(Vec2),
    /// Within a circle of this radius.
    Disc(f32),
    /// On a circle of this radius. Directions are then measured from straight outward.
    Ring(f32),
}

#[derive(Clone, Debug)]
pub(super) enum Look {
    Disc,
    Sprite(Surface),
    Frames(SpriteSheet, Animation),
}

impl Emitter {
    /// White discs 8 pixels wide, which leave a point in all directions at 100 pixels a second and
    /// live for a second. None is born until there is a [`rate`](Self::rate) or a burst.
    pub fn new() -> Self {
        Self {
            rate: 0.0,
            limit: 10_000,
            shape: EmitterShape::Point,
            life: [1_000_000_000; 2],
            direction: [-PI, PI],
            speed: [100.0; 2],
            gravity: Vec2::ZERO,
            drag: 0.0,
            rotation: [0.0; 2],
            spin: [0.0; 2],
            aligned: false,
            size: [8.0; 2],
            scales: Vec::new(),
            colors: Vec::new(),
            look: Look::Disc,
            filter: Filter::default(),
            blend: Blend::Normal,
        }
    }

    /// Gives birth to so many particles a second, up to a million. Zero, less or NaN gives none.
    #[must_use]
    pub fn rate(self, per_second: f32) -> Self {
        Self { rate: per_second, ..self }
    }

    /// Lets at most `count` live at once, up to a million; 10,000 unless set. While there are that
    /// many, none is born.
    #[must_use]
    pub fn limit(self, count: usize) -> Self {
        Self { limit: count.min(1_000_000), ..self }
    }

    /// Sets where they are born.
    #[must_use]
    pub fn shape(self, shape: EmitterShape) -> Self {
        Self { shape, ..self }
    }

    /// Sets how long they live, up to an hour.
    #[must_use]
    pub fn life(self, life: RangeInclusive<Duration>) -> Self {
        let [a, b] = ends(life).map(|time| time.min(Duration::from_secs(3600)).as_nanos() as u64);
        Self { life: [a.min(b), a.max(b)], ..self }
    }

    /// Sends them toward `angle`, within a fan that is `spread` wide in all.
    #[must_use]
    pub fn direction(self, angle: f32, spread: f32) -> Self {
        Self { direction: [angle - spread / 2.0, angle + spread / 2.0], ..self }
    }

    /// Sets their speed at birth, in pixels a second.
    #[must_use]
    pub fn speed(self, speed: RangeInclusive<f32>) -> Self {
        Self { speed: ends(speed), ..self }
    }

    /// Pulls them by so many pixels a second, each second.
    #[must_use]
    pub fn gravity(self, gravity: Vec2) -> Self {
        Self { gravity, ..self }
    }

    /// Slows them, as air does: each second divides their speed by e to the power `drag`. Less
    /// than zero or NaN counts as zero.
    #[must_use]
    pub fn drag(self, drag: f32) -> Self {
        Self { drag: drag.max(0.0), ..self }
    }

    /// Sets how they are turned at birth.
    #[must_use]
    pub fn rotation(self, rotation: RangeInclusive<f32>) -> Self {
        Self { rotation: ends(rotation), ..self }
    }

    /// Turns them by so many radians a second.
    #[must_use]
    pub fn spin(self, spin: RangeInclusive<f32>) -> Self {
        Self { spin: ends(spin), ..self }
    }

    /// Also turns them so that the right of their picture points where they are going.
    #[must_use]
    pub fn aligned(self) -> Self {
        Self { aligned: true, ..self }
    }

    /// Sets how wide they are. A picture keeps its proportions.
    #[must_use]
    pub fn size(self, size: RangeInclusive<f32>) -> Self {
        Self { size: ends(size), ..self }
    }

    /// Multiplies their size by these, spaced evenly from birth to death and mixed in between.
    #[must_use]
    pub fn scale_over_life(self, scales: impl IntoIterator<Item = f32>) -> Self {
        Self { scales: scales.into_iter().collect(), ..self }
    }

    /// Tints them with these, spaced evenly from birth to death and mixed in between. A fade to
    /// [`Color::TRANSPARENT`] does not darken.
    #[must_use]
    pub fn color_over_life(self, colors: impl IntoIterator<Item = Color>) -> Self {
        Self { colors: colors.into_iter().collect(), ..self }
    }

    /// Draws them as a soft spot of light, in place of a disc. It suits [`Blend::Add`].
    #[must_use]
    pub fn soft(self) -> Self {
        let spot = Surface::from_fn(32, 32, |x, y| {
            let offset = (vec2(x as f32, y as f32) - 15.5) / 15.5;
            let light = (1.0 - offset.length_squared()).max(0.0);
            Color::WHITE.with_opacity(light * light * light)
        });
        self.sprite(&spot.expect("it is within the limit"))
    }

    /// Draws them as `surface`, by its centre.
    #[must_use]
    pub fn sprite(self, surface: &Surface) -> Self {
        Self { look: Look::Sprite(surface.clone()), ..self }
    }

    /// Draws them as `sheet`'s `animation`, one loop of which is stretched over each life.
    ///
    /// # Errors
    /// The sheet has no such animation.
    pub fn animation(self, sheet: &SpriteSheet, animation: &str) -> Result<Self> {
        Ok(Self { look: Look::Frames(sheet.clone(), sheet.animation(animation)?.clone()), ..self })
    }

    /// Chooses how their picture is sampled.
    #[must_use]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Chooses how they mix with what is under them.
    #[must_use]
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}

impl Default for Emitter {
    fn default() -> Self {
        Self::new()
    }
}

impl EmitterShape {
    /// A place in the shape, and the angle that directions are measured from there.
    pub(super) fn sample(self, dice: &mut Dice) -> (Vec2, f32) {
        let (u, v) = (dice.fraction(), dice.fraction());
        match self {
            Self::Point => (Vec2::ZERO, 0.0),
            Self::Line(span) => (span * (u - 0.5), 0.0),
            Self::Rect(size) => (size * (vec2(u, v) - 0.5), 0.0),
            Self::Disc(radius) => (Vec2::from_angle(u * TAU) * radius * v.sqrt(), 0.0),
            Self::Ring(radius) => (Vec2::from_angle(u * TAU) * radius, u * TAU),
        }
    }
}

fn ends<T>(range: RangeInclusive<T>) -> [T; 2] {
    range.into_inner().into()
}
