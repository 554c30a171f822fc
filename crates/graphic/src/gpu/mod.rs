//! Runs a draw list on SDL's accelerated renderer.

use osdl_linear::UVec2;
use osdl_platform::{Blending, Block, Device, Sampling, Vertex};

use crate::{Compositor, DrawList, Error, Result, Surface};

/// Shows a [`DrawList`] in a window, through the GPU.
#[derive(Debug)]
pub struct Gpu {
    device: Device,
    compositor: Compositor,
}

impl Gpu {
    /// For the `osdl` crate: `Device` is outside the API promise.
    #[doc(hidden)]
    pub fn from_device(device: Device) -> Self {
        Self { device, compositor: Compositor::new() }
    }

    /// Uses `compositor` for what only the CPU can draw.
    #[must_use]
    pub fn with_compositor(self, compositor: Compositor) -> Self {
        Self { compositor, ..self }
    }

    /// The window's size in device pixels.
    pub fn window_size(&self) -> UVec2 {
        self.device.window_size().into()
    }

    /// Draws `list` on a frame of `size` device pixels, and shows that over the whole window.
    ///
    /// # Errors
    /// A side is too long, or the GPU refuses.
    pub fn present(&mut self, list: &DrawList, size: UVec2) -> Result<()> {
        let mut frame = Surface::new(size.x, size.y)?;
        self.compositor.render(list, &mut frame);
        let texture = self.device.texture(size.x, size.y).map_err(failure)?;
        let block = Block { x: 0, y: 0, width: size.x as u16, height: size.y as u16 };
        texture.write(block, frame.pixels(), size.x as usize).map_err(failure)?;
        let window = self.window_size().as_vec2();
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|uv: [f32; 2]| Vertex {
            position: [uv[0] * window.x, uv[1] * window.y],
            color: [255; 4],
            uv,
        });
        let texture = Some((&texture, Sampling::Linear));
        (self.device.draw(texture, Blending::Replace, &corners, &[0, 1, 2, 0, 2, 3]))
            .map_err(failure)?;
        self.device.present();
        Ok(())
    }
}

fn failure(error: osdl_platform::Error) -> Error {
    Error::Gpu(error.to_string())
}
