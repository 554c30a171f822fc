use std::collections::BTreeMap;

use osdl_linear::Vec2;

use crate::{Control, Event, Key, MouseButton};

/// The keyboard and the pointer, as one tick sees them.
#[derive(Clone, Debug, Default)]
pub struct Input {
    events: Vec<Event>,
    /// In the order in which they went down.
    held: Vec<Control>,
    pointer: Option<Vec2>,
    clicks: Vec<(MouseButton, Vec2)>,
    layout: BTreeMap<Key, char>,
}

impl Input {
    /// Nothing held, no pointer, and the US layout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a new tick, in which `events` happened.
    ///
    /// An event that changes nothing is dropped, such as a second press of a held key, and so is a
    /// pointer position that is not finite.
    pub fn advance(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.clear();
        self.clicks.clear();
        for event in events {
            if self.apply(event) {
                self.events.push(event);
            }
        }
    }

    /// Returns whether `event` changed anything.
    fn apply(&mut self, event: Event) -> bool {
        match event {
            Event::Down(control) if !self.held(control) => {
                self.held.push(control);
                if let (Control::Mouse(button), Some(at)) = (control, self.pointer) {
                    self.clicks.push((button, at));
                }
            }
            Event::Up(control) if self.held(control) => self.held.retain(|&held| held != control),
            Event::PointerMoved(to) if to.is_finite() && self.pointer != Some(to) => {
                self.pointer = Some(to);
            }
            Event::PointerLeft if self.pointer.is_some() => self.pointer = None,
            Event::FocusLost => self.events.extend(self.held.drain(..).map(Event::Up)),
            Event::Layout(key, letter)
                if is_visible(letter) && self.letter(key) != Some(letter) =>
            {
                self.layout.insert(key, letter);
            }
            _ => return false,
        }
        true
    }

    /// This tick's events, in order. Each `Down` has its `Up` in time, even if focus is lost.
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
        direction(sides.map(|keys| keys.iter().any(|&key| self.held(key) || self.pressed(key))))
    }

    /// Where the pointer is, in logical pixels, or `None` when it is not over the window.
    ///
    /// It lies outside the game's area over the bars of a letterbox, and during a drag.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Where `button` went down in this tick, in order, even if the pointer has since moved on.
    pub fn clicks(&self, button: MouseButton) -> impl Iterator<Item = Vec2> + use<> {
        let clicks = self.clicks.clone().into_iter();
        clicks.filter_map(move |(clicked, at)| (clicked == button).then_some(at))
    }

    /// The character that `key` types without modifiers in the player's layout.
    pub fn letter(&self, key: Key) -> Option<char> {
        self.layout.get(&key).copied().or(key.us_letter())
    }

    /// What to call `key` on screen: its letter in the player's layout, or else its English name.
    pub fn label(&self, key: Key) -> String {
        match self.letter(key) {
            // A key cap shows ß, not SS.
            Some(letter) if letter.to_uppercase().len() > 1 => letter.to_string(),
            Some(letter) => letter.to_uppercase().collect(),
            None => key.to_string(),
        }
    }
}

fn is_visible(letter: char) -> bool {
    !letter.is_control() && !letter.is_whitespace()
}

pub(crate) fn direction([left, right, up, down]: [bool; 4]) -> Vec2 {
    let axis = |less, more| f32::from(i8::from(more) - i8::from(less));
    Vec2::new(axis(left, right), axis(up, down)).normalize_or_zero()
}
