//! Runs a draw list on SDL's accelerated renderer.
//!
//! SDL offers textured, coloured triangles and no shaders. So each command is cut, on the CPU,
//! into polygons across which its texture and colour change evenly. Clipping and the clamping of a
//! region are such cuts, which is why neither ends a batch. What is not even, such as a smooth
//! edge, is baked into a band of the page that is being drawn from.

mod band;
mod batch;
mod cache;
mod facet;
mod layers;
mod pages;
mod painter;
mod panels;
mod polygon;
mod rounded;
mod shade;
mod sheet;
mod stretch;

use std::{fmt, rc::Rc};

use osdl_linear::{UVec2, Vec2};
use osdl_platform::{Blending, Device, Sampling, Vertex};

use self::{
    painter::Painter,
    sheet::{Sheet, Target, block},
};
use crate::{Compositor, DrawList, Error, Result, Surface, draw::Area, surface::check_size};

/// What the device's calls return.
type Outcome<T = ()> = Result<T, osdl_platform::Error>;

/// Turns a [`DrawList`] into pixels with OpenGL, as a [`Compositor`] does with the processor.
///
/// A surface is uploaded when it is first drawn, and again after it changes or the device is lost.
/// Its texture is freed at the first frame after its last clone is dropped. Surfaces of up to 1,022
/// pixels a side share pages with glyphs and shapes, so most frames take a few draw calls. A
/// surface or a frame may be larger than the largest texture.
///
/// A layer with an [`Effect`](crate::Effect) is drawn by the CPU and uploaded: in every frame,
/// unless it is [`cached`](crate::LayerDraw::cached). So is a
/// [`FirstPersonScene`](crate::FirstPersonScene).
///
/// Pixels are close to the compositor's but depend on the driver, so compare pictures only from the
/// compositor. SDL runs on one thread of a process, and so does this.
///
/// ```no_run
/// use osdl_graphic::{Color, DrawList, Gpu, Surface, Vec2};
///
/// let mut list = DrawList::new();
/// list.clear(Color::BLACK);
/// list.circle(Vec2::splat(32.0), 24.0, Color::GOLD);
///
/// let (mut gpu, mut picture) = (Gpu::new()?, Surface::new(64, 64)?);
/// gpu.render(&list, &mut picture)?;
/// println!("{} made {} draw calls", gpu.name(), gpu.stats().draw_calls);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
///
/// To draw in a window of your own, see `Gpu::for_sdl_window` (feature `sdl2-0_39`).
pub struct Gpu {
    painter: Painter,
    /// The frame is drawn here rather than on the window, which may have no alpha and few colours.
    frame: Option<Rc<Sheet>>,
}

/// What a [`Gpu`] did in its last frame, and what it then held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuStats {
    /// Batches of triangles drawn, without the frame's copy to the window.
    pub draw_calls: u32,
    /// Surfaces uploaded. One that is larger than the largest texture counts once for each piece.
    pub uploads: u32,
    /// Layers drawn, by the GPU or the CPU. A mask is one too.
    pub layers_drawn: u32,
    /// Cached layers shown as they were.
    pub layers_reused: u32,
    /// Surfaces held, counted as `uploads` are.
    pub surfaces: u32,
    /// Textures held: shared pages, large surfaces, layers and the frame.
    pub textures: u32,
}

impl Gpu {
    /// A GPU with no window to show, for [`render`](Self::render). It still needs a display.
    ///
    /// # Errors
    /// There is no display or no OpenGL, or SDL runs on another thread.
    pub fn new() -> Result<Self> {
        Device::unseen().map(Self::from_device).map_err(failure)
    }

    /// A GPU that [presents](Self::present) in `window`, whose events stay yours to read. Build the
    /// window with `opengl()`, and take neither its surface nor a canvas.
    ///
    /// ```no_run
    /// use osdl_graphic::{Color, DrawList, Gpu};
    /// use sdl2::event::Event;
    ///
    /// let sdl = sdl2::init()?;
    /// let window = sdl.video()?.window("Gold", 640, 480).opengl().resizable().build()?;
    /// let (mut gpu, mut list) = (Gpu::for_sdl_window(&window)?, DrawList::new());
    /// gpu.set_vsync(true)?;
    /// let mut events = sdl.event_pump()?;
    /// while !events.poll_iter().any(|event| matches!(event, Event::Quit { .. })) {
    ///     let size = gpu.window_size();
    ///     list.clear(Color::BLACK);
    ///     list.circle(size.as_vec2() / 2.0, 100.0, Color::GOLD);
    ///     gpu.present(&list, size)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no OpenGL, or something else draws the window.
    #[cfg(feature = "sdl2-0_39")]
    pub fn for_sdl_window(window: &sdl2::video::Window) -> Result<Self> {
        Device::for_window(window).map(Self::from_device).map_err(failure)
    }

    /// For the `osdl` crate alone: like `Device`, it is outside the API promise.
    #[doc(hidden)]
    pub fn from_device(device: Device) -> Self {
        Self { painter: Painter::new(device), frame: None }
    }

    /// Uses `compositor` for what only the CPU can draw.
    #[must_use]
    pub fn with_compositor(mut self, compositor: Compositor) -> Self {
        self.painter.compositor = compositor;
        self
    }

    /// Makes no texture longer than `side` pixels, as a smaller GPU would. It is kept from 128 to
    /// the device's own limit.
    #[must_use]
    pub fn with_max_texture_side(mut self, side: u32) -> Self {
        self.start_afresh(side);
        self
    }

