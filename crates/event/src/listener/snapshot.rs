//! Saving and restoring a listener.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Listener;
use crate::tap::Tap;
use crate::{EventSource, ticket};

/// A listener's subscriptions, unread events and count of missed ones: see [`Listener::snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListenerSnapshot<T> {
    /// One flag for each source given.
    subscribed: Vec<bool>,
    unread: Vec<Unread<T>>,
    missed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unread<T> {
    /// An index into the sources, or `None` for one that is not among them.
    source: Option<usize>,
    /// Whether the limit applies to it.
    limited: bool,
    event: T,
}

impl<T> Listener<T> {
    /// A copy of its state, to store. `sources` lists those that it may be subscribed to; any other
    /// counts as dropped, so that only its unread events are restored.
    ///
    /// ```
    /// use osdl_event::{ContinuousSource, Listener};
    ///
    /// let mut bard = ContinuousSource::<String>::new();
    /// let mut listener = bard.subscribe();
    /// bard.begin("read".into());
    /// listener.poll();
    /// bard.begin("unread".into());
    /// let saved = serde_json::to_string(&(&bard, listener.snapshot(&[&bard])))?;
    ///
    /// let (bard, snapshot): (ContinuousSource<String>, _) = serde_json::from_str(&saved)?;
    /// let mut listener = Listener::restore(&[&bard], snapshot).unwrap();
    /// assert_eq!(**listener.poll().unwrap(), "unread");
    /// assert!(listener.poll().is_none());
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn snapshot(&self, sources: &[&dyn EventSource<T>]) -> ListenerSnapshot<T>
    where
        T: Clone,
    {
        let ids = || sources.iter().map(|source| source.source().channel.id);
        let indices: BTreeMap<_, _> = ids().zip(0..).collect();
        let (mut copy, mut unread) = (self.clone(), Vec::new());
        if let Some(hand) = &mut copy.hand {
            hand.origin.is_limited = false;
        }
        let horizon = ticket::draw();
        while let Some(hand) = copy.take(usize::MAX, horizon) {
            let source = indices.get(&hand.origin.source).copied();
            let limited = hand.origin.is_limited && source.is_some();
            unread.extend(hand.run.iter().cloned().map(|event| Unread { source, limited, event }));
        }
        let subscribed = ids().map(|id| self.subscriptions.ids.contains(&id)).collect();
        ListenerSnapshot { subscribed, unread, missed: self.missed() }
    }

    /// A listener that goes on as the one in `snapshot`, once it is given the same filter and limit.
    /// A continuous source does not send its openings again.
    ///
    /// `sources` stand for those given to [`snapshot`](Self::snapshot), in the same order.
    /// `None` if their number differs, or the snapshot names one that is not there.
    pub fn restore(sources: &[&dyn EventSource<T>], snapshot: ListenerSnapshot<T>) -> Option<Self> {
        let ListenerSnapshot { subscribed, unread, missed } = snapshot;
        let is_known = |index| subscribed.get(index) == Some(&true);
        if sources.len() != subscribed.len() || !unread.iter().flat_map(|u| u.source).all(is_known)
        {
            return None;
        }
        let mut taps = BTreeMap::new();
        for Unread { source, limited, event } in unread {
            let channel = source.map(|index| &sources[index].source().channel);
            let end = || channel.filter(|_| limited).map(|channel| channel.lock().backlog.end());
            taps.entry((source, limited))
                .or_insert_with(|| Tap::private(channel, end()))
                .push(event);
        }
        // The cap leaves room to go on counting from a damaged snapshot.
        let mut listener = Self { missed_before: missed.min(u64::MAX / 2), ..Self::new() };
        for (source, _) in
            sources.iter().zip(subscribed).filter(|&(_, is_subscribed)| is_subscribed)
        {
            listener.join(*source);
        }
        listener.taps.extend(taps.into_values());
        Some(listener)
    }
}
