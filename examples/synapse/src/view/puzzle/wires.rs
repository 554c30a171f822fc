//! Wires: round at their bends, with a hop over each crossing and a dot at each fork.

use std::f32::consts::PI;

use osdl::graphic::{Cap, Color, Join};
use osdl::linear::{IVec2, Vec2, vec2};

use super::board::felt;
use super::layout::point;
use super::{Pin, Sight, Target, Tool};
use crate::look::Palette;
use crate::rules::circuit::{Route, Signals};
use crate::view::bench::{Pen, Sign};

const BEND: f32 = 8.0;
const HOP: f32 = 8.0;
/// The sparks on a wire that is on: how far apart they are, and how far they go in a second.
const SPARKS: (f32, f32) = (30.0, 70.0);

pub(super) fn signal_color(palette: &Palette, signal: Option<bool>) -> Color {
    match signal {
        Some(true) => palette.cyan,
        Some(false) => palette.panel_light.mix(palette.muted, 0.42),
        None => palette.panel_light.mix(palette.muted, 0.22),
    }
}

impl Sight<'_> {
    /// On, a wire is bright and carries sparks. Off, it is plain. With no signal, it is dotted.
    pub(super) fn wires(&self, pen: &mut Pen, signals: &Signals) {
        let palette = pen.palette;
        let lines: Vec<_> = self.routes.iter().map(|route| self.line(route)).collect();
        for (route, (line, _)) in self.routes.iter().zip(&lines) {
            let hovered = self.target == Some(Target::Wire(route.wire.to))
                && self.ghost.is_none()
                && !self.installed;
            let halo = match self.tool {
                Some(Tool::Eraser) if hovered => palette.bad.with_opacity(0.7),
                _ if hovered => palette.cream.with_opacity(0.35),
                _ if signals.of(route.wire.from) == Some(true) => {
                    felt(&palette).mix(palette.cyan, 0.16)
                }
                _ => continue,
            };
            pen.list.polyline(line, halo).stroke(11.0).join(Join::Round);
        }
        for (route, (line, _)) in self.routes.iter().zip(&lines) {
            let signal = signals.of(route.wire.from);
            let color = signal_color(&palette, signal);
            if signal.is_some() {
                pen.list.polyline(line, color).stroke(4.0).join(Join::Round);
            } else {
                beads(line, 7.0, 0.0).for_each(|at| drop(pen.list.circle(at, 2.2, color)));
            }
        }
        for (route, (line, hops)) in self.routes.iter().zip(&lines) {
            let signal = signals.of(route.wire.from);
            let color = signal_color(&palette, signal);
            for &hop in hops {
                // The wire underneath is cut on both sides of the hop.
                let arch: Vec<_> = arch(hop, 1.0).collect();
                pen.list.polyline(&arch[2..7], felt(&palette)).stroke(10.0);
                pen.list.polyline(&arch, color).stroke(4.0).join(Join::Round);
            }
            if route.fork > 0 {
                pen.list.circle(point(route.points[route.fork]), 6.5, color);
            }
            if signal == Some(true) {
                for at in beads(line, SPARKS.0, pen.seconds * SPARKS.1 % SPARKS.0) {
                    pen.list.circle(at, 3.0, Color::WHITE);
                }
            }
        }
    }

    /// The line of a route, and the crossings at which it hops.
    fn line(&self, route: &Route) -> (Vec<Vec2>, Vec<Vec2>) {
        let others = || self.routes.iter().filter(|other| other.wire.from != route.wire.from);
        let forks =
            |at: IVec2| self.routes.iter().any(|it| it.fork > 0 && it.points[it.fork] == at);
        let (mut line, mut hops) = (vec![point(route.points[0])], Vec::new());
        for three in route.points.windows(3) {
            let (at, come, go) =
                (point(three[1]), (three[1] - three[0]).as_vec2(), (three[2] - three[1]).as_vec2());
            if come != go && forks(three[1]) {
                line.push(at);
            } else if come != go {
                let (from, to) = (at - come * BEND, at + go * BEND);
                line.extend(
                    [0.0, 0.25, 0.5, 0.75, 1.0].map(|t| from.lerp(at, t).lerp(at.lerp(to, t), t)),
                );
            } else if go.y == 0.0 && others().any(|other| other.points.contains(&three[1])) {
                line.extend(arch(at, go.x));
                hops.push(at);
            }
        }
        line.extend(route.points.last().map(|&last| point(last)));
        (line, hops)
    }

    pub(super) fn loose_end(&self, pen: &mut Pen) {
        let Some((end, from)) = self.loose_end.and_then(|end| Some((end, self.pin(end.from)?)))
        else {
            return;
        };
        let way = if matches!(end.from, Pin::Source(_)) { 1.0 } else { -1.0 };
        let pull = Vec2::X * way * (from.distance(end.to) * 0.45).min(90.0);
        let curve = [from, from + pull, end.to - pull, end.to];
        let color = if end.loops { pen.palette.bad } else { pen.palette.gold };
        pen.list.curve(curve, pen.palette.ink).stroke(8.0).cap(Cap::Round);
        pen.list.curve(curve, color).stroke(4.0).cap(Cap::Round);
        if end.loops {
            pen.badge(Sign::Cross, end.to + vec2(-20.0, -20.0), color);
        }
    }
}

/// Half a circle over `at`, to the right if `way` is 1, and to the left if it is -1.
fn arch(at: Vec2, way: f32) -> impl Iterator<Item = Vec2> {
    (0..=8).map(move |step| at - Vec2::from_angle(PI * step as f32 / 8.0) * vec2(way, 1.0) * HOP)
}

/// Points along `line`, `gap` apart, from `first` along it.
pub(crate) fn beads(line: &[Vec2], gap: f32, first: f32) -> impl Iterator<Item = Vec2> {
    let (mut line, mut along) = (line, first);
    std::iter::from_fn(move || {
        loop {
            let &[from, to, ..] = line else { return None };
            let length = from.distance(to);
            if along < length {
                along += gap;
                return Some(from.lerp(to, (along - gap) / length));
            }
            (line, along) = (&line[1..], along - length);
        }
    })
}
