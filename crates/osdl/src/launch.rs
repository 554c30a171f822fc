//! From an app's options, its command line and its replay to a game that is ready to play.

use osdl_data::Store;
use osdl_input::Input;

use crate::audio::{Audio, Output};
use crate::checksum::Checksum;
use crate::command_line::CommandLine;
use crate::crash::CrashWatch;
use crate::desktop::Desktop;
use crate::error::printable;
use crate::flags::Flags;
use crate::interface::Interface;
use crate::job::Jobs;
use crate::replay::{Header, Replay};
use crate::screen::Screen;
use crate::session::Session;
use crate::viewport::Viewport;
use crate::{App, Assets, Game, Result, Saves, Setup, Tick, host};

/// Who plays the game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Loop,
    /// No window, and nothing of the machine: neither its language nor a new seed.
    Harness,
}

impl App {
    /// Makes the game. It opens no window, and writes no output.
    pub(crate) fn launch<G: Game>(
        &mut self,
        player: Player,
        start: impl FnOnce(&mut Setup) -> Result<G>,
    ) -> Result<Session> {
        let CommandLine { mut flags, mut replay, arguments } =
            std::mem::take(&mut self.command_line);
        flags.headless |= player == Player::Harness;
        flags.check_outputs()?;
        replay.iter().try_for_each(|replay| self.check_origin(replay))?;
        let given = replay.as_mut().map(|replay| std::mem::take(&mut replay.header));
        let given = given.unwrap_or_default();

        let window = given.size.or(flags.size).unwrap_or(self.size);
        let rate = given.tick_rate.unwrap_or(self.tick_rate);
        let output = match player {
            Player::Harness => Output::Memory,
            Player::Loop if flags.audio_out.is_some() => Output::File,
            Player::Loop => Output::Speakers,
        };
        let (mixer, audio) = Audio::new(rate, flags.headless, output);
        let store = if replay.is_some() { replayed_store(&given) } else { self.real_store(&flags) };
        let is_fullscreen = given.fullscreen || (flags.fullscreen && replay.is_none());
        let is_checked = flags.record.is_some() || replay.as_ref().is_some_and(Replay::has_hashes);
        let is_played = self.owns_process && !flags.headless && replay.is_none();
        let crash_watch = is_played
            .then(|| CrashWatch::start(&self.title, self.version.clone(), store.clone().ok()));
        let tick = Tick {
            number: 0,
            rate,
            input: Input::new(),
            actions: Vec::new(),
            mixer,
            assets: Assets::new(self.assets.clone()),
            saves: Saves::new(store, is_played || flags.record.is_some()),
            interface: Interface::new(),
            desktop: Desktop { is_fullscreen, ..Desktop::default() },
            jobs: Jobs::new(replay.iter().flat_map(Replay::jobs).collect(), !flags.headless),
            checksum: Checksum { is_wanted: is_checked, value: None },
            viewport: Viewport::new(self.size.as_vec2(), self.scaling, window),
            outcome: None,
        };
        let is_free = player == Player::Loop;
        let seed = given.seed.or(flags.seed).or(self.seed);
        let language = given.language.or(self.language.take());
        let mut setup = Setup {
            seed: seed.or(is_free.then(host::entropy)).unwrap_or(0),
            language: language.or(system_language().filter(|_| is_free)).unwrap_or("en".into()),
            files: given.files,
            tick,
        };
        let game = Box::new(start(&mut setup)?);

        let header = Header {
            game: self.id.take(),
            version: self.version.take(),
            seed: Some(setup.seed),
            size: Some(window),
            fullscreen: is_fullscreen,
            tick_rate: Some(rate),
            language: Some(setup.language),
            arguments: arguments.iter().map(|word| word.to_string_lossy().into_owned()).collect(),
            files: setup.files,
            saves: setup.tick.saves.take_found().into_iter().collect(),
        };
        let screen = Screen::new(flags.threads.map(usize::from));
        let mut session = Session::new(game, setup.tick, screen, audio, replay, flags, header);
        session.crash_watch = crash_watch;
        Ok(session)
    }

    fn real_store(&mut self, flags: &Flags) -> Result<Store, String> {
        match (flags.data_dir.as_ref().map(Store::at).or(self.store.take()), &self.id) {
            (Some(store), _) => Ok(store),
            (None, _) if flags.headless => Ok(Store::in_memory()),
            (None, None) => Err("saves need a folder: name it with App::id".into()),
            (None, Some(id)) => host::store(id),
        }
    }

    fn check_origin(&self, replay: &Replay) -> Result<()> {
        if let Some(theirs) = &replay.header.game
            && self.id.as_ref() != Some(theirs)
        {
            let ours = self.id.as_ref().unwrap_or(&self.title);
            let theirs = printable(theirs);
            return Err(
                replay.fault(format!("it is a replay of {theirs}, and this game is {ours}"))
            );
        }
        if let (Some(theirs), Some(ours)) = (&replay.header.version, &self.version)
            && theirs != ours
        {
            let theirs = printable(theirs);
            log::warn!("the replay is of version {theirs}, not {ours}: it may play differently");
        }
        Ok(())
    }
}

fn replayed_store(header: &Header) -> Result<Store, String> {
    let store = Store::in_memory();
    let filled = header.saves.iter().try_for_each(|(name, bytes)| store.write(name, bytes));
    filled.map(|()| store).map_err(|error| error.to_string())
}

fn system_language() -> Option<String> {
    sys_locale::get_locales().next().filter(|tag| !matches!(tag.as_str(), "" | "C" | "POSIX"))
}
