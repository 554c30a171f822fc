//! The outline of each kind of shape.

use std::f64::consts::TAU;

use kurbo::{Arc, Ellipse, PathEl, RoundedRect, Shape};
use osdl_linear::{Rect, Vec2};

use super::{Path, Style, path::point};
use crate::draw::view::within_reach;

#[derive(Clone, Copy, Debug)]
pub(super) enum Figure<'a> {
    Rect(Rect),
    Rounded(Rect, f32),
    Ellipse(Vec2, Vec2),
    Arc { center: Vec2, radius: f32, from: f32, to: f32 },
    Line(Vec2, Vec2),
    Curve([Vec2; 4]),
    Polyline(&'a [Vec2]),
    Polygon(&'a [Vec2]),
    Path(&'a Path),
}

impl Figure<'_> {
    /// Adds the outline to `out`, within `tolerance`, and returns what is left to do to it: a
    /// border that is simply a second outline is already there. `None` if nothing shows.
    pub fn trace(self, style: Style, tolerance: f64, out: &mut Vec<PathEl>) -> Option<Style> {
        match self {
            Self::Rect(rect) => {
                return Self::Rounded(within_reach(rect), 0.0).trace(style, tolerance, out);
            }
            Self::Rounded(rect, radius) => {
                let [min, max] = [rect.min, rect.max].map(point);
                if !(min.x < max.x && min.y < max.y && radius.is_finite()) {
                    return None;
                }
                let outer = kurbo::Rect::from_points(min, max);
                let half = outer.size().min_side() / 2.0;
                let radius = f64::from(radius).clamp(0.0, half);
                let border = style.width.map(f64::from).filter(|&width| width < half);
                for inset in [0.0].into_iter().chain(border) {
                    let radius = (radius - inset).max(0.0);
                    let shape = RoundedRect::from_rect(outer.inset(-inset), radius);
                    out.extend(shape.path_elements(loosened(tolerance, radius)?));
                }
                return Some(Style { width: None, even_odd: true, ..style });
            }
            Self::Ellipse(center, radii) => {
                radii.cmpgt(Vec2::ZERO).all().then_some(())?;
                let width = style.width.filter(|&width| width < radii.min_element());
                let radii = point(radii - width.unwrap_or(0.0) / 2.0).to_vec2();
                let tolerance = loosened(tolerance, radii.x + radii.y)?;
                out.extend(Ellipse::new(point(center), radii, 0.0).path_elements(tolerance));
                out.push(PathEl::ClosePath);
                return Some(Style { width, ..style });
            }
            Self::Arc { center, radius, from, to } => {
                let (radius, sweep) = (f64::from(radius), f64::from(to) - f64::from(from));
                (radius > 0.0 && sweep.is_finite() && sweep != 0.0).then_some(())?;
                let (start, sweep) = (f64::from(from) % TAU, sweep.clamp(-TAU, TAU));
                let arc = Arc::new(point(center), (radius, radius), start, sweep, 0.0);
                out.extend(arc.path_elements(loosened(tolerance, radius)?));
                out.extend(style.width.is_none().then_some(PathEl::LineTo(point(center))));
            }
            Self::Line(from, to) => through(&[from, to], out)?,
            Self::Curve(points) => {
                let [from, first, second, to] = points.map(point);
                out.extend([PathEl::MoveTo(from), PathEl::CurveTo(first, second, to)]);
            }
            Self::Polyline(points) => through(points, out)?,
            Self::Polygon(corners) => {
                through(corners, out)?;
                out.push(PathEl::ClosePath);
            }
            Self::Path(path) => out.extend(&path.0),
        }
        Some(style)
    }
}

fn through(points: &[Vec2], out: &mut Vec<PathEl>) -> Option<()> {
    let (first, rest) = points.split_first()?;
    out.push(PathEl::MoveTo(point(*first)));
    out.extend(rest.iter().map(|&next| PathEl::LineTo(point(next))));
    Some(())
}

/// A tolerance that bounds the work on a shape of `size`, however large. `None` if that is not finite.
pub(super) fn loosened(tolerance: f64, size: f64) -> Option<f64> {
    size.is_finite().then(|| tolerance.max(size * 1e-7))
}
