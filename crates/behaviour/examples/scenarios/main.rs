//! Prints the length of the shortest path for each scenario of a Moving AI benchmark, one a line,
//! or `unreachable`.
//!
//! `cargo run --release -p osdl-behaviour --example scenarios -- FILE.map FILE.scen`

mod files;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use files::Scenario;
use osdl_behaviour::{NavGrid, Pathfinder};

/// With fewer scenarios, landmarks take longer to measure than they save.
const WORTH_PREPARING: usize = 2000;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [map, scenarios] = &arguments[..] else {
        eprintln!("Usage: scenarios FILE.map FILE.scen");
        return ExitCode::from(2);
    };
    let result =
        files::load(map, scenarios).and_then(|(nav, scenarios)| match solve(nav, &scenarios) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot print: {error}"))
            }
            _ => Ok(()),
        });
    result.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn solve(mut nav: NavGrid, scenarios: &[Scenario]) -> io::Result<()> {
    if scenarios.len() >= WORTH_PREPARING {
        nav.prepare();
    }
    let (mut finder, mut out, mut differing) = (Pathfinder::new(), BufWriter::new(io::stdout()), 0);
    for scenario in scenarios {
        let length = finder.find(&nav, scenario.start, scenario.goal).map(|route| route.length());
        match length {
            Some(length) => writeln!(out, "{length:.8}")?,
            None => writeln!(out, "unreachable")?,
        }
        differing += usize::from(!length.is_some_and(|length| scenario.agrees_with(length)));
    }
    out.flush()?;
    if differing > 0 {
        eprintln!(
            "{differing} of the {} lengths are not those that the file gives",
            scenarios.len()
        );
    }
    Ok(())
}
