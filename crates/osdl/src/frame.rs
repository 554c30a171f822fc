use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use osdl_graphic::{DrawList, Paint, ShapeDraw, SpriteDraw, Surface, TextDraw};
use osdl_linear::{Rect, Vec2};
use osdl_ui::UiView;

use crate::Interpolate;

/// The picture being drawn: a [`DrawList`] in logical pixels, with x right and y down.
///
/// Shapes and text are rasterised at the window's real resolution, so they stay sharp at any size.
/// For a camera, draw inside [`transformed`](DrawList::transformed).
#[derive(Debug, Default)]
pub struct Frame {
    pub(crate) list: DrawList,
    pub(crate) moment: Moment,
    /// Until they are drawn.
    pub(crate) widgets: Option<UiView>,
}

/// What a frame knows beside its draws.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moment {
    pub size: Vec2,
    pub fraction: f32,
    /// Whether the game asked for `fraction`.
    pub is_smooth: Rc<Cell<bool>>,
}

impl Frame {
    /// The size of the game's area in logical pixels: the same as the last tick's.
    pub fn size(&self) -> Vec2 {
        self.moment.size
    }

    /// All of that area, from the origin.
    pub fn area(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.size())
    }

    /// Where to draw what was at `previous` before the last tick, and is now at `current`.
    ///
    /// A game that calls it gets frames between its ticks too, so its motion is smooth at any tick
    /// rate, and one tick late. A screenshot shows `current`.
    ///
    /// ```
    /// # use osdl::{Frame, Game, Tick, graphic::Color, linear::Vec2};
    /// struct Comet { was: Vec2, is: Vec2 }
    ///
    /// impl Game for Comet {
    ///     fn update(&mut self, tick: &mut Tick) {
    ///         self.was = self.is;
    ///         self.is.x += 200.0 * tick.seconds();
    ///     }
    ///     fn draw(&self, frame: &mut Frame) {
    ///         frame.circle(frame.between(self.was, self.is), 8.0, Color::WHITE);
    ///     }
    /// }
    /// ```
    pub fn between<T: Interpolate>(&self, previous: T, current: T) -> T {
        self.moment.is_smooth.set(true);
        previous.interpolate(current, self.moment.fraction)
    }

    pub(crate) fn draw_ui_on_top(&mut self) {
        self.list.set_clip(None);
        if let Some(widgets) = self.widgets.take() {
            self.list.ordered(i16::MAX, |list| widgets.draw(list));
        }
    }
}

impl Moment {
    /// Runs `draw` on `list` as a frame, inside a layer or a transition.
    pub fn frame(&self, list: &mut DrawList, draw: impl FnOnce(&mut Frame)) {
        let mut frame = Frame { list: std::mem::take(list), moment: self.clone(), widgets: None };
        draw(&mut frame);
        *list = frame.list;
    }
}

/// Repeats calls of the list: through `DerefMut` alone, `frame.size()` could not be one of their
/// arguments.
macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ident;)*) => {
        impl<'a> Frame {$(
            #[doc = concat!("[`DrawList::", stringify!($name), "`].")]
            #[inline]
            pub fn $name(&'a mut self, $($argument: $type),*) -> $result<'a> {
                self.list.$name($($argument),*)
            }
        )*}
    };
}

forward! {
    fn sprite(surface: &'a Surface, position: Vec2) -> SpriteDraw;
    fn text(text: &'a str, position: Vec2) -> TextDraw;
    fn rect(rect: Rect, paint: impl Into<Paint>) -> ShapeDraw;
    fn rounded_rect(rect: Rect, radius: f32, paint: impl Into<Paint>) -> ShapeDraw;
    fn circle(center: Vec2, radius: f32, paint: impl Into<Paint>) -> ShapeDraw;
    fn ellipse(center: Vec2, radii: Vec2, paint: impl Into<Paint>) -> ShapeDraw;
    fn arc(center: Vec2, radius: f32, angles: [f32; 2], paint: impl Into<Paint>) -> ShapeDraw;
    fn polygon(corners: &'a [Vec2], paint: impl Into<Paint>) -> ShapeDraw;
    fn line(from: Vec2, to: Vec2, paint: impl Into<Paint>) -> ShapeDraw;
    fn polyline(points: &'a [Vec2], paint: impl Into<Paint>) -> ShapeDraw;
    fn curve(points: [Vec2; 4], paint: impl Into<Paint>) -> ShapeDraw;
}

impl Deref for Frame {
    type Target = DrawList;

    fn deref(&self) -> &DrawList {
        &self.list
    }
}

impl DerefMut for Frame {
    fn deref_mut(&mut self) -> &mut DrawList {
        &mut self.list
    }
}
