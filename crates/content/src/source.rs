//! Text files as lines, for word lists, saved languages and grammars.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;

const MAX_BYTES: usize = 64 << 20;

/// Gives a file's bytes to `parse`, and names the file in its errors.
pub(crate) fn open<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::io("read", path, &error))?;
    parse(&bytes).map_err(|error| error.in_file(Some(path)))
}

pub(crate) fn decode(bytes: &[u8]) -> Result<&str, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::text(None, "the text is larger than the limit of 64 MiB"));
    }
    // UTF-16 without a byte-order mark is often valid UTF-8, but full of zeros.
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = valid.split('\0').next().unwrap_or_default();
    if text.len() < bytes.len() {
        return Err(Error::text(lines(text).count(), "this is not UTF-8 text: save it as UTF-8"));
    }
    Ok(text)
}

/// Each line and its number, without the space around it. LF, CRLF and CR all end a line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Files that were joined have byte-order marks further down too. DOS ends a file with Ctrl-Z.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(move |line| line.trim_matches(is_blank)))
}
