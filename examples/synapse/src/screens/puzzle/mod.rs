//! The screen on which the player wires an upgrade's circuit.

mod advice;
mod controls;
mod editor;
mod targets;
mod victory;
mod widgets;

use osdl::linear::{IVec2, Vec2};
use osdl::{Frame, Scene, Tick};

use self::controls::{Cursor, Order};
use self::editor::{Editor, Hand, Outcome};
use self::victory::Victory;
use super::{Next, Shared, faded};
use crate::Sound;
use crate::rules::circuit::{Circuit, Refusal};
use crate::rules::{Denial, RobotId, Status, Upgrade};
use crate::view::puzzle::layout::{self, BOARD};
use crate::view::puzzle::{Advice, Blueprint, Counters, Ghost, LooseEnd, Sight, Target, Tool};

/// For how many seconds a refusal is shown, unless the player goes on before that.
const COMPLAINT: f32 = 6.0;

/// The puzzle of one upgrade of one robot. Once that is completed, its circuit is only shown.
#[derive(Debug)]
pub struct PuzzleScreen {
    robot: RobotId,
    upgrade: Upgrade,
    installed: bool,
    editor: Editor,
    cursor: Cursor,
    /// The row of the truth table that the inputs are set to.
    row: usize,
    seconds: f32,
    /// These two come with the time at which they happened.
    complaint: Option<(Advice, f32)>,
    landed: Option<(IVec2, f32)>,
    victory: Option<Victory>,
    // What the last update leaves for the picture.
    target: Option<Target>,
    ghost: Option<Ghost>,
    loose_end: Option<LooseEnd>,
    advice: Option<Advice>,
}

impl PuzzleScreen {
    pub(super) fn new(shared: &Shared, robot: RobotId, upgrade: Upgrade) -> Self {
        let installed = shared.game.robot(robot).status(upgrade) == Status::Completed;
        let circuit = shared.game.solution(upgrade).filter(|_| installed).cloned();
        Self {
            robot,
            upgrade,
            installed,
            editor: Editor::new(upgrade.puzzle(), circuit.unwrap_or_default()),
            cursor: Cursor::default(),
            row: 0,
            seconds: 0.0,
            complaint: None,
            landed: None,
            victory: None,
            target: None,
            ghost: None,
            loose_end: None,
            advice: None,
        }
    }

    /// Whose puzzle it is.
    pub fn upgrade(&self) -> Upgrade {
        self.upgrade
    }

    /// What is on the board.
    pub fn circuit(&self) -> &Circuit {
        self.editor.circuit()
    }

    /// The selected gate, or the eraser.
    pub fn tool(&self) -> Option<Tool> {
        if let Hand::Tool(tool) = self.editor.hand { Some(tool) } else { None }
    }

    /// The colour of the gate that hangs from the cursor.
    pub fn blueprint(&self) -> Option<Blueprint> {
        self.ghost.map(|ghost| ghost.blueprint)
    }

    /// The row of the truth table whose signals are on the wires.
    pub fn row(&self) -> usize {
        self.row
    }

    /// What the line under the board says.
    pub fn advice(&self) -> &str {
        self.advice.as_ref().map_or("", |advice| &advice.text)
    }

    /// What the three counters read.
    pub fn counters(&self, shared: &Shared) -> Counters {
        Counters::new(shared.game.resources(), self.circuit().cost())
    }

    fn target_at(&self, at: Vec2) -> Option<Target> {
        let puzzle = self.upgrade.puzzle();
        let tile = Tool::all().find(|&tool| layout::tile(tool).contains(at)).map(Target::Tile);
        let row = (0..puzzle.rows()).find(|&row| layout::row(puzzle, row).contains(at));
        let switch = (0..puzzle.inputs().len()).find(|&it| layout::switch(puzzle, it).contains(at));
        self.editor.target(at).or(tile).or(row.map(Target::Row)).or(switch.map(Target::Switch))
    }

    fn obey(&mut self, order: Order, shared: &Shared, tick: &Tick) {
        let resources = shared.game.resources();
        if !matches!(order, Order::Release(_)) {
            self.complaint = None;
        }
        let outcome = match order {
            Order::Press(at) => self.press(at, shared, controls::shifts(tick.input())),
            _ if self.installed => None,
            Order::Release(at) => self.editor.release(at, resources),
            Order::Erase(at) if self.editor.hand == Hand::Empty => self.editor.erase(at),
            Order::Erase(_) => return self.editor.let_go(),
            Order::Take(tool) => return self.take(tool, shared),
            Order::Cycle { forward } => return self.cycle(forward, shared),
            Order::Undo if self.editor.can_undo() => {
                self.editor.undo();
                return shared.sounds.play(Sound::Click);
            }
            Order::Redo if self.editor.can_redo() => {
                self.editor.redo();
                return shared.sounds.play(Sound::Click);
            }
            Order::Undo | Order::Redo => None,
        };
        let Some(outcome) = outcome else { return };
        let texts = &shared.texts;
        shared.sounds.play(match outcome {
            Outcome::Placed(_) => Sound::Place,
            Outcome::Wired => Sound::Wire,
            Outcome::Removed => Sound::Remove,
            _ => Sound::CannotPlace,
        });
        match outcome {
            Outcome::Placed(place) => self.landed = Some((place, self.seconds)),
            Outcome::Refused(refusal) => self.complain(advice::reason(refusal.into(), texts)),
            Outcome::Mismatched => self.complain(advice::complaint(texts.get("refused-ends"))),
            // The line already says how much is missing.
            Outcome::Wired | Outcome::Removed | Outcome::TooDear => {}
        }
    }

