//! The encodings of a layer's cells.

use std::io::{self, Read};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::node::Node;
use crate::Result;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    pub fn of(data: &Node) -> Result<Self> {
        let packings = [("zlib", Self::Zlib), ("gzip", Self::Gzip), ("zstd", Self::Zstd)];
        Ok(match data.choice("encoding", &[("csv", false), ("base64", true)])? {
            Some(true) => data.choice("compression", &packings)?.unwrap_or(Self::Base64),
            _ => Self::Csv,
        })
    }

    /// The numbers in the text of `node`, of which there must be `count`.
    pub fn decode(self, node: &Node, count: usize) -> Result<Vec<u32>> {
        let mut numbers = Vec::new();
        if let Self::Csv = self {
            let words = node.text.split(|c: char| c == ',' || c.is_whitespace());
            for word in words.filter(|word| !word.is_empty()).take(count + 1) {
                let wrong = |_| node.error(format!("a cell holds {word:?}, not a tile's number"));
                numbers.push(word.parse().map_err(wrong)?);
            }
        } else {
            let bytes = self.unpack(&base64(node)?, 4 * (count as u64 + 1));
            let bytes =
                bytes.map_err(|cause| node.error(format!("the cells are damaged: {cause}")))?;
            numbers.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
        }
        match numbers.len() {
            found if found == count => Ok(numbers),
            found if found > count => Err(node.error(format!("over {count} cells are given"))),
            found => Err(node.error(format!("{found} cells are given, of {count}"))),
        }
    }

    /// No more than `limit` bytes, however many there are.
    fn unpack(self, packed: &[u8], limit: u64) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match self {
            Self::Csv | Self::Base64 => Box::new(packed),
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(GzDecoder::new(packed)),
            Self::Zstd => Box::new(StreamingDecoder::new(packed).map_err(io::Error::other)?),
        };
        let mut bytes = Vec::new();
        reader.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    }
}

pub(super) fn base64(node: &Node) -> Result<Vec<u8>> {
    let text: String = node.text.split_whitespace().collect();
    STANDARD.decode(text).map_err(|cause| node.error(format!("the base64 is damaged: {cause}")))
}
