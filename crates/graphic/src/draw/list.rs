use std::fmt;

use osdl_linear::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::{Area, Command, Kind, Mapping, RoundedBox};
use crate::{Color, Surface, text::Typesetter};

const RECENT: usize = 128;

/// What one frame shows, from back to front. A [`Compositor`](crate::Compositor) turns it into
/// pixels.
///
/// Positions and sizes are in logical pixels, which the list's transform maps to the target's own
/// (device) pixels; at first they are the same. Keep one list and [`reset`](Self::reset) it each
/// frame: it holds on to its memory and to the glyphs that it has drawn.
pub struct DrawList {
    pub(crate) recording: Recording,
    /// Finds a surface in `recording.surfaces` by its identity.
    slots: FxHashMap<usize, u32>,
    /// Spares most look-ups in `slots`: an identity and its slot, at a hash of the identity.
    recent: Box<[(usize, u32); RECENT]>,
    pub(super) offset: Vec2,
    pub(super) scale: f32,
    pub(super) clip: Area,
    /// Made by the first text.
    pub(super) typesetter: Option<Box<Typesetter>>,
}

/// The part of a list that the compositor reads.
#[derive(Default)]
pub(crate) struct Recording {
    /// Premultiplied. With none, the target's own pixels show through.
    pub background: Option<u32>,
    pub commands: Vec<Command>,
    pub surfaces: Vec<Surface>,
    pub mappings: Vec<Mapping>,
    pub shapes: Vec<RoundedBox>,
}

impl DrawList {
    /// An empty list, with no transform and no clip.
    pub fn new() -> Self {
        Self {
            recording: Recording::default(),
            slots: FxHashMap::default(),
            recent: Box::new([(0, 0); RECENT]),
            offset: Vec2::ZERO,
            scale: 1.0,
            clip: Area::ALL,
            typesetter: None,
        }
    }

    /// Forgets every draw, the transform and the clip.
    pub fn reset(&mut self) {
        self.restart(None);
        self.set_device_transform(Vec2::ZERO, 1.0);
        self.set_clip(None);
    }

    /// Starts the whole target again from `color`, whatever the clip, and drops the draws so far.
    /// A list that is never cleared draws over what the target holds.
    pub fn clear(&mut self, color: Color) {
        self.restart(Some(color.to_pixel()));
    }

    /// From now on, a logical point shows at `offset + point * scale` in device pixels. Nothing is
    /// drawn while `scale` is not above zero.
    ///
    /// This fits a picture to a window, and replaces any such fit. For a camera, which goes on top of
    /// it, use [`transformed`](Self::transformed).
    pub fn set_device_transform(&mut self, offset: Vec2, scale: f32) {
        self.offset = offset;
        self.scale = if scale > 0.0 { scale } else { f32::NAN };
    }

    /// Runs `draw` in coordinates whose origin is at `offset` and whose unit is `scale` times the
    /// current one.
    pub fn transformed<R>(
        &mut self,
        offset: Vec2,
        scale: f32,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let outer = (self.offset, self.scale);
        self.set_device_transform(self.to_device(offset), self.scale * scale);
        let result = draw(self);
        (self.offset, self.scale) = outer;
        result
    }

    /// How many device pixels a logical pixel spans. Make pictures at this scale to have them sharp.
    pub fn pixel_scale(&self) -> f32 {
        if self.scale.is_nan() { 0.0 } else { self.scale }
    }

    /// From now on, draws show only in the pixels whose centre is in `rect`; `None` lifts the clip.
    pub fn set_clip(&mut self, rect: Option<Rect>) {
        self.clip = Area::ALL;
        if let Some(rect) = rect {
            self.narrow_clip(rect);
        }
    }

    /// Runs `draw` with the current clip narrowed to `rect`.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.clip;
        self.narrow_clip(rect);
        let result = draw(self);
        self.clip = outer;
        result
    }

    fn narrow_clip(&mut self, rect: Rect) {
        self.clip = self.clip.cut_rect(self.rect_to_device(rect)).unwrap_or(Area::NONE);
    }

    fn restart(&mut self, background: Option<u32>) {
        self.recording.background = background;
        self.recording.commands.clear();
        self.recording.surfaces.clear();
        self.recording.mappings.clear();
        self.recording.shapes.clear();
        self.slots.clear();
        self.recent.fill((0, 0));
    }

    #[inline]
    pub(super) fn to_device(&self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    pub(super) fn rect_to_device(&self, rect: Rect) -> Rect {
        Rect { min: self.to_device(rect.min), max: self.to_device(rect.max) }
    }

    #[inline]
    pub(super) fn push(&mut self, area: Area, color: Color, kind: Kind) {
        if color.a > 0 {
            self.recording.commands.push(Command { area, color: color.to_pixel(), kind });
        }
    }

    /// Keeps `surface` as it is now, once however often it is drawn, and returns its index.
    #[inline]
    pub(super) fn capture(&mut self, surface: &Surface) -> u32 {
        let identity = surface.identity();
        let place = ((identity as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % RECENT;
        if self.recent[place].0 != identity {
            self.recent[place] = (identity, self.find_or_add(surface));
        }
        self.recent[place].1
    }

    fn find_or_add(&mut self, surface: &Surface) -> u32 {
        let surfaces = &mut self.recording.surfaces;
        *self.slots.entry(surface.identity()).or_insert_with(|| {
            surfaces.push(surface.clone());
            surfaces.len() as u32 - 1
        })
    }
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for DrawList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DrawList({} draws)", self.recording.commands.len())
    }
}
