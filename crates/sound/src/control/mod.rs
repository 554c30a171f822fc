//! The game's side of the mixer.
//!
//! Every answer that it gives comes from the ledger: a function of the calls made so far and of the
//! clock, never of what the audio thread or a decoder has got to. So a game whose clock is the same
//! learns the same things, with speakers, with a file or with no mixing at all.

mod builder;
mod bus;
mod desk;
mod ledger;
mod link;
mod mixer;
mod play;
mod stepper;
mod voice;

pub use builder::MixerBuilder;
pub use bus::{Bus, BusBuilder};
pub use mixer::Mixer;
pub use play::{Play, Playable};
pub use stepper::Stepper;
pub use voice::Voice;
