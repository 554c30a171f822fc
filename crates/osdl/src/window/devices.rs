use osdl_input::{Event, Input};
use osdl_linear::{UVec2, Vec2};
use osdl_platform::Event as Raw;

use crate::replay::Happening;
use crate::viewport::{MAX_SIDE, Viewport};

/// Tilts merge only within one of this many bands between the centre and the rim.
const TILT_BANDS: f32 = 4.0;

/// Gathers what the window reports, in the game's terms, until a tick takes it.
pub(super) struct Devices {
    viewport: Viewport,
    /// In device pixels.
    pointer: Option<Vec2>,
    /// Tells which events change nothing, to keep them out of recordings.
    state: Input,
    pending: Vec<Happening>,
}

impl Devices {
    pub fn new(viewport: Viewport) -> Self {
        let state = Input::new();
        Self { viewport, pointer: None, state, pending: Vec::new() }
    }

    pub fn read(&mut self, events: impl IntoIterator<Item = Raw>) {
        for raw in events {
            let Some(event) = self.translate(raw) else { continue };
            self.state.advance([event]);
            // What comes before the last is implied by it.
            if let Some(event) = self.state.events().last().cloned() {
                self.push(event);
            }
        }
    }

    /// What the last tick of a frame sees: all that is left.
    pub fn take(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.pending)
    }

    /// What a tick that catches up on lost time sees: all before the first press that is still
    /// held. That press may be brand new, and would repeat if it were held through the lost time.
    pub fn take_past(&mut self) -> Vec<Happening> {
        let is_held = |&index: &usize| match self.pending[index] {
            Happening::Input(Event::Down(control)) => !self.pending[index..]
                .iter()
                .any(|later| matches!(later, Happening::Input(Event::Up(up)) if *up == control)),
            Happening::Input(Event::Tilt(pad, axis, value)) => {
                value.abs().min(self.state.tilt(pad, axis).abs()) >= 0.5
            }
            _ => false,
        };
        let past = (0..self.pending.len()).find(is_held).unwrap_or(self.pending.len());
        self.pending.drain(..past).collect()
    }

    fn translate(&mut self, raw: Raw) -> Option<Event> {
        if let Raw::Resized { width, height } = raw {
            let window = UVec2::new(width, height).clamp(UVec2::ONE, UVec2::splat(MAX_SIDE));
            if window != self.viewport.window {
                self.viewport = self.viewport.resized(window);
                self.pending.push(Happening::Resize(window));
            }
            // A still pointer is now over another part of the game.
            return self.pointer_event();
        }
        match Event::from_platform(raw)? {
            Event::PointerMoved(device) => {
                self.pointer = Some(device);
                self.pointer_event()
            }
            Event::PointerLeft => self.pointer.take().and(Some(Event::PointerLeft)),
            event => Some(event),
        }
    }

    fn pointer_event(&self) -> Option<Event> {
        self.pointer.map(|device| Event::PointerMoved(self.viewport.to_logical(device)))
    }

    /// Of a run of motions and tilts, a tick needs only where each ends.
    fn push(&mut self, mut event: Event) {
        for index in (0..self.pending.len()).rev() {
            let Happening::Input(earlier) = &self.pending[index] else { break };
            match (earlier, &mut event) {
                (Event::PointerMoved(_), Event::PointerMoved(_)) => {}
                (Event::Motion(first), Event::Motion(then)) => *then += *first,
                (Event::Tilt(pad, axis, from), Event::Tilt(same_pad, same_axis, to))
                    if (pad, axis) == (same_pad, same_axis) =>
                {
                    // A flick out and back is a press, however short.
                    if (from * TILT_BANDS).trunc() != (*to * TILT_BANDS).trunc() {
                        break;
                    }
                }
                (Event::Tilt(..), Event::Tilt(..) | Event::PointerMoved(_) | Event::Motion(_))
                | (Event::PointerMoved(_) | Event::Motion(_), Event::Tilt(..)) => continue,
                _ => break,
            }
            self.pending.remove(index);
            break;
        }
        self.pending.push(Happening::Input(event));
    }
}

