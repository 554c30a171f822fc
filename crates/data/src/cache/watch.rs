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
    /// `None` for embedded files, and an error while the folder cannot be watched.
    system: Result<Option<System>, Error>,
}

/// The system's watch, which is on a folder and not on its path.
struct System {
    folder: same_file::Handle,
    _watcher: RecommendedWatcher,
}

/// What became of an asset whose file changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reload {
    /// The asset.
    pub name: String,
    /// On an error, its handles keep the old value, until the next change. An error whose action
    /// is "watch" says instead that the value is new, but that the folder that replaced the cache's
    /// cannot be watched yet.
    pub result: Result<(), Error>,
}

impl<T> Cache<T> {
    /// Starts watching the cache's folder. Embedded files never change, so it reports nothing there.
    ///
    /// The folder itself may be removed or replaced: the watch moves to whatever takes its place.
    pub fn watch(&self) -> Result<Watcher<T>, Error> {
        let changes = Arc::default();
        let system = self.0.options.files.root().map(|root| start(root, &changes)).transpose()?;
        Ok(Watcher { cache: self.clone(), changes, system: Ok(system) })
    }
}

fn start(root: &Path, changes: &Arc<Changes>) -> Result<System, Error> {
    let failed = |error| Error::io("watch", root, &error);
    let folder = same_file::Handle::from_path(root).map_err(failed)?;
    let watcher = record(root, Arc::clone(changes)).map_err(io::Error::other).map_err(failed)?;
    Ok(System { folder, _watcher: watcher })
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
        self.follow_root();
        let mut changes = lock(&self.changes);
        let settled: BTreeMap<_, _> =
            changes.extract_if(.., |_, at| at.elapsed() >= SETTLING).collect();
        drop(changes);
        if settled.is_empty() {
            return Vec::new();
        }

        let state = lock(&self.cache.0.state);
        let in_flight = state.flights.keys().map(String::as_str);
        let names: Vec<_> = state.shelf.names().chain(in_flight).map(String::from).collect();
        drop(state);
        let is_due = |name: &String| {
            let path = self.cache.0.options.files.path_of(name);
            let real = fs::canonicalize(&path).unwrap_or_default();
            let is_in = |changes: &BTreeMap<_, _>| {
                path.ancestors().chain(real.ancestors()).any(|path| changes.contains_key(path))
            };
            // If it still changes, its turn comes when that change settles.
            is_in(&settled) && !is_in(&lock(&self.changes))
        };
        let watching = self.system.as_ref().map(drop).map_err(Error::clone);
        let reload =
            |name: String| Reload { result: self.cache.reload(&name).and(watching.clone()), name };
        names.into_iter().filter(is_due).map(reload).collect()
    }

    /// Watches afresh if the folder is not the one that it was.
    fn follow_root(&mut self) {
        let Some(root) = self.cache.0.options.files.root() else { return };
        if let Ok(Some(system)) = &self.system
            && same_file::Handle::from_path(root).is_ok_and(|folder| folder == system.folder)
        {
            return;
        }
        let was_watching = self.system.is_ok();
        self.system = start(root, &self.changes).map(Some);
        if was_watching || self.system.is_ok() {
            lock(&self.changes).insert(root.into(), Instant::now());
        }
    }
}

impl<T> fmt::Debug for Watcher<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Watcher").field(&self.cache.0.options.files).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Files;

    #[test]
    fn a_file_that_still_changes_is_not_reloaded_when_its_folder_settles() {
        let files = Files::embedded([("level/size", b"1".as_slice())]);
        let cache = Cache::builder(files, |_, bytes| String::from_utf8(bytes.into())).build();
        let (mut watcher, _size) = (cache.watch().unwrap(), cache.get("level/size").unwrap());
        let (settled, unsettled) = (Instant::now() - SETTLING, Instant::now() + SETTLING * 9999);
        lock(&watcher.changes).insert("level".into(), settled);
        lock(&watcher.changes).insert("level/size".into(), unsettled);
        assert_eq!(watcher.poll(), []);
        lock(&watcher.changes).insert("level/size".into(), settled);
        assert_eq!(watcher.poll(), [Reload { name: "level/size".into(), result: Ok(()) }]);
    }
}
