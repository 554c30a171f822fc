//! The threads that share a frame's bands.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::painter::Painter;

/// The caller's thread and its helpers, each with a painter.
pub(super) struct Crew {
    size: usize,
    /// The helpers, started by the first frame that can use them.
    pool: Option<ThreadPool>,
    painters: Vec<Painter>,
}

impl Crew {
    pub fn new(size: usize) -> Self {
        Self { size, pool: None, painters: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Runs `prepare` on the caller's thread, then `work` on up to `most` threads, the caller's too.
    /// `prepare` must not panic: the helpers would wait for it for ever.
    ///
    /// A frame is short enough for the time that waking a thread takes to count. So helpers wake
    /// while `prepare` runs, and the caller stays awake for the little time that it waits for them.
    pub fn run<T: Send + Sync>(
        &mut self,
        most: usize,
        prepare: impl FnOnce() -> T,
        work: impl Fn(&T, &mut Painter) + Sync,
    ) {
        self.start(most);
        let (own, others) = self.painters[..self.size.min(most)].split_at_mut(1);
        let Some(pool) = self.pool.as_ref().filter(|_| !others.is_empty()) else {
            return work(&prepare(), &mut own[0]);
        };
        let (plan, busy) = (OnceLock::new(), AtomicUsize::new(others.len()));
        pool.in_place_scope(|scope| {
            for painter in others {
                scope.spawn(|_| {
                    linger(|| plan.get().is_some());
                    work(plan.wait(), painter);
                    busy.fetch_sub(1, Relaxed);
                });
            }
            work(plan.get_or_init(prepare), &mut own[0]);
            linger(|| busy.load(Relaxed) == 0);
        });
    }

    fn start(&mut self, most: usize) {
        if self.size.min(most) > 1 && self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(self.size - 1);
            match builder.thread_name(|index| format!("compositor-{index}")).build() {
                Ok(pool) => self.pool = Some(pool),
                Err(cause) => {
                    log::warn!("drawing on one thread, because no other could start: {cause}");
                    self.size = 1;
                }
            }
        }
        self.painters.resize_with(self.size, Painter::new);
    }
}

/// Stays awake until `done`, or for a fraction of a millisecond. Other threads may use the core.
fn linger(done: impl Fn() -> bool) {
    for _ in 0..500 {
        if done() {
            return;
        }
        thread::yield_now();
    }
}
