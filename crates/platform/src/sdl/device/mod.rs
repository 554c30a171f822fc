//! SDL's accelerated renderer. It is reached through `sdl2::sys`, because the `sdl2` crate's own
//! canvas does not link against SDL 2.26.
#![allow(unsafe_code)]

mod blending;
mod hardware;
mod renderer;
mod texture;

use std::ffi::c_int;
use std::rc::Rc;
use std::{fmt, ptr};

use sdl2::video::WindowBuilder;
use sdl2::{VideoSubsystem, hint, sys};

pub(super) use self::hardware::may_have_hardware;
use self::renderer::Renderer;
pub use self::texture::Texture;
use super::context::start_video;
use super::refused;
use crate::sdl::x_errors::surviving_x_errors;
use crate::{Blending, Block, Error, Sampling, Vertex};

/// Draws triangles on a window and on textures. All pixels are premultiplied `0xAARRGGBB`.
pub struct Device {
    renderer: Rc<Renderer>,
    name: String,
    max_side: u32,
}

impl Device {
    /// Takes over the drawing of `window`, and keeps it open.
    pub fn for_window(window: &sdl2::video::Window) -> Result<Self, Error> {
        let renderer = Rc::new(surviving_x_errors(window.subsystem(), || Renderer::new(window))?);
        let (name, max_side) = renderer.describe()?;
        let device = Self { renderer, name, max_side };
        for blending in Blending::ALL {
            device.blend_with(None, blending).map_err(|_| {
                Error::NoGpu(format!("{} cannot blend premultiplied colours", device.name))
            })?;
        }
        log::debug!("the GPU is {}, with textures of up to {max_side} pixels", device.name);
        Ok(device)
    }

    /// A device whose window is never shown, to draw on textures alone.
    pub fn unseen() -> Result<Self, Error> {
        // Nobody reads this window's events, so SDL must not turn Ctrl-C into one.
        hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
        let video = start_video()?;
        Ok(Self::with_new_window(&video, video.window("", 1, 1))?.1)
    }

    /// The window is hidden.
    pub(super) fn with_new_window(
        video: &VideoSubsystem,
        mut builder: WindowBuilder,
    ) -> Result<(sdl2::video::Window, Self), Error> {
        surviving_x_errors(video, || {
            let window = builder.hidden().opengl().build();
            let window = window.map_err(|cause| Error::NoGpu(cause.to_string()))?;
            Self::for_window(&window).map(|device| (window, device))
        })
    }

    /// What OpenGL calls its renderer, or else what SDL calls its driver.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// False if the name is that of a software rasteriser.
    pub fn is_hardware(&self) -> bool {
        !hardware::is_software(&self.name)
    }

    /// The longest side of a texture, in pixels.
    pub fn max_side(&self) -> u32 {
        self.max_side
    }

    /// The window's size in device pixels.
    pub fn window_size(&self) -> (u32, u32) {
        self.renderer.window.drawable_size()
    }

    /// Whether the device or its targets were reset since the last call. If so, every texture must
    /// be made again.
    pub fn take_loss(&mut self) -> bool {
        self.renderer.take_loss()
    }

    /// Chooses whether [`present`](Self::present) waits for the display's refresh.
    pub fn set_vsync(&mut self, vsync: bool) -> Result<(), Error> {
        // SAFETY: the renderer is alive.
        check("set vsync", unsafe { sys::SDL_RenderSetVSync(self.raw(), vsync.into()) })
    }

    /// A texture to [write](Texture::write) on. What it holds at first is unspecified.
    pub fn texture(&self, width: u32, height: u32) -> Result<Texture, Error> {
        let access = sys::SDL_TextureAccess::SDL_TEXTUREACCESS_STATIC;
        Texture::new(&self.renderer, width, height, access)
    }

    /// A texture that can also be drawn on.
    pub fn target(&self, width: u32, height: u32) -> Result<Texture, Error> {
        let access = sys::SDL_TextureAccess::SDL_TEXTUREACCESS_TARGET;
        Texture::new(&self.renderer, width, height, access)
    }

