use std::{
    fs::File,
    io::{Cursor, ErrorKind, Read},
    path::Path,
};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation,
};

use super::{
    ending::is_whole,
    file::{check_length, loading, read_rest, text},
    signature::{Content, HEAD, identify, name, unknown},
};
use crate::{Color, Error, Result, Surface, surface::check_size};

/// Just over the largest surface, uncompressed.
const MAX_BYTES: u64 = 1025 << 20;

impl Surface {
    /// Reads a PNG, JPEG, BMP, GIF or TGA file. Its content tells which, whatever its name.
    ///
    /// A photograph is turned upright as its EXIF data says. An animation gives its first frame.
    /// Gamma and colour profiles are not applied. With the `svg` feature, an SVG file is read too,
    /// at one pixel to its unit.
    ///
    /// # Errors
    /// The file cannot be read, is in another format, is damaged or cut short, is over 1,025 MiB,
    /// or has a side longer than [`MAX_SIDE`](Self::MAX_SIDE), which is checked before decoding.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        loading(path, || {
            let (file, mut bytes) = (File::open(path).map_err(Error::Io)?, Vec::new());
            (&file).take(HEAD as u64).read_to_end(&mut bytes).map_err(Error::Io)?;
            // What is no picture is refused unread, however long it is.
            identify(&bytes)?;
            read_rest(file, &mut bytes, MAX_BYTES)?;
            Self::decode(&bytes)
        })
    }

    /// Reads the bytes of a picture file, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        check_length(bytes.len() as u64, MAX_BYTES)?;
        match identify(bytes)? {
            Content::Raster(format) => raster(bytes, format),
            Content::Markup => markup(text(bytes)?),
        }
    }
}

fn markup(text: &str) -> Result<Surface> {
    if !text.contains("<svg") {
        return Err(unknown());
    }
    #[cfg(feature = "svg")]
    return Surface::from_svg(text, 1.0);
    #[cfg(not(feature = "svg"))]
    Err(Error::Format("it is an SVG document: turn on the `svg` feature to read it".into()))
}

fn raster(bytes: &[u8], format: ImageFormat) -> Result<Surface> {
    let refused = |cause| match cause {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => cut_short(format),
        _ if !is_whole(format, bytes, 0, 0) => cut_short(format),
        cause => undecodable(format, cause),
    };
    if let (ImageFormat::Bmp, Some([width, height])) = (format, bmp_size(bytes)) {
        check_size(width, height)?;
    }
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(refused)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if !is_whole(format, bytes, width, height) {
        return Err(cut_short(format));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(refused)?;
    image.apply_orientation(orientation);
    if format == ImageFormat::Tga && has_spare_alpha(bytes, &image) {
        image = image.into_rgb8().into();
    }

    let (width, height) = (image.width(), image.height());
    if image.has_alpha() {
        return Surface::from_rgba(width, height, &image.into_rgba8());
    }
    let rgb = image.into_rgb8();
    let pixels = rgb.as_chunks().0.iter().map(|&[r, g, b]| Color::rgb(r, g, b).to_pixel());
    Surface::from_pixels(width, height, pixels)
}

/// The decoder takes a side over 65,535 for damage, and does not tell it.
fn bmp_size(bmp: &[u8]) -> Option<[u32; 2]> {
    let &[header, width, height] = bmp.get(14..26)?.as_chunks().0 else { return None };
    let size = [width, height].map(|side| i32::from_le_bytes(side).unsigned_abs());
    (40..=124).contains(&u32::from_le_bytes(header)).then_some(size)
}

/// A 32-bit TGA that declares no alpha often has one all the same. If it is all zero, it has none.
fn has_spare_alpha(tga: &[u8], image: &DynamicImage) -> bool {
    let alpha_bits = tga[17] & 0x0f;
    alpha_bits == 0 && image.as_rgba8().is_some_and(|rgba| rgba.pixels().all(|pixel| pixel[3] == 0))
}

fn cut_short(format: ImageFormat) -> Error {
    Error::Format(format!("the {} image is cut short: copy or export it again", name(format)))
}

fn undecodable(format: ImageFormat, cause: ImageError) -> Error {
    // A decoder may quote the file.
    let said = cause.to_string();
    let (format, said) = (name(format), said.trim().replace(char::is_control, " "));
    Error::Format(match cause {
        ImageError::Limits(_) => format!("the {format} image is too large to read: scale it down"),
        ImageError::Unsupported(_) => {
            format!("this kind of {format} image is not read ({said}): convert it to PNG")
        }
        _ => format!("the {format} image is damaged ({said}): export it again"),
    })
}
