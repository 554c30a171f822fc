//! The effects. Those that have a pitch are in D major, like the music. What goes well rises, and
//! what is refused falls.

use std::f32::consts::TAU;

use osdl::sound::{Clip, Result, Tone};

use crate::instruments::{RATE, beep, effect, glass, hit, marimba, ms, pad, peaking_at};

type Named = Vec<(&'static str, Clip)>;

/// A dull blow, whose pitch drops.
fn thud(from: f32, to: f32, time: u64, gain: f32) -> Clip {
    hit(Tone::sine(from).sweep_to(to).overtone(2.3, 0.4), time).gain(gain).render()
}

/// A burst of noise up to `cutoff`.
fn grit(cutoff: f32, time: u64, gain: f32) -> Clip {
    hit(Tone::noise(cutoff).seed(cutoff as u64), time).gain(gain).render()
}

/// A small motor that speeds up or slows down.
fn servo(from: f32, to: f32, time: u64, gain: f32) -> Clip {
    let tone = beep(from).sweep_to(to).vibrato(38.0, 0.5).attack(ms(20));
    tone.length(ms(time)).gain(gain).render()
}

/// Air that moves.
fn whoosh(from: f32, to: f32, time: u64, gain: f32) -> Clip {
    let tone = Tone::noise(from).sweep_to(to).attack(ms(time * 2 / 3)).length(ms(time));
    tone.release(ms(time / 2)).gain(gain).render()
}

/// The player, the robots and the hub.
pub fn valley() -> Result<Named> {
    let step = [
        (0, thud(240.0, 130.0, 110, 0.5)),
        (5, grit(1500.0, 120, 0.45)),
        (45, grit(3200.0, 70, 0.12)),
    ];
    let lift = [
        (0, thud(200.0, 260.0, 90, 0.4)),
        (10, servo(294.0, 587.0, 130, 0.3)),
        (150, beep(440.0).gain(0.3).notes("A5 D6", ms(55))?),
    ];
    let set_down = [
        (0, servo(520.0, 277.0, 100, 0.22)),
        (100, thud(190.0, 110.0, 220, 0.7)),
        (100, grit(2000.0, 90, 0.25)),
    ];
    let collect = [(0, grit(5000.0, 35, 0.25)), (0, glass(330).notes("A5:3", ms(100))?)];
    let full = [(0, beep(440.0).notes("F#5 -:1/2 F#5 -:1/2 B5:5/2", ms(60))?)];
    let deliver =
        [(0, glass(700).notes("D5 A5 D6 F#6:8", ms(55))?), (0, thud(147.0, 147.0, 400, 0.3))];
    let new_robot = [
        (0, whoosh(400.0, 3000.0, 200, 0.2)),
        (0, servo(147.0, 440.0, 200, 0.25)),
        (210, thud(220.0, 150.0, 160, 0.5)),
        (260, beep(440.0).gain(0.35).notes("A4 D5 F#5 -:1/2 A5:2", ms(70))?),
        (500, glass(900).gain(0.3).notes("D6+A6:8", ms(70))?),
    ];
    let hum = Tone::square(440.0).attack(ms(12)).decay(ms(500), 0.2).release(ms(50)).gain(0.12);
    let too_poor = [
        (0, beep(440.0).notes("E4 -:1/4 B3:2", ms(110))?),
        (0, hum.notes("E3 -:1/4 B2:2", ms(110))?),
    ];
    Ok(vec![
        ("step", effect(140, -17.0, 0.0, &step)?),
        ("lift", effect(340, -11.0, 0.02, &lift)?),
        ("set-down", effect(330, -9.0, 0.02, &set_down)?),
        ("collect", effect(300, -17.0, 0.04, &collect)?),
        ("full", effect(450, -16.0, 0.04, &full)?),
        ("motor", motor()?),
        ("deliver", effect(800, -10.0, 0.1, &deliver)?),
        ("new-robot", effect(1200, -8.0, 0.08, &new_robot)?),
        ("too-poor", effect(480, -14.0, 0.03, &too_poor)?),
        ("milestone", fanfare(2400, "A4 D5 E5 F#5:2 A5+D6:10", "G3+D4+B4:5 D3+A3+F#4+E5:7", 120)?),
        ("ending", ending()?),
    ])
}

/// The first notes of the theme, over `chords`.
fn fanfare(length: u64, tune: &str, chords: &str, beat: u64) -> Result<Clip> {
    let harp = Tone::pluck(440.0).attack(ms(4)).release(ms(600)).gain(0.3);
    let layers = [
        (0, glass(1900).notes(tune, ms(beat))?),
        (0, harp.notes(chords, ms(beat))?),
        (0, pad().attack(ms(150)).release(ms(350)).gain(0.09).notes(chords, ms(beat))?),
    ];
    effect(length, -6.0, 0.16, &layers)
}

fn ending() -> Result<Clip> {
    let tune = "A4 D5 E5 F#5:3 A5:2 | B5:3 A5 B5:2 C#6:2 | F#5+A5+D6:10";
    let chords = "D3+A3+F#4:8 | G3+D4+B4:4 A3+E4+C#5:4 | D3+A3+D4+F#4:8";
    fanfare(4800, tune, chords, 165)
}

/// Half a second of a toy motor and its wheels. Every part has whole cycles in that, so it loops.
fn motor() -> Result<Clip> {
    let sample = |frame: u32| {
        let wave = |hertz: u32| libm::sinf(TAU * (frame * hertz % RATE) as f32 / RATE as f32);
        let hum = wave(146) + 0.5 * wave(294) + 0.3 * wave(440) + 0.1 * wave(588);
        let gears = (wave(880) + 0.4 * wave(1322)) * (1.0 + wave(22)) * 0.05;
        hum * (1.0 + 0.25 * wave(12)) + gears
    };
    peaking_at(-28.0, &(0..RATE / 2).map(sample).collect::<Vec<_>>())
}

/// The buttons, the upgrade tree and the puzzles.
pub fn menus() -> Result<Named> {
    let click = [(0, marimba(110).notes("D5", ms(90))?), (0, grit(4000.0, 25, 0.2))];
    let open =
        [(0, whoosh(500.0, 3500.0, 110, 0.16)), (40, marimba(420).notes("D4 A4 E5:4", ms(55))?)];
    let place = [
        (0, grit(4500.0, 25, 0.3)),
        (0, thud(330.0, 220.0, 130, 0.6)),
        (45, grit(6000.0, 25, 0.3)),
        (45, marimba(200).gain(0.35).notes("A4", ms(160))?),
    ];
    let remove =
        [(0, grit(3000.0, 30, 0.2)), (0, hit(Tone::sine(740.0).sweep_to(250.0), 220).render())];
    let spark = hit(Tone::triangle(587.0).sweep_to(1480.0).vibrato(70.0, 1.5), 130).gain(0.4);
    let wire = [(0, spark.render()), (60, glass(260).gain(0.3).notes("F#6", ms(200))?)];
    let switch = [(0, grit(5500.0, 20, 0.4)), (28, thud(990.0, 740.0, 60, 0.5))];
    let rattle = || hit(Tone::sine(370.0).overtone(2.76, 0.7).overtone(5.4, 0.3), 110).render();
    let locked = [
        (0, rattle()),
        (0, grit(2500.0, 30, 0.2)),
        (85, rattle()),
        (85, thud(160.0, 120.0, 130, 0.4)),
    ];
    let cannot_place = [(0, thud(196.0, 165.0, 200, 0.5)), (0, servo(208.0, 175.0, 110, 0.25))];
    let invalid = [(
        0,
        beep(440.0)
            .decay(ms(900), 0.1)
            .vibrato(7.0, 0.2)
            .notes("A4+C5 G#4+B4 G4+A#4:5/2", ms(140))?,
    )];
    let purchase = [
        (0, grit(6000.0, 50, 0.2)),
        (0, glass(800).notes("B5 E6:8", ms(75))?),
        (75, marimba(400).gain(0.3).notes("E4+B4", ms(300))?),
    ];
    let cannot_purchase = [(0, marimba(260).notes("F4 D4:2", ms(110))?)];
    Ok(vec![
        ("click", effect(110, -14.0, 0.0, &click)?),
        ("select", effect(80, -21.0, 0.0, &[(0, marimba(80).notes("B5", ms(60))?)])?),
        ("open", effect(520, -12.0, 0.08, &open)?),
        ("place", effect(240, -10.0, 0.02, &place)?),
        ("remove", effect(180, -13.0, 0.0, &remove)?),
        ("wire", effect(280, -14.0, 0.04, &wire)?),
        ("switch", effect(100, -14.0, 0.0, &switch)?),
        ("locked", effect(230, -12.0, 0.0, &locked)?),
        ("cannot-place", effect(220, -10.0, 0.0, &cannot_place)?),
        ("solved", fanfare(1700, "D5 F#5 A5 B5 D6+F#6:12", "A3+E4:4 D3+A3+F#4:8", 80)?),
        ("invalid", effect(750, -12.0, 0.05, &invalid)?),
        ("purchase", effect(750, -10.0, 0.08, &purchase)?),
        ("cannot-purchase", effect(360, -10.0, 0.02, &cannot_purchase)?),
    ])
}
