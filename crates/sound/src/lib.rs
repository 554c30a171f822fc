//! A real-time mixer for games, with decoders, positional sound, effects and a small synthesiser.
//!
//! The same mixer plays on the speakers or renders offline, so a game's sound can be tested:
//!
//! ```
//! use osdl_sound::linear::vec2;
//! use osdl_sound::{Echo, Emitter, Mixer, Tone};
//! use std::time::Duration;
//!
//! let (mixer, mut renderer) = Mixer::builder().offline(); // Or `Mixer::open()`, for the speakers.
//! let bell = Tone::sine(660.0).overtone(2.76, 0.4).decay(Duration::from_secs(1), 0.0).render();
//!
//! let to_the_east = Emitter::at(vec2(3.0, 0.0));
//! mixer.play(&bell).emitter(to_the_east).effect(Echo::new(Duration::from_millis(300)));
//!
//! let take = renderer.record(Duration::from_secs(2))?;
//! let energy = |side| take.channel(side).iter().map(|sample| sample * sample).sum::<f32>();
//! assert!(energy(1) > 10.0 * energy(0));
//! # Ok::<(), osdl_sound::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a sound | [`Clip`] (in memory), [`Stream`] (decoded as it plays), [`Tone`] (synthesised) |
//! | Play it | [`Mixer::play`], with the options of [`Play`] |
//! | Change it while it plays | [`Voice`] |
//! | Group sounds | [`Bus`] |
//! | Place them | [`Emitter`], [`Listener`] |
//! | Colour them | [`Filter`], [`Echo`], [`Reverb`], [`Chorus`], [`Flanger`], [`Distortion`], [`PitchBend`], your own [`Effect`] |
//! | Get the samples | [`Renderer`], [`WavWriter`] |
//!
//! | Feature | Gives |
//! |---|---|
//! | `device` (default) | The speakers, through rodio. On Linux it needs ALSA's headers. |
//! | `mp3` | MP3 files, through Symphonia, which is under the MPL-2.0. |
//! | `tracker` | MOD, XM, S3M and IT modules. |
//! | `midi` | MIDI files, played on a `SoundFont`. |

mod clip;
mod control;
mod course;
mod effect;
mod error;
mod format;
mod kernel;
mod queue;
mod ramp;
mod render;
mod space;
#[cfg(feature = "device")]
mod speakers;
mod stream;
mod synth;
mod units;
mod wav_writer;

pub use clip::Clip;
pub use control::{Bus, BusBuilder, Mixer, MixerBuilder, Play, Playable, Stepper, Voice};
pub use effect::{Chorus, Distortion, Echo, Effect, Filter, Flanger, PitchBend, Reverb};
pub use error::{Error, Result};
#[cfg(feature = "midi")]
pub use format::SoundFont;
pub use kernel::Kernels;
pub use osdl_linear as linear;
pub use render::Renderer;
pub use space::{Emitter, Falloff, Listener, WorldVector};
pub use stream::Stream;
pub use synth::Tone;
pub use units::{decibels, semitones};
pub use wav_writer::WavWriter;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
