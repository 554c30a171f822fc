use std::{f32::consts::TAU, time::Duration};

use super::{
    RATE,
    envelope::Envelope,
    notes,
    oscillator::{LOWEST, Oscillator, Wave},
};
use crate::{
    Clip, Error, Result,
    format::Facts,
    semitones,
    units::{share, to_frames, valid_gain, within},
};

const HIGHEST: f32 = 20_000.0;
/// Of a tone, and of each part of its envelope.
const LONGEST: Duration = Duration::from_secs(600);

/// The recipe of a synthesised sound: a wave, an envelope and a sweep.
///
/// It is held for 250 ms at gain 0.5, with an attack of 4 ms and a release of 30 ms, unless told
/// otherwise. Frequencies are in hertz, kept from 10 (NaN too) to 20,000, and times up to ten
/// minutes. The same recipe always gives the same samples, in mono at 48 kHz. To layer tones or
/// give them effects, play them on an [offline](crate::MixerBuilder::offline) mixer and record it.
///
/// ```
/// use osdl_sound::Tone;
/// use std::time::Duration;
///
/// let ms = Duration::from_millis;
/// let laser = Tone::square(1400.0).sweep_to(200.0).length(ms(180)).render();
/// let boom = Tone::noise(900.0).sweep_to(60.0).length(ms(700)).decay(ms(900), 0.0).render();
/// let tune = Tone::pluck(440.0).release(ms(400)).notes("C4 E4 G4 C4+E4+C5:3", ms(150))?;
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Tone {
    wave: Wave,
    frequency: f32,
    /// The last frequency over the first.
    sweep: f32,
    /// Hertz and semitones.
    vibrato: (f32, f32),
    /// Ratios and gains, from the tone itself on.
    partials: Vec<(f32, f32)>,
    envelope: Envelope,
    length: Duration,
    gain: f32,
    seed: u32,
}

impl Tone {
    /// A pure tone.
    pub fn sine(frequency: f32) -> Self {
        Self::new(Wave::Sine, frequency)
    }

    /// A soft tone, with faint odd harmonics.
    pub fn triangle(frequency: f32) -> Self {
        Self::new(Wave::Triangle, frequency)
    }

    /// A hollow tone, with strong odd harmonics.
    pub fn square(frequency: f32) -> Self {
        Self::new(Wave::Square, frequency)
    }

    /// A bright tone, with every harmonic.
    pub fn saw(frequency: f32) -> Self {
        Self::new(Wave::Saw, frequency)
    }

    /// Noise up to `cutoff`, from a rumble to a hiss, at much the same power.
    pub fn noise(cutoff: f32) -> Self {
        Self::new(Wave::Noise, cutoff)
    }

    /// A plucked string, which dulls and dies away by itself.
    pub fn pluck(frequency: f32) -> Self {
        Self::new(Wave::Pluck, frequency)
    }

    fn new(wave: Wave, frequency: f32) -> Self {
        let [attack, release, length] = [4, 30, 250].map(Duration::from_millis);
        Self {
            wave,
            frequency: audible(frequency),
            sweep: 1.0,
            vibrato: (0.0, 0.0),
            partials: vec![(1.0, 1.0)],
            envelope: Envelope { attack, decay: Duration::ZERO, sustain: 1.0, release },
            length,
            gain: 0.5,
            seed: 0,
        }
    }

    /// How long it is held. The release comes after.
    pub fn length(self, time: Duration) -> Self {
        Self { length: time.min(LONGEST), ..self }
    }

