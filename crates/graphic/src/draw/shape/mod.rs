//! Lines and shapes, filled or stroked.

mod figure;
mod outliner;
mod path;
mod raster;

use figure::Figure;
use osdl_linear::{Rect, Vec2};
pub(super) use outliner::Outliner;
pub use path::Path;

use super::{Area, Blend, DrawList, Kind, Paint, list::append, paint::Ink};

/// How a stroke ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cap {
    /// With a half disc.
    #[default]
    Round,
    /// Cut straight across, right at its end.
    Butt,
    /// Cut straight across, half its width past its end.
    Square,
}

/// How a stroke turns a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Join {
    /// With an arc.
    #[default]
    Round,
    /// With a point, which is cut off if it would be more than four widths long.
    Miter,
    /// With the point cut off.
    Bevel,
}

impl DrawList {
    /// Fills `rect` with a colour or a gradient. Like every shape, it takes the options of
    /// [`ShapeDraw`]:
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Rect};
    /// # let mut list = DrawList::new();
    /// let panel = Rect::new(20.0, 20.0, 200.0, 80.0);
    /// list.rect(panel, Color::GRAY);
    /// list.rect(panel, Color::WHITE).stroke(2.0);
    /// ```
    ///
    /// Unless it is turned, it holds the pixels whose centre is in it: its edges are sharp, and
    /// rectangles that touch neither overlap nor leave a gap. All other shapes have smooth edges,
    /// and a faint seam where two meet: tile a turned view with sprites or triangles.
    #[inline]
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) -> ShapeDraw<'_> {
        self.shape(Figure::Rect(rect), paint.into())
    }

    /// Fills `rect` with corners of `radius`, which is kept between zero and half the shorter side.
    pub fn rounded_rect(
        &mut self,
        rect: Rect,
        radius: f32,
        paint: impl Into<Paint>,
    ) -> ShapeDraw<'_> {
        self.shape(Figure::Rounded(rect, radius), paint.into())
    }

    /// Fills a disc.
    pub fn circle(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) -> ShapeDraw<'_> {
        self.rounded_rect(Rect { min: center - radius, max: center + radius }, radius, paint)
    }

    /// Fills the ellipse that reaches `radii` from `center`, across and down.
    pub fn ellipse(&mut self, center: Vec2, radii: Vec2, paint: impl Into<Paint>) -> ShapeDraw<'_> {
        self.shape(Figure::Ellipse(center, radii), paint.into())
    }

    /// Fills the slice of a disc between two angles, in radians from +x toward +y, up to a whole
    /// turn. It goes through the angles between them: to cross +x, use `[-0.8, 0.8]`. Stroked, it is
    /// only the arc, which lies across `radius`.
    pub fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        [from, to]: [f32; 2],
        paint: impl Into<Paint>,
    ) -> ShapeDraw<'_> {
        self.shape(Figure::Arc { center, radius, from, to }, paint.into())
    }

    /// Fills the polygon with these corners. It may be concave, and may cross itself.
    pub fn polygon<'a>(
        &'a mut self,
        corners: &'a [Vec2],
        paint: impl Into<Paint>,
    ) -> ShapeDraw<'a> {
        self.shape(Figure::Polygon(corners), paint.into())
    }

    /// Fills `path`, as if each of its parts were closed.
    pub fn path<'a>(&'a mut self, path: &'a Path, paint: impl Into<Paint>) -> ShapeDraw<'a> {
        self.shape(Figure::Path(path), paint.into())
    }

    /// Draws a line, one logical pixel wide unless [`stroke`](ShapeDraw::stroke) says otherwise.
    /// The centre of a pixel is at a half, so that is where such a line is sharpest.
    pub fn line(&mut self, from: Vec2, to: Vec2, paint: impl Into<Paint>) -> ShapeDraw<'_> {
        self.shape(Figure::Line(from, to), paint.into()).stroke(1.0)
    }

    /// Draws a [`line`](Self::line) through `points`.
    pub fn polyline<'a>(
        &'a mut self,
        points: &'a [Vec2],
        paint: impl Into<Paint>,
    ) -> ShapeDraw<'a> {
        self.shape(Figure::Polyline(points), paint.into()).stroke(1.0)
    }

    /// Draws a [`line`](Self::line) along the cubic Bézier curve that goes from the first of
    /// `points` to the last, pulled by the two between.
    pub fn curve(&mut self, points: [Vec2; 4], paint: impl Into<Paint>) -> ShapeDraw<'_> {
        self.shape(Figure::Curve(points), paint.into()).stroke(1.0)
    }

    #[inline]
    fn shape<'a>(&'a mut self, figure: Figure<'a>, paint: Paint) -> ShapeDraw<'a> {
        ShapeDraw { list: self, figure, ink: paint.0, style: Style::default(), blend: None }
    }

    fn draw_shape(&mut self, figure: Figure<'_>, style: Style, ink: &Ink) -> Option<()> {
        let brush = match ink {
            Ink::Solid(color) => Brush::Solid(color.to_pixel()),
            Ink::Gradient(gradient) => {
                let shade = gradient.shade(self.view.precise())?;
                Brush::Shade(append(&mut self.recording.shades, shade))
            }
        };
        match (figure, style.width, brush) {
            (_, Some(width), _) if !(width > 0.0 && width.is_finite()) => {}
            (Figure::Rect(rect), width, _) if self.view.is_aligned() => {
                self.sharp_rect(rect, width, brush);
            }
            (Figure::Rounded(rect, radius), None, Brush::Solid(color)) if self.view.upright => {
                self.rounded_box(rect, radius, color);
            }
            _ => {
                let mut outliner = self.outliner.take().unwrap_or_default();
                outliner.draw(self, figure, style, brush);
                self.outliner = Some(outliner);
            }
        }
        Some(())
    }

    fn sharp_rect(&mut self, rect: Rect, width: Option<f32>, brush: Brush) {
        let outer = self.view.bounds(rect);
        let Some(area) = self.clip.cut_rect(outer) else { return };
        // A whole number of pixels, so that opposite sides are alike.
        let hole = width.and_then(|width| {
            let [across, _, _, down] = self.view.precise().matrix2.to_cols_array();
            let width =
                (Vec2::new(across as f32, down as f32).abs() * width).round().max(Vec2::ONE);
            area.cut_rect(Rect { min: outer.min + width, max: outer.max - width })
        });
        let Some(hole) = hole else { return brush.fill(self, area, u8::MAX) };
        let sides = [
            Area { bottom: hole.top, ..area },
            Area { left: area.left, right: hole.left, ..hole },
            Area { left: hole.right, right: area.right, ..hole },
            Area { top: hole.bottom, ..area },
        ];
        for side in sides.into_iter().filter_map(|side| side.intersection(area)) {
            brush.fill(self, side, u8::MAX);
        }
    }

    fn rounded_box(&mut self, rect: Rect, radius: f32, color: u32) {
        let rect = self.view.bounds(rect);
        let half = rect.size() / 2.0;
        if !(half.is_finite() && half.min_element() > 0.0 && radius.is_finite()) {
            return;
        }
        if let Some(area) = self.clip.cut_rect(rect.grown(0.5)) {
            let radius = (radius * self.view.scale).max(0.0).min(half.min_element());
            let shape = RoundedBox { center: rect.center(), inner: half - radius, radius };
            let shape = append(&mut self.recording.shapes, shape);
            self.push(area, color, Kind::Rounded { shape });
        }
    }
}

