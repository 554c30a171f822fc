//! The window and devices under OSDL's services.
//!
//! This crate is internal: it is outside the API promise, and games use `osdl` instead. With the
//! `sdl` feature, `Window` opens a window, reports what happens to it as plain [`Event`] values,
//! and lends out its own pixels, or leaves its drawing to a `Device`: SDL's accelerated renderer.
//! Built for WebAssembly, it does the same on a page's canvas, and needs no SDL.
//!
//! ```
//! use osdl_platform::{Event, Pixels};
//!
//! fn paint(pixels: Pixels<'_>) {
//!     for row in pixels.data.chunks_mut(pixels.stride) {
//!         row[..pixels.width as usize].fill(0xFF20_4080);
//!     }
//! }
//!
//! # #[cfg(feature = "sdl")]
//! fn show() -> Result<(), osdl_platform::Error> {
//!     let mut window = osdl_platform::Window::open("Blue", 640, 480)?;
//!     while !window.poll()?.contains(&Event::CloseRequested) {
//!         window.present(paint)?;
//!         std::thread::sleep(std::time::Duration::from_millis(16));
//!     }
//!     Ok(())
//! }
//!
//! let mut data = [0; 6];
//! paint(Pixels { data: &mut data, width: 2, height: 2, stride: 3 });
//! assert_eq!(data.map(|pixel| pixel != 0), [true, true, false, true, true, false]);
//! ```

mod event;
mod gpu;
#[cfg(all(feature = "sdl", not(target_family = "wasm")))]
mod sdl;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(target_family = "wasm")]
mod web;

pub use event::{Event, Part};
pub use gpu::{Blending, Block, Sampling, Vertex};
#[cfg(all(feature = "sdl", not(target_family = "wasm")))]
pub use sdl::{Device, Texture, VirtualPad, Window};
#[cfg(not(target_family = "wasm"))]
pub use terminal::{alert_unless_heard, join_console};
#[cfg(target_family = "wasm")]
pub use web::{Device, Texture, Window, page, speakers, storage};

/// The pixels of a window, lent for one frame. What they hold at first is unspecified.
#[derive(Debug)]
pub struct Pixels<'a> {
    /// Rows from the top, each pixel `0xAARRGGBB`.
    pub data: &'a mut [u32],
    /// Visible pixels in a row.
    pub width: u32,
    /// Number of rows.
    pub height: u32,
    /// Pixels from the start of one row to the start of the next.
    pub stride: usize,
}

/// Why a window cannot be opened or shown.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no screen to open a window on.
    #[error("no display to open a window on ({0})")]
    NoDisplay(String),
    /// There is no accelerated renderer that can draw premultiplied colours.
    #[error("no GPU to draw with ({0})")]
    NoGpu(String),
    /// The window system refused something.
    #[error("cannot {action}: {cause}")]
    Refused {
        /// What was tried.
        action: &'static str,
        /// The window system's own words.
        cause: String,
    },
}
