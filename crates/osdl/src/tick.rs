use std::any::{Any, type_name};
use std::fmt;
use std::time::Duration;

use osdl_input::{Actions, Bindings, Event, EventKind, Input};
use osdl_linear::Vec2;
use osdl_sound::Mixer;

use crate::checksum::Checksum;
use crate::desktop::Desktop;
use crate::interface::Interface;
use crate::job::Jobs;
use crate::viewport::Viewport;
use crate::{Assets, Error, Result, Saves};

/// One step of game time, with all that happened since the last, and all that a game can ask for.
pub struct Tick {
    pub(crate) number: u64,
    pub(crate) rate: u32,
    pub(crate) input: Input,
    pub(crate) actions: Vec<Box<dyn AnyActions>>,
    pub(crate) mixer: Mixer,
    pub(crate) assets: Assets,
    pub(crate) saves: Saves,
    pub(crate) interface: Interface,
    pub(crate) desktop: Desktop,
    pub(crate) jobs: Jobs,
    pub(crate) checksum: Checksum,
    pub(crate) viewport: Viewport,
    pub(crate) outcome: Option<Result<()>>,
}

pub(crate) trait AnyActions: Any {
    fn advance(&mut self, input: &Input, elapsed: Duration);
    fn is_capturing(&self) -> bool;
}

impl<A: Copy + PartialEq + 'static> AnyActions for Actions<A> {
    fn advance(&mut self, input: &Input, elapsed: Duration) {
        Actions::advance(self, input, elapsed);
    }

    fn is_capturing(&self) -> bool {
        Actions::is_capturing(self)
    }
}

impl Tick {
    /// Hands `events` to the widgets first, and what they leave to the game.
    pub(crate) fn read(&mut self, events: Vec<Event>) {
        let elapsed = self.duration();
        // A menu must not take the key that the player is binding.
        let is_capturing = self.actions.iter().any(|actions| actions.is_capturing());
        let is_press = |event: &Event| {
            matches!(event, Event::Down(_) | Event::Tilt(..) | Event::Wheel(_) | Event::Text(_))
        };
        let left = if is_capturing {
            let rest = events.iter().filter(|event| !is_press(event)).cloned().collect();
            self.interface.begin(rest, self.viewport.size, elapsed);
            events
        } else {
            self.interface.begin(events, self.viewport.size, elapsed)
        };
        self.input.advance(left);
        for actions in &mut self.actions {
            actions.advance(&self.input, elapsed);
        }
    }

    /// How many ticks came before this one.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game time that this tick lasts, which is the same for every tick.
    pub fn duration(&self) -> Duration {
        // Rounded up, so that 15 ticks at 60 a second reach 250 ms.
        Duration::from_nanos(1_000_000_000_u64.div_ceil(self.rate.into()))
    }

    /// [`duration`](Self::duration) in seconds, to multiply speeds by.
    pub fn seconds(&self) -> f32 {
        1.0 / self.rate as f32
    }

    /// The game time from the start of the first tick to the start of this one.
    pub fn time(&self) -> Duration {
        Duration::from_secs(self.number) / self.rate
    }

    /// The keyboard, the mouse and the pads, less what the [widgets](Self::ui) took.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// Switches a kind of event off or on for the game and its actions, from the next tick. The
    /// widgets still get it.
    pub fn switch_events(&mut self, kind: EventKind, on: bool) {
        self.input.switch_events(kind, on);
    }

    /// Binds the game's actions, which [`actions`](Self::actions) then gives. A game may have
    /// several action types. Binding the same type again starts it afresh.
    pub fn bind<A: Copy + PartialEq + 'static>(&mut self, bindings: Bindings<A>) {
        self.actions.retain(|actions| !(&**actions as &dyn Any).is::<Actions<A>>());
        self.actions.push(Box::new(Actions::new(bindings)));
    }

    /// The game's own actions.
    ///
    /// # Panics
    /// If `A` was not [bound](Self::bind).
    #[track_caller]
    pub fn actions<A: Copy + PartialEq + 'static>(&self) -> &Actions<A> {
        bound(self.actions.iter().find_map(|actions| (&**actions as &dyn Any).downcast_ref()))
    }

    /// The game's own actions, to stack a context, seat a player or rebind one.
    ///
    /// # Panics
    /// If `A` was not [bound](Self::bind).
    #[track_caller]
    pub fn actions_mut<A: Copy + PartialEq + 'static>(&mut self) -> &mut Actions<A> {
        bound(self.actions.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut()))
    }

    /// The game's mixer. All that it tells the game is the same in a replay, with or without speakers.
    ///
    /// ```
    /// use osdl::{Tick, input::Key, sound::Clip};
    ///
    /// fn update(tick: &mut Tick, jump: &Clip) {
    ///     if tick.input().pressed(Key::Space) {
    ///         tick.sound().play(jump).gain(0.5);
    ///     }
    /// }
    /// ```
    pub fn sound(&self) -> &Mixer {
        &self.mixer
    }

    /// The pictures, sounds and other files that [`App::assets`](crate::App::assets) names.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The player's saves and settings.
    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// The size of the game's area in logical pixels. It follows the window's shape under
    /// [`Scaling::Expand`](crate::Scaling::Expand), and is otherwise constant.
    pub fn size(&self) -> Vec2 {
        self.viewport.size
    }

    /// Device pixels for each logical pixel: the scale at which to rasterise art for it to be sharp.
    pub fn pixel_scale(&self) -> f32 {
        self.viewport.pixel_scale()
    }

    /// Makes this tick the last.
    pub fn quit(&mut self) {
        self.outcome.get_or_insert(Ok(()));
    }

    /// Makes this tick the last, and has [`App::run`](crate::App::run) return `error`. The recording
    /// and the screenshot are still finished. Of several failures, the first is kept.
    ///
    /// [`Error::game`] wraps any other error, or a message.
    pub fn fail(&mut self, error: impl Into<Error>) {
        if !matches!(self.outcome, Some(Err(_))) {
            self.outcome = Some(Err(error.into()));
        }
    }

    /// What `?` is to `main`: gives the value, or else [fails](Self::fail) with the error.
    pub fn or_fail<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }
}

#[track_caller]
fn bound<T>(actions: Option<T>) -> T {
    match actions {
        Some(actions) => actions,
        None => panic!("{} has no bindings: give them to Tick::bind", type_name::<T>()),
    }
}

impl fmt::Debug for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tick = f.debug_struct("Tick");
        tick.field("number", &self.number).field("input", &self.input).finish_non_exhaustive()
    }
}