/// The options of a shape. It joins the list when this is dropped, which is at the end of the
/// statement.
#[derive(Debug)]
pub struct ShapeDraw<'a> {
    list: &'a mut DrawList,
    figure: Figure<'a>,
    ink: Ink,
    style: Style,
    blend: Option<Blend>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Style {
    /// Of the stroke. With none, the shape is filled.
    width: Option<f32>,
    cap: Cap,
    join: Join,
    even_odd: bool,
}

impl ShapeDraw<'_> {
    /// Draws only the outline, `width` logical pixels wide. Zero or less draws nothing.
    ///
    /// It lies inside a rectangle, a circle or an ellipse, so that a border never makes one
    /// larger. It lies evenly on both sides of any other line.
    pub fn stroke(mut self, width: f32) -> Self {
        self.style.width = Some(width);
        self
    }

    /// Chooses how a stroke ends; round unless set.
    pub fn cap(mut self, cap: Cap) -> Self {
        self.style.cap = cap;
        self
    }

    /// Chooses how a polygon's, a polyline's or a path's stroke turns; round unless set.
    pub fn join(mut self, join: Join) -> Self {
        self.style.join = join;
        self
    }

    /// Fills only what the outline goes round an odd number of times, so that a part inside
    /// another is a hole. Otherwise it is a hole only if it runs the other way round.
    pub fn even_odd(mut self) -> Self {
        self.style.even_odd = true;
        self
    }

    /// Chooses how the shape combines with what lies behind it.
    pub fn blend(mut self, blend: Blend) -> Self {
        self.blend = Some(blend);
        self
    }
}

impl Drop for ShapeDraw<'_> {
    fn drop(&mut self) {
        self.list.mixed(self.blend, |list| list.draw_shape(self.figure, self.style, &self.ink));
    }
}

/// A rectangle with round corners, or a circle, in device pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundedBox {
    pub center: Vec2,
    /// From the centre to the centres of the corners' arcs.
    pub inner: Vec2,
    pub radius: f32,
}

/// A paint that is ready for commands: a premultiplied colour, or the index of a shade.
#[derive(Clone, Copy)]
enum Brush {
    Solid(u32),
    Shade(u32),
}

impl Brush {
    /// Covers each pixel of `area` by `coverage` 255ths.
    fn fill(self, list: &mut DrawList, area: Area, coverage: u8) {
        let (color, kind) = match self {
            Self::Solid(color) => (color, Kind::Fill),
            Self::Shade(shade) => (u32::MAX, Kind::Shade { shade }),
        };
        let fade = |channel: u8| ((u32::from(channel) * u32::from(coverage) + 127) / 255) as u8;
        list.push(area, u32::from_ne_bytes(color.to_ne_bytes().map(fade)), kind);
    }

    /// Covers each pixel of `area` as the list's masks say, from the row `mask` on.
    fn mask(self, list: &mut DrawList, area: Area, mask: u32) {
        match self {
            Self::Solid(color) => list.push(area, color, Kind::Mask { mask }),
            Self::Shade(shade) => list.push(area, u32::MAX, Kind::ShadedMask { shade, mask }),
        }
    }
}
