//! Curves by their own parameter, which runs from zero to their number of spans.

use osdl_linear::glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::error::{finite, require, signed};
use crate::{Error, Space};

const MAX_CONTROLS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Curve<V> {
    Arc { center: V, from: V, toward: V, angle: f32 },
    Bezier(Vec<V>),
    Spline(Vec<V>),
}

impl<V: Space> Curve<V> {
    pub fn check(&self) -> Result<(), Error> {
        let all_finite =
            |points: &[V]| points.iter().try_for_each(|&at| finite(at, "a point").map(drop));
        match self {
            Self::Arc { center, from, toward, angle } => {
                all_finite(&[*center, *from, *toward])?;
                signed(*angle, "an angle")?;
                let is_across = (*from - *center)
                    .normalized()
                    .wide()
                    .cross(toward.normalized().wide())
                    .length()
                    > 1e-6;
                require(
                    is_across,
                    "an arc's direction",
                    "across its radius, and neither of them zero",
                )
            }
            Self::Bezier(points) => {
                let is_sound = (2..=MAX_CONTROLS).contains(&points.len());
                require(is_sound, "the number of control points", "from 2 to 16")?;
                all_finite(points)
            }
            Self::Spline(points) => {
                require(points.len() >= 2, "the number of a spline's points", "2 or more")?;
                all_finite(points)
            }
        }
    }

    pub fn spans(&self) -> usize {
        if let Self::Spline(points) = self { points.len() - 1 } else { 1 }
    }

    /// The point, and its derivative.
    pub fn at(&self, parameter: f64) -> (DVec3, DVec3) {
        match self {
            Self::Arc { center, from, toward, angle } => {
                let (spoke, angle) = (from.wide() - center.wide(), f64::from(*angle));
                let side = toward.wide().reject_from(spoke).normalize() * spoke.length();
                let (sin, cos) = libm::sincos(angle * parameter);
                (center.wide() + spoke * cos + side * sin, (side * cos - spoke * sin) * angle)
            }
            Self::Bezier(points) => {
                let mut controls = [DVec3::ZERO; MAX_CONTROLS];
                controls.iter_mut().zip(points).for_each(|(control, at)| *control = at.wide());
                casteljau(&mut controls[..points.len()], parameter)
            }
            Self::Spline(points) => {
                let span = (parameter as usize).min(points.len() - 2);
                casteljau(&mut span_controls(points, span), parameter - span as f64)
            }
        }
    }

    /// By Gauss's rule of three points.
    pub fn length(&self, from: f64, to: f64) -> f64 {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let speed = |offset: f64| self.at(middle + half * offset).1.length();
        let node = 0.6_f64.sqrt();
        half * (5.0 * speed(-node) + 8.0 * speed(0.0) + 5.0 * speed(node)) / 9.0
    }
}

fn casteljau(controls: &mut [DVec3], part: f64) -> (DVec3, DVec3) {
    let blend = |a: DVec3, b: DVec3| a * (1.0 - part) + b * part;
    for count in (2..controls.len()).rev() {
        (0..count).for_each(|index| controls[index] = blend(controls[index], controls[index + 1]));
    }
    (blend(controls[0], controls[1]), (controls[1] - controls[0]) * (controls.len() - 1) as f64)
}

/// The cubic from one point of a spline to the next.
fn span_controls<V: Space>(points: &[V], span: usize) -> [DVec3; 4] {
    let last = points.len() - 1;
    let is_closed = points[0] == points[last];
    let (start, end) = (points[span].wide(), points[span + 1].wide());
    let before = span.checked_sub(1).or(is_closed.then(|| last - 1));
    let after = if span + 1 < last { Some(span + 2) } else { is_closed.then_some(1) };
    let handle = |outer: Option<usize>, own: DVec3, other: DVec3| {
        let (arriving, leaving) =
            (outer.map_or(DVec3::ZERO, |at| own - points[at].wide()), other - own);
        let (a, b) = (arriving.length().sqrt(), leaving.length().sqrt());
        if a == 0.0 || b == 0.0 {
            return own + leaving / 3.0;
        }
        own + (arriving * (b * b / a) + leaving * a) / (3.0 * (a + b))
    };
    [start, handle(before, start, end), handle(after, end, start), end]
}
