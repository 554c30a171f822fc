//! What the ear hears of the puzzle. `recipes` makes the files, each at the level that it plays at.

use std::time::Duration;

use osdl::Tick;
use osdl::sound::{Bus, Clip, Mixer, Result, Stream, Voice, semitones};
use osdl::ui::Cue;

use crate::rules::{Puzzle, Step};
use crate::saved::Settings;
use crate::view::{Angle, Animation, Beat, BurstKind};

/// The chime climbs this scale as the boxes are placed. It is the music's, in semitones.
const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
/// The music's gain under the fanfare.
const HUSHED: f32 = 0.15;
/// How long it stays so.
const FANFARE_TIME: Duration = Duration::from_millis(2500);
/// The pan at the island's left and right ends.
const WIDTH: f32 = 0.4;

/// A sound that no move makes.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Lost,
    Hint,
    Picked,
    Refused,
}

#[derive(Debug)]
pub struct Sounds {
    step: Clip,
    push: Clip,
    bump: Clip,
    undo: Clip,
    restart: Clip,
    placed: Clip,
    win: Clip,
    lost: Clip,
    hint: Clip,
    click: Clip,
    mixer: Mixer,
    effects: Bus,
    band: Bus,
    music: Voice,
    /// The last move of this tick, and its pitch. Were all played, fast typing would be a bang.
    next: Option<(Clip, f32)>,
    left_foot: bool,
    hush_left: Option<Duration>,
}

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!("../assets/sound/", $name))
    };
}

impl Sounds {
    /// Starts the music.
    pub fn new(mixer: &Mixer, settings: &Settings) -> Result<Self> {
        let [band, effects] = gains(settings).map(|gain| mixer.bus().gain(gain).build());
        let (band, music) = (band?, Stream::from_bytes(asset!("music.ogg"))?);
        let music = mixer.play(&music).on(&band).looping().fade_in(Duration::from_millis(600));
        Ok(Self {
            step: Clip::decode(asset!("step.wav"))?,
            push: Clip::decode(asset!("push.wav"))?,
            bump: Clip::decode(asset!("bump.wav"))?,
            undo: Clip::decode(asset!("undo.wav"))?,
            restart: Clip::decode(asset!("restart.ogg"))?,
            placed: Clip::decode(asset!("placed.ogg"))?,
            win: Clip::decode(asset!("win.ogg"))?,
            lost: Clip::decode(asset!("lost.ogg"))?,
            hint: Clip::decode(asset!("hint.ogg"))?,
            click: Clip::decode(asset!("click.wav"))?,
            music: music.start()?,
            mixer: mixer.clone(),
            effects: effects?,
            band,
            next: None,
            left_foot: false,
            hush_left: None,
        })
    }

    pub fn give_to_widgets(&self, tick: &mut Tick) {
        let clicks = [Cue::Press, Cue::Change, Cue::Back].map(|cue| (cue, self.click.clone()));
        let refusal = (Cue::Refuse, self.bump.clone());
        tick.set_ui_sounds(&self.effects, clicks.into_iter().chain([refusal]));
    }

    pub fn obey(&self, settings: &Settings) {
        for (bus, gain) in [&self.band, &self.effects].into_iter().zip(gains(settings)) {
            bus.fade_to(gain, Duration::from_millis(80));
        }
    }

    pub fn signal(&self, signal: Signal) {
        let clip = match signal {
            Signal::Lost => &self.lost,
            Signal::Hint => &self.hint,
            Signal::Picked => &self.click,
            Signal::Refused => &self.bump,
        };
        self.mixer.play(clip).on(&self.effects);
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
    pub fn play(&mut self, puzzle: &Puzzle, animation: &Animation, angle: Angle) {
        let pan = pan(puzzle, angle);
        if let Some((clip, pitch)) = self.next.take() {
            self.mixer.play(&clip).on(&self.effects).pitch(pitch).pan(pan);
        }
        let mut new_bursts = animation.bursts.iter().filter(|burst| burst.age == 0.0);
        if animation.since_win == Some(0.0) {
            self.mixer.play(&self.win).on(&self.effects);
            self.music.fade_to(HUSHED, Duration::from_millis(200));
            self.hush_left = Some(FANFARE_TIME);
        } else if new_bursts.any(|burst| burst.kind == BurstKind::Sparkles) {
            let pitch = semitones(SCALE[puzzle.placed().clamp(1, SCALE.len()) - 1]);
            self.mixer.play(&self.placed).on(&self.effects).pitch(pitch).pan(pan);
        }
    }

    /// Brings the music back after a fanfare, whatever screen shows by then.
    pub fn advance(&mut self, elapsed: Duration) {
        self.hush_left = self.hush_left.map(|left| left.saturating_sub(elapsed));
        if self.hush_left.take_if(|left| left.is_zero()).is_some() {
            self.music.fade_to(1.0, Duration::from_secs(2));
        }
    }
}

/// Those of the music and of the effects. Squared, a slider sounds even along its length.
fn gains(settings: &Settings) -> [f32; 2] {
    let gain = |percent: u8| f32::from(percent.min(100)) / 100.0;
    [settings.music, settings.effects].map(|it| gain(it) * gain(it) * f32::from(!settings.muted))
}

/// Follows the player across the screen.
fn pan(puzzle: &Puzzle, angle: Angle) -> f32 {
    let half = puzzle.level().size().as_vec2() / 2.0;
    let across = |at| angle.project(at, 0.0).x;
    WIDTH * across(puzzle.player().as_vec2() + 0.5 - half) / across(half.with_y(-half.y))
}
