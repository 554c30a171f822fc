use std::collections::BTreeMap;
use std::mem::replace;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use osdl_data::Store;

use super::words::{Parsed, alone, cite, first_word, read_text, whole_number};
use super::{FORMAT, Happening, MAX_TICK_RATE, Replay, SIGNATURE};
use crate::Error;
use crate::error::printable;
use crate::files::read_at_most;
use crate::viewport::parse_size;

const MAX_BYTES: usize = 256 << 20;

impl Replay {
    pub fn load(path: &Path) -> Result<Self, Error> {
        let bytes = read_at_most(path, MAX_BYTES, "a replay has at most 256 MiB");
        Self::parse(path, &bytes.map_err(Error::read(path))?)
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let fault = |line, cause| Error::Replay { path: path.into(), line, cause };
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            fault(Some(line), "this is not UTF-8 text: save the replay as UTF-8".into())
        })?;
        let mut lines = (1..)
            .zip(text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')))
            .map(|(number, line)| (number, line.trim()))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let empty = || {
            fault(
                None,
                format!(
                    "it is empty, or all comments: a replay starts with `{SIGNATURE} {FORMAT}`"
                ),
            )
        };
        let (number, first) = lines.next().ok_or_else(empty)?;
        check_signature(first).map_err(|cause| fault(Some(number), cause))?;

        let mut reader = Reader::default();
        for (number, line) in lines {
            reader.line(line).map_err(|cause| fault(Some(number), cause))?;
        }
        Ok(Self { path: path.into(), ..reader.replay })
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    /// The file that `text` and `bytes` lines add to.
    file: Option<Open>,
    ended: bool,
}

enum Open {
    Start(String),
    Saved(String),
    /// That of the last happening.
    Dropped,
}

impl Reader {
    fn line(&mut self, line: &str) -> Parsed<()> {
        if self.ended {
            return Err("this comes after `end`: move `end` to the last line".into());
        }
        let (word, rest) = first_word(line);
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            self.event(whole_number(word, 0..=u64::MAX)?, rest)
        } else {
            self.setting(word, rest)
        }
    }

    fn setting(&mut self, word: &str, value: &str) -> Parsed<()> {
        let header = &mut self.replay.header;
        let repeated = match word.to_ascii_lowercase().as_str() {
            "game" => header.game.replace(read_text(value)?).is_some(),
            "version" => header.version.replace(read_text(value)?).is_some(),
            "seed" => header.seed.replace(whole_number(value, 0..=u64::MAX)?).is_some(),
            "size" => header.size.replace(parse_size(value)?).is_some(),
            "fullscreen" => alone(word, value).map(|()| replace(&mut header.fullscreen, true))?,
            "language" => header.language.replace(read_text(value)?).is_some(),
            "tick-rate" => {
                header.tick_rate.replace(whole_number(value, 1..=MAX_TICK_RATE)?).is_some()
            }
            "argument" => {
                header.arguments.push(read_text(value)?);
                false
            }
            "file" => {
                self.file = Some(Open::Start(open(&mut header.files, value)?));
                false
            }
            "saved" => {
                let name = open(&mut header.saves, value)?;
                Store::in_memory().read(&name).map_err(|error| error.to_string())?;
                self.file = Some(Open::Saved(name));
                false
            }
            "text" => return self.add_to_file(read_text(value)?.as_bytes()),
            "bytes" => {
                let bytes = BASE64_STANDARD.decode(value);
                return self.add_to_file(&bytes.map_err(|_| "`bytes` is followed by Base64")?);
            }
            "unreadable" => return self.spoil_dropped_file(read_text(value)?),
            _ => {
                return Err(format!(
                    "{} is not a tick number, nor one of game, version, seed, size, fullscreen, \
                     tick-rate, language, argument, file, saved, text, bytes and unreadable",
                    cite(word)
                ));
            }
        };
        if repeated { Err(format!("{} is given twice: keep one", cite(word))) } else { Ok(()) }
    }

    fn add_to_file(&mut self, bytes: &[u8]) -> Parsed<()> {
        let Replay { header, happenings, .. } = &mut self.replay;
        let content = match (&self.file, happenings.last_mut()) {
            (Some(Open::Start(name)), _) => header.files.get_mut(name),
            (Some(Open::Saved(name)), _) => header.saves.get_mut(name),
            (Some(Open::Dropped), Some(Happening::Dropped(file))) => file.content.as_mut().ok(),
            _ => None,
        };
        content.ok_or("this needs a `file NAME`, `saved` or `drop` line above it")?.extend(bytes);
        Ok(())
    }

    fn spoil_dropped_file(&mut self, cause: String) -> Parsed<()> {
        let Some(Happening::Dropped(file)) = self.replay.happenings.last_mut() else {
            return Err("this needs a `drop` line above it".into());
        };
        file.content = Err(printable(&cause));
        Ok(())
    }

    fn event(&mut self, tick: u64, words: &str) -> Parsed<()> {
        let last = replace(&mut self.replay.last_tick, tick);
        if tick < last {
            return Err(format!("tick {tick} comes after tick {last}: put the lines in order"));
        }
        let (word, value) = first_word(words);
        match word.to_ascii_lowercase().as_str() {
            "press" => self.push("down", value).and_then(|()| self.push("up", value)),
            "hash" => {
                let hash = u64::from_str_radix(value, 16)
                    .map_err(|_| format!("{} is not up to 16 hexadecimal digits", cite(value)))?;
                self.replay.hashes.insert(tick, hash);
                Ok(())
            }
            "end" => {
                self.ended = true;
                alone(word, value)
            }
            _ => self.push(word, value),
        }
    }

    fn push(&mut self, word: &str, value: &str) -> Parsed<()> {
        let happening = Happening::parse(word, value)?;
        if let Happening::Dropped(_) = happening {
            self.file = Some(Open::Dropped);
        }
        self.replay.ticks.push(self.replay.last_tick);
        self.replay.happenings.push(happening);
        Ok(())
    }
}

/// Adds an empty file, and returns its name.
fn open(files: &mut BTreeMap<String, Vec<u8>>, value: &str) -> Parsed<String> {
    let name = read_text(value)?;
    match files.insert(name.clone(), Vec::new()) {
        Some(_) => Err(format!("the file {} is given twice: keep one", cite(&name))),
        None => Ok(name),
    }
}

fn check_signature(line: &str) -> Parsed<()> {
    let (word, format) = first_word(line);
    match format.parse::<u32>() {
        Ok(FORMAT) if word.eq_ignore_ascii_case(SIGNATURE) => Ok(()),
        Ok(newer) if word.eq_ignore_ascii_case(SIGNATURE) && newer > FORMAT => Err(format!(
            "it has format {newer}, and this game reads up to {FORMAT}: use a newer build of the game"
        )),
        _ => Err(format!("a replay starts with `{SIGNATURE} {FORMAT}`, not {}", cite(line))),
    }
}
