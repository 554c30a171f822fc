//! The river, the wind in the trees, and the birds.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use osdl::content::Random;
use osdl::sound::{Clip, Filter, Mixer, Result, Tone};

use crate::instruments::{RATE, effect, hit, ms, peaking_at};

/// Lays the last second of `samples` over their first, so that they loop. Gives a turn with the
/// start of the next, and the turn.
fn endless(mut samples: Vec<f32>, peak: f32) -> Result<(Clip, Duration)> {
    let tail = samples.split_off(samples.len() - RATE as usize);
    for (frame, (head, tail)) in samples.iter_mut().zip(tail).enumerate() {
        let angle = FRAC_PI_2 * frame as f32 / RATE as f32;
        *head = *head * libm::sinf(angle) + tail * libm::cosf(angle);
    }
    let turn = Duration::from_secs(samples.len() as u64) / RATE;
    samples.extend_from_within(..RATE as usize * 5 / 4);
    Ok((peaking_at(peak, &samples)?, turn))
}

/// Noise from `low` to `high` hertz.
fn band(low: f32, high: f32, length: Duration) -> Result<Vec<f32>> {
    let (mixer, mut renderer) = Mixer::builder().rate(RATE).offline();
    let noise = Tone::noise(high).seed(low as u64).length(length).gain(0.2).render();
    mixer.play(&noise).effect(Filter::high_pass(low)).pan(-1.0);
    Ok(renderer.record(length)?.channel(0).to_vec())
}

/// A rush, and hundreds of bubbles, each a ring that rises as it nears the surface.
pub fn river() -> Result<(Clip, Duration)> {
    let (length, mut random) = (ms(9000), Random::new(7));
    let (mixer, mut renderer) = Mixer::builder().rate(RATE).offline();
    let mut bubbles = Vec::new();
    for _ in 0..length.as_millis() / 12 {
        let pitch = 380.0 * libm::exp2f(random.range(0.0..2.4_f32));
        let ring = Tone::sine(pitch).sweep_to(pitch * random.range(1.15..1.6_f32));
        let size = random.range(0.1..1.0_f32);
        mixer
            .play(&hit(ring, (50_000.0 / pitch) as u64 + 25).gain(0.22 * size * size).render())
            .pan(-1.0);
        bubbles.extend(renderer.record(ms(random.range(2..28_u64)))?.channel(0));
    }
    let (rush, spray) = (band(180.0, 1100.0, length)?, band(1800.0, 5000.0, length)?);
    let parts = rush.iter().zip(spray).zip(bubbles);
    endless(
        parts.map(|((rush, spray), bubble): (_, f32)| 0.4 * rush + 0.13 * spray + bubble).collect(),
        -11.0,
    )
}

/// Air in slow gusts, and leaves that flutter at the top of each.
pub fn wind() -> Result<(Clip, Duration)> {
    let (turn, length) = (14.0, ms(15_000));
    let (air, leaves) = (band(140.0, 520.0, length)?, band(2200.0, 5500.0, length)?);
    let sample = |(frame, (air, leaves)): (usize, (f32, f32))| {
        let wave = |cycles: f32| libm::sinf(TAU * cycles * frame as f32 / RATE as f32 / turn);
        let gust = 0.55 + 0.28 * wave(2.0) + 0.14 * wave(5.0);
        let flutter = 1.0 + 0.25 * wave(97.0) + 0.2 * wave(163.0);
        air * gust + 0.4 * leaves * gust * gust * gust * flutter
    };
    endless(air.into_iter().zip(leaves).enumerate().map(sample).collect(), -19.0)
}

/// Three songs: a call of two notes, a trill, and a warble.
pub fn birds() -> Result<Vec<(&'static str, Clip)>> {
    let note = |from: f32, to: f32, time: u64| {
        let whistle = Tone::sine(from).overtone(2.0, 0.06).sweep_to(to);
        whistle.attack(ms(time / 3)).length(ms(time)).release(ms(25))
    };
    let (high, low) = (note(2500.0, 3300.0, 70).render(), note(2450.0, 2200.0, 130).render());
    let call = [(0, high.clone()), (130, low.clone()), (380, high), (510, low)];
    let trill = [0, 1, 2, 3, 4, 5, 6].map(|it| {
        let top = 3900.0 - 90.0 * it as f32;
        (it * 68, note(top, top * 0.72, 32).gain(0.5 - 0.04 * it as f32).render())
    });
    let warble = [
        (0, note(1750.0, 2350.0, 110).render()),
        (170, note(2800.0, 2350.0, 240).vibrato(21.0, 1.6).render()),
        (470, note(2000.0, 2950.0, 80).gain(0.35).render()),
    ];
    Ok(vec![
        ("bird-call", effect(850, -17.0, 0.12, &call)?),
        ("bird-trill", effect(700, -17.0, 0.12, &trill)?),
        ("bird-warble", effect(780, -17.0, 0.12, &warble)?),
    ])
}
