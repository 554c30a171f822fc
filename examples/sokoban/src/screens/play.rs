//! A level being played.

use std::time::Duration;

use osdl::{Frame, Scene, Tick};

use super::controls::{self, Action};
use super::help::Help;
use super::hints::{Hint, Search};
use super::hud::{self, Status};
use super::mouse::Mouse;
use super::pause::Pause;
use super::table::Table;
use super::watch::Watch;
use super::{Next, Shared, clipboard, faded, victory};
use crate::library::Source;
use crate::rules::{Direction, Puzzle};
use crate::solver::Outcome;
use crate::sounds::Signal;
use crate::view::{Angle, Layout};

/// A level in the library.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub source: Source,
    /// From 0.
    pub index: usize,
}

pub struct Play {
    pub table: Table,
    place: Place,
    key: String,
    mouse: Mouse,
    search: Option<Search>,
    hint: Option<Hint>,
    /// The solver's last solutions, both from the start: for a hint, and to be watched.
    found: [Vec<Direction>; 2],
    lost: Vec<usize>,
    /// The solver has proved that this position has no solution.
    is_hopeless: bool,
    /// The position is a win that beat an earlier one.
    is_record: bool,
}

impl Play {
    /// Takes up the level where the player left it. `None` if it has a fault.
    pub fn new(shared: &mut Shared, source: Source, index: usize) -> Option<Self> {
        let shelf = shared.shelf(source);
        let mut puzzle = Puzzle::new(shelf.collection.entries.get(index)?.level.clone().ok()?);
        let key = shelf.keys[index].clone();
        // A save's moves have been played before, so none is refused.
        let _ = puzzle.play_lurd(shared.progress.of(&key).game.as_bytes());
        (shared.settings.collection, shared.settings.level) = (source, index + 1);
        shared.asked = None;
        Some(Self {
            lost: puzzle.doomed(),
            table: Table::new(puzzle),
            place: Place { source, index },
            key,
            mouse: Mouse::default(),
            search: None,
            hint: None,
            found: Default::default(),
            is_hopeless: false,
            is_record: false,
        })
    }

    fn run(&mut self, shared: &mut Shared, tick: &mut Tick) -> Option<Next> {
        let mut actions = controls::pressed(tick);
        self.mouse.is_in_use &= actions.is_empty();
        actions.extend(shared.asked.take());
        self.mouse.update(&mut self.table, shared, tick);

        let mut next = None;
        for action in actions {
            next = self.perform(action, shared, tick).or(next);
        }
        self.table.advance(shared, tick);
        self.take_news(shared, tick);
        next = next.or_else(|| self.hear_solver(shared));
        if let Some(action) = self.show(shared, tick) {
            next = self.perform(action, shared, tick).or(next);
        }
        if let Some(text) = tick.input().pasted() {
            self.mouse.let_go(&mut self.table);
            next = clipboard::paste(text, &mut self.table, shared).or(next);
        }
        // This may be the last that the level is seen.
        if next.is_some() || tick.is_closing() || !tick.dropped_files().is_empty() {
            self.table.settled();
            self.take_news(shared, tick);
        }
        next
    }

    fn perform(&mut self, action: Action, shared: &mut Shared, tick: &mut Tick) -> Option<Next> {
        let was_holding = self.table.marks.held.is_some();
        self.mouse.let_go(&mut self.table);
        let Place { source, index } = self.place;
        match action {
            Action::Walk(direction) => self.table.walk(direction),
            Action::Undo => self.table.undo(),
            Action::Redo => self.table.redo(),
            Action::TakeBack => self.table.take_back(),
            Action::Restart => self.table.restart(),
            Action::Hint => self.ask_for_hint(shared, tick),
            Action::Watch => return self.watch(shared, tick),
            Action::View => shared.settings.view = shared.settings.view.other(),
            Action::Levels => return Some(shared.browse(Some(source))),
            Action::NextLevel | Action::PreviousLevel => {
                let other = shared.shelf(source).neighbour(index, action == Action::NextLevel)?;
                return shared.play(source, other);
            }
            Action::CopyLurd | Action::CopyHbgd | Action::CopyBoard => {
                clipboard::copy(action, self.table.settled(), shared, tick);
            }
            Action::Menu if was_holding || self.search.take().is_some() => {}
            Action::Menu => return Some(faded(Next::push(Pause))),
            Action::Help => return Some(faded(Next::push(Help))),
            Action::Pause | Action::Mute | Action::Fullscreen => {}
        }
        None
    }

