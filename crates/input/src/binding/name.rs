//! A binding as text: its name in a file, and its label on screen.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Binding, Gesture, MODIFIERS, Side};
use crate::error::quoted;
use crate::layout::{Layout, key_cap, spaced};
use crate::pad::strip_word;
use crate::{Control, Error, PadAxis, PadButton, Stick};

/// The gestures whose names end with a side.
fn sided() -> impl Iterator<Item = (&'static str, Side, Gesture)> {
    Side::ALL.into_iter().flat_map(|side| {
        [
            ("Wheel", side, Gesture::Wheel(side)),
            ("Motion", side, Gesture::Motion(side)),
            ("LeftStick", side, Binding::stick(Stick::Left, side).gesture),
            ("RightStick", side, Binding::stick(Stick::Right, side).gesture),
        ]
    })
}

impl Gesture {
    fn name(self) -> String {
        let with_side = sided().find(|&(_, _, gesture)| gesture == self);
        match (self, with_side) {
            (Self::Key(key), _) => key.to_string(),
            (Self::Letter(letter), _) => format!("'{letter}'"),
            (Self::Mouse(button), _) => Control::Mouse(button).to_string(),
            (Self::Pad(button), _) => format!("Pad{button}"),
            (Self::Tilt { axis, negative: false }, None) => format!("Pad{axis}"),
            (Self::Tilt { axis, negative: true }, None) => format!("Pad{axis}Negative"),
            _ => with_side.map(|(what, side, _)| format!("{what}{side:?}")).unwrap_or_default(),
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some('\''), Some(letter), "'") = (letters.next(), letters.next(), letters.as_str())
        {
            return Some(Binding::letter(letter).gesture);
        }
        // A label reads as its name, and a digit as its key.
        let name = name.replace(' ', "").to_ascii_lowercase();
        if let Some(part) = strip_word(&name, "Pad") {
            let axis = part.strip_suffix("negative");
            let tilt = PadAxis::from_name(axis.unwrap_or(part));
            let tilt = tilt.map(|it| Self::Tilt { axis: it, negative: axis.is_some() });
            return tilt.or(PadButton::from_name(part).map(Self::Pad));
        }
        match Control::from_name(&name).or_else(|| Control::from_name(&format!("Digit{name}"))) {
            Some(Control::Key(key)) => Some(Self::Key(key)),
            Some(Control::Mouse(button)) => Some(Self::Mouse(button)),
            _ => sided().map(|(_, _, it)| it).find(|it| it.name().eq_ignore_ascii_case(&name)),
        }
    }
}

impl Binding {
    fn spell(&self, word: impl Fn(Gesture) -> String) -> String {
        let modifiers = MODIFIERS.iter().zip(self.modifiers).filter(|&(_, required)| required);
        let modifiers = modifiers.map(|((name, _), _)| name.to_string());
        let gestures = self.others.into_iter().flatten().chain([self.gesture]);
        modifiers.chain(gestures.map(word)).collect::<Vec<_>>().join("+")
    }

    pub(crate) fn label(&self, layout: &Layout) -> String {
        self.spell(|gesture| match gesture {
            Gesture::Key(key) => layout.label(key),
            Gesture::Letter(letter) if letter.is_control() => letter.escape_default().collect(),
            Gesture::Letter(letter) => key_cap(letter),
            _ => spaced(&gesture.name()),
        })
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spell(Gesture::name))
    }
}

impl FromStr for Binding {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |cause| Error::Unreadable { line: None, cause };
        let modifier = |name: &str| MODIFIERS.iter().position(|it| it.0.eq_ignore_ascii_case(name));
        let part = |name: &str| {
            Gesture::from_name(name).map(Self::of).ok_or_else(|| {
                refuse(match modifier(name).map(|index| MODIFIERS[index]) {
                    Some((name, [left, right])) => format!(
                        "{name} needs a key after it, as in {name}+S: alone, it is {left} or {right}"
                    ),
                    None => format!(
                        "{} is not a key or a button: names are like Space, Ctrl+Z, MouseLeft, PadSouth and LeftStickUp",
                        quoted(name)
                    ),
                })
            })
        };
        let mut names = parts(text);
        let mut binding = part(names.pop().unwrap_or_default())?;
        for name in names {
            let too_long = || refuse(format!("{} is a chord of over four keys", quoted(text)));
            binding = match modifier(name) {
                Some(index) => binding.requiring(index),
                None => binding.try_with(part(name)?).ok_or_else(too_long)?,
            };
        }
        Ok(binding)
    }
}

/// Splits at each `+` but that of `'+'`.
fn parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices('+') {
        if text[start..at].trim_start() != "'" {
            parts.push(text[start..at].trim());
            start = at + 1;
        }
    }
    parts.push(text[start..].trim());
    parts
}

impl Serialize for Binding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Binding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
