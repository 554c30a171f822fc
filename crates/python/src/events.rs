//! The core of `osdl.Source`, `Listener` and `Timers`. Only tickets travel here: each source keeps
//! its events in a dictionary, until it is told that no listener needs them.

use std::sync::Arc;

use osdl_event::{Clock, Listener, Source, Timers};
use pyo3::prelude::*;

use crate::arguments::{Any, seconds};
use crate::errors::invalid;
use crate::locked::Locked;
use crate::saving::{from_json, saved, to_json};

struct Ticket {
    source: u64,
    number: u64,
    /// Only ever locked for a moment, so the GIL can be kept meanwhile.
    spent: Arc<Locked<Vec<u64>>>,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.spent.lock_detached().push(self.number);
    }
}

/// A source of tickets.
#[pyclass(frozen, module = "osdl._native")]
pub struct Channel {
    source: Source<Ticket>,
    spent: Arc<Locked<Vec<u64>>>,
}

#[pymethods]
impl Channel {
    #[new]
    fn new() -> Self {
        Self { source: Source::new(), spent: Arc::new(Locked::new(Vec::new())) }
    }

    fn publish(&self, source: u64, number: u64) {
        self.source.publish(Ticket { source, number, spent: self.spent.clone() });
    }

    /// The tickets that every listener has finished with, since the last call.
    fn spent(&self) -> Vec<u64> {
        std::mem::take(&mut self.spent.lock_detached())
    }

    fn listener_count(&self) -> usize {
        self.source.listener_count()
    }
}

/// A listener of tickets.
#[pyclass(frozen, module = "osdl._native")]
pub struct Inbox(Locked<Listener<Ticket>>);

#[pymethods]
impl Inbox {
    #[new]
    #[pyo3(signature = (limit))]
    fn new(limit: Option<usize>) -> Self {
        Self(Locked::new(limit.into_iter().fold(Listener::new(), Listener::with_limit)))
    }

    fn subscribe(&self, py: Python<'_>, channel: &Channel) {
        self.0.lock(py).subscribe(&channel.source);
    }

    fn unsubscribe(&self, py: Python<'_>, channel: &Channel) {
        self.0.lock(py).unsubscribe(&channel.source);
    }

    /// What `fetch(source, number)` gives for the next ticket, which is not spent until then.
    fn poll<'py>(&self, fetch: &Any<'py>) -> PyResult<Option<Any<'py>>> {
        let ticket = self.0.lock(fetch.py()).poll();
        ticket.map(|ticket| fetch.call1((ticket.source, ticket.number))).transpose()
    }

    /// One with the same unread tickets.
    fn twin(&self, py: Python<'_>) -> Self {
        Self(Locked::new(self.0.lock(py).clone()))
    }

    fn pending(&self, py: Python<'_>) -> usize {
        self.0.lock(py).pending()
    }

    fn missed(&self, py: Python<'_>) -> u64 {
        self.0.lock(py).missed()
    }
}

/// A clock and its timers, which are known by their numbers.
#[pyclass(frozen, module = "osdl._native")]
pub struct Schedule(Locked<(Clock, Timers<()>)>);
saved!(locked Schedule);

#[pymethods]
impl Schedule {
    #[new]
    fn new() -> Self {
        Self(Locked::new((Clock::new(), Timers::new())))
    }

    fn now(&self, py: Python<'_>) -> f64 {
        self.0.lock(py).0.now().as_secs_f64()
    }

    fn set(&self, py: Python<'_>, delay: f64, repeats: bool) -> PyResult<u64> {
        let (delay, (clock, timers)) = (seconds(delay)?, &mut *self.0.lock(py));
        let timer = match repeats {
            true if delay.is_zero() => return Err(invalid("a period must be above zero")),
            true => timers.every(clock, delay, ()),
            false => timers.once(clock, delay, ()),
        };
        from_json(&to_json(&timer)?)
    }

    fn cancel(&self, py: Python<'_>, timer: u64) -> PyResult<bool> {
        Ok(self.0.lock(py).1.cancel(from_json(&timer.to_string())?))
    }

    /// Each timer that rings, with whether it is still set.
    fn advance(&self, py: Python<'_>, elapsed: f64) -> PyResult<Vec<(u64, bool)>> {
        let (elapsed, (clock, timers)) = (seconds(elapsed)?, &mut *self.0.lock(py));
        let mut alarms = timers.subscribe();
        clock.advance(elapsed);
        timers.advance_to(clock);
        let rung = std::iter::from_fn(|| Some(alarms.poll()?.timer()));
        rung.map(|timer| Ok((from_json(&to_json(&timer)?)?, timers.due(timer).is_some()))).collect()
    }
}
