//! A vector picture that keeps its pixels for the scales at which it is drawn.

use std::sync::{Arc, Mutex, PoisonError};

use osdl_linear::{Rect, Vec2};
use resvg::{tiny_skia, usvg};

use super::rasterised;
use crate::{Cutout, DrawList, SpriteDraw, Surface};

/// The longest side of a sprite, in pixels. A larger one is stretched.
const MAX_SIDE: f32 = 4096.0;
const KEPT_SCALES: usize = 8;
/// Past this, only a part's latest sprite is kept.
const KEPT_PIXELS: u32 = 4 << 20;

/// A part of a [`VectorSheet`](crate::VectorSheet). Clones share their pixels.
#[derive(Clone)]
pub struct Drawing {
    part: Arc<Shared>,
    zoom: f32,
}

struct Shared {
    /// `None` for a part that draws nothing.
    node: Option<usvg::Node>,
    bounds: Rect,
    /// The one used last comes first.
    sprites: Mutex<Vec<Raster>>,
    blank: Surface,
}

#[derive(Clone)]
struct Raster {
    /// Pixels for each unit of the sheet.
    scale: f32,
    surface: Surface,
    /// Its top left corner, in its pixels from the part's origin. It is whole, so that tiles meet.
    corner: Vec2,
}

impl Drawing {
    pub(super) fn new(node: Option<usvg::Node>) -> Self {
        let area = match &node {
            Some(usvg::Node::Group(group)) => group.layer_bounding_box(),
            _ => None,
        };
        let bounds = area.map_or(Rect::new(0.0, 0.0, 0.0, 0.0), |area| {
            Rect::new(area.x(), area.y(), area.width(), area.height())
        });
        let blank = Surface::new(1, 1).expect("one pixel is within the limits");
        Self {
            part: Arc::new(Shared { node, bounds, sprites: Mutex::default(), blank }),
            zoom: 1.0,
        }
    }

    /// Draws it with its origin at `position`. Chain sprite options onto the result: it turns,
    /// flips and scales about its origin, and an outline's width is in device pixels.
    ///
    /// It is turned into pixels once for each [`pixel_scale`](DrawList::pixel_scale), and then
    /// drawn pixel for pixel. Its last eight scales are kept. So animate a size with the sprite's
    /// [`scale`](SpriteDraw::scale), which stretches those pixels, and not with the list's transform.
    pub fn draw<'a>(&'a self, list: &'a mut DrawList, position: Vec2) -> SpriteDraw<'a> {
        let Raster { scale, surface, corner } = self.raster(list.pixel_scale());
        let reach = corner.abs().max((corner + surface.size().as_vec2()).abs());
        let sprite = list.sprite(&self.part.blank, position).replaced(surface);
        let sprite = sprite.framed(corner + reach, 2.0 * reach).anchor(Vec2::splat(0.5));
        sprite.size(2.0 * reach * (self.zoom / scale))
    }

    /// The same, `factor` times as large, and sharp at that size. A factor that is not a positive
    /// number draws nothing.
    #[must_use]
    pub fn scaled(&self, factor: f32) -> Self {
        let zoom = self.zoom * factor;
        Self { part: self.part.clone(), zoom: if zoom.is_normal() { zoom.max(0.0) } else { 0.0 } }
    }

    /// The box round what it paints, in logical pixels from its origin.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.part.bounds.min * self.zoom, max: self.part.bounds.max * self.zoom }
    }

    /// Its pixels at `scale` of them to a logical pixel, anchored at its origin, for the world
    /// views. The scale is lowered where a side would be over 4,096 pixels.
    pub fn cutout(&self, scale: f32) -> Cutout {
        let Raster { surface, corner, .. } = self.raster(scale);
        let anchor = -corner / surface.size().as_vec2();
        Cutout::from(surface).anchor(anchor)
    }

    /// Exactly `area` of it, at `scale` pixels to a logical pixel: a texture, a tile or an icon.
    /// Each side is rounded, and kept from 1 to 4,096 pixels. Every call paints it anew.
    pub fn surface(&self, area: Rect, scale: f32) -> Surface {
        let size = (area.size() * scale).round().to_array();
        let size =
            Vec2::from_array(size.map(|side| if side > 1.0 { side.min(MAX_SIDE) } else { 1.0 }));
        let scale = size / area.size();
        self.part.painted(area.min * scale, size, scale * self.zoom)
    }

    fn raster(&self, pixel_scale: f32) -> Raster {
        let (Shared { bounds, sprites, blank, .. }, scale) = (&*self.part, pixel_scale * self.zoom);
        if !(scale.is_normal() && scale > 0.0) {
            return Raster { scale: 1.0, surface: blank.clone(), corner: Vec2::ZERO };
        }
        let scale = scale.min((MAX_SIDE - 4.0) / bounds.size().max_element());
        let mut sprites = sprites.lock().unwrap_or_else(PoisonError::into_inner);
        // The scale of a turned list wavers in its last digits.
        match sprites.iter().position(|kept| (kept.scale / scale - 1.0).abs() < 1e-6) {
            Some(index) => sprites[..=index].rotate_right(1),
            None => {
                // A clear pixel all round keeps the edge smooth when it is turned.
                let corner = (bounds.min * scale).floor() - 1.0;
                let size = (bounds.max * scale).ceil() + 1.0 - corner;
                let surface = self.part.painted(corner, size, Vec2::splat(scale));
                let area = surface.width() * surface.height();
                sprites.truncate(KEPT_SCALES - 1);
                let mut pixels = area;
                sprites.retain(|kept| {
                    pixels += kept.surface.width() * kept.surface.height();
                    pixels <= KEPT_PIXELS
                });
                sprites.insert(0, Raster { scale, surface, corner });
            }
        }
        sprites[0].clone()
    }
}

impl Shared {
    /// `size` pixels from `corner`.
    fn painted(&self, corner: Vec2, size: Vec2, scale: Vec2) -> Surface {
        let paint = |pixmap: &mut tiny_skia::PixmapMut| {
            let node = self.node.as_ref()?;
            // resvg first moves the node's box to the origin.
            let moved = node.abs_layer_bounding_box()?;
            let place = tiny_skia::Transform::from_translate(-corner.x, -corner.y)
                .pre_scale(scale.x, scale.y)
                .pre_translate(moved.x(), moved.y());
            place.is_finite().then(|| resvg::render_node(node, place, pixmap))?
        };
        let size = size.min(Vec2::splat(MAX_SIDE)).as_uvec2();
        rasterised(size.x, size.y, |pixmap| _ = paint(pixmap))
            .unwrap_or_else(|_| self.blank.clone())
    }
}

impl std::fmt::Debug for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Drawing").field("bounds", &self.bounds()).finish_non_exhaustive()
    }
}
