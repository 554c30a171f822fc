//! Hands each request to the area.

use crate::area::{Area, snapshot};
use crate::error::{Reason, Result};
use crate::reply::{Outcome, Reply};
use crate::request::{Command, Request};

/// All that a port program keeps: its area, once that is created or restored.
#[derive(Debug, Default)]
pub struct Session(Option<Area>);

impl Session {
    /// Does all that `request` asks, or none of it.
    pub fn run(&mut self, request: Request) -> Reply<'_> {
        Reply(request.0.and_then(|command| match self.0 {
            Some(ref mut area) => obey(area, command),
            ref mut empty => {
                *empty = Some(found(command)?);
                Ok(Outcome::Done)
            }
        }))
    }
}

fn found(command: Command) -> Result<Area> {
    match command {
        Command::Create(founding) => Area::new(&founding),
        Command::Restore(area) => Ok(*area),
        _ => Err(Reason::NoArea.because("there is no area of that name")),
    }
}

fn obey(area: &mut Area, command: Command) -> Result<Outcome<'_>> {
    let done = |()| Outcome::Done;
    match command {
        Command::Create(_) | Command::Restore(_) => {
            Err(Reason::Exists.because("there is already an area of that name"))
        }
        Command::Define(name, recipe) => area.define(name, recipe).map(done),
        Command::Add(newcomers) => area.add(newcomers).map(done),
        Command::Remove(ids) => area.remove(&ids).map(done),
        Command::Feed(inputs) => area.feed(inputs).map(done),
        Command::Send(id, event) => area.send(&id.0, event).map(done),
        Command::Tell(id, news) => area.tell(&id.0, news).map(done),
        Command::SetCells(cells) => area.map.set_cells(&cells).map(done),
        Command::Tick(milliseconds, inputs) => {
            area.tick(milliseconds, inputs)?;
            Ok(Outcome::Ticked(area))
        }
        Command::Names(naming) => area.names(naming).map(Outcome::Names),
        Command::Path(from, to) => area.map.path(from, to).map(Outcome::Path),
        Command::Ask(id, query) => area.ask(&id.0, &query).map(Outcome::Answers),
        Command::Look(id) => Ok(Outcome::Looked(area, area.cast.find(&id.0)?)),
        Command::Snapshot => snapshot::copy(area).map(Outcome::Snapshot),
        Command::Export => snapshot::export(area).map(Outcome::Snapshot),
    }
}