    fn take_news(&mut self, shared: &mut Shared, tick: &mut Tick) {
        let (news, puzzle) = (self.table.take_news(), self.table.puzzle());
        if news.player_moved {
            self.is_record = shared.progress.note(&self.key, puzzle);
        }
        if news.boxes_moved {
            (self.hint, self.is_hopeless) = (None, false);
            self.search.take_if(|search| !search.is_to_watch || puzzle.is_solved());
            let was_sound = std::mem::replace(&mut self.lost, puzzle.doomed()).is_empty();
            if was_sound && !self.lost.is_empty() && shared.settings.warns_of_lost_boxes {
                shared.sounds.signal(Signal::Lost);
                for pad in tick.input().pads() {
                    tick.rumble(pad, 0.6, 0.2, Duration::from_millis(220));
                }
            }
        }
        let marks = &mut self.table.marks;
        marks.lost =
            if shared.settings.warns_of_lost_boxes { self.lost.clone() } else { Vec::new() };
        marks.hint = self.hint.as_ref().map_or(Vec::new(), |hint| hint.path.clone());
    }

    /// The player's best solution and the file's, the shortest first.
    fn known_solutions(&self, shared: &Shared) -> Vec<Vec<Direction>> {
        let entry = &shared.shelf(self.place.source).collection.entries[self.place.index];
        let start = Puzzle::new(self.table.puzzle().level().clone());
        let best = start.read_moves(&shared.progress.of(&self.key).fewest_moves).ok();
        let watched = Some(self.found[1].clone()).filter(|moves| !moves.is_empty());
        let mut known: Vec<_> =
            best.into_iter().chain(entry.solutions.clone()).chain(watched).collect();
        known.sort_by_key(Vec::len);
        known
    }

    /// Shows a hint, or plays the one that shows, or gives up looking for one.
    fn ask_for_hint(&mut self, shared: &mut Shared, tick: &mut Tick) {
        self.table.settled();
        self.take_news(shared, tick);
        let puzzle = self.table.puzzle();
        if let Some(moves) = self.hint.take().and_then(|hint| hint.moves(puzzle)) {
            self.table.travel(moves);
        } else if self.search.take().is_none() && !puzzle.is_solved() && !self.find_hint(shared) {
            self.search = Some(Search::new(self.table.puzzle(), false, tick));
        }
    }

    fn find_hint(&mut self, shared: &Shared) -> bool {
        let known = self.known_solutions(shared);
        let mut solutions = known.iter().chain(&self.found[..1]);
        self.hint = solutions.find_map(|solution| Hint::from(solution, self.table.puzzle()));
        self.hint.iter().for_each(|_| shared.sounds.signal(Signal::Hint));
        self.hint.is_some()
    }

    fn watch(&mut self, shared: &Shared, tick: &mut Tick) -> Option<Next> {
        let next = self.watch_known(shared);
        let start = Puzzle::new(self.table.puzzle().level().clone());
        self.search = next.is_none().then(|| Search::new(&start, true, tick));
        next
    }

    fn watch_known(&self, shared: &Shared) -> Option<Next> {
        let moves = self.known_solutions(shared).into_iter().next()?;
        Some(faded(Next::push(Watch::new(self.place, self.table.puzzle().level(), moves))))
    }

    fn hear_solver(&mut self, shared: &mut Shared) -> Option<Next> {
        let outcome = self.search.as_mut()?.take()?;
        let is_to_watch = self.search.take()?.is_to_watch;
        match outcome {
            Outcome::Solved(moves) => {
                self.found[usize::from(is_to_watch)] = moves;
                if is_to_watch {
                    return self.watch_known(shared);
                }
                self.find_hint(shared);
            }
            Outcome::Unsolvable if is_to_watch || self.table.puzzle().pushes() == 0 => {
                shared.refuse(shared.texts.get("level-unsolvable"));
            }
            Outcome::Unsolvable => {
                self.is_hopeless = true;
                shared.sounds.signal(Signal::Lost);
            }
            Outcome::OutOfMemory => shared.refuse(shared.texts.get("solver-gave-up")),
        }
        None
    }

    /// Declares the widgets, and returns what was asked of them.
    fn show(&self, shared: &mut Shared, tick: &mut Tick) -> Option<Action> {
        let puzzle = self.table.puzzle();
        hud::title(tick, shared, self.place);
        hud::counters(tick.ui(), shared, puzzle, &self.key);
        if let Some(time) = self.table.animation.since_win {
            return victory::card(tick.ui(), shared, self.place, puzzle, self.is_record, time);
        }
        let status = if self.search.is_some() {
            Status::Searching(self.table.animation.clock)
        } else if self.is_hopeless {
            Status::Hopeless
        } else if !self.table.marks.lost.is_empty() {
            Status::Lost(self.lost.len())
        } else if self.hint.is_some() {
            Status::Hint
        } else {
            Status::Quiet
        };
        hud::status(tick, shared, self.place, status, puzzle).or(hud::tools(tick, shared, puzzle))
    }
}

impl Scene<Shared> for Play {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.run(shared, tick).unwrap_or_else(Next::stay)
    }

    fn update_covered(&mut self, shared: &mut Shared, tick: &mut Tick) {
        self.show(shared, tick);
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        self.table.draw(shared, frame);
        let size = frame.size();
        match self.table.animation.since_win {
            Some(time) => shared.ornaments.confetti(frame, size, time),
            None if shared.settings.view == Angle::Isometric => {
                shared.ornaments.compass(frame, Layout::new(size).compass);
            }
            None => {}
        }
    }
}
