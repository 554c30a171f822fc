//! The flags that every game gets, and their parting from the game's own.

use std::ffi::OsString;
use std::io;

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};

use crate::Error;
use crate::error::printable;
use crate::files::{check_destination, same_file};
use crate::flags::Flags;
use crate::replay::Replay;

/// What a command line asks for.
#[derive(Debug, Default)]
pub(crate) struct CommandLine {
    pub flags: Flags,
    pub replay: Option<Replay>,
    /// The game's own arguments: those given, or else the replay's.
    pub arguments: Vec<OsString>,
}

impl CommandLine {
    /// Reads `words`, the program's name first. The matches hold the arguments of `game`.
    pub fn parse(
        game: Command,
        mut words: impl Iterator<Item = OsString>,
    ) -> Result<(Self, ArgMatches), clap::Error> {
        let program = words.next().unwrap_or_else(|| "game".into());
        let (common, mut arguments) = part(words);
        // The common flags are read alone first: a replay may hold arguments that the game requires.
        let first = [&program].into_iter().chain(&common);
        let flags = Flags::from(common_flags().try_get_matches_from(first)?);
        let replay = flags.replay.as_deref().map(Replay::load).transpose().map_err(refusal)?;

        let mut recorded = None;
        if let Some(replay) = &replay {
            check_against(&flags, &arguments, replay)
                .map_err(|cause| refusal(replay.fault(cause)))?;
            if !replay.header.arguments.is_empty() {
                arguments = replay.header.arguments.iter().map(OsString::from).collect();
                recorded = Some(replay);
            }
        }
        let all = [&program].into_iter().chain(&common).chain(&arguments);
        let matches = match (Flags::added_to(game).try_get_matches_from(all), recorded) {
            (Err(error), Some(replay)) => {
                let text = error.to_string();
                let cause =
                    printable(text.lines().next().unwrap_or("").trim_start_matches("error: "));
                return Err(refusal(replay.fault(format!("its arguments are refused: {cause}"))));
            }
            (matches, _) => matches?,
        };
        flags.check().map_err(refusal)?;
        Ok((Self { flags, replay, arguments }, matches))
    }
}

impl Flags {
    pub fn check_outputs(&self) -> Result<(), Error> {
        if let Some(path) = &self.record {
            let is_replay = || Replay::load(path).is_ok();
            check_destination(path, "a valid replay", is_replay).map_err(Error::write(path))?;
        }
        for (path, ending, nature) in [
            (&self.screenshot, "png", "a screenshot is a PNG picture"),
            (&self.audio_out, "wav", "the sound is saved as a WAV file"),
        ] {
            let Some(path) = path else { continue };
            let fits = path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ending));
            check_destination(path, &format!("a .{ending} file"), || fits)
                .map_err(Error::write(path))?;
            if !fits {
                let cause = io::Error::other(format!("{nature}: end its name in .{ending}"));
                return Err(Error::write(path)(cause));
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        if self.headless && self.ticks.is_none() && self.replay.is_none() {
            return Err("--headless needs --ticks N or --replay FILE, to know when to stop".into());
        }
        let record = ("--record", &self.record);
        let replay = ("--replay", &self.replay);
        let screenshot = ("--screenshot", &self.screenshot);
        let audio = ("--audio-out", &self.audio_out);
        for pair in [
            (record, replay),
            (screenshot, replay),
            (screenshot, record),
            (audio, replay),
            (audio, record),
        ] {
            if let ((writer, Some(a)), (other, Some(b))) = pair
                && same_file(a, b)
            {
                return Err(format!("{writer} would overwrite the file of {other}: name another"));
            }
        }
        Ok(())
    }
}

/// The command line may fill in what a replay leaves out, but not contradict it.
fn check_against(flags: &Flags, arguments: &[OsString], replay: &Replay) -> Result<(), String> {
    let header = &replay.header;
    let recorded = || header.arguments.iter().map(OsString::from);
    let (given, line) = if flags.seed.zip(header.seed).is_some_and(|(a, b)| a != b) {
        ("--seed", "seed")
    } else if flags.size.zip(header.size).is_some_and(|(a, b)| a != b) {
        ("--size", "size")
    } else if !arguments.is_empty()
        && !header.arguments.is_empty()
        && !recorded().eq(arguments.iter().cloned())
    {
        ("the game's arguments", "argument")
    } else if let Some(flag) = part(recorded()).0.first() {
        let flag = printable(&flag.to_string_lossy());
        return Err(format!("{flag} belongs on the command line, not among a replay's arguments"));
    } else {
        return Ok(());
    };
    Err(format!(
        "its `{line}` differs from the command line: leave out {given}, or edit the replay"
    ))
}

fn common_flags() -> Command {
    Flags::added_to(Command::new("game"))
}

/// Parts the common flags, with their values, from the game's own words.
fn part(mut words: impl Iterator<Item = OsString>) -> (Vec<OsString>, Vec<OsString>) {
    let flags = common_flags();
    let (mut common, mut own) = (Vec::new(), Vec::new());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        let name = text.strip_prefix("--").and_then(|flag| flag.split('=').next());
        if let Some(flag) = flags.get_arguments().find(|flag| flag.get_long() == name) {
            common.push(word);
            if flag.get_action().takes_values() && !text.contains('=') {
                common.extend(words.next());
            }
        } else {
            own.push(word);
            if text == "--" {
                own.extend(&mut words);
            }
        }
    }
    (common, own)
}

fn refusal(cause: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n"))
}
