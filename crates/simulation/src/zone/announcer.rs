//! A continuous source whose emissions are named by what they say.

use std::collections::BTreeMap;

use osdl_event::{ContinuousSource, EmissionId};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug)]
pub(super) struct Announcer<T> {
    pub source: ContinuousSource<T>,
    open: BTreeMap<T, EmissionId>,
    label: u64,
}

impl<T: Copy + Ord> Announcer<T> {
    pub fn new(label: u64, facts: impl IntoIterator<Item = T>) -> Self {
        let mut announcer =
            Self { source: ContinuousSource::labelled(label), open: BTreeMap::new(), label };
        facts.into_iter().for_each(|fact| announcer.set(fact, true));
        announcer
    }

    pub fn set(&mut self, fact: T, holds: bool) {
        if holds {
            self.open.entry(fact).or_insert_with(|| self.source.begin(fact));
        } else if let Some(emission) = self.open.remove(&fact) {
            self.source.end(emission);
        }
    }

    pub fn retain(&mut self, mut holds: impl FnMut(T) -> bool) {
        self.open.retain(|&fact, &mut emission| holds(fact) || !self.source.end(emission));
    }
}

/// A clone tells the same facts, to listeners of its own.
impl<T: Copy + Ord> Clone for Announcer<T> {
    fn clone(&self) -> Self {
        Self::new(self.label, self.source.in_progress().iter().map(|emission| **emission))
    }
}

impl<T: Serialize> Serialize for Announcer<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.label, &self.source).serialize(serializer)
    }
}

impl<'de, T: Copy + Ord + Deserialize<'de>> Deserialize<'de> for Announcer<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (label, source): (u64, ContinuousSource<T>) = Deserialize::deserialize(deserializer)?;
        let open =
            source.in_progress().iter().map(|emission| (**emission, emission.id())).collect();
        Ok(Self { source, open, label })
    }
}
