//! Gradients, as polygons with a colour at each corner.

use std::f64::consts::{PI, TAU};

use osdl_linear::{
    UVec2, Vec2,
    glam::{DMat2, DVec2},
};

use super::{
    Outcome,
    band::BLOCK,
    batch::Corner,
    facet::tinted,
    painter::{Painter, gray},
    polygon::{Polygon, Ramp},
};
use crate::draw::{Area, Shade};

/// How far the wedges of a radial gradient may stray from its circles, in pixels.
const STRAY: f64 = 1.0 / 32.0;

impl Painter {
    pub fn shade(&mut self, shade: &Shade, area: Area, color: u32) -> Outcome {
        let (origin, [first, second]) =
            (shade.start.as_dvec2(), shade.axes.map(|it| it.as_dvec2()));
        let ramp = |gain| Ramp { origin, value: 0.0, gain };
        if !shade.radial || first == DVec2::ZERO && second == DVec2::ZERO {
            return self.stripes(shade, Polygon::of_area(area), &ramp(first), color);
        }
        if area.size().max_element() <= BLOCK {
            return self.bake_shade(shade, area, color, |_, _| u8::MAX);
        }
        // Within a thin wedge, the distance from the centre changes nearly evenly.
        let radius = first.length().min(second.length()).recip();
        let count = (PI * (radius / STRAY).sqrt() / 2.0).clamp(64.0, 1024.0).ceil();
        let angle = TAU / count;
        let axes = DMat2::from_cols(first, second);
        let toward = |angle: f64| ramp(axes * DVec2::from_angle(angle));
        // Halfway between the polygon outside each circle and the one inside it.
        let stretch = 2.0 / (1.0 + libm::cos(angle / 2.0));
        let (from, to) = angles(area, origin, axes.transpose());
        let start = (from / angle).floor() as i32;
        for index in start..((to / angle).ceil() as i32).min(start + count as i32) {
            let side = |index: i32| toward(f64::from(index).rem_euclid(count) * angle + PI / 2.0);
            let mut wedge = Polygon::of_area(area);
            wedge.cut_below(&side(index), 0.0);
            let wedge = wedge.cut_below(&side(index + 1), 0.0);
            let outward = toward((f64::from(index) + 0.5) * angle).gain * stretch;
            self.stripes(shade, wedge, &ramp(outward), color)?;
        }
        Ok(())
    }

    /// Draws the gradient over a block, through the `coverage` of each of its pixels.
    pub fn bake_shade(
        &mut self,
        shade: &Shade,
        area: Area,
        color: u32,
        coverage: impl Fn(u32, u32) -> u8,
    ) -> Outcome {
        let first = UVec2::new(area.left.into(), area.top.into());
        self.batch.bake(&mut self.cache.pages, (area, color), area.size(), |y, row| {
            for (x, pixel) in (0..).zip(row) {
                *pixel = match coverage(x, y) {
                    0 => 0,
                    part => tinted(color_at(shade, first + UVec2::new(x, y)), gray(part)),
                };
            }
        })
    }

    /// Cuts `rest` at each stop. `place` gives the place along the gradient.
    fn stripes(&mut self, shade: &Shade, mut rest: Polygon, place: &Ramp, color: u32) -> Outcome {
        self.batch.read_nothing()?;
        let stops = shade.stops();
        for index in 0..=stops.len() {
            let stripe = stops.get(index).map(|stop| rest.cut_below(place, stop.0.into()));
            self.batch.polygon(stripe.unwrap_or(rest).placed().map(|point| Corner {
                position: point.as_vec2(),
                texel: None,
                color: tinted(before_stop(stops, index, place.at(point)), color),
            }));
        }
        Ok(())
    }
}

/// The angles between which `area` lies, seen from `center` through `map`.
fn angles(area: Area, center: DVec2, map: DMat2) -> (f64, f64) {
    let (min, max) = (area.rect().min.as_dvec2() - center, area.rect().max.as_dvec2() - center);
    if min.max_element() <= 0.0 && max.min_element() >= 0.0 {
        return (0.0, TAU);
    }
    let middle = map * (min + max);
    let turns = [min, min.with_x(max.x), max, min.with_y(max.y)]
        .map(|corner| libm::atan2(middle.perp_dot(map * corner), middle.dot(map * corner)));
    let heading = libm::atan2(middle.y, middle.x);
    (
        heading + turns.into_iter().fold(0.0, f64::min),
        heading + turns.into_iter().fold(0.0, f64::max),
    )
}

fn color_at(shade: &Shade, pixel: UVec2) -> [f64; 4] {
    let offset = pixel.as_vec2() + 0.5 - shade.start;
    let point = Vec2::from(shade.axes.map(|axis| axis.dot(offset)));
    let place = if shade.radial { point.length_squared().sqrt() } else { point.x };
    before_stop(shade.stops(), shade.stops().partition_point(|stop| stop.0 < place), place.into())
}

/// Alpha, red, green and blue at `place`, in the stripe that ends at the stop `index`.
fn before_stop(stops: &[(f32, u32)], index: usize, place: f64) -> [f64; 4] {
    let (from, to) = (stops[index.saturating_sub(1)], stops[index.min(stops.len() - 1)]);
    let share = (place - f64::from(from.0)) / f64::from(to.0 - from.0);
    let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
    let [first, last] = [from.1, to.1].map(|color| color.to_be_bytes().map(f64::from));
    [0, 1, 2, 3].map(|at| first[at] + (last[at] - first[at]) * share)
}
