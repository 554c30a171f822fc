use std::fmt;

use osdl_linear::{Mat3, Rect, UVec2, Vec2};
use rustc_hash::FxHashMap;

use super::{
    Area, Blend, Command, Group, Kind, Mix, Recording, layer::Nest, restyle::Restyled,
    shape::Outliner, sprite::Dress, view::View,
};
use crate::{Color, Surface, text::Typesetter};

const RECENT: usize = 128;

/// What one frame shows, from back to front. A [`Compositor`](crate::Compositor) turns it into
/// pixels.
///
/// Positions and sizes are in logical pixels, which the list's transform maps to the target's own
/// (device) pixels; at first they are the same. Keep one list and [`reset`](Self::reset) it each
/// frame: it holds on to its memory and to the glyphs that it has drawn, so a steady frame
/// allocates nothing.
pub struct DrawList {
    pub(crate) recording: Recording,
    /// Finds a surface in `recording.surfaces` by its identity.
    slots: FxHashMap<usize, u32>,
    /// Spares most look-ups in `slots`: an identity and its slot, at a hash of the identity.
    recent: Box<[(usize, u32); RECENT]>,
    pub(super) view: View,
    /// The outermost clip.
    device: Area,
    pub(super) clip: Area,
    pub(super) mix: Mix,
    pub(super) order: i16,
    pub(super) dress: Dress,
    /// The surface of a sprite being built, where its builder could not borrow one.
    pub(super) replacement: Option<Surface>,
    pub(super) nest: Nest,
    pub(super) restyled: Restyled,
    /// Made by the first shape that needs it.
    pub(super) outliner: Option<Box<Outliner>>,
    /// Made by the first text.
    pub(super) typesetter: Option<Box<Typesetter>>,
}

impl DrawList {
    /// An empty list, with no transform and no clip.
    pub fn new() -> Self {
        Self {
            recording: Recording::default(),
            slots: FxHashMap::default(),
            recent: Box::new([(0, 0); RECENT]),
            view: View::IDENTITY,
            device: Area::ALL,
            clip: Area::ALL,
            mix: Mix::Normal,
            order: 0,
            dress: Dress::default(),
            replacement: None,
            nest: Nest::default(),
            restyled: Restyled::default(),
            outliner: None,
            typesetter: None,
        }
    }

    /// Makes the list as new, apart from the memory that it keeps, and lets go of its surfaces.
    pub fn reset(&mut self) {
        self.nest.abandon();
        (self.view, self.mix, self.order) = (View::IDENTITY, Mix::Normal, 0);
        (self.device, self.clip) = (Area::ALL, Area::ALL);
        self.restart(None);
    }

    /// Starts the whole target again from `color`, whatever the clip, and drops the draws so far.
    /// A list that is never cleared draws over what the target holds. In a
    /// [`layer`](Self::layer), it starts only that layer again.
    pub fn clear(&mut self, color: Color) {
        self.restart(Some(color.to_pixel()));
    }

    /// A hash of the draws so far, and of the pixels of their surfaces by identity. If it is the
    /// same as the last frame's, so is the picture, which need not be rendered again. It means
    /// nothing to another process.
    pub fn fingerprint(&self) -> u64 {
        self.recording.whole_fingerprint()
    }

    /// Tells the list its target's size, in device pixels, and lifts the clip. Nothing beyond is
    /// then recorded, and [`visible_rect`](Self::visible_rect) is right.
    pub fn set_device_size(&mut self, size: UVec2) {
        self.device = Area::of_size(size);
        self.clip = self.device;
    }

    /// From now on, a logical point shows at `offset + point * scale` in device pixels. Nothing is
    /// drawn while `scale` is not above zero.
    ///
    /// This fits a picture to a window, and replaces any such fit. For a camera, which goes on top of
    /// it, use [`transformed`](Self::transformed).
    pub fn set_device_transform(&mut self, offset: Vec2, scale: f32) {
        self.view = View::new(offset, scale);
    }

    /// Runs `draw` in coordinates whose origin is at `offset` and whose unit is `scale` times the
    /// current one. Nothing is drawn unless `scale` is above zero.
    pub fn transformed<R>(
        &mut self,
        offset: Vec2,
        scale: f32,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let scale = if scale > 0.0 { scale } else { f32::NAN };
        let transform = Mat3::from_translation(offset) * Mat3::from_scale(Vec2::splat(scale));
        self.transformed_by(transform, draw)
    }

