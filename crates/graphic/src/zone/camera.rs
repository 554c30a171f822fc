use std::time::Duration;

use osdl_linear::{Mat3, Rect, Vec2, vec2};

use super::{chase::Chase, shake::Shake};
use crate::DrawList;

/// A view of a 2D world. It follows, zooms, turns, shakes and stays in bounds.
///
/// Screen positions are logical pixels from the view's top left corner. A new camera shows the
/// world as it is, with its origin in that corner. A call with a NaN or infinite argument is
/// ignored, except that bounds may be infinite.
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Camera, Color, DrawList, Rect, Vec2};
///
/// let mut camera = Camera::new(Vec2::new(320.0, 180.0));
/// camera.set_bounds(Some(Rect::new(0.0, 0.0, 1000.0, 400.0)));
/// camera.set_dead_zone(Vec2::new(40.0, 30.0));
///
/// // Each tick:
/// let hero = Vec2::new(990.0, 90.0);
/// camera.follow(hero);
/// camera.advance(Duration::from_secs(1));
///
/// // Each frame:
/// # let mut list = DrawList::new();
/// camera.view(&mut list, |list| {
///     list.circle(hero, 8.0, Color::GOLD);
/// });
/// assert_eq!(camera.to_screen(hero), Vec2::new(310.0, 90.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    size: Vec2,
    center: Vec2,
    zoom: f32,
    rotation: f32,
    bounds: Option<Rect>,
    /// Where the target was at the last update, and where it is now.
    target: Option<(Vec2, Vec2)>,
    dead_zone: Vec2,
    lag: Duration,
    shake: Shake,
}

impl Camera {
    /// A camera for a view of `size` logical pixels.
    pub fn new(size: Vec2) -> Self {
        let mut camera = Self {
            size: Vec2::ZERO,
            center: Vec2::ZERO,
            zoom: 1.0,
            rotation: 0.0,
            bounds: None,
            target: None,
            dead_zone: Vec2::ZERO,
            lag: Duration::from_millis(150),
            shake: Shake::default(),
        };
        camera.set_size(size);
        camera
    }

    /// The size of the view, in logical pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Resizes the view about its centre. A camera that still shows the world as it is goes on doing
    /// so. A negative side counts as zero.
    pub fn set_size(&mut self, size: Vec2) {
        if size.is_finite() {
            let untouched =
                self.center == self.size / 2.0 && self.zoom == 1.0 && self.target.is_none();
            self.size = size.max(Vec2::ZERO);
            self.move_to(if untouched { self.size / 2.0 } else { self.center });
        }
    }

    /// The point of the world in the middle of the view, shake aside.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Jumps to `center`, or as near as the bounds allow, and stops following.
    pub fn set_center(&mut self, center: Vec2) {
        if center.is_finite() {
            self.target = None;
            self.move_to(center);
        }
    }