    fn press(&mut self, at: Vec2, shared: &Shared, keep: bool) -> Option<Outcome> {
        match self.target_at(at) {
            Some(Target::Row(row)) => self.row = row,
            Some(Target::Switch(input)) => self.row ^= self.upgrade.puzzle().bit(input),
            _ if self.installed => return None,
            Some(Target::Tile(tool)) => {
                self.take(tool, shared);
                self.editor.grabbed = (self.tool() == Some(tool)).then_some(at);
                return None;
            }
            _ if BOARD.contains(at) => return self.editor.press(at, shared.game.resources(), keep),
            _ => {
                self.editor.let_go();
                return None;
            }
        }
        shared.sounds.play(Sound::Switch);
        None
    }

    /// Selects a tool, even a gate that is too dear.
    fn take(&mut self, tool: Tool, shared: &Shared) {
        if let Tool::Gate(gate) = tool
            && !shared.game.unlocked_gates().contains(gate)
        {
            shared.sounds.play(Sound::Locked);
            return self.complain(advice::reason(Refusal::Locked(gate).into(), &shared.texts));
        }
        shared.sounds.play(Sound::Select);
        let puts_back = tool == Tool::Eraser && self.tool() == Some(tool);
        self.editor.let_go();
        if !puts_back {
            self.editor.hand = Hand::Tool(tool);
        }
    }

    fn cycle(&mut self, forward: bool, shared: &Shared) {
        let mut tools: Vec<_> = shared.game.unlocked_gates().iter().map(Tool::Gate).collect();
        if !forward {
            tools.reverse();
        }
        let next = tools.iter().position(|&tool| Some(tool) == self.tool()).map_or(0, |it| it + 1);
        self.take(tools[next % tools.len()], shared);
    }

    fn complain(&mut self, advice: Advice) {
        self.complaint = Some((advice, self.seconds));
    }

    fn validate(&mut self, shared: &mut Shared) {
        self.editor.let_go();
        let (puzzle, unlocked) = (self.upgrade.puzzle(), shared.game.unlocked_gates());
        let Err(denial) = shared.game.validate(self.robot, self.upgrade, self.editor.circuit())
        else {
            shared.sounds.play(Sound::Solved);
            (self.installed, self.complaint) = (true, None);
            self.victory =
                Some(Victory::new(self.robot, self.upgrade, self.circuit().cost(), unlocked));
            return;
        };
        shared.sounds.play(Sound::Invalid);
        self.complain(advice::reason(denial, &shared.texts));
        if let Denial::Circuit(Refusal::Wrong { .. }) = denial {
            let is_wrong = |&row: &usize| puzzle.judge(self.circuit(), row) == Some(false);
            self.row = (0..puzzle.rows()).find(is_wrong).unwrap_or(self.row);
        }
    }

    /// Returns whether the player leaves.
    fn work(&mut self, orders: Vec<Order>, shared: &mut Shared, tick: &mut Tick) -> bool {
        let before = self.circuit().clone();
        for order in orders {
            self.obey(order, shared, tick);
            // The next order is aimed at the board that this one leaves.
            self.editor.preview(None, 0);
        }
        let leaves = self.buttons(shared, tick);
        // Kept at each change, so that an autosave has it too.
        if !self.installed && *self.circuit() != before && !self.circuit().is_empty() {
            shared.game.set_draft(self.upgrade, Some(self.circuit().clone()));
        }
        leaves
    }
}

impl Scene<Shared> for PuzzleScreen {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        self.complaint.take_if(|complaint| self.seconds - complaint.1 > COMPLAINT);
        let orders = self.cursor.read(tick);
        let leaves = match &mut self.victory {
            Some(victory) => {
                self.row = victory.row();
                victory.show(shared, tick)
            }
            None => self.work(orders, shared, tick),
        };
        (self.ghost, self.loose_end) = self.editor.preview(self.cursor.at, shared.game.resources());
        self.target =
            self.cursor.at.filter(|_| self.victory.is_none()).and_then(|at| self.target_at(at));
        self.advice = Some(self.complaint.clone().map_or_else(|| self.advise(shared), |it| it.0));
        if leaves {
            return faded(Next::pop());
        }
        self.tooltip(shared, tick);
        self.paint_cursor(shared, tick);
        Next::stay()
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let (Some(advice), board) = (&self.advice, &self.editor.board) else { return };
        let sight = Sight {
            robot: shared.game.robot(self.robot),
            upgrade: self.upgrade,
            puzzle: board.puzzle,
            unlocked: self.victory.as_ref().map_or(shared.game.unlocked_gates(), |it| it.unlocked),
            counters: self.counters(shared),
            installed: self.installed,
            circuit: &board.circuit,
            routes: &board.routes,
            row: self.row,
            tool: self.tool(),
            target: self.target,
            ghost: self.ghost,
            loose_end: self.loose_end,
            landed: self.landed.map(|(place, time)| (place, self.seconds - time)),
            advice,
        };
        shared
            .bench
            .draw(frame, (&shared.look, &shared.texts), self.seconds, |pen| sight.draw(pen));
    }
}
