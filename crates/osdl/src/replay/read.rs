use std::ops::RangeInclusive;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use osdl_input::{Control, Event};
use osdl_linear::Vec2;

use super::{FORMAT, Happening, MAX_TICK_RATE, Replay, SIGNATURE};
use crate::Error;
use crate::audio::MAX_CORRECTION;
use crate::error::printable;
use crate::files::read_at_most;
use crate::viewport::parse_size;

const MAX_BYTES: usize = 256 << 20;

/// A fault is its cause: the caller adds the file and the line.
type Parsed<T> = Result<T, String>;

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
        reader.close_file();
        Ok(Self { path: path.into(), ..reader.replay })
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    /// The file that `text` and `bytes` lines add to.
    file: Option<(String, Vec<u8>)>,
    ended: bool,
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
            "game" => header.game.replace(text(value)?).is_some(),
            "version" => header.version.replace(text(value)?).is_some(),
            "seed" => header.seed.replace(whole_number(value, 0..=u64::MAX)?).is_some(),
            "size" => header.size.replace(parse_size(value)?).is_some(),
            "language" => header.language.replace(text(value)?).is_some(),
            "tick-rate" => {
                let rate = whole_number(value, 1..=MAX_TICK_RATE.into())?;
                header.tick_rate.replace(rate as u32).is_some()
            }
            "argument" => {
                header.arguments.push(text(value)?);
                false
            }
            "file" => return self.open_file(text(value)?),
            "text" => return self.add_to_file(text(value)?.as_bytes()),
            "bytes" => {
                let bytes = BASE64_STANDARD.decode(value);
                return self.add_to_file(&bytes.map_err(|_| "`bytes` is followed by Base64")?);
            }
            _ => {
                return Err(format!(
                    "{} is not a tick number, nor one of game, version, seed, size, tick-rate, \
                     language, argument, file, text and bytes",
                    cite(word)
                ));
            }
        };
        if repeated { Err(format!("{} is given twice: keep one", cite(word))) } else { Ok(()) }
    }

    fn open_file(&mut self, name: String) -> Parsed<()> {
        self.close_file();
        if self.replay.header.files.contains_key(&name) {
            return Err(format!("the file {} is given twice: keep one", cite(&name)));
        }
        self.file = Some((name, Vec::new()));
        Ok(())
    }

    fn add_to_file(&mut self, bytes: &[u8]) -> Parsed<()> {
        let (_, content) = self.file.as_mut().ok_or("this needs a `file NAME` line above it")?;
        content.extend(bytes);
        Ok(())
    }

    fn close_file(&mut self) {
        self.replay.header.files.extend(self.file.take());
    }

    fn event(&mut self, tick: u64, words: &str) -> Parsed<()> {
        let last = std::mem::replace(&mut self.replay.last_tick, tick);
        if tick < last {
            return Err(format!("tick {tick} comes after tick {last}: put the lines in order"));
        }
        let (word, value) = first_word(words);
        let alone = || match value {
            "" => Ok(()),
            _ => Err(format!("nothing may follow {}, but {} does", cite(word), cite(value))),
        };
        let mut push = |happening| {
            self.replay.ticks.push(tick);
            self.replay.happenings.push(happening);
        };
        let event = match word.to_ascii_lowercase().as_str() {
            "down" => Event::Down(control(value)?),
            "up" => Event::Up(control(value)?),
            "press" => {
                push(Happening::Input(Event::Down(control(value)?)));
                Event::Up(control(value)?)
            }
            "pointer" => Event::PointerMoved(position(value)?),
            "pointer-left" => alone().and(Ok(Event::PointerLeft))?,
            "focus-lost" => alone().and(Ok(Event::FocusLost))?,
            "layout" => layout(value)?,
            "resize" => return parse_size(value).map(Happening::Resize).map(push),
            "sound-clock" => return correction(value).map(Happening::SoundClock).map(push),
            "end" => {
                self.ended = true;
                return alone();
            }
            _ => {
                return Err(format!(
                    "a tick number is followed by down, up, press, pointer, pointer-left, \
                     focus-lost, layout, resize, sound-clock or end, not {}",
                    cite(word)
                ));
            }
        };
        push(Happening::Input(event));
        Ok(())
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

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn whole_number(word: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{} is not a whole number from {} to {}", cite(word), range.start(), range.end())
    })
}

fn correction(word: &str) -> Parsed<i32> {
    word.parse()
        .ok()
        .filter(|frames| (-MAX_CORRECTION..=MAX_CORRECTION).contains(frames))
        .ok_or_else(|| {
            format!(
                "{} is not a whole number from -{MAX_CORRECTION} to {MAX_CORRECTION}",
                cite(word)
            )
        })
}

fn text(value: &str) -> Parsed<String> {
    match value.chars().next() {
        None => Err("the value is missing: write \"\" for an empty one".into()),
        Some('"') => serde_json::from_str(value)
            .map_err(|_| format!("{} starts with a quote, but is not a JSON string", cite(value))),
        Some(_) => Ok(value.into()),
    }
}

fn control(name: &str) -> Parsed<Control> {
    Control::from_name(name).ok_or_else(|| {
        let examples = "A, Digit1, Left, Space, LeftCtrl or MouseLeft";
        format!("{} is not a key or a button, such as {examples}", cite(name))
    })
}

fn position(value: &str) -> Parsed<Vec2> {
    let (x, y) = first_word(value);
    let position = x.parse().ok().zip(y.parse().ok()).map(Vec2::from);
    let wrong = || format!("{} is not a position, such as 120 45.5", cite(value));
    position.filter(|position| position.is_finite()).ok_or_else(wrong)
}

fn layout(value: &str) -> Parsed<Event> {
    let (key, letter) = first_word(value);
    match (control(key)?, text(letter)?.parse()) {
        (Control::Key(key), Ok(letter)) => Ok(Event::Layout(key, letter)),
        _ => Err(format!("{} is not a key and one character, such as W z", cite(value))),
    }
}

/// The start of the user's `words`, fit for a message.
fn cite(words: &str) -> String {
    match words.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", printable(&words[..cut])),
        None => format!("`{}`", printable(words)),
    }
}
