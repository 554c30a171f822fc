//! Work that goes on beside the game, and whose end falls in the same tick of every replay.

mod run;
mod table;

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::run::Outcome;
pub(crate) use self::table::Jobs;
use self::table::{Known, Reader};
use crate::Tick;

/// What a job's function gives each time that it is called.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Slice<T> {
    /// Call it again. This much of the work is done, from 0 to 1.
    More(f32),
    /// The result.
    Done(T),
}

/// Work in the background, from [`Tick::compute`] or [`Tick::fetch`]. Dropping it stops the work
/// after the current slice.
///
/// What it tells changes only between ticks, and in the same ticks of a replay. With a window, the
/// work has a thread of its own. With none, it gets one slice a tick, so that a test is the same
/// on every machine: make slices of a few milliseconds.
///
/// ```
/// use osdl::{Job, Slice, Tick};
///
/// fn count_primes(tick: &mut Tick) -> Job<usize> {
///     let (mut from, mut count) = (2_u32, 0);
///     tick.compute(move || {
///         count += (from..from + 1000).filter(|n| (2..=n.isqrt()).all(|d| n % d != 0)).count();
///         from += 1000;
///         if from < 1_000_000 { Slice::More(from as f32 / 1e6) } else { Slice::Done(count) }
///     })
/// }
///
/// fn update(job: &mut Job<usize>, label: &mut String) {
///     if let Some(count) = job.take() {
///         *label = format!("{count} primes");
///     }
/// }
/// ```
#[must_use = "a job stops when it is dropped"]
pub struct Job<T>(Rc<RefCell<Known>>, PhantomData<T>);

impl<T: 'static> Job<T> {
    /// How much is done, from 0 to 1, in hundredths.
    pub fn progress(&self) -> f32 {
        f32::from(self.0.borrow().percent.unwrap_or(0)) / 100.0
    }

    /// Whether the work is over, even if its result has been taken.
    pub fn is_done(&self) -> bool {
        self.0.borrow().is_done()
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        self.0.borrow_mut().outcome.take()?.downcast().ok().map(|result| *result)
    }
}

impl<T: 'static> fmt::Debug for Job<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

/// # Background jobs
/// A panic in a job is passed on to the game.
impl Tick {
    /// Calls `work` again and again, in the background, until it is done: to solve, generate or
    /// decode. Its result must depend only on what it captured. A replay does the work again, and
    /// waits for it in the tick where it ended.
    pub fn compute<T: Send + 'static>(
        &mut self,
        mut work: impl FnMut() -> Slice<T> + Send + 'static,
    ) -> Job<T> {
        let work = move || work().map(|result| Box::new(result) as Outcome);
        Job(self.jobs.start(Box::new(work), None), PhantomData)
    }

    /// As [`compute`](Self::compute), for work that learns from outside: a file, a server, the
    /// date. A recording holds its result as JSON, and a replay does not do the work.
    ///
    /// The game gets the result as JSON gives it back, and fails if it cannot. JSON writes NaN and
    /// the infinities as it does `None`.
    pub fn fetch<T: Serialize + DeserializeOwned + Send + 'static>(
        &mut self,
        mut work: impl FnMut() -> Slice<T> + Send + 'static,
    ) -> Job<T> {
        let work = move || work().map(|result| Box::new(serde_json::to_string(&result)) as Outcome);
        let read: Reader = |json| Ok(Box::new(serde_json::from_str::<T>(json)?));
        Job(self.jobs.start(Box::new(work), Some(read)), PhantomData)
    }
}

impl<T> Slice<T> {
    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Slice<U> {
        match self {
            Self::More(progress) => Slice::More(progress),
            Self::Done(result) => Slice::Done(convert(result)),
        }
    }
}
