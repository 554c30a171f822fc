//! Runs a draw list on the processor.
//!
//! The frame is cut into bands of rows, which threads take in turn, and each band into tiles. A
//! tile is drawn in two passes. The first goes from front to back over one-bit masks, and drops
//! what is transparent or will be hidden. The second blends the rest from back to front, a strip
//! of 16 pixels at a time. Only work that cannot change a pixel is dropped, so the result is that
//! of drawing each command whole, in order.

#[cfg(feature = "sdl")]
mod apart;
mod bins;
mod blend;
mod blit;
mod cover;
mod crew;
mod float;
mod groups;
mod mix;
mod painter;
mod panel;
mod passes;
mod shade;
mod shape;
mod sheets;
mod simd;
mod stretch;
mod strip;
mod target;
mod tile;
mod warp;

use std::{fmt, num::NonZero, thread};

use bins::Bins;
use crew::Crew;
use groups::Canvas;
use osdl_linear::UVec2;
use sheets::Sheets;
pub use simd::Kernels;
pub(crate) use simd::{Lanes, STRIP, Task};

use crate::{
    DrawList, Error, Result, Surface,
    draw::{Area, Recording},
    effect::Scratch,
    surface::check_size,
};

/// Turns a [`DrawList`] into pixels. Keep one: it holds its threads and its working memory.
pub struct Compositor {
    kernels: Kernels,
    crew: Crew,
    /// For each band, the indices of the commands that meet it, back to front.
    bins: Bins<{ tile::HEIGHT }>,
    /// Spare lists of command indices: one for each level of layers.
    orders: Vec<Vec<u32>>,
    sheets: Sheets,
    scratch: Scratch,
    stats: CompositorStats,
}

/// What a [`Compositor`] did for its last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompositorStats {
    /// The layers that it drew. A mask is one too.
    pub layers_drawn: u32,
    /// The [cached](crate::LayerDraw::cached) layers whose picture it already had.
    pub layers_reused: u32,
}

impl Compositor {
    /// The most threads that a compositor uses.
    pub const MAX_THREADS: usize = 64;

    /// A compositor with the processor's fastest instructions and a thread for each core, up to 8:
    /// a frame has too few bands for more.
    pub fn new() -> Self {
        Self::with_crew(thread::available_parallelism().map_or(1, NonZero::get).min(8))
    }

    fn with_crew(threads: usize) -> Self {
        Self {
            kernels: Kernels::fastest(),
            crew: Crew::new(threads),
            bins: Bins::default(),
            orders: Vec::new(),
            sheets: Sheets::default(),
            scratch: Scratch::default(),
            stats: CompositorStats::default(),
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

    /// What the last frame took.
    pub fn stats(&self) -> CompositorStats {
        self.stats
    }

    fn draw(&mut self, recording: &Recording, pixels: &mut [u32], size: UVec2, stride: usize) {
        self.stats = CompositorStats::default();
        self.scratch.kernels = self.kernels;
        if size.min_element() > 0 {
            self.sheets.ready.resize_with(recording.layers.len(), Default::default);
            let canvas = Canvas { pixels, stride, area: Area::of_size(size) };
            self.draw_group(recording, &recording.group, recording.group.background, canvas);
            self.sheets.end_frame();
        }
    }
}

impl Surface {
    /// Runs `draw`, and paints what it draws over this surface, on the caller's thread.
    ///
    /// This makes a list and a compositor for the occasion. To draw on a surface in every frame,
    /// keep your own, and call [`Compositor::render`].
    ///
    /// ```
    /// # use osdl_graphic::{Color, Surface, Vec2};
    /// let mut coin = Surface::new(32, 32)?;
    /// coin.draw(|list| {
    ///     list.circle(Vec2::splat(16.0), 15.0, Color::GOLD);
    /// });
    /// assert_eq!(coin.pixel(16, 16), Some(Color::GOLD));
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    pub fn draw<R>(&mut self, draw: impl FnOnce(&mut DrawList) -> R) -> R {
        let mut list = DrawList::new();
        list.set_device_size(self.size());
        let result = draw(&mut list);
        Compositor::with_crew(1).render(&list, self);
        result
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
