//! Which bindings each player has for each action.

use std::time::Duration;

use osdl_linear::Vec2;

use super::{Binding, BindingList, Compass, Context, Gesture};
use crate::DeadZone;
use crate::layout::Layout;

/// Which keys, buttons, tilts and motions ask for each of a game's actions, `A`: usually an enum.
///
/// When one press fits several of a player's bindings, the longest chords win, then a position wins
/// over a letter, and all that remain fire. So on AZERTY, Ctrl+Z undoes without also walking
/// forward, and Shift+W still walks unless Shift+W is itself bound.
///
/// ```
/// use osdl_input::{Bindings, Compass, Key, PadButton};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Action { Left, Right, Up, Down, Jump }
/// use Action::*;
///
/// let player = |keys, jump: Key| {
///     Bindings::new()
///         .bind_direction([Left, Right, Up, Down], [keys, Compass::LEFT_STICK])
///         .bind(Jump, (jump, PadButton::South))
/// };
/// let both = player(Compass::WASD, Key::Space).add_player(player(Compass::ARROWS, Key::Enter));
/// assert_eq!(both.of(1, Jump), [Key::Enter.into(), PadButton::South.into()]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings<A> {
    /// At least one. Each lists an action once, and keeps it when it has no binding left.
    pub(crate) players: Vec<Vec<(A, Vec<Binding>)>>,
    contexts: Vec<(Context, A)>,
    pub(crate) repeat_delay: Duration,
    pub(crate) repeat_interval: Duration,
    pub(crate) dead_zone: DeadZone,
    pub(crate) mouse_speed: f32,
    /// Where the right side of a four-way stick lies, of length 1.
    pub(crate) four_way: Option<Vec2>,
}

impl<A: Copy + PartialEq> Bindings<A> {
    /// One player, with nothing bound. A held action repeats after 250 ms, then every 100 ms.
    pub fn new() -> Self {
        Self {
            players: vec![Vec::new()],
            contexts: Vec::new(),
            repeat_delay: Duration::from_millis(250),
            repeat_interval: Duration::from_millis(100),
            dead_zone: DeadZone::default(),
            mouse_speed: 600.0,
            four_way: None,
        }
    }

    /// Adds ways for the first player to ask for `action`: one, or a tuple or an array of them.
    #[must_use]
    pub fn bind(mut self, action: A, to: impl BindingList) -> Self {
        self.set(0, action, (self.of(0, action).to_vec(), to));
        self
    }

    /// Binds four actions at once: left, right, up and down, in that order.
    #[must_use]
    pub fn bind_direction(self, actions: [A; 4], to: impl IntoIterator<Item = Compass>) -> Self {
        let pairs = to.into_iter().flat_map(|compass| actions.into_iter().zip(compass.0));
        pairs.fold(self, |all, (action, binding)| all.bind(action, binding))
    }

    /// Adds the players of `other` after those that are here. Its contexts are added too, and its
    /// repeat, dead zone, four-way sticks and mouse speed are not.
    #[must_use]
    pub fn add_player(mut self, other: Self) -> Self {
        self.players.extend(other.players);
        self.contexts.extend(other.contexts);
        self
    }

    /// Makes `actions` those of `context`, for every player. An action can be in several, and stays
    /// in [`Context::BASE`] only if it is given to that one too.
    #[must_use]
    pub fn context(mut self, context: Context, actions: impl IntoIterator<Item = A>) -> Self {
        self.contexts.extend(actions.into_iter().map(|action| (context, action)));
        self
    }

    /// A held action first repeats after `delay`, then every `interval`, and at most once a tick.
    #[must_use]
    pub fn repeat(mut self, delay: Duration, interval: Duration) -> Self {
        (self.repeat_delay, self.repeat_interval) = (delay, interval);
        self
    }

    /// The dead zone of every stick, trigger and axis.
    #[must_use]
    pub fn dead_zone(mut self, dead_zone: DeadZone) -> Self {
        self.dead_zone = dead_zone;
        self
    }

    /// Makes each stick a cross of which one side at most is down, the nearest: a slanted stick then
    /// makes one step on a grid, and not two. A side that is down stays so a little past the diagonal.
    ///
    /// `right` is where the cross's right side points, with y down: [`Vec2::X`], or the way that a
    /// slanted grid's rows run on the screen. One that is zero or not finite counts as `Vec2::X`.
    ///
    /// ```
    /// # use osdl_input::{Bindings, Compass};
    /// # use osdl_linear::Vec2;
    /// let walks = ["left", "right", "up", "down"];
    /// let bindings = Bindings::new().bind_direction(walks, [Compass::WASD, Compass::LEFT_STICK]);
    /// let bindings = bindings.four_way_sticks(Vec2::X);
    /// ```
    #[must_use]
    pub fn four_way_sticks(mut self, right: Vec2) -> Self {
        self.four_way = Some(right.normalize_or(Vec2::X));
        self
    }

    /// The speed of the mouse that is worth a full tilt, in pixels a second: 600 at first. One
    /// under 1, or NaN, counts as 1.
    #[must_use]
    pub fn mouse_speed(mut self, pixels_a_second: f32) -> Self {
        self.mouse_speed = pixels_a_second.max(1.0);
        self
    }

    /// How many players there are. They count from 0.
    pub fn players(&self) -> usize {
        self.players.len()
    }

    /// A player's bindings for `action`, in order.
    pub fn of(&self, player: usize, action: A) -> &[Binding] {
        let found = self.rows(player).iter().find(|(bound, _)| *bound == action);
        found.map_or(&[], |(_, bindings)| bindings)
    }

    /// Replaces a player's bindings for `action`. One that comes twice is kept once. It does
    /// nothing for a player who is not there.
    pub fn set(&mut self, player: usize, action: A, to: impl BindingList) {
        let Some(rows) = self.players.get_mut(player) else { return };
        let (mut bindings, mut seen) = (Vec::new(), std::collections::HashSet::new());
        to.append_to(&mut bindings);
        bindings.retain(|&binding| seen.insert(binding));
        match rows.iter_mut().find(|(bound, _)| *bound == action) {
            Some(row) => row.1 = bindings,
            None => rows.push((action, bindings)),
        }
    }

    fn rows(&self, player: usize) -> &[(A, Vec<Binding>)] {
        self.players.get(player).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn contexts_of(&self, action: A) -> impl Iterator<Item = Context> {
        let given = self.contexts.iter().filter(move |(_, it)| *it == action).map(|&(it, _)| it);
        let base = given.clone().next().is_none().then_some(Context::BASE);
        given.chain(base)
    }

    /// What `done` asks for in one context while `held` are down: each action once, with the
    /// binding that fits.
    pub(crate) fn resolve(
        &self,
        (player, context): (usize, Context),
        done: Gesture,
        held: &[Gesture],
        layout: &Layout,
    ) -> Vec<(A, Binding)> {
        let fits = self.rows(player).iter().filter_map(|(action, bindings)| {
            let fits = bindings.iter().filter_map(|it| Some((it.fit(done, held, layout)?, *it)));
            let (fit, binding) = fits.max_by_key(|&(fit, _)| fit)?;
            self.contexts_of(*action).any(|it| it == context).then_some((fit, *action, binding))
        });
        let best = fits.clone().map(|(fit, ..)| fit).max();
        fits.filter(|&(fit, ..)| Some(fit) == best).map(|(_, action, it)| (action, it)).collect()
    }
}

impl<A: Copy + PartialEq> Default for Bindings<A> {
    fn default() -> Self {
        Self::new()
    }
}
