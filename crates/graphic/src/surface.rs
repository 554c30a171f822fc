use std::{
    fmt,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicU64, Ordering},
    },
};

use bytemuck::{Pod, Zeroable};
use osdl_linear::UVec2;

use crate::{Color, Error, Result, compositor::STRIP, silhouette::Silhouette};

/// A picture in memory: a sprite, a sheet of sprites, or a whole frame.
///
/// A clone is cheap and shares its pixels until one of the two changes, so a draw list keeps the
/// picture as it was when it was drawn. Pixels are stored premultiplied by their alpha: reading
/// back a translucent one gives a colour that looks the same, but may not be the one written.
#[derive(Clone)]
pub struct Surface(Arc<Storage>);

struct Storage {
    width: u32,
    height: u32,
    /// The rows with no gap, then a spare row and a spare strip, for kernels that read ahead.
    lines: Vec<CacheLine>,
    silhouette: OnceLock<Silhouette>,
    /// The silhouette from before the last change, for its memory.
    outdated: Mutex<Silhouette>,
    stamp: OnceLock<u64>,
}

impl Storage {
    fn new(width: u32, height: u32, lines: Vec<CacheLine>) -> Self {
        let (silhouette, outdated, stamp) = Default::default();
        Self { width, height, lines, silhouette, outdated, stamp }
    }
}

/// A copy is only made to be changed, so it leaves out all that is worked out from the pixels.
impl Clone for Storage {
    fn clone(&self) -> Self {
        Self::new(self.width, self.height, self.lines.clone())
    }
}

/// Tells whether a surface still exists unchanged, without keeping its pixels.
#[cfg(feature = "sdl")]
pub(crate) struct WeakSurface(std::sync::Weak<Storage>);

#[cfg(feature = "sdl")]
impl WeakSurface {
    pub fn is_gone(&self) -> bool {
        self.0.strong_count() == 0
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct CacheLine(pub [u32; STRIP]);

impl Surface {
    /// The longest side of any picture, in pixels.
    pub const MAX_SIDE: u32 = 16_384;

    /// A transparent surface. A side may be zero, and then the surface draws nothing.
    ///
    /// # Errors
    /// A side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::filled(width, height, Color::TRANSPARENT)
    }

    /// A surface of one colour.
    ///
    /// # Errors
    /// A side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn filled(width: u32, height: u32, color: Color) -> Result<Self> {
        check_size(width, height)?;
        let count = (width as usize * (height as usize + 1)).div_ceil(STRIP) + 1;
        let lines = vec![CacheLine([color.to_pixel(); STRIP]); count];
        Ok(Self(Arc::new(Storage::new(width, height, lines))))
    }

    /// A surface from red, green, blue and straight alpha bytes, row after row from the top.
    ///
    /// # Errors
    /// A side is too long, or `rgba` is not exactly four bytes a pixel.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self> {
        check_size(width, height)?;
        let needed = width as usize * height as usize * 4;
        if rgba.len() != needed {
            return Err(Error::Buffer(format!(
                "{width}×{height} RGBA pixels take {needed} bytes, but {} were given",
                rgba.len()
            )));
        }
        let colors = rgba.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a));
        Self::from_pixels(width, height, colors.map(Color::to_pixel))
    }

    /// The red, green, blue and straight alpha bytes, row after row from the top.
    /// [`from_rgba`](Self::from_rgba) makes an equal surface of them.
    pub fn to_rgba(&self) -> Vec<u8> {
        let colors = self.pixels().iter().map(|&pixel| Color::from_pixel(pixel));
        colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect()
    }

    /// In pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// In pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// Width and height, in pixels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.width(), self.height())
    }

    /// The colour at column `x` of row `y`, or `None` outside the surface.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        (x < self.width() && y < self.height())
            .then(|| Color::from_pixel(self.pixels()[(y * self.width() + x) as usize]))
    }

    /// `pixels` must be premultiplied.
    pub(crate) fn from_pixels(
        width: u32,
        height: u32,
        pixels: impl Iterator<Item = u32>,
    ) -> Result<Self> {
        let mut surface = Self::new(width, height)?;
        surface.pixels_mut().iter_mut().zip(pixels).for_each(|(to, from)| *to = from);
        Ok(surface)
    }

    pub(crate) fn pixels(&self) -> &[u32] {
        &self.padded_pixels()[..(self.width() * self.height()) as usize]
    }

    /// The pixels, followed by at least a row and a strip of meaningless ones.
    #[inline]
    pub(crate) fn padded_pixels(&self) -> &[u32] {
        bytemuck::cast_slice(&self.0.lines)
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [u32] {
        let storage = Arc::make_mut(&mut self.0);
        storage.stamp.take();
        if let Some(silhouette) = storage.silhouette.take() {
            storage.outdated = Mutex::new(silhouette);
        }
        let count = (storage.width * storage.height) as usize;
        &mut bytemuck::cast_slice_mut(&mut storage.lines)[..count]
    }

    #[inline]
    pub(crate) fn silhouette(&self) -> &Silhouette {
        self.0.silhouette.get_or_init(|| {
            let outdated =
                self.0.outdated.lock().map(|mut outdated| std::mem::take(&mut *outdated));
            outdated.unwrap_or_default().of(self.pixels(), self.width() as usize)
        })
    }

    /// A number that no other picture ever has, and that changes with the pixels.
    pub(crate) fn stamp(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        *self.0.stamp.get_or_init(|| NEXT.fetch_add(1, Ordering::Relaxed))
    }

    #[cfg(feature = "sdl")]
    pub(crate) fn downgrade(&self) -> WeakSurface {
        WeakSurface(Arc::downgrade(&self.0))
    }

    /// Equal for surfaces that share their pixels, for as long as one of them is kept unchanged.
    #[inline]
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
    if width.max(height) > Surface::MAX_SIDE {
        return Err(Error::TooLarge { width, height });
    }
    Ok(())
}

impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.pixels() == other.pixels()
    }
}

impl Eq for Surface {}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Surface({}×{})", self.width(), self.height())
    }
}
