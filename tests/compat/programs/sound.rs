//! `osdl-sound` alone: mixes a short scene offline, and measures what comes out.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI};
use std::time::Duration;
use std::{env, fs, process};

use osdl_sound::linear::{Vec2, vec2, vec3};
use osdl_sound::{Clip, Echo, Effect, Emitter, Error, Falloff, Filter, Listener, Mixer, Result};
use osdl_sound::{Stream, Tone, decibels, semitones};

struct SwapSides;

impl Effect for SwapSides {
    fn process(&mut self, left: &mut [f32], right: &mut [f32]) {
        left.swap_with_slice(right);
    }
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 0.02, "{value} is not {expected}");
}

/// What `listener` hears of a hum, once it has settled: each ear's peak, and the cycles a second.
fn heard(listener: Listener, emitter: Emitter) -> Result<([f32; 2], usize)> {
    let (mixer, mut renderer) = Mixer::builder().rate(48_000).offline();
    mixer.set_listener(listener);
    mixer.play(&Tone::sine(1000.0).gain(0.5).length(ms(500)).render()).emitter(emitter);
    renderer.record(ms(100))?;
    let sound = renderer.record(ms(200))?;
    Ok(([0, 1].map(|ear| peak(sound.channel(ear))), cycles(sound.channel(0)) * 5))
}

fn space() -> Result<()> {
    let here = || Listener::at(Vec2::ZERO);
    let north = |distance: f32| Emitter::at(vec2(0.0, -distance)).range(10.0, 1000.0);
    let ([full, other], _) = heard(here(), north(10.0))?;
    assert!(full > 0.2);
    assert_near(other, full);
    let share = |emitter| heard(here(), emitter).map(|([left, _], _)| left / full);
    assert_near(share(north(20.0))?, 0.5);
    assert_near(share(north(25.0).range(10.0, 30.0).falloff(Falloff::Linear))?, 0.25);
    assert_near(share(Emitter::at(vec3(0.0, 0.0, 50.0)).range(1.0, 40.0))?, 0.0);
    assert!(share(north(10.0).muffle(1.0))? < 0.5);

    // The horn's cones reach 45° and 90° to each side of where it points.
    let horn =
        |angle: f32| north(10.0).cone(Vec2::from_angle(FRAC_PI_2 + angle), FRAC_PI_2, PI, 0.25);
    assert_near(share(horn(0.7))?, 1.0);
    assert_near(share(horn(1.7))?, 0.25);

    let ([left, right], _) = heard(here(), Emitter::at(Vec2::X))?;
    assert!(right > 2.0 * left);
    let ([left, right], _) = heard(here().heading(FRAC_PI_2), Emitter::at(Vec2::X))?;
    assert!(left > 2.0 * right);
    let nearing = north(10.0).velocity(vec2(0.0, 20.0));
    assert!(heard(here().speed_of_sound(100.0), nearing)?.1.abs_diff(1250) <= 20);
    Ok(())
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    space()?;

    let (mixer, mut renderer) = Mixer::builder().rate(48_000).voice_limit(2).offline();
    let hum = Tone::sine(400.0).gain(0.5).length(ms(500)).attack(ms(0)).release(ms(0)).render();
    let tune = Tone::triangle(440.0).release(ms(0)).notes("C4 E4:1/2 G4:1/2 - C4+C5:2", ms(100))?;

    let music = mixer.bus().gain(decibels(-6.0)).build()?;
    let voice = mixer.play(&hum).on(&music).looping().start()?;
    let centred = renderer.record(ms(1000))?;
    voice.set_pitch(semitones(12.0));
    voice.set_pan(1.0);
    music.fade_to(1.0, ms(50));
    renderer.record(ms(100))?;
    let raised = renderer.record(ms(1000))?;
    voice.stop(ms(20));
    renderer.record(ms(100))?;

    let click = Clip::from_samples(48_000, 1, &[0.8; 480])?;
    let echo = Echo::new(ms(100)).gain(0.5).feedback(0.0);
    let mirror = mixer.bus().effect(SwapSides).build()?;
    mixer.play(&click).at(mixer.now() + ms(50)).pan(1.0).effect(echo).on(&mirror);
    let echoed = renderer.record(ms(500))?;

    mixer.play(&hum).pan(-1.0).effect(Filter::low_pass(400.0));
    let filtered = renderer.record(ms(600))?;

    let folder = env::temp_dir().join(format!("osdl-sound-alone-{}", process::id()));
    fs::create_dir_all(&folder)?;
    let path = folder.join("tune.wav");
    tune.save_wav(&path)?;
    let loaded = Clip::load(&path)?;
    let streamed = mixer.play(&Stream::open(&path)?).pan(-1.0).priority(1).start()?;
    mixer.play(&hum).pan(1.0).priority(1);
    let refused = mixer.play(&click).start();
    let duet = renderer.record(ms(200))?;
    let position = streamed.position();
    renderer.record(ms(400))?;
    fs::remove_dir_all(&folder)?;

    assert_eq!((centred.rate(), centred.channels(), centred.frames()), (48_000, 2, 48_000));
    assert_near(peak(centred.channel(0)), 0.5 * 0.501 * FRAC_1_SQRT_2);
    assert!(cycles(centred.channel(0)).abs_diff(400) <= 4);
    assert!(cycles(raised.channel(1)).abs_diff(800) <= 8);
    assert_near(peak(raised.channel(0)), 0.0);
    assert_near(peak(raised.channel(1)), 0.5);

    let left = echoed.channel(0);
    let onset = left.iter().position(|sample| sample.abs() > 0.1);
    assert!(onset.is_some_and(|frame| frame.abs_diff(2400) < 96));
    assert_near(peak(&left[2544..2736]), 0.8);
    assert_near(peak(&left[4800..][2544..2736]), 0.4);
    assert_near(peak(echoed.channel(1)), 0.0);
    assert_near(peak(&filtered.channel(0)[4800..19_200]), 0.5 * FRAC_1_SQRT_2);

    assert_eq!(loaded.duration(), ms(500));
    assert_near(peak(duet.channel(0)), peak(&tune.channel(0)[..9600]));
    assert_eq!(position, Some(ms(200)));
    assert!(matches!(refused, Err(Error::NoVoice)));
    assert!(matches!(
        Tone::sine(440.0).notes("C4 X9", ms(100)),
        Err(Error::Note { number: 2, .. })
    ));
    assert!(!voice.is_playing() && !streamed.is_playing());
    assert_eq!((mixer.voices(), mixer.now()), (0, ms(3900)));
    Ok(())
}
