//! Assets in use.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex, Weak};

use super::{Shared, lock};

/// One loaded asset, whose value a reload replaces.
pub(super) struct Asset<T> {
    pub(super) name: Arc<str>,
    pub(super) value: Mutex<Arc<T>>,
}

/// What all the handles on one asset share. When it goes, the asset is no longer in use.
pub(super) struct Lease<T> {
    pub(super) asset: Arc<Asset<T>>,
    pub(super) cache: Weak<Shared<T>>,
}

impl<T> Drop for Lease<T> {
    fn drop(&mut self) {
        if let Some(cache) = self.cache.upgrade() {
            let mut state = lock(&cache.state);
            state.shelf.release(&self.asset.name);
            cache.evict(state);
        }
    }
}

/// Keeps one asset of a [`Cache`](crate::Cache) loaded. It is cheap to clone, and may outlive the
/// cache. Two handles are equal if they share one asset.
pub struct Handle<T>(pub(super) Arc<Lease<T>>);

impl<T> Handle<T> {
    /// The present value. A reload changes what the next call gives, never what this one gave.
    pub fn get(&self) -> impl Deref<Target = T> + use<T> {
        Arc::clone(&lock(&self.0.asset.value))
    }

    /// The name that it was loaded by.
    pub fn name(&self) -> &str {
        &self.0.asset.name
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Handle").field(&self.name()).finish()
    }
}
