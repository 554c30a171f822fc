//! How our side's time and memory grow with ten times the work, and with four times the pixels.

use std::io::{Write, stdout};

use anyhow::Result;
use osdl_linear::UVec2;

use crate::race::{Runner, race};
use crate::report::duration;
use crate::{
    Options, crowd, events, first_person, frames, heap, mixer, names, paths, simulation, text,
};

#[derive(Clone, Copy)]
pub struct Scale {
    /// How many times the row's work.
    pub times: u32,
    /// In pixels.
    pub screen: UVec2,
}

impl Scale {
    pub const PLAIN: Self = Self { times: 1, screen: UVec2::new(1920, 1080) };
    const TENFOLD: Self = Self { times: 10, ..Self::PLAIN };
    const FINE: Self = Self { screen: UVec2::new(3840, 2160), ..Self::PLAIN };
}

/// Makes a row's inputs, calls [`heap::start_counting`], then sets our side up.
type Alone = fn(Scale, &Options) -> Result<Runner<'static>>;

const DRAWN: &[Scale] = &[Scale::PLAIN, Scale::TENFOLD, Scale::FINE];
const UNSEEN: &[Scale] = &[Scale::PLAIN, Scale::TENFOLD];

/// Each with the pieces of work in a turn.
pub const ROWS: &[(&str, &[Scale], u32, Alone)] = &[
    ("sprites", DRAWN, 4, |at, with| frames::alone(frames::Scene::sprites(at), with)),
    ("translucent", DRAWN, 4, |at, with| frames::alone(frames::Scene::translucent(at), with)),
    ("isometric", DRAWN, 4, |at, with| frames::alone(frames::Scene::isometric(at), with)),
    ("scaled", DRAWN, 2, |at, with| frames::alone(frames::Scene::scaled(at), with)),
    ("rotated", DRAWN, 2, |at, with| frames::alone(frames::Scene::rotated(at), with)),
    ("text", DRAWN, 4, text::alone),
    ("first-person", DRAWN, 4, first_person::alone),
    ("events", UNSEEN, 10, |at, _| Ok(events::alone(at, 64))),
    ("events/one", UNSEEN, 100, |at, _| Ok(events::alone(at, 1))),
    ("mixer", UNSEEN, 24, mixer::alone),
    ("zones", UNSEEN, 12, |at, _| simulation::alone(at)),
    ("paths/rooms", UNSEEN, 200, |at, _| paths::alone(at, paths::room_map)),
    ("paths/random", UNSEEN, 20, |at, _| paths::alone(at, paths::random_map)),
    ("crowd", UNSEEN, 2, |at, _| crowd::alone(at)),
    ("names", UNSEEN, 1, |at, _| names::alone(at)),
];

pub fn print(options: &Options) -> Result<()> {
    if !options.json {
        print_columns("row", &["as it is", "ten times the work", "3840×2160"].map(String::from))?;
    }
    for &(name, scales, pieces, alone) in ROWS.iter().filter(|row| options.wants_row(row.0)) {
        let (mut runners, mut peaks) = (Vec::new(), Vec::new());
        for &scale in scales {
            let mut runner = alone(scale, options)?;
            (0..4 * pieces).try_for_each(&mut runner)?;
            peaks.push(heap::peak());
            runners.push(runner);
        }
        let times = race(&mut runners, options.turns, pieces)?;
        if options.json {
            let line = serde_json::json!({ "row": name, "seconds": times, "peak_bytes": peaks });
            writeln!(stdout(), "{line}")?;
        } else {
            let cell = |(&time, &peak): (&f64, &usize)| {
                format!("{}, {:.1} MB", duration(time), peak as f64 / 1e6)
            };
            print_columns(name, &Vec::from_iter(times.iter().zip(&peaks).map(cell)))?;
        }
    }
    Ok(())
}

fn print_columns(name: &str, cells: &[String]) -> Result<()> {
    let cells = String::from_iter(cells.iter().map(|cell| format!("{cell:>24}")));
    Ok(writeln!(stdout(), "{name:<14}{cells}")?)
}
