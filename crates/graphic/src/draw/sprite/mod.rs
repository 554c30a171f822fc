//! Pictures, and their options.

mod dressed;

use osdl_linear::{UVec2, Vec2};

use super::{Blend, DrawList, place::Source};
use crate::{Color, Surface};

/// How a scaled sprite finds the colour between its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest pixel: for pixel art.
    Nearest,
    /// A mix of the four nearest pixels: for smooth art.
    #[default]
    Bilinear,
}

impl DrawList {
    /// Draws `surface` with its top left corner at `position`. Chain options onto the result.
    ///
    /// A sprite that is as large on the target as in its surface snaps to whole pixels, stays
    /// sharp, and is the fastest kind.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Filter, Surface, Vec2};
    /// # let (mut list, sheet) = (DrawList::new(), Surface::new(64, 32)?);
    /// let feet = Vec2::new(120.0, 200.0);
    /// list.sprite(&sheet, feet)
    ///     .region(16, 0, 16, 32)
    ///     .anchor(Vec2::new(0.5, 1.0))
    ///     .scale(3.0)
    ///     .filter(Filter::Nearest)
    ///     .flip_x(true);
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    #[inline]
    pub fn sprite<'a>(&'a mut self, surface: &'a Surface, position: Vec2) -> SpriteDraw<'a> {
        let sprite = Sprite {
            surface,
            position,
            source: Source::whole(surface),
            size: None,
            scale: 1.0,
            anchor: Vec2::ZERO,
            tint: Color::WHITE,
            opacity: 1.0,
            palette: &[],
        };
        SpriteDraw { list: self, sprite, dressed: false }
    }
}

/// The options of [`DrawList::sprite`]. The sprite joins the list when this is dropped, which is
/// at the end of the statement.
#[derive(Debug)]
pub struct SpriteDraw<'a> {
    list: &'a mut DrawList,
    sprite: Sprite<'a>,
    /// Whether the list's [`Dress`] is this sprite's.
    dressed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Sprite<'a> {
    surface: &'a Surface,
    position: Vec2,
    source: Source,
    size: Option<Vec2>,
    scale: f32,
    anchor: Vec2,
    tint: Color,
    opacity: f32,
    palette: &'a [(Color, Color)],
}

/// The rarer options. The list holds them, so that a plain sprite's builder stays small enough for
/// registers: inside it, they made a frame of 10,000 sprites a tenth slower.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dress {
    blend: Option<Blend>,
    rotation: f32,
    /// The source's offset in a larger canvas, and the size of that canvas.
    frame: Option<(Vec2, Vec2)>,
    /// Left and top, then right and bottom.
    borders: Option<[UVec2; 2]>,
    /// Its alpha is its strength.
    flash: Color,
    outline: Option<(Color, u32)>,
    sealed: bool,
}

impl<'a> SpriteDraw<'a> {
    /// The widest [`outline`](Self::outline), in the surface's pixels.
    pub const MAX_OUTLINE: u32 = 64;

    /// Draws only this part of the surface, in its own pixels. The part is first cut to the
    /// surface. No pixel outside it ever shows, at any scale.
    #[inline]
    pub fn region(mut self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let replacement = self.list.replacement.as_ref().filter(|_| self.dressed);
        let whole = replacement.unwrap_or(self.sprite.surface).size();
        self.sprite.source.corner = UVec2::new(x, y).min(whole);
        self.sprite.source.size = UVec2::new(width, height).min(whole - self.sprite.source.corner);
        self
    }

    /// Multiplies each pixel by `color`, alpha included. White changes nothing.
    #[inline]
    pub fn tint(mut self, color: Color) -> Self {
        self.sprite.tint = color;
        self
    }

