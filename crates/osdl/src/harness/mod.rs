//! Plays a game from a test, as a player would.

mod golden;
mod hands;

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::path::Path;
use std::time::Duration;

use osdl_graphic::Surface;
use osdl_input::Pad;
use osdl_sound::Clip;
use osdl_ui::Widget;

pub use self::golden::assert_golden;
use crate::launch::Player;
use crate::replay::Happening;
use crate::session::Session;
use crate::{App, Game, Result, Setup, Tick};

/// A game under test: no window, no speakers and no clock, but the same ticks, pixels and samples.
///
/// Unless the [`App`] says otherwise, the seed is 0, the language is `en`, and the saves are empty
/// and in memory. Its flags hold too, so a test can play a replay or record one.
///
/// Once the game has ended, no more ticks run. If it ended in failure, [`finish`](Self::finish)
/// gives the error, and dropping the harness panics with it.
///
/// ```
/// use osdl::graphic::Color;
/// use osdl::input::Key;
/// use osdl::{App, Frame, Game, Harness, Tick};
///
/// struct Lamp(bool);
///
/// impl Game for Lamp {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 ^= tick.input().pressed(Key::Space);
///     }
///     fn draw(&self, frame: &mut Frame) {
///         frame.clear(if self.0 { Color::GOLD } else { Color::BLACK });
///     }
/// }
///
/// let mut test = Harness::new(App::new("Lamp"), |_setup| Ok(Lamp(false)))?;
/// test.tap(Key::Space);
/// assert!(test.game().0);
/// assert_eq!(test.frame().pixel(10, 10), Some(Color::GOLD));
/// # osdl::Result::<()>::Ok(())
/// ```
pub struct Harness<G> {
    session: Session,
    /// For the next tick.
    pending: Vec<Happening>,
    game: PhantomData<G>,
}

impl<G: Game> Harness<G> {
    /// Makes the game as [`App::run`] does, and runs its first tick.
    ///
    /// # Errors
    /// That of `start`, or an output that cannot be written.
    pub fn new(mut app: App, start: impl FnOnce(&mut Setup) -> Result<G>) -> Result<Self> {
        let mut session = app.launch(Player::Harness, start)?;
        session.begin()?;
        let mut harness = Self { session, pending: Vec::new(), game: PhantomData };
        harness.step();
        Ok(harness)
    }

    /// Runs one tick.
    pub fn step(&mut self) -> &mut Self {
        let happenings = std::mem::take(&mut self.pending);
        if !self.is_over()
            && let Err(error) = self.session.step(happenings)
        {
            self.session.tick.fail(error);
        }
        self
    }

    /// Runs `ticks` ticks.
    pub fn run(&mut self, ticks: u64) -> &mut Self {
        self.steps_until(ticks, |_| false);
        self
    }

    /// Runs the ticks that `time` holds, rounded up.
    pub fn run_for(&mut self, time: Duration) -> &mut Self {
        let ticks = (time.as_nanos() * u128::from(self.session.tick.rate)).div_ceil(1_000_000_000);
        self.run(ticks.try_into().unwrap_or(u64::MAX))
    }

    /// Runs ticks until `is_reached`, which may already be so.
    ///
    /// # Panics
    /// If that takes more than `most` ticks, or the game ends first.
    #[track_caller]
    pub fn run_until(&mut self, most: u64, is_reached: impl FnMut(&G) -> bool) -> &mut Self {
        let is_reached = self.steps_until(most, is_reached);
        assert!(is_reached, "what was awaited did not come in {most} ticks{}", self.ending());
        self
    }

    fn steps_until(&mut self, most: u64, mut is_reached: impl FnMut(&G) -> bool) -> bool {
        for _ in 0..most {
            if is_reached(self.game()) {
                return true;
            } else if self.is_over() {
                return false;
            }
            self.step();
        }
        is_reached(self.game())
    }

    /// The end of a message, if the game has ended.
    fn ending(&self) -> String {
        match &self.session.tick.outcome {
            Some(Err(error)) => format!(": the game failed: {error}"),
            _ if self.is_over() => ": the game has ended".into(),
            _ => String::new(),
        }
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        (&*self.session.game as &dyn Any).downcast_ref().expect("it was made as a G")
    }

    /// The game, to arrange a scene that would take long to reach. A recording misses such a change.
    pub fn game_mut(&mut self) -> &mut G {
        (&mut *self.session.game as &mut dyn Any).downcast_mut().expect("it was made as a G")
    }

    /// The last tick: its number, the saves, the mixer, the actions.
    pub fn tick(&self) -> &Tick {
        &self.session.tick
    }

    /// What a window would show.
    pub fn frame(&mut self) -> Surface {
        let (screen, shot) = self.session.shot(1.0);
        screen.capture(&shot).expect("a viewport is no larger than a surface")
    }

    /// Checks the [`frame`](Self::frame) against a PNG file: see [`assert_golden`].
    #[track_caller]
    pub fn assert_golden(&mut self, golden: impl AsRef<Path>) -> &mut Self {
        assert_golden(&self.frame(), golden);
        self
    }

    /// What the speakers would have played since the last call, in stereo at 48 kHz: at most the
    /// latest minute.
    pub fn sound(&mut self) -> Clip {
        self.session.audio.take_heard()
    }

    /// The widgets on screen, with their labels, places and states.
    pub fn widgets(&self) -> impl Iterator<Item = &Widget> {
        self.session.tick.interface.view.widgets()
    }

    /// The label of each of the [`widgets`](Self::widgets).
    pub fn labels(&self) -> Vec<&str> {
        self.widgets().map(Widget::label).collect()
    }

    /// What the game last [copied](Tick::copy).
    pub fn clipboard(&self) -> Option<&str> {
        self.session.tick.desktop.copied.as_deref()
    }

    /// The title that the game last [set](Tick::set_title).
    pub fn title(&self) -> Option<&str> {
        self.session.tick.desktop.title.as_deref()
    }

    /// The strengths and the time of `pad`'s last [rumble](Tick::rumble) since the last call.
    pub fn rumble(&mut self, pad: Pad) -> Option<([f32; 2], Duration)> {
        let mut rumbles = self.session.tick.desktop.rumbles.extract_if(.., |it| it.pad == pad);
        rumbles.next().map(|rumble| (rumble.strengths, rumble.time))
    }

    /// Whether the game has quit or failed, or its replay or `--ticks` has run out.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// Ends the run, and gives what [`App::run`] would.
    pub fn finish(mut self) -> Result<()> {
        self.session.finish()
    }
}

impl<G> Drop for Harness<G> {
    fn drop(&mut self) {
        if !std::thread::panicking()
            && let Err(error) = self.session.finish()
        {
            panic!("the game failed: {error}");
        }
    }
}

impl<G> fmt::Debug for Harness<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness").field("tick", &self.session.tick).finish_non_exhaustive()
    }
}
