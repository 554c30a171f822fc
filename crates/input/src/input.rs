use std::collections::{BTreeMap, BTreeSet};

use osdl_event::Source;
use osdl_linear::Vec2;

use crate::layout::Layout;
use crate::pointer::Pointer;
use crate::{Control, DeadZone, Drag, Event, EventKind, Key, MouseButton, Pad, PadAxis, Stick};

/// The keyboard, the mouse and the pads, as one tick sees them.
///
/// ```
/// use osdl_input::{Event, Input, Key, Pad, PadAxis, Stick};
/// use osdl_linear::Vec2;
///
/// let (mut input, pad) = (Input::new(), Pad::new(0));
/// input.advance([Event::down(Key::E), Event::Text("é".into()), Event::Tilt(pad, PadAxis::LeftX, 1.0)]);
/// assert!(input.pressed(Key::E) && input.text() == "é");
/// assert_eq!(input.stick(pad, Stick::Left), Vec2::X);
///
/// input.advance([Event::PadDisconnected(pad)]);
/// assert!(input.held(Key::E) && !input.pressed(Key::E));
/// assert_eq!(input.stick(pad, Stick::Left), Vec2::ZERO);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Input {
    events: Vec<Event>,
    /// In the order in which they went down.
    pub(crate) held: Vec<Control>,
    pointer: Pointer,
    wheel: Vec2,
    text: String,
    pasted: String,
    pub(crate) layout: Layout,
    pads: BTreeSet<Pad>,
    /// Only those that are not zero.
    tilts: BTreeMap<(Pad, PadAxis), f32>,
    switched_off: Vec<EventKind>,
}

impl Input {
    /// Nothing held, no pointer, no pad, and the US layout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a new tick, in which `events` happened.
    ///
    /// An event that changes nothing is dropped, such as a second press of a held key, and so is
    /// one whose numbers are not finite. A tilt is kept within its axis's range, and typed text
    /// loses its control characters. A press or a tilt of an unknown pad connects it.
    pub fn advance(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.clear();
        self.pointer.start_tick();
        self.wheel = Vec2::ZERO;
        self.text.clear();
        self.pasted.clear();
        self.let_go_of_switched_off();
        for mut event in events {
            let is_on = self.is_on(event.kind());
            let lets_go = matches!(event, Event::FocusLost | Event::PadDisconnected(_));
            let is_news = (is_on || lets_go) && self.apply(&mut event);
            if is_news && is_on {
                self.events.push(event);
            }
        }
    }

    /// Returns whether `event` changed anything. The events that it implies go before it.
    fn apply(&mut self, event: &mut Event) -> bool {
        let is_motion = |by: Vec2| by.is_finite() && by != Vec2::ZERO;
        match *event {
            Event::Down(control) if !self.held(control) => {
                self.held.push(control);
                match control {
                    Control::Mouse(button) => self.pointer.press(button),
                    Control::Pad(pad, _) => self.notice(pad),
                    Control::Key(_) => {}
                }
            }
            Event::Up(control) if self.held(control) => {
                self.held.retain(|&held| held != control);
                if let Control::Mouse(button) = control {
                    self.pointer.release(button, true);
                }
            }
            Event::PointerMoved(to) if to.is_finite() && self.pointer() != Some(to) => {
                self.pointer.move_to(to);
            }
            Event::PointerLeft => return self.pointer.place.take().is_some(),
            Event::Motion(by) if is_motion(by) => self.pointer.move_by(by),
            Event::Wheel(by) if is_motion(by) => self.wheel += by,
            Event::FocusLost => self.let_go(|_| true, |_| true),
            Event::FocusGained => {}
            Event::Layout(key, letter) => return self.layout.set(key, letter),
            Event::Text(ref mut text) => {
                text.retain(|letter| !letter.is_control());
                self.text.push_str(text);
                return !text.is_empty();
            }
            Event::Pasted(ref text) if !text.is_empty() => self.pasted.push_str(text),
            Event::PadConnected(pad) => return self.pads.insert(pad),
            Event::PadDisconnected(pad) if self.pads.remove(&pad) => {
                self.let_go(
                    |held| matches!(held, Control::Pad(it, _) if it == pad),
                    |it| it == pad,
                );
            }
            Event::Tilt(pad, axis, ref mut value) if value.is_finite() => {
                *value = value.clamp(if axis.is_trigger() { 0.0 } else { -1.0 }, 1.0);
                self.notice(pad);
                let old = match *value {
                    0.0 => self.tilts.remove(&(pad, axis)),
                    _ => self.tilts.insert((pad, axis), *value),
                };
                return old.unwrap_or(0.0) != *value;
            }
            _ => return false,
        }
        true
    }

    fn notice(&mut self, pad: Pad) {
        if self.pads.insert(pad) && self.is_on(EventKind::Plug) {
            self.events.push(Event::PadConnected(pad));
        }
    }

