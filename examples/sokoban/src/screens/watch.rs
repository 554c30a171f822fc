//! A solution being watched. The player's own game waits under it, as it was.

use osdl::input::PadButton;
use osdl::ui::{Anchor, Icon};
use osdl::{Frame, Scene, Tick};

use super::controls::{self, Action};
use super::play::Place;
use super::table::Table;
use super::{Next, Shared, clipboard, faded, hud};
use crate::rules::{Direction, Level, Puzzle};
use crate::view::Layout;

/// In moves a second.
const PACES: [u8; 5] = [3, 6, 12, 24, 48];

pub struct Watch {
    pub table: Table,
    place: Place,
    moves: Vec<Direction>,
    is_playing: bool,
    /// An index in `PACES`.
    pace: usize,
    /// How many moves are due. It starts under zero, to give the eye time to find the player.
    due: f32,
}

impl Watch {
    pub fn new(place: Place, level: &Level, moves: Vec<Direction>) -> Self {
        let table = Table::new(Puzzle::new(level.clone()));
        Self { table, place, moves, is_playing: true, pace: 1, due: -2.0 }
    }

    fn run(&mut self, shared: &mut Shared, tick: &mut Tick) -> Option<Next> {
        let mut actions = controls::pressed(tick);
        let input = tick.input();
        // As in a menu, the pad's East goes back.
        if input.pads().any(|pad| input.pressed((pad, PadButton::East))) {
            actions = vec![Action::Menu];
        }
        actions.extend(self.show(shared, tick));
        for action in actions {
            let at = self.table.puzzle().moves();
            match action {
                Action::Menu | Action::Watch => return Some(faded(Next::pop())),
                Action::Walk(Direction::Left) | Action::Undo => self.stop_at(at.saturating_sub(1)),
                Action::Walk(Direction::Right) | Action::Redo => self.stop_at(at + 1),
                Action::Walk(Direction::Up) => self.pace = (self.pace + 1).min(PACES.len() - 1),
                Action::Walk(Direction::Down) => self.pace = self.pace.saturating_sub(1),
                Action::Restart => self.replay(),
                Action::Pause if at == self.moves.len() => self.replay(),
                Action::Pause => self.is_playing ^= true,
                Action::View => shared.settings.view = shared.settings.view.other(),
                Action::CopyLurd | Action::CopyHbgd | Action::CopyBoard => {
                    let mut end = self.table.puzzle().clone();
                    self.moves[at..].iter().for_each(|&way| _ = end.step(way));
                    clipboard::copy(action, &end, shared, tick);
                }
                _ => {}
            }
        }
        if self.is_playing {
            self.due += f32::from(PACES[self.pace]) * tick.seconds();
            let due = self.due.floor().max(0.0);
            self.due -= due;
            self.go_to(self.table.puzzle().moves() + due as usize);
            self.is_playing = self.table.puzzle().moves() < self.moves.len();
        }
        self.table.advance(shared, tick);
        None
    }

    fn replay(&mut self) {
        self.table.restart();
        (self.is_playing, self.due) = (true, -2.0);
    }

    fn stop_at(&mut self, count: usize) {
        self.is_playing = false;
        self.go_to(count);
    }

    fn go_to(&mut self, count: usize) {
        let (at, count) = (self.table.puzzle().moves(), count.min(self.moves.len()));
        (count..at).for_each(|_| self.table.undo());
        (at..count).for_each(|index| self.table.walk(self.moves[index]));
    }

    fn show(&mut self, shared: &Shared, tick: &mut Tick) -> Option<Action> {
        let (texts, all) = (&shared.texts, self.moves.len());
        let key = &shared.shelf(self.place.source).keys[self.place.index];
        hud::title(tick, shared, self.place);
        hud::counters(tick.ui(), shared, self.table.puzzle(), key);

        let (mut at, width) =
            (self.table.puzzle().moves() as f32, Layout::new(tick.size()).status.width());
        let mut is_moved = false;
        tick.ui().hud("track").anchor(Anchor::Bottom).width(width).show(|ui| {
            ui.row(|ui| {
                ui.label(&texts.get("solution")).bold();
                is_moved = ui.slider("", &mut at, 0.0..=all as f32, 1.0).grow().changed();
                ui.label(&format!("/ {all}")).muted();
            });
        });
        if is_moved {
            self.stop_at(at as usize);
        }
        let (icon, name) =
            if self.is_playing { (Icon::Pause, "pause") } else { (Icon::Play, "play") };
        let buttons = [
            (Action::Undo, Icon::Left, "step-back", true),
            (Action::Pause, icon, name, true),
            (Action::Redo, Icon::Right, "step-on", true),
            (Action::Walk(Direction::Down), Icon::Minus, "slower", self.pace > 0),
            (Action::Walk(Direction::Up), Icon::Plus, "faster", self.pace + 1 < PACES.len()),
            (Action::Menu, Icon::Close, "back-to-game", true),
        ];
        hud::toolbar(tick.ui(), texts, buttons)
    }
}

impl Scene<Shared> for Watch {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.run(shared, tick).unwrap_or_else(Next::stay)
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        self.table.draw(shared, frame);
    }
}
