//! What a game reads of its actions in one tick.

use osdl_event::Source;
use osdl_linear::Vec2;

/// What happened to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// One of its bindings went down.
    Pressed,
    /// It has been held long enough to count again.
    Repeated,
    /// The last of its bindings went up, or it can no longer be reached.
    Released,
}

/// A change in one of a game's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ActionEvent<A> {
    /// Which action.
    pub action: A,
    /// What happened to it.
    pub phase: Phase,
    /// Whose it is, from 0.
    pub player: usize,
}

/// How four actions make one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DirectionMode {
    /// Any angle, and any length up to 1. Opposites cancel, and diagonals are no faster.
    #[default]
    Free,
    /// The nearest of eight directions, of length 1.
    Eight,
    /// The nearest of four directions, of length 1. On a diagonal, the later press wins.
    Four,
    /// The last pressed of those that are still held, even against its opposite: for mazes.
    LastHeld,
}

/// What one player asks for in a tick, or all of them together.
///
/// [`Actions`](crate::Actions) dereferences to that of all the players, and
/// [`Actions::player`](crate::Actions::player) gives that of one.
#[derive(Clone, Debug)]
pub struct ActionState<A> {
    pub(super) events: Vec<ActionEvent<A>>,
    /// Once for each binding that holds it, the latest last.
    pub(super) held: Vec<A>,
    /// What was pressed in this tick by something that can be held.
    pub(super) tapped: Vec<A>,
    /// From keys and tilts, of which the greatest counts.
    pub(super) levels: Vec<(A, f32)>,
    /// From the wheel and the mouse, which add up.
    pub(super) travels: Vec<(A, f32)>,
}

impl<A: Copy + PartialEq> ActionState<A> {
    pub(super) fn new() -> Self {
        Self { events: vec![], held: vec![], tapped: vec![], levels: vec![], travels: vec![] }
    }

    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.held.clear();
        self.tapped.clear();
        self.levels.clear();
        self.travels.clear();
    }

    /// This tick's presses, repeats and releases, in order.
    pub fn events(&self) -> &[ActionEvent<A>] {
        &self.events
    }

    /// Publishes this tick's [`events`](Self::events), for listeners that never see the input.
    pub fn publish(&self, source: &Source<ActionEvent<A>>) {
        for &event in &self.events {
            source.publish(event);
        }
    }

    /// Every press of this tick, in order: an action tapped twice comes twice.
    pub fn presses(&self) -> impl Iterator<Item = A> + use<A> {
        self.in_phases(&[Phase::Pressed])
    }

    /// [`presses`](Self::presses), then this tick's repeat: for steps on a grid or in a menu.
    pub fn presses_and_repeats(&self) -> impl Iterator<Item = A> + use<A> {
        self.in_phases(&[Phase::Pressed, Phase::Repeated])
    }

    /// The iterator owns its events, so that the loop over it can change what holds `self`.
    fn in_phases(&self, phases: &'static [Phase]) -> impl Iterator<Item = A> + use<A> {
        let events = self.events.clone().into_iter();
        events.filter(|event| phases.contains(&event.phase)).map(|event| event.action)
    }

    fn has(&self, action: A, phase: Phase) -> bool {
        self.events.iter().any(|event| event.action == action && event.phase == phase)
    }

    /// Whether `action` was pressed in this tick, even if it is already released.
    pub fn pressed(&self, action: A) -> bool {
        self.has(action, Phase::Pressed)
    }

    /// Whether `action` repeats in this tick. The press itself is not a repeat.
    pub fn repeated(&self, action: A) -> bool {
        self.has(action, Phase::Repeated)
    }

    /// Whether any binding of `action` is down at the end of this tick's events.
    pub fn held(&self, action: A) -> bool {
        self.held.contains(&action)
    }

    /// Whether the last binding that held `action` went up in this tick.
    pub fn released(&self, action: A) -> bool {
        self.has(action, Phase::Released)
    }

    /// How strongly `action` is asked for: 1 for a key or a button, even if it was tapped within the
    /// tick, and from 0 to 1 for a tilt, after the dead zone. The greatest of those counts.
    ///
    /// The wheel adds its notches, and the mouse its speed over
    /// [`Bindings::mouse_speed`](crate::Bindings::mouse_speed), with no upper limit. So the value
    /// times the tick's length turns a camera well, by stick or by mouse, at any tick rate.
    pub fn value(&self, action: A) -> f32 {
        let of = |&(it, amount): &(A, f32)| (it == action).then_some(amount);
        let level = self.levels.iter().filter_map(of).fold(0.0, f32::max);
        self.travels.iter().filter_map(of).fold(level, |sum, amount| sum + amount).min(f32::MAX)
    }

    /// The [`value`](Self::value) of `more` less that of `less`: from -1 to 1 for keys and tilts.
    pub fn axis(&self, less: A, more: A) -> f32 {
        self.value(more) - self.value(less)
    }

    /// Where left, right, up and down point, with y down: of length 1 or 0 for keys, and up to 1 for a stick.
    ///
    /// A tap shorter than a tick counts for that tick.
    pub fn direction(&self, actions: [A; 4]) -> Vec2 {
        self.direction_by(DirectionMode::Free, actions)
    }

    /// The same, by another mode.
    pub fn direction_by(&self, mode: DirectionMode, actions: [A; 4]) -> Vec2 {
        const SIDES: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];
        const TAN_OF_A_SIXTEENTH_TURN: f32 = std::f32::consts::SQRT_2 - 1.0;
        let [left, right, up, down] = actions;
        let free = Vec2::new(self.axis(left, right), self.axis(up, down));
        // Within a square, so that the length of a wild motion does not overflow.
        let free = free / free.abs().max_element().max(1.0);
        let mut latest_first = (self.held.iter().chain(&self.tapped).rev())
            .filter_map(|action| actions.iter().position(|it| it == action))
            .map(|index| SIDES[index]);
        let reach = free.abs().max_element();
        match mode {
            DirectionMode::LastHeld => latest_first.next().unwrap_or(Vec2::ZERO),
            _ if reach == 0.0 => Vec2::ZERO,
            DirectionMode::Free if free.length_squared() > 1.0 => free.normalize(),
            DirectionMode::Free => free,
            DirectionMode::Eight => {
                let counts = free.abs().cmpgt(Vec2::splat(reach * TAN_OF_A_SIXTEENTH_TURN));
                Vec2::select(counts, free.signum(), Vec2::ZERO).normalize_or_zero()
            }
            DirectionMode::Four => {
                latest_first.chain(SIDES).find(|side| side.dot(free) == reach).unwrap_or(Vec2::ZERO)
            }
        }
    }
}
