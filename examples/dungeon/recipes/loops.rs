//! What goes on and on. Each is one turn, then the start of the next.

use std::time::Duration;

use osdl::sound::{Clip, Echo, Filter, Result, Reverb, Tone};

use crate::bench::{Layer, grit, mixed, ms, struck, swell, through, thump};

/// How much of the second turn is kept, in milliseconds: the first one's echoes die in it.
const OVERLAP: u64 = 4000;
const BEAT: u64 = 520;

/// Variations on the folia, the ground of many a baroque sonata: a bass, and a chord.
const FOLIA: [[&str; 4]; 16] = {
    let (d, a) = (["D3", "A3", "D4", "F4"], ["A2", "A3", "C#4", "E4"]);
    let (c, f) = (["C3", "G3", "C4", "E4"], ["F3", "A3", "C4", "F4"]);
    [d, a, d, c, f, c, d, a, d, a, d, c, f, c, a, d]
};
const TUNE: &str = "
    D5 D5:3/2 E5:1/2 | C#5 C#5:3/2 C#5:1/2 | D5 D5:3/2 D5:1/2 | E5 E5:3/2 E5:1/2 |
    F5 F5:3/2 G5:1/2 | E5 E5:3/2 E5:1/2 | D5:1/2 C#5:1/2 D5:3/2 E5:1/2 | C#5:3 |
    A5:1/2 F5:1/2 D5:1/2 E5:1/2 F5:1/2 D5:1/2 | E5:1/2 C#5:1/2 A4:1/2 B4:1/2 C#5:1/2 A4:1/2 |
    D5:1/2 E5:1/2 F5:1/2 G5:1/2 A5:1/2 F5:1/2 | G5:1/2 E5:1/2 C5:1/2 D5:1/2 E5:1/2 G5:1/2 |
    A5 F5:3/2 G5:1/2 | E5 G5:1/2 F5:1/2 E5 | D5 C#5:3/2 D5:1/2 | D5:3";

pub fn all() -> Result<Vec<(&'static str, Duration, Clip)>> {
    let round = |name, turn: u64, peak, layers: Vec<Layer>, room: f32| -> Result<_> {
        let from = |first| layers.iter().map(move |(start, clip)| (first + start, clip.clone()));
        let turns: Vec<_> = (0..turn + OVERLAP).step_by(turn as usize).flat_map(from).collect();
        let wet = through(Reverb::new(ms(1600)).damping(0.6).mix(room), turn + OVERLAP, &turns)?;
        Ok((name, ms(turn), mixed(turn + OVERLAP, peak, &[(0, wet)])?))
    };
    Ok(vec![
        round("zither", BEAT * 48, 0.5, zither()?, 0.1)?,
        round("waterfall", 6000, 0.5, waterfall(), 0.0)?,
        round("crickets", 8000, 0.05, crickets(), 0.15)?,
        round("depths", 12_000, 0.13, depths()?, 0.3)?,
        round("chase", 3200, 0.3, chase()?, 0.08)?,
    ])
}

fn zither() -> Result<Vec<Layer>> {
    let string =
        |gain, seed| Tone::pluck(440.0).seed(seed).attack(ms(2)).release(ms(900)).gain(gain);
    let chords =
        FOLIA.map(|[bass, a, b, c]| format!("{bass} {a}+{b}+{c} {b}:1/2 {a}:1/2")).join(" ");
    let chords = through(
        Filter::low_pass(2600.0),
        BEAT * 50,
        &[(0, string(0.12, 1).notes(&chords, ms(BEAT))?)],
    )?;
    // Each note of the tune has two strings, plucked one after the other.
    let tune = |seed| string(0.2, seed).notes(TUNE, ms(BEAT));
    Ok(vec![(0, chords), (0, tune(2)?), (11, tune(3)?)])
}

/// Long breaths of noise that overlap, over a spatter.
fn waterfall() -> Vec<Layer> {
    let breath = |count: u64| {
        let (cutoff, gain) = [(300.0, 0.5), (1100.0, 0.25), (4200.0, 0.09)][count as usize % 3];
        (count * 125, swell(Tone::noise(cutoff).seed(count), 2000, gain))
    };
    let drop = |count: u64| {
        let pitch = 500.0 + (count * 379 % 1100) as f32;
        (count * 100 + count * 61 % 90, struck(Tone::sine(pitch).sweep_to(pitch * 1.6), 60, 0.04))
    };
    (0..48).map(breath).chain((0..60).map(drop)).collect()
}

fn crickets() -> Vec<Layer> {
    let chirps = |every: u64, pitch: f32, gain: f32| {
        let pulse = swell(Tone::sine(pitch), 26, gain);
        (0..8000 / every * 3)
            .map(move |it| (it / 3 * every + it % 3 * 42 + it / 3 * 53 % 70, pulse.clone()))
    };
    let gust = |count: u64| {
        (count * 2000, swell(Tone::noise(260.0).sweep_to(520.0).seed(count), 3600, 0.5))
    };
    chirps(800, 4300.0, 0.1).chain(chirps(1333, 3800.0, 0.06)).chain((0..4).map(gust)).collect()
}

/// A drone, a draught and drips.
fn depths() -> Result<Vec<Layer>> {
    let mut layers = Vec::new();
    for (count, pitch) in (0..).zip([73.4, 110.0, 73.4, 116.5, 73.4, 110.0]) {
        layers.push((count * 2000, swell(Tone::triangle(pitch).overtone(2.0, 0.4), 4200, 0.2)));
        layers.push((count * 2000, swell(Tone::noise(240.0).seed(count), 4000, 0.3)));
    }
    for (at, pitch) in [(900, 1100.0), (4300, 820.0), (6100, 1300.0), (9800, 960.0)] {
        let drip = [(0, struck(Tone::sine(pitch).sweep_to(pitch * 1.7), 90, 0.3))];
        layers.push((at, through(Echo::new(ms(230)).gain(0.3).feedback(0.35), 1400, &drip)?));
    }
    Ok(layers)
}

/// Drums, under two notes that will not settle.
fn chase() -> Result<Vec<Layer>> {
    let bow = Tone::saw(440.0).attack(ms(12)).decay(ms(300), 0.2).release(ms(60)).gain(0.2);
    let bow = bow.notes("D3 D3 Eb3 D3 D3 Eb3 D3 A2 D3 D3 Eb3 D3 F3 Eb3 D3 C#3", ms(200))?;
    let mut layers = vec![(0, through(Filter::low_pass(900.0), 3400, &[(0, bow)])?)];
    for beat in [0, 3, 6, 8, 11, 14, 15] {
        layers.extend([(beat * 200, thump(120.0, 340, 0.5)), (beat * 200, grit(900.0, 80, 0.2))]);
    }
    Ok(layers)
}
