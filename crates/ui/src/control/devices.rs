//! Sorts a tick's events into the UI's and the world's.

use std::{mem, time::Duration};

use osdl_input::{Control, Event, Input, Key, Pad, PadAxis, Stick};
use osdl_linear::IVec2;

use super::{Edit, Id, Intent, keys::Command};
use crate::Ui;

const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);
/// A stick points from the first tilt until it falls under the second, so that it never flickers.
const STICK_ON: f32 = 0.5;
const STICK_OFF: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Devices {
    pub input: Input,
    /// Whether the pointer was used after the keys and the pad.
    pub pointing: bool,
    /// A widget that looks pressed while this control is held.
    pub pressing: Option<(Control, Id)>,
    /// The held controls whose press the world was not given.
    kept: Vec<Control>,
    repeat: Option<Repeat>,
    axes: Vec<Axis>,
    /// The pad whose stick points, and where.
    stick: Option<(Pad, IVec2)>,
}

struct Repeat {
    /// With none, the stick.
    control: Option<Control>,
    command: Command,
    due: Duration,
}

struct Axis {
    pad: Pad,
    axis: PadAxis,
    tilt: f32,
    /// What the world was last told.
    told: f32,
}

impl Devices {
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    pub fn shift(&self) -> bool {
        self.holds([Key::LeftShift, Key::RightShift])
    }

    /// Ctrl or Command. AltGr, which some systems report as Ctrl with Alt, types characters.
    pub fn command(&self) -> bool {
        self.holds([Key::LeftCtrl, Key::RightCtrl, Key::LeftMeta, Key::RightMeta]) && !self.alt()
    }

    pub fn alt(&self) -> bool {
        self.holds([Key::LeftAlt, Key::RightAlt])
    }

    fn holds<const N: usize>(&self, keys: [Key; N]) -> bool {
        keys.into_iter().any(|key| self.input.held(key))
    }

    /// Forgets what is no longer held, as when a pad is unplugged.
    fn release(&mut self) {
        let input = &self.input;
        self.kept.retain(|&control| input.held(control));
        self.pressing.take_if(|(control, _)| !input.held(*control));
        self.repeat.take_if(|repeat| repeat.control.is_some_and(|control| !input.held(control)));
    }
}

impl Ui {
    pub(crate) fn route(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        for command in mem::take(&mut self.focus.waiting) {
            self.obey(command, false);
        }
        let mut for_the_world = Vec::new();
        self.retell_axes(&mut for_the_world);
        for event in events {
            let again = matches!(event, Event::Down(control) if self.devices.input.held(control));
            // One at a time, so that each event is judged by the keys and the pointer of its moment.
            self.devices.input.advance([event.clone()]);
            let kept = match event {
                Event::Down(control) if again => self.devices.kept.contains(&control),
                _ => self.take(&event),
            };
            self.devices.release();
            if !kept {
                for_the_world.push(event);
            }
        }
        self.follow_stick();
        self.repeat();
        for_the_world
    }

    /// Acts on an event, and returns whether it is the UI's own.
    fn take(&mut self, event: &Event) -> bool {
        let modal = self.is_modal();
        match *event {
            Event::Down(control) => {
                let kept = self.press(control) || modal;
                if kept {
                    self.devices.kept.push(control);
                }
                return kept;
            }
            Event::Up(control) => {
                self.release_pointer(control);
                return self.devices.kept.contains(&control);
            }
            Event::Wheel(notches) => return self.turn_wheel(notches.y) || modal,
            Event::Text(ref text) | Event::Pasted(ref text) => {
                let pressed_a_button =
                    text == " " && self.devices.kept.contains(&Key::Space.into());
                return self.edit(Edit::Insert(text.clone())) || pressed_a_button || modal;
            }
            Event::Tilt(pad, axis, tilt) => return self.tilt(pad, axis, tilt),
            Event::PointerMoved(_) => self.move_pointer(),
            Event::PadDisconnected(pad) => self.devices.axes.retain(|axis| axis.pad != pad),
            Event::FocusLost => {
                (self.grip, self.devices.repeat) = (None, None);
                self.devices.axes.clear();
            }
            _ => {}
        }
        false
    }

    fn is_modal(&self) -> bool {
        self.shown.dialog().is_some_and(|dialog| !dialog.passive)
    }

    fn press(&mut self, control: Control) -> bool {
        if let Control::Mouse(button) = control {
            return self.press_pointer(button);
        }
        if let Some(node) = self.shortcut(control) {
            self.devices.pressing = Some((control, self.shown[node].name.id));
            self.ask(node, Intent::Press);
            return true;
        }
        let Some(command) = self.command(control) else {
            return self.is_typing(control);
        };
        if command == Command::Press {
            self.devices.pressing = self.focus.name.map(|name| (control, name.id));
        }
        self.start(Some(control), command);
        true
    }

    fn start(&mut self, control: Option<Control>, command: Command) {
        self.devices.pointing = false;
        let due = self.clock.saturating_add(REPEAT_DELAY);
        self.devices.repeat =
            command.repeats().then(|| Repeat { control, command: command.clone(), due });
        self.obey(command, false);
    }

    fn repeat(&mut self) {
        let clock = self.clock;
        if let Some(repeat) = self.devices.repeat.as_mut().filter(|repeat| repeat.due <= clock) {
            repeat.due = repeat.due.saturating_add(REPEAT_INTERVAL).max(clock);
            let command = repeat.command.clone();
            self.obey(command, true);
        }
    }

    fn takes_axis(&self, axis: PadAxis) -> bool {
        self.is_modal() || matches!(axis, PadAxis::LeftX | PadAxis::LeftY) && self.is_navigating()
    }

    fn tilt(&mut self, pad: Pad, axis: PadAxis, tilt: f32) -> bool {
        let taken = self.takes_axis(axis);
        self.devices.axes.retain(|known| (known.pad, known.axis) != (pad, axis));
        if tilt.is_finite() {
            self.devices.axes.push(Axis { pad, axis, tilt, told: if taken { 0.0 } else { tilt } });
        }
        taken
    }

    /// Centres for the world the axes that the UI has taken, and gives back those that it has left.
    fn retell_axes(&mut self, for_the_world: &mut Vec<Event>) {
        for index in 0..self.devices.axes.len() {
            let taken = self.takes_axis(self.devices.axes[index].axis);
            let Axis { pad, axis, tilt, told } = &mut self.devices.axes[index];
            let truth = if taken { 0.0 } else { *tilt };
            if mem::replace(told, truth) != truth {
                for_the_world.push(Event::Tilt(*pad, *axis, truth));
            }
        }
    }

    /// The stick is followed with no menu too: one that is tilted as a menu opens moves nothing.
    fn follow_stick(&mut self) {
        let input = &self.devices.input;
        let tilt = |pad| input.stick(pad, Stick::Left);
        if self.devices.stick.is_some_and(|(pad, way)| tilt(pad).dot(way.as_vec2()) > STICK_OFF) {
            return;
        }
        self.devices.repeat.take_if(|repeat| repeat.control.is_none());
        self.devices.stick = input.pads().find_map(|pad| {
            let tilt = tilt(pad);
            let axis = if tilt.x.abs() > tilt.y.abs() { IVec2::X } else { IVec2::Y };
            (tilt.abs().max_element() > STICK_ON).then(|| (pad, axis * tilt.signum().as_ivec2()))
        });
        if let Some((_, way)) = self.devices.stick
            && self.is_navigating()
        {
            self.start(None, Command::Move(way));
        }
    }
}
