//! Assets that are loaded once, and shared.

mod builder;
mod flight;
mod handle;
mod prefetch;
mod shelf;
#[cfg(feature = "watch")]
mod watch;

use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard};

pub use builder::CacheBuilder;
pub use handle::Handle;
pub use prefetch::{Prefetch, Progress};
#[cfg(feature = "watch")]
pub use watch::{Reload, Watcher};

use crate::{Error, Files, lock};
use flight::{Flight, Waits};
use prefetch::Queue;
use shelf::Shelf;

/// Loads assets of one type by name, once each, and shares them. A clone is the same cache.
///
/// An asset stays while any [`Handle`] on it lives, whatever the budget. After that it stays only
/// while the cache is within its budget: the one released longest ago goes first.
///
/// A failure is not remembered, so asking again tries again.
///
/// ```
/// use osdl_data::{Cache, Files};
///
/// let files = Files::embedded([("a", b"1 2 3".as_slice()), ("b", b"4 five")]);
/// let parse = |_: &str, bytes: &[u8]| {
///     String::from_utf8_lossy(bytes).split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()
/// };
/// let cache = Cache::builder(files, parse).budget(1 << 20).weigh(|list| list.len() * 4).build();
///
/// assert_eq!(*cache.get("a")?.get(), [1, 2, 3]);
/// assert_eq!(cache.bytes(), 12);
/// let error = cache.get("b").unwrap_err();
/// assert_eq!(error.to_string(), "cannot load b: invalid digit found in string");
/// # Ok::<(), osdl_data::Error>(())
/// ```
pub struct Cache<T>(Arc<Shared<T>>);

/// No user code runs under the locks of `state` and `queue`, not even an asset's `Drop`: it may
/// hold handles itself.
struct Shared<T> {
    options: CacheBuilder<T>,
    state: Mutex<State<T>>,
    queue: Mutex<Queue<T>>,
    /// Held through a reload, so that an older read cannot land after a newer one.
    reloading: Mutex<()>,
}

struct State<T> {
    shelf: Shelf<T>,
    flights: BTreeMap<String, Arc<Flight<T>>>,
    waits: Waits<T>,
}

impl<T> Cache<T> {
    /// Starts a cache whose assets `load` makes from a file's name and bytes.
    ///
    /// It may run on several threads at once, for different names. It may ask this cache or others
    /// for what it needs. Assets that need one another in a cycle fail with [`Error::Load`]; only a
    /// cycle that spans both several caches and several threads goes unseen, and waits for ever.
    pub fn builder<E: fmt::Display>(
        files: Files,
        load: impl Fn(&str, &[u8]) -> Result<T, E> + Send + Sync + 'static,
    ) -> CacheBuilder<T> {
        let load = move |name: &str, bytes: &[u8]| load(name, bytes).map_err(|e| format!("{e:#}"));
        CacheBuilder::new(files, Box::new(load))
    }

    /// The asset, loaded now if need be. Threads that ask meanwhile share that one load.
    pub fn get(&self, name: &str) -> Result<Handle<T>, Error> {
        let mut state = lock(&self.0.state);
        if let Some(handle) = state.shelf.lend(name, &self.0) {
            return Ok(handle);
        }
        let flight = Arc::clone(state.flights.entry(name.into()).or_insert_with(Flight::new));
        if !state.waits.begin(&flight) {
            let cause = "it needs itself, through assets that load one another".into();
            return Err(Error::Load { path: self.0.options.files.path_of(name), cause });
        }
        drop(state);
        let result = flight.result.get_or_init(|| {
            lock(&self.0.state).waits.take_over(&flight);
            self.load_and_shelve(name)
        });
        lock(&self.0.state).waits.end();
        result.clone()
    }

    /// The asset, only if it is loaded already: this never waits for a file.
    pub fn get_if_loaded(&self, name: &str) -> Option<Handle<T>> {
        lock(&self.0.state).shelf.lend(name, &self.0)
    }

    /// Reads an asset's file again, and gives the new value to all its handles.
    /// If that fails, they keep the old one. An asset that is not loaded is left so.
    pub fn reload(&self, name: &str) -> Result<(), Error> {
        let _turn = lock(&self.0.reloading);
        // A load in progress may have read the old bytes: let it land, then replace it.
        let is_in_flight = lock(&self.0.state).flights.contains_key(name);
        let held = if is_in_flight { self.get(name).ok() } else { self.get_if_loaded(name) };
        if held.is_some() {
            let (value, bytes) = self.load(name)?;
            let mut state = lock(&self.0.state);
            let _old = state.shelf.replace(name, value, bytes);
            self.0.evict(state);
        }
        Ok(())
    }

    /// What the loaded assets weigh, in bytes. Only those in use can take it past the budget.
    pub fn bytes(&self) -> u64 {
        lock(&self.0.state).shelf.bytes()
    }

    /// The names of the loaded assets, in order.
    pub fn names(&self) -> Vec<String> {
        lock(&self.0.state).shelf.names().map(String::from).collect()
    }

    fn new(options: CacheBuilder<T>) -> Self {
        let state = Mutex::new(State {
            shelf: Shelf::new(),
            flights: BTreeMap::new(),
            waits: Waits::new(),
        });
        let queue = Mutex::new(Queue::new());
        Self(Arc::new(Shared { options, state, queue, reloading: Mutex::new(()) }))
    }

    fn load_and_shelve(&self, name: &str) -> Result<Handle<T>, Error> {
        let loaded = self.load(name);
        let mut state = lock(&self.0.state);
        state.flights.remove(name);
        let (value, bytes) = loaded?;
        let handle = state.shelf.insert(name, value, bytes, &self.0);
        self.0.evict(state);
        Ok(handle)
    }

    /// The value and its weight.
    fn load(&self, name: &str) -> Result<(T, u64), Error> {
        let CacheBuilder { files, load, weigh, .. } = &self.0.options;
        let bytes = files.read(name)?;
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            let value = load(name, &bytes)?;
            let weight = weigh.as_ref().map_or(bytes.len(), |weigh| weigh(&value));
            Ok((value, weight as u64))
        }));
        let result = attempt.unwrap_or_else(|_| Err("the loader panicked".into()));
        result.map_err(|cause| Error::Load { path: files.path_of(name), cause })
    }
}

impl<T> Shared<T> {
    /// Brings the cache within its budget, unlocks it, and only then drops what has gone.
    fn evict(&self, mut state: MutexGuard<'_, State<T>>) {
        let _evicted = state.shelf.shrink_to(self.options.budget);
        drop(state);
    }
}

impl<T> Clone for Cache<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> fmt::Debug for Cache<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").field("names", &self.names()).field("bytes", &self.bytes()).finish()
    }
}
