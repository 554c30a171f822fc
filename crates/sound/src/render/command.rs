//! What passes between the game's side and the audio thread. Times are in the renderer's frames.

use super::{Group, Playing};
use crate::space::Heard;

pub(crate) enum Command {
    Play(Box<Playing>),
    Change(u64, Change),
    AddBus(Box<Group>),
    RemoveBus(u64),
    BusGain { bus: u64, value: f32, frames: u64 },
    BusEffects { bus: u64, value: f32, frames: u64 },
    Mono(bool),
}

/// The numbers after values are the frames over which to reach them.
pub(crate) enum Change {
    Gain(f32, u64),
    Pan(f32, u64),
    Pitch(f32, u64),
    Place(Heard),
    Pause(bool),
    /// To a frame of the sound.
    Seek(u64),
    /// A time that is past means now.
    Stop {
        at: u64,
        frames: u64,
    },
}

#[expect(dead_code, reason = "they are carried only to be dropped")]
pub(crate) enum Discard {
    Voice(Box<Playing>),
    Bus(Box<Group>),
}
