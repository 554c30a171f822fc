//! Bindings as a file holds them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Value;

use super::{Binding, Bindings};
use crate::Error;
use crate::error::quoted;
use crate::pad::strip_word;

/// It sorts before `player`, so that a later version is refused before its content is read.
const VERSION_KEY: &str = "bindings_version";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 20;

/// The players' choice of bindings, to keep in a game's settings or in a file of its own.
///
/// It is laid over the game's defaults, so an action that it does not name keeps its default: one
/// added by a later version of the game, say. The default keymap names none.
///
/// ```
/// use osdl_input::{Bindings, Key, Keymap, PadButton};
///
/// #[derive(Clone, Copy, PartialEq, serde::Serialize)]
/// enum Action { Jump, Duck }
///
/// let mut bindings = Bindings::new().bind(Action::Jump, Key::Space).bind(Action::Duck, Key::C);
/// let saved = Keymap::from_toml(r#"
///     bindings_version = 1
///
///     [player1]
///     Jump = ["J", "PadSouth"]
/// "#)?;
/// bindings.apply(&saved);
///
/// assert_eq!(bindings.of(0, Action::Jump), [Key::J.into(), PadButton::South.into()]);
/// assert!(bindings.keymap().to_toml().contains(r#"Duck = ["C"]"#));
/// # Ok::<(), osdl_input::Error>(())
/// ```
///
/// # Stored form
/// A version, then a table for each player, counted from 1. An action is named as serde names it,
/// with any fields after spaces (`"Weapon 3"`), and has a list of [names](Binding#names), or one
/// alone. An action that TOML cannot hold, such as `None`, is named by its rank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    players: BTreeMap<usize, BTreeMap<String, Row>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
struct Row(Vec<Binding>);

impl Keymap {
    /// Reads a text of up to 1 MiB, in any letter case.
    ///
    /// # Errors
    /// It is not TOML, it names a key that does not exist, or its version is missing or newer.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::Unreadable {
                line: None,
                cause: "bindings take at most 1 MiB".into(),
            });
        }
        toml::from_str(text).map_err(|error: toml::de::Error| {
            let breaks = |end| text.bytes().take(end).filter(|&byte| byte == b'\n').count();
            let line = error.span().map(|span| 1 + breaks(span.start));
            Error::Unreadable { line, cause: error.message().trim().replace(char::is_control, " ") }
        })
    }

    /// The text that [`from_toml`](Self::from_toml) reads, with the actions in alphabetical order.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("TOML holds any table of lists of strings")
    }
}

impl<A: Copy + PartialEq + Serialize> Bindings<A> {
    /// Every player's bindings, to save.
    pub fn keymap(&self) -> Keymap {
        let table = |rows: &Vec<(A, Vec<Binding>)>| {
            names(rows).into_iter().zip(rows.iter().map(|(_, it)| Row(it.clone()))).collect()
        };
        Keymap { players: self.players.iter().map(table).enumerate().collect() }
    }

    /// Takes the bindings of the actions that `keymap` names, and keeps the others.
    ///
    /// Returns what it names that is not here, such as `player1.Jmup`: misspelt by the player, or
    /// left by another version of the game. A new action's default may clash with the player's
    /// choice: [`Actions::conflicts`](crate::Actions::conflicts) tells.
    pub fn apply(&mut self, keymap: &Keymap) -> Vec<String> {
        let mut unknown = Vec::new();
        for (&player, table) in &keymap.players {
            let known = self.players.get(player).map(|rows| names(rows)).unwrap_or_default();
            for (name, row) in table {
                let alike = |it: &String| it.eq_ignore_ascii_case(name) && !table.contains_key(it);
                let exact = known.iter().position(|it| it == name);
                match exact.or_else(|| known.iter().position(alike)) {
                    Some(index) => self.set(player, self.players[player][index].0, &row.0[..]),
                    None => unknown.push(format!("player{}.{}", player + 1, name.escape_debug())),
                }
            }
        }
        unknown
    }
}

fn names<A: Serialize>(rows: &[(A, Vec<Binding>)]) -> Vec<String> {
    let name = |(rank, (action, _)): (usize, &(A, _))| match Value::try_from(action) {
        Ok(value) => words(&value),
        Err(_) => format!("action {}", rank + 1),
    };
    rows.iter().enumerate().map(name).collect()
}

fn words(value: &Value) -> String {
    let parts: Vec<_> = match value {
        Value::String(name) => return name.clone(),
        Value::Array(items) => items.iter().map(words).collect(),
        Value::Table(fields) => {
            fields.iter().map(|(key, it)| format!("{key} {}", words(it))).collect()
        }
        other => return other.to_string(),
    };
    parts.join(" ")
}

impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1 + self.players.len()))?;
        map.serialize_entry(VERSION_KEY, &VERSION)?;
        for (player, table) in &self.players {
            map.serialize_entry(&format!("player{}", player + 1), table)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Keymap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(KeymapVisitor)
    }
}

struct KeymapVisitor;

impl<'de> Visitor<'de> for KeymapVisitor {
    type Value = Keymap;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a table of {VERSION_KEY}, then [player1] and so on")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Keymap, M::Error> {
        let (mut keymap, mut has_version) = (Keymap::default(), false);
        while let Some(heading) = map.next_key()? {
            match heading {
                Heading::Version => has_version = map.next_value::<Version>().map(|_| true)?,
                Heading::Player(player) => {
                    if keymap.players.insert(player, map.next_value()?).is_some() {
                        return Err(de::Error::custom(format!(
                            "[player{}] comes twice",
                            player + 1
                        )));
                    }
                }
            }
        }
        if !has_version && !keymap.players.is_empty() {
            let cause =
                format!("the line `{VERSION_KEY} = {VERSION}` is missing above the players");
            return Err(de::Error::custom(cause));
        }
        Ok(keymap)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
enum Heading {
    Version,
    /// From 0.
    Player(usize),
}

impl TryFrom<String> for Heading {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let number = strip_word(&key, "player").and_then(|it| it.trim().parse::<usize>().ok());
        match number {
            Some(number @ 1..) => Ok(Self::Player(number - 1)),
            _ if key.eq_ignore_ascii_case(VERSION_KEY) => Ok(Self::Version),
            _ => Err(format!(
                "{} is out of place: actions go under [player1], [player2] and so on",
                quoted(&key)
            )),
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(found: u64) -> Result<Self, String> {
        match found {
            VERSION => Ok(Self),
            0 => Err("the versions of bindings count from 1".into()),
            _ => Err(format!(
                "these bindings are of version {found}, and only {VERSION} is known: update the game"
            )),
        }
    }
}

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Only a person leaves out the brackets, and a binary format cannot tell what comes next.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(RowVisitor)
        } else {
            deserializer.deserialize_seq(RowVisitor)
        }
    }
}

struct RowVisitor;

impl<'de> Visitor<'de> for RowVisitor {
    type Value = Row;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a list of names, such as ["Space", "PadSouth"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Row, E> {
        Ok(Row(vec![name.parse().map_err(E::custom)?]))
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut names: S) -> Result<Row, S::Error> {
        std::iter::from_fn(|| names.next_element().transpose()).collect::<Result<_, _>>().map(Row)
    }
}
