//! The valley, with the player in it.

use osdl::{Frame, Scene, Tick};

use super::controls::{self, Action};
use super::ending::Ending;
use super::guide::Lesson;
use super::hud::Hud;
use super::notices::News;
use super::pause::Pause;
use super::{Next, Shared, Upgrades, faded, slowly_faded};
use crate::rules::{EventKind, Game, Intent};
use crate::sounds::{Music, Soundscape};
use crate::view::{Overlay, WorldView};

/// The hub is left in sight for this many ticks as it grows for the last time.
const ENDING_DELAY: u32 = 150;

/// The screen on which the player walks about. The world runs on under a robot's upgrades.
#[derive(Debug)]
pub struct Play {
    view: WorldView,
    soundscape: Soundscape,
    hud: Hud,
    lesson: Option<Lesson>,
    news: Option<News>,
    /// The names of the keys that carry and that use.
    keys: [String; 2],
    is_covered: bool,
    is_paused: bool,
    /// The last milestone that the player was told of.
    announced: usize,
    until_ending: Option<u32>,
}

impl Play {
    pub(super) fn new(shared: &Shared, tick: &Tick) -> Self {
        let game = &shared.game;
        Self {
            view: WorldView::new(&shared.art, game, tick.size()),
            soundscape: Soundscape::new(&shared.sounds, game),
            hud: Hud::new(game),
            lesson: None,
            news: None,
            keys: Default::default(),
            is_covered: false,
            is_paused: false,
            announced: game.milestone(),
            until_ending: game.ending().is_none().then_some(ENDING_DELAY),
        }
    }

    fn step(&mut self, intent: Intent, shared: &mut Shared, tick: &mut Tick) {
        shared.game.step(intent);
        tick.check_state(&shared.game);
        self.view.update(&shared.game, shared.game.events(), tick.duration(), tick.size());
        self.soundscape.follow(&shared.game, &shared.sounds, self.is_covered);
        self.hud.follow(&shared.game);
    }

    /// Opens what the last step asks for, and says why a key did nothing.
    fn answer(shared: &mut Shared) -> Option<Next> {
        let mut next = None;
        for event in shared.game.events().to_vec() {
            match event.kind {
                EventKind::UpgradesOpened { robot } => {
                    next = Some(faded(Next::push(Upgrades::new(robot))))
                }
                EventKind::NoRoom => shared.tell(shared.texts.get("no-room")),
                EventKind::FleetFull => shared.tell(shared.texts.get("fleet-full")),
                EventKind::TooDear => {
                    let missing = shared
                        .game
                        .robot_price()
                        .unwrap_or(0)
                        .saturating_sub(shared.game.resources());
                    shared.tell(shared.texts.fill("robot-too-dear", [("missing", missing.into())]));
                }
                _ => {}
            }
        }
        next
    }

    /// News waits for the player to be back in the valley.
    fn announce(&mut self, shared: &mut Shared) -> Option<Next> {
        let milestone = shared.game.milestone();
        if std::mem::replace(&mut self.announced, milestone) < milestone
            && milestone < Game::MILESTONES
        {
            self.news = Some(News::new(milestone, &shared.texts));
        }
        let totals = shared.game.ending()?;
        self.until_ending = self.until_ending?.checked_sub(1);
        self.until_ending.is_none().then(|| slowly_faded(Next::push(Ending::new(totals))))
    }
}

impl Scene<Shared> for Play {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        (self.is_covered, self.is_paused) = (false, false);
        shared.sounds.play_music(Music::Valley);
        self.step(controls::intent(tick, shared.settings.instant_pickup), shared, tick);
        self.keys =
            [Action::Carry, Action::Use].map(|it| controls::prompt(it, tick, &shared.texts));

        let asks_to_pause =
            self.hud.show(tick.ui(), shared) || tick.actions::<Action>().pressed(Action::Pause);
        let next = Self::answer(shared).or_else(|| {
            let next = self.announce(shared).or(asks_to_pause.then(|| faded(Next::push(Pause))));
            self.is_paused = next.is_some();
            next
        });
        if self.is_paused {
            shared.save();
        }
        if let Some(next) = next {
            (self.lesson, shared.notice) = (None, None);
            return next;
        }
        self.news.take_if(|news| !news.show(shared, tick));
        self.lesson = Lesson::due(&shared.game);
        if let (Some(lesson), None) = (&self.lesson, &self.news) {
            lesson.show(shared, tick);
        }
        Next::stay()
    }

    fn update_covered(&mut self, shared: &mut Shared, tick: &mut Tick) {
        self.is_covered = true;
        if self.is_paused {
            self.view.update(&shared.game, &[], std::time::Duration::ZERO, tick.size());
            self.soundscape.rest();
        } else {
            self.step(Intent::default(), shared, tick);
        }
        self.hud.show(tick.ui(), shared);
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let overlay = Overlay {
            texts: &shared.texts,
            look: &shared.look,
            carry_key: &self.keys[0],
            use_key: &self.keys[1],
            prompts: !self.is_covered,
            guide: self.lesson.as_ref().and_then(|lesson| lesson.place),
        };
        self.view.draw(&shared.game, frame, &overlay);
    }
}
