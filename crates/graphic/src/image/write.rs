use std::{io::Write, path::Path};

use atomic_write_file::AtomicWriteFile;
use image::{
    ExtendedColorType, ImageEncoder,
    codecs::{
        bmp::BmpEncoder,
        jpeg::JpegEncoder,
        png::{CompressionType, FilterType, PngEncoder},
    },
};

use crate::{Error, Result, Surface};

/// A format that a [`Surface`] can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Compressed, and read back as an equal surface.
    Png,
    /// Small and inexact, for photographs. It has no alpha: the picture is laid over black.
    #[non_exhaustive]
    Jpeg {
        /// From 1 (smallest) to 100 (best). Other values count as the nearer of the two.
        quality: u8,
    },
    /// Not compressed, and read back as an equal surface.
    Bmp,
}

impl ImageFormat {
    /// JPEG, at a `quality` from 1 (smallest) to 100 (best).
    pub const fn jpeg(quality: u8) -> Self {
        Self::Jpeg { quality }
    }

    fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("jpg" | "jpeg") => Ok(Self::jpeg(90)),
            Some("bmp") => Ok(Self::Bmp),
            _ => Err(Error::Format(
                "only PNG, JPEG and BMP are written: end the name in .png, .jpg or .bmp".into(),
            )),
        }
    }
}

impl Surface {
    /// Writes the file that `path`'s extension asks for, in any letter case: `.png`, `.bmp`, or
    /// `.jpg` and `.jpeg` at quality 90. An existing file is replaced atomically.
    ///
    /// # Errors
    /// The extension is another, the file cannot be written, or the surface has no pixel.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write(path, ImageFormat::of(path).and_then(|format| self.encode(format)))
    }

    /// Like [`save`](Self::save), but in `format` whatever the name.
    ///
    /// # Errors
    /// The file cannot be written, or the surface has no pixel.
    pub fn save_as(&self, path: impl AsRef<Path>, format: ImageFormat) -> Result<()> {
        write(path.as_ref(), self.encode(format))
    }

    /// The bytes of a file in `format`.
    ///
    /// ```
    /// use osdl_graphic::{Color, ImageFormat, Surface};
    ///
    /// let picture = Surface::filled(8, 8, Color::GOLD)?;
    /// let bytes = picture.encode(ImageFormat::Png)?;
    /// assert_eq!(Surface::decode(&bytes)?, picture);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// The surface has no pixel.
    pub fn encode(&self, format: ImageFormat) -> Result<Vec<u8>> {
        let (width, height) = (self.width(), self.height());
        if width == 0 || height == 0 {
            return Err(Error::Format(format!("a picture of {width}×{height} has no pixel")));
        }
        let keeps_alpha = !matches!(format, ImageFormat::Jpeg { .. })
            && self.pixels().iter().any(|pixel| pixel >> 24 < 255);
        let (data, layout) = if keeps_alpha {
            (self.to_rgba(), ExtendedColorType::Rgba8)
        } else {
            let channels = self.pixels().iter().map(|pixel| pixel.to_be_bytes());
            (channels.flat_map(|[_, r, g, b]| [r, g, b]).collect(), ExtendedColorType::Rgb8)
        };

        let mut bytes = Vec::new();
        match format {
            ImageFormat::Png => {
                let (level, filter) = (CompressionType::Level(7), FilterType::Adaptive);
                PngEncoder::new_with_quality(&mut bytes, level, filter)
                    .write_image(&data, width, height, layout)
            }
            ImageFormat::Jpeg { quality } => {
                JpegEncoder::new_with_quality(&mut bytes, quality.clamp(1, 100))
                    .write_image(&data, width, height, layout)
            }
            ImageFormat::Bmp => {
                BmpEncoder::new(&mut bytes).write_image(&data, width, height, layout)
            }
        }
        .map_err(|cause| Error::Format(cause.to_string()))?;
        Ok(bytes)
    }
}

fn write(path: &Path, bytes: Result<Vec<u8>>) -> Result<()> {
    let written = bytes.and_then(|bytes| {
        let mut file = AtomicWriteFile::open(path).map_err(Error::Io)?;
        file.write_all(&bytes).and_then(|()| file.commit()).map_err(Error::Io)
    });
    written.map_err(|cause| Error::Save { path: path.into(), cause: cause.into() })
}
