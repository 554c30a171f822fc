//! The board, with its gates, its pins and what the player is about to put on it.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Curve, Easing, IVec2, Rect, Vec2, vec2};

use super::layout::{self, BOARD, PITCH, point};
use super::wires::signal_color;
use super::{Blueprint, Ghost, Pin, Pointer, Sight, Target, Tool};
use crate::look::Palette;
use crate::rules::circuit::{Signals, grid};
use crate::view::bench::{Finish, Pen, Pictures, Sign};

/// How long a gate takes to settle, in seconds.
const LANDING: f32 = 0.3;

/// The colour of the board.
pub(super) fn felt(palette: &Palette) -> Color {
    palette.ink.mix(Color::hex(0x123a5c), 0.4)
}

impl Sight<'_> {
    pub(super) fn board(&self, pen: &mut Pen) {
        let signals = self.puzzle.signals(self.circuit, self.row);
        self.ground(pen);
        self.terminals(pen, &signals);
        self.wires(pen, &signals);
        self.parts(pen);
        self.loose_end(pen);
        self.pins(pen, &signals);
        self.point_out(pen);
    }

    pub(super) fn pin(&self, pin: Pin) -> Option<Vec2> {
        let place = match pin {
            Pin::Source(source) => {
                self.puzzle.sources(self.circuit).iter().find(|it| it.0 == source)?.1
            }
            Pin::Sink(sink) => self.puzzle.sinks(self.circuit).iter().find(|it| it.0 == sink)?.1,
        };
        Some(point(place))
    }

    fn ground(&self, pen: &mut Pen) {
        let (palette, face) = (pen.palette, felt(&pen.palette));
        let edge = if self.installed { palette.good } else { palette.panel_light };
        pen.plate(BOARD, 14.0, palette.panel, edge);
        let field = Rect {
            min: vec2(point(IVec2::ZERO).x, BOARD.min.y + 2.0),
            max: vec2(point(grid::LAST).x, BOARD.max.y - 2.0),
        };
        pen.list.rect(field, face);
        for x in [field.min.x, field.max.x] {
            pen.list
                .rect(Rect::new(x - 1.0, field.min.y, 2.0, field.height()), palette.panel_light);
        }
        for (x, y) in (1..grid::LAST.x).flat_map(|x| (0..=grid::LAST.y).map(move |y| (x, y))) {
            let strength = if x % 4 == 0 && y % 4 == 0 { 0.34 } else { 0.14 };
            let dot = Rect::from_center_size(point(IVec2::new(x, y)), Vec2::splat(2.0));
            pen.list.rect(dot, face.mix(palette.muted, strength));
        }
        for corner in BOARD.grown(-15.0).corners() {
            pen.sign(Sign::Screw, corner);
        }
        // While a gate is in hand, each shows the room that it keeps round itself.
        let Some(ghost) = self.ghost.filter(|ghost| BOARD.contains(ghost.at)) else { return };
        for part in self.circuit.parts() {
            let in_the_way = ghost.blueprint == Blueprint::Red
                && grid::collide(part.place, layout::nearest_point(ghost.at));
            let color = if in_the_way { palette.bad } else { palette.muted };
            pen.list.rounded_rect(footprint(point(part.place)), 10.0, color.with_opacity(0.13));
        }
    }

    fn parts(&self, pen: &mut Pen) {
        for (index, part) in self.circuit.parts().iter().enumerate() {
            let (at, symbol) = (point(part.place), pen.pictures.gate(part.gate, Finish::Colour));
            let age = self
                .landed
                .filter(|it| it.0 == part.place)
                .map_or(1.0, |it| (it.1 / LANDING).min(1.0));
            if age < 1.0 {
                let ring = pen.palette.cream.with_opacity(0.6 * (1.0 - age));
                pen.list.circle(at, 34.0 + 34.0 * age, ring).stroke(3.0);
            }
            let hovered =
                self.target == Some(Target::Part(index)) && self.ghost.is_none() && !self.installed;
            let (flash, amount) = match self.tool {
                Some(Tool::Eraser) => (pen.palette.bad, 0.65),
                _ => (Color::WHITE, 0.25),
            };
            symbol.draw(pen.list, at + vec2(2.0, 4.0)).tint(Color::BLACK).opacity(0.3);
            let scale = 1.3 - 0.3 * Easing::Out(Curve::Back).apply(age);
            symbol.draw(pen.list, at).scale(scale).flash(flash, if hovered { amount } else { 0.0 });
        }
    }

    fn pins(&self, pen: &mut Pen, signals: &Signals) {
        let (palette, wires) = (pen.palette, self.circuit.wires());
        let sources = self.puzzle.sources(self.circuit).into_iter().map(|(source, place)| {
            (
                Pin::Source(source),
                place,
                signals.of(source),
                wires.iter().any(|it| it.from == source),
            )
        });
        let sinks = self.puzzle.sinks(self.circuit).into_iter().map(|(sink, place)| {
            (Pin::Sink(sink), place, signals.at(sink), self.circuit.feed(sink).is_some())
        });
        for (pin, place, signal, wired) in sources.chain(sinks) {
            let invited = match (self.loose_end.map(|end| end.from), pin) {
                (Some(Pin::Source(from)), Pin::Sink(to)) => {
                    !wired && self.circuit.can_connect(from, to).is_ok()
                }
                (Some(Pin::Sink(to)), Pin::Source(from)) => {
                    self.circuit.can_connect(from, to).is_ok()
                }
                _ => false,
            };
            let hovered =
                self.target == Some(Target::Pin(pin)) && self.tool.is_none() && !self.installed;
            let (at, radius) = (
                point(place),
                if hovered {
                    9.0
                } else if wired {
                    5.0
                } else {
                    7.0
                },
            );
            if invited {
                let ring = palette.gold.with_opacity(0.9 - 0.4 * pen.beat());
                pen.list.circle(at, 14.0 + 2.0 * pen.beat(), ring).stroke(2.0);
            }
            pen.list.circle(at, radius + 2.0, palette.ink);
            pen.list.circle(
                at,
                radius,
                if wired { signal_color(&palette, signal) } else { palette.cream },
            );
            if !wired {
                pen.list.circle(
                    at,
                    radius - 3.5,
                    if signal == Some(true) {
                        palette.cyan.mix(palette.ink, 0.2)
                    } else {
                        palette.ink
                    },
                );
            }
        }
    }

    /// Shows the place or the gesture that the advice speaks of.
    fn point_out(&self, pen: &mut Pen) {
        let (palette, beat) = (pen.palette, pen.beat());
        match self.advice.pointer {
            Some(Pointer::Place(place)) => {
                let color = palette.gold.with_opacity(0.45 + 0.4 * beat);
                pen.list
                    .rounded_rect(footprint(point(place)).grown(3.0 * beat), 12.0, color)
                    .stroke(3.0);
            }
            Some(Pointer::Unwired(sink)) => {
                let Some(at) = self.pin(Pin::Sink(sink)) else { return };
                pen.list.circle(at, 16.0 + 4.0 * beat, palette.bad).stroke(3.0);
                pen.badge(Sign::Cross, at + vec2(-18.0, -20.0), palette.bad);
            }
            Some(Pointer::Drag(from, to)) => {
                let Some((from, to)) = self.pin(Pin::Source(from)).zip(self.pin(Pin::Sink(to)))
                else {
                    return;
                };
                let way = Easing::InOut(Curve::Sine)
                    .apply((pen.seconds * 0.8 % 1.6 - 0.2).clamp(0.0, 1.0));
                let dots = from.distance(to) / 14.0;
                for dot in 1..(dots * way) as u32 {
                    pen.list.circle(from.lerp(to, dot as f32 / dots), 2.5, palette.gold);
                }
                for end in [from, to] {
                    pen.list.circle(end, 14.0 + 2.0 * beat, palette.gold).stroke(3.0);
                }
                pen.pictures.sign(Sign::Probe).draw(pen.list, from.lerp(to, way)).opacity(0.8);
            }
            Some(Pointer::Tile(_)) | None => {}
        }
    }
}

