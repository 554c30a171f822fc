//! From a shape to the straight edges that the rasteriser fills.

use kurbo::{
    Affine, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect, Stroke, StrokeCtx, StrokeOpts,
};

use super::{Brush, Cap, Figure, Join, Style, figure::loosened, raster::Rasteriser};
use crate::DrawList;

/// How far an edge may stray from the true outline at each step, in device pixels.
const TOLERANCE: f64 = 1.0 / 50.0;
const MITER_LIMIT: f64 = 4.0;

/// The memory that drawing a shape takes, kept for the next.
#[derive(Default)]
pub(in crate::draw) struct Outliner {
    outline: Vec<PathEl>,
    stroker: StrokeCtx,
    rasteriser: Rasteriser,
}

impl Outliner {
    pub(super) fn draw(
        &mut self,
        list: &mut DrawList,
        figure: Figure<'_>,
        style: Style,
        brush: Brush,
    ) -> Option<()> {
        let to_device = Affine::new(list.view.precise().to_cols_array());
        let tolerance = to_device.is_finite().then(|| TOLERANCE / f64::from(list.view.scale))?;
        self.outline.clear();
        let style = figure.trace(style, tolerance, &mut self.outline)?;

        let width = f64::from(style.width.unwrap_or(0.0));
        let reach = width * if style.join == Join::Miter { MITER_LIMIT / 2.0 } else { 0.75 };
        let bounds = control_box(&self.outline)?.inflate(reach, reach);
        let shown = to_device.transform_rect_bbox(bounds).expand();
        let pixel = |x: f64, y: f64| [x as i32, y as i32];
        let area = list.clip.cut(pixel(shown.x0, shown.y0), pixel(shown.x1, shown.y1))?;

        let mut outline = &self.outline[..];
        if style.width.is_some() {
            let tolerance = loosened(tolerance, bounds.size().max_side())?;
            let (elements, options) = (outline.iter().copied(), StrokeOpts::default());
            kurbo::stroke_with(
                elements,
                &pen(width, style),
                &options,
                tolerance,
                &mut self.stroker,
            );
            outline = self.stroker.output().elements();
        }
        let to_area =
            to_device.then_translate((-f64::from(area.left), -f64::from(area.top)).into());
        self.rasteriser.begin(area);
        flatten(outline.iter().map(|&element| to_area * element), &mut self.rasteriser);
        self.rasteriser.fill(list, brush, style.even_odd && style.width.is_none());
        Some(())
    }
}

fn pen(width: f64, style: Style) -> Stroke {
    let cap = match style.cap {
        Cap::Round => kurbo::Cap::Round,
        Cap::Butt => kurbo::Cap::Butt,
        Cap::Square => kurbo::Cap::Square,
    };
    let join = match style.join {
        Join::Round => kurbo::Join::Round,
        Join::Miter => kurbo::Join::Miter,
        Join::Bevel => kurbo::Join::Bevel,
    };
    Stroke::new(width).with_caps(cap).with_join(join).with_miter_limit(MITER_LIMIT)
}

/// The box round every point of `outline`, if they are all finite.
fn control_box(outline: &[PathEl]) -> Option<Rect> {
    let first = outline.first()?.end_point()?;
    outline.iter().try_fold(Rect::from_points(first, first), |bounds, element| {
        let points: &[Point] = match *element {
            PathEl::MoveTo(a) | PathEl::LineTo(a) => &[a],
            PathEl::QuadTo(a, b) => &[a, b],
            PathEl::CurveTo(a, b, c) => &[a, b, c],
            PathEl::ClosePath => &[],
        };
        element.is_finite().then(|| points.iter().fold(bounds, |bounds, &at| bounds.union_pt(at)))
    })
}

/// Closes every part. Unlike `kurbo::flatten`, this allocates nothing and bounds its work.
fn flatten(outline: impl Iterator<Item = PathEl>, edges: &mut Rasteriser) {
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    for element in outline {
        let end = element.end_point().unwrap_or(start);
        match element {
            PathEl::MoveTo(_) => edges.add(pen, std::mem::replace(&mut start, end)),
            PathEl::LineTo(_) | PathEl::ClosePath => edges.add(pen, end),
            PathEl::QuadTo(a, _) => flatten_curve(QuadBez::new(pen, a, end).raise(), edges),
            PathEl::CurveTo(a, b, _) => flatten_curve(CubicBez::new(pen, a, b, end), edges),
        }
        pen = end;
    }
    edges.add(pen, start);
}

fn flatten_curve(curve: CubicBez, edges: &mut Rasteriser) {
    const MOST_STEPS: u32 = 1024;
    let CubicBez { p0, p1, p2, p3 } = curve;
    if edges.misses([p0, p1, p2, p3]) {
        return edges.add(p0, p3);
    }
    // Wang's bound on the steps that keep within the tolerance.
    let bend = ((p2 - p1) - (p1 - p0)).hypot2().max(((p3 - p2) - (p2 - p1)).hypot2()).sqrt();
    let steps = ((0.75 * bend / TOLERANCE).sqrt() as u32).min(MOST_STEPS) + 1;
    let mut pen = p0;
    for step in 1..steps {
        let next = curve.eval(f64::from(step) / f64::from(steps));
        edges.add(std::mem::replace(&mut pen, next), next);
    }
    edges.add(pen, p3);
}
