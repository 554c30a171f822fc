//! What every screen has, and what goes on whichever one shows.

use std::time::Duration;

use osdl::content::Random;
use osdl::{Frame, Setup, Texts, Tick};

use super::browser::Browser;
use super::controls::{self, Action};
use super::notices::{self, Notice};
use super::play::Play;
use super::{Next, faded};
use crate::Language;
use crate::level_file::{in_file, printable};
use crate::library::{Library, Shelf, Source};
use crate::saved::{Files, Progress, Settings};
use crate::sounds::{Signal, Sounds};
use crate::view::{Backdrop, Ornaments, theme};

/// Changes are written this often, and when the game ends.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

pub struct Shared {
    pub texts: Texts,
    pub settings: Settings,
    pub progress: Progress,
    pub library: Library,
    pub files: Files,
    pub sounds: Sounds,
    pub backdrop: Backdrop,
    pub ornaments: Ornaments,
    /// Gives the seeds of new levels.
    pub random: Random,
    /// What the pause menu asks of the level under it.
    pub asked: Option<Action>,
    notice: Option<Notice>,
    saved_settings: Settings,
    since_save: Duration,
}

impl Shared {
    pub fn new(setup: &mut Setup, language: Option<Language>) -> osdl::Result<Self> {
        let mut files = Files::new(setup.saves().clone());
        let settings = Settings::load(&mut files);
        let language = language.or(settings.language);
        let texts = language.unwrap_or(Language::nearest(setup.language())).texts();
        let sounds = Sounds::new(setup.sound(), &settings)?;
        sounds.give_to_widgets(setup);
        if settings.fullscreen {
            setup.set_fullscreen(true);
        }
        Ok(Self {
            progress: Progress::load(&mut files),
            library: Library::load(&mut files, &settings.dropped, &texts),
            saved_settings: settings.clone(),
            texts,
            settings,
            files,
            sounds,
            backdrop: Backdrop::default(),
            ornaments: Ornaments::default(),
            random: Random::new(setup.seed()),
            asked: None,
            notice: None,
            since_save: Duration::ZERO,
        })
    }

    /// Does all that does not depend on the screen.
    pub fn update(&mut self, tick: &mut Tick) -> Next {
        controls::follow(self.settings.view, tick);
        let actions = tick.actions::<Action>();
        if actions.pressed(Action::Mute) {
            self.settings.muted ^= true;
            self.sounds.obey(&self.settings);
            self.tell(self.texts.get(if self.settings.muted { "sound-off" } else { "sound-on" }));
        }
        if actions.pressed(Action::Fullscreen) {
            self.set_fullscreen(!tick.is_fullscreen(), tick);
        }
        let next = self.take_dropped_files(tick);

        self.sounds.advance(tick.duration());
        self.since_save += tick.duration();
        if self.since_save >= SAVE_INTERVAL || tick.is_closing() {
            self.save();
        }
        next.unwrap_or_else(|| {
            self.notice.take_if(|notice| !notice.show(tick));
            // Not in the first tick, in which the screen under it chooses where its focus starts.
            if tick.number() > 0 {
                notices::report_troubles(tick.ui(), &mut self.files, &self.texts);
            }
            Next::stay()
        })
    }

    /// The collection from `source`, which a screen got from the library.
    pub fn shelf(&self, source: Source) -> &Shelf {
        &self.library.shelves[&source]
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice::new(text, false));
    }

    pub fn refuse(&mut self, text: String) {
        self.sounds.signal(Signal::Refused);
        self.notice = Some(Notice::new(text, true));
    }

    pub fn set_language(&mut self, language: Language) {
        (self.settings.language, self.texts) = (Some(language), language.texts());
        self.library.speak(language);
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool, tick: &mut Tick) {
        self.settings.fullscreen = fullscreen;
        tick.set_fullscreen(fullscreen);
    }

    /// Goes to a level, if it can be played. `index` is from 0.
    pub fn play(&mut self, source: Source, index: usize) -> Option<Next> {
        Play::new(self, source, index).map(|play| faded(Next::restart(play)))
    }

    pub fn browse(&self, source: Option<Source>) -> Next {
        faded(Next::restart(Browser::new(self, source)))
    }

    /// Goes to the levels in `bytes`, or says why there are none.
    pub fn open(&mut self, source: Source, name: &str, bytes: &[u8]) -> Option<Next> {
        let added = self.library.add(source, (name, bytes), &mut self.files, &self.texts);
        if let Err(cause) = added {
            self.refuse(in_file(Some(name.as_ref()), cause, &self.texts));
            return None;
        }
        if source == Source::Dropped {
            name.clone_into(&mut self.settings.dropped);
        }
        (self.settings.collection, self.settings.level) = (source, 1);
        match self.shelf(source).keys.len() {
            // The browser tells of what was skipped.
            1 if self.shelf(source).collection.strays.is_empty() => self.play(source, 0),
            _ => Some(self.browse(Some(source))),
        }
    }

    pub fn open_pasted(&mut self, text: &str) -> Option<Next> {
        self.open(Source::Pasted, &self.texts.get("clipboard"), text.as_bytes())
    }

    /// Of several, opens the first that holds a level.
    fn take_dropped_files(&mut self, tick: &Tick) -> Option<Next> {
        tick.dropped_files().iter().find_map(|file| match file.bytes() {
            Ok(bytes) => self.open(Source::Dropped, file.name(), bytes),
            Err(error) => {
                let cause = match error {
                    osdl::Error::Read { cause, .. } => cause.to_string(),
                    other => other.to_string(),
                };
                let blanks = [
                    ("file", printable(Some(file.name().as_ref())).into()),
                    ("cause", cause.into()),
                ];
                self.refuse(self.texts.fill("unreadable", blanks));
                None
            }
        })
    }

    fn save(&mut self) {
        self.since_save = Duration::ZERO;
        self.progress.save(&mut self.files);
        if self.settings != self.saved_settings {
            self.settings.save(&mut self.files);
            self.saved_settings = self.settings.clone();
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.save();
        for trouble in &self.files.troubles {
            log::warn!("{}", notices::describe(trouble, &self.texts));
        }
    }
}

/// Dims what lies under a menu.
pub fn shade(frame: &mut Frame) {
    let screen = frame.area();
    frame.rect(screen, theme().palette().shade);
}
