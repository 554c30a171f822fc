//! Game controllers and plain joysticks, each in the lowest slot that was free when it came.

use std::time::Duration;

use sdl2::controller::{Button, GameController};
use sdl2::event::Event as SdlEvent;
use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};

use crate::{Event, Part};

/// Each bit of a hat's state, with the button of the cross that it stands for.
const HAT: [(u8, Button); 4] =
    [(1, Button::DPadUp), (2, Button::DPadRight), (4, Button::DPadDown), (8, Button::DPadLeft)];

struct Pad {
    joystick: Joystick,
    /// If SDL knows its layout. Then SDL reports each change twice, and the joystick's is skipped.
    controller: Option<GameController>,
}

pub(super) struct Pads {
    slots: Vec<Option<Pad>>,
    controllers: GameControllerSubsystem,
    joysticks: JoystickSubsystem,
}

impl Pads {
    /// SDL announces the pads that are already there as if they had just been plugged in.
    pub fn start(sdl: &Sdl) -> Result<Self, String> {
        // Nintendo's buttons would otherwise be named by their labels, not their positions.
        sdl2::hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
        sdl2::hint::set("SDL_ACCELEROMETER_AS_JOYSTICK", "0");
        let (joysticks, controllers) = (sdl.joystick()?, sdl.game_controller()?);
        Ok(Self { slots: Vec::new(), controllers, joysticks })
    }

    /// Appends what `event` means, if it is a pad's.
    pub fn translate(&mut self, event: &SdlEvent, out: &mut Vec<Event>) {
        let press = |slot, button, down| Event::PadButton { slot, button, down };
        let tilt = |slot, axis, value: i16| Event::Tilt {
            slot,
            axis,
            value: (f32::from(value) / f32::from(i16::MAX)).max(-1.0),
        };
        let down =
            matches!(event, SdlEvent::ControllerButtonDown { .. } | SdlEvent::JoyButtonDown { .. });
        match *event {
            SdlEvent::JoyDeviceAdded { .. } => self.open_new(out),
            SdlEvent::JoyDeviceRemoved { which, .. } => {
                if let Some(slot) = self.slot(which) {
                    self.slots[usize::from(slot)] = None;
                    out.push(Event::PadDisconnected { slot });
                }
            }
            SdlEvent::ControllerButtonDown { which, button, .. }
            | SdlEvent::ControllerButtonUp { which, button, .. } => {
                out.extend(
                    self.slot(which).map(|slot| press(slot, Part::Known(button as u8), down)),
                );
            }
            SdlEvent::ControllerAxisMotion { which, axis, value, .. } => {
                out.extend(self.slot(which).map(|slot| tilt(slot, Part::Known(axis as u8), value)));
            }
            SdlEvent::JoyButtonDown { which, button_idx, .. }
            | SdlEvent::JoyButtonUp { which, button_idx, .. } => {
                out.extend(
                    self.plain(which).map(|slot| press(slot, Part::Plain(button_idx), down)),
                );
            }
            SdlEvent::JoyAxisMotion { which, axis_idx, value, .. } => {
                let axis = if axis_idx < 2 { Part::Known(axis_idx) } else { Part::Plain(axis_idx) };
                out.extend(self.plain(which).map(|slot| tilt(slot, axis, value)));
            }
            SdlEvent::JoyHatMotion { which, hat_idx: 0, state, .. } => {
                let Some(slot) = self.plain(which) else { return };
                out.extend(HAT.map(|(bit, button)| {
                    press(slot, Part::Known(button as u8), state.to_raw() & bit != 0)
                }));
            }
            _ => {}
        }
    }

    /// Looks at every device, since the index in an event is stale once another has been removed.
    fn open_new(&mut self, out: &mut Vec<Event>) {
        for index in 0..self.joysticks.num_joysticks().unwrap_or(0) {
            let joystick = match self.joysticks.open(index) {
                Ok(joystick) if self.slot(joystick.instance_id()).is_none() => joystick,
                Ok(_) => continue,
                Err(error) => {
                    log::warn!("cannot open joystick {index}: {error}");
                    continue;
                }
            };
            let free = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
            let Ok(slot) = u8::try_from(free) else { return };
            let is_known = self.controllers.is_game_controller(index);
            let controller = is_known.then(|| self.controllers.open(index).ok()).flatten();
            self.slots.resize_with(self.slots.len().max(free + 1), || None);
            self.slots[free] = Some(Pad { joystick, controller });
            out.push(Event::PadConnected { slot });
        }
    }

    fn slot(&self, id: u32) -> Option<u8> {
        let has_id =
            |pad: &Option<Pad>| pad.as_ref().is_some_and(|it| it.joystick.instance_id() == id);
        self.slots.iter().position(has_id).map(|slot| slot as u8)
    }

    /// The slot of a joystick that is not a controller.
    fn plain(&self, id: u32) -> Option<u8> {
        let is_plain = |pad: &Pad| pad.controller.is_none();
        self.slot(id).filter(|&slot| self.slots[usize::from(slot)].as_ref().is_some_and(is_plain))
    }

    pub fn rumble(&mut self, slot: u8, low: f32, high: f32, time: Duration) {
        let Some(Some(pad)) = self.slots.get_mut(usize::from(slot)) else { return };
        let milliseconds = time.as_nanos().div_ceil(1_000_000).min(u16::MAX.into()) as u32;
        // To SDL, no time means for ever. The cast saturates, and makes NaN zero.
        let scale = if milliseconds == 0 { 0.0 } else { f32::from(u16::MAX) };
        let [low, high] = [low, high].map(|strength| (strength * scale).round() as u16);
        if let Err(error) = pad.joystick.set_rumble(low, high, milliseconds) {
            log::debug!("cannot rumble the pad in slot {slot}: {error}");
        }
    }
}
