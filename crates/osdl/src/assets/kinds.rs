//! What files can be loaded as.

use osdl_data::Files;
use osdl_graphic::{Font, SpriteSheet, Surface};
use osdl_sound::{Clip, Stream};

use crate::{Error, Result};

/// What [`Assets`](crate::Assets) can make of a file. Implement it for a game's own levels and tables.
pub trait Asset: Send + Sync + Sized + 'static {
    /// Makes one from the `bytes` of the file `name`, on any thread. `files` has those that it
    /// refers to, whose changes do not reload it. An error need not name the file.
    fn load(name: &str, bytes: &[u8], files: &Files) -> Result<Self>;

    /// The bytes of memory that it takes, roughly. With 0, the default, it is never unloaded.
    fn weight(&self) -> usize {
        0
    }
}

/// Any picture that [`Surface::decode`] reads and, with the feature `svg`, a `.svg` at its own size.
impl Asset for Surface {
    fn load(name: &str, bytes: &[u8], files: &Files) -> Result<Self> {
        #[cfg(feature = "svg")]
        if name.to_ascii_lowercase().ends_with(".svg") {
            return Ok(Self::from_svg(&String::load(name, bytes, files)?, 1.0)?);
        }
        let _ = (name, files);
        Ok(Self::decode(bytes)?)
    }

    fn weight(&self) -> usize {
        4 * self.width() as usize * self.height() as usize
    }
}

/// Aseprite's `NAME.json`, with `NAME.png` beside it.
impl Asset for SpriteSheet {
    fn load(name: &str, bytes: &[u8], files: &Files) -> Result<Self> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let picture = Surface::decode(&files.read(&format!("{stem}.png"))?)?;
        Ok(Self::from_aseprite(&String::load(name, bytes, files)?, &picture)?)
    }

    fn weight(&self) -> usize {
        self.surface().weight()
    }
}

/// An SVG file of named parts.
#[cfg(feature = "svg")]
impl Asset for osdl_graphic::VectorSheet {
    fn load(name: &str, bytes: &[u8], files: &Files) -> Result<Self> {
        Ok(Self::from_svg(&String::load(name, bytes, files)?)?)
    }
}

/// A map, with its tilesets and their pictures.
#[cfg(feature = "tiled")]
impl Asset for osdl_graphic::TileMap {
    fn load(name: &str, _bytes: &[u8], files: &Files) -> Result<Self> {
        Ok(Self::load_with(name, |name| files.read(name))?)
    }
}

/// TrueType or OpenType.
impl Asset for Font {
    fn load(_name: &str, bytes: &[u8], _files: &Files) -> Result<Self> {
        Ok(Self::decode(bytes.to_vec())?)
    }
}

/// A sound, decoded at once.
impl Asset for Clip {
    fn load(_name: &str, bytes: &[u8], _files: &Files) -> Result<Self> {
        Ok(Self::decode(bytes)?)
    }

    fn weight(&self) -> usize {
        self.bytes()
    }
}

/// Music, which stays compressed in memory.
impl Asset for Stream {
    fn load(_name: &str, bytes: &[u8], _files: &Files) -> Result<Self> {
        Ok(Self::from_bytes(bytes.to_vec())?)
    }
}

/// UTF-8 text, without its byte order mark.
impl Asset for String {
    fn load(_name: &str, bytes: &[u8], _files: &Files) -> Result<Self> {
        let text = str::from_utf8(bytes).map_err(|_| Error::game("save it as UTF-8 text"))?;
        Ok(text.trim_start_matches('\u{FEFF}').into())
    }

    fn weight(&self) -> usize {
        self.len()
    }
}

/// The file as it is.
impl Asset for Vec<u8> {
    fn load(_name: &str, bytes: &[u8], _files: &Files) -> Result<Self> {
        Ok(bytes.into())
    }

    fn weight(&self) -> usize {
        self.len()
    }
}
