use std::{collections::BTreeMap, fmt, sync::Arc};

use osdl_linear::{IVec2, UVec2, Vec2, uvec2};

use super::{Animation, no_such};
use crate::{DrawList, Error, Result, SpriteDraw, Surface};

/// One picture that holds many frames, with the named animations that play them.
///
/// It is cut as a [`grid`](Self::grid), [`pack`](Self::pack)ed from loose pictures, or read from
/// [Aseprite](Self::load_aseprite). Frames are numbered from 0. A clone is cheap.
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Animation, DrawList, SpriteSheet, Surface, Vec2};
///
/// # let picture = Surface::new(64, 48)?;
/// let mut sheet = SpriteSheet::grid(&picture, 16, 24)?;
/// sheet.set_animation("walk", Animation::new(4..8, Duration::from_millis(120)))?;
///
/// let mut list = DrawList::new();
/// sheet.draw(&mut list, 5, Vec2::new(100.0, 80.0)).anchor(Vec2::new(0.5, 1.0)).flip_x(true);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone)]
pub struct SpriteSheet(Arc<Contents>);

#[derive(Clone)]
struct Contents {
    surface: Surface,
    frames: Vec<SheetFrame>,
    names: BTreeMap<String, usize>,
    animations: BTreeMap<String, Animation>,
}

/// Where a frame lies in its [`SpriteSheet`]. All is in pixels.
///
/// A frame may have been trimmed of its transparent edges. It is still placed, sized, flipped and
/// turned as the whole picture that it was: its canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetFrame {
    /// The top left corner of its pixels in the sheet's surface.
    pub corner: UVec2,
    /// The size of its pixels in the sheet's surface.
    pub size: UVec2,
    /// Where those pixels begin on the canvas. Padding can make it negative.
    pub offset: IVec2,
    /// Its size before trimming.
    pub canvas: UVec2,
}

impl SpriteSheet {
    /// The most frames that a sheet holds.
    pub const MAX_FRAMES: usize = 1 << 20;

    /// Cuts `surface` into frames of `width` by `height` pixels, numbered row after row. What is
    /// left over at the right and at the bottom is not used.
    ///
    /// # Errors
    /// No frame fits, or more than [`MAX_FRAMES`](Self::MAX_FRAMES) do.
    pub fn grid(surface: &Surface, width: u32, height: u32) -> Result<Self> {
        Self::spaced_grid(surface, width, height, 0, 0)
    }

    /// Like [`grid`](Self::grid), where the first row and column begin after `margin` pixels and
    /// `spacing` pixels lie between frames.
    ///
    /// # Errors
    /// As for `grid`.
    pub fn spaced_grid(
        surface: &Surface,
        width: u32,
        height: u32,
        margin: u32,
        spacing: u32,
    ) -> Result<Self> {
        let size = uvec2(width, height);
        let spare = surface.size().saturating_sub(UVec2::splat(margin)).checked_sub(size);
        let Some(spare) = spare.filter(|_| size.min_element() > 0) else {
            return Err(Error::Sprite(format!(
                "no frame of {width}×{height} fits in a picture of {}×{} with a margin of {margin}",
                surface.width(),
                surface.height()
            )));
        };
        let pitch = size.saturating_add(UVec2::splat(spacing));
        let count = spare / pitch + 1;
        check_count(count.element_product() as usize)?;
        let frames = (0..count.element_product()).map(|index| SheetFrame {
            corner: uvec2(index % count.x, index / count.x) * pitch + margin,
            size,
            offset: IVec2::ZERO,
            canvas: size,
        });
        Ok(Self::new(surface.clone(), frames.collect(), BTreeMap::new()))
    }

    pub(super) fn new(
        surface: Surface,
        frames: Vec<SheetFrame>,
        names: BTreeMap<String, usize>,
    ) -> Self {
        Self(Arc::new(Contents { surface, frames, names, animations: BTreeMap::new() }))
    }

    /// The picture that holds the frames.
    pub fn surface(&self) -> &Surface {
        &self.0.surface
    }

    /// Every frame, by its number.
    pub fn frames(&self) -> &[SheetFrame] {
        &self.0.frames
    }

    /// The number of the frame that was packed or exported as `name`.
    ///
    /// # Errors
    /// There is none. The frames of a grid have no names.
    pub fn frame_named(&self, name: &str) -> Result<usize> {
        let names = &self.0.names;
        let found = names.get(name).copied();
        found.ok_or_else(|| no_such("frame", name, names.keys().map(String::as_str)))
    }

    /// Draws frame number `frame` as [`DrawList::sprite`] draws a surface, with the same options
    /// but [`region`](SpriteDraw::region). A number past the last frame draws nothing.
    #[inline]
    pub fn draw<'a>(
        &'a self,
        list: &'a mut DrawList,
        frame: usize,
        position: Vec2,
    ) -> SpriteDraw<'a> {
        let SheetFrame { corner, size, offset, canvas } =
            self.frames().get(frame).copied().unwrap_or_default();
        let sprite =
            list.sprite(self.surface(), position).region(corner.x, corner.y, size.x, size.y);
        // A sprite with no canvas of its own is recorded faster.
        let is_whole = offset == IVec2::ZERO && canvas == size;
        if is_whole { sprite } else { sprite.framed(offset.as_vec2(), canvas.as_vec2()) }
    }

    /// Gives `name` to `animation`, in place of any that had it. Earlier clones of the sheet do
    /// not change.
    ///
    /// # Errors
    /// The animation lasts no time, shows a frame that the sheet lacks, or has an event past its
    /// last frame.
    pub fn set_animation(&mut self, name: &str, animation: Animation) -> Result<()> {
        animation
            .check(self.frames().len())
            .map_err(|fault| Error::Sprite(format!("the animation {name:?} {fault}")))?;
        Arc::make_mut(&mut self.0).animations.insert(name.into(), animation);
        Ok(())
    }

    /// The animation called `name`.
    ///
    /// # Errors
    /// There is none: the message lists those that there are.
    pub fn animation(&self, name: &str) -> Result<&Animation> {
        self.find(name).ok_or_else(|| no_such("animation", name, self.animation_names()))
    }

    /// The names of the animations, sorted.
    pub fn animation_names(&self) -> impl Iterator<Item = &str> {
        self.0.animations.keys().map(String::as_str)
    }

    /// Allocates nothing when there is none, as making an error would.
    pub(super) fn find(&self, name: &str) -> Option<&Animation> {
        self.0.animations.get(name)
    }
}

pub(super) fn check_count(frames: usize) -> Result<()> {
    if frames > SpriteSheet::MAX_FRAMES {
        let limit = SpriteSheet::MAX_FRAMES;
        return Err(Error::Sprite(format!("a sheet holds at most {limit} frames: split it")));
    }
    Ok(())
}

impl fmt::Debug for SpriteSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (frames, animations) = (self.0.frames.len(), self.0.animations.len());
        write!(f, "SpriteSheet({frames} frames, {animations} animations)")
    }
}
