//! Every claim of the crate, measured on samples.

mod allocator;
mod buses;
mod clock;
#[cfg(all(feature = "device", target_os = "linux"))]
mod device;
mod effects;
mod files;
mod loops;
#[cfg(all(feature = "mp3", feature = "tracker", feature = "midi"))]
mod music;
mod ogg;
mod real_time;
mod resampling;
mod signal;
mod space;
mod synth;
mod transport;
mod village;
mod voices;
mod wav;
