//! Keeps the numbers of perception and steering in range, as they are given and as they are loaded.

use osdl_linear::{Vec2, Vec3};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

/// No coordinate or heading is larger.
pub(crate) const FAR: f32 = 1e6;

/// From 0 to `most`. NaN gives 0.
#[inline]
pub(crate) fn up_to(value: f32, most: u32) -> f32 {
    if value > 0.0 { value.min(most as f32) } else { 0.0 }
}

#[inline]
pub(crate) fn is_near(point: Vec3) -> bool {
    point.abs().cmple(Vec3::splat(FAR)).all()
}

/// Within [`FAR`] on each axis. NaN gives 0.
#[inline]
pub(crate) fn brought_near(point: Vec3) -> Vec3 {
    point.map(|value| if value.is_nan() { 0.0 } else { value.clamp(-FAR, FAR) })
}

fn load<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
    fits: impl Fn(&T) -> bool,
) -> Result<T, D::Error> {
    let value = Some(T::deserialize(from)?).filter(fits);
    value.ok_or_else(|| D::Error::custom("a stored number is out of range"))
}

pub(crate) fn amount<'de, const MOST: u32, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    load(from, |&value| up_to(value, MOST) == value)
}

pub(crate) fn angle<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    load(from, |value: &f32| value.abs() <= FAR)
}

pub(crate) fn point<'de, D: Deserializer<'de>>(from: D) -> Result<Vec3, D::Error> {
    load(from, |&point| is_near(point))
}

pub(crate) fn points<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec3>, D::Error> {
    load(from, |points: &Vec<Vec3>| points.iter().all(|&point| is_near(point)))
}

pub(crate) fn flat<'de, D: Deserializer<'de>>(from: D) -> Result<Vec2, D::Error> {
    load(from, |vector: &Vec2| is_near(vector.extend(0.0)))
}

/// Pairs of a name and a number from 0 to `MOST`.
pub(crate) fn table<'de, const MOST: u32, K: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<(K, f32)>, D::Error> {
    load(from, |pairs: &Vec<(K, f32)>| pairs.iter().all(|pair| up_to(pair.1, MOST) == pair.1))
}
