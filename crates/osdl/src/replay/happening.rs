//! What a tick learns from outside, and the words for it after the tick's number.

use osdl_input::{Control, Event, Pad, PadAxis};
use osdl_linear::{UVec2, Vec2};

use super::words::{Parsed, alone, cite, first_word, harmless, read_text, text, whole_number};
use crate::DroppedFile;
use crate::audio::MAX_CORRECTION;
use crate::viewport::parse_size;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening {
    Input(Event),
    /// The window's new size in device pixels.
    Resize(UVec2),
    /// The frames by which the sound clock is moved, to be back with the speakers.
    SoundClock(i32),
    Close,
    Dropped(DroppedFile),
    /// Of the job with this number.
    Job(u64, JobNews),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JobNews {
    Percent(u8),
    /// With the result as JSON, unless it is to be computed again.
    Done(Option<String>),
    /// Its work panicked, with this message.
    Panic(String),
}

impl Happening {
    /// A dropped file is empty: its content is on the lines that follow.
    pub(super) fn parse(word: &str, value: &str) -> Parsed<Self> {
        let bare = |happening| alone(word, value).map(|()| happening);
        Ok(Self::Input(match word.to_ascii_lowercase().as_str() {
            "down" => Event::Down(control(value)?),
            "up" => Event::Up(control(value)?),
            "pointer" => Event::PointerMoved(pair(value)?),
            "motion" => Event::Motion(pair(value)?),
            "wheel" => Event::Wheel(pair(value)?),
            "type" => Event::Text(read_text(value)?),
            "paste" => Event::Pasted(read_text(value)?),
            "plug" => Event::PadConnected(pad(value)?),
            "unplug" => Event::PadDisconnected(pad(value)?),
            "tilt" => tilt(value)?,
            "layout" => layout(value)?,
            "pointer-left" => return bare(Self::Input(Event::PointerLeft)),
            "focus-lost" => return bare(Self::Input(Event::FocusLost)),
            "focus-gained" => return bare(Self::Input(Event::FocusGained)),
            "close" => return bare(Self::Close),
            "resize" => return parse_size(value).map(Self::Resize),
            "job" => return job(value),
            "sound-clock" => {
                return whole_number(value, -MAX_CORRECTION..=MAX_CORRECTION).map(Self::SoundClock);
            }
            "drop" => {
                let (name, content) = (read_text(value)?, Ok(Vec::new()));
                return Ok(Self::Dropped(DroppedFile { name, content }));
            }
            _ => {
                return Err(format!(
                    "a tick number is followed by down, up, press, type, paste, pointer, \
                     pointer-left, motion, wheel, plug, unplug, tilt, focus-lost, focus-gained, \
                     layout, resize, drop, close, job, sound-clock, hash or end, not {}",
                    cite(word)
                ));
            }
        }))
    }

    /// None for an event of a later `osdl-input` than this crate knows.
    pub(super) fn words(&self) -> Option<String> {
        Some(match self {
            Self::Resize(size) => format!("resize {}x{}", size.x, size.y),
            Self::SoundClock(frames) => format!("sound-clock {frames:+}"),
            Self::Close => "close".into(),
            Self::Dropped(file) => format!("drop {}", text(&file.name)),
            Self::Job(job, JobNews::Percent(percent)) => format!("job {job} {percent}%"),
            Self::Job(job, JobNews::Done(None)) => format!("job {job} done"),
            Self::Job(job, JobNews::Done(Some(it))) => format!("job {job} done {}", harmless(it)),
            Self::Job(job, JobNews::Panic(message)) => format!("job {job} panic {}", text(message)),
            Self::Input(event) => match event {
                Event::Down(control) => format!("down {control}"),
                Event::Up(control) => format!("up {control}"),
                Event::PointerMoved(to) => format!("pointer {} {}", to.x, to.y),
                Event::Motion(by) => format!("motion {} {}", by.x, by.y),
                Event::Wheel(by) => format!("wheel {} {}", by.x, by.y),
                Event::Text(typed) => format!("type {}", text(typed)),
                Event::Pasted(pasted) => format!("paste {}", text(pasted)),
                Event::PadConnected(pad) => format!("plug {pad}"),
                Event::PadDisconnected(pad) => format!("unplug {pad}"),
                Event::Tilt(pad, axis, value) => format!("tilt {pad} {axis} {value}"),
                Event::Layout(key, letter) => format!("layout {key} {}", text(&letter.to_string())),
                Event::PointerLeft => "pointer-left".into(),
                Event::FocusLost => "focus-lost".into(),
                Event::FocusGained => "focus-gained".into(),
                _ => return None,
            },
        })
    }
}

fn control(name: &str) -> Parsed<Control> {
    name.parse().map_err(|_| {
        let examples = "A, Digit1, Left, Space, LeftCtrl, MouseLeft or Pad1South";
        format!("{} is not a key or a button, such as {examples}", cite(name))
    })
}

fn pad(name: &str) -> Parsed<Pad> {
    name.parse().map_err(|_| format!("{} is not a pad, such as Pad1", cite(name)))
}

fn pair(value: &str) -> Parsed<Vec2> {
    let (x, y) = first_word(value);
    let pair = x.parse().ok().zip(y.parse().ok()).map(Vec2::from);
    let wrong = || format!("{} is not a position or a distance, such as 120 45.5", cite(value));
    pair.filter(|pair| pair.is_finite()).ok_or_else(wrong)
}

fn tilt(value: &str) -> Parsed<Event> {
    let (name, rest) = first_word(value);
    let (axis, amount) = first_word(rest);
    let amount = amount.parse().ok().filter(|amount| (-1.0..=1.0).contains(amount));
    let wrong = || format!("{} is not an axis and -1 to 1, such as LeftX -0.5", cite(rest));
    let (pad, (axis, amount)) =
        (pad(name)?, axis.parse::<PadAxis>().ok().zip(amount).ok_or_else(wrong)?);
    Ok(Event::Tilt(pad, axis, amount))
}

fn layout(value: &str) -> Parsed<Event> {
    let (key, letter) = first_word(value);
    match (control(key)?, read_text(letter)?.parse()) {
        (Control::Key(key), Ok(letter)) => Ok(Event::Layout(key, letter)),
        _ => Err(format!("{} is not a key and one character, such as W z", cite(value))),
    }
}

fn json(value: &str) -> Parsed<Option<String>> {
    match serde_json::from_str::<serde::de::IgnoredAny>(value) {
        _ if value.is_empty() => Ok(None),
        Ok(_) => Ok(Some(value.into())),
        Err(_) => Err(format!("{} is not JSON", cite(value))),
    }
}

fn job(value: &str) -> Parsed<Happening> {
    let (job, rest) = first_word(value);
    let (word, result) = first_word(rest);
    let news = match rest.strip_suffix('%') {
        _ if word.eq_ignore_ascii_case("done") => JobNews::Done(json(result)?),
        _ if word.eq_ignore_ascii_case("panic") => JobNews::Panic(read_text(result)?),
        Some(percent) => JobNews::Percent(whole_number(percent.trim_end(), 0..=99)?),
        None => {
            return Err(format!("{} is not a job's news, such as 1 50% or 1 done", cite(value)));
        }
    };
    Ok(Happening::Job(whole_number(job, 1..=u64::MAX)?, news))
}
