//! Publish and subscribe for games, with a game clock, timers and timelines.
//!
//! A [`Source`] publishes events of one type. Each [`Listener`] reads them later, in order and at
//! its own pace: publishing never runs a listener's code.
//!
//! ```
//! use osdl_event::{Listener, Source};
//!
//! struct Noise {
//!     decibels: f32,
//! }
//!
//! let helmet = Source::new();
//! let mut guard = helmet.subscribe();
//! let mut sleeper = Listener::new().with_filter(|noise: &Noise| noise.decibels > 70.0);
//! sleeper.subscribe(&helmet);
//!
//! helmet.publish(Noise { decibels: 40.0 });
//! helmet.publish(Noise { decibels: 85.0 });
//!
//! let mut heard = Vec::new();
//! guard.for_each(|noise| heard.push(noise.decibels));
//! assert_eq!(heard, [40.0, 85.0]);
//! assert_eq!(sleeper.poll().unwrap().decibels, 85.0);
//! assert!(sleeper.poll().is_none());
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read all that is waiting, fastest | [`Listener::for_each`] |
//! | Read one event, or sleep until there is one | [`Listener::poll`], [`Listener::wait_timeout`] |
//! | Make your own type a source or a listener | [`EventSource`], [`EventListener`] |
//! | Announce what lasts, such as a song or a fire | [`ContinuousSource`] |
//! | Keep game time, and stamp events with it | [`Clock`], [`Stamped`] |
//! | Be told after a delay, regularly, or at midnight | [`Timers`] |
//! | Follow a script against any clock | [`Timeline`] |
//!
//! # Memory
//! An event is moved into its source once, is never cloned, and is lent to every listener. It is
//! dropped as soon as its last listener has read it, filtered it out, missed it or left; with no
//! listener, at once. References are counted by batch of at most 1,024 events: while an event is
//! being read, or kept as an [`Event`], its neighbours stay too, and go when it is released.
//!
//! Buffers are reused, so a steady flow allocates nothing, up to 250,000 waiting events a source.
//!
//! A listener that never reads keeps all that was published since it subscribed. Bound it with
//! [`Listener::with_limit`]. Otherwise a warning goes to the `log` crate when it is 1,048,576
//! events behind, and each time that figure doubles. With several sources, that figure is shared
//! out among them, down to 8,192 each. Dropped sources are kept while they hold unread events, even
//! under a limit; subscribing warns of them by the time that there are about 16,000.
//!
//! # Threads
//! Sources, listeners and events cross threads when the event type is `Send` and `Sync`. The
//! crate starts no thread, and only [`Listener::wait_timeout`] reads the wall clock.
//!
//! # Snapshots
//! [`Clock`], [`Timers`], [`Timeline`] and [`ContinuousSource`] implement serde's traits, and a
//! restored one goes on exactly as the original. Their field names are their stored format; the
//! file that holds them carries the version. A listener is stored with [`Listener::snapshot`], and
//! comes back with [`Listener::restore`].

mod backlog;
mod channel;
mod clock;
mod continuous;
mod cursors;
mod day;
mod event;
mod handler;
mod listener;
mod source;
mod tap;
mod ticket;
mod timeline;
mod timers;

pub use clock::{Clock, Stamped};
pub use continuous::{ContinuousSource, Emission, EmissionId};
pub use day::TimeOfDay;
pub use event::Event;
pub use handler::EventListener;
pub use listener::{Listener, ListenerSnapshot};
pub use source::{EventSource, Source};
pub use timeline::Timeline;
pub use timers::{Alarm, TimerId, Timers};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
