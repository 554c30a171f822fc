//! Throats: a buzz, through the two resonances that make a vowel.

use osdl::sound::{Clip, Echo, Filter, Result, Tone};

use crate::bench::{Layer, effect, grit, ms, swell, through};

/// In hertz.
type Vowel = [f32; 2];

const AH: Vowel = [730.0, 1090.0];
const EH: Vowel = [530.0, 1840.0];
const EE: Vowel = [400.0, 2600.0];
const OH: Vowel = [520.0, 860.0];
const UH: Vowel = [440.0, 1200.0];

pub fn all() -> Result<Vec<(&'static str, Clip)>> {
    // The start, the length, the first and the last pitch, and the vowel of each syllable.
    let grumble = [
        (0, 200, 112.0, 124.0, UH),
        (210, 150, 128.0, 116.0, AH),
        (370, 170, 118.0, 106.0, OH),
        (640, 150, 120.0, 132.0, EH),
        (800, 420, 122.0, 84.0, OH),
    ];
    let halt = [(0, 170, 170.0, 215.0, EH), (230, 460, 230.0, 150.0, AH)];
    let roar = [(0, 260, 70.0, 110.0, UH), (160, 640, 118.0, 66.0, AH)];
    let jabber =
        [(0, 110, 520.0, 640.0, EE), (130, 110, 600.0, 500.0, AH), (260, 200, 560.0, 760.0, EE)];
    let barks = [(0, 150, 360.0, 190.0, AH), (240, 180, 390.0, 170.0, OH)];
    let snarl = [(0, 500, 58.0, 84.0, OH), (320, 560, 150.0, 70.0, AH)];
    Ok(vec![
        ("voice", speech(&grumble, 0.0, 0.4)?),
        ("guard", speech(&halt, 0.4, 0.55)?),
        ("orc", speech(&roar, 3.0, 0.6)?),
        ("goblin", speech(&jabber, 0.6, 0.4)?),
        (
            "shriek",
            speech(&[(0, 300, 700.0, 1150.0, EE), (220, 520, 1150.0, 760.0, AH)], 1.0, 0.5)?,
        ),
        ("hound", speech(&barks, 2.0, 0.6)?),
        ("werewolf", speech(&snarl, 5.0, 0.65)?),
        ("howl", howl()?),
        ("cuckoo", cuckoo()?),
    ])
}

/// `rasp` is how far the pitch shakes, in semitones.
fn speech(syllables: &[(u64, u64, f32, f32, Vowel)], rasp: f32, peak: f32) -> Result<Clip> {
    let (mut layers, mut end) = (Vec::new(), 0);
    for &(start, time, from, to, vowel) in syllables {
        let buzz = swell(Tone::saw(from).sweep_to(to).vibrato(31.0, rasp), time, 0.6);
        let throat = [(0, buzz.clone()), (0, grit(3000.0, time, 0.1 + 0.06 * rasp))];
        for resonance in vowel {
            layers.push((
                start,
                through(Filter::band_pass(resonance).resonance(6.0), time + 30, &throat)?,
            ));
        }
        layers.push((start, swell(Tone::sine(from).sweep_to(to), time, 0.08)));
        end = start + time + 80;
    }
    effect(end, peak, &layers)
}

/// It climbs, holds and sinks, and the walls answer.
fn howl() -> Result<Clip> {
    let phase = |from: f32, to: f32, time: u64| {
        let tone = Tone::sine(from).sweep_to(to).overtone(2.0, 0.45).overtone(3.0, 0.15);
        tone.vibrato(5.5, 0.2).attack(ms(200)).length(ms(time)).release(ms(200)).gain(0.4).render()
    };
    let call = [
        (0, phase(250.0, 520.0, 500)),
        (500, phase(520.0, 560.0, 1000)),
        (1500, phase(560.0, 330.0, 900)),
    ];
    effect(3300, 0.55, &[(0, through(Echo::new(ms(310)).gain(0.25).feedback(0.3), 3300, &call)?)])
}

/// Two wooden pipes, a third apart, four times over.
fn cuckoo() -> Result<Clip> {
    let pipe = |pitch: f32, time| {
        swell(Tone::sine(pitch).overtone(2.0, 0.08).overtone(3.0, 0.12), time, 0.5)
    };
    let call = |count: u64| -> [Layer; 3] {
        let at = count * 800;
        [(at, grit(2500.0, 50, 0.12)), (at, pipe(698.5, 190)), (at + 240, pipe(587.3, 340))]
    };
    effect(3700, 0.5, &(0..4).flat_map(call).collect::<Vec<_>>())
}
