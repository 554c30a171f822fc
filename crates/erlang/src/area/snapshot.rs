//! A whole area as bytes: the magic, a version, the area in postcard's format, and their CRC-32.

use super::Area;
use crate::error::{Reason, Result};

/// No Erlang term starts like this.
pub(crate) const MAGIC: &[u8] = b"OSDL";
/// Raise it when the stored form of anything in an [`Area`] changes.
const VERSION: u8 = 1;

pub(crate) fn save(area: &Area) -> Result<Vec<u8>> {
    let bytes = postcard::to_extend(area, [MAGIC, &[VERSION]].concat());
    let mut bytes = bytes.map_err(|error| Reason::Invalid.because(error))?;
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Ok(bytes)
}

pub(crate) fn load(bytes: &[u8]) -> Result<Area> {
    let damaged = || Reason::Malformed.because("the snapshot is damaged");
    let (body, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    let body = Some(body).filter(|body| crc32fast::hash(body).to_be_bytes() == *sum);
    let parts = body.and_then(|body| body.strip_prefix(MAGIC)?.split_first());
    let (&version, stored) = parts.ok_or_else(damaged)?;
    if version != VERSION {
        let message =
            format_args!("the snapshot is of version {version}, and only {VERSION} is read");
        return Err(Reason::Invalid.because(message));
    }
    let mut area: Area = postcard::from_bytes(stored).map_err(|_| damaged())?;
    if !area.cast.reindex(&area.perception) {
        return Err(damaged());
    }
    for (_, brain) in area.cast.brains() {
        brain.restore(&area.kinds.get(brain.kind).ok_or_else(damaged)?.1)?;
    }
    Ok(area)
}
