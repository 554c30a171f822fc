//! Pictures for games, drawn fast without a GPU.
//!
//! A [`DrawList`] records what a frame shows: sprites cut from [`Surface`]s, shapes and text. A
//! [`Compositor`] then runs the list on every core, into a surface or straight into a window's
//! pixels. None of this needs a window or a system library.
//!
//! ```
//! use osdl_graphic::{Color, Compositor, DrawList, Rect, Surface, Vec2};
//!
//! let tile = Surface::filled(16, 16, Color::GOLD)?;
//!
//! let mut list = DrawList::new();
//! list.clear(Color::hex(0x20_24_30));
//! list.rounded_rect(Rect::new(8.0, 8.0, 304.0, 64.0), 12.0, Color::hex(0x3a_44_60));
//! list.sprite(&tile, Vec2::new(24.0, 24.0)).scale(2.0);
//! list.text("Déjà vu", Vec2::new(72.0, 20.0)).size(28.0).bold();
//!
//! let mut picture = Surface::new(320, 80)?;
//! Compositor::new().render(&list, &mut picture);
//! assert_eq!(picture.pixel(40, 40), Some(Color::GOLD));
//! # Ok::<(), osdl_graphic::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Load, save and edit pictures | [`Surface`] |
//! | Draw sprites, shapes, meshes and layers | [`DrawList`], [`Gradient`], [`Path`], [`Blend`] |
//! | Animate | [`SpriteSheet`], [`Animator`], [`Puppet`], [`Particles`] |
//! | Write | [`DrawList::text`], [`Font`], [`TextStyle`], [`TextLayout`] |
//! | Filter, change scene and light | [`Effect`], [`Transition`], [`Morph`], [`Lighting`] |
//! | Share out the screen, and follow a hero | [`Zones`], [`Camera`] |
//! | Draw a gridded world | [`IsoView`], [`FirstPersonView`], [`Figure`], [`PaintOrder`] |
//!
//! # What you can count on
//! - Once a scene has played, its later frames allocate nothing on one thread.
//! - Every processor and every thread count gives the same bytes.
//! - Each blend is within 1 of the exact result, in 8-bit sRGB values. Pixels are kept
//!   premultiplied, so scaled and faded edges have no dark fringe.
//! - Positions are x right and y down. A draw with a NaN or infinite argument draws nothing,
//!   except that the edges of a plain rectangle or of a clip may be infinite.
//!
//! # Features
//! | Feature | Adds |
//! |---|---|
//! | `sdl` | `Gpu`, which runs the same lists on OpenGL, through the system's SDL2 |
//! | `svg` | `Surface::from_svg`, `Surface::load_svg` and `VectorSheet` |
//! | `tiled` | `TileMap`, which reads and draws the maps of the Tiled editor |
//! | `sdl2-0_39` | `Surface::from_sdl` and `Surface::to_sdl`, for version 0.39 of the `sdl2` crate |
//!
//! The built-in font is Noto Sans, under the SIL Open Font License 1.1.

mod anchor;
mod color;
mod compositor;
mod draw;
mod effect;
mod error;
#[cfg(feature = "sdl")]
mod gpu;
mod image;
mod light;
#[cfg(feature = "sdl2-0_39")]
mod sdl;
mod silhouette;
mod sprites;
mod surface;
#[cfg(feature = "svg")]
mod svg;
mod text;
#[cfg(feature = "tiled")]
mod tiled;
mod world;
mod zone;

pub use anchor::Anchor;
pub use color::Color;
pub use compositor::{Compositor, CompositorStats, Kernels};
pub use draw::{
    Blend, Cap, DrawList, Filter, Gradient, Join, LayerDraw, MeshDraw, Paint, Path, ShapeDraw,
    SpriteDraw, TextDraw, TextLayoutDraw, Vertex,
};
pub use effect::{ColorBlindness, ColorMatrix, Effect, Morph, Transition};
pub use error::{Error, Result};
#[cfg(feature = "sdl")]
pub use gpu::{Gpu, GpuStats};
pub use image::ImageFormat;
pub use light::{Light, Lighting};
pub use osdl_linear as linear;
pub use osdl_linear::{IVec2, Mat3, Rect, UVec2, Vec2, Vec3};
pub use sprites::{
    Animation, Animator, Emitter, EmitterShape, FrameEvents, Part, Particle, Particles, Pose,
    Puppet, PuppetDraw, SheetFrame, SpriteSheet,
};
pub use surface::Surface;
#[cfg(feature = "svg")]
pub use svg::{Drawing, VectorSheet};
pub use text::{Align, Font, Span, TextLayout, TextStyle};
#[cfg(feature = "tiled")]
pub use tiled::*;
pub use world::*;
pub use zone::{Camera, Placement, Scaling, Zone, Zones};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
