//! A puzzle with its picture and its sounds, whoever is moving on it.

use std::collections::VecDeque;
use std::ops::Range;

use osdl::{Frame, Tick};

use super::Shared;
use crate::rules::{Direction, Puzzle, Step, Undone};
use crate::view::{Animation, Beat, Fit, Marks, View};

/// A route goes at this many moves a second, or faster if it would take over `ROUTE_TIME` seconds.
const ROUTE_PACE: f32 = 12.0;
const ROUTE_TIME: f32 = 1.5;
/// More moves than this at once are not walked through.
const MOST_SHOWN: usize = 400;

pub struct Table {
    puzzle: Puzzle,
    pub animation: Animation,
    pub view: View,
    pub marks: Marks,
    /// What is left of the route under way, how many of its moves are due, and how many a second.
    route: VecDeque<Direction>,
    due: f32,
    pace: f32,
    /// The numbers of the moves that each route made. They are undone and redone together.
    routes: Vec<Range<usize>>,
    /// What has happened since the last tick.
    beats: Vec<Beat>,
    news: News,
    has_jumped: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct News {
    pub player_moved: bool,
    pub boxes_moved: bool,
}

impl Table {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            animation: Animation::new(&puzzle),
            view: View::new(puzzle.level()),
            puzzle,
            marks: Marks::default(),
            route: VecDeque::new(),
            due: 0.0,
            pace: 0.0,
            routes: Vec::new(),
            beats: Vec::new(),
            news: News::default(),
            has_jumped: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn is_on_route(&self) -> bool {
        !self.route.is_empty()
    }

    /// The position, once the route under way has been finished at a stroke.
    pub fn settled(&mut self) -> &Puzzle {
        self.follow_route(usize::MAX);
        &self.puzzle
    }

    pub fn walk(&mut self, direction: Direction) {
        let from = self.settled().moves();
        self.step(direction);
        if self.puzzle.moves() > from {
            self.routes.retain(|route| route.end <= from);
        }
    }

    /// Starts on `moves`, which can all be played.
    pub fn travel(&mut self, moves: Vec<Direction>) {
        let from = self.settled().moves();
        if moves.is_empty() {
            return;
        }
        self.routes.retain(|route| route.end <= from);
        self.routes.push(from..from + moves.len());
        (self.due, self.pace) = (1.0, ROUTE_PACE.max(moves.len() as f32 / ROUTE_TIME));
        self.route = moves.into();
        if self.route.len() > MOST_SHOWN {
            self.settled();
        }
    }

    pub fn undo(&mut self) {
        let at = self.settled().moves();
        for _ in 0..self.routes.iter().find(|route| route.end == at).map_or(1, Range::len) {
            let undone = self.puzzle.undo();
            self.show_history(undone, Beat::Undo);
        }
    }

    /// Undoes the last push, and goes on while a box is lost.
    pub fn take_back(&mut self) {
        let mut pushes = self.settled().pushes();
        while self.puzzle.moves() > 0 {
            self.undo();
            let was_a_push = std::mem::replace(&mut pushes, self.puzzle.pushes()) != pushes;
            if was_a_push && self.puzzle.doomed().is_empty() {
                return;
            }
        }
    }

    pub fn redo(&mut self) {
        let at = self.settled().moves();
        for _ in 0..self.routes.iter().find(|route| route.start == at).map_or(1, Range::len) {
            let redone = self.puzzle.redo();
            self.show_history(redone, Beat::Step);
        }
    }

    pub fn restart(&mut self) {
        self.settled();
        let restarted = self.puzzle.restart().then_some(Undone::Restart);
        self.show_history(restarted, Beat::Step);
    }

    /// What has changed since the last call.
    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// Shows and sounds what has happened.
    pub fn advance(&mut self, shared: &mut Shared, tick: &Tick) {
        if self.is_on_route() {
            self.follow_route(self.due as usize);
            self.due = self.due.fract() + self.pace * tick.seconds();
        }
        if std::mem::take(&mut self.has_jumped) || self.beats.len() > MOST_SHOWN {
            self.beats.clear();
            self.animation.jump_to(&self.puzzle);
            shared.sounds.note_jump();
        }
        for beat in self.beats.drain(..) {
            self.animation.play(beat);
            shared.sounds.note_beat(beat);
        }
        let angle = shared.settings.view;
        self.view.fit(Fit { size: tick.size(), scale: tick.pixel_scale(), angle });
        self.animation.advance(tick.seconds(), &self.puzzle);
        shared.sounds.play(&self.puzzle, &self.animation, angle);
        shared.backdrop.clock += f64::from(tick.seconds());
    }

    pub fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.backdrop.draw(frame);
        self.view.draw(frame, shared.settings.view, &self.animation, &self.marks);
    }

    fn follow_route(&mut self, count: usize) {
        for _ in 0..count {
            let Some(direction) = self.route.pop_front() else { return };
            self.step(direction);
        }
    }

    fn step(&mut self, direction: Direction) {
        if !self.puzzle.is_solved() {
            let stepped = self.puzzle.step(direction);
            self.show(stepped.map_or_else(|why| Beat::Bump(direction, why), Beat::Step));
        }
    }

    fn show(&mut self, beat: Beat) {
        if let Beat::Step(step) | Beat::Undo(step) = beat {
            self.news.player_moved = true;
            self.news.boxes_moved |= step.pushed.is_some();
        }
        self.beats.push(beat);
    }

    fn show_history(&mut self, change: Option<Undone>, beat: fn(Step) -> Beat) {
        match change {
            Some(Undone::Step(step)) => self.show(beat(step)),
            Some(Undone::Restart) => {
                self.routes.clear();
                (self.has_jumped, self.news) =
                    (true, News { player_moved: true, boxes_moved: true });
            }
            None => {}
        }
    }
}
