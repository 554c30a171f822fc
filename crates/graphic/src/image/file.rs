//! Reading a file of bounded size.

use std::{fs::File, io::Read, path::Path};

use crate::{Error, Result};

/// The most that an SVG or JSON file may hold.
const MAX_TEXT_BYTES: u64 = 64 << 20;

/// Runs `load`, and names `path` in its error.
pub(crate) fn loading<T>(path: &Path, load: impl FnOnce() -> Result<T>) -> Result<T> {
    load().map_err(|cause| Error::Load { path: path.into(), cause: cause.into() })
}

/// Appends the rest of `file` to `bytes`, unless that makes more than `limit` of them.
pub(super) fn read_rest(file: File, bytes: &mut Vec<u8>, limit: u64) -> Result<()> {
    // A pipe gives no length, so it is measured again once read.
    let length = file.metadata().map_err(Error::Io)?.len();
    check_length(length, limit)?;
    bytes.reserve((length as usize).saturating_sub(bytes.len()));
    file.take(limit + 1).read_to_end(bytes).map_err(Error::Io)?;
    check_length(bytes.len() as u64, limit)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    read_rest(File::open(path).map_err(Error::Io)?, &mut bytes, MAX_TEXT_BYTES)?;
    text(&bytes).map(String::from)
}

pub(super) fn text(bytes: &[u8]) -> Result<&str> {
    check_length(bytes.len() as u64, MAX_TEXT_BYTES)?;
    str::from_utf8(bytes)
        .map_err(|_| Error::Format("it is not UTF-8 text: save it as UTF-8".into()))
}

/// Holds text that is already in memory to the limit of a file.
pub(crate) fn check_text(text: &str) -> Result<()> {
    check_length(text.len() as u64, MAX_TEXT_BYTES)
}

pub(super) fn check_length(length: u64, limit: u64) -> Result<()> {
    if length > limit {
        return Err(Error::Format(format!("it is too large: the limit is {} MiB", limit >> 20)));
    }
    Ok(())
}
