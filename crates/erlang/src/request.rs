//! What Erlang may ask. Each type here has its twin among the types of `osdl.erl`.

use serde::Deserialize;

use crate::area::{Area, Recipe, snapshot};
use crate::error::Result;
use crate::term;
use crate::value::{Named, Value};

/// A message from Erlang as it was understood, or why it was not.
#[derive(Debug)]
pub struct Request(pub(crate) Result<Command>);

impl Request {
    /// Reads a term, or a snapshot to restore.
    pub fn decode(message: &[u8]) -> Self {
        Self(if message.starts_with(snapshot::MAGIC) {
            snapshot::load(message).map(|area| Command::Restore(Box::new(area)))
        } else {
            term::from_bytes(message)
        })
    }
}

/// In cells.
pub(crate) type Point = (f32, f32);
pub(crate) type Cell = (i32, i32);
/// A name and its arguments.
pub(crate) type Statement = (String, Vec<Value>);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Create(Founding),
    Define(String, Recipe),
    Add(Vec<Newcomer>),
    Remove(Vec<Named>),
    Feed(Inputs),
    Send(Named, String),
    Tell(Named, News),
    SetCells(Vec<(Cell, u8)>),
    /// With the milliseconds that pass.
    Tick(f64, Inputs),
    Names(Naming),
    Path(Cell, Cell),
    Ask(Named, String),
    Look(Named),
    Snapshot,
    Export,
    #[serde(skip)]
    Restore(Box<Area>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Founding {
    pub map: Vec<String>,
    #[serde(default)]
    pub seed: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Newcomer {
    pub id: Named,
    pub kind: String,
    pub at: Point,
    #[serde(default)]
    pub facing: f32,
    #[serde(default)]
    pub posts: Vec<Point>,
    #[serde(default)]
    pub facts: Vec<Statement>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Inputs {
    pub players: Vec<Player>,
    pub stimuli: Vec<Signal>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub id: Named,
    pub at: Point,
    #[serde(default)]
    pub stealth: f32,
    /// This and `team` count only as it arrives.
    #[serde(default)]
    pub scent: f32,
    #[serde(default)]
    pub team: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Signal {
    pub sense: Organ,
    pub strength: f32,
    pub at: Option<Point>,
    pub by: Option<Named>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Organ {
    Sight,
    Hearing,
    Smell,
    Touch,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct News {
    pub retract: Vec<Statement>,
    pub assert: Vec<Statement>,
    pub set: Vec<Statement>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Naming {
    pub count: usize,
    pub language: Option<String>,
    pub words: Option<Vec<String>>,
    pub length: Option<(usize, usize)>,
    #[serde(default)]
    pub prefix: String,
    #[serde(default)]
    pub suffix: String,
    #[serde(default)]
    pub ban: Vec<String>,
}
