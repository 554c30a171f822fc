//! Names that mean the same file on every system, and cannot lead out of a folder.

use crate::Error;

const MAX_PATH_BYTES: usize = 1024;
/// Leaves room for a suffix within the 255 bytes that file systems allow.
const MAX_FILE_BYTES: usize = 200;

/// Accepts parts joined by `/`.
pub(crate) fn check_path(name: &str) -> Result<(), Error> {
    let too_long = (name.len() > MAX_PATH_BYTES).then_some("it must be at most 1,024 bytes long");
    verdict(name, too_long.or_else(|| name.split('/').find_map(broken_rule)))
}

/// Accepts one part, which is not hidden.
pub(crate) fn check_file(name: &str) -> Result<(), Error> {
    let rule = match name {
        _ if name.len() > MAX_FILE_BYTES => Some("it must be at most 200 bytes long"),
        _ if name.contains('/') => Some("it must not hold `/`"),
        _ if name.starts_with('.') => Some("it must not start with a dot"),
        _ => broken_rule(name),
    };
    verdict(name, rule)
}

/// Cuts `name` short if need be, so that the whole is not too long for a file.
pub(crate) fn with_suffix(name: &str, suffix: &str) -> String {
    [&name[..name.floor_char_boundary(MAX_FILE_BYTES - suffix.len())], suffix].concat()
}

fn verdict(name: &str, broken: Option<&'static str>) -> Result<(), Error> {
    let shown = || name[..name.floor_char_boundary(MAX_PATH_BYTES)].to_owned();
    broken.map_or(Ok(()), |rule| Err(Error::Name { name: shown(), rule }))
}

fn broken_rule(part: &str) -> Option<&'static str> {
    match part {
        "" => Some("it must not be empty, start or end with `/`, or hold `//`"),
        "." | ".." => Some("it must lead straight down from its folder, without `.` or `..`"),
        _ if part.contains('\\') => Some("folders are separated by `/` on every system"),
        _ if part.contains(|c: char| c.is_control() || "<>:\"|?*".contains(c)) => {
            Some("it must not hold a control character, or any of < > : \" | ? *")
        }
        _ if part.ends_with(['.', ' ']) => Some("it must not end with a dot or a space"),
        _ if is_windows_device(part) => Some("Windows keeps that name for a device"),
        _ => None,
    }
}

fn is_windows_device(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or(part).trim_end().to_ascii_uppercase();
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || matches!(
            stem.as_bytes(),
            [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
        )
}
