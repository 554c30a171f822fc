//! The text of a settings file.

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_ignored::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::fault::Fault;

const VERSION_KEY: &str = "format_version";

pub(super) fn write(value: &impl Serialize, version: u64) -> Result<String, toml::ser::Error> {
    Ok(format!("{VERSION_KEY} = {version}\n\n{}", toml::to_string(value)?))
}

/// `None` if the file sets nothing at all.
pub(super) fn version(text: &str) -> Result<Option<NonZeroU64>, Fault> {
    #[derive(Deserialize)]
    struct Header {
        format_version: Option<NonZeroU64>,
    }

    let table = DeTable::parse(text).map_err(|error| locate(&error, text))?;
    if table.get_ref().is_empty() {
        return Ok(None);
    }
    let header = Header::deserialize(Deserializer::from(table));
    let version = header.map_err(|error| locate(&error, text))?.format_version;
    let cause = "the line `format_version = N` is missing from the top";
    version.map(Some).ok_or_else(|| Fault::damaged(None, cause))
}

/// Refuses a key that `T` would pass over: it is misspelt or newer, and the next save would lose it.
pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut table = DeTable::parse(text).map_err(|error| locate(&error, text))?;
    table.get_mut().remove(VERSION_KEY);
    let root = Spanned::new(table.span(), DeValue::Table(table.get_ref().clone()));
    let mut unknown = None;
    let value = serde_ignored::deserialize(Deserializer::from(table), |key| {
        unknown.get_or_insert_with(|| {
            let cause = format!("`{key}` is not a known key: check its spelling and letter case");
            Fault::damaged(find(&root, &key).map(|it| line_at(it.span().start, text)), cause)
        });
    });
    let value = value.map_err(|error| locate(&error, text))?;
    unknown.map_or(Ok(value), Err)
}

fn find<'a, 'i>(root: &'a Spanned<DeValue<'i>>, path: &Path) -> Option<&'a Spanned<DeValue<'i>>> {
    // A path does not name a variant, which is the one key of its table.
    let in_variant = |it: &'a Spanned<DeValue<'i>>| it.get_ref().as_table()?.values().next();
    match path {
        Path::Root => Some(root),
        Path::Seq { parent, index } => {
            let it = find(root, parent)?;
            it.get_ref().get(index).or_else(|| in_variant(it)?.get_ref().get(index))
        }
        Path::Map { parent, key } => {
            let it = find(root, parent)?;
            it.get_ref().get(key).or_else(|| in_variant(it)?.get_ref().get(key))
        }
        Path::NewtypeVariant { parent } => in_variant(find(root, parent)?),
        Path::Some { parent } | Path::NewtypeStruct { parent } => find(root, parent),
    }
}

fn locate(error: &toml::de::Error, text: &str) -> Fault {
    let cause = match error.message().trim_end() {
        "recursion limit" | "cannot recurse further; max recursion depth met" => {
            "tables or arrays are nested over 80 deep"
        }
        cause => cause,
    };
    Fault::damaged(error.span().map(|span| line_at(span.start, text)), cause)
}

fn line_at(offset: usize, text: &str) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