    /// Screen pixels for each unit of the world.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Zooms about the middle of the view. `zoom` is kept from a millionth to a million.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom_about(self.size / 2.0, zoom);
    }

    /// Sets the zoom so that what is at the screen's `point` stays there, bounds permitting: for
    /// zooming under the pointer.
    pub fn zoom_about(&mut self, point: Vec2, zoom: f32) {
        if zoom.is_finite() && point.is_finite() {
            let arm = point - self.size / 2.0;
            let before = self.step_to_world(arm);
            self.zoom = zoom.clamp(1e-6, 1e6);
            self.move_to(self.center + (before - self.step_to_world(arm)));
        }
    }

    /// How far the camera is turned, in radians from +x toward +y.
    pub fn rotation(&self) -> f32 {
        self.rotation
    }

    /// Turns the camera about the middle of the view. The world seems to turn the other way.
    pub fn set_rotation(&mut self, radians: f32) {
        if radians.is_finite() {
            self.rotation = radians;
            self.move_to(self.center);
        }
    }

    /// Keeps the whole view inside this part of the world, at any zoom, rotation or shake. Along an
    /// axis where it has no room to move, the view is centred on the bounds and shakes freely.
    /// `None` or an empty rectangle lifts the bounds.
    pub fn set_bounds(&mut self, bounds: Option<Rect>) {
        self.bounds = bounds.filter(|bounds| !bounds.is_empty());
        self.move_to(self.center);
    }

    /// Says where the thing to follow now is. The camera moves in [`advance`](Self::advance).
    pub fn follow(&mut self, target: Vec2) {
        if target.is_finite() {
            self.target = Some((self.target.map_or(target, |(last, _)| last), target));
        }
    }

    /// Sets the box in the middle of the view, in screen pixels, within which the target moves
    /// without moving the camera. There is none at first.
    pub fn set_dead_zone(&mut self, size: Vec2) {
        if size.is_finite() {
            self.dead_zone = size.max(Vec2::ZERO);
        }
    }

    /// Sets how long the camera trails its target: in that time it closes 63% of the gap. It is
    /// 150 ms at first, and zero makes it rigid.
    pub fn set_lag(&mut self, lag: Duration) {
        self.lag = lag;
    }

    /// Shakes the view by up to `strength` screen pixels each way, dying out over `time`. A
    /// stronger shake that is under way goes on instead. The same calls give the same shake.
    pub fn shake(&mut self, strength: f32, time: Duration) {
        self.shake.start(strength, time);
    }

    /// Follows and shakes for `step`. The path is the same at any tick rate.
    pub fn advance(&mut self, step: Duration) {
        self.shake.advance(step);
        let Some((last, target)) = self.target else { return };
        self.target = Some((target, target));
        let [from, to] = [last, target].map(|point| self.step_to_screen(point - self.center));
        let along = |axis: usize| {
            let slack = f64::from(self.dead_zone[axis]) / 2.0;
            let chase = Chase { slack, lag: self.lag.as_secs_f64() };
            chase.movement(from[axis].into(), to[axis].into(), step.as_secs_f64()) as f32
        };
        self.move_to(self.center + self.step_to_world(vec2(along(0), along(1))));
    }

    /// Where `point` of the world shows in the view.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.size / 2.0 + self.step_to_screen(point - self.eye())
    }

    /// What shows at `point` of the view.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.eye() + self.step_to_world(point - self.size / 2.0)
    }

    /// The smallest rectangle of the world that holds all that shows: what is worth drawing.
    pub fn visible_rect(&self) -> Rect {
        Rect::from_center_size(self.eye(), 2.0 * self.half_extent())
    }

    /// Runs `draw` in the world's coordinates. Nothing is clipped: a [`Zone`](crate::Zone) does that.
    pub fn view<R>(&self, list: &mut DrawList, draw: impl FnOnce(&mut DrawList) -> R) -> R {
        let [x, y] = Vec2::AXES.map(|axis| self.step_to_screen(axis).extend(0.0));
        list.transformed_by(Mat3::from_cols(x, y, self.to_screen(Vec2::ZERO).extend(1.0)), draw)
    }

    fn step_to_screen(&self, step: Vec2) -> Vec2 {
        Vec2::from_angle(-self.rotation).rotate(step) * self.zoom
    }

    fn step_to_world(&self, step: Vec2) -> Vec2 {
        Vec2::from_angle(self.rotation).rotate(step) / self.zoom
    }

    fn half_extent(&self) -> Vec2 {
        let corner = |side: f32| self.step_to_world(self.size * vec2(0.5, side)).abs();
        corner(0.5).max(corner(-0.5))
    }

    /// The least and greatest centres that the bounds allow. They are equal where there is no room.
    fn limits(&self) -> (Vec2, Vec2) {
        let Some(bounds) = self.bounds else { return (Vec2::NEG_INFINITY, Vec2::INFINITY) };
        let (low, high) = (bounds.min + self.half_extent(), bounds.max - self.half_extent());
        let pick = |limit| Vec2::select(low.cmplt(high), limit, bounds.center());
        (pick(low), pick(high))
    }

    fn move_to(&mut self, center: Vec2) {
        let (low, high) = self.limits();
        let center = center.max(low).min(high);
        if center.is_finite() {
            self.center = center;
        }
    }

    /// The centre with its shake, which bounces off the bounds so that it shows at an edge too.
    fn eye(&self) -> Vec2 {
        let shaken = self.center + self.step_to_world(self.shake.offset());
        let (low, high) = self.limits();
        let inside = |point: Vec2| point.max(low).min(high);
        let stopped = inside(shaken);
        Vec2::select(low.cmplt(high), inside(stopped + (stopped - shaken)), shaken)
    }
}
