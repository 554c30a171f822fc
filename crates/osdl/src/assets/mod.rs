//! The files that a game is made of, by name and type.

mod kinds;
mod root;

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use osdl_data::{Cache, Files, Handle};

pub use self::kinds::Asset;
pub use self::root::{asset_folder, embedded};
use crate::{Job, Result, Slice, Tick};

/// Loads a game's files as pictures, fonts, sounds or its own [`Asset`] types, once each, and shares
/// them. A clone is the same set.
///
/// An asset stays while a [`Handle`] on it lives, and after that while those of its type weigh
/// under 256 MiB. With the feature `watch`, a file of a folder is loaded again when it changes, and
/// its handles give the new value from the next tick; not while recording or replaying, though.
///
/// ```
/// use osdl::data::{Files, Handle};
/// use osdl::Assets;
///
/// // In a game: App::assets(osdl::embed!("$CARGO_MANIFEST_DIR/assets")), then tick.assets()
/// let assets = Assets::new(Files::embedded([("maps/1.txt", b"#@$.#".as_slice())]));
/// let map: Handle<String> = assets.get("maps/1.txt")?;
/// assert_eq!(*map.get(), "#@$.#");
/// # osdl::Result::<()>::Ok(())
/// ```
#[derive(Clone)]
pub struct Assets(Arc<Shared>);

struct Shared {
    files: Files,
    /// One for each type.
    shelves: Mutex<Vec<Box<dyn AnyShelf>>>,
}

struct Shelf<T> {
    cache: Cache<T>,
    /// Made by the first look for changes.
    #[cfg(all(feature = "watch", feature = "sdl"))]
    watcher: Option<Result<osdl_data::Watcher<T>, osdl_data::Error>>,
}

trait AnyShelf: Any + Send {
    #[cfg(all(feature = "watch", feature = "sdl"))]
    fn reload_changes(&mut self);
}

impl<T: Asset> AnyShelf for Shelf<T> {
    #[cfg(all(feature = "watch", feature = "sdl"))]
    fn reload_changes(&mut self) {
        let watch = || self.cache.watch().inspect_err(|error| log::warn!("{error}"));
        let reloads = self.watcher.get_or_insert_with(watch).iter_mut().flat_map(|it| it.poll());
        reloads.filter_map(|reload| reload.result.err()).for_each(|error| log::warn!("{error}"));
    }
}

impl Assets {
    /// The assets in `files`.
    pub fn new(files: Files) -> Self {
        Self(Arc::new(Shared { files, shelves: Mutex::default() }))
    }

    /// The file `name` as a `T`, loaded now if need be. A name is like `sounds/door.ogg`.
    ///
    /// # Errors
    /// There is no such file, or it is not a `T`.
    pub fn get<T: Asset>(&self, name: &str) -> Result<Handle<T>> {
        Ok(self.cache().get(name)?)
    }

    /// Starts a list of assets to load in the background.
    ///
    /// ```
    /// use osdl::{Job, Tick, graphic::Surface, sound::Clip};
    ///
    /// fn prepare_the_crypt(tick: &mut Tick) -> Job<osdl::Result<()>> {
    ///     let pictures = ["crypt.png", "ghost.png"];
    ///     tick.assets().prefetch().with::<Surface>(pictures).with::<Clip>(["wail.ogg"]).start(tick)
    /// }
    /// ```
    pub fn prefetch(&self) -> Prefetch {
        Prefetch { assets: self.clone(), wanted: Vec::new() }
    }

    #[cfg(all(feature = "watch", feature = "sdl"))]
    pub(crate) fn reload_changes(&self) {
        self.shelves().iter_mut().for_each(|shelf| shelf.reload_changes());
    }

    fn shelves(&self) -> MutexGuard<'_, Vec<Box<dyn AnyShelf>>> {
        self.0.shelves.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn cache<T: Asset>(&self) -> Cache<T> {
        let mut shelves = self.shelves();
        let found = shelves.iter().find_map(|it| (&**it as &dyn Any).downcast_ref::<Shelf<T>>());
        if let Some(shelf) = found {
            return shelf.cache.clone();
        }
        let files = self.0.files.clone();
        let load = move |name: &str, bytes: &[u8]| T::load(name, bytes, &files);
        let cache = Cache::builder(self.0.files.clone(), load).weigh(T::weight).build();
        shelves.push(Box::new(Shelf {
            cache: cache.clone(),
            #[cfg(all(feature = "watch", feature = "sdl"))]
            watcher: None,
        }));
        cache
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Assets").field(&self.0.files).finish()
    }
}

type Loader = fn(&Assets, &str) -> Result<()>;

/// A list of assets to load ahead of need, from [`Assets::prefetch`].
#[derive(Debug)]
#[must_use = "nothing is loaded before `start`"]
pub struct Prefetch {
    assets: Assets,
    wanted: Vec<(String, Loader)>,
}

impl Prefetch {
    /// Adds files to load as `T`s.
    pub fn with<T: Asset>(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let load: Loader = |assets, name| assets.get::<T>(name).map(drop);
        self.wanted.extend(names.into_iter().map(|name| (name.into(), load)));
        self
    }

    /// Loads them in order, up to the first that fails. [`Assets::get`] then has them at once, and
    /// [`Job::progress`] suits a progress bar.
    pub fn start(self, tick: &mut Tick) -> Job<Result<()>> {
        let (total, mut wanted) = (self.wanted.len(), self.wanted.into_iter());
        tick.compute(move || {
            let loaded = wanted.next().map_or(Ok(()), |(name, load)| load(&self.assets, &name));
            match wanted.len() {
                left @ 1.. if loaded.is_ok() => Slice::More((total - left) as f32 / total as f32),
                _ => Slice::Done(loaded),
            }
        })
    }
}
