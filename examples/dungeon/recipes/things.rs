//! Steps, objects, and the game's own signals. Those that have a tune are in D minor, like the zither.

use osdl::sound::{Clip, Filter, Result, Reverb, Tone};

use crate::bench::{Layer, effect, grit, metal, ms, struck, swell, through, thump};

pub fn all() -> Result<Vec<(&'static str, Clip)>> {
    let boot = || vec![(0, thump(190.0, 130, 0.5)), (6, grit(2200.0, 120, 0.4))];
    let plates = |times: &[u64]| -> Vec<Layer> {
        let plate = |at: u64| metal(1500.0 + (at * 37 % 900) as f32, 170, 0.16);
        times.iter().flat_map(|&at| [(at, plate(at)), (at, grit(7000.0, 60, 0.1))]).collect()
    };
    let bubble = |pitch: f32| struck(Tone::sine(pitch).sweep_to(pitch * 1.9), 90, 0.16);
    let wash = swell(Tone::noise(3800.0).sweep_to(900.0), 340, 0.5);
    let pebble = |at, gain| [(at, thump(1100.0, 60, gain)), (at, grit(6000.0, 50, gain))];
    let whoosh = |time| swell(Tone::noise(500.0).sweep_to(2600.0), time, 0.4);
    let tick = |count: u64| {
        (count * (130 - 2 * count), thump([1500.0, 1100.0][count as usize % 2], 40, 0.5))
    };
    Ok(vec![
        ("step", effect(180, 0.3, &boot())?),
        ("clink", effect(300, 0.32, &[boot(), plates(&[10, 62, 120])].concat())?),
        ("tread", effect(200, 0.3, &[(0, thump(130.0, 170, 0.6)), (14, grit(1300.0, 150, 0.5))])?),
        (
            "splash",
            effect(
                400,
                0.3,
                &[(0, wash), (40, bubble(420.0)), (130, bubble(640.0)), (220, bubble(530.0))],
            )?,
        ),
        ("creak", effect(560, 0.34, &[boot(), vec![(40, creak(34.0, 480)?)]].concat())?),
        ("bump", effect(240, 0.28, &[(0, thump(140.0, 240, 0.6)), (0, grit(700.0, 90, 0.4))])?),
        (
            "door",
            effect(
                640,
                0.32,
                &[plates(&[0]), vec![(40, creak(52.0, 420)?), (400, thump(120.0, 240, 0.5))]]
                    .concat(),
            )?,
        ),
        ("helmet", helmet()?),
        (
            "stone",
            effect(
                480,
                0.55,
                &[pebble(0, 0.6), pebble(170, 0.35), pebble(290, 0.2), pebble(360, 0.1)].concat(),
            )?,
        ),
        ("crash", crash()?),
        (
            "thud",
            effect(
                520,
                0.6,
                &[vec![(0, thump(110.0, 420, 0.9))], plates(&[0, 50, 130, 240])].concat(),
            )?,
        ),
        (
            "blow",
            effect(
                360,
                0.6,
                &[(0, whoosh(110)), (70, thump(160.0, 260, 0.8)), (70, metal(640.0, 260, 0.2))],
            )?,
        ),
        (
            "anvil",
            effect(
                1000,
                0.42,
                &[
                    (0, metal(1175.0, 1300, 0.5)),
                    (0, grit(6000.0, 40, 0.5)),
                    (190, metal(1180.0, 600, 0.12)),
                ],
            )?,
        ),
        ("throw", effect(280, 0.2, &[(0, whoosh(260))])?),
        ("hiss", effect(560, 0.2, &[(0, struck(Tone::noise(9000.0).sweep_to(2500.0), 900, 0.5))])?),
        (
            "armour",
            effect(
                640,
                0.34,
                &[plates(&[0, 70, 170, 230, 380]), vec![(380, thump(170.0, 200, 0.3))]].concat(),
            )?,
        ),
        ("take", effect(420, 0.2, &[(0, bells("A4 D5", 80)?)])?),
        ("doubt", effect(560, 0.22, &[(0, strings("D4 Eb4:2", 130)?)])?),
        ("click", effect(90, 0.16, &[(0, thump(700.0, 70, 0.5))])?),
        ("race", effect(2000, 0.3, &(0..28).map(tick).collect::<Vec<_>>())?),
        (
            "relic",
            hall(
                2400,
                &[(0, bells("D5 F#5 A5 D6+F#6+A5:8", 120)?), (0, strings("D3+A3+F#4:12", 120)?)],
            )?,
        ),
        (
            "escaped",
            hall(
                3200,
                &[
                    (0, bells("A4 D5 F#5 A5:2 G5 A5 D6+F#5:9", 140)?),
                    (0, strings("D3+A3+F#4:3 G3+D4+B4:2 A3+E4:2 D3+A3+F#4:12", 140)?),
                ],
            )?,
        ),
        (
            "caught",
            hall(
                2800,
                &[
                    (200, strings("A3+F4:2 G3+E4:2 A2+C#4:2 D2+D3+F3:8", 190)?),
                    (1340, metal(147.0, 2200, 0.2)),
                ],
            )?,
        ),
    ])
}

/// Wood that slips and sticks `rate` times a second.
fn creak(rate: f32, time: u64) -> Result<Clip> {
    let slips = swell(Tone::saw(rate).sweep_to(rate * 2.4).vibrato(7.0, 2.0), time, 0.9);
    through(Filter::band_pass(760.0).resonance(7.0), time, &[(0, slips.clone()), (3, slips)])
}

/// It bounces ever faster and lower, then rolls.
fn helmet() -> Result<Clip> {
    let bounces = [0, 240, 430, 580, 700, 790, 860, 915, 960, 995, 1025].into_iter().zip(0_u8..);
    let bounce = |(at, count): (u64, u8)| {
        let gain = 0.5 / (1.0 + 0.45 * f32::from(count));
        [
            (at, metal([523.0, 690.0, 587.0][usize::from(count % 3)], 700, gain)),
            (at, grit(5000.0, 50, gain)),
        ]
    };
    effect(1500, 0.75, &bounces.flat_map(bounce).collect::<Vec<_>>())
}

fn crash() -> Result<Clip> {
    let splinter = |at: u64| {
        [
            (at, grit(5000.0 - 6.0 * at as f32, 150, 0.7)),
            (at, thump(420.0 - at as f32 / 2.0, 130, 0.5)),
        ]
    };
    let mut layers: Vec<_> = [90, 130, 200, 240, 340, 470].into_iter().flat_map(splinter).collect();
    layers.extend([(0, creak(70.0, 160)?), (120, grit(400.0, 900, 0.9))]);
    effect(900, 0.7, &layers)
}

fn bells(notes: &str, beat: u64) -> Result<Clip> {
    let bell = Tone::sine(440.0).overtone(2.0, 0.3).overtone(4.0, 0.1).attack(ms(2));
    bell.decay(ms(1500), 0.0).release(ms(500)).gain(0.2).notes(notes, ms(beat))
}

fn strings(notes: &str, beat: u64) -> Result<Clip> {
    Tone::pluck(440.0).attack(ms(3)).release(ms(500)).gain(0.2).notes(notes, ms(beat))
}

fn hall(length: u64, layers: &[Layer]) -> Result<Clip> {
    effect(length, 0.4, &[(0, through(Reverb::new(ms(1800)).mix(0.16), length, layers)?)])
}
