use std::{
    fs::File,
    io::{BufRead, BufReader, Cursor, Seek, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageReader,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{Error, Result, Surface, surface::check_size};

impl Surface {
    /// Reads a PNG file, of any depth and colour type. Gamma and colour profiles are not applied.
    ///
    /// # Errors
    /// The file cannot be read, is not a whole PNG image, or has a side longer than
    /// [`MAX_SIDE`](Self::MAX_SIDE), which is checked before its pixels are read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        File::open(path)
            .map_err(Error::Io)
            .and_then(|file| read(BufReader::new(file)))
            .map_err(|cause| Error::Load { path: path.into(), cause: cause.into() })
    }

    /// Reads the bytes of a PNG file, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        read(Cursor::new(bytes))
    }

    /// Writes a PNG file that loads as an equal surface. An existing file is replaced atomically.
    ///
    /// # Errors
    /// The file cannot be written, or the surface has no pixel.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write(self, path).map_err(|cause| Error::Save { path: path.into(), cause: cause.into() })
    }
}

fn read(source: impl BufRead + Seek) -> Result<Surface> {
    let reader = ImageReader::new(source).with_guessed_format().map_err(Error::Io)?;
    if reader.format() != Some(image::ImageFormat::Png) {
        return Err(Error::Format("it is not a PNG image: convert it to PNG".into()));
    }
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    Surface::from_rgba(width, height, &image.into_rgba8())
}

fn damaged(cause: ImageError) -> Error {
    Error::Format(match cause {
        ImageError::Limits(_) => "the PNG image is too large to read: scale it down".into(),
        cause => format!("the PNG image is damaged or cut short ({cause}): export it again"),
    })
}

fn write(surface: &Surface, path: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(7), FilterType::Adaptive)
        .write_image(
            &surface.to_rgba(),
            surface.width(),
            surface.height(),
            ExtendedColorType::Rgba8,
        )
        .map_err(|cause| Error::Format(cause.to_string()))?;
    let mut file = AtomicWriteFile::open(path).map_err(Error::Io)?;
    file.write_all(&bytes).and_then(|()| file.commit()).map_err(Error::Io)
}
