//! What is known of a sound without decoding it.

use std::{f32::consts::FRAC_1_SQRT_2, ops::Range};

use crate::{Error, Result, course::Course};

const MAX_RATE: u32 = 768_000;
const MAX_CHANNELS: usize = 256;

/// What each speaker gives to the left and the right, in the order of WAV's channel mask.
/// Centres and surrounds come 3 dB down, and the bass channel is left out.
const WEIGHTS: [[f32; 2]; 18] = {
    const H: f32 = FRAC_1_SQRT_2;
    let (left, right, centre) = ([H, 0.0], [0.0, H], [0.5, 0.5]);
    [
        [1.0, 0.0],
        [0.0, 1.0],
        [H, H],
        [0.0, 0.0],
        left,
        right,
        [0.92, 0.38],
        [0.38, 0.92],
        centre,
        left,
        right,
        centre,
        left,
        centre,
        right,
        left,
        centre,
        right,
    ]
};

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub rate: u32,
    pub channels: usize,
    pub frames: u64,
    /// WAV's channel mask: a bit for each speaker that has a channel.
    pub speakers: u32,
    pub loop_points: Option<Range<u64>>,
}

impl Facts {
    pub fn new(rate: u32, channels: usize, frames: u64) -> Result<Self> {
        if !(1..=MAX_RATE).contains(&rate) {
            return Err(Error::Format(format!("its rate is {rate} Hz, not from 1 to {MAX_RATE}")));
        } else if !(1..=MAX_CHANNELS).contains(&channels) {
            let message = format!("it has {channels} channels, not from 1 to {MAX_CHANNELS}");
            return Err(Error::Format(message));
        }
        let usual = [0x4, 0x3, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F];
        let speakers = usual.get(channels - 1).copied().unwrap_or(0);
        Ok(Self { rate, channels, frames, speakers, loop_points: None })
    }

    /// For a `rate` that is known to be valid.
    pub fn mono(rate: u32, frames: u64) -> Self {
        Self { rate, channels: 1, frames, speakers: 0x4, loop_points: None }
    }

    /// Keeps the part of `points` that lies in the sound, if any does.
    pub fn with_loop(self, points: Option<Range<u64>>) -> Self {
        Self { loop_points: Course::new(self.frames, points).repeat, ..self }
    }

    /// What each channel gives to the left and the right. Those with no speaker share the centre.
    pub fn downmix(&self) -> Vec<[f32; 2]> {
        match self.channels {
            1 => vec![[1.0, 0.0]],
            2 => vec![[1.0, 0.0], [0.0, 1.0]],
            count => {
                let named = (0..WEIGHTS.len()).filter(|bit| self.speakers >> bit & 1 == 1);
                let mut weights: Vec<_> = named.map(|bit| WEIGHTS[bit]).take(count).collect();
                let unnamed = (count - weights.len()).max(1) as f32;
                weights.resize(count, [FRAC_1_SQRT_2 / unnamed.sqrt(); 2]);
                weights
            }
        }
    }
}
