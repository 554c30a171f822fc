use std::{fmt, mem};

use osdl_linear::{Block, Box3, IVec3, Mat3, Rect, Vec2, Vec3, World};

use super::{
    IsoLook, IsoPick, IsoTarget, IsoView, Isometric, PaintOrder,
    gather::{Gatherer, Item, Shown},
    pick,
};
use crate::{Color, DrawList, Filter, Surface};

/// One frame of an [`IsoView`], and what the game adds to the world for that frame. All of it
/// sorts together. Additions are drawn as given, whatever the light and the fog of war.
#[must_use = "a scene shows nothing until `draw` is called"]
pub struct IsoScene<'a> {
    view: IsoView,
    world: &'a World,
    look: &'a IsoLook,
    memory: Memory,
}

/// What a scene works in. Its look keeps it for the next one.
#[derive(Default)]
pub(super) struct Memory {
    added: Vec<(Box3, Addition)>,
    order: PaintOrder<Item>,
}

enum Addition {
    /// The corners of a face.
    Highlight([Vec3; 4], Color),
    Decal(Surface, Color),
    Particle(f32, Color),
    Custom(usize),
}

impl<'a> IsoScene<'a> {
    pub(super) fn new(view: IsoView, world: &'a World, look: &'a IsoLook) -> Self {
        let memory = look.memory.lock().map(|mut memory| mem::take(&mut *memory));
        Self { view, world, look, memory: memory.unwrap_or_default() }
    }

    /// Chooses the [pose](IsoLook::set_poses) of all but things and doors: count up to make torches
    /// flicker and water flow.
    pub fn frame(mut self, frame: u32) -> Self {
        self.view.frame = frame;
        self
    }

    /// A [`highlight`](Self::highlight) on each of `cells`: a route, or the reach of a unit.
    pub fn highlights(self, cells: impl IntoIterator<Item = IVec3>, color: Color) -> Self {
        cells.into_iter().fold(self, |scene, cell| scene.highlight(cell, color))
    }

