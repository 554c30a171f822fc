//! Which assets are loaded, which are in use, and which go first.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, Weak};

use super::handle::{Asset, Lease};
use super::{Handle, Shared, lock};

struct Entry<T> {
    asset: Arc<Asset<T>>,
    bytes: u64,
    lease: Weak<Lease<T>>,
    /// Its key in `unused`, while it is there.
    released: Option<u64>,
}

pub(super) struct Shelf<T> {
    entries: BTreeMap<Arc<str>, Entry<T>>,
    /// The assets with no handle, in order of release.
    unused: BTreeMap<u64, Arc<str>>,
    releases: u64,
    /// Wide enough for any sum of weights.
    bytes: u128,
}

impl<T> Shelf<T> {
    pub(super) fn new() -> Self {
        Self { entries: BTreeMap::new(), unused: BTreeMap::new(), releases: 0, bytes: 0 }
    }

    pub(super) fn bytes(&self) -> u64 {
        u64::try_from(self.bytes).unwrap_or(u64::MAX)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(|name| &**name)
    }

    /// Adds an asset that is not there yet, in use.
    pub(super) fn insert(
        &mut self,
        name: &str,
        value: T,
        bytes: u64,
        cache: &Arc<Shared<T>>,
    ) -> Handle<T> {
        let asset = Arc::new(Asset { name: name.into(), value: Mutex::new(Arc::new(value)) });
        let mut entry = Entry { asset, bytes, lease: Weak::new(), released: None };
        let handle = entry.lend(cache);
        self.bytes += u128::from(bytes);
        self.entries.insert(Arc::clone(&entry.asset.name), entry);
        handle
    }

    pub(super) fn lend(&mut self, name: &str, cache: &Arc<Shared<T>>) -> Option<Handle<T>> {
        let entry = self.entries.get_mut(name)?;
        if let Some(key) = entry.released.take() {
            self.unused.remove(&key);
        }
        Some(entry.lend(cache))
    }

    /// Notes that a lease has ended. Another thread may have taken a new one since.
    pub(super) fn release(&mut self, name: &str) {
        if let Some(entry) = self.entries.get_mut(name)
            && entry.lease.strong_count() == 0
            && entry.released.is_none()
        {
            self.releases += 1;
            entry.released = Some(self.releases);
            self.unused.insert(self.releases, Arc::clone(&entry.asset.name));
        }
    }

    /// Changes the value of an asset that is in use, and gives the old one.
    pub(super) fn replace(&mut self, name: &str, value: T, bytes: u64) -> Arc<T> {
        let entry = self.entries.get_mut(name).expect("an asset in use is never evicted");
        self.bytes = self.bytes - u128::from(entry.bytes) + u128::from(bytes);
        entry.bytes = bytes;
        mem::replace(&mut lock(&entry.asset.value), Arc::new(value))
    }

    /// Takes out unused assets until the rest fit in `budget` bytes, or all are in use.
    pub(super) fn shrink_to(&mut self, budget: u64) -> Vec<Arc<Asset<T>>> {
        let mut evicted = Vec::new();
        while self.bytes > u128::from(budget)
            && let Some((_, name)) = self.unused.pop_first()
            && let Some(entry) = self.entries.remove(&name)
        {
            self.bytes -= u128::from(entry.bytes);
            evicted.push(entry.asset);
        }
        evicted
    }
}

impl<T> Entry<T> {
    fn lend(&mut self, cache: &Arc<Shared<T>>) -> Handle<T> {
        let lease = self.lease.upgrade().unwrap_or_else(|| {
            Arc::new(Lease { asset: Arc::clone(&self.asset), cache: Arc::downgrade(cache) })
        });
        self.lease = Arc::downgrade(&lease);
        Handle(lease)
    }
}
