//! A game being played, tick by tick, with or without a window.

use crate::audio::Audio;
use crate::crash::CrashWatch;
use crate::flags::Flags;
use crate::interrupt::Interrupt;
use crate::replay::{Happening, Header, Recorder, Replay};
use crate::screen::{Screen, Shot};
use crate::stats::Stats;
use crate::{Error, Game, Result, Tick, host};

pub(crate) struct Session {
    pub game: Box<dyn Game>,
    pub tick: Tick,
    pub screen: Screen,
    pub audio: Audio,
    pub flags: Flags,
    pub interrupt: Option<Interrupt>,
    /// Until the recording begins.
    header: Header,
    recorder: Option<Recorder>,
    replay: Option<Replay>,
    pub ticks_run: u64,
    tick_limit: Option<u64>,
    pub stats: Option<Stats>,
    /// Last, so that the game has saved what it can before a crash is reported.
    pub crash_watch: Option<CrashWatch>,
}

impl Session {
    pub fn new(
        game: Box<dyn Game>,
        tick: Tick,
        screen: Screen,
        audio: Audio,
        replay: Option<Replay>,
        flags: Flags,
        header: Header,
    ) -> Self {
        let replay_limit = replay.as_ref().map(|replay| replay.last_tick.saturating_add(1));
        let tick_limit = flags.ticks.or(replay_limit);
        let (recorder, interrupt, ticks_run) = (None, None, 0);
        Self {
            stats: flags.stats.then(|| Stats::new(tick.rate)),
            crash_watch: None,
            game,
            tick,
            screen,
            audio,
            flags,
            interrupt,
            header,
            recorder,
            replay,
            ticks_run,
            tick_limit,
        }
    }

    /// Opens the outputs. Call it once the game is sure to run, as it replaces older ones.
    pub fn begin(&mut self) -> Result<()> {
        self.audio.begin(self.flags.audio_out.as_deref())?;
        let (header, saves) = (std::mem::take(&mut self.header), self.tick.saves.clone());
        let black_box = self.crash_watch.as_ref().map(|watch| watch.0.clone());
        if self.flags.record.is_some() || black_box.is_some() {
            let path = self.flags.record.clone();
            self.recorder = Some(Recorder::create(path, black_box, &header, saves)?);
        }
        Ok(())
    }

    /// Never before the first tick, so that a game is always updated before it is drawn.
    pub fn is_over(&self) -> bool {
        self.ticks_run > 0
            && (self.tick.outcome.is_some()
                || self.tick_limit.is_some_and(|limit| self.ticks_run >= limit)
                || self.is_interrupted())
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(Interrupt::requested)
    }

    /// Runs one tick, on what happened `live` unless there is a replay.
    pub fn step(&mut self, live: Vec<Happening>) -> Result<()> {
        let number = self.ticks_run;
        let mut happenings = self.replay.as_ref().map_or(live, |replay| replay.at(number).to_vec());
        happenings.extend(self.audio.correction(self.replay.is_some()).map(Happening::SoundClock));
        // Written before the update, so that a crash leaves a replay of the crash.
        self.record(|recorder| recorder.record(number, &happenings))?;
        if self.replay.as_ref().is_some_and(|replay| number > replay.last_tick) {
            self.tick.jobs.unscript();
        }
        let mut news = Vec::new();
        self.tick.jobs.poll(&mut news).map_err(Error::game)?;
        self.record(|recorder| recorder.record(number, &news))?;

        self.tick.number = number;
        self.apply(happenings.into_iter().chain(news))?;
        self.game.update(&mut self.tick);
        self.tick.end_ui();
        if self.tick.is_closing() {
            self.tick.quit();
        }
        self.ticks_run += 1;

        let hash = self.tick.checksum.value.take();
        self.record(|recorder| recorder.end_tick(number, hash))?;
        self.replay.iter().try_for_each(|replay| replay.check(number, hash))?;
        self.audio.end_tick(number)
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder) -> Result<()>) -> Result<()> {
        self.recorder.as_mut().map_or(Ok(()), write)
    }

    fn apply(&mut self, happenings: impl Iterator<Item = Happening>) -> Result<()> {
        let (tick, mut events) = (&mut self.tick, Vec::new());
        tick.desktop.dropped.clear();
        for happening in happenings {
            match happening {
                Happening::Input(event) => events.push(event),
                Happening::Resize(window) => tick.viewport = tick.viewport.resized(window),
                Happening::SoundClock(frames) => self.audio.correct(frames)?,
                Happening::Close => tick.desktop.is_closing = true,
                Happening::Dropped(file) => tick.desktop.dropped.push(file),
                Happening::Job(job, news) => {
                    tick.jobs.learn(job, &news).map_err(|cause| match &self.replay {
                        Some(replay) => replay.fault(format!("at tick {}, {cause}", tick.number)),
                        None => Error::game(cause),
                    })?;
                }
            }
        }
        tick.read(events);
        Ok(())
    }

    /// The screen, and what it is to show at `fraction` of the way from the last tick but one.
    pub fn shot(&mut self, fraction: f32) -> (&mut Screen, Shot<'_>) {
        let (game, widgets) = (&*self.game, &self.tick.interface.view);
        let (view, stats) =
            (self.tick.viewport, self.stats.as_ref().filter(|_| !self.flags.headless));
        (&mut self.screen, Shot { game, widgets, view, fraction, stats })
    }

    /// Finishes every file even if one fails. The game's own failure is the one reported.
    pub fn finish(&mut self) -> Result<()> {
        if let Some(stats) = self.stats.take().filter(|_| self.ticks_run > 0) {
            host::say(&stats.to_string());
        }
        let recorded = self.recorder.take().map_or(Ok(()), |mut recorder| recorder.end());
        let screenshot = self.flags.screenshot.take().filter(|_| self.ticks_run > 0);
        let captured = screenshot.map_or(Ok(()), |path| {
            let (screen, shot) = self.shot(1.0);
            Ok(screen.capture(&shot)?.save(path)?)
        });
        let outcome = self.tick.outcome.replace(Ok(())).unwrap_or(Ok(()));
        outcome.and(recorded).and(captured).and(self.audio.finish())
    }
}