    /// Runs `draw` in coordinates that `transform` maps to the current ones. It may move, turn,
    /// scale, mirror and shear; its last row is not read. If it flattens the plane, nothing is drawn.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Mat3, Rect, Vec2};
    /// # let mut list = DrawList::new();
    /// let hinge = Mat3::from_translation(Vec2::new(200.0, 80.0)) * Mat3::from_angle(0.4);
    /// list.transformed_by(hinge, |list| {
    ///     list.rect(Rect::new(0.0, 0.0, 120.0, 30.0), Color::GOLD);
    ///     list.text("Open", Vec2::new(8.0, 4.0)).color(Color::BLACK);
    /// });
    /// ```
    pub fn transformed_by<R>(&mut self, transform: Mat3, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.view;
        self.view = outer.then(transform);
        let result = draw(self);
        self.view = outer;
        result
    }

    /// How many device pixels a logical pixel spans, in the direction where it spans most. Make
    /// pictures at this scale to have them sharp.
    pub fn pixel_scale(&self) -> f32 {
        if self.view.scale.is_nan() { 0.0 } else { self.view.scale }
    }

    /// From now on, draws show only in the pixels whose centre is in `rect`; `None` lifts the clip.
    ///
    /// A clip is always upright on the target: under a rotation it is the box round `rect`. For
    /// any other shape, use [`LayerDraw::draw_masked`](crate::LayerDraw::draw_masked).
    pub fn set_clip(&mut self, rect: Option<Rect>) {
        self.clip = self.device;
        if let Some(rect) = rect {
            self.narrow_clip(rect);
        }
    }

    /// Runs `draw` with the current [clip](Self::set_clip) narrowed to `rect`.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.clip;
        self.narrow_clip(rect);
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// The box round all that can show, in the current coordinates: a game can skip what lies
    /// outside. It is empty if nothing can.
    pub fn visible_rect(&self) -> Rect {
        self.view.bounds_back(self.clip.rect())
    }

    /// Runs `draw` with `blend` for each draw that does not choose its own.
    pub fn blended<R>(&mut self, blend: Blend, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.mixed(Some(blend), draw)
    }

    /// Puts what `draw` draws in front of all that has a lower `order`, and behind all that has a
    /// higher one, whenever that is drawn. Everything else has the order 0, and within one order
    /// the last draw is in front. Each [`layer`](Self::layer) sorts its own draws.
    pub fn ordered<R>(&mut self, order: i16, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.order, order);
        self.recording.group.reordered = true;
        let result = draw(self);
        self.order = outer;
        result
    }

    #[inline(always)]
    pub(super) fn mixed<R>(
        &mut self,
        blend: Option<Blend>,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let Some(blend) = blend else { return draw(self) };
        let outer = std::mem::replace(&mut self.mix, blend.into());
        let result = draw(self);
        self.mix = outer;
        result
    }

    fn narrow_clip(&mut self, rect: Rect) {
        self.clip = self.clip.cut_rect(self.view.bounds(rect)).unwrap_or(Area::NONE);
    }

    fn restart(&mut self, background: Option<u32>) {
        let Recording {
            group,
            layers,
            surfaces,
            mappings,
            facets,
            panels,
            shapes,
            masks,
            shades,
            effects,
        } = &mut self.recording;
        let Group { commands, reordered, .. } = group;
        commands.clear();
        *reordered = self.order != 0;
        group.background = background;
        if self.nest.is_open() {
            return;
        }
        self.nest.recycle(layers);
        surfaces.clear();
        mappings.clear();
        facets.clear();
        panels.clear();
        shapes.clear();
        masks.clear();
        shades.clear();
        effects.clear();
        self.slots.clear();
        self.recent.fill((0, 0));
        self.restyled.trim();
    }

    #[inline]
    pub(super) fn to_device(&self, point: Vec2) -> Vec2 {
        self.view.apply(point)
    }

    /// The device's offset and scale, unless the transform turns, mirrors or scales unevenly.
    #[inline]
    pub(crate) fn upright(&self) -> Option<(Vec2, f32)> {
        self.view.upright.then(|| (self.to_device(Vec2::ZERO), self.view.scale))
    }

    /// `color` is premultiplied.
    #[inline]
    pub(super) fn push(&mut self, area: Area, color: u32, kind: Kind) {
        if color != 0 {
            let Self { mix, order, .. } = *self;
            self.recording.group.commands.push(Command { area, color, kind, mix, order });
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
        *self.slots.entry(surface.identity()).or_insert_with(|| append(surfaces, surface.clone()))
    }
}

/// Adds `item` to one of a recording's tables, and returns its index.
#[inline]
pub(super) fn append<T>(table: &mut Vec<T>, item: T) -> u32 {
    table.push(item);
    table.len() as u32 - 1
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for DrawList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DrawList({} draws)", self.recording.group.commands.len())
    }
}
