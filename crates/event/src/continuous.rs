//! Sources of things that last.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{EventSource, Listener, Source};

/// Names one emission of a [`ContinuousSource`], which never gives the same id twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EmissionId(u64);

/// The beginning or the end of an emission. Both dereference to the same description.
#[derive(Debug, Serialize, Deserialize)]
pub struct Emission<T> {
    id: EmissionId,
    ended: bool,
    what: Arc<T>,
}

impl<T> Emission<T> {
    /// The id that [`ContinuousSource::begin`] returned.
    pub fn id(&self) -> EmissionId {
        self.id
    }

    /// Whether this is the closing event, not the opening one.
    pub fn has_ended(&self) -> bool {
        self.ended
    }
}

impl<T> Deref for Emission<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.what
    }
}

impl<T> Clone for Emission<T> {
    fn clone(&self) -> Self {
        Self { id: self.id, ended: self.ended, what: Arc::clone(&self.what) }
    }
}

/// A source of emissions, such as songs or fires, that begin and later end.
///
/// A listener that subscribes in between first receives the opening event of each emission in
/// progress, oldest first. Dropping the source ends them all.
///
/// ```
/// use osdl_event::ContinuousSource;
///
/// let mut bard = ContinuousSource::new();
/// let song = bard.begin("a ballad");
///
/// let mut latecomer = bard.subscribe();
/// bard.end(song);
///
/// let opening = latecomer.poll().unwrap();
/// assert_eq!((**opening, opening.has_ended()), ("a ballad", false));
/// assert!(latecomer.poll().unwrap().has_ended());
/// ```
pub struct ContinuousSource<T> {
    source: Source<Emission<T>>,
    next_id: u64,
}

impl<T> ContinuousSource<T> {
    /// A source with nothing in progress.
    pub fn new() -> Self {
        let source = Source::new();
        source.channel.lock().share = Some(Emission::clone);
        Self { source, next_id: 0 }
    }

    /// Publishes the opening event of a new emission, described by `what`.
    pub fn begin(&mut self, what: T) -> EmissionId {
        let id = EmissionId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        self.open(id, Arc::new(what));
        id
    }

    /// Publishes the closing event of an emission. Returns false if it was not in progress.
    pub fn end(&mut self, id: EmissionId) -> bool {
        let mut state = self.source.channel.lock();
        let Some(opening) = state.openings.remove(&id.0) else { return false };
        self.source.channel.publish(state, Emission { ended: true, ..opening });
        true
    }

    /// The opening event of each emission in progress, oldest first.
    pub fn in_progress(&self) -> Vec<Emission<T>> {
        self.source.channel.lock().openings.values().cloned().collect()
    }

    /// A new listener, subscribed to this source.
    pub fn subscribe(&self) -> Listener<Emission<T>> {
        self.source.subscribe()
    }

    fn open(&self, id: EmissionId, what: Arc<T>) {
        let opening = Emission { id, ended: false, what };
        let mut state = self.source.channel.lock();
        state.openings.insert(id.0, opening.clone());
        self.source.channel.publish(state, opening);
    }
}

impl<T> EventSource<Emission<T>> for ContinuousSource<T> {
    fn source(&self) -> &Source<Emission<T>> {
        &self.source
    }
}

impl<T> Default for ContinuousSource<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Drop for ContinuousSource<T> {
    fn drop(&mut self) {
        for opening in self.in_progress() {
            self.end(opening.id);
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for ContinuousSource<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ContinuousSource").field("in_progress", &self.in_progress()).finish()
    }
}

#[derive(Serialize, Deserialize)]
struct Snapshot<T> {
    next_id: u64,
    in_progress: Vec<(EmissionId, Arc<T>)>,
}

impl<T: Serialize> Serialize for ContinuousSource<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_progress = self.in_progress().into_iter().map(|e| (e.id, e.what)).collect();
        Snapshot { next_id: self.next_id, in_progress }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ContinuousSource<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Snapshot { next_id, in_progress } = Snapshot::deserialize(deserializer)?;
        if !in_progress.iter().map(|(id, _)| id.0).chain([next_id]).is_sorted_by(|a, b| a < b) {
            return Err(D::Error::custom("emission ids must increase, and stay below next_id"));
        }
        let mut source = Self::new();
        source.next_id = next_id;
        in_progress.into_iter().for_each(|(id, what)| source.open(id, what));
        Ok(source)
    }
}
