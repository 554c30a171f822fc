//! What lets one shape serve in both 2D and 3D.

use std::fmt::Debug;
use std::ops::{Add, Div, Index, IndexMut, Mul, Neg, Sub};

use glam::{DVec3, Vec2, Vec3};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

/// [`Vec2`] or [`Vec3`]: the space that a shape lives in. No other type can implement it.
///
/// Generic code can use the operators, but not the crate's own workings:
/// ```compile_fail,E0624
/// fn unit<V: osdl_linear::Vector>(vector: V) -> V {
///     vector.unit()
/// }
/// ```
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Vector: Arithmetic + Copy + Debug + Default + PartialEq + Send + Sync + 'static {}

impl Vector for Vec2 {}
impl Vector for Vec3 {}

pub(crate) trait Arithmetic:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Mul<f32, Output = Self>
    + Div<f32, Output = Self>
    + Index<usize, Output = f32>
    + IndexMut<usize>
{
    const AXES: usize;
    const LOWEST: Self;
    const HIGHEST: Self;

    fn splat(value: f32) -> Self;
    fn dot(self, other: Self) -> f32;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn all_le(self, other: Self) -> bool;
    fn is_finite(self) -> bool;
    /// The largest coordinate, sign aside.
    fn magnitude(self) -> f32;
    /// In 3D and double precision, where products of coordinates are exact and cannot overflow.
    fn widen(self) -> DVec3;
    fn narrow(wide: DVec3) -> Self;

    #[inline]
    fn from_fn(mut coordinate: impl FnMut(usize) -> f32) -> Self {
        let mut vector = Self::splat(0.0);
        (0..Self::AXES).for_each(|axis| vector[axis] = coordinate(axis));
        vector
    }

    #[inline]
    fn axis(index: usize) -> Self {
        Self::from_fn(|axis| f32::from(axis == index))
    }

    #[inline]
    fn length(self) -> f32 {
        self.widen().length() as f32
    }

    /// Of length one, or zero if there is no direction to keep.
    fn unit(self) -> Self {
        Self::narrow(self.widen().normalize_or_zero())
    }
}

macro_rules! forward_to_glam {
    () => {
        const LOWEST: Self = Self::MIN;
        const HIGHEST: Self = Self::MAX;

        #[inline]
        fn splat(value: f32) -> Self {
            Self::splat(value)
        }
        #[inline]
        fn dot(self, other: Self) -> f32 {
            self.dot(other)
        }
        #[inline]
        fn min(self, other: Self) -> Self {
            self.min(other)
        }
        #[inline]
        fn max(self, other: Self) -> Self {
            self.max(other)
        }
        #[inline]
        fn all_le(self, other: Self) -> bool {
            self.cmple(other).all()
        }
        #[inline]
        fn is_finite(self) -> bool {
            self.is_finite()
        }
        #[inline]
        fn magnitude(self) -> f32 {
            self.abs().max_element()
        }
    };
}

impl Arithmetic for Vec2 {
    const AXES: usize = 2;

    forward_to_glam!();

    #[inline]
    fn widen(self) -> DVec3 {
        self.as_dvec2().extend(0.0)
    }

    #[inline]
    fn narrow(wide: DVec3) -> Self {
        wide.truncate().as_vec2()
    }
}

impl Arithmetic for Vec3 {
    const AXES: usize = 3;

    forward_to_glam!();

    #[inline]
    fn widen(self) -> DVec3 {
        self.as_dvec3()
    }

    #[inline]
    fn narrow(wide: DVec3) -> Self {
        wide.as_vec3()
    }
}

/// A unit vector across the unit vector `axis`, in the plane z = 0 so that it serves in 2D too.
pub(crate) fn across(axis: DVec3) -> DVec3 {
    DVec3::Z.cross(axis).normalize_or(DVec3::X)
}

/// Reads a stored direction, which [`Arithmetic::unit`] must have been able to give.
pub(crate) fn deserialize_unit<'de, V: Vector + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<V, D::Error> {
    let vector = V::deserialize(deserializer)?;
    let is_unit = (vector.length() - 1.0).abs() <= 2.0 * f32::EPSILON || vector == V::default();
    is_unit.then_some(vector).ok_or_else(|| {
        D::Error::custom(format_args!(
            "a direction or normal must have length 1, unlike {vector:?}"
        ))
    })
}
