//! Click to walk, and drag a box to its place, or click it and then its place.

use osdl::Tick;
use osdl::input::{Control, Event, MouseButton};
use osdl::linear::{IVec2, Vec2};

use super::Shared;
use super::table::Table;
use crate::sounds::Signal;

const LEFT: Control = Control::Mouse(MouseButton::Left);
const RIGHT: Control = Control::Mouse(MouseButton::Right);

#[derive(Default)]
pub struct Mouse {
    place: Option<Vec2>,
    /// The button went down on a box, and is still down. It is true if that box was held already.
    grip: Option<bool>,
    /// The pointer has moved since a key last did something.
    pub is_in_use: bool,
}

impl Mouse {
    /// Takes the events one by one, so that a whole drag may fall within a tick.
    pub fn update(&mut self, table: &mut Table, shared: &Shared, tick: &mut Tick) {
        if !tick.input().events().iter().any(|event| matches!(event, Event::PointerMoved(_))) {
            self.place = tick.input().pointer().or(self.place);
        }
        let is_cut_short = tick.input().events().contains(&Event::FocusLost);
        for event in tick.input().events().to_vec() {
            match event {
                Event::PointerMoved(place) => (self.place, self.is_in_use) = (Some(place), true),
                Event::Down(LEFT) => self.press(table, shared),
                Event::Up(LEFT) if is_cut_short => self.let_go(table),
                Event::Up(LEFT) => self.release(table, shared),
                Event::Down(RIGHT) if table.marks.held.is_some() => self.let_go(table),
                Event::Down(RIGHT) => table.undo(),
                _ => {}
            }
        }
        let pointer = tick.input().pointer().filter(|&at| self.is_in_use && !tick.ui().covers(at));
        let cell = pointer.and_then(|_| self.cell(table));
        table.marks.hovered = cell.filter(|&cell| table.view.is_paved(cell));
    }

    pub fn let_go(&mut self, table: &mut Table) {
        (self.grip, table.marks.held, table.marks.ends) = (None, None, Vec::new());
    }

    fn cell(&self, table: &Table) -> Option<IVec2> {
        table.view.cell_at(self.place?, table.puzzle()).filter(|_| !table.puzzle().is_solved())
    }

    fn press(&mut self, table: &mut Table, shared: &Shared) {
        table.settled();
        let Some(cell) = self.cell(table) else { return };
        if table.puzzle().box_at(cell).is_some() {
            self.grip = Some(table.marks.held.replace(cell) == Some(cell));
            table.marks.ends = table.puzzle().drag_ends(cell);
            shared.sounds.signal(Signal::Picked);
        } else {
            self.go(cell, table, shared);
        }
    }

    fn release(&mut self, table: &mut Table, shared: &Shared) {
        let (Some(was_held), Some(cell)) = (self.grip.take(), self.cell(table)) else { return };
        if table.marks.held != Some(cell) {
            self.go(cell, table, shared);
        } else if was_held {
            self.let_go(table);
        }
    }

    /// Takes the held box to `cell`, or else the player.
    fn go(&mut self, cell: IVec2, table: &mut Table, shared: &Shared) {
        let moves = match table.marks.held {
            Some(from) => table.puzzle().drag(from, cell),
            None => table.puzzle().walk_to(cell),
        };
        self.let_go(table);
        match moves {
            Some(moves) => table.travel(moves),
            None if table.view.is_paved(cell) => shared.sounds.signal(Signal::Refused),
            None => {}
        }
    }
}
