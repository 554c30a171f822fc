//! One job's work, which any thread may move on by a slice.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Slice;

pub(super) type Outcome = Box<dyn Any + Send>;
pub(super) type Work = Box<dyn FnMut() -> Slice<Outcome> + Send>;

pub(super) struct Run {
    /// Locked through each slice, and emptied by the last.
    work: Mutex<Option<Work>>,
    percent: AtomicU8,
    end: Mutex<Option<thread::Result<Outcome>>>,
}

impl Run {
    pub fn new(work: Work) -> Arc<Self> {
        Arc::new(Self { work: Mutex::new(Some(work)), percent: 0.into(), end: Mutex::default() })
    }

    /// Works on another thread until it is done or dropped. Returns false if there can be none.
    pub fn detach(self: &Arc<Self>) -> bool {
        let run = Arc::downgrade(self);
        let work = move || while run.upgrade().is_some_and(|run| run.step()) {};
        thread::Builder::new().name("osdl-job".into()).spawn(work).is_ok()
    }

    /// Does a slice, and returns whether there are more.
    pub fn step(&self) -> bool {
        let mut slot = lock(&self.work);
        let Some(work) = &mut *slot else { return false };
        let end = match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Slice::More(progress)) => {
                self.percent.store(((progress * 100.0).round() as u8).min(99), Ordering::Relaxed);
                return true;
            }
            Ok(Slice::Done(outcome)) => Ok(outcome),
            Err(panic) => Err(panic),
        };
        *lock(&self.end) = Some(end);
        *slot = None;
        false
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn has_ended(&self) -> bool {
        lock(&self.end).is_some()
    }

    /// The message of its panic, if it has ended in one.
    pub fn panic(&self) -> Option<String> {
        let end = lock(&self.end);
        let panic = end.as_ref()?.as_ref().err()?;
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Some(text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().into())
    }

    /// Does all that is left, and gives the outcome or panics as the work did.
    pub fn finish(&self) -> Outcome {
        while self.step() {}
        let end = lock(&self.end).take().expect("a run is finished once");
        end.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
