//! Runs a draw list on the processor.
//!
//! The frame is cut into bands of rows, which threads take in turn, and each band into tiles. A
//! tile is drawn in two passes. The first goes from front to back over one-bit masks, and drops
//! what is transparent or will be hidden. The second blends the rest from back to front, a strip
//! of 16 pixels at a time. Only work that cannot change a pixel is dropped, so the result is that
//! of drawing each command whole, in order.

mod bins;
mod blend;
mod blit;
mod cover;
mod crew;
mod painter;
mod passes;
mod shape;
mod simd;
mod stretch;
mod strip;
mod target;
mod tile;

use std::{fmt, num::NonZero, sync::Mutex, thread};

use bins::Bins;
use crew::Crew;
use osdl_linear::UVec2;
use painter::Band;
pub use simd::Kernels;
pub(crate) use simd::{Lanes, STRIP, Task};

use crate::{DrawList, Error, Result, Surface, draw::Recording, surface::check_size};

/// Turns a [`DrawList`] into pixels. Keep one: it holds its threads and its working memory.
pub struct Compositor {
    kernels: Kernels,
    crew: Crew,
    /// For each band, the indices of the commands that meet it, back to front.
    bins: Bins<{ tile::HEIGHT }>,
}

impl Compositor {
    /// The most threads that a compositor uses.
    pub const MAX_THREADS: usize = 64;

    /// A compositor with the processor's fastest instructions and a thread for each core, up to 8:
    /// a frame has too few bands for more.
    pub fn new() -> Self {
        Self {
            kernels: Kernels::fastest(),
            crew: Crew::new(thread::available_parallelism().map_or(1, NonZero::get).min(8)),
            bins: Bins::default(),
        }
    }

    /// Draws on `threads` threads, the caller's included, kept from 1 to
    /// [`MAX_THREADS`](Self::MAX_THREADS). Where threads cannot start, the caller's does it all.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { crew: Crew::new(threads.clamp(1, Self::MAX_THREADS)), ..self }
    }

    /// Draws with other instructions than the fastest, to compare them.
    #[must_use]
    pub fn with_kernels(self, kernels: Kernels) -> Self {
        Self { kernels, ..self }
    }

    /// Draws `list` on `target`.
    pub fn render(&mut self, list: &DrawList, target: &mut Surface) {
        let size = target.size();
        self.draw(&list.recording, target.pixels_mut(), size, size.x as usize);
    }

    /// Draws `list` on memory that something else owns, such as a window.
    ///
    /// Each pixel is a premultiplied `0xAARRGGBB`, which for an opaque frame is also what windows
    /// call XRGB8888. Rows start `stride` pixels apart; what lies between them is left alone.
    ///
    /// # Errors
    /// `pixels` is too short, `stride` is less than the width, or a side is longer than
    /// [`Surface::MAX_SIDE`].
    pub fn render_to_buffer(
        &mut self,
        list: &DrawList,
        pixels: &mut [u32],
        size: UVec2,
        stride: usize,
    ) -> Result<()> {
        check_size(size.x, size.y)?;
        let (width, height) = (size.x as usize, size.y as usize);
        let needed = match height.checked_sub(1) {
            Some(above) => above.saturating_mul(stride).saturating_add(width),
            None => 0,
        };
        if stride < width || pixels.len() < needed {
            return Err(Error::Buffer(format!(
                "a buffer of {} pixels with rows {stride} apart cannot hold {width}×{height} pixels",
                pixels.len()
            )));
        }
        self.draw(&list.recording, &mut pixels[..needed], size, stride);
        Ok(())
    }

    fn draw(&mut self, recording: &Recording, pixels: &mut [u32], size: UVec2, stride: usize) {
        if size.min_element() == 0 {
            return;
        }
        let (width, height) = (size.x as usize, size.y as usize);
        let Self { kernels, crew, bins } = self;
        let cut_bands = move || {
            // Moved, not reborrowed, so that the bands can outlive this call.
            let (bins, pixels) = (bins, pixels);
            let areas = (0..).zip(recording.commands.iter().map(|command| command.area));
            let shown =
                areas.filter(|(_, area)| width > area.left.into() && height > area.top.into());
            let bins = bins.fill(height, shown.map(|(index, area)| (index, area.top, area.bottom)));
            let rows = pixels.chunks_mut(stride.saturating_mul(tile::HEIGHT));
            let bands = rows.zip(bins).zip((0..).step_by(tile::HEIGHT));
            Mutex::new(bands.map(move |((pixels, commands), top)| Band {
                top,
                pixels,
                width,
                stride,
                commands,
            }))
        };
        crew.run(height.div_ceil(tile::HEIGHT), cut_bands, |bands, painter| {
            while let Some(band) = bands.lock().ok().and_then(|mut bands| bands.next()) {
                painter.paint(*kernels, recording, band);
            }
        });
    }
}

impl Default for Compositor {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Compositor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Compositor({}, {} threads)", self.kernels, self.crew.size())
    }
}
