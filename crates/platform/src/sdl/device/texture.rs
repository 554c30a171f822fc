use std::cell::Cell;
use std::ffi::c_int;
use std::fmt;
use std::ptr::NonNull;
use std::rc::Rc;

use sdl2::sys::{self, SDL_ScaleMode};

use super::{Renderer, check, refused};
use crate::{Block, Error, Sampling};

pub(super) const FORMAT: u32 = sdl2::pixels::PixelFormatEnum::ARGB8888 as u32;

impl Block {
    /// SDL's rectangle and pitch, if a buffer of `length` pixels holds the block.
    pub(super) fn within(
        self,
        length: usize,
        stride: usize,
    ) -> Result<(sys::SDL_Rect, c_int), &'static str> {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        // SDL finds a row by multiplying the pitch as an `int`.
        let is_addressable = stride.saturating_mul(height) <= c_int::MAX as usize / 4;
        if width.min(height) == 0 || stride < width || !is_addressable {
            return Err("the block is empty, or its rows overlap or are too far apart");
        }
        if length < (height - 1) * stride + width {
            return Err("the buffer is too short");
        }
        let [x, y, w, h] = [self.x, self.y, self.width, self.height].map(c_int::from);
        Ok((sys::SDL_Rect { x, y, w, h }, stride as c_int * 4))
    }
}

/// Pixels held by a [`Device`](super::Device), and freed when this is dropped.
pub struct Texture {
    raw: NonNull<sys::SDL_Texture>,
    size: (u32, u32),
    sampling: Cell<Option<Sampling>>,
    renderer: Rc<Renderer>,
}

impl Texture {
    pub(super) fn new(
        renderer: &Rc<Renderer>,
        width: u32,
        height: u32,
        access: sys::SDL_TextureAccess,
    ) -> Result<Self, Error> {
        let [w, h] = [width, height].map(|side| c_int::try_from(side).unwrap_or(c_int::MAX));
        // SAFETY: the renderer is alive, and SDL checks the size.
        let raw = unsafe { sys::SDL_CreateTexture(renderer.raw(), FORMAT, access as c_int, w, h) };
        let raw = NonNull::new(raw).ok_or_else(|| refused("make a texture")(sdl2::get_error()))?;
        Ok(Self {
            raw,
            size: (width, height),
            sampling: Cell::new(None),
            renderer: renderer.clone(),
        })
    }

    /// Width and height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Replaces `block` by `pixels`, whose rows start `stride` pixels apart. Earlier draws still
    /// show the old ones.
    pub fn write(&self, block: Block, pixels: &[u32], stride: usize) -> Result<(), Error> {
        const ACTION: &str = "fill a texture";
        let (rect, pitch) = block.within(pixels.len(), stride).map_err(refused(ACTION))?;
        if (rect.x + rect.w) as u32 > self.size.0 || (rect.y + rect.h) as u32 > self.size.1 {
            return Err(refused(ACTION)("the block reaches outside it"));
        }
        let pixels = pixels.as_ptr().cast();
        // SAFETY: the texture is alive and holds the block, and so does `pixels` at this pitch.
        check(ACTION, unsafe { sys::SDL_UpdateTexture(self.raw(), &rect, pixels, pitch) })
    }

    pub(super) fn sample_with(&self, sampling: Sampling) -> Result<(), Error> {
        const ACTION: &str = "choose a filter";
        if self.sampling.replace(Some(sampling)) == Some(sampling) {
            return Ok(());
        }
        let mode = match sampling {
            Sampling::Nearest => SDL_ScaleMode::SDL_ScaleModeNearest,
            Sampling::Linear => SDL_ScaleMode::SDL_ScaleModeLinear,
        };
        // SAFETY: the renderer and the texture are alive.
        unsafe {
            // SDL changes the filter at once, even for the draws that it has queued.
            check(ACTION, sys::SDL_RenderFlush(self.renderer.raw()))?;
            check(ACTION, sys::SDL_SetTextureScaleMode(self.raw(), mode))
        }
    }

    pub(super) fn raw(&self) -> *mut sys::SDL_Texture {
        self.raw.as_ptr()
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the texture is alive, and its renderer is dropped only after this.
        unsafe { sys::SDL_DestroyTexture(self.raw()) }
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Texture({}×{})", self.size.0, self.size.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_that_cannot_hold_its_block_never_reaches_sdl() {
        let block = Block { x: 9, y: 9, width: 3, height: 2 };
        assert_eq!(block.within(8, 5).map(|(_, pitch)| pitch), Ok(20));
        for (length, stride) in [(7, 5), (100, 2), (usize::MAX, 1 << 29), (100, usize::MAX)] {
            assert!(block.within(length, stride).is_err(), "{length} pixels, {stride} apart");
        }
        assert!(Block { height: 0, ..block }.within(100, 5).is_err());
    }
}
