//! A game as a stack of screens.

mod next;

use std::any::Any;
use std::fmt;
use std::time::Duration;

use osdl_graphic::{Color, Transition};
use osdl_linear::{Curve, Easing};
use osdl_ui::{Ui, UiView};

pub use self::next::Next;
use crate::{Frame, Game, Tick, Tween};

/// One screen of a game: a title, a level, a pause menu. `S` is what all its screens share.
pub trait Scene<S = ()>: Any {
    /// Advances the scene by one tick, while it is on top. It comes before any `draw`.
    fn update(&mut self, shared: &mut S, tick: &mut Tick) -> Next<S>;

    /// Draws the scene. Its widgets go over it by themselves.
    fn draw(&self, shared: &S, frame: &mut Frame);

    /// Whether the scene under it still shows, as behind a pause menu. Not by default.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Comes in place of `update` while another scene is on top, and before that one's: for a world
    /// that runs on behind its menus. The input is the top scene's. By default it does nothing, so
    /// the scene is paused.
    ///
    /// A covered scene's widgets stay as they last were, unless it declares some here: a HUD then
    /// follows the score, the language and the window's size. They show, and take no input.
    fn update_covered(&mut self, _shared: &mut S, _tick: &mut Tick) {}
}

/// A [`Game`] made of [`Scene`]s, of which the top one has the player.
///
/// ```
/// use osdl::graphic::Transition;
/// use osdl::input::Key;
/// use osdl::{App, Frame, Harness, Next, Scene, Scenes, Tick};
/// use std::time::Duration;
///
/// struct Title;
/// struct Level;
///
/// impl Scene<u32> for Title {
///     fn update(&mut self, plays: &mut u32, tick: &mut Tick) -> Next<u32> {
///         if !tick.input().pressed(Key::Enter) {
///             return Next::stay();
///         }
///         *plays += 1;
///         Next::push(Level).with(Transition::cross_fade(), Duration::from_millis(300))
///     }
///     fn draw(&self, _: &u32, frame: &mut Frame) {
///         frame.text("Press Enter", frame.size() / 2.0);
///     }
/// }
///
/// impl Scene<u32> for Level {
///     fn update(&mut self, _: &mut u32, tick: &mut Tick) -> Next<u32> {
///         if tick.input().pressed(Key::Escape) { Next::pop() } else { Next::stay() }
///     }
///     fn draw(&self, plays: &u32, frame: &mut Frame) {
///         frame.text(&format!("Attempt {plays}"), frame.size() / 2.0);
///     }
/// }
///
/// let mut test = Harness::new(App::new("Scenes"), |_| Ok(Scenes::new(0, Title)))?;
/// test.tap(Key::Enter);
/// assert!(test.game().top::<Level>().is_some());
/// # osdl::Result::<()>::Ok(())
/// ```
pub struct Scenes<S = ()> {
    shared: S,
    /// Never empty.
    stack: Vec<Entry<S>>,
    next: Next<S>,
    passage: Option<Passage<S>>,
    always: Box<Always<S>>,
}

type Always<S> = dyn FnMut(&mut S, &mut Tick) -> Next<S>;

struct Entry<S> {
    scene: Box<dyn Scene<S>>,
    /// Its widgets, as of its last update.
    widgets: UiView,
    /// Lays out those that it declares while it is covered.
    stand_in: Ui,
}

/// A transition under way. The stack used to be its first `kept` scenes, then `gone`.
struct Passage<S> {
    kept: usize,
    gone: Vec<Entry<S>>,
    transition: Transition,
    progress: Tween<f32>,
}

