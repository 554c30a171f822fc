//! A cache's options.

use std::fmt;

use crate::{Cache, Files};

type Loader<T> = Box<dyn Fn(&str, &[u8]) -> Result<T, String> + Send + Sync>;
type Weigher<T> = Box<dyn Fn(&T) -> usize + Send + Sync>;

/// The options of a [`Cache`], from [`Cache::builder`].
#[must_use]
pub struct CacheBuilder<T> {
    pub(super) files: Files,
    pub(super) load: Loader<T>,
    pub(super) weigh: Option<Weigher<T>>,
    pub(super) budget: u64,
    pub(super) threads: usize,
}

impl<T> CacheBuilder<T> {
    pub(super) fn new(files: Files, load: Loader<T>) -> Self {
        Self { files, load, weigh: None, budget: 256 << 20, threads: 1 }
    }

    /// Evicts unused assets while the total weighs more than `bytes`. The default is 256 MiB.
    pub fn budget(self, bytes: u64) -> Self {
        Self { budget: bytes, ..self }
    }

    /// Says how many bytes a loaded asset takes. By default it weighs as much as its file, which is
    /// too little for anything compressed.
    pub fn weigh(self, bytes: impl Fn(&T) -> usize + Send + Sync + 'static) -> Self {
        Self { weigh: Some(Box::new(bytes)), ..self }
    }

    /// Prefetches on up to `count` threads, which live only while there is work. The default is 1.
    /// With none, as in a browser, call [`Cache::step`] to make progress.
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count, ..self }
    }

    /// The cache, with nothing loaded.
    pub fn build(self) -> Cache<T> {
        Cache::new(self)
    }
}

impl<T> fmt::Debug for CacheBuilder<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CacheBuilder")
            .field("files", &self.files)
            .field("budget", &self.budget)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
