//! What fills a shape.

use std::hash::{Hash, Hasher};

use bytemuck::bytes_of;
use osdl_linear::{
    Vec2,
    glam::{DAffine2, DVec2},
};

use crate::Color;

/// A [`Color`] or a [`Gradient`]. Shapes take either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub(super) Ink);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Solid(Color),
    Gradient(Gradient),
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self(Ink::Solid(color))
    }
}

impl From<Gradient> for Paint {
    fn from(gradient: Gradient) -> Self {
        Self(Ink::Gradient(gradient))
    }
}

/// Colours that change smoothly across a shape, placed in the same coordinates as the shape.
///
/// Before its start and past its end a gradient keeps the nearest colour, and one of no length is
/// all in its last colour. A fade to transparent has no dark middle. Making one costs nothing, so
/// it can be made anew in every frame.
///
/// ```
/// # use osdl_graphic::{Color, DrawList, Gradient, Rect, Vec2};
/// # let mut list = DrawList::new();
/// let (night, dawn) = (Color::hex(0x141a3c), Color::hex(0xffc27a));
/// let sky = Gradient::linear(Vec2::ZERO, Vec2::new(0.0, 300.0), [night, dawn])
///     .stop(0.7, Color::hex(0xb0527a));
/// list.rect(Rect::new(0.0, 0.0, 640.0, 300.0), sky);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient {
    start: Vec2,
    /// From the start to the end. For a radial gradient, its radius each way.
    span: Vec2,
    radial: bool,
    stops: Stops,
}

/// Places from 0 to 1 that never fall, each with a premultiplied colour. There are at least two.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stops {
    all: [(f32, u32); Gradient::MAX_STOPS],
    count: usize,
}

impl Gradient {
    /// The most colours in a gradient, with its first and its last.
    pub const MAX_STOPS: usize = 8;

    /// Goes from the first colour at `from` to the second at `to`.
    pub fn linear(from: Vec2, to: Vec2, [first, last]: [Color; 2]) -> Self {
        let mut all = [(1.0, last.to_pixel()); Self::MAX_STOPS];
        all[0] = (0.0, first.to_pixel());
        Self { start: from, span: to - from, radial: false, stops: Stops { all, count: 2 } }
    }

    /// Goes from the first colour at `center` to the second at `radius` from it.
    pub fn radial(center: Vec2, radius: f32, colors: [Color; 2]) -> Self {
        let span = Vec2::splat(if radius < 0.0 { 0.0 } else { radius });
        Self { span, radial: true, ..Self::linear(center, center, colors) }
    }

    /// Passes through `color` at `place`, from 0 (the start) to 1 (the end). Two stops at one place
    /// make a sharp change. A stop at NaN, or past [`MAX_STOPS`](Self::MAX_STOPS), is left out.
    #[must_use]
    pub fn stop(mut self, place: f32, color: Color) -> Self {
        let Stops { all, count } = &mut self.stops;
        if *count < Self::MAX_STOPS && !place.is_nan() {
            let place = place.clamp(0.0, 1.0);
            let index = all[..*count - 1].partition_point(|stop| stop.0 <= place);
            all.copy_within(index..*count, index + 1);
            all[index] = (place, color.to_pixel());
            *count += 1;
        }
        self
    }

    /// This gradient under `view`, unless one of its numbers is not finite.
    pub(super) fn shade(&self, view: DAffine2) -> Option<Shade> {
        if !(self.start.is_finite() && self.span.is_finite()) {
            return None;
        }
        let (back, span) = (view.matrix2.inverse().transpose(), self.span.as_dvec2());
        let axes = match self.radial {
            true => [back.x_axis / span.x, back.y_axis / span.y],
            false => [back * span / span.length_squared(), DVec2::ZERO],
        };
        let mut shade = Shade {
            start: view.transform_point2(self.start.as_dvec2()).as_vec2(),
            axes: axes.map(|axis| axis.as_vec2()),
            radial: self.radial,
            stops: self.stops,
        };
        if !shade.axes.iter().all(|axis| axis.is_finite()) {
            let last = self.stops.all[self.stops.count - 1].1;
            shade.stops.all.iter_mut().for_each(|stop| stop.1 = last);
            shade.axes = [Vec2::ZERO; 2];
        }
        shade.start.is_finite().then_some(shade)
    }
}

/// A gradient in device pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shade {
    pub start: Vec2,
    /// A point's offset from `start`, dotted with each, gives two coordinates. Its place along the
    /// gradient is the first, or if `radial` the length of both.
    pub axes: [Vec2; 2],
    pub radial: bool,
    stops: Stops,
}

impl Shade {
    /// Places from 0 to 1 that never fall, each with a premultiplied colour.
    #[inline(always)]
    pub fn stops(&self) -> &[(f32, u32)] {
        &self.stops.all[..self.stops.count]
    }

    #[inline(always)]
    pub fn is_opaque(&self) -> bool {
        self.stops().iter().all(|stop| stop.1 >= 0xff00_0000)
    }
}

impl Hash for Shade {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(bytes_of(&[self.start, self.axes[0], self.axes[1]].map(<[f32; 2]>::from)));
        (self.radial, self.stops.count).hash(hasher);
        self.stops().iter().for_each(|(place, color)| (place.to_bits(), color).hash(hasher));
    }
}
