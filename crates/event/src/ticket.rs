//! The order of publication across sources.
//!
//! A ticket is only ever compared with another, so its value never shows in a game's behaviour.
//! Sources draw theirs under their own lock, which gives the ordering that `Relaxed` does not.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A rank among all publications. Consecutive events of one source may share a ticket.
pub(crate) type Ticket = u64;

static LATEST: AtomicU64 = AtomicU64::new(1);

/// A ticket above all those drawn so far, and below all those to come.
pub(crate) fn draw() -> Ticket {
    LATEST.fetch_add(1, Relaxed) + 1
}

/// Whether nobody has drawn since `ticket`, so that its holder can go on using it.
#[inline]
pub(crate) fn is_latest(ticket: Ticket) -> bool {
    LATEST.load(Relaxed) == ticket
}