impl<S: 'static> Scenes<S> {
    /// Starts at `first`.
    pub fn new(shared: S, first: impl Scene<S>) -> Self {
        let first = Entry::new(Box::new(first));
        Self {
            shared,
            stack: vec![first],
            next: Next::stay(),
            passage: None,
            always: Box::new(|_, _| Next::stay()),
        }
    }

    /// Calls `update` in every tick, after the top scene's: for what goes on whichever scene shows,
    /// such as notices, an autosave or a key for the full screen.
    ///
    /// Its widgets lie over the top scene's, and are not left behind when that scene is covered.
    /// A change that it returns is made in place of the scene's.
    ///
    /// ```
    /// # use osdl::{Frame, Next, Scene, Scenes, Tick, input::Key};
    /// # struct Title;
    /// # impl Scene for Title {
    /// #     fn update(&mut self, _: &mut (), _: &mut Tick) -> Next { Next::stay() }
    /// #     fn draw(&self, _: &(), _: &mut Frame) {}
    /// # }
    /// let game = Scenes::new((), Title).always(|_shared, tick| {
    ///     if tick.input().pressed(Key::F11) {
    ///         tick.set_fullscreen(!tick.is_fullscreen());
    ///     }
    ///     Next::stay()
    /// });
    /// ```
    #[must_use]
    pub fn always(self, update: impl FnMut(&mut S, &mut Tick) -> Next<S> + 'static) -> Self {
        Self { always: Box::new(update), ..self }
    }

    /// What the scenes share.
    pub fn shared(&self) -> &S {
        &self.shared
    }

    /// The same, to arrange it in a [test](crate::Harness::game_mut).
    pub fn shared_mut(&mut self) -> &mut S {
        &mut self.shared
    }

    /// The top scene, if it is a `T`.
    pub fn top<T: Scene<S>>(&self) -> Option<&T> {
        self.stack.last()?.as_a()
    }

    /// The highest scene that is a `T`.
    pub fn find<T: Scene<S>>(&self) -> Option<&T> {
        self.stack.iter().rev().find_map(Entry::as_a)
    }

    /// The same, to arrange it in a [test](crate::Harness::game_mut).
    pub fn find_mut<T: Scene<S>>(&mut self) -> Option<&mut T> {
        self.stack.iter_mut().rev().find_map(Entry::as_a_mut)
    }

    /// Whether a change of scene is about to be made, or is being shown.
    pub fn is_changing(&self) -> bool {
        self.next.is_change() || self.passage.is_some()
    }

    fn change(&mut self, Next { leaving, coming, transition }: Next<S>) {
        let kept = self.stack.len().saturating_sub(leaving);
        let gone = self.stack.split_off(kept);
        self.stack.extend(coming.map(Entry::new));
        self.passage = transition.map(|(transition, time)| {
            let progress = Tween::new(0.0).to(1.0, time, Easing::InOut(Curve::Sine));
            Passage { kept, gone, transition, progress }
        });
    }

    fn advance_passage(&mut self, elapsed: Duration) {
        self.passage.iter_mut().for_each(|passage| passage.progress.advance(elapsed));
        self.passage.take_if(|passage| passage.progress.is_done());
    }

    /// Draws `entries`, all of which show. Those that are covered are mostly still, so are kept.
    fn draw_pile(&self, entries: &[&Entry<S>], last_is_covered: bool, frame: &mut Frame) {
        for (index, entry) in entries.iter().enumerate() {
            let draw = |frame: &mut Frame| {
                if !entry.scene.is_overlay() {
                    frame.clear(Color::BLACK);
                }
                frame.widgets = Some(entry.widgets.clone());
                entry.scene.draw(&self.shared, frame);
                frame.draw_ui_on_top();
            };
            if index + 1 == entries.len() && !last_is_covered {
                draw(frame);
            } else {
                let moment = frame.moment.clone();
                frame.layer().order(i16::MIN).cached().draw(|list| moment.frame(list, draw));
            }
        }
    }
}

impl<S: 'static> Entry<S> {
    fn new(scene: Box<dyn Scene<S>>) -> Self {
        Self { scene, widgets: UiView::default(), stand_in: Ui::default() }
    }

    fn update_covered(&mut self, shared: &mut S, tick: &mut Tick) {
        tick.aside(&mut self.stand_in, |tick| self.scene.update_covered(shared, tick));
        let widgets = self.stand_in.end();
        if widgets.widgets().next().is_some() {
            self.widgets = widgets;
        }
    }

    fn as_a<T: Scene<S>>(&self) -> Option<&T> {
        (&*self.scene as &dyn Any).downcast_ref()
    }

    fn as_a_mut<T: Scene<S>>(&mut self) -> Option<&mut T> {
        (&mut *self.scene as &mut dyn Any).downcast_mut()
    }
}

/// The index of the lowest of `entries` that shows.
fn first_shown<S: 'static>(entries: &[&Entry<S>]) -> usize {
    entries.iter().rposition(|entry| !entry.scene.is_overlay()).unwrap_or(0)
}

impl<S: 'static> Game for Scenes<S> {
    fn update(&mut self, tick: &mut Tick) {
        let next = std::mem::replace(&mut self.next, Next::stay());
        if next.is_change() {
            self.change(next);
        }
        self.advance_passage(tick.duration());
        let Some((top, covered)) = self.stack.split_last_mut() else { return };
        covered.iter_mut().for_each(|entry| entry.update_covered(&mut self.shared, tick));
        let next = top.scene.update(&mut self.shared, tick);
        let mut always = |tick: &mut Tick| (self.always)(&mut self.shared, tick);
        // This tick's widgets are the scene's last, which it keeps.
        let own =
            if next.is_change() { tick.aside(&mut Ui::default(), always) } else { always(tick) };
        let next = if own.is_change() { own } else { next };
        // A scene that is only covered keeps its focus, for when the player comes back.
        if next.leaving > 0 && next.coming.is_some() {
            tick.ui().reset();
        }
        top.widgets = tick.end_ui().clone();
        if covered.is_empty() && next.leaving > 0 && next.coming.is_none() {
            tick.quit();
        } else {
            self.next = next;
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.widgets = None;
        let after: Vec<_> = self.stack.iter().collect();
        let Some(Passage { kept, gone, transition, progress }) = &self.passage else {
            return self.draw_pile(&after[first_shown(&after)..], false, frame);
        };
        let before: Vec<_> = self.stack[..*kept].iter().chain(gone).collect();
        let mut starts = [first_shown(&before), first_shown(&after)];
        if starts[0] == starts[1] && starts[0] < *kept {
            // Only overlays come and go, so what is under them stays out of it.
            self.draw_pile(&after[starts[0]..*kept], true, frame);
            starts = [*kept; 2];
        }
        let (moment, area, progress) =
            (frame.moment.clone(), frame.visible_rect(), progress.value());
        transition.draw(
            frame,
            area,
            progress,
            |list| moment.frame(list, |frame| self.draw_pile(&before[starts[0]..], false, frame)),
            |list| moment.frame(list, |frame| self.draw_pile(&after[starts[1]..], false, frame)),
        );
    }
}

impl<S: fmt::Debug> fmt::Debug for Scenes<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scenes = f.debug_struct("Scenes");
        scenes.field("shared", &self.shared).field("depth", &self.stack.len()).finish()
    }
}