    /// Fades the sprite, from 0 (invisible) to 1.
    #[inline]
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.sprite.opacity = opacity;
        self
    }

    /// Swaps left and right, within the same rectangle on screen.
    #[inline]
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.sprite.source.flip[0] = flip;
        self
    }

    /// Swaps top and bottom, within the same rectangle on screen.
    #[inline]
    pub fn flip_y(mut self, flip: bool) -> Self {
        self.sprite.source.flip[1] = flip;
        self
    }

    /// Stretches the sprite to `size`, in logical pixels. A side of zero or less draws nothing.
    #[inline]
    pub fn size(mut self, size: Vec2) -> Self {
        self.sprite.size = Some(size);
        self
    }

    /// Multiplies the sprite's size, about its anchor. Zero or less draws nothing.
    #[inline]
    pub fn scale(mut self, scale: f32) -> Self {
        self.sprite.scale = scale;
        self
    }

    /// Chooses the point of the sprite that lies at its position, as fractions of its size: (0, 0)
    /// is the top left corner, and (0.5, 1) the middle of the bottom edge.
    #[inline]
    pub fn anchor(mut self, anchor: impl Into<Vec2>) -> Self {
        self.sprite.anchor = anchor.into();
        self
    }

    /// Chooses how a scaled sprite is sampled; bilinear unless set.
    #[inline]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.sprite.source.filter = filter;
        self
    }

    /// Turns the sprite about its anchor by `angle`, in radians, which is clockwise on screen.
    ///
    /// As for any sprite, the pixels whose centre is inside are drawn, so turned tiles have no
    /// seams. For a smooth edge, leave a transparent pixel round the picture.
    #[inline]
    pub fn rotation(mut self, angle: f32) -> Self {
        if angle != 0.0 || self.dressed {
            self.dress().rotation = angle;
        }
        self
    }

    /// Chooses how the sprite combines with what lies behind it.
    #[inline]
    pub fn blend(mut self, blend: Blend) -> Self {
        self.dress().blend = Some(blend);
        self
    }

    /// Makes the sprite a nine-patch, for panels and buttons: [`size`](Self::size) stretches only
    /// what lies within these borders, which are in the surface's pixels.
    /// [`scale`](Self::scale) still scales it all. Borders that do not fit shrink in proportion.
    /// In a trimmed frame of a sheet they count from the pixels that are left: keep panels untrimmed.
    #[inline]
    pub fn nine_patch(mut self, left: u32, top: u32, right: u32, bottom: u32) -> Self {
        self.dress().borders = Some([UVec2::new(left, top), UVec2::new(right, bottom)]);
        self
    }

    /// Moves each pixel's colour `amount` of the way to `color`, from 0 to 1, and keeps its
    /// alpha: a hit, or a shadow.
    #[inline]
    pub fn flash(mut self, color: Color, amount: f32) -> Self {
        if amount > 0.0 || self.dressed {
            self.dress().flash = color.with_opacity(amount);
        }
        self
    }

    /// Surrounds the sprite's shape with `color`, `width` of the surface's pixels wide, up to
    /// [`MAX_OUTLINE`](Self::MAX_OUTLINE). It fades with the sprite's opacity, but is not tinted.
    #[inline]
    pub fn outline(mut self, color: Color, width: u32) -> Self {
        self.dress().outline = (width > 0).then_some((color, width.min(Self::MAX_OUTLINE)));
        self
    }

    /// Draws each pixel that has the first colour of a pair, at any alpha, in the second: one
    /// sheet for every team. The list keeps the recoloured region, so each palette is worked out once.
    #[inline]
    pub fn palette(mut self, swaps: &'a [(Color, Color)]) -> Self {
        self.sprite.palette = swaps;
        self.dress();
        self
    }

    /// Spreads the opaque part by a pixel. Filtering makes an edge translucent, so two shapes that
    /// meet exactly would otherwise let the background through.
    #[inline]
    pub(crate) fn sealed(mut self, sealed: bool) -> Self {
        if sealed {
            self.dress().sealed = true;
        }
        self
    }

    /// Says that the region was trimmed from `offset` in a picture of `canvas` pixels. The anchor,
    /// the size, flips and rotation are then those of that picture.
    #[inline]
    pub(crate) fn framed(mut self, offset: Vec2, canvas: Vec2) -> Self {
        self.dress().frame = Some((offset, canvas));
        self
    }

    /// Draws `surface` in place of the one that was borrowed.
    #[cfg(feature = "svg")]
    pub(crate) fn replaced(mut self, surface: Surface) -> Self {
        self.sprite.source = Source::whole(&surface);
        self.list.replacement = Some(surface);
        self.dress();
        self
    }

    #[inline]
    fn dress(&mut self) -> &mut Dress {
        if !std::mem::replace(&mut self.dressed, true) {
            self.list.dress = Dress::default();
        }
        &mut self.list.dress
    }
}

impl Drop for SpriteDraw<'_> {
    // Inlined into the caller, the options that it did not set fold away.
    #[inline(always)]
    fn drop(&mut self) {
        let Self { ref mut list, ref sprite, dressed } = *self;
        if dressed || !list.view.upright {
            let dress = if dressed { list.dress } else { Dress::default() };
            return sprite.draw_dressed(&dress, list);
        }
        let size = sprite.size.unwrap_or(sprite.source.size.as_ivec2().as_vec2());
        let size = size * (sprite.scale.max(0.0) * list.view.scale);
        let min = list.to_device(sprite.position) - sprite.anchor * size;
        let tint = sprite.tint.with_opacity(sprite.opacity).to_pixel();
        list.fit(sprite.surface, sprite.source, min, size, tint);
    }
}
