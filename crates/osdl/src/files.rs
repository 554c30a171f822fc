//! Reading a file under a limit, and checking where one will be written.

use std::io::{self, Read};
use std::path::Path;

use crate::host;

/// The whole file, or an error that gives `limit` as the reason if it has over `max_bytes`.
pub(crate) fn read_at_most(path: &Path, max_bytes: usize, limit: &str) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("too large: {limit}"));
    let (file, length) = host::open(path, max_bytes + 1)?;
    if length > max_bytes as u64 {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes { Err(too_large()) } else { Ok(bytes) }
}

/// Catches a mistyped output path now, and not after an hour of play. A file that holds something
/// is replaced only if it is of the same `kind`, so that `--record level.txt` loses no level.
pub(crate) fn check_destination(
    path: &Path,
    kind: &str,
    is_of_kind: impl FnOnce() -> bool,
) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    if !std::path::absolute(path)?.parent().is_some_and(Path::is_dir) {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
    }
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) && !is_of_kind() {
        let cause = format!("it exists and is not {kind}: delete it, or name another file");
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, cause));
    }
    Ok(())
}

/// Whether two paths name one file, which need not exist yet.
pub(crate) fn same_file(a: &Path, b: &Path) -> bool {
    a == b || matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
