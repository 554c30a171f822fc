//! Sources of things that last.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{EventSource, Listener, Source};

/// Names one emission of a [`ContinuousSource`], which never gives the same id twice.
///
/// Sources with different [labels](ContinuousSource::labelled) never give the same id either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EmissionId {
    label: u64,
    number: u64,
}

impl EmissionId {
    /// The label of the source that gave it.
    pub fn label(self) -> u64 {
        self.label
    }
}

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
///
/// # With a limit
/// A listener's [limit](Listener::with_limit) may skip a closing event, and a song would then seem
/// never to end. When [`Listener::missed`] has grown, forget what you knew of the source, leave it
/// and subscribe again: the openings that follow are exactly the emissions in progress.
pub struct ContinuousSource<T> {
    label: u64,
    source: Source<Emission<T>>,
    next_id: u64,
}

impl<T> ContinuousSource<T> {
    /// A source with nothing in progress, and the label 0.
    pub fn new() -> Self {
        Self::labelled(0)
    }

    /// A source whose ids carry `label`, such as its owner's number in the game.
    ///
    /// Give different labels to the sources that one listener hears, and it can pair each opening
    /// with its end by [`Emission::id`], in a replay and through a snapshot too.
    pub fn labelled(label: u64) -> Self {
        let source = Source::new();
        source.channel.lock().share = Some(Emission::clone);
        Self { label, source, next_id: 0 }
    }

    /// Publishes the opening event of a new emission, described by `what`.
    pub fn begin(&mut self, what: T) -> EmissionId {
        let id = EmissionId { label: self.label, number: self.next_id };
        self.next_id = self.next_id.wrapping_add(1);
        self.open(id, Arc::new(what));
        id
    }

    /// Publishes the closing event of an emission. Returns false if it was not in progress here.
    pub fn end(&mut self, id: EmissionId) -> bool {
        if id.label != self.label {
            return false;
        }
        let mut state = self.source.channel.lock();
        let Some(opening) = state.openings.remove(&id.number) else { return false };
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
        state.openings.insert(id.number, opening.clone());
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
    label: u64,
    next_id: u64,
    in_progress: Vec<(u64, Arc<T>)>,
}

impl<T: Serialize> Serialize for ContinuousSource<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_progress = self.in_progress().into_iter().map(|e| (e.id.number, e.what)).collect();
        Snapshot { label: self.label, next_id: self.next_id, in_progress }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ContinuousSource<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Snapshot { label, next_id, in_progress } = Snapshot::deserialize(deserializer)?;
        if !in_progress
            .iter()
            .map(|&(number, _)| number)
            .chain([next_id])
            .is_sorted_by(|a, b| a < b)
        {
            return Err(D::Error::custom("emission ids must increase, and stay below next_id"));
        }
        let mut source = Self::labelled(label);
        source.next_id = next_id;
        in_progress
            .into_iter()
            .for_each(|(number, what)| source.open(EmissionId { label, number }, what));
        Ok(source)
    }
}
