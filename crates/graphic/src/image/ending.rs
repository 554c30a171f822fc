//! Whether a file goes on to its end.
//!
//! Decoders stop at the last pixel that they need, and JPEG's paints the missing ones grey. Walking
//! the file's blocks notices any cut, before memory is taken for the pixels.

use image::ImageFormat;

pub(super) fn is_whole(format: ImageFormat, bytes: &[u8], width: u32, height: u32) -> bool {
    match format {
        ImageFormat::Png => png(bytes).is_some(),
        ImageFormat::Gif => gif(bytes).is_some(),
        // Huffman coding spends at least a bit on each block of 8×8 pixels.
        ImageFormat::Jpeg => {
            jpeg(bytes).is_some_and(|coded| coded >= width as usize * height as usize / 512)
        }
        ImageFormat::Bmp => bmp(bytes, width, height) != Some(false),
        // Its decoder notices.
        _ => true,
    }
}

fn png(bytes: &[u8]) -> Option<()> {
    let mut rest = bytes.get(8..)?;
    loop {
        let (length, chunk) = rest.split_first_chunk()?;
        // A name, the data and a checksum.
        rest = chunk.get(u32::from_be_bytes(*length) as usize..)?.get(8..)?;
        if chunk.starts_with(b"IEND") {
            return Some(());
        }
    }
}

fn gif(bytes: &[u8]) -> Option<()> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut rest = bytes.get(13 + palette(*bytes.get(10)?)..)?;
    loop {
        rest = match rest.first()? {
            b',' => rest.get(11 + palette(*rest.get(9)?)..)?,
            b'!' => rest.get(2..)?,
            _ => return Some(()),
        };
        while let length @ 1.. = *rest.first()? {
            rest = rest.get(1 + usize::from(length)..)?;
        }
        rest = &rest[1..];
    }
}

/// How many bytes lie between the segments, which is where the coded pixels are.
fn jpeg(bytes: &[u8]) -> Option<usize> {
    let (mut rest, mut coded) = (bytes, 0);
    loop {
        let gap = rest.iter().position(|&byte| byte == 0xff)?;
        coded += gap + 1;
        rest = &rest[gap + 1..];
        match *rest {
            [0xd9, ..] => return Some(coded),
            // A stuffed byte, padding, or a marker with no segment.
            [0 | 1 | 0xd0..=0xd8 | 0xff, ..] => {}
            // Skipped whole, as it may hold a thumbnail with an end of its own.
            [_, high, low, ..] => {
                rest = rest.get(1 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => return None,
        }
    }
}

/// `None` for the old header, which is too short to say: there the decoder notices.
fn bmp(bytes: &[u8], width: u32, height: u32) -> Option<bool> {
    let field = |at: usize| Some(u64::from(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?)));
    let (start, header, depth, compression) =
        (field(10)?, field(14)?, field(26)? >> 16, field(30)?);
    let length = match compression {
        1 | 2 => field(34)?,
        _ => (u64::from(width) * depth).div_ceil(32) * 4 * u64::from(height),
    };
    (header >= 40).then_some(start + length <= bytes.len() as u64)
}
