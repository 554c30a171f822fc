//! Makes buttons of tilts, the wheel and the mouse's motion.

use std::collections::BTreeMap;

use osdl_linear::Vec2;

use crate::binding::Gesture;
use crate::{Control, DeadZone, Event, Pad, PadAxis, Side, Stick};

/// A tilt is pressed from here, after the dead zone.
const PRESS_TILT: f32 = 0.5;
/// It is released only under this, so that a trembling thumb presses once.
const RELEASE_TILT: f32 = 1.0 / 3.0;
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
    pub fn read(&mut self, event: &Event, zone: DeadZone, out: &mut Vec<Change>) {
        match *event {
            Event::Down(control) => out.push(Change::Down(control.into())),
            Event::Up(control) => out.push(Change::Up(control.into())),
            Event::Wheel(by) => travel(&mut self.wheel, by, by, Gesture::Wheel, out),
            Event::Tilt(pad, axis, value) => {
                self.tilts.insert((pad, axis), value);
                self.tilts.retain(|_, value| *value != 0.0);
                self.press_tilts(zone, out);
            }
            _ => {}
        }
    }

    /// `worth` is what `pixels` give to an action's value.
    pub fn read_motion(&mut self, pixels: Vec2, worth: Vec2, out: &mut Vec<Change>) {
        travel(&mut self.motion, pixels / MOTION_STEP, worth, Gesture::Motion, out);
    }

    fn press_tilts(&mut self, zone: DeadZone, out: &mut Vec<Change>) {
        let now: Vec<_> = self.tilts(zone).collect();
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
    pub fn tilts(&self, zone: DeadZone) -> impl Iterator<Item = (Signal, f32)> {
        self.tilts.iter().filter_map(move |(&(pad, axis), &value)| {
            let across = match [Stick::Left, Stick::Right].map(Stick::axes) {
                [[x, y], _] | [_, [x, y]] if axis == x => self.tilts.get(&(pad, y)),
                [[x, y], _] | [_, [x, y]] if axis == y => self.tilts.get(&(pad, x)),
                _ => None,
            };
            let amount = zone.apply(Vec2::new(value, across.copied().unwrap_or(0.0))).x.abs();
            let gesture = Gesture::Tilt { axis, negative: value < 0.0 };
            (amount > 0.0).then_some((Signal { pad: Some(pad), gesture }, amount))
        })
    }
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
        match control {
            Control::Key(key) => Self { pad: None, gesture: Gesture::Key(key) },
            Control::Mouse(button) => Self { pad: None, gesture: Gesture::Mouse(button) },
            Control::Pad(pad, button) => Self { pad: Some(pad), gesture: Gesture::Pad(button) },
        }
    }
}
