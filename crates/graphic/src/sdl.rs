use sdl2::{
    pixels::PixelFormatEnum,
    surface::{Surface as SdlSurface, SurfaceRef},
};

use crate::{Color, Error, Result, Surface, surface::check_size};

impl Surface {
    /// Copies an SDL surface of any pixel format. Its colour key becomes transparent.
    ///
    /// # Errors
    /// A side is longer than [`MAX_SIDE`](Self::MAX_SIDE), or SDL cannot convert the format.
    pub fn from_sdl(surface: &SurfaceRef) -> Result<Self> {
        let (width, height) = surface.size();
        check_size(width, height)?;
        if width == 0 || height == 0 {
            return Self::new(width, height);
        }
        let rgba = surface.convert_format(PixelFormatEnum::RGBA32).map_err(refused)?;
        rgba.with_lock(|bytes| {
            let rows = bytes.chunks(rgba.pitch() as usize);
            let pixels = rows.flat_map(|row| &row.as_chunks().0[..width as usize]);
            let pixels = pixels.map(|&[r, g, b, a]| Color::rgba(r, g, b, a).to_pixel());
            Self::from_pixels(width, height, pixels)
        })
    }

    /// Copies this into a new SDL surface, as `RGBA32` with straight alpha.
    ///
    /// # Errors
    /// SDL cannot make the surface.
    pub fn to_sdl(&self) -> Result<SdlSurface<'static>> {
        let mut surface = SdlSurface::new(self.width(), self.height(), PixelFormatEnum::RGBA32)
            .map_err(refused)?;
        let (rgba, pitch) = (self.to_rgba(), surface.pitch() as usize);
        // An empty SDL surface has a null pointer for pixels, which `with_lock_mut` does not check.
        if !rgba.is_empty() {
            surface.with_lock_mut(|bytes| {
                for (to, from) in
                    bytes.chunks_mut(pitch).zip(rgba.chunks(self.width() as usize * 4))
                {
                    to[..from.len()].copy_from_slice(from);
                }
            });
        }
        Ok(surface)
    }
}

fn refused(cause: String) -> Error {
    Error::Format(format!("SDL cannot convert the surface: {cause}"))
}
