//! A small synthesiser, so that a game has sound without an asset.

mod envelope;
mod notes;
mod oscillator;
mod tone;

pub use tone::Tone;

/// The frames a second of all that is synthesised.
const RATE: u32 = 48_000;
