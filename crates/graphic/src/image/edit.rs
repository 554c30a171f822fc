use osdl_linear::{UVec2, uvec2};

use crate::{Color, Result, Surface};

impl Surface {
    /// A surface whose pixel at column `x` of row `y` is `color(x, y)`, asked row after row.
    ///
    /// ```
    /// use osdl_graphic::{Color, Surface};
    ///
    /// let squares = [Color::WHITE, Color::GRAY];
    /// let board = Surface::from_fn(64, 64, |x, y| squares[(x / 8 + y / 8) as usize % 2])?;
    /// assert_eq!(board.cropped(8, 0, 8, 8), Surface::filled(8, 8, Color::GRAY)?);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// A side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_fn(
        width: u32,
        height: u32,
        mut color: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self> {
        Self::generate(uvec2(width, height), |x, y| color(x, y).to_pixel())
    }

    /// Replaces the pixel at column `x` of row `y`, with no blending. Outside the surface, it does
    /// nothing. Clones of the surface, and the lists that have drawn it, keep the old pixel.
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        if x < self.width() && y < self.height() {
            let index = (y * self.width() + x) as usize;
            self.pixels_mut()[index] = color.to_pixel();
        }
    }

    /// This picture with each pixel replaced by what `change` makes of it.
    #[must_use]
    pub fn mapped(&self, mut change: impl FnMut(Color) -> Color) -> Self {
        let mut surface = self.clone();
        for pixel in surface.pixels_mut() {
            *pixel = change(Color::from_pixel(*pixel)).to_pixel();
        }
        surface
    }

    /// This picture with the pixels of exactly the colour `key` made transparent: for art with a
    /// background of, say, magenta. Nothing of that colour bleeds into the edges when it is scaled.
    #[must_use]
    pub fn color_keyed(&self, key: Color) -> Self {
        let key = Color::from_pixel(key.to_pixel());
        self.mapped(|color| if color == key { Color::TRANSPARENT } else { color })
    }

    /// A copy of the part whose top left pixel is at `x` and `y`. The part is first cut to the
    /// surface, so the copy may be smaller, or empty.
    #[must_use]
    pub fn cropped(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let corner = uvec2(x, y).min(self.size());
        let size = uvec2(width, height).min(self.size() - corner);
        self.rearranged(size, |x, y| (corner.x + x, corner.y + y))
    }

    /// This picture with left and right swapped.
    #[must_use]
    pub fn flipped_x(&self) -> Self {
        self.rearranged(self.size(), |x, y| (self.width() - 1 - x, y))
    }

    /// This picture with top and bottom swapped.
    #[must_use]
    pub fn flipped_y(&self) -> Self {
        self.rearranged(self.size(), |x, y| (x, self.height() - 1 - y))
    }

    /// This picture after so many quarter turns, clockwise; anticlockwise if negative.
    #[must_use]
    pub fn turned(&self, quarters: i32) -> Self {
        let (width, height) = (self.width(), self.height());
        match quarters.rem_euclid(4) {
            0 => self.clone(),
            1 => self.rearranged(uvec2(height, width), |x, y| (y, height - 1 - x)),
            2 => self.rearranged(self.size(), |x, y| (width - 1 - x, height - 1 - y)),
            _ => self.rearranged(uvec2(height, width), |x, y| (width - 1 - y, x)),
        }
    }

    /// A surface of `size`, which is within the limit, with each pixel from where `from` says.
    pub(super) fn rearranged(&self, size: UVec2, from: impl Fn(u32, u32) -> (u32, u32)) -> Self {
        let (pixels, width) = (self.pixels(), self.width());
        let pixel = |x, y| {
            let (x, y) = from(x, y);
            pixels[(y * width + x) as usize]
        };
        Self::generate(size, pixel).expect("the size is within the limit")
    }

    fn generate(size: UVec2, mut pixel: impl FnMut(u32, u32) -> u32) -> Result<Self> {
        let mut surface = Self::new(size.x, size.y)?;
        for (y, row) in (0..).zip(surface.pixels_mut().chunks_exact_mut(size.x.max(1) as usize)) {
            (0..).zip(row).for_each(|(x, to)| *to = pixel(x, y));
        }
        Ok(surface)
    }
}
