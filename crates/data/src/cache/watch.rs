//! Reloading assets as their files change.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, fs, io};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::lock;
use crate::{Cache, Error};

/// How long a file must lie still: editors save in several steps, and may empty it first.
const SETTLING: Duration = Duration::from_millis(50);

/// When each file or folder last changed.
type Changes = Mutex<BTreeMap<PathBuf, Instant>>;

/// Notices changes in the folder of a [`Cache`], until it is dropped.
pub struct Watcher<T> {
    cache: Cache<T>,
    changes: Arc<Changes>,
    _system: Option<RecommendedWatcher>,
}

/// What became of an asset whose file changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reload {
    /// The asset.
    pub name: String,
    /// On an error, its handles keep the old value, until the next change.
    pub result: Result<(), Error>,
}

impl<T> Cache<T> {
    /// Starts watching the cache's folder. Embedded files never change, so it reports nothing there.
    pub fn watch(&self) -> Result<Watcher<T>, Error> {
        let changes = Arc::default();
        let start = |root| {
            let failed = |error| Error::io("watch", root, &io::Error::other(error));
            record(root, Arc::clone(&changes)).map_err(failed)
        };
        let system = self.0.options.files.root().map(start).transpose()?;
        Ok(Watcher { cache: self.clone(), changes, _system: system })
    }
}

fn record(root: &Path, changes: Arc<Changes>) -> notify::Result<RecommendedWatcher> {
    let everything = vec![root.to_owned()];
    let mut system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let paths = match event {
            Ok(event) if event.kind.is_access() => return,
            Ok(event) if !event.need_rescan() => event.paths,
            // Events were lost, so anything may have changed.
            _ => everything.clone(),
        };
        lock(&changes).extend(paths.into_iter().map(|path| (path, Instant::now())));
    })?;
    system.watch(root, RecursiveMode::Recursive)?;
    Ok(system)
}

impl<T> Watcher<T> {
    /// Reloads each loaded asset whose file has changed and then lain still for 50 ms.
    ///
    /// Call it once a frame. Values change here and nowhere else, so never in the middle of a tick.
    pub fn poll(&mut self) -> Vec<Reload> {
        let mut changes = lock(&self.changes);
        let settled: BTreeMap<_, _> =
            changes.extract_if(.., |_, at| at.elapsed() >= SETTLING).collect();
        drop(changes);
        if settled.is_empty() {
            return Vec::new();
        }

        let state = lock(&self.cache.0.state);
        let in_flight = state.flights.keys().map(String::as_str);
        let mut names: Vec<_> = state.shelf.names().chain(in_flight).map(String::from).collect();
        drop(state);
        let is_touched = |path: &Path| path.ancestors().any(|path| settled.contains_key(path));
        names.retain(|name| {
            let path = self.cache.0.options.files.path_of(name);
            is_touched(&path) || fs::canonicalize(path).is_ok_and(|real| is_touched(&real))
        });
        names.into_iter().map(|name| Reload { result: self.cache.reload(&name), name }).collect()
    }
}

impl<T> fmt::Debug for Watcher<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Watcher").field(&self.cache.0.options.files).finish()
    }
}
