//! The pointer's place, its clicks and its drags.

use osdl_linear::Vec2;

use crate::MouseButton;

/// In logical pixels: a hand that clicks moves less than this.
const DRAG_DISTANCE: f32 = 4.0;

/// The pointer moving with a button held, once it is 4 logical pixels from where that went down.
///
/// ```
/// use osdl_input::{Event, Input, MouseButton::Left};
/// use osdl_linear::vec2;
///
/// let mut input = Input::new();
/// input.advance([Event::PointerMoved(vec2(10.0, 10.0)), Event::down(Left)]);
/// assert_eq!(input.drag(Left), None);
///
/// input.advance([Event::PointerMoved(vec2(50.0, 10.0)), Event::up(Left)]);
/// let drag = input.drag(Left).unwrap();
/// assert_eq!((drag.from, drag.to, drag.dropped), (vec2(10.0, 10.0), vec2(50.0, 10.0), true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drag {
    /// Where the button went down, in logical pixels.
    pub from: Vec2,
    /// Where the pointer is, or where the button went up.
    pub to: Vec2,
    /// How far it went in this tick. Over a whole drag, these add up to `to - from`.
    pub delta: Vec2,
    /// Whether this is its first tick.
    pub started: bool,
    /// Whether the button went up in this tick, which is its last.
    pub dropped: bool,
    /// Whether it was cut short in this tick, as by a loss of focus. Then it is not `dropped`.
    pub cancelled: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pointer {
    pub place: Option<Vec2>,
    pub motion: Vec2,
    pub clicks: Vec<(MouseButton, Vec2)>,
    /// Set by a captured motion: the way from `place` to the next one is then no motion.
    is_stale: bool,
    /// Held buttons that have not moved far enough to drag.
    presses: Vec<(MouseButton, Vec2)>,
    drags: Vec<(MouseButton, Drag)>,
}

impl Pointer {
    pub fn start_tick(&mut self) {
        self.motion = Vec2::ZERO;
        self.clicks.clear();
        // A drag that was hidden behind its button's last drop is yet to be seen starting.
        let mut seen = Vec::new();
        for (button, drag) in &mut self.drags {
            if !seen.contains(button) {
                seen.push(*button);
                (drag.delta, drag.started) = (Vec2::ZERO, false);
            }
        }
        self.drags.retain(|(_, drag)| drag.goes_on());
    }

    pub fn move_to(&mut self, to: Vec2) {
        if let (Some(from), false) = (self.place.replace(to), std::mem::take(&mut self.is_stale)) {
            self.motion += to - from;
        }
        for (_, drag) in self.drags.iter_mut().filter(|(_, drag)| drag.goes_on()) {
            (drag.delta, drag.to) = (drag.delta + to - drag.to, to);
        }
        let far = self.presses.extract_if(.., |(_, from)| from.distance(to) >= DRAG_DISTANCE);
        self.drags.extend(far.map(|(button, from)| {
            let delta = to - from;
            (button, Drag { from, to, delta, started: true, dropped: false, cancelled: false })
        }));
    }

    pub fn move_by(&mut self, motion: Vec2) {
        self.motion += motion;
        self.is_stale = true;
    }

    pub fn press(&mut self, button: MouseButton) {
        if let Some(at) = self.place {
            self.clicks.push((button, at));
            self.presses.push((button, at));
        }
    }

    pub fn release(&mut self, button: MouseButton, by_the_player: bool) {
        self.presses.retain(|&(pressed, _)| pressed != button);
        for (_, drag) in self.drags.iter_mut().filter(|(it, drag)| *it == button && drag.goes_on())
        {
            (drag.dropped, drag.cancelled) = (by_the_player, !by_the_player);
        }
    }

    /// The earliest, so that a drop is not hidden by a drag that starts in the same tick.
    pub fn drag(&self, button: MouseButton) -> Option<Drag> {
        self.drags.iter().find(|(dragged, _)| *dragged == button).map(|&(_, drag)| drag)
    }
}

impl Drag {
    fn goes_on(&self) -> bool {
        !self.dropped && !self.cancelled
    }
}
