//! The text of a save.

use std::num::NonZeroU64;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::plain::{Plain, simplify};
use super::tree::{TOO_DEEP, Tree};

const LAYOUT: u64 = 1;

pub(super) fn write(tree: Tree, version: u64) -> Result<String, String> {
    let style = PrettyConfig::new().new_line("\n").compact_arrays(true).depth_limit(3);
    let body = ron::ser::to_string_pretty(&simplify(tree), style).map_err(explain)?;
    Ok(format!(
        "osdl-save {LAYOUT} version {version} crc32 {:08x}\n{body}\n",
        checksum(version, &body)
    ))
}

/// The version of a save whose header and checksum are right.
pub(super) fn version(text: &str) -> Result<NonZeroU64, Fault> {
    let (line, header, body) = split(text);
    let words: Vec<_> = header.split_whitespace().take(7).collect();
    if let ["osdl-save", layout, ..] = words[..]
        && let Ok(found) = layout.parse()
        && found > LAYOUT
    {
        return Err(Fault::Newer { found, known: LAYOUT, is_layout: true });
    }
    let ["osdl-save", "1", "version", version, "crc32", stated] = words[..] else {
        return Err(Fault::damaged(line, "a save starts with `osdl-save 1 version N crc32 N`"));
    };
    let is_whole =
        |version: &NonZeroU64| u32::from_str_radix(stated, 16) == Ok(checksum(version.get(), body));
    let cause = "the save does not match its checksum, so it was cut short or altered";
    version.parse().ok().filter(is_whole).ok_or_else(|| Fault::damaged(None, cause))
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let (header_line, _, body) = split(text);
    let tree = ron::from_str(body)
        .map_err(|error| Fault::damaged(header_line + error.span.end.line, explain(error.code)))?;
    serde_path_to_error::deserialize(Plain(tree)).map_err(|error| Fault::damaged(None, error))
}

fn explain(error: ron::Error) -> String {
    match error {
        ron::Error::ExceededRecursionLimit => TOO_DEEP.into(),
        other => other.to_string(),
    }
}

/// The header's line number, the header, and the body.
fn split(text: &str) -> (usize, &str, &str) {
    let rest = text.trim_start();
    let line = 1 + text[..text.len() - rest.len()].matches('\n').count();
    let (header, body) = rest.split_once('\n').unwrap_or((rest, ""));
    (line, header, body)
}

fn checksum(version: u64, body: &str) -> u32 {
    let (version, mut crc) = (version.to_string(), crc32fast::Hasher::new());
    let lines = body.lines().map(str::trim).filter(|line| !line.is_empty());
    for line in std::iter::once(&*version).chain(lines) {
        crc.update(line.as_bytes());
        crc.update(b"\n");
    }
    crc.finalize()
}
