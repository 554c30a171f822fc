//! What can go wrong, and the checks that find it.

use std::time::Duration;

use crate::Space;

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// No coordinate, size, speed, mass or force is larger. Products of a few stay finite.
pub(crate) const LIMIT: f32 = 1e9;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The id is that of something removed.
    #[error("this {0} has been removed, or belongs to another simulation")]
    Unknown(&'static str),
    /// A number is NaN, infinite, or outside what its quantity allows.
    #[error("{quantity} must be {allowed}")]
    #[non_exhaustive]
    Invalid {
        /// Which argument it is, such as "a mass".
        quantity: &'static str,
        /// What it may be.
        allowed: &'static str,
    },
    /// A step is longer than a second.
    #[error("a step of {0:?} is longer than a second: take several shorter ones")]
    LongStep(Duration),
}

pub(crate) fn require(
    holds: bool,
    quantity: &'static str,
    allowed: &'static str,
) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid { quantity, allowed }) }
}

pub(crate) fn finite<V: Space>(vector: V, quantity: &'static str) -> Result<V, Error> {
    require(vector.is_within_limit(), quantity, "from -1e9 to 1e9 on each axis").map(|()| vector)
}

pub(crate) fn signed(value: f32, quantity: &'static str) -> Result<f32, Error> {
    require(value.abs() <= LIMIT, quantity, "from -1e9 to 1e9").map(|()| value)
}

pub(crate) fn not_negative(value: f32, quantity: &'static str) -> Result<f32, Error> {
    require((0.0..=LIMIT).contains(&value), quantity, "from 0 to 1e9").map(|()| value)
}

pub(crate) fn positive(value: f32, quantity: &'static str) -> Result<f32, Error> {
    require((1e-9..=LIMIT).contains(&value), quantity, "from 1e-9 to 1e9").map(|()| value)
}

/// The length of a step, in seconds.
pub(crate) fn step_seconds(time: Duration) -> Result<f32, Error> {
    if time <= Duration::from_secs(1) { Ok(time.as_secs_f32()) } else { Err(Error::LongStep(time)) }
}
