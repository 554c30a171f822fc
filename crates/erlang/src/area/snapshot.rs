//! A whole area as bytes: the magic, a version, the area, and their CRC-32.

use super::Area;
use crate::error::{Reason, Result};

/// No Erlang term starts like this.
pub(crate) const MAGIC: &[u8] = b"OSDL";
/// In postcard's format, which is quick and has no names: for the build that wrote it alone.
const COPY: u8 = 0;
/// In RON, whose names let every later release read it. Raise it when anything in an [`Area`] gains
/// a field, which an older reader would pass over.
const VERSION: u8 = 1;

/// For a running area's copies.
pub(crate) fn copy(area: &Area) -> Result<Vec<u8>> {
    let body = postcard::to_allocvec(area).map_err(|error| Reason::Invalid.because(error))?;
    Ok(sealed(COPY, &body))
}

/// For users to store.
pub(crate) fn export(area: &Area) -> Result<Vec<u8>> {
    let body = ron::to_string(area).map_err(|error| Reason::Invalid.because(error))?;
    Ok(sealed(VERSION, body.as_bytes()))
}

fn sealed(version: u8, body: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[version], body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    bytes
}

pub(crate) fn load(bytes: &[u8]) -> Result<Area> {
    let damaged = || Reason::Malformed.because("the snapshot is damaged");
    let (body, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    let body = Some(body).filter(|body| crc32fast::hash(body).to_be_bytes() == *sum);
    let parts = body.and_then(|body| body.strip_prefix(MAGIC)?.split_first());
    let (&version, stored) = parts.ok_or_else(damaged)?;
    let mut area: Area = match version {
        COPY => postcard::from_bytes(stored).map_err(|_| damaged())?,
        VERSION => ron::de::from_bytes(stored).map_err(|_| damaged())?,
        _ => {
            let message =
                format_args!("the snapshot is of version {version}: upgrade osdl to read it");
            return Err(Reason::Invalid.because(message));
        }
    };
    if !area.cast.reindex(&area.perception) {
        return Err(damaged());
    }
    for (_, brain) in area.cast.brains() {
        brain.restore(&area.kinds.get(brain.kind).ok_or_else(damaged)?.1)?;
    }
    Ok(area)
}
