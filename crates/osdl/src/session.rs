//! A game being played, tick by tick, with or without a window.

use std::path::Path;

use crate::audio::Audio;
use crate::interrupt::Interrupt;
use crate::replay::{Happening, Recorder, Replay};
use crate::screen::Screen;
use crate::{Game, Result, Tick};

pub(crate) struct Session {
    pub game: Box<dyn Game>,
    pub tick: Tick,
    pub screen: Screen,
    pub audio: Audio,
    pub recorder: Option<Recorder>,
    pub interrupt: Option<Interrupt>,
    replay: Option<Replay>,
    ticks_run: u64,
    tick_limit: Option<u64>,
}

impl Session {
    pub fn new(
        game: Box<dyn Game>,
        tick: Tick,
        screen: Screen,
        audio: Audio,
        replay: Option<Replay>,
        tick_limit: Option<u64>,
    ) -> Self {
        let replay_limit = replay.as_ref().map(|replay| replay.last_tick.saturating_add(1));
        let tick_limit = tick_limit.or(replay_limit);
        Self {
            game,
            tick,
            screen,
            audio,
            recorder: None,
            interrupt: None,
            replay,
            ticks_run: 0,
            tick_limit,
        }
    }

    /// Never before the first tick, so that a game is always updated before it is drawn.
    pub fn is_over(&self) -> bool {
        self.ticks_run > 0
            && (self.tick.outcome.is_some()
                || self.tick_limit.is_some_and(|limit| self.ticks_run >= limit)
                || self.interrupt.as_ref().is_some_and(Interrupt::requested))
    }

    /// Runs one tick, on what happened `live` unless there is a replay.
    pub fn step(&mut self, live: &[Happening]) -> Result<()> {
        let number = self.ticks_run;
        let correction = self.audio.correction(self.replay.is_some());
        let corrected = correction.map(|frames| [live, &[Happening::SoundClock(frames)]].concat());
        let live = corrected.as_deref().unwrap_or(live);
        let happenings = self.replay.as_ref().map_or(live, |replay| replay.at(number));
        // Written before the update, so that a crash leaves a replay of the crash.
        if let Some(recorder) = &mut self.recorder {
            recorder.record(number, happenings)?;
        }
        for happening in happenings {
            if let Happening::SoundClock(frames) = *happening {
                self.audio.correct(frames)?;
            }
        }
        self.tick.advance(number, happenings);
        self.game.update(&mut self.tick);
        self.ticks_run += 1;
        self.audio.end_tick(number)
    }

    pub fn run_headless(&mut self) -> Result<()> {
        while !self.is_over() {
            self.step(&[])?;
        }
        Ok(())
    }

    /// Finishes every file even if one fails. The game's own failure is the one reported.
    pub fn finish(mut self, screenshot: Option<&Path>) -> Result<()> {
        let recorded = self.recorder.take().map_or(Ok(()), |mut recorder| recorder.end());
        let captured = screenshot.filter(|_| self.ticks_run > 0).map_or(Ok(()), |path| {
            Ok(self.screen.capture(&*self.game, &self.tick.viewport)?.save(path)?)
        });
        self.tick
            .outcome
            .take()
            .unwrap_or(Ok(()))
            .and(recorded)
            .and(captured)
            .and(self.audio.finish())
    }
}
