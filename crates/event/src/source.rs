//! The publishing end.

use std::fmt;
use std::sync::Arc;

use crate::Listener;
use crate::channel::Channel;

/// Publishes events of type `T` to the listeners subscribed at that moment.
///
/// A clone is another handle on the same source. When the last one is dropped, listeners still
/// read what was published.
pub struct Source<T> {
    pub(crate) channel: Arc<Channel<T>>,
}

impl<T> Source<T> {
    /// A source with no listener.
    pub fn new() -> Self {
        Self { channel: Channel::new(1) }
    }

    /// Queues `event` for each listener, without running any of their code or waiting for them.
    #[inline]
    pub fn publish(&self, event: T) {
        self.channel.publish(self.channel.lock(), event);
    }

    /// A new listener, subscribed to this source.
    pub fn subscribe(&self) -> Listener<T> {
        let mut listener = Listener::new();
        listener.subscribe(self);
        listener
    }

    /// How many listeners are subscribed.
    pub fn listener_count(&self) -> usize {
        self.channel.lock().cursors.len()
    }
}

impl<T> Default for Source<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Clone for Source<T> {
    fn clone(&self) -> Self {
        self.channel.lock().sources += 1;
        Self { channel: Arc::clone(&self.channel) }
    }
}

impl<T> Drop for Source<T> {
    fn drop(&mut self) {
        let mut state = self.channel.lock();
        state.sources -= 1;
        if state.sources == 0 {
            state.cursors.wake_all();
        }
    }
}

impl<T> fmt::Debug for Source<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("listeners", &self.listener_count()).finish()
    }
}

/// Anything that a [`Listener`] can subscribe to. A type may implement it for several event types.
///
/// ```
/// use osdl_event::{EventSource, Listener, Source};
///
/// struct Bell {
///     strokes: Source<u32>,
/// }
///
/// impl EventSource<u32> for Bell {
///     fn source(&self) -> &Source<u32> {
///         &self.strokes
///     }
/// }
///
/// let bell = Bell { strokes: Source::new() };
/// let mut monk = Listener::new();
/// monk.subscribe(&bell);
/// bell.strokes.publish(12);
/// assert_eq!(monk.poll().as_deref(), Some(&12));
/// ```
pub trait EventSource<T> {
    /// The source through which this publishes.
    fn source(&self) -> &Source<T>;
}

impl<T> EventSource<T> for Source<T> {
    fn source(&self) -> &Source<T> {
        self
    }
}
