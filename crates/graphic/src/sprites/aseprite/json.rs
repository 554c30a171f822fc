//! The JSON that Aseprite writes beside a sheet. Fields that are not named here are skipped.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{Error as _, MapAccess, SeqAccess, Visitor},
};

use crate::{Error, Result};

#[derive(Deserialize)]
#[serde(expecting = "an object with `frames` and `meta`")]
pub(super) struct Document {
    #[serde(deserialize_with = "frames")]
    pub frames: Vec<Frame>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame {
    #[serde(default)]
    pub filename: String,
    pub frame: Area,
    #[serde(default)]
    pub rotated: bool,
    pub sprite_source_size: Option<Area>,
    pub source_size: Option<Size>,
    /// In milliseconds.
    pub duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Area {
    pub x: i16,
    pub y: i16,
    pub w: u16,
    pub h: u16,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Size {
    pub w: u16,
    pub h: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Meta {
    pub image: Option<String>,
    pub size: Option<Size>,
    pub frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
pub(super) struct Tag {
    pub name: String,
    pub from: usize,
    /// Included.
    pub to: usize,
    #[serde(default)]
    pub direction: Direction,
    /// Zero is for ever.
    #[serde(default, deserialize_with = "count")]
    pub repeat: u32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

impl Document {
    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|cause| {
            // The parser may quote the document.
            let cause = cause.to_string().replace(char::is_control, " ");
            Error::Format(format!("it is not the JSON data of an Aseprite sheet: {cause}"))
        })
    }
}

/// Aseprite writes this number in quotes.
fn count<'de, D: Deserializer<'de>>(json: D) -> Result<u32, D::Error> {
    let value = serde_json::Value::deserialize(json)?;
    let text = value.as_str().map_or_else(|| value.to_string(), String::from);
    text.parse().map_err(|_| D::Error::custom("`repeat` is not a whole number"))
}

/// Reads an array of frames, or a map from their names, in the order of the file.
fn frames<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Frame>, D::Error> {
    struct Frames(Vec<Frame>);

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<Frame>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array or a map of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Vec<Frame>, A::Error> {
            while let Some(frame) = array.next_element()? {
                self.0.push(frame);
            }
            Ok(self.0)
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Vec<Frame>, A::Error> {
            while let Some((filename, frame)) = map.next_entry()? {
                self.0.push(Frame { filename, ..frame });
            }
            unsort(&mut self.0);
            Ok(self.0)
        }
    }

    json.deserialize_any(Frames(Vec::new()))
}

/// Undoes a formatter's sorting of the keys, if they differ only by their last number.
fn unsort(frames: &mut [Frame]) {
    fn parts(frame: &Frame) -> Option<(&str, u64, &str)> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let (start, end) = frame.filename.split_at(frame.filename.rfind(is_digit)? + 1);
        let before = start.trim_end_matches(is_digit);
        Some((before, start[before.len()..].parse().ok()?, end))
    }
    let alike = |a: &Frame, b: &Frame| {
        parts(a).zip(parts(b)).is_some_and(|(a, b)| (a.0, a.2) == (b.0, b.2))
    };
    if frames.is_sorted_by(|a, b| a.filename <= b.filename && alike(a, b)) {
        frames.sort_by_key(|frame| parts(frame).map(|(_, number, _)| number));
    }
}
