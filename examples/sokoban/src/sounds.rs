//! What the ear hears of the puzzle. `recipes` makes the files, each at the level that it plays at.

use std::time::Duration;

use osdl::sound::{Clip, Mixer, Result, Stream, Voice, semitones};

use crate::rules::{Puzzle, Step};
use crate::view::{Animation, Beat, BurstKind};

/// The chime climbs this scale as the boxes are placed. It is the music's, in semitones.
const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
/// The music's gain under the fanfare.
const HUSHED: f32 = 0.15;
/// How long it stays so, in seconds.
const FANFARE_TIME: f32 = 2.5;
/// The pan at the island's left and right corners.
const WIDTH: f32 = 0.4;

#[derive(Debug)]
pub struct Sounds {
    step: Clip,
    push: Clip,
    bump: Clip,
    undo: Clip,
    restart: Clip,
    placed: Clip,
    win: Clip,
    music: Voice,
    /// The last move of this tick, and its pitch. Were all played, fast typing would be a bang.
    next: Option<(Clip, f32)>,
    left_foot: bool,
    is_hushed: bool,
    is_muted: bool,
}

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!("../assets/sound/", $name))
    };
}

impl Sounds {
    /// Starts the music.
    pub fn new(mixer: &Mixer) -> Result<Self> {
        let music = Stream::from_bytes(asset!("music.ogg"))?;
        Ok(Self {
            step: Clip::decode(asset!("step.wav"))?,
            push: Clip::decode(asset!("push.wav"))?,
            bump: Clip::decode(asset!("bump.wav"))?,
            undo: Clip::decode(asset!("undo.wav"))?,
            restart: Clip::decode(asset!("restart.wav"))?,
            placed: Clip::decode(asset!("placed.wav"))?,
            win: Clip::decode(asset!("win.wav"))?,
            music: mixer.play(&music).looping().fade_in(Duration::from_millis(600)).start()?,
            next: None,
            left_foot: false,
            is_hushed: false,
            is_muted: false,
        })
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub fn toggle_mute(&mut self, mixer: &Mixer) {
        self.is_muted = !self.is_muted;
        mixer.master().fade_to(f32::from(!self.is_muted), Duration::from_millis(80));
    }

    pub fn note_beat(&mut self, beat: Beat) {
        let clip = match beat {
            Beat::Step(Step { pushed: None, .. }) => &self.step,
            Beat::Step(_) => &self.push,
            Beat::Undo(_) => &self.undo,
            Beat::Bump(..) => &self.bump,
        };
        self.left_foot = !self.left_foot;
        self.next = Some((clip.clone(), semitones(if self.left_foot { 0.6 } else { -0.6 })));
    }

    pub fn note_jump(&mut self) {
        self.next = Some((self.restart.clone(), 1.0));
    }

    /// Moves sound as their keys are pressed, and a box or a win as the picture shows it.
    pub fn play(&mut self, mixer: &Mixer, puzzle: &Puzzle, animation: &Animation) {
        let pan = pan(puzzle);
        if let Some((clip, pitch)) = self.next.take() {
            mixer.play(&clip).pitch(pitch).pan(pan);
        }
        let mut new_bursts = animation.bursts.iter().filter(|burst| burst.age == 0.0);
        if animation.since_win == Some(0.0) {
            mixer.play(&self.win);
        } else if new_bursts.any(|burst| burst.kind == BurstKind::Sparkles) {
            let degree = puzzle.placed().clamp(1, SCALE.len()) - 1;
            mixer.play(&self.placed).pitch(semitones(SCALE[degree])).pan(pan);
        }
        let hush = animation.since_win.is_some_and(|time| time < FANFARE_TIME);
        if std::mem::replace(&mut self.is_hushed, hush) != hush {
            let (gain, millis) = if hush { (HUSHED, 200) } else { (1.0, 2000) };
            self.music.fade_to(gain, Duration::from_millis(millis));
        }
    }
}

/// Follows the player across the screen, where x goes right and y left.
fn pan(puzzle: &Puzzle) -> f32 {
    let size = puzzle.level().size().as_vec2();
    let from_centre = puzzle.player().as_vec2() + 0.5 - size / 2.0;
    WIDTH * (from_centre.x - from_centre.y) / (size.element_sum() / 2.0)
}