#[cfg(test)]
mod tests {
    use osdl_input::{Key, MouseButton, Pad, PadAxis};
    use osdl_linear::{uvec2, vec2};
    use osdl_platform::Part;

    use super::*;
    use crate::Scaling;

    fn devices() -> Devices {
        Devices::new(Viewport::new(vec2(400.0, 300.0), Scaling::Fit, uvec2(400, 300)))
    }

    fn moved(x: f32, y: f32) -> Happening {
        Happening::Input(Event::PointerMoved(vec2(x, y)))
    }

    #[test]
    fn pointer_on_a_dense_display_is_in_logical_pixels() {
        let mut devices = devices();
        devices.read([
            Raw::Resized { width: 800, height: 600 },
            Raw::PointerMoved { x: 200.0, y: 100.0 },
        ]);
        assert_eq!(devices.take(), [Happening::Resize(uvec2(800, 600)), moved(100.0, 50.0)]);
    }

    #[test]
    fn resizing_moves_a_still_pointer() {
        let mut devices = devices();
        devices.read([Raw::PointerMoved { x: 150.0, y: 20.0 }]);
        devices.take();
        devices.read([Raw::Resized { width: 600, height: 300 }]);
        assert_eq!(devices.take(), [Happening::Resize(uvec2(600, 300)), moved(50.0, 20.0)]);
    }

    #[test]
    fn a_tap_over_frames_with_no_tick_reaches_exactly_one_of_three_ticks() {
        let mut devices = devices();
        devices.read([Raw::Key { usage: 44, down: true }]);
        devices.read([Raw::Key { usage: 44, down: false }]);
        let tap = [Event::down(Key::Space), Event::up(Key::Space)].map(Happening::Input);
        assert_eq!(
            [devices.take(), devices.take(), devices.take()],
            [tap.to_vec(), vec![], vec![]]
        );
    }

    #[test]
    fn after_a_stall_no_key_is_held_through_the_lost_ticks() {
        let mut devices = devices();
        let [right, left, space] = [79, 80, 44].map(|usage| move |down| Raw::Key { usage, down });
        devices.read([right(true)]);
        devices.take();
        devices.read([right(false), space(true), space(false), left(true)]);
        let past = [Event::up(Key::Right), Event::down(Key::Space), Event::up(Key::Space)];
        assert_eq!(devices.take_past(), past.map(Happening::Input));
        assert_eq!(devices.take_past(), []);
        assert_eq!(devices.take(), [Happening::Input(Event::down(Key::Left))]);
    }

    #[test]
    fn tilts_and_captured_motions_merge_but_a_flick_is_kept() {
        let mut devices = devices();
        let raw = |axis, value| Raw::Tilt { slot: 0, axis: Part::Known(axis), value };
        let by = |x| Raw::Motion { x, y: 1.0 };
        devices.read([raw(0, 0.8), by(2.0), raw(1, 0.1), raw(0, 0.9), raw(1, 0.2), by(3.0)]);
        devices.read([raw(0, 0.0)]);
        let tilt = |axis, value| Event::Tilt(Pad::new(0), axis, value);
        let expected = [
            tilt(PadAxis::LeftX, 0.9),
            tilt(PadAxis::LeftY, 0.2),
            Event::Motion(vec2(5.0, 2.0)),
            tilt(PadAxis::LeftX, 0.0),
        ];
        assert_eq!(devices.take(), expected.map(Happening::Input));
    }

    #[test]
    fn motions_merge_but_not_across_a_click() {
        let mut devices = devices();
        let to = |x| Raw::PointerMoved { x, y: 0.0 };
        devices.read([to(1.0), to(2.0), Raw::Button { number: 1, down: true }, to(3.0), to(4.0)]);
        let click = Happening::Input(Event::down(MouseButton::Left));
        assert_eq!(devices.take(), [moved(2.0, 0.0), click, moved(4.0, 0.0)]);
    }
}
