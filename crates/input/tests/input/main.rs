//! Input, with no device.

mod actions;
mod devices;
#[cfg(feature = "sdl")]
mod reactor;
