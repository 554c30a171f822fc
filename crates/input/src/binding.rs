use std::time::Duration;

use crate::{Control, Input, Key, MouseButton};

/// The left and right keys of Ctrl, Shift, Alt and Meta.
const MODIFIERS: [[Key; 2]; 4] = [
    [Key::LeftCtrl, Key::RightCtrl],
    [Key::LeftShift, Key::RightShift],
    [Key::LeftAlt, Key::RightAlt],
    [Key::LeftMeta, Key::RightMeta],
];

/// The last character of Unicode's main Latin blocks and of the accents that dead keys give.
const LAST_LATIN: char = '\u{36F}';

/// One way to ask for an action: a key by position, a letter or a mouse button, with modifiers.
///
/// A [`Key`] or a [`MouseButton`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    trigger: Trigger,
    modifiers: [bool; MODIFIERS.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Control(Control),
    Letter(char),
}

impl Binding {
    /// A key by its position, or a mouse button: for movement, where the place matters.
    pub fn new(control: impl Into<Control>) -> Self {
        Self { trigger: Trigger::Control(control.into()), modifiers: [false; _] }
    }

    /// Whichever key types `letter` unshifted: for mnemonics, such as U for undo. Case is ignored.
    ///
    /// In a layout of another script, such as Russian, a key also answers to its US letter.
    pub fn letter(letter: char) -> Self {
        let letter = letter.to_lowercase().next().unwrap_or(letter);
        Self { trigger: Trigger::Letter(letter), modifiers: [false; _] }
    }

    /// Only while either Ctrl is held.
    #[must_use]
    pub fn ctrl(self) -> Self {
        self.requiring(0)
    }

    /// Only while either Shift is held.
    #[must_use]
    pub fn shift(self) -> Self {
        self.requiring(1)
    }

    /// Only while either Alt is held.
    #[must_use]
    pub fn alt(self) -> Self {
        self.requiring(2)
    }

    /// Only while either Command or Windows key is held.
    #[must_use]
    pub fn meta(self) -> Self {
        self.requiring(3)
    }

    fn requiring(mut self, modifier: usize) -> Self {
        self.modifiers[modifier] = true;
        self
    }

    /// How well this fits a press of `control` while `held` are down. The greatest fit wins.
    fn fit(&self, control: Control, held: &[Control], input: &Input) -> Option<(usize, bool)> {
        let triggered = match (self.trigger, control) {
            (Trigger::Control(bound), _) => bound == control,
            (Trigger::Letter(bound), Control::Key(key)) => input.letter(key).is_some_and(|typed| {
                typed == bound || (typed > LAST_LATIN && key.us_letter() == Some(bound))
            }),
            (Trigger::Letter(_), _) => false,
        };
        let required = MODIFIERS.iter().zip(self.modifiers).filter(|&(_, required)| required);
        let is_down = |keys: &[Key; 2]| keys.iter().any(|&key| held.contains(&key.into()));
        (triggered && required.clone().all(|(keys, _)| is_down(keys)))
            .then(|| (required.count(), matches!(self.trigger, Trigger::Control(_))))
    }
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Self::new(key)
    }
}

impl From<MouseButton> for Binding {
    fn from(button: MouseButton) -> Self {
        Self::new(button)
    }
}

/// Which keys and buttons ask for each of a game's actions, `A`: usually an enum.
///
/// When one press fits several bindings, those with the most modifiers win, then a position wins
/// over a letter, and all that remain fire. So on AZERTY, Ctrl+Z undoes without also walking
/// forward, and Shift+W still walks unless Shift+W is itself bound.
#[derive(Clone, Debug)]
pub struct Bindings<A> {
    entries: Vec<(A, Binding)>,
    pub(crate) repeat_delay: Duration,
    pub(crate) repeat_interval: Duration,
}

impl<A: Copy + PartialEq> Bindings<A> {
    /// Nothing bound. A held action repeats after 250 ms, then every 100 ms.
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            repeat_delay: Duration::from_millis(250),
            repeat_interval: Duration::from_millis(100),
        }
    }

    /// Adds ways to ask for `action`. It can be called again for the same action.
    #[must_use]
    pub fn bind(mut self, action: A, to: impl IntoIterator<Item = impl Into<Binding>>) -> Self {
        self.entries.extend(to.into_iter().map(|binding| (action, binding.into())));
        self
    }

    /// A held action first repeats after `delay`, then every `interval`, and at most once a tick.
    #[must_use]
    pub fn repeat(mut self, delay: Duration, interval: Duration) -> Self {
        (self.repeat_delay, self.repeat_interval) = (delay, interval);
        self
    }

    /// The actions that a press of `control` asks for while `held` are down, each once.
    pub(crate) fn resolve(&self, control: Control, held: &[Control], input: &Input) -> Vec<A> {
        let fits = self.entries.iter().filter_map(|(action, binding)| {
            binding.fit(control, held, input).map(|fit| (*action, fit))
        });
        let best = fits.clone().map(|(_, fit)| fit).max();
        let mut actions = Vec::new();
        for (action, fit) in fits {
            if Some(fit) == best && !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions
    }
}

impl<A: Copy + PartialEq> Default for Bindings<A> {
    fn default() -> Self {
        Self::new()
    }
}
