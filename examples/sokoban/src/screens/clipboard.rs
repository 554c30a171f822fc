//! Moves and boards, in and out as text.

use osdl::{Texts, Tick};

use super::controls::Action;
use super::table::Table;
use super::{Next, Shared};
use crate::collection::Collection;
use crate::rules::{BadMoves, Direction, MAX_MOVES, Puzzle};

/// Does one of the three actions that copy.
pub fn copy(action: Action, puzzle: &Puzzle, shared: &mut Shared, tick: &mut Tick) {
    let (text, message) = match action {
        Action::CopyLurd => (puzzle.lurd(), "copied-lurd"),
        Action::CopyHbgd => (puzzle.hbgd(), "copied-hbgd"),
        _ => (puzzle.level().to_xsb(), "copied-board"),
    };
    if text.is_empty() {
        return shared.refuse(shared.texts.get("nothing-to-copy"));
    }
    tick.copy(text);
    shared.tell(shared.texts.fill(message, [("count", puzzle.moves().into())]));
}

/// Plays pasted moves, or goes to pasted levels.
pub fn paste(text: &str, table: &mut Table, shared: &mut Shared) -> Option<Next> {
    match read_moves(text, table.settled()) {
        Ok((moves, is_from_start)) => {
            if is_from_start {
                table.restart();
            }
            shared.tell(shared.texts.fill("pasted-moves", [("count", moves.len().into())]));
            table.travel(moves);
        }
        Err(_) if text.contains('#') || Collection::parse(text.as_bytes()).is_ok() => {
            return shared.open_pasted(text);
        }
        Err(fault) => shared.refuse(describe(fault, &shared.texts)),
    }
    None
}

/// Moves go on from this position, unless only from the start do they win, or can they be played.
fn read_moves(text: &str, puzzle: &Puzzle) -> Result<(Vec<Direction>, bool), BadMoves> {
    let start = Puzzle::new(puzzle.level().clone());
    let [here, afresh] = [puzzle, &start].map(|from| {
        let (moves, mut trial) = (from.read_moves(text)?, from.clone());
        let wins = moves.iter().all(|&way| trial.step(way).is_ok()) && trial.is_solved();
        Ok((moves, wins))
    });
    match (here, afresh) {
        (_, afresh) if puzzle.is_solved() => afresh.map(|(moves, _)| (moves, true)),
        (Ok((_, false)), Ok((moves, true))) | (Err(_), Ok((moves, _))) => Ok((moves, true)),
        (here, _) => here.map(|(moves, _)| (moves, false)),
    }
}

fn describe(fault: BadMoves, texts: &Texts) -> String {
    match fault {
        BadMoves::Empty => texts.get("moves-empty"),
        BadMoves::UnknownSymbol(symbol) => {
            texts.fill("moves-symbol", [("symbol", format!("{symbol:?}").into())])
        }
        BadMoves::Mixed => texts.get("moves-mixed"),
        BadMoves::BadRun => texts.get("moves-run"),
        BadMoves::TooLong => texts.fill("moves-long", [("limit", MAX_MOVES.into())]),
        BadMoves::Blocked(number) => texts.fill("moves-blocked", [("number", number.into())]),
    }
}
