//! Runs a draw list on the processor.
//!
//! The frame is cut into bands of rows, which threads take in turn, and each band into tiles. A
//! tile is drawn in two passes. The first goes from front to back over one-bit masks, and drops
//! what is transparent or will be hidden. The second blends the rest from back to front, a strip
//! of 16 pixels at a time. Only work that cannot change a pixel is dropped, so the result is that
//! of drawing each command whole, in order.

mod blend;
mod blit;
mod painter;
mod shape;
mod simd;
mod stretch;
mod tile;

use std::{fmt, num::NonZero, sync::Mutex, thread};

use osdl_linear::UVec2;
use painter::{Band, PaintBand, Painter};
use rayon::{ThreadPool, ThreadPoolBuilder};
pub use simd::Kernels;
pub(crate) use simd::STRIP;

use crate::{DrawList, Error, Result, Surface, draw::Recording, surface::check_size};

/// Turns a [`DrawList`] into pixels. Keep one: it holds its threads and its working memory.
pub struct Compositor {
    kernels: Kernels,
    threads: usize,
    /// The threads besides the caller's, started by the first frame that can use them.
    pool: Option<ThreadPool>,
    painters: Vec<Painter>,
    /// For each band, the indices of the commands that meet it, back to front.
    bins: Vec<Vec<u32>>,
}

impl Compositor {
    /// The most threads that a compositor uses.
    pub const MAX_THREADS: usize = 64;

    /// A compositor with the processor's fastest instructions and a thread for each core, up to 8:
    /// a frame has too few bands for more.
    pub fn new() -> Self {
        Self {
            kernels: Kernels::fastest(),
            threads: thread::available_parallelism().map_or(1, NonZero::get).min(8),
            pool: None,
            painters: Vec::new(),
            bins: Vec::new(),
        }
    }

    /// Draws on `threads` threads, the caller's included, kept from 1 to
    /// [`MAX_THREADS`](Self::MAX_THREADS). Where threads cannot start, the caller's does it all.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), pool: None, ..self }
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
        self.bin(recording, size);
        let threads = self.start_threads(self.bins.len());
        let rows = pixels.chunks_mut(stride.saturating_mul(tile::HEIGHT));
        let bands = rows.zip(&self.bins).enumerate().map(|(index, (pixels, commands))| Band {
            top: (index * tile::HEIGHT) as u32,
            pixels,
            width: size.x as usize,
            stride,
            commands,
        });
        let bands = Mutex::new(bands);
        let next_band = || bands.lock().ok()?.next();
        let work = |painter: &mut Painter| {
            while let Some(band) = next_band() {
                self.kernels.run(PaintBand { painter, recording, band });
            }
        };
        match (&self.pool, &mut self.painters[..threads]) {
            (Some(pool), [own, others @ ..]) if threads > 1 => pool.in_place_scope(|scope| {
                others.iter_mut().for_each(|painter| scope.spawn(|_| work(painter)));
                work(own);
            }),
            (_, painters) => work(&mut painters[0]),
        }
    }

    fn bin(&mut self, recording: &Recording, size: UVec2) {
        self.bins.resize_with((size.y as usize).div_ceil(tile::HEIGHT), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        for (index, command) in recording.commands.iter().enumerate() {
            let area = command.area;
            if u32::from(area.left) < size.x && u32::from(area.top) < size.y {
                let first = usize::from(area.top) / tile::HEIGHT;
                let end = usize::from(area.bottom).div_ceil(tile::HEIGHT).min(self.bins.len());
                self.bins[first..end].iter_mut().for_each(|bin| bin.push(index as u32));
            }
        }
    }

    /// Gets ready to draw `bands` bands, and returns how many threads will.
    fn start_threads(&mut self, bands: usize) -> usize {
        if self.threads.min(bands) > 1 && self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(self.threads - 1);
            match builder.thread_name(|index| format!("compositor-{index}")).build() {
                Ok(pool) => self.pool = Some(pool),
                Err(cause) => {
                    log::warn!("drawing on one thread, because no other could start: {cause}");
                    self.threads = 1;
                }
            }
        }
        self.painters.resize_with(self.threads, Painter::new);
        self.threads.min(bands)
    }
}

impl Default for Compositor {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Compositor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Compositor({}, {} threads)", self.kernels, self.threads)
    }
}