    /// Its linear gain, from 0 (NaN too) to 100.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: valid_gain(gain), ..self }
    }

    /// How long it takes to rise.
    pub fn attack(mut self, time: Duration) -> Self {
        self.envelope.attack = time.min(LONGEST);
        self
    }

    /// After the attack, it falls toward the level `sustain`, from 0 to 1, as a struck thing does:
    /// fast at first, and all but a thousandth of the way in `time`.
    pub fn decay(mut self, time: Duration, sustain: f32) -> Self {
        (self.envelope.decay, self.envelope.sustain) = (time.min(LONGEST), share(sustain));
        self
    }

    /// How long it takes to fall silent once it is let go.
    pub fn release(mut self, time: Duration) -> Self {
        self.envelope.release = time.min(LONGEST);
        self
    }

    /// Glides to `frequency` while it is held, by equal musical steps.
    pub fn sweep_to(self, frequency: f32) -> Self {
        Self { sweep: audible(frequency) / self.frequency, ..self }
    }

    /// Wavers `hertz` times a second, up to 1,000, by up to 48 `semitones` each way. NaN is 0.
    pub fn vibrato(self, hertz: f32, semitones: f32) -> Self {
        Self {
            vibrato: (within(hertz, 0.0, 1000.0, 0.0), within(semitones, 0.0, 48.0, 0.0)),
            ..self
        }
    }

    /// Adds the same wave at `ratio` times the frequency, from 1/16 (NaN too) to 64, for bells and
    /// bars. It decays √`ratio` times as fast, and is left out where it would pass 20 kHz.
    pub fn overtone(mut self, ratio: f32, gain: f32) -> Self {
        self.partials.push((within(ratio, 0.0625, 64.0, 0.0625), valid_gain(gain)));
        self
    }

    /// Chooses another noise, or another pluck of the string.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: (seed ^ seed >> 32) as u32, ..self }
    }

    /// Makes the sound.
    pub fn render(&self) -> Clip {
        let mut samples = vec![0.0; self.frames(self.length)];
        self.add_to(&mut samples, self.frequency, self.length, self.seed);
        Clip::new(Facts::mono(RATE, samples.len() as u64), vec![samples])
    }

    /// Plays a sequence with this tone, whose own frequency and length are set aside.
    ///
    /// Each word lasts one `beat`, or as many as follow a colon: `C4`, `F#3:2`, `Bb4:1/2`. `A4` is
    /// 440 Hz. `C4+E4+G4` is a chord, `-` a rest, and `|` is ignored. The clip goes on through the
    /// last release, and has loop points that repeat it in time: each release rings on into the
    /// next turn. Looping it doubles the memory that it takes.
    ///
    /// # Errors
    /// A word is not a note, or the notes together last longer than a clip can.
    pub fn notes(&self, notes: &str, beat: Duration) -> Result<Clip> {
        let steps = notes::parse(notes)?;
        let time = |beats: f64| {
            Duration::try_from_secs_f64(beat.as_secs_f64() * beats).unwrap_or(Duration::MAX)
        };
        let total = time(steps.iter().map(|step| step.beats).sum());
        let (written, release) = (to_frames(total, RATE), to_frames(self.envelope.release, RATE));
        let facts = Facts::mono(RATE, written + release).with_loop(Some(0..written));
        let too_long = "the notes would take over 1 GiB as a clip: use fewer, or shorter ones";
        Clip::check_size(&facts).map_err(|_| Error::format(too_long))?;
        let (mut samples, mut beats, mut seed) = (vec![0.0; facts.frames as usize], 0.0, self.seed);
        for step in steps {
            let start = to_frames(time(beats), RATE).min(written) as usize;
            for frequency in step.frequencies {
                self.add_to(&mut samples[start..], frequency, time(step.beats), seed);
                seed = seed.wrapping_add(1);
            }
            beats += step.beats;
        }
        Ok(Clip::tune(facts, samples))
    }

    fn frames(&self, held: Duration) -> usize {
        to_frames(held + self.envelope.release, RATE) as usize
    }

    fn add_to(&self, samples: &mut [f32], frequency: f32, held: Duration, seed: u32) {
        let (frames, held) = (self.frames(held), held.as_secs_f32());
        for &(ratio, gain) in self.partials.iter().filter(|(ratio, _)| frequency * ratio <= HIGHEST)
        {
            let cycles = |time| audible(frequency * ratio * self.bend(time, held)) / RATE as f32;
            let mut oscillator = Oscillator::new(self.wave, cycles(0.0), seed);
            for (frame, sample) in samples.iter_mut().take(frames).enumerate() {
                let time = frame as f32 / RATE as f32;
                let level = self.gain * gain * self.envelope.level(time, held, ratio.sqrt());
                *sample += oscillator.next(cycles(time)) * level;
            }
        }
    }

    /// What the sweep and the vibrato multiply the frequency by.
    fn bend(&self, time: f32, held: f32) -> f32 {
        let (hertz, depth) = self.vibrato;
        let waver = if depth > 0.0 {
            semitones(depth * libm::sinf(TAU * (hertz * time).fract()))
        } else {
            1.0
        };
        waver * libm::powf(self.sweep, (time / held).min(1.0))
    }
}

fn audible(frequency: f32) -> f32 {
    within(frequency, LOWEST, HIGHEST, LOWEST)
}