    /// Releases some controls and centres some pads, with the events that say so.
    fn let_go(&mut self, controls: impl Fn(Control) -> bool, pads: impl Fn(Pad) -> bool) {
        for control in self.held.extract_if(.., |control| controls(*control)) {
            if let Control::Mouse(button) = control {
                self.pointer.release(button, false);
            }
            self.events.push(Event::Up(control));
        }
        let centred = self.tilts.extract_if(.., |&(pad, _), _| pads(pad));
        self.events.extend(centred.map(|((pad, axis), _)| Event::Tilt(pad, axis, 0.0)));
    }

    fn let_go_of_switched_off(&mut self) {
        for kind in self.switched_off.clone() {
            self.let_go(|control| control.kind() == kind, |_| kind == EventKind::Tilt);
            if kind == EventKind::Pointer && self.pointer.place.take().is_some() {
                self.events.push(Event::PointerLeft);
            }
        }
    }

    /// Switches a kind of event on or off, from the next tick. At first, all are on.
    ///
    /// What that kind holds is then released. A loss of focus and an unplugged pad still release
    /// what they hold while their own events are off.
    pub fn switch_events(&mut self, kind: EventKind, on: bool) {
        self.switched_off.retain(|&off| off != kind);
        self.switched_off.extend((!on).then_some(kind));
    }

    fn is_on(&self, kind: EventKind) -> bool {
        !self.switched_off.contains(&kind)
    }

    /// Publishes this tick's events of the chosen `kinds`, for listeners that never see the input.
    pub fn publish(&self, source: &Source<Event>, kinds: &[EventKind]) {
        for event in self.events.iter().filter(|event| kinds.contains(&event.kind())) {
            source.publish(event.clone());
        }
    }

    /// This tick's events, in order. Each `Down` has its `Up` in time, even if focus is lost
    /// or its pad is unplugged.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether a key or a button went down in this tick, even if it is already up again.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.events.contains(&Event::down(control))
    }

    /// Whether a key or a button is down at the end of this tick's events.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        self.held.contains(&control.into())
    }

    /// Whether a key or a button went up in this tick.
    pub fn released(&self, control: impl Into<Control>) -> bool {
        self.events.contains(&Event::up(control))
    }

    /// Where the arrows or WASD point, with y down: of length one, or zero.
    ///
    /// A tap shorter than a tick counts for that tick.
    pub fn direction(&self) -> Vec2 {
        let sides =
            [[Key::Left, Key::A], [Key::Right, Key::D], [Key::Up, Key::W], [Key::Down, Key::S]];
        let is_on = |keys: [Key; 2]| keys.iter().any(|&key| self.held(key) || self.pressed(key));
        let [left, right, up, down] = sides.map(|keys| f32::from(is_on(keys)));
        Vec2::new(right - left, down - up).normalize_or_zero()
    }

    /// Where the pointer is, in logical pixels, or `None` when it is not over the window.
    ///
    /// It lies outside the game's area over the bars of a letterbox, and during a drag.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.place
    }

    /// Where `button` went down in this tick, in order, even if the pointer has since moved on.
    pub fn clicks(&self, button: MouseButton) -> impl Iterator<Item = Vec2> + use<> {
        let clicks = self.pointer.clicks.clone().into_iter();
        clicks.filter_map(move |(clicked, at)| (clicked == button).then_some(at))
    }

    /// The drag that `button` is making, or that it ended in this tick.
    pub fn drag(&self, button: MouseButton) -> Option<Drag> {
        self.pointer.drag(button)
    }

    /// How far the mouse moved in this tick: in logical pixels, or in the mouse's own counts while
    /// it is captured, so that the window's size does not change the aim.
    pub fn motion(&self) -> Vec2 {
        self.pointer.motion
    }

    /// How far the wheel turned in this tick, in notches, which a touchpad gives in fractions.
    /// Positive y scrolls a page down, and positive x to the right.
    pub fn wheel(&self) -> Vec2 {
        self.wheel
    }

    /// What was typed in this tick. It has no control characters: Enter and Backspace are keys.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What was pasted in this tick, as the clipboard had it, line breaks included.
    pub fn pasted(&self) -> Option<&str> {
        Some(self.pasted.as_str()).filter(|text| !text.is_empty())
    }

    /// The pads that are plugged in, by slot.
    pub fn pads(&self) -> impl Iterator<Item = Pad> + use<> {
        self.pads.clone().into_iter()
    }

    /// The value of an axis, before any dead zone. It is 0 for a pad that is not there.
    pub fn tilt(&self, pad: Pad, axis: PadAxis) -> f32 {
        self.tilts.get(&(pad, axis)).copied().unwrap_or(0.0)
    }

    /// Where a stick points, with y down, after the default [`DeadZone`]: of length 0 to 1.
    pub fn stick(&self, pad: Pad, stick: Stick) -> Vec2 {
        DeadZone::default().apply(stick.axes().map(|axis| self.tilt(pad, axis)).into())
    }

    /// The character that `key` types without modifiers in the player's layout.
    pub fn letter(&self, key: Key) -> Option<char> {
        self.layout.letter(key)
    }

    /// What to call `key` on screen: its letter in the player's layout, or else its English name.
    pub fn label(&self, key: Key) -> String {
        self.layout.label(key)
    }
}
