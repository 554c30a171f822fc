//! Turns the mouse, the keys and the pads into what they ask of the board.

use osdl::Tick;
use osdl::input::{Control, Event, Input, Key, MouseButton, PadButton, Stick};
use osdl::linear::Vec2;

use crate::view::bench::{STAGE, stage_corner};
use crate::view::puzzle::{Tool, layout};

/// How fast keys and pads move the cursor, at first and after `RAMP` seconds, in pixels a second.
const SPEEDS: (f32, f32) = (180.0, 720.0);
const RAMP: f32 = 0.5;

const DIGITS: [Key; 8] = [
    Key::Digit1,
    Key::Digit2,
    Key::Digit3,
    Key::Digit4,
    Key::Digit5,
    Key::Digit6,
    Key::Digit7,
    Key::Digit8,
];

#[derive(Clone, Copy, Debug)]
pub enum Order {
    Press(Vec2),
    Release(Vec2),
    /// Drops what is in hand, or else removes what is there.
    Erase(Vec2),
    Take(Tool),
    /// The next tool, or the one before.
    Cycle {
        forward: bool,
    },
    Undo,
    Redo,
}

/// The cursor, which follows whichever device moved last.
#[derive(Debug, Default)]
pub struct Cursor {
    /// On the stage. It has no place while the mouse is out of the window.
    pub at: Option<Vec2>,
    /// A pad was used since the mouse last moved.
    pub on_pad: bool,
    steered: bool,
    /// For how many seconds it has been steered without a stop.
    run: f32,
}

impl Cursor {
    /// This tick's orders, in the order that they were given.
    pub fn read(&mut self, tick: &Tick) -> Vec<Order> {
        let (input, corner) = (tick.input(), stage_corner(tick.size()));
        self.steer(input, tick.seconds());
        let mut orders = Vec::new();
        for event in input.events() {
            match *event {
                Event::PointerMoved(at) => {
                    *self = Self { at: Some(at - corner), ..Self::default() }
                }
                Event::Down(control) => {
                    self.on_pad |= matches!(control, Control::Pad(..));
                    orders.extend(self.order(control, input));
                }
                Event::Up(control) if presses(control) => {
                    orders.extend(self.at.map(Order::Release))
                }
                _ => {}
            }
        }
        if !self.steered {
            self.at = input.pointer().map(|at| at - corner);
        }
        orders
    }

    fn steer(&mut self, input: &Input, seconds: f32) {
        let of_pad = |pad| {
            let held = |button| f32::from(input.held((pad, button)));
            let (x, y) = (
                held(PadButton::Right) - held(PadButton::Left),
                held(PadButton::Down) - held(PadButton::Up),
            );
            input.stick(pad, Stick::Left) + Vec2::new(x, y)
        };
        let pads: Vec2 = input.pads().map(of_pad).sum();
        let keys = if commands(input) { Vec2::ZERO } else { input.direction() };
        let way = (pads + keys).clamp_length_max(1.0);
        self.run = if way == Vec2::ZERO { 0.0 } else { (self.run + seconds).min(RAMP) };
        self.on_pad |= pads != Vec2::ZERO;
        if way != Vec2::ZERO || self.on_pad {
            let speed = SPEEDS.0 + (SPEEDS.1 - SPEEDS.0) * self.run / RAMP;
            let at = self.at.unwrap_or(layout::BOARD.center()) + way * speed * seconds;
            (self.at, self.steered) = (Some(at.clamp(Vec2::ZERO, STAGE)), true);
        }
    }

    fn order(&self, control: Control, input: &Input) -> Option<Order> {
        match control {
            _ if presses(control) => self.at.map(Order::Press),
            Control::Mouse(MouseButton::Right)
            | Control::Key(Key::Delete | Key::Backspace)
            | Control::Pad(_, PadButton::West) => self.at.map(Order::Erase),
            Control::Pad(_, PadButton::LeftShoulder) => Some(Order::Cycle { forward: false }),
            Control::Pad(_, PadButton::RightShoulder) => Some(Order::Cycle { forward: true }),
            Control::Key(key) if commands(input) => {
                match (input.letter(key).filter(char::is_ascii), key) {
                    (Some('z'), _) | (None, Key::Z) if !shifts(input) => Some(Order::Undo),
                    (Some('y' | 'z'), _) | (None, Key::Y | Key::Z) => Some(Order::Redo),
                    _ => None,
                }
            }
            Control::Key(key) => {
                Tool::all().zip(DIGITS).find(|it| it.1 == key).map(|it| Order::Take(it.0))
            }
            _ => None,
        }
    }
}

fn presses(control: Control) -> bool {
    matches!(
        control,
        Control::Mouse(MouseButton::Left)
            | Control::Key(Key::Space)
            | Control::Pad(_, PadButton::South)
    )
}

fn commands(input: &Input) -> bool {
    [Key::LeftCtrl, Key::RightCtrl, Key::LeftMeta, Key::RightMeta]
        .into_iter()
        .any(|key| input.held(key))
}

pub fn shifts(input: &Input) -> bool {
    input.held(Key::LeftShift) || input.held(Key::RightShift)
}
