//! Loading ahead of need.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, PoisonError, Weak};
use std::{fmt, thread};

use super::{Cache, Shared, lock};
use crate::{Error, Handle};

pub(super) struct Queue<T> {
    jobs: VecDeque<Job<T>>,
    workers: usize,
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        Self { jobs: VecDeque::new(), workers: 0 }
    }
}

struct Job<T> {
    name: String,
    /// Its rank among the names of its prefetch.
    index: usize,
    outcome: Weak<Outcome<T>>,
}

struct Outcome<T> {
    tally: Mutex<Tally<T>>,
    changed: Condvar,
}

struct Tally<T> {
    results: Vec<Option<Result<Handle<T>, Error>>>,
    progress: Progress,
}

/// How far a [`Prefetch`] has come, in assets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Those that are ready.
    pub loaded: usize,
    /// Those that could not be loaded.
    pub failed: usize,
    /// All that were asked for.
    pub total: usize,
}

impl Progress {
    /// Whether each asset has loaded or failed.
    pub fn is_done(&self) -> bool {
        self.loaded + self.failed == self.total
    }

    /// The part that has loaded or failed, from 0 to 1. It is 1 if nothing was asked for.
    pub fn fraction(&self) -> f32 {
        if self.is_done() { 1.0 } else { (self.loaded + self.failed) as f32 / self.total as f32 }
    }
}

/// Assets on their way, from [`Cache::prefetch`].
///
/// It keeps them in use as they arrive. If it is dropped, they still load, and then stay only
/// within the budget.
pub struct Prefetch<T> {
    cache: Cache<T>,
    outcome: Arc<Outcome<T>>,
}

impl<T> Prefetch<T> {
    /// How far it has come.
    pub fn progress(&self) -> Progress {
        lock(&self.outcome.tally).progress
    }

    /// The failures so far, in the order of the names. Prefetching a name again retries it.
    pub fn errors(&self) -> Vec<Error> {
        let tally = lock(&self.outcome.tally);
        tally.results.iter().flatten().filter_map(|result| result.as_ref().err().cloned()).collect()
    }

    /// Helps with the loading until it is done. Gives each result, in the order of the names.
    pub fn wait(self) -> Vec<Result<Handle<T>, Error>> {
        while !self.progress().is_done() && self.cache.step() {}
        let Outcome { tally, changed } = &*self.outcome;
        let done = changed.wait_while(lock(tally), |tally| !tally.progress.is_done());
        done.unwrap_or_else(PoisonError::into_inner).results.drain(..).flatten().collect()
    }
}

impl<T> fmt::Debug for Prefetch<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prefetch").field(&self.progress()).finish()
    }
}

impl<T: Send + Sync + 'static> Cache<T> {
    /// Starts loading `names` in the background, in order, and returns at once.
    ///
    /// Where no thread can be started, they wait for [`step`](Self::step) or [`Prefetch::wait`].
    ///
    /// ```
    /// # use osdl_data::{Cache, Files};
    /// let files = Files::embedded([("a", b"1".as_slice()), ("b", b"2")]);
    /// let cache = Cache::builder(files, |_, bytes| String::from_utf8(bytes.to_vec())).threads(0).build();
    ///
    /// let next_room = cache.prefetch(["a", "b"]);
    /// cache.step();
    /// assert_eq!(next_room.progress().fraction(), 0.5);
    /// assert!(next_room.wait().iter().all(Result::is_ok));
    /// ```
    pub fn prefetch(&self, names: impl IntoIterator<Item = impl Into<String>>) -> Prefetch<T> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        let progress = Progress { loaded: 0, failed: 0, total: names.len() };
        let tally = Mutex::new(Tally { results: vec![None; names.len()], progress });
        let outcome = Arc::new(Outcome { tally, changed: Condvar::new() });

        let mut queue = lock(&self.0.queue);
        let job = |(index, name)| Job { name, index, outcome: Arc::downgrade(&outcome) };
        queue.jobs.extend(names.into_iter().enumerate().map(job));
        while queue.workers < self.0.options.threads.min(queue.jobs.len()) {
            let cache = Arc::downgrade(&self.0);
            let worker = thread::Builder::new().name("osdl-prefetch".into());
            if worker.spawn(move || work(&cache)).is_err() {
                break;
            }
            queue.workers += 1;
        }
        Prefetch { cache: self.clone(), outcome }
    }
}

impl<T> Cache<T> {
    /// Loads the next asset that awaits prefetching, on this thread. Returns false if none does.
    pub fn step(&self) -> bool {
        let job = lock(&self.0.queue).jobs.pop_front();
        job.map(|job| self.run(job)).is_some()
    }

    fn run(&self, job: Job<T>) {
        let result = self.get(&job.name);
        let Some(outcome) = job.outcome.upgrade() else { return };
        let mut tally = lock(&outcome.tally);
        tally.progress.loaded += usize::from(result.is_ok());
        tally.progress.failed += usize::from(result.is_err());
        tally.results[job.index] = Some(result);
        outcome.changed.notify_all();
    }
}

/// Runs jobs until there is none, or the cache is dropped.
fn work<T>(cache: &Weak<Shared<T>>) {
    while let Some(cache) = cache.upgrade().map(Cache) {
        let mut queue = lock(&cache.0.queue);
        let Some(job) = queue.jobs.pop_front() else {
            queue.workers -= 1;
            return;
        };
        drop(queue);
        cache.run(job);
    }
}
