//! The village's sounds, each made by layering tones on an offline mixer.

use std::time::Duration;

use osdl_sound::{Clip, Filter, Mixer, Result, Tone};

pub fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn record(length: Duration, perform: impl FnOnce(&Mixer) -> Result<()>) -> Result<Clip> {
    let (mixer, mut renderer) = Mixer::builder().offline();
    perform(&mixer)?;
    renderer.record(length)
}

/// Steel rings at frequencies that are not multiples of one another.
pub fn anvil() -> Result<Clip> {
    let ring = Tone::sine(830.0)
        .overtone(1.58, 0.6)
        .overtone(2.76, 0.7)
        .overtone(4.07, 0.3)
        .overtone(5.4, 0.2);
    let ring = ring.attack(ms(1)).decay(ms(1300), 0.0).length(ms(1000)).gain(0.3);
    let blow = Tone::noise(4000.0).sweep_to(500.0).attack(ms(1)).decay(ms(60), 0.0).length(ms(60));
    record(ms(1100), |mixer| {
        mixer.play(&ring.render());
        mixer.play(&blow.gain(0.4).render());
        Ok(())
    })
}

/// A roar under a hiss. Noise has no shape for a seam to break, so it loops as it is.
pub fn water() -> Result<Clip> {
    record(ms(5000), |mixer| {
        for (seed, cutoff, gain) in [(1, 250.0, 0.45), (2, 1200.0, 0.35), (3, 5000.0, 0.25)] {
            let layer = Tone::noise(cutoff).vibrato(0.4, 2.0).seed(seed).gain(gain);
            mixer.play(&layer.attack(Duration::ZERO).length(ms(5000)).render());
        }
        Ok(())
    })
}

/// "Ho there! Who goes there?", in vowels alone: a buzz, through the three resonances of the mouth.
pub fn speech() -> Result<Clip> {
    const O: [f32; 3] = [500.0, 880.0, 2500.0];
    const E: [f32; 3] = [560.0, 1800.0, 2500.0];
    const OO: [f32; 3] = [320.0, 850.0, 2300.0];
    // When it starts and how long it lasts, its first and last pitch, and its vowel.
    let syllables = [
        (60, 260, 128.0, 146.0, O),
        (380, 380, 138.0, 98.0, E),
        (1150, 180, 126.0, 140.0, OO),
        (1400, 250, 132.0, 118.0, O),
        (1720, 430, 112.0, 152.0, E),
    ];
    record(ms(2300), |mixer| {
        for (start, length, from, to, vowel) in syllables {
            let throat = Tone::saw(from).sweep_to(to).vibrato(6.0, 0.15).length(ms(length));
            let throat = throat.attack(ms(35)).decay(ms(900), 0.6).release(ms(70)).render();
            let breath = Tone::noise(3500.0).attack(ms(40)).length(ms(50)).release(ms(60)).render();
            for (formant, gain) in vowel.into_iter().zip([2.6, 2.0, 1.0]) {
                let mouth = Filter::band_pass(formant).resonance(formant / 110.0);
                mixer.play(&throat).effect(mouth.clone()).gain(gain).at(ms(start));
                mixer.play(&breath).effect(mouth).gain(gain * 0.25).at(ms(start - 50));
            }
        }
        Ok(())
    })
}

/// Two parts on a zither, in D minor, round the circle of fifths.
pub fn sonata() -> Result<Clip> {
    let treble = "A4 D5 E5 F5 E5 D5 C#5 D5 | Bb5:2 G5 F5 E5 G5 C5 E5 | A5:2 F5 E5 D5 F5 Bb4 D5 |
                  G5:2 E5 D5 C#5 E5 A4 G5 | F5 A5 D5 F5 E5 G5 Bb4 D5 | C#5 E5 A4 D5 E5:1/2 F5:1/2 E5 D5 C#5 |
                  F4+A4+D5:4";
    let bass =
        "D3:4 F3:2 D3:2 | G3:4 C3:4 | F3:4 Bb2:4 | E3:4 A2:4 | D3:4 G2:4 | A2:4 A3:2 A2:2 | D3:4";
    let string = Tone::pluck(440.0).attack(ms(2)).release(ms(700));
    record(ms(13_000), |mixer| {
        mixer.play(&string.notes(treble, ms(230))?).pan(0.15).gain(0.8);
        mixer.play(&string.notes(bass, ms(230))?).pan(-0.15).gain(0.55);
        Ok(())
    })
}