    /// Lays `color` on the floor of `cell`, or on its ramp. The top of a wall is the floor of the
    /// cell above it.
    pub fn highlight(self, cell: IVec3, color: Color) -> Self {
        let rise = match self.world.cell(cell).map(|cell| cell.block) {
            Some(Block::Ramp { rising, .. }) => Some(rising.cardinal().offset().as_vec2()),
            _ => None,
        };
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
            cell.as_vec3() + corner.extend(rise.map_or(0.0, |rise| 0.5 + (corner - 0.5).dot(rise)))
        });
        self.with(Box3::around(corners), Addition::Highlight(corners, color))
    }

    /// Lays `picture` flat, with its top to the north, over `area` at the height `z`, all in cells:
    /// a shadow, a stain, a spell's circle. It is multiplied by `tint`.
    pub fn decal(self, picture: &Surface, area: Rect, z: f32, tint: Color) -> Self {
        let bounds = Box3 { min: area.min.extend(z), max: area.max.extend(z) };
        self.with(bounds, Addition::Decal(picture.clone(), tint))
    }

    /// Adds a disc at `position`. Its `radius` is in the pixels of the look's pictures.
    pub fn particle(self, position: Vec3, radius: f32, color: Color) -> Self {
        self.with(Box3 { min: position, max: position }, Addition::Particle(radius, color))
    }

    /// Gives `bounds` its turn in the order, at which [`draw_with`](Self::draw_with) hands `key`
    /// back for the game to draw anything there.
    pub fn custom(self, bounds: Box3, key: usize) -> Self {
        self.with(bounds, Addition::Custom(key))
    }

    /// Draws the scene, as far as the list's clip shows it.
    pub fn draw(self, list: &mut DrawList) {
        self.draw_with(list, |_, _, _| {});
    }

    /// Draws the scene, and calls `custom` with the key of each [`custom`](Self::custom) box, and
    /// the place on screen of the middle of its base. A box that is in a cycle is drawn in several
    /// slices, so `custom` may be called more than once for it.
    pub fn draw_with(
        mut self,
        list: &mut DrawList,
        mut custom: impl FnMut(&mut DrawList, usize, Vec2),
    ) {
        let (base, mut projection) = self.view.local_projection(self.look);
        // On whole device pixels, tiles all round the same way, and nothing shimmers as it scrolls.
        if let Some((offset, scale)) = list.upright() {
            projection.origin = ((offset + projection.origin * scale).round() - offset) / scale;
        }
        self.gather(base, projection, list.visible_rect());
        let Self { view, look, memory: Memory { added, order }, .. } = &mut self;
        for (index, (bounds, _)) in added.iter().enumerate() {
            order.push(bounds.translated(-base), Item::Added(index));
        }
        let place = |point: Vec3| projection.to_screen(point - base);
        order.draw(list, &projection, |list, item| match item {
            Item::World(shown) => draw_shown(list, shown, view, look, projection.gaze()),
            Item::Added(index) => match &added[*index] {
                (_, Addition::Highlight(corners, color)) => {
                    list.polygon(&corners.map(place), *color);
                }
                (Box3 { min, max }, Addition::Decal(picture, tint)) => {
                    let [corner, east, south] =
                        [*min, min.with_x(max.x), min.with_y(max.y)].map(place);
                    let (across, down) =
                        ((east - corner).extend(0.0), (south - corner).extend(0.0));
                    list.transformed_by(
                        Mat3::from_cols(across, down, corner.extend(1.0)),
                        |list| {
                            list.sprite(picture, Vec2::ZERO)
                                .size(Vec2::ONE)
                                .tint(*tint)
                                .filter(look.filter);
                        },
                    );
                }
                (bounds, Addition::Particle(radius, color)) => {
                    list.circle(place(bounds.min), radius * view.zoom, *color);
                }
                (bounds, Addition::Custom(key)) => {
                    custom(list, *key, place(bounds.center().with_z(bounds.min.z)));
                }
            },
        });
    }

    /// The nearest part of the world that shows at `point`, in logical pixels. A floor counts by
    /// its diamond, and anything else by the pixels of its picture that are at least half opaque.
    pub fn pick(mut self, point: Vec2) -> Option<IsoPick> {
        let (base, projection) = self.view.local_projection(self.look);
        self.gather(base, projection, Rect { min: point, max: point });
        let Self { view, world, look, memory } = &mut self;
        let sight = projection.to_world(point, 0.0) + base;
        let mut nearest_first = memory.order.sorted(&projection).rev();
        nearest_first.find_map(|(item, slice)| {
            let Item::World(shown) = item else { return None };
            let picture = look.picture(shown.aspect, projection.gaze())?;
            let solid = shown.target == IsoTarget::Floor
                || picture.alpha_at((point - shown.position) / view.zoom) >= 128;
            let shows = shown.tint.a > 128 && slice.is_none_or(|slice| slice.contains(&point.x));
            (solid && shows).then(|| pick::meet(shown, world, sight, projection.toward_viewer()))?
        })
    }

    fn with(mut self, bounds: Box3, addition: Addition) -> Self {
        self.memory.added.push((bounds, addition));
        self
    }

    fn gather(&mut self, base: Vec3, projection: Isometric, window: Rect) {
        let Self { view, world, look, memory } = self;
        if window.min.cmple(window.max).all() {
            Gatherer { view, world, look, projection, base, window, order: &mut memory.order }
                .gather();
        }
    }
}

#[inline]
fn draw_shown(list: &mut DrawList, shown: &Shown, view: &IsoView, look: &IsoLook, gaze: f32) {
    let Some(picture) = look.picture(shown.aspect, gaze) else { return };
    let zoomed = (view.zoom * list.pixel_scale() - 1.0).abs() > 1e-5;
    let is_tile = matches!(shown.target, IsoTarget::Floor | IsoTarget::Block);
    let sprite = picture.draw(list, shown.position).scale(view.zoom).filter(look.filter);
    let sprite = sprite.tint(shown.tint).flash(view.haze, shown.haze);
    drop(sprite.sealed(is_tile && zoomed && look.filter == Filter::Bilinear));
}

impl Drop for IsoScene<'_> {
    fn drop(&mut self) {
        self.memory.added.clear();
        self.memory.order.clear();
        if let Ok(mut kept) = self.look.memory.lock() {
            mem::swap(&mut *kept, &mut self.memory);
        }
    }
}

impl fmt::Debug for IsoScene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IsoScene").field("view", &self.view).finish_non_exhaustive()
    }
}
