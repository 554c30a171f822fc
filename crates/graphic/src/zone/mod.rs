//! Parts of the screen, and the cameras that look through them.

mod camera;
mod chase;
mod scaling;
mod shake;
mod zones;

use std::fmt;

pub use camera::Camera;
use osdl_linear::{Mat3, Rect, Vec2};
pub use scaling::{Placement, Scaling};
pub use zones::Zones;

use crate::{Color, DrawList, Effect, Result, Surface};

/// A named rectangle of the screen with its own camera, clip, background and effects: a player's
/// half of a split screen, a minimap, a status bar.
///
/// While a zone's draws stay the same from frame to frame, the renderer reuses its pixels, effects
/// included. So only the zones that changed are redrawn, with nothing to mark by hand.
///
/// ```
/// use osdl_graphic::{Color, ColorMatrix, DrawList, Effect, Rect, Vec2, Zone};
///
/// let mut map = Zone::new("map", Rect::new(800.0, 20.0, 140.0, 100.0))
///     .with_background(Color::BLACK)
///     .with_effect(Effect::color(ColorMatrix::SEPIA));
/// map.camera_mut().set_zoom(0.1);
/// map.camera_mut().set_center(Vec2::ZERO);
///
/// # let mut list = DrawList::new();
/// map.draw(&mut list, |list| {
///     list.circle(Vec2::new(300.0, 0.0), 40.0, Color::RED);
/// });
/// assert_eq!(map.to_world(Vec2::new(900.0, 70.0)), Vec2::new(300.0, 0.0));
/// ```
#[derive(Clone, PartialEq)]
pub struct Zone {
    name: String,
    rect: Rect,
    resolution: Option<(Vec2, Scaling)>,
    background: Color,
    effects: Vec<Effect>,
    camera: Camera,
}

impl Zone {
    /// A transparent zone over `rect`, in logical pixels. Until its camera moves, its world has its
    /// origin at the top left corner. If `rect` is empty or not finite, nothing shows.
    pub fn new(name: impl Into<String>, rect: Rect) -> Self {
        Self {
            name: name.into(),
            rect,
            resolution: None,
            background: Color::TRANSPARENT,
            effects: Vec::new(),
            camera: Camera::new(rect.size()),
        }
    }

    /// Fills the whole rectangle with `color` first, the bars of a fixed resolution included.
    #[must_use]
    pub fn with_background(self, color: Color) -> Self {
        Self { background: color, ..self }
    }

    /// Filters the zone, background included, after the effects that it already has.
    #[must_use]
    pub fn with_effect(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }

    /// Gives the camera a view of `size`, whatever the rectangle, and fits it there by `scaling`.
    /// [`Scaling::Integer`] counts logical pixels: for pixel art, scale the window that way too.
    #[must_use]
    pub fn with_resolution(mut self, size: Vec2, scaling: Scaling) -> Self {
        self.resolution = Some((size, scaling));
        self.set_rect(self.rect);
        self
    }

    /// The name that it was made with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it lies on the screen, in logical pixels.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Moves or resizes the zone, and its camera's view with it.
    pub fn set_rect(&mut self, rect: Rect) {
        self.rect = rect;
        self.camera.set_size(self.placement().size);
    }

    /// Changes the colour behind the zone's draws.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
    }

    /// Replaces the effects, which apply in order. It can be called each tick without allocating.
    pub fn set_effects(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.effects.clear();
        self.effects.extend(effects);
    }

    /// The camera. Its screen positions start at the corner of the zone's view.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The camera, to steer it.
    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    /// Whether the screen's `point` is in the zone. The right and bottom edges are not, so zones
    /// that touch never share a point.
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.rect.min).all() && point.cmplt(self.rect.max).all()
    }

    /// The point of the zone's world that shows at the screen's `point`, such as the pointer.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.camera.to_world(self.placement().to_area(point - self.rect.min))
    }

    /// Where `point` of the zone's world shows on the screen.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.rect.min + self.placement().to_room(self.camera.to_screen(point))
    }

    /// Draws the zone. `draw` works in the coordinates of its world.
    /// Like a clip, a zone stays upright on the device: to turn what it shows, turn its camera.
    pub fn draw(&self, list: &mut DrawList, draw: impl FnOnce(&mut DrawList)) {
        if !self.rect.size().is_finite() {
            return;
        }
        let placement = self.placement();
        let view = placement.rect().translated(self.rect.min);
        let to_view = Mat3::from_translation(view.min) * Mat3::from_scale(placement.scale);
        list.clipped(self.rect, |list| {
            let layer = list.layer().cached();
            // With no background, a layer is only as large as what it holds.
            let layer =
                if self.background.a > 0 { layer.background(self.background) } else { layer };
            self.effects.iter().fold(layer, |layer, effect| layer.effect(effect)).draw(|list| {
                list.clipped(view, |list| {
                    list.transformed_by(to_view, |list| self.camera.view(list, draw));
                });
            });
        });
    }

    /// A picture of this zone alone, with `scale` pixels for each logical one: for a thumbnail or
    /// a test. It has no pixels unless `scale` is above zero.
    ///
    /// # Errors
    /// A side would be longer than [`Surface::MAX_SIDE`].
    pub fn render(&self, scale: f32, draw: impl FnOnce(&mut DrawList)) -> Result<Surface> {
        let size = (self.rect.size() * scale.max(0.0)).round().as_uvec2();
        let mut picture = Surface::new(size.x, size.y)?;
        picture.draw(|list| {
            list.transformed(-self.rect.min * scale, scale, |list| self.draw(list, draw));
        });
        Ok(picture)
    }

    fn placement(&self) -> Placement {
        let room = self.rect.size();
        let (size, scaling) = self.resolution.unwrap_or((room, Scaling::Stretch));
        scaling.place(size, room)
    }
}

impl fmt::Debug for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Zone({:?}, from {} to {})", self.name, self.rect.min, self.rect.max)
    }
}
