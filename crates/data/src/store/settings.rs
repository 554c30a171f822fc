//! The text of a settings file.

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, Deserializer};

use super::fault::Fault;

const VERSION_KEY: &str = "format_version";

pub(super) fn write(value: &impl Serialize, version: u64) -> Result<String, toml::ser::Error> {
    Ok(format!("{VERSION_KEY} = {version}\n\n{}", toml::to_string(value)?))
}

pub(super) fn version(text: &str) -> Result<NonZeroU64, Fault> {
    #[derive(Deserialize)]
    struct Header {
        format_version: Option<NonZeroU64>,
    }

    let header: Header = toml::from_str(text).map_err(|error| locate(&error, text))?;
    let cause = "the line `format_version = N` is missing from the top";
    header.format_version.ok_or_else(|| Fault::damaged(None, cause))
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let value = DeTable::parse(text).and_then(|mut table| {
        table.get_mut().remove(VERSION_KEY);
        read_every_key(Deserializer::from(table))
    });
    value.map_err(|error| locate(&error, text))
}

/// Refuses a key that `T` would pass over: it is misspelt or newer, and the next save would lose it.
fn read_every_key<T: DeserializeOwned>(table: Deserializer) -> Result<T, toml::de::Error> {
    let mut unknown = None;
    let value = serde_ignored::deserialize(table, |key| {
        unknown.get_or_insert_with(|| key.to_string());
    })?;
    let Some(key) = unknown else { return Ok(value) };
    let cause = format!("`{key}` is not a known key: check its spelling and letter case");
    Err(serde::de::Error::custom(cause))
}

fn locate(error: &toml::de::Error, text: &str) -> Fault {
    let line_at = |offset| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Fault::damaged(error.span().map(|span| line_at(span.start)), error.message().trim_end())
}
