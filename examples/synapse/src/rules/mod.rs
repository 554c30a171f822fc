//! The rules of the game, which know nothing of pixels or devices.

pub mod circuit;
