//! Names that sound like a list of words.
//!
//! Text is folded to one spelling (`spelling`) and cut into letters (`letters`). A `Language` counts
//! which letter follows which in a `Chain` for each order. `Names` walks those chains, freely at
//! first, then led by a `Guide`, and gives the result its `capitals`.

mod built_in;
mod capitals;
mod chain;
mod generator;
mod guide;
mod language;
mod letters;
mod list;
mod request;
mod saved;
mod search;
mod spelling;
mod words;

pub(crate) use capitals::push_capital;
pub use generator::Names;
pub use language::Language;

/// The most letters in a word or a name.
const MAX_LENGTH: usize = 64;