    /// The driver's name for the device, such as `llvmpipe (LLVM 15.0.6, 256 bits)`.
    pub fn name(&self) -> &str {
        self.painter.batch.device.name()
    }

    /// False if the name is that of a software rasteriser, where a [`Compositor`] is faster.
    pub fn is_hardware(&self) -> bool {
        self.painter.batch.device.is_hardware()
    }

    /// The window's size in device pixels.
    pub fn window_size(&self) -> UVec2 {
        self.painter.batch.device.window_size().into()
    }

    /// Chooses whether [`present`](Self::present) waits for the display's refresh. At first it does
    /// not.
    ///
    /// # Errors
    /// The driver does not allow it.
    pub fn set_vsync(&mut self, vsync: bool) -> Result<()> {
        self.painter.batch.device.set_vsync(vsync).map_err(failure)
    }

    /// Draws `list` on a frame of `size` device pixels, and shows that stretched over the window.
    /// A list that is never cleared starts from black. With a side of zero, nothing is drawn.
    ///
    /// # Errors
    /// A side is longer than [`Surface::MAX_SIDE`], or the device refuses.
    pub fn present(&mut self, list: &DrawList, size: UVec2) -> Result<()> {
        check_size(size.x, size.y)?;
        let scale = self.window_size().as_vec2() / size.as_vec2();
        let background = list.recording.group.background.unwrap_or(0xff00_0000);
        let shown = self.each_tile(size, |painter, target| {
            painter.paint(&list.recording, &list.recording.group, target, Some(background))?;
            show(&mut painter.batch.device, target, scale)
        });
        shown.map_err(failure)?;
        if size.min_element() > 0 {
            self.painter.batch.device.present();
        }
        Ok(())
    }

    /// Draws `list` on `surface`, as [`Compositor::render`] does. It waits for the GPU, to read the
    /// pixels back.
    ///
    /// # Errors
    /// The device refuses.
    pub fn render(&mut self, list: &DrawList, surface: &mut Surface) -> Result<()> {
        let (size, stride) = (surface.size(), surface.width() as usize);
        let (pixels, group) = (surface.pixels_mut(), &list.recording.group);
        let drawn = self.each_tile(size, |painter, target| {
            let Area { left, top, .. } = target.area;
            let pixels = &mut pixels[usize::from(top) * stride + usize::from(left)..];
            let block = block(UVec2::ZERO, target.area.size());
            if group.background.is_none() {
                target.sheet.texture.write(block, pixels, stride)?;
            }
            painter.paint(&list.recording, group, target, group.background)?;
            painter.batch.device.read(block, pixels, stride)
        });
        // A GPU rounds each channel on its own, and no colour may exceed its alpha.
        for pixel in pixels {
            let alpha = (*pixel >> 24) as u8;
            *pixel = u32::from_ne_bytes(pixel.to_ne_bytes().map(|channel| channel.min(alpha)));
        }
        drawn.map_err(failure)
    }

    /// What the last frame took.
    pub fn stats(&self) -> GpuStats {
        let Painter { batch, cache, layers, .. } = &self.painter;
        GpuStats {
            draw_calls: batch.draw_calls,
            uploads: cache.uploads,
            layers_drawn: layers.drawn,
            layers_reused: layers.reused,
            surfaces: cache.len() as u32,
            textures: (cache.textures() + layers.textures()) as u32
                + u32::from(self.frame.is_some()),
        }
    }

    /// Runs one frame, in as many tiles as the largest texture makes necessary: nearly always one.
    fn each_tile(
        &mut self,
        size: UVec2,
        mut draw: impl FnMut(&mut Painter, &Target) -> Outcome,
    ) -> Outcome {
        let side = self.painter.cache.max_side;
        if self.painter.batch.device.take_loss() {
            self.start_afresh(side);
        }
        self.painter.begin_frame();
        if size.min_element() > 0 {
            let tile = size.min(UVec2::splat(side));
            let sheet = match self.frame.take() {
                Some(sheet) if sheet.size() == tile => sheet,
                _ => Sheet::target(&self.painter.batch.device, tile)?,
            };
            self.frame = Some(sheet.clone());
            let whole = Area::of_size(size);
            for area in painter::tiles(whole, side) {
                draw(&mut self.painter, &Target { sheet: sheet.clone(), area, whole })?;
            }
        }
        self.painter.end_frame();
        Ok(())
    }

    fn start_afresh(&mut self, max_side: u32) {
        self.frame = None;
        self.painter.start_afresh(max_side);
    }
}

/// Copies a tile of the frame to its place in the window.
fn show(device: &mut Device, tile: &Target, scale: Vec2) -> Outcome {
    let rect = tile.area.rect();
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| Vertex {
        position: ((rect.min + corner * rect.size()) * scale).round().into(),
        color: [u8::MAX; 4],
        uv: (corner * rect.size() / tile.sheet.size().as_vec2()).into(),
    });
    let sampling = if scale == Vec2::ONE { Sampling::Nearest } else { Sampling::Linear };
    device.aim_at(None)?;
    let texture = Some((&tile.sheet.texture, sampling));
    device.draw(texture, Blending::Replace, &corners, &[0, 1, 2, 0, 2, 3])
}

fn failure(error: osdl_platform::Error) -> Error {
    Error::Gpu(error.to_string())
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Gpu({})", self.name())
    }
}
