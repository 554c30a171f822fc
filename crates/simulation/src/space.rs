//! What lets one simulation serve in both 2D and 3D.

use osdl_linear::glam::DVec3;
use osdl_linear::{Aabb, Vec2, Vec3, Vector};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::LIMIT;

/// `Vec2` or `Vec3`: the space that a simulation runs in. No other type can implement it.
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Space: Vector + Coordinates + Serialize + DeserializeOwned {}

impl Space for Vec2 {}
impl Space for Vec3 {}

pub(crate) trait Coordinates: Vector {
    const DIMENSIONS: usize;

    fn all(value: f32) -> Self;
    fn inner(self, other: Self) -> f32;
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn unsigned(self) -> Self;
    fn largest(self) -> f32;
    fn smallest(self) -> f32;
    /// On every axis. It does not branch.
    fn at_most(self, other: Self) -> bool;
    /// With z = 0 in 2D.
    fn to_3d(self) -> Vec3;
    fn from_3d(vector: Vec3) -> Self;

    #[inline]
    fn wide(self) -> DVec3 {
        self.to_3d().as_dvec3()
    }

    #[inline]
    fn from_wide(vector: DVec3) -> Self {
        Self::from_3d(vector.as_vec3())
    }

    #[inline]
    fn norm_squared(self) -> f32 {
        self.inner(self)
    }

    #[inline]
    fn norm(self) -> f32 {
        self.wide().length() as f32
    }

    /// Of length one, or zero.
    fn normalized(self) -> Self {
        Self::from_wide(self.wide().normalize_or_zero())
    }

    #[inline]
    fn is_within_limit(self) -> bool {
        self.unsigned().at_most(Self::all(LIMIT))
    }

    #[inline]
    fn limited(self) -> Self {
        self.greater(Self::all(-LIMIT)).lesser(Self::all(LIMIT))
    }

    /// Turned about z by the angle whose cosine and sine are `turn`.
    fn turned(self, turn: Vec2) -> Self {
        let vector = self.to_3d();
        Self::from_3d(turn.rotate(vector.truncate()).extend(vector.z))
    }
}

macro_rules! coordinates {
    ($vector:ty, $dimensions:literal, $($axis:ident)+, $to_3d:expr, $from_3d:expr) => {
        impl Coordinates for $vector {
            const DIMENSIONS: usize = $dimensions;

            #[inline]
            fn all(value: f32) -> Self {
                Self::splat(value)
            }
            #[inline]
            fn inner(self, other: Self) -> f32 {
                self.dot(other)
            }
            #[inline]
            fn lesser(self, other: Self) -> Self {
                self.min(other)
            }
            #[inline]
            fn greater(self, other: Self) -> Self {
                self.max(other)
            }
            #[inline]
            fn unsigned(self) -> Self {
                Self::new($(self.$axis.abs()),+)
            }
            #[inline]
            fn largest(self) -> f32 {
                self.max_element()
            }
            #[inline]
            fn smallest(self) -> f32 {
                self.min_element()
            }
            #[inline]
            fn at_most(self, other: Self) -> bool {
                $((self.$axis <= other.$axis))&+
            }
            #[inline]
            fn to_3d(self) -> Vec3 {
                $to_3d(self)
            }
            #[inline]
            fn from_3d(vector: Vec3) -> Self {
                $from_3d(vector)
            }
        }
    };
}

coordinates!(Vec2, 2, x y, |flat: Vec2| flat.extend(0.0), Vec3::truncate);
coordinates!(Vec3, 3, x y z, std::convert::identity, std::convert::identity);

#[inline]
pub(crate) fn boxes_meet<V: Space>(a: &Aabb<V>, b: &Aabb<V>) -> bool {
    a.min.at_most(b.max) & b.min.at_most(a.max)
}

/// All that `local` covers as its origin goes from `from` to `to`.
#[inline]
pub(crate) fn swept<V: Space>(local: Aabb<V>, from: V, to: V) -> Aabb<V> {
    Aabb { min: from.lesser(to) + local.min, max: from.greater(to) + local.max }
}
