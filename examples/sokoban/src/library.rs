//! The collections that the window offers.

use std::collections::BTreeMap;

use osdl::Texts;
use serde::{Deserialize, Serialize};

use crate::collection::{Collection, Entry, Fault, Notation};
use crate::rules::Level;
use crate::saved::{Files, Progress};
use crate::{Language, level_file};

/// Where a collection came from. The library holds at most one from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    BuiltIn,
    CommandLine,
    Dropped,
    Pasted,
    Generated,
}

impl Source {
    /// The save that holds a copy of it, for the next run.
    fn file(self) -> Option<&'static str> {
        match self {
            Self::BuiltIn | Self::CommandLine => None,
            Self::Dropped => Some("dropped.levels"),
            Self::Pasted => Some("pasted.levels"),
            Self::Generated => Some("generated.levels"),
        }
    }
}

/// A collection, ready to be browsed.
#[derive(Debug)]
pub struct Shelf {
    pub collection: Collection,
    /// The name of its file, or nothing.
    file: String,
    /// For each entry, its board's key, or nothing if it has a fault.
    pub keys: Vec<String>,
}

impl Shelf {
    pub fn new(collection: Collection, file: &str) -> Self {
        let key = |entry: &Entry| entry.level.as_ref().map(Level::key).unwrap_or_default();
        let keys = collection.entries.iter().map(key).collect();
        Self { collection, file: level_file::printable(Some(file.as_ref())), keys }
    }

    /// Reads dropped or pasted levels. The error says why none can be played.
    pub fn parse(bytes: &[u8], file: &str, texts: &Texts) -> Result<Self, String> {
        let collection = Collection::parse(bytes).map_err(|fault| match fault {
            Fault::NoPlayer => texts.get("no-level"),
            _ => level_file::describe(fault, Notation::Xsb, texts),
        })?;
        let first = &collection.entries[0];
        match first.level {
            Err(fault) if collection.entries.iter().all(|entry| entry.level.is_err()) => {
                Err(level_file::locate(first, fault, texts))
            }
            _ => Ok(Self::new(collection, file)),
        }
    }

    pub fn name(&self, source: Source, texts: &Texts) -> String {
        match source {
            Source::Pasted => texts.get("pasted-levels"),
            Source::Generated => texts.get("generated-levels"),
            _ if self.collection.title.is_empty() => self.file.clone(),
            _ => self.collection.title.clone(),
        }
    }

    /// A level's number and title. `index` is from 0.
    pub fn caption(&self, index: usize, texts: &Texts) -> String {
        let (number, title) = (index + 1, &self.collection.entries[index].title);
        if title.is_empty() || *title == number.to_string() {
            return texts.fill("level", [("number", number.into())]);
        }
        format!("{number}. {title}")
    }

    /// Tells of the first part of its file that was passed over, and counts the others.
    pub fn skipped(&self, texts: &Texts) -> Option<String> {
        let (first, others) = self.collection.strays.split_first()?;
        let cause = level_file::locate(first, *first.level.as_ref().err()?, texts);
        Some(texts.fill("skipped", [("cause", cause.into()), ("others", others.len().into())]))
    }

    /// How many of its levels are solved, and how many can be played.
    pub fn tally(&self, progress: &Progress) -> (usize, usize) {
        let playable = self.keys.iter().filter(|key| !key.is_empty());
        (playable.clone().filter(|key| progress.of(key).is_solved()).count(), playable.count())
    }

    /// The nearest level after or before `index` that can be played.
    pub fn neighbour(&self, index: usize, is_after: bool) -> Option<usize> {
        let playable = |&other: &usize| !self.keys[other].is_empty();
        if is_after {
            (index + 1..self.keys.len()).find(playable)
        } else {
            (0..index).rfind(playable)
        }
    }
}

#[derive(Debug)]
pub struct Library {
    /// It always has the built-in levels.
    pub shelves: BTreeMap<Source, Shelf>,
}

impl Library {
    /// The built-in levels, and those kept from earlier runs.
    pub fn load(files: &mut Files, dropped_name: &str, texts: &Texts) -> Self {
        let mut library = Self { shelves: BTreeMap::new() };
        library.speak(Language::nearest(texts.language()));
        for source in [Source::Dropped, Source::Pasted, Source::Generated] {
            let bytes = source.file().and_then(|file| files.read(file));
            match bytes.map(|bytes| Shelf::parse(&bytes, dropped_name, texts)) {
                Some(Ok(shelf)) => drop(library.shelves.insert(source, shelf)),
                Some(Err(_)) => source.file().into_iter().for_each(|file| files.set_aside(file)),
                None => {}
            }
        }
        library
    }

    pub fn speak(&mut self, language: Language) {
        self.shelves.insert(Source::BuiltIn, Shelf::new(Collection::built_in(language), ""));
    }

    /// Puts the levels in `bytes` in place of the last from `source`, and keeps a copy.
    pub fn add(
        &mut self,
        source: Source,
        (name, bytes): (&str, &[u8]),
        files: &mut Files,
        texts: &Texts,
    ) -> Result<(), String> {
        self.shelves.insert(source, Shelf::parse(bytes, name, texts)?);
        source.file().into_iter().for_each(|file| files.write(file, bytes));
        Ok(())
    }

    /// The text of the generated levels, with one more at its end.
    pub fn generated_with(&self, level: &Level, title: &str) -> String {
        let old = self.shelves.get(&Source::Generated).into_iter();
        let old = old.flat_map(|shelf| &shelf.collection.entries);
        let old = old.filter_map(|entry| Some((entry.level.as_ref().ok()?, &*entry.title)));
        let write =
            |(level, title): (&Level, &str)| format!("{}Title: {title}\n\n", level.to_xsb());
        old.chain([(level, title)]).map(write).collect()
    }
}
