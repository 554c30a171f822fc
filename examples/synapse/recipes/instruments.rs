//! The voices that the effects and the music share, and how an effect is put together.

use std::time::Duration;

use osdl::sound::{Clip, Filter, Mixer, Result, Reverb, Tone, decibels};

/// Of an effect. None has anything over 10 kHz, and the files are half as large as at 48.
pub const RATE: u32 = 24_000;

pub const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Something hit, which dies away in `time` milliseconds.
pub fn hit(tone: Tone, time: u64) -> Tone {
    tone.attack(ms(2)).decay(ms(time), 0.0).length(ms(time * 2 / 3)).release(ms(time / 3))
}

/// A crystal that is struck.
pub fn glass(time: u64) -> Tone {
    hit(Tone::sine(440.0).overtone(2.0, 0.18).overtone(3.01, 0.14).overtone(5.04, 0.04), time)
}

/// A wooden bar under a soft mallet.
pub fn marimba(time: u64) -> Tone {
    hit(Tone::sine(440.0).overtone(4.0, 0.22).overtone(9.2, 0.03), time)
}

/// A robot's voice.
pub fn beep(frequency: f32) -> Tone {
    Tone::triangle(frequency).overtone(2.0, 0.15).attack(ms(6)).release(ms(30))
}

/// Two voices a hair apart, which swell and linger.
pub fn pad() -> Tone {
    Tone::triangle(440.0).overtone(1.004, 0.6).attack(ms(600)).release(ms(900))
}

/// Mixes clips, each from its millisecond, into a mono one that fades out by `length`, and whose
/// loudest sample is at `peak` decibels. `room` is its share of reverberation.
pub fn effect(length: u64, peak: f32, room: f32, layers: &[(u64, Clip)]) -> Result<Clip> {
    let (mixer, mut renderer) = Mixer::builder().rate(RATE).offline();
    let bus =
        mixer.bus().gain(0.2).effect(Filter::high_pass(80.0)).effect(Filter::low_pass(7500.0));
    let bus = bus.effect(Reverb::new(ms(1500)).mix(room)).build()?;
    for (start, clip) in layers {
        mixer.play(clip).pan(-1.0).on(&bus).at(ms(*start));
    }
    let mut samples = renderer.record(ms(length))?.channel(0).to_vec();
    let fade = samples.len() as f32 / 3.0;
    for (left, sample) in samples.iter_mut().rev().enumerate() {
        *sample *= (left as f32 / fade).min(1.0);
    }
    peaking_at(peak, &samples)
}

pub fn peaking_at(peak: f32, samples: &[f32]) -> Result<Clip> {
    let gain =
        decibels(peak) / samples.iter().fold(f32::MIN_POSITIVE, |most, it| it.abs().max(most));
    Clip::from_samples(RATE, 1, &samples.iter().map(|it| it * gain).collect::<Vec<_>>())
}
