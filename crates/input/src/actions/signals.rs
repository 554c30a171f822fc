//! Makes buttons of tilts, the wheel and the mouse's motion.

use std::collections::BTreeMap;

use osdl_linear::Vec2;

use crate::binding::Gesture;
use crate::{Bindings, Control, Event, Pad, PadAxis, Side, Stick};

/// A tilt is pressed from here, after the dead zone.
const PRESS_TILT: f32 = 0.5;
/// It is released only under this, so that a trembling thumb presses once.
const RELEASE_TILT: f32 = 1.0 / 3.0;
/// A four-way stick leaves its side for one along which it is tilted this many times as far.
const TURN_RATIO: f32 = 1.3;
/// In pixels.
const MOTION_STEP: f32 = 32.0;
/// The most taps that one turn of the wheel or one motion gives.
const MAX_TAPS: f32 = 64.0;

/// A gesture, and the pad that it is made on if it is a pad's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signal {
    pub pad: Option<Pad>,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Down(Signal),
    Up(Signal),
    /// The wheel or the mouse went by `amount`, which completes this many taps.
    Travel {
        signal: Signal,
        amount: f32,
        taps: u8,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Signals {
    /// Raw, and only those that are not zero.
    tilts: BTreeMap<(Pad, PadAxis), f32>,
    tilted: Vec<Signal>,
    /// The way gone since the last tap, in taps.
    wheel: Vec2,
    motion: Vec2,
}

impl Signals {
    pub fn read<A>(&mut self, event: &Event, bindings: &Bindings<A>, out: &mut Vec<Change>) {
        match *event {
            Event::Down(control) => out.push(Change::Down(control.into())),
            Event::Up(control) => out.push(Change::Up(control.into())),
            Event::Wheel(by) => travel(&mut self.wheel, by, by, Gesture::Wheel, out),
            Event::Tilt(pad, axis, value) => {
                self.tilts.insert((pad, axis), value);
                self.tilts.retain(|_, value| *value != 0.0);
                // Between a stick's two axes, it points where it never did.
                if bindings.four_way.is_none() {
                    self.press_tilts(bindings, out);
                }
            }
            _ => {}
        }
    }

    /// `worth` is what `pixels` give to an action's value.
    pub fn read_motion(&mut self, pixels: Vec2, worth: Vec2, out: &mut Vec<Change>) {
        travel(&mut self.motion, pixels / MOTION_STEP, worth, Gesture::Motion, out);
    }

    pub fn press_tilts<A>(&mut self, bindings: &Bindings<A>, out: &mut Vec<Change>) {
        let now = self.tilts(bindings);
        let is_over =
            |signal: Signal| !now.iter().any(|&(it, by)| it == signal && by >= RELEASE_TILT);
        out.extend(self.tilted.extract_if(.., |signal| is_over(*signal)).map(Change::Up));
        for (signal, amount) in now {
            if amount >= PRESS_TILT && !self.tilted.contains(&signal) {
                self.tilted.push(signal);
                out.push(Change::Down(signal));
            }
        }
    }

    /// Each half of an axis that is out of the dead zone, and by how much.
    pub fn tilts<A>(&self, bindings: &Bindings<A>) -> Vec<(Signal, f32)> {
        let raw = |pad, axis| self.tilts.get(&(pad, axis)).copied().unwrap_or(0.0);
        let mut tilts = Vec::new();
        for (&(pad, axis), &value) in &self.tilts {
            let sticks = [Stick::Left, Stick::Right].map(Stick::axes);
            let Some(axes) = sticks.into_iter().find(|axes| axes.contains(&axis)) else {
                tilts.push(half(pad, axis, bindings.dead_zone.apply(Vec2::X * value).x));
                continue;
            };
            let tilt = bindings.dead_zone.apply(axes.map(|axis| raw(pad, axis)).into());
            tilts.push(match bindings.four_way {
                Some(right) => self.nearest_side(pad, axes, tilt, right),
                None => half(pad, axis, tilt[usize::from(axis == axes[1])]),
            });
        }
        tilts.dedup();
        tilts.retain(|&(_, amount)| amount > 0.0);
        tilts
    }

    fn nearest_side(&self, pad: Pad, axes: [PadAxis; 2], tilt: Vec2, right: Vec2) -> (Signal, f32) {
        let across = half(pad, axes[0], tilt.dot(right));
        let along = half(pad, axes[1], tilt.dot(right.perp()));
        let claim = |(side, amount): (Signal, f32)| match self.tilted.contains(&side) {
            true => amount * TURN_RATIO,
            false => amount,
        };
        (if claim(along) > claim(across) { along.0 } else { across.0 }, tilt.length())
    }
}

/// The half of an axis that `value` is on, and how far along it.
fn half(pad: Pad, axis: PadAxis, value: f32) -> (Signal, f32) {
    (Signal { pad: Some(pad), gesture: Gesture::Tilt { axis, negative: value < 0.0 } }, value.abs())
}

fn travel(gone: &mut Vec2, by: Vec2, worth: Vec2, to: fn(Side) -> Gesture, out: &mut Vec<Change>) {
    for (axis, sides) in Side::ALL.chunks(2).enumerate() {
        if by[axis] != 0.0 && by[axis].is_finite() {
            // Turning back starts afresh.
            let way = by[axis] + if gone[axis] * by[axis] > 0.0 { gone[axis] } else { 0.0 };
            gone[axis] = way.fract();
            let signal = Signal { pad: None, gesture: to(sides[usize::from(way > 0.0)]) };
            let taps = way.abs().min(MAX_TAPS) as u8;
            out.push(Change::Travel { signal, amount: worth[axis].abs(), taps });
        }
    }
}

impl From<Control> for Signal {
    fn from(control: Control) -> Self {
        let pad = if let Control::Pad(pad, _) = control { Some(pad) } else { None };
        Self { pad, gesture: control.into() }
    }
}
