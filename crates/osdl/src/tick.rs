use std::any::{Any, type_name};
use std::fmt;
use std::time::Duration;

use osdl_input::{Actions, Bindings, Input};
use osdl_linear::Vec2;
use osdl_sound::Mixer;

use crate::replay::Happening;
use crate::viewport::Viewport;
use crate::{Error, Result};

/// One step of game time, with all that happened since the last.
pub struct Tick {
    number: u64,
    rate: u32,
    input: Input,
    actions: Vec<Box<dyn AnyActions>>,
    mixer: Mixer,
    pub(crate) viewport: Viewport,
    pub(crate) outcome: Option<Result<()>>,
}

trait AnyActions: Any {
    fn advance(&mut self, input: &Input, elapsed: Duration);
}

impl<A: Copy + PartialEq + 'static> AnyActions for Actions<A> {
    fn advance(&mut self, input: &Input, elapsed: Duration) {
        Actions::advance(self, input, elapsed);
    }
}

impl Tick {
    pub(crate) fn new(rate: u32, viewport: Viewport, mixer: Mixer) -> Self {
        Self {
            number: 0,
            rate,
            input: Input::new(),
            actions: Vec::new(),
            mixer,
            viewport,
            outcome: None,
        }
    }

    pub(crate) fn bind<A: Copy + PartialEq + 'static>(&mut self, bindings: Bindings<A>) {
        self.actions.retain(|actions| !(&**actions as &dyn Any).is::<Actions<A>>());
        self.actions.push(Box::new(Actions::new(bindings)));
    }

    pub(crate) fn advance(&mut self, number: u64, happenings: &[Happening]) {
        self.number = number;
        self.input.advance(happenings.iter().filter_map(|happening| match *happening {
            Happening::Input(event) => Some(event),
            Happening::Resize(window) => {
                self.viewport = self.viewport.resized(window);
                None
            }
            Happening::SoundClock(_) => None,
        }));
        let elapsed = self.duration();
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

    /// The keyboard and the pointer.
    pub fn input(&self) -> &Input {
        &self.input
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

    /// The game's own actions.
    ///
    /// # Panics
    /// If `A` was not bound with [`Setup::bind`](crate::Setup::bind).
    #[track_caller]
    pub fn actions<A: Copy + PartialEq + 'static>(&self) -> &Actions<A> {
        match self.actions.iter().find_map(|actions| (&**actions as &dyn Any).downcast_ref()) {
            Some(actions) => actions,
            None => panic!("{} has no bindings: give them to Setup::bind", type_name::<A>()),
        }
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
}

impl fmt::Debug for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tick = f.debug_struct("Tick");
        tick.field("number", &self.number).field("input", &self.input).finish_non_exhaustive()
    }
}
