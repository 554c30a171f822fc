use std::mem;

use osdl::linear::{Grid, IVec2};

use super::{Direction, Level, Tile};

/// A move that took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where the player went.
    pub direction: Direction,
    /// The box that went too, as an index in [`Puzzle::boxes`].
    pub pushed: Option<usize>,
}

/// Why nothing moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The player walked into a wall.
    Wall,
    /// The box with this index has a wall or another box behind it.
    Box(usize),
}

/// What [`Puzzle::undo`] took back, or [`Puzzle::redo`] did again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// The last move.
    Step(Step),
    /// A restart. Undoing it brings back the position before it, with its moves.
    Restart,
}

/// A level being played.
#[derive(Clone, Debug)]
pub struct Puzzle {
    level: Level,
    player: IVec2,
    boxes: Vec<IVec2>,
    /// For each cell, the index of the box on it.
    occupants: Grid<Option<usize>>,
    steps: Vec<Step>,
    pushes: usize,
    placed: usize,
    /// The moves of the attempts that a restart ended, oldest first, at a byte each.
    abandoned: Vec<Box<[Direction]>>,
    /// What can be redone, the next thing last.
    undone: Vec<Undone>,
}

impl Puzzle {
    /// The start of `level`.
    pub fn new(level: Level) -> Self {
        let mut occupants = level.grid(|_| None);
        for (which, &cell) in level.boxes.iter().enumerate() {
            occupants[cell] = Some(which);
        }
        let (player, boxes) = (level.player, level.boxes.clone());
        let placed = boxes.iter().filter(|&&cell| level.tile(cell) == Tile::Target).count();
        Self {
            level,
            player,
            boxes,
            occupants,
            steps: Vec::new(),
            pushes: 0,
            placed,
            abandoned: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The walls, the targets and the starting position.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The player's cell.
    pub fn player(&self) -> IVec2 {
        self.player
    }

    /// The boxes' cells. A box keeps its index as it moves.
    pub fn boxes(&self) -> &[IVec2] {
        &self.boxes
    }

    /// The index of the box at `cell`.
    pub fn box_at(&self, cell: IVec2) -> Option<usize> {
        *self.occupants.get(cell)?
    }

    /// The moves that lead from the start to this position.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many moves took effect, pushes included.
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// How many of the moves pushed a box.
    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// How many boxes are on a target.
    pub fn placed(&self) -> usize {
        self.placed
    }

    /// Whether every box is on a target. A level that starts so needs a push first.
    pub fn is_solved(&self) -> bool {
        self.pushes > 0 && self.placed == self.boxes.len()
    }

    /// Walks one cell, pushing the box that is there. Any move but the one that
    /// [`redo`](Self::redo) would make forgets what could be redone.
    pub fn step(&mut self, direction: Direction) -> Result<Step, Blocked> {
        let next = self.player + direction.offset();
        if self.level.tile(next) == Tile::Wall {
            return Err(Blocked::Wall);
        }
        let pushed = self.box_at(next);
        let beyond = next + direction.offset();
        if let Some(which) = pushed
            && (self.level.tile(beyond) == Tile::Wall || self.box_at(beyond).is_some())
        {
            return Err(Blocked::Box(which));
        }
        let step = Step { direction, pushed };
        self.apply(step);
        self.follow(Undone::Step(step));
        Ok(step)
    }

    /// Whether [`undo`](Self::undo) has something to take back.
    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty() || !self.abandoned.is_empty()
    }

    /// Takes back the last move or restart, if there is one.
    pub fn undo(&mut self) -> Option<Undone> {
        let undone = if let Some(step) = self.steps.pop() {
            self.revert(step);
            Undone::Step(step)
        } else {
            for direction in self.abandoned.pop()? {
                let pushed = self.box_at(self.player + direction.offset());
                self.apply(Step { direction, pushed });
            }
            Undone::Restart
        };
        self.undone.push(undone);
        Some(undone)
    }

    /// Whether [`redo`](Self::redo) has something to do again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Does again the move or the restart that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<Undone> {
        let next = *self.undone.last()?;
        match next {
            Undone::Step(step) => self.step(step.direction).is_ok(),
            Undone::Restart => self.restart(),
        }
        .then_some(next)
    }

    /// Goes back to the start. Returns `false`, and does nothing, if no move was made since.
    pub fn restart(&mut self) -> bool {
        if self.steps.is_empty() {
            return false;
        }
        let steps = mem::take(&mut self.steps);
        for &step in steps.iter().rev() {
            self.revert(step);
        }
        self.abandoned.push(steps.iter().map(|step| step.direction).collect());
        self.follow(Undone::Restart);
        true
    }

    fn follow(&mut self, done: Undone) {
        if self.undone.pop() != Some(done) {
            self.undone.clear();
        }
    }

    fn apply(&mut self, step: Step) {
        self.shift(step.pushed, step.direction.offset());
        self.pushes += usize::from(step.pushed.is_some());
        self.steps.push(step);
    }

    fn revert(&mut self, step: Step) {
        self.shift(step.pushed, -step.direction.offset());
        self.pushes -= usize::from(step.pushed.is_some());
    }

    fn shift(&mut self, pushed: Option<usize>, offset: IVec2) {
        self.player += offset;
        if let Some(which) = pushed {
            let target = |cell| usize::from(self.level.tile(cell) == Tile::Target);
            self.placed =
                self.placed + target(self.boxes[which] + offset) - target(self.boxes[which]);
            self.occupants[self.boxes[which]] = None;
            self.boxes[which] += offset;
            self.occupants[self.boxes[which]] = Some(which);
        }
    }
}