    /// From now on, draws on `target`, or else on the window. Dropping it goes back to the window.
    pub fn aim_at(&mut self, target: Option<&Texture>) -> Result<(), Error> {
        let target = target.map_or(ptr::null_mut(), Texture::raw);
        // SAFETY: both are alive, and SDL checks that the texture is a target of this renderer.
        check("draw on a texture", unsafe { sys::SDL_SetRenderTarget(self.raw(), target) })
    }

    /// Replaces every pixel of the target.
    pub fn clear(&mut self, color: u32) -> Result<(), Error> {
        let [a, r, g, b] = color.to_be_bytes();
        // SAFETY: the renderer is alive.
        unsafe {
            check("clear", sys::SDL_SetRenderDrawColor(self.raw(), r, g, b, a))?;
            check("clear", sys::SDL_RenderClear(self.raw()))
        }
    }

    /// Draws a triangle for every three `indices`, in order.
    pub fn draw(
        &mut self,
        texture: Option<(&Texture, Sampling)>,
        blending: Blending,
        vertices: &[Vertex],
        indices: &[u32],
    ) -> Result<(), Error> {
        const ACTION: &str = "draw triangles";
        // SDL finds a vertex by multiplying its index as an `int`.
        const MOST: usize = c_int::MAX as usize / 64;
        if vertices.len().max(indices.len()) > MOST {
            return Err(refused(ACTION)("there are too many"));
        }
        if indices.is_empty() {
            return Ok(());
        }
        if let Some((texture, sampling)) = texture {
            texture.sample_with(sampling)?;
        }
        let texture = texture.map(|(texture, _)| texture);
        self.blend_with(texture, blending)?;
        // SAFETY: the renderer and the texture are alive, `Vertex` is laid out as `SDL_Vertex`, and
        // each length is its slice's. SDL checks the indices, and copies what it keeps.
        let status = unsafe {
            sys::SDL_RenderGeometry(
                self.raw(),
                texture.map_or(ptr::null_mut(), Texture::raw),
                vertices.as_ptr().cast(),
                vertices.len() as c_int,
                indices.as_ptr().cast(),
                indices.len() as c_int,
            )
        };
        check(ACTION, status)
    }

    /// Copies `block` of the target into `pixels`, whose rows start `stride` pixels apart. It waits
    /// for all the drawing so far.
    pub fn read(&mut self, block: Block, pixels: &mut [u32], stride: usize) -> Result<(), Error> {
        const ACTION: &str = "read pixels back";
        let (rect, pitch) = block.within(pixels.len(), stride).map_err(refused(ACTION))?;
        let pixels = pixels.as_mut_ptr().cast();
        // SAFETY: the renderer is alive, and `pixels` holds the whole block at this pitch.
        let status =
            unsafe { sys::SDL_RenderReadPixels(self.raw(), &rect, texture::FORMAT, pixels, pitch) };
        check(ACTION, status)
    }

    /// Shows what was drawn on the window.
    pub fn present(&mut self) {
        // SAFETY: the renderer is alive.
        unsafe { sys::SDL_RenderPresent(self.raw()) }
    }

    fn blend_with(&self, texture: Option<&Texture>, blending: Blending) -> Result<(), Error> {
        // SAFETY: the renderer and the texture are alive.
        let status = unsafe {
            match texture {
                Some(texture) => sys::SDL_SetTextureBlendMode(texture.raw(), blending.mode()),
                None => sys::SDL_SetRenderDrawBlendMode(self.raw(), blending.mode()),
            }
        };
        check("choose a blend mode", status)
    }

    fn raw(&self) -> *mut sys::SDL_Renderer {
        self.renderer.raw()
    }
}

const _: () = assert!(size_of::<Vertex>() == size_of::<sys::SDL_Vertex>());

fn check(action: &'static str, status: c_int) -> Result<(), Error> {
    if status < 0 { Err(refused(action)(sdl2::get_error())) } else { Ok(()) }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("name", &self.name).finish_non_exhaustive()
    }
}
