//! Where a sound's bytes are, to be read from the start as often as needed.

use std::{
    fs::File,
    io::{BufReader, Cursor, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{Error, Result};

pub(crate) trait Input: Read + Seek + Send + Sync {}
impl<T: Read + Seek + Send + Sync> Input for T {}

#[derive(Clone)]
struct Shared(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

enum Place {
    File(PathBuf),
    Memory(Shared),
}

pub(crate) struct Origin {
    place: Place,
    /// The bytes before the sound itself.
    skipped: u64,
    /// Of the sound itself.
    pub length: u64,
}

impl Origin {
    pub fn file(path: &Path) -> Result<Self> {
        let metadata = path.metadata().map_err(Error::Io)?;
        if !metadata.is_file() {
            return Err(Error::format("it is not an ordinary file"));
        }
        let place = Place::File(std::path::absolute(path).map_err(Error::Io)?);
        Ok(Self { place, skipped: 0, length: metadata.len() })
    }

    pub fn bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let length = bytes.as_ref().len() as u64;
        Self { place: Place::Memory(Shared(Arc::new(bytes))), skipped: 0, length }
    }

    pub fn read_from(&self, offset: u64) -> Result<Box<dyn Input>> {
        let mut input: Box<dyn Input> = match &self.place {
            Place::File(path) => Box::new(BufReader::new(File::open(path).map_err(Error::Io)?)),
            Place::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
        };
        input.seek(SeekFrom::Start(self.skipped + offset)).map_err(Error::Io)?;
        Ok(input)
    }

    /// The first `count` bytes, or all if there are fewer.
    pub fn start(&self, count: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_from(0)?.take(count).read_to_end(&mut bytes).map_err(Error::Io)?;
        Ok(bytes)
    }

    /// All of a file that cannot be played in pieces.
    #[cfg(any(feature = "tracker", feature = "midi"))]
    pub fn whole(&self, limit_mib: u64) -> Result<Vec<u8>> {
        if self.length > limit_mib << 20 {
            return Err(Error::Format(format!("it is over the limit of {limit_mib} MiB")));
        }
        self.start(self.length)
    }

    /// Leaves out the ID3 tags that taggers put before any format, and says if there were any.
    pub fn after_id3_tags(mut self) -> Result<(Self, bool)> {
        while let [b'I', b'D', b'3', 2..=4, _, flags, size @ ..] = &self.start(10)?[..] {
            let size = size.iter().fold(0, |size, byte| size << 7 | u64::from(byte & 0x7F));
            let size = size + if flags & 0x10 == 0 { 10 } else { 20 };
            self.length = self.length.checked_sub(size).ok_or_else(|| Error::cut_short("MP3"))?;
            self.skipped += size;
        }
        let tagged = self.skipped > 0;
        Ok((self, tagged))
    }
}
