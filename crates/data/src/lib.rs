//! A cache for a game's assets, and versioned saves and settings.
//!
//! ```
//! use osdl_data::{Cache, Files, Format, Store};
//! use serde::{Deserialize, Serialize};
//!
//! // Assets are loaded once, by your own function, and shared.
//! let files = Files::embedded([("levels/1.txt", b"#@$.#".as_slice())]);
//! let levels = Cache::builder(files, |_name, bytes| String::from_utf8(bytes.to_vec())).build();
//! let level = levels.get("levels/1.txt")?;
//! assert_eq!(*level.get(), "#@$.#");
//!
//! // Saves carry a version, and are written atomically.
//! #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
//! struct Progress {
//!     solved: u32,
//! }
//!
//! let store = Store::in_memory(); // In a game: Store::for_app("org.example.boxes")?
//! let format = Format::<Progress>::save();
//! let mut progress = store.load("progress.save", &format)?.unwrap_or_default();
//! progress.solved += 1;
//! store.save("progress.save", &format, &progress)?;
//! assert_eq!(store.load("progress.save", &format)?, Some(Progress { solved: 1 }));
//! # Ok::<(), osdl_data::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read from a folder, or from bytes in the program | [`Files`] |
//! | Load once and share, within a budget | [`Cache`], [`Handle`] |
//! | Load ahead, behind a progress bar | [`Cache::prefetch`] |
//! | Reload files as they are edited | `Cache::watch`, with the feature `watch` |
//! | Keep saves and settings in the player's data folder | [`Store`] |
//! | Read the files of earlier releases | [`Format`], which also describes what is stored |
//!
//! # Limits
//! | What | At most |
//! |---|---|
//! | A name | 1,024 bytes for an asset, 200 in a store |
//! | An asset's file | 1 GiB, unless [`Files::with_size_limit`] says otherwise |
//! | A file in a store | 256 MiB |
//! | Nesting in a save | 128 steps: two for a struct, a list, a map or a variant with data, and one for `Some` |
//! | A settings file | 1 MiB, and tables or arrays 80 deep |

mod cache;
mod error;
mod files;
mod lock;
mod name;
mod store;

pub use cache::{Cache, CacheBuilder, Handle, Prefetch, Progress};
#[cfg(feature = "watch")]
pub use cache::{Reload, Watcher};
pub use error::{Error, Result};
pub use files::Files;
use lock::lock;
pub use store::{Format, Medium, Store};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
