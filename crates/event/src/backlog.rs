//! The events of one source that someone has yet to read.
//!
//! An event's position is the number of events pushed before it. New events go to an open buffer.
//! To lend them, the buffer is sealed behind an `Arc`; while a reader holds a clone of it, the
//! batch is *pinned* and does not change.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use crate::ticket::{self, Ticket};

const BATCH_LEN: usize = 1024;
const MAX_SPARES: usize = 256;

pub(crate) type Batch<T> = Arc<VecDeque<T>>;

struct Sealed<T> {
    /// The position after the batch's last event.
    end: u64,
    batch: Batch<T>,
}

/// The events from position `start` to the next mark carry `ticket`.
struct Mark {
    start: u64,
    ticket: Ticket,
}

pub(crate) struct Backlog<T> {
    sealed: VecDeque<Sealed<T>>,
    open: VecDeque<T>,
    /// Empty batches that nobody else holds.
    spares: Vec<Batch<T>>,
    marks: VecDeque<Mark>,
    ticket: Ticket,
    end: u64,
}

impl<T> Backlog<T> {
    pub(crate) fn new() -> Self {
        Self {
            sealed: VecDeque::new(),
            open: VecDeque::new(),
            spares: Vec::new(),
            marks: VecDeque::new(),
            ticket: 0,
            end: 0,
        }
    }

    /// The position of the next event to be pushed.
    pub(crate) fn end(&self) -> u64 {
        self.end
    }

    #[inline]
    pub(crate) fn push(&mut self, event: T) {
        if !ticket::is_latest(self.ticket) {
            self.ticket = ticket::draw();
            self.marks.push_back(Mark { start: self.end, ticket: self.ticket });
        }
        if self.open.len() == BATCH_LEN {
            self.seal();
        }
        self.open.push_back(event);
        self.end += 1;
    }

    /// The ticket of the event at `position`, if it has been pushed.
    pub(crate) fn ticket_at(&self, position: u64) -> Option<Ticket> {
        (position < self.end)
            .then(|| self.marks[self.marks.partition_point(|m| m.start <= position) - 1].ticket)
    }

    /// Pins up to `most` events from `position` on, all of one batch and with tickets up to `until`.
    pub(crate) fn lend(
        &mut self,
        position: u64,
        most: usize,
        until: Ticket,
    ) -> Option<(Batch<T>, Range<usize>)> {
        let first_later = self.marks.partition_point(|mark| mark.ticket <= until);
        let stop = self.marks.get(first_later).map_or(self.end, |mark| mark.start);
        if stop <= position {
            return None;
        }
        if position >= self.open_start() {
            self.seal();
        }
        let sealed = &self.sealed[self.sealed.partition_point(|sealed| sealed.end <= position)];
        let first = sealed.batch.len() - (sealed.end - position) as usize;
        let count = most.min((stop.min(sealed.end) - position) as usize);
        Some((Arc::clone(&sealed.batch), first..first + count))
    }

    /// Takes out some of the events before `floor`, for the caller to drop outside the lock.
    /// `None` means that all that can go has gone.
    pub(crate) fn detach_before(&mut self, floor: u64) -> Option<Batch<T>> {
        while self.marks.get(1).is_some_and(|next| next.start <= floor) {
            self.marks.pop_front();
        }
        let (events, end) = match self.sealed.front_mut() {
            Some(oldest) if oldest.end <= floor => return self.sealed.pop_front().map(|s| s.batch),
            // Whoever pins the batch sweeps again when they release it.
            Some(oldest) => (Arc::get_mut(&mut oldest.batch)?, oldest.end),
            None => (&mut self.open, self.end),
        };
        let count = events.len() - (end - floor) as usize;
        if count == 0 || !mem::needs_drop::<T>() {
            events.drain(..count);
            return None;
        }
        let mut garbage = self.spares.pop().unwrap_or_default();
        unshared(&mut garbage).extend(events.drain(..count));
        Some(garbage)
    }

    /// Keeps an empty, unshared batch for its memory.
    pub(crate) fn keep_spare(&mut self, batch: Batch<T>) {
        if self.spares.len() < MAX_SPARES {
            self.spares.push(batch);
        }
    }

    fn open_start(&self) -> u64 {
        self.end - self.open.len() as u64
    }

    #[inline(never)]
    fn seal(&mut self) {
        // Topping up the last batch keeps a slow listener from holding one buffer for each event
        // that a quick listener has read.
        if let Some(last) = self.sealed.back_mut()
            && last.batch.len() + self.open.len() <= BATCH_LEN
            && let Some(events) = Arc::get_mut(&mut last.batch)
        {
            events.append(&mut self.open);
            last.end = self.end;
            return;
        }
        let mut batch = self.spares.pop().unwrap_or_default();
        mem::swap(unshared(&mut batch), &mut self.open);
        self.sealed.push_back(Sealed { end: self.end, batch });
    }
}

fn unshared<T>(spare: &mut Batch<T>) -> &mut VecDeque<T> {
    Arc::get_mut(spare).expect("a spare batch has one owner")
}
