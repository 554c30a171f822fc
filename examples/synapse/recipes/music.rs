//! Two pieces in D major, in bars of four beats, on one theme that climbs from A to F sharp.

use std::time::Duration;

use osdl::sound::{Clip, Echo, Filter, Mixer, Result, Reverb, Tone};

use crate::instruments::{glass, hit, marimba, ms, pad};

/// Keeps the files small. Only the shaker has anything over 8 kHz.
const RATE: u32 = 32_000;

/// A bass note, then four to play over it, from the lowest.
type Chord = [&'static str; 5];

const D: Chord = ["D2", "A3", "D4", "F#4", "A4"];
const D_OVER_F: Chord = ["F#2", "A3", "D4", "E4", "A4"];
const G: Chord = ["G2", "B3", "D4", "F#4", "B4"];
const A: Chord = ["A2", "A3", "C#4", "E4", "A4"];
const A_SUS: Chord = ["A2", "A3", "D4", "E4", "A4"];
const B_MINOR: Chord = ["B2", "B3", "D4", "F#4", "A4"];
const E_MINOR: Chord = ["E2", "B3", "D4", "G4", "B4"];
const F_MINOR: Chord = ["F#2", "A3", "C#4", "E4", "A4"];

/// Eight bars, and the tune that goes with them.
type Phrase = ([Chord; 8], &'static str);

const THEME: Phrase = (
    [D, G, B_MINOR, A, D_OVER_F, G, E_MINOR, A],
    "A4:1/2 D5:1/2 E5:1/2 F#5:3/2 A5 | F#5:3/2 E5:1/2 D5:2 | B4:1/2 D5:1/2 E5:1/2 F#5:3/2 B5 |
     A5:3/2 F#5:1/2 E5:2 | A4:1/2 D5:1/2 E5:1/2 F#5:3/2 A5 | B5:3/2 A5:1/2 F#5 D5 |
     E5:3/2 G5:1/2 F#5 D5 | E5:3 -",
);
const ANSWER: Phrase = (
    [B_MINOR, G, D, A, G, F_MINOR, E_MINOR, A],
    "F#5 B5 D6:3/2 C#6:1/2 | B5:3/2 A5:1/2 B5:2 | A5 F#5 D5:3/2 F#5:1/2 | E5:3 - |
     D5:1/2 E5:1/2 F#5:1/2 B5:3/2 A5 | A5:3/2 E5:1/2 C#5:2 | B4 E5 G5 F#5 | E5:2 C#5 -",
);
const MORNING: Phrase = (
    [D, D, G, G, D, B_MINOR, G, A_SUS],
    "-:4 | -:2 A5:1/2 F#5:1/2 E5 | D5:4 | -:4 | -:4 | -:2 B5:1/2 A5:1/2 F#5 | D5:4 | -:4",
);
const STROLL: Phrase = (
    [D, A, B_MINOR, G, D, E_MINOR, A, D],
    "F#4:3/2 A4:1/2 D5 C#5:1/2 D5:1/2 | E5:3/2 C#5:1/2 A4:2 | B4:3/2 D5:1/2 F#5 E5:1/2 D5:1/2 |
     B4:3 - | A4:3/2 D5:1/2 F#5 A5 | G5:3/2 F#5:1/2 E5 B4 | C#5:3/2 D5:1/2 E5 C#5 | D5:3 -",
);
const RIVERSIDE: Phrase = (
    [G, A, F_MINOR, B_MINOR, E_MINOR, D_OVER_F, G, A_SUS],
    "B4:2 D5:2 | C#5:3 E5 | A4:2 C#5:2 | D5:3 - | G4:2 B4:2 | A4:3 D5 | B4:2 D5 F#5 | E5:3 -",
);
const REST: &str = "-:32";

/// A piece, as the lines that each instrument plays.
struct Score<const N: usize> {
    phrases: [Phrase; N],
    beat: Duration,
}

impl<const N: usize> Score<N> {
    fn turn(&self) -> Duration {
        self.beat * 32 * N as u32
    }

    /// Plays what `line` gives for each phrase, by its index, and then the first again.
    fn play(&self, tone: &Tone, line: impl Fn(usize) -> String) -> Result<Clip> {
        tone.notes(&(0..N).chain([0]).map(line).collect::<Vec<_>>().join(" "), self.beat)
    }

    /// The tunes of these phrases.
    fn tune(&self, tone: &Tone, during: &[usize]) -> Result<Clip> {
        self.play(tone, |it| if during.contains(&it) { self.phrases[it].1 } else { REST }.into())
    }

    /// `figure` in each bar of these phrases. Its letters `v` to `z` are the notes of the chord.
    fn figure(&self, tone: &Tone, figure: &str, during: &[usize]) -> Result<Clip> {
        let bar = |chord: Chord| {
            ('v'..='z').zip(chord).fold(figure.to_owned(), |bar, (it, note)| bar.replace(it, note))
        };
        self.play(tone, |it| match during.contains(&it) {
            true => self.phrases[it].0.map(bar).join(" "),
            false => REST.into(),
        })
    }
}

fn bass() -> Tone {
    let tone = Tone::sine(440.0).overtone(2.0, 0.6).overtone(3.0, 0.22).overtone(4.0, 0.08);
    tone.attack(ms(14)).decay(ms(4000), 0.1).release(ms(120))
}

/// Slow and wide: crystal bells over a harp. Gives one turn and five seconds, and the turn.
pub fn menu() -> Result<(Clip, Duration)> {
    let (score, all) = (Score { phrases: [THEME, ANSWER], beat: ms(720) }, &[0, 1]);
    let bells = score.tune(&glass(4200).release(ms(900)), all)?;
    let harp = Tone::pluck(440.0).attack(ms(6)).release(ms(800));
    let harp = score.figure(&harp, "w:1/2 x:1/2 y:1/2 z:1/2 x:1/2 y:1/2 z:1/2 y:1/2", all)?;
    let (low, high) = (score.figure(&pad(), "w+y:4", all)?, score.figure(&pad(), "x:4", all)?);

    let (mixer, mut renderer) = Mixer::builder().rate(RATE).offline();
    let hall = mixer.bus().effect(Reverb::new(ms(2800)).damping(0.6).mix(0.2)).build()?;
    let echo = Echo::new(score.beat * 3 / 4).gain(0.2).feedback(0.25);
    mixer.play(&bells).effect(echo).gain(0.26).pan(0.15).on(&hall);
    mixer.play(&harp).effect(Filter::low_pass(2200.0)).gain(0.13).pan(-0.3).on(&hall);
    mixer.play(&low).effect(Filter::low_pass(1100.0)).gain(0.05).pan(-0.5).on(&hall);
    mixer.play(&high).effect(Filter::low_pass(1100.0)).gain(0.05).pan(0.6).on(&hall);
    mixer.play(&score.figure(&bass(), "v:3 v", all)?).gain(0.12);
    Ok((renderer.record(score.turn() + ms(5000))?, score.turn()))
}

/// At a walk, and quiet enough to think over: a marimba, a flute, and light percussion that comes
/// and goes.
pub fn valley() -> Result<(Clip, Duration)> {
    let score = Score { phrases: [MORNING, STROLL, RIVERSIDE, THEME, ANSWER], beat: ms(625) };
    let (all, busy) = (&[0, 1, 2, 3, 4], &[1, 3, 4]);
    let flute = Tone::sine(440.0).overtone(2.0, 0.25).overtone(3.0, 0.1).vibrato(4.8, 0.09);
    let flute = score.tune(&flute.attack(ms(70)).decay(ms(3000), 0.5).release(ms(160)), &[1, 2])?;
    let bells = score.tune(&glass(3000).release(ms(700)), &[0, 3, 4])?;
    let bar = marimba(1100).release(ms(300));
    let on_beat = score.figure(&bar, "w:3/2 x:3/2 w", &[0, 1, 3, 4])?;
    let off_beat = score.figure(&bar, "-:1/2 y:1/2 z y:3/2 x:1/2", &[0, 1, 3, 4])?;
    let harp = Tone::pluck(440.0).attack(ms(6)).release(ms(900));
    let harp = score.figure(&harp, "w:1/2 x:1/2 y:1/2 z:3/2 y", &[2, 4])?;
    let shaker = hit(Tone::noise(440.0), 160).attack(ms(12));
    let shaker = score.figure(&shaker, "-:1/2 C9 C9 C9 C9:1/4 A8:1/4", busy)?;
    let drum = score.figure(
        &hit(Tone::sine(440.0).overtone(2.3, 0.3), 260),
        "D2:2 A2:3/2 D2:1/2",
        busy,
    )?;

    let (mixer, mut renderer) = Mixer::builder().rate(RATE).offline();
    let glade = mixer.bus().effect(Reverb::new(ms(2000)).damping(0.7).mix(0.15)).build()?;
    let echo = Echo::new(score.beat * 3 / 4).gain(0.22).feedback(0.25);
    mixer.play(&flute).gain(0.085).pan(0.1).on(&glade);
    mixer.play(&bells).effect(echo).gain(0.15).pan(0.1).on(&glade);
    mixer.play(&on_beat).gain(0.15).pan(-0.4).on(&glade);
    mixer.play(&off_beat).gain(0.11).pan(0.45).on(&glade);
    mixer.play(&harp).effect(Filter::low_pass(2000.0)).gain(0.09).pan(-0.25).on(&glade);
    let chords = score.figure(&pad(), "w+x+y:4", all)?;
    mixer.play(&chords).effect(Filter::low_pass(900.0)).gain(0.025).on(&glade);
    mixer.play(&shaker).effect(Filter::high_pass(4500.0)).gain(0.03).pan(0.3);
    mixer.play(&drum).gain(0.09);
    mixer.play(&score.figure(&bass(), "v:3/2 v:3/2 -:1/2 v:1/2", all)?).gain(0.085);
    mixer.master().set_gain(1.3);
    Ok((renderer.record(score.turn() + ms(5000))?, score.turn()))
}
