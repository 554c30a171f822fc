//! What the ear hears. `recipes` makes the files, each at the level that it plays at.

mod list;
mod places;
mod soundscape;

use std::time::Duration;

use osdl::Setup;
use osdl::sound::{Bus, Clip, Mixer, Stream, Voice};
use osdl::ui::Cue;

pub use self::list::Sound;
use self::places::Places;
pub(crate) use self::soundscape::Soundscape;
use crate::Settings;

/// The music's gain under a fanfare.
const HUSHED: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Music {
    Menu,
    Valley,
}

/// The game's effects, music and ambience.
#[derive(Debug)]
pub struct Sounds {
    mixer: Mixer,
    /// By [`Sound`].
    clips: Vec<Clip>,
    motor: Clip,
    river: Stream,
    wind: Stream,
    /// By [`Music`].
    pieces: [Stream; 2],
    places: Places,
    band: Bus,
    effects: Bus,
    ambience: Bus,
    playing: Option<(Music, Voice)>,
    /// Until the music comes back from under a fanfare.
    hush: std::cell::Cell<Option<Duration>>,
}

impl Sounds {
    pub(crate) fn new(setup: &mut Setup, settings: &Settings) -> osdl::Result<Self> {
        let (assets, mixer) = (setup.assets(), setup.sound().clone());
        let clip = |name: &str| -> osdl::Result<_> {
            Ok(Clip::clone(&assets.get(&format!("sound/{name}.wav"))?.get()))
        };
        let stream = |name: &str| -> osdl::Result<_> {
            Ok(Stream::clone(&assets.get(&format!("sound/{name}.ogg"))?.get()))
        };
        let [band, effects, ambience] = gains(settings).map(|gain| mixer.bus().gain(gain).build());
        let sounds = Self {
            clips: list::FILES.iter().map(|name| clip(name)).collect::<osdl::Result<_>>()?,
            motor: clip("motor")?,
            river: stream("river")?,
            wind: stream("wind")?,
            pieces: [stream("menu")?, stream("valley")?],
            places: Places::new(&assets.get("map/valley.tmx")?.get()),
            band: band?,
            effects: effects?,
            ambience: ambience?,
            playing: None,
            hush: None.into(),
            mixer,
        };
        let cues = [
            (Cue::Focus, Sound::Select),
            (Cue::Press, Sound::Click),
            (Cue::Back, Sound::Click),
            (Cue::Change, Sound::Switch),
            (Cue::Refuse, Sound::Locked),
        ];
        setup.set_ui_sounds(&sounds.effects, cues.map(|(cue, it)| (cue, sounds.clip(it).clone())));
        Ok(sounds)
    }

    fn clip(&self, sound: Sound) -> &Clip {
        &self.clips[sound as usize]
    }

    /// Plays `sound` from no place in particular. The music gives way to a fanfare.
    pub fn play(&self, sound: Sound) {
        let clip = self.clip(sound);
        self.mixer.play(clip).on(&self.effects);
        if let (Sound::Solved | Sound::Milestone | Sound::Ending, Some((_, music))) =
            (sound, &self.playing)
        {
            music.fade_to(HUSHED, Duration::from_millis(200));
            self.hush.set(self.hush.get().max(Some(clip.duration() * 3 / 4)));
        }
    }

    /// Goes over to `music`, unless that is what plays.
    pub(crate) fn play_music(&mut self, music: Music) {
        if self.playing.as_ref().is_some_and(|(playing, _)| *playing == music) {
            return;
        }
        let gain = if self.hush.get().is_some() { HUSHED } else { 1.0 };
        let play =
            self.mixer.play(&self.pieces[music as usize]).on(&self.band).looping().gain(gain);
        let voice = play.fade_in(Duration::from_millis(700)).start().ok();
        if let Some((_, old)) = std::mem::replace(&mut self.playing, voice.map(|it| (music, it))) {
            old.stop(Duration::from_millis(700));
        }
    }

    pub(crate) fn obey(&self, settings: &Settings) {
        for (bus, gain) in
            [&self.band, &self.effects, &self.ambience].into_iter().zip(gains(settings))
        {
            bus.fade_to(gain, Duration::from_millis(80));
        }
    }

    /// Has a bird sing, for a player who sets that volume away from the valley.
    pub(crate) fn sample_ambience(&self) {
        self.mixer.play(self.clip(Sound::BirdCall)).on(&self.ambience);
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        let Some(left) = self.hush.take() else { return };
        match (left.checked_sub(elapsed), &self.playing) {
            (None, Some((_, music))) => music.fade_to(1.0, Duration::from_secs(2)),
            (left, _) => self.hush.set(left),
        }
    }
}

/// Squared, a slider sounds even along its length.
fn gains(settings: &Settings) -> [f32; 3] {
    settings.volumes().map(|percent| f32::from(percent.min(100)) / 100.0).map(|it| it * it)
}
