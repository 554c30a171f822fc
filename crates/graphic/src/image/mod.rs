//! Picture files, and the edits that make one surface from another.

mod edit;
mod ending;
mod file;
mod read;
mod resize;
mod signature;
mod write;

pub(crate) use file::{check_text, loading, read_text};
pub use write::ImageFormat;
