//! What a file is, from its first bytes.

use image::ImageFormat;

use crate::{Error, Result};

/// How much of a file [`identify`] looks at.
pub(super) const HEAD: usize = 1024;

#[derive(Clone, Copy)]
pub(super) enum Content {
    Raster(ImageFormat),
    /// XML or HTML, which may turn out to be SVG.
    Markup,
}

/// Files that get mistaken for pictures and that `image` does not know: an offset, the bytes there,
/// and what to say.
const STRANGERS: &[(usize, &[u8], &str)] = &[
    (0, b"8BPS", "a Photoshop document: export it as PNG"),
    (0, b"gimp xcf", "a GIMP document: export it as PNG"),
    (0, b"%PDF", "a PDF document: export it as PNG or SVG"),
    (4, b"\xe0\xa5", "an Aseprite document: export it as a sprite sheet, in PNG with JSON data"),
    (4, b"ftyphei", "a HEIC image, which is not read: convert it to PNG or JPEG"),
    (4, b"ftypmif1", "a HEIF image, which is not read: convert it to PNG or JPEG"),
    (4, b"JXL ", "a JPEG XL image, which is not read: convert it to PNG or JPEG"),
    (0, b"\xff\x0a", "a JPEG XL image, which is not read: convert it to PNG or JPEG"),
    (0, b"\x1f\x8b", "compressed with gzip, as SVGZ is: unpack it"),
    (0, b"\xff\xfe<", "UTF-16 text: save it as UTF-8"),
    (0, b"\xfe\xff\0<", "UTF-16 text: save it as UTF-8"),
    (0, b"version https://git-lfs", "a Git LFS pointer in place of the image: run `git lfs pull`"),
];

pub(super) fn identify(bytes: &[u8]) -> Result<Content> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tga};
    let head = &bytes[..bytes.len().min(HEAD)];
    match image::guess_format(head) {
        Ok(format @ (Png | Jpeg | Bmp | Gif)) => Ok(Content::Raster(format)),
        Ok(other) => Err(Error::Format(format!(
            "it is in the {} format, which is not read: convert it to PNG or JPEG",
            name(other)
        ))),
        Err(_) if is_markup(head) => Ok(Content::Markup),
        Err(_) if is_tga(head) => Ok(Content::Raster(Tga)),
        Err(_) if head.is_empty() => Err(Error::Format("it is empty".into())),
        Err(_) => Err(stranger(head).unwrap_or_else(unknown)),
    }
}

pub(super) fn name(format: ImageFormat) -> String {
    match format {
        ImageFormat::WebP => "WebP".into(),
        format => format!("{format:?}").to_uppercase(),
    }
}

pub(super) fn unknown() -> Error {
    Error::Format("it is not a PNG, JPEG, BMP, GIF, TGA or SVG image".into())
}

fn stranger(head: &[u8]) -> Option<Error> {
    let holds = |offset, mark| head.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let (.., what) = STRANGERS.iter().find(|&&(offset, mark, _)| holds(offset, mark))?;
    Some(Error::Format(format!("it is {what}")))
}

/// A TGA file may begin with `<` too, but its second byte is 0 or 1.
fn is_markup(head: &[u8]) -> bool {
    let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
    matches!(text.trim_ascii_start(), [b'<', 2..=255, ..])
}

/// TGA has no signature: a header counts if its kind, palette, size and depth go together.
fn is_tga(head: &[u8]) -> bool {
    let Some(header) = head.first_chunk::<18>() else { return false };
    let (has_palette, kind, palette_depth, depth) = (header[1], header[2], header[7], header[16]);
    let has_pixels = header[12..14] != [0, 0] && header[14..16] != [0, 0];
    has_pixels
        && matches!(
            (kind, has_palette, palette_depth, depth),
            (1 | 9, 1, 15 | 16 | 24 | 32, 8 | 16)
                | (2 | 10, 0 | 1, _, 15 | 16 | 24 | 32)
                | (3 | 11, 0 | 1, _, 8 | 16)
        )
}
