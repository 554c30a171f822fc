//! Input, with no device.

mod actions;
mod devices;
