//! The tools of every recipe.

use std::time::Duration;

use osdl::sound::{Clip, Effect, Filter, Mixer, Result, Tone};

/// Enough for all that is below 11 kHz, in small files.
const RATE: u32 = 24_000;

/// A clip, and the millisecond at which it starts.
pub type Layer = (u64, Clip);

pub const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// The first `length` milliseconds of the layers through an effect, in mono.
pub fn through(effect: impl Effect, length: u64, layers: &[Layer]) -> Result<Clip> {
    let (mixer, mut renderer) = Mixer::builder().offline();
    let bus = mixer.bus().gain(0.2).effect(effect).build()?;
    for (start, clip) in layers {
        mixer.play(clip).pan(-1.0).on(&bus).at(ms(*start));
    }
    let samples: Vec<_> =
        renderer.record(ms(length))?.channel(0).iter().map(|it| it * 5.0).collect();
    Clip::from_samples(mixer.rate(), 1, &samples)
}

/// The layers at the files' rate, with their loudest sample at `peak`.
pub fn mixed(length: u64, peak: f32, layers: &[Layer]) -> Result<Clip> {
    let clip = through(Filter::high_pass(45.0), length, layers)?;
    let clip = through(Filter::low_pass(9000.0), length, &[(0, clip)])?;
    let runs = clip.channel(0).chunks_exact((clip.rate() / RATE) as usize);
    let samples: Vec<f32> = runs.map(|run| run.iter().sum()).collect();
    let gain = peak / samples.iter().fold(f32::MIN_POSITIVE, |most, it| it.abs().max(most));
    Clip::from_samples(RATE, 1, &samples.iter().map(|it| it * gain).collect::<Vec<_>>())
}

/// The same, faded to silence over its last fifth.
pub fn effect(length: u64, peak: f32, layers: &[Layer]) -> Result<Clip> {
    let clip = mixed(length, peak, layers)?;
    let (samples, last) = (clip.channel(0), clip.frames() as f32 - 1.0);
    let fade = |(index, sample): (usize, &f32)| sample * (5.0 - 5.0 * index as f32 / last).min(1.0);
    Clip::from_samples(RATE, 1, &samples.iter().enumerate().map(fade).collect::<Vec<_>>())
}

/// Something hit, which dies away in `time` milliseconds.
pub fn struck(tone: Tone, time: u64, gain: f32) -> Clip {
    let tone = tone.attack(ms(1)).decay(ms(time), 0.0).length(ms(time / 2)).release(ms(time / 2));
    tone.gain(gain).render()
}

/// Something that swells and sinks.
pub fn swell(tone: Tone, time: u64, gain: f32) -> Clip {
    tone.attack(ms(time / 4)).length(ms(time / 2)).release(ms(time / 2)).gain(gain).render()
}

/// Metal has overtones that are out of tune.
pub fn metal(pitch: f32, time: u64, gain: f32) -> Clip {
    let tone = Tone::sine(pitch).overtone(1.59, 0.7).overtone(2.76, 0.5).overtone(4.07, 0.3);
    struck(tone, time, gain)
}

pub fn thump(pitch: f32, time: u64, gain: f32) -> Clip {
    struck(Tone::sine(pitch).sweep_to(pitch * 0.55).overtone(2.4, 0.45), time, gain)
}

pub fn grit(cutoff: f32, time: u64, gain: f32) -> Clip {
    struck(Tone::noise(cutoff).seed(cutoff as u64), time, gain)
}
