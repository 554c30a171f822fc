//! Places other than a folder that can hold a store's files.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io;
use std::sync::Mutex;

use crate::lock;

/// Holds a [`Store`](crate::Store)'s files where there is no folder for them: a browser's storage,
/// a console's save slots, a server. The store checks names and sizes before it calls these.
pub trait Medium: Debug + Send + Sync + 'static {
    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file whole. On an error, the old one must be left as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Deletes the file, if there is one.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names of the files, in any order.
    fn names(&self) -> io::Result<Vec<String>>;
}

#[derive(Debug, Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Medium for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(lock(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        lock(&self.0).insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        lock(&self.0).remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(lock(&self.0).keys().cloned().collect())
    }
}
