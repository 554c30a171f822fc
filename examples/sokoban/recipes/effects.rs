//! The effects. Those that have a pitch are in C major, like the music.

use std::time::Duration;

use osdl::sound::{Clip, Filter, Mixer, Result, Reverb, Tone};

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub fn all() -> Result<[(&'static str, Clip); 10]> {
    Ok([
        ("step", step()?),
        ("push", push()?),
        ("bump", bump()?),
        ("undo", undo()?),
        ("restart", restart()?),
        ("placed", placed()?),
        ("win", win()?),
        ("lost", lost()?),
        ("hint", hint()?),
        ("click", click()?),
    ])
}

/// Layers clips, each from its millisecond, into a mono one that ends in silence at `length`.
fn layered(length: u64, gain: f32, room: f32, layers: &[(u64, Clip)]) -> Result<Clip> {
    let (mixer, mut renderer) = Mixer::builder().offline();
    // What is below 70 Hz only makes small speakers rattle, and what is above 7 kHz soon tires.
    let bus =
        mixer.bus().gain(gain).effect(Filter::high_pass(70.0)).effect(Filter::low_pass(7000.0));
    let bus = bus.effect(Reverb::new(ms(1300)).mix(room)).build()?;
    for (start, clip) in layers {
        mixer.play(clip).pan(-1.0).on(&bus).at(ms(*start));
    }
    let body = renderer.record(ms(length * 3 / 4))?;
    bus.fade_to(0.0, ms(length / 5));
    let end = renderer.record(ms(length / 4))?;
    Clip::from_samples(mixer.rate(), 1, &[body.channel(0), end.channel(0)].concat())
}

/// Something hit, which dies away in `time` milliseconds.
fn struck(tone: Tone, time: u64, gain: f32) -> Tone {
    tone.attack(ms(2)).decay(ms(time), 0.0).length(ms(time / 2)).release(ms(time / 2)).gain(gain)
}

fn chime(frequency: f32, time: u64, gain: f32) -> Tone {
    struck(Tone::sine(frequency).overtone(2.0, 0.3).overtone(4.0, 0.1), time, gain)
}

/// A small boot on stone.
fn step() -> Result<Clip> {
    let heel = struck(Tone::sine(330.0).sweep_to(170.0), 120, 0.2);
    let grit = struck(Tone::noise(2400.0).sweep_to(700.0), 110, 0.2);
    layered(120, 1.3, 0.0, &[(0, heel.render()), (4, grit.render())])
}

/// Wood dragged over stone, which then settles.
fn push() -> Result<Clip> {
    let scrape = Tone::noise(800.0).sweep_to(420.0).vibrato(34.0, 5.0).seed(3);
    let scrape = scrape.attack(ms(25)).length(ms(140)).release(ms(60)).gain(0.24);
    let creak = Tone::triangle(150.0).sweep_to(118.0).vibrato(34.0, 1.0);
    let creak = creak.attack(ms(25)).length(ms(130)).release(ms(60)).gain(0.07);
    let thud = struck(Tone::sine(190.0).sweep_to(130.0).overtone(2.3, 0.5), 140, 0.16);
    layered(300, 1.4, 0.0, &[(0, scrape.render()), (0, creak.render()), (160, thud.render())])
}

/// A hollow knock.
fn bump() -> Result<Clip> {
    let knock = struck(Tone::sine(185.0).sweep_to(105.0).overtone(2.4, 0.55), 260, 0.28);
    let dust = struck(Tone::noise(900.0).seed(7), 70, 0.2);
    layered(240, 1.4, 0.0, &[(0, knock.render()), (0, dust.render())])
}

/// A blip that swells and falls, like a sound played backward.
fn undo() -> Result<Clip> {
    let blip = Tone::triangle(660.0).sweep_to(392.0).attack(ms(40)).length(ms(60)).release(ms(35));
    layered(140, 1.4, 0.0, &[(0, blip.gain(0.11).render())])
}

/// A rush of air as all is lifted, and the landing a quarter of a second later.
fn restart() -> Result<Clip> {
    let air = Tone::noise(2600.0).sweep_to(350.0).attack(ms(70)).length(ms(180)).release(ms(80));
    let notes = chime(440.0, 300, 0.1).notes("G5 E5 C5", ms(70))?;
    let landing = struck(Tone::sine(170.0).sweep_to(110.0).overtone(2.4, 0.4), 220, 0.22);
    layered(560, 1.4, 0.03, &[(0, air.gain(0.12).render()), (0, notes), (250, landing.render())])
}

fn placed() -> Result<Clip> {
    layered(
        1000,
        1.0,
        0.08,
        &[(0, chime(523.25, 900, 0.18).render()), (70, chime(784.0, 1200, 0.18).render())],
    )
}

fn win() -> Result<Clip> {
    let beat = ms(110);
    let bells = chime(440.0, 1600, 0.15).notes("C5 E5 G5 C6:2 A5 B5 C6+E6:8", beat)?;
    let strings = Tone::pluck(440.0).attack(ms(3)).release(ms(500)).gain(0.12);
    let strings = strings.notes("C3+G3+E4:3 F3+C4+A4:3 G3+D4 C3+G3+E4+C5:12", beat)?;
    layered(2800, 0.9, 0.12, &[(0, bells), (0, strings)])
}

/// Two notes that fall, once the push has been heard.
fn lost() -> Result<Clip> {
    let notes = struck(Tone::triangle(440.0), 500, 0.16).notes("E4 C4:2", ms(150))?;
    layered(800, 1.2, 0.04, &[(140, notes)])
}

fn hint() -> Result<Clip> {
    layered(700, 1.0, 0.08, &[(0, chime(440.0, 500, 0.1).notes("E5 A5 D6:2", ms(60))?)])
}

/// A wooden button.
fn click() -> Result<Clip> {
    let tap = struck(Tone::sine(784.0).sweep_to(620.0).overtone(2.7, 0.3), 70, 0.12);
    layered(100, 1.2, 0.0, &[(0, tap.render())])
}

/// A long effect is kept as Ogg Vorbis: as WAV, five of them would be a fifth of a page's download.
pub fn is_long(clip: &Clip) -> bool {
    clip.duration() > Duration::from_millis(500)
}

pub fn file(name: &str, clip: &Clip) -> String {
    format!("{name}.{}", if is_long(clip) { "ogg" } else { "wav" })
}

/// A comment for an Ogg file, which tells exactly what was encoded.
pub fn stamp(clip: &Clip) -> String {
    let bytes = Vec::from_iter(clip.channel(0).iter().flat_map(|sample| sample.to_le_bytes()));
    format!("RECIPE={:08x}", crc32fast::hash(&bytes))
}
