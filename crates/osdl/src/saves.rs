use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use osdl_data::{Format, Store};
use serde::Serialize;

use crate::{Error, Result};

/// The player's saves and settings: a [`Store`] of which a recording keeps what the game read.
///
/// It lies in the folder that [`App::id`](crate::App::id) or `--data-dir` names. A replay gets a
/// store in memory, with the files that its recording started from, and so never touches the real
/// ones. A headless run gets an empty one, unless it has `--data-dir`. A clone is the same store,
/// so a game can keep one to save in its `Drop`.
///
/// A replay does not repeat a failure of the disk.
///
/// ```
/// use osdl::{Tick, data::Format};
///
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct Options {
///     volume: f32,
/// }
///
/// fn turn_up(tick: &Tick) -> osdl::Result<()> {
///     let format = Format::<Options>::settings();
///     let mut options = tick.saves().load("options.toml", &format)?.unwrap_or_default();
///     options.volume += 0.1;
///     tick.saves().save("options.toml", &format, &options)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Saves {
    /// The error says why there is no store.
    store: Result<Store, String>,
    /// With none, nothing is being recorded.
    journal: Option<Rc<RefCell<Journal>>>,
}

#[derive(Debug, Default)]
struct Journal {
    touched: BTreeSet<String>,
    /// Files as they were when first touched, until the recording takes them.
    found: Vec<(String, Vec<u8>)>,
}

impl Saves {
    pub(crate) fn new(store: Result<Store, String>, is_recorded: bool) -> Self {
        Self { store, journal: is_recorded.then(Rc::default) }
    }

    pub(crate) fn take_found(&self) -> Vec<(String, Vec<u8>)> {
        self.journal.as_ref().map_or(Vec::new(), |it| std::mem::take(&mut it.borrow_mut().found))
    }

    fn store(&self) -> Result<&Store> {
        self.store.as_ref().map_err(|cause| Error::game(cause.as_str()))
    }

    /// The store, once the recording has the file `name` as the game found it.
    fn touching(&self, name: &str) -> Result<&Store> {
        let store = self.store()?;
        if let Some(mut journal) = self.journal.as_ref().map(|journal| journal.borrow_mut())
            && journal.touched.insert(name.into())
            && let Ok(Some(bytes)) = store.read(name)
        {
            journal.found.push((name.into(), bytes));
        }
        Ok(store)
    }

    /// Reads a file, migrating it if it is old: [`Store::load`].
    pub fn load<T>(&self, name: &str, format: &Format<T>) -> Result<Option<T>> {
        Ok(self.touching(name)?.load(name, format)?)
    }

    /// Writes a file atomically, unless that would replace a damaged or a newer one:
    /// [`Store::save`].
    pub fn save<T: Serialize>(&self, name: &str, format: &Format<T>, value: &T) -> Result<()> {
        Ok(self.touching(name)?.save(name, format, value)?)
    }

    /// Renames a file that cannot be read, so that the game can go on and lose nothing, and gives
    /// its new name: [`Store::set_aside`].
    pub fn set_aside(&self, name: &str) -> Result<Option<String>> {
        // The new name depends on those that are taken.
        for taken in self.store()?.names()?.iter().filter(|taken| taken.contains(".kept-")) {
            self.touching(taken)?;
        }
        let kept = self.touching(name)?.set_aside(name)?;
        self.journal.iter().for_each(|journal| journal.borrow_mut().touched.extend(kept.clone()));
        Ok(kept)
    }

    /// A file's bytes as they are: [`Store::read`].
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.touching(name)?.read(name)?)
    }

    /// Replaces a file with `bytes`, whatever it held: [`Store::write`].
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        Ok(self.touching(name)?.write(name, bytes)?)
    }

    /// Deletes a file, if there is one.
    pub fn remove(&self, name: &str) -> Result<()> {
        Ok(self.touching(name)?.remove(name)?)
    }

    /// The names of the files, in order. A recording then holds them all.
    pub fn names(&self) -> Result<Vec<String>> {
        let names = self.store()?.names()?;
        names.iter().try_for_each(|name| self.touching(name).map(drop))?;
        Ok(names)
    }

    /// Its folder, to tell the player. In a replay it has none.
    pub fn folder(&self) -> Option<&Path> {
        self.store.as_ref().ok()?.folder()
    }
}
