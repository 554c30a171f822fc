//! Titles and one-line stories from templates.

mod read;
mod rules;
mod telling;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use self::rules::{Rules, key};
use crate::{Error, Names, Random, source};

/// Rules that choose among templates, which call other rules and [`Names`].
///
/// ```
/// use osdl_content::{Grammar, Language, Random};
///
/// let mut tales = Grammar::parse(
///     "tale  = {elf#hero} met {beast:a}, and {player} never saw {elf#hero} again.
///      beast = [3] wolf | owl | {size} {beast}
///      size  = enormous | small",
/// )?;
/// tales.set_names("elf", Language::elvish().names());
/// tales.set_text("player", "Zoë");
/// assert!(tales.expand("tale", &mut Random::new(7))?.contains(", and Zoë never saw "));
/// # Ok::<(), osdl_content::Error>(())
/// ```
///
/// | Text | Meaning |
/// |---|---|
/// | `rule = one \| two` | A rule and its choices. It goes on over a line break that has a `\|` on either side. |
/// | `[3] wolf` | A choice's weight, which is otherwise 1 |
/// | `{beast}` | A rule, or what [`set_names`](Self::set_names) or [`set_text`](Self::set_text) gave. Letter case does not matter. |
/// | `{elf#hero}` | The same text wherever one expansion has this rule and this label |
/// | `{beast:a}` | With "a" before it, or "an" if it starts with a vowel |
/// | `{beast:capital}`, `{beast:a:capital}` | With a capital first letter |
/// | `{}` | Nothing. No double space is left. |
/// | `\{`, `\}`, `\[`, `\\`, and a backslash before a bar | That character |
/// | `# …` | A line of comment |
///
/// Rules may call themselves. They nest up to 64 deep, where only the choices that can still end
/// are taken, and after 1,000 calls an expansion ends by its shortest way. One that passes 100,000
/// calls or 1 MiB even so is an error.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grammar {
    rules: Rules,
    given: BTreeMap<String, Given>,
    /// For messages.
    #[serde(skip)]
    path: Option<PathBuf>,
    /// For each rule, whether all that it can reach is known to exist. May be empty.
    #[serde(skip)]
    checked: Vec<bool>,
}

/// What the game has put under a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Given {
    Names(Box<Names>),
    Text(String),
}

impl Grammar {
    /// Reads rules from up to 64 MiB of UTF-8. Refuses one that can never end.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let rules = Rules::new(source::decode(text.as_ref())?)?;
        Ok(Self { rules, given: BTreeMap::new(), path: None, checked: Vec::new() })
    }

    /// As [`parse`](Self::parse), from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let grammar = source::open(path.as_ref(), |bytes| Self::parse(bytes))?;
        Ok(Self { path: Some(path.as_ref().into()), ..grammar })
    }

    /// Makes `{name}` give a new name each time, in place of any rule so called.
    pub fn set_names(&mut self, name: &str, names: Names) {
        self.given.insert(key(name), Given::Names(names.into()));
    }

    /// Makes `{name}` give `text` as it is, in place of any rule so called. Braces in it mean
    /// nothing, so it can come from a player.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.given.insert(key(name), Given::Text(text.into()));
    }

    /// A text from `rule`. If any of its choices leads to a name that is neither a rule nor set,
    /// that is an error at once, whatever the seed.
    pub fn expand(&mut self, rule: &str, random: &mut Random) -> Result<String, Error> {
        let rule = key(rule);
        let is_given = |name: &str| self.given.contains_key(name);
        self.rules
            .check(&rule, is_given, &mut self.checked)
            .and_then(|()| telling::tell(&self.rules, &mut self.given, &rule, random))
            .map_err(|error| error.in_file(self.path.as_deref()))
    }
}