fn footprint(at: Vec2) -> Rect {
    Rect::from_center_size(at, grid::SPACING.as_vec2() * PITCH - 4.0)
}

impl Ghost {
    /// A see-through gate, whose badge and frame say the same as its colour.
    pub fn draw(self, list: &mut DrawList, pictures: &Pictures, palette: &Palette) {
        let (color, sign) = match self.blueprint {
            Blueprint::Green => (palette.good, Sign::Plus),
            Blueprint::Red => (palette.bad, Sign::Cross),
            Blueprint::Grey => (Color::hex(0xa2a4ae), Sign::Minus),
        };
        let frame = footprint(self.at);
        pictures.gate(self.gate, Finish::White).draw(list, self.at).tint(color).opacity(0.8);
        if !BOARD.contains(self.at) {
            return;
        }
        list.rounded_rect(frame, 10.0, color.with_opacity(0.12));
        list.rounded_rect(frame, 10.0, color.with_opacity(0.7)).stroke(2.0);
        let corner = vec2(frame.max.x - 4.0, frame.min.y + 4.0);
        if self.blueprint == Blueprint::Grey {
            pictures.crystal.scaled(0.75).draw(list, corner - Vec2::X * 22.0);
        }
        pictures.badge(list, sign, corner, color, palette.ink);
    }
}
