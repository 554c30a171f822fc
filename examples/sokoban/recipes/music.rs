//! A slow waltz for a garden at dusk: a music box over a harp and a soft bass.

use std::time::Duration;

use osdl::sound::{Chorus, Clip, Filter, Mixer, Result, Reverb, Tone};

const BEAT: Duration = Duration::from_millis(750);
/// Each bar's bass note, and the three that the harp goes up and down.
const BARS: [[&str; 4]; 16] = [
    ["C3", "G3", "C4", "E4"],
    ["A2", "A3", "C4", "E4"],
    ["F2", "A3", "C4", "F4"],
    ["G2", "G3", "B3", "D4"],
    ["C3", "G3", "C4", "E4"],
    ["E3", "G3", "B3", "E4"],
    ["F3", "A3", "C4", "F4"],
    ["G2", "G3", "C4", "D4"],
    ["A2", "A3", "C4", "E4"],
    ["F2", "A3", "C4", "F4"],
    ["C3", "G3", "C4", "E4"],
    ["G2", "G3", "B3", "D4"],
    ["D3", "A3", "D4", "F4"],
    ["F2", "A3", "C4", "F4"],
    ["G2", "G3", "B3", "D4"],
    ["C3", "G3", "C4", "E4"],
];
const MELODY: &str = "
    E5:2 G5 | E5:3/2 D5:1/2 C5 | A4:2 C5 | D5:3 | E5:2 G5 | B5:3/2 A5:1/2 G5 | A5 G5 F5 | D5:3 |
    C5 E5 A5 | A5:3/2 G5:1/2 F5 | G5:2 E5 | D5:3 | F5 E5 D5 | C5:2 A4 | B4 C5 D5 | C5:3";

/// Frames a second. It halves the file.
pub const RATE: u32 = 16_000;

/// How long it takes to come round.
pub const TURN: Duration = BEAT.saturating_mul(3 * BARS.len() as u32);

/// One turn, and the start of the next until the first one's echoes have died away.
pub fn garden() -> Result<Clip> {
    let ms = Duration::from_millis;
    let twice = |tone: Tone, notes: &str| tone.notes(&format!("{notes} {notes}"), BEAT);
    let music_box = Tone::sine(440.0).overtone(2.0, 0.22).overtone(4.0, 0.06).attack(ms(6));
    let music_box = twice(music_box.decay(ms(3600), 0.0).release(ms(700)), MELODY)?;
    let ripples = BARS.map(|[_, a, b, c]| format!("-:1/2 {a}:1/2 {b}:1/2 {c}:1/2 {b}:1/2 {a}:1/2"));
    let harp = twice(Tone::pluck(440.0).attack(ms(8)).release(ms(900)), &ripples.join(" "))?;
    let bass = Tone::sine(440.0).overtone(2.0, 0.5).overtone(3.0, 0.15).attack(ms(40));
    let roots = BARS.map(|[root, ..]| format!("{root}:3")).join(" ");
    let bass = twice(bass.decay(ms(6000), 0.1).release(ms(250)), &roots)?;

    let (mixer, mut renderer) = Mixer::builder().offline();
    let room = mixer.bus().effect(Reverb::new(ms(2400)).damping(0.7).mix(0.16)).build()?;
    mixer.play(&music_box).gain(0.13).pan(0.15).on(&room);
    let harp = mixer.play(&harp).effect(Filter::low_pass(2400.0)).effect(Chorus::new().mix(0.06));
    harp.gain(0.075).pan(-0.2).on(&room);
    mixer.play(&bass).gain(0.07);
    mixer.master().set_gain(0.8);
    let full = renderer.record(TURN + ms(5000))?;
    // All that lies above half of the lower rate is 65 dB down, so nothing is heard to fold back.
    let frames = (0..full.frames() as usize).step_by((full.rate() / RATE) as usize);
    let samples = frames.flat_map(|frame| [0, 1].map(|side| full.channel(side)[frame]));
    Clip::from_samples(RATE, 2, &Vec::from_iter(samples))
}
