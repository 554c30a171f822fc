//! SDL's surface blitter, which pygame draws with.

use anyhow::{Error, Result, ensure};
use sdl2::{
    pixels::{Color, PixelFormatEnum},
    rect::Rect,
    render::BlendMode,
    surface::Surface,
};

use crate::frames::{BACKGROUND, HEIGHT, Placed, Pose, Renderer, Scene, WIDTH};

pub struct Sdl {
    pictures: Vec<Surface<'static>>,
    /// SDL filters only while it copies, so a scaled sprite goes through this.
    stretched: Option<Surface<'static>>,
    frame: Surface<'static>,
}

impl Sdl {
    pub fn new(scene: &Scene, run_length: bool) -> Result<Self> {
        let mut pictures = Vec::new();
        for picture in &scene.pictures {
            let mut surface = blended(picture.width, picture.height)?;
            let pixels =
                picture.pixels.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
            let pixels: Vec<u32> = pixels.collect();
            surface.with_lock_mut(|bytes| bytes.copy_from_slice(bytemuck::cast_slice(&pixels)));
            if run_length {
                surface.enable_RLE();
            }
            pictures.push(surface);
        }
        let stretched = (scene.pose == Pose::Scaled).then(|| blended(128, 128)).transpose()?;
        let frame = Surface::new(WIDTH, HEIGHT, PixelFormatEnum::RGB888).map_err(Error::msg)?;
        Ok(Self { pictures, stretched, frame })
    }
}

fn blended(width: u32, height: u32) -> Result<Surface<'static>> {
    let mut surface = Surface::new(width, height, PixelFormatEnum::ARGB8888).map_err(Error::msg)?;
    surface.set_blend_mode(BlendMode::BLEND).map_err(Error::msg)?;
    Ok(surface)
}

#[allow(unsafe_code)]
fn stretch(from: &Surface<'_>, to: &mut Surface<'_>, area: Rect) -> Result<()> {
    // SAFETY: both surfaces and the rectangle outlive the call, and SDL checks that it fits.
    let status = unsafe {
        sdl2::sys::SDL_SoftStretchLinear(from.raw(), std::ptr::null(), to.raw(), area.raw())
    };
    ensure!(status == 0, sdl2::get_error());
    Ok(())
}

impl Renderer for Sdl {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        let [_, r, g, b] = BACKGROUND.to_be_bytes();
        self.frame.fill_rect(None, Color::RGB(r, g, b)).map_err(Error::msg)?;
        for sprite in sprites {
            let mut picture = &self.pictures[sprite.picture];
            let mut area = Rect::new(0, 0, sprite.size.x as u32, sprite.size.y as u32);
            if let Some(stretched) = &mut self.stretched {
                stretch(picture, stretched, area)?;
                picture = stretched;
            }
            let whole = area;
            area.reposition((sprite.corner.x, sprite.corner.y));
            picture.blit(whole, &mut self.frame, area).map_err(Error::msg)?;
        }
        Ok(())
    }

    fn picture(&self) -> Vec<u32> {
        self.frame.with_lock(|bytes| bytemuck::cast_slice(bytes).to_vec())
    }
}
