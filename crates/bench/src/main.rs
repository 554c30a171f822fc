//! Times OSDL beside its peers. `docs/performance.md` gives the method.

mod chart;
mod crowd;
mod events;
mod first_person;
mod frames;
mod growth;
mod heap;
mod mixer;
mod names;
mod paths;
mod race;
mod report;
mod simulation;
mod text;
mod worlds;

use anyhow::{Context, Result, bail};
use clap::Parser;
use osdl_graphic::{Compositor, Kernels};

use crate::report::{Report, Row};

/// Times OSDL beside its peers, on the same work, and prints how many times faster it is.
#[derive(Parser)]
#[command(name = "cargo xtask bench")]
struct Options {
    /// The rows to run, such as `sprites` or `sprites/2`. All of them unless given.
    rows: Vec<String>,
    /// Print a line of JSON for each row, in place of the table.
    #[arg(long)]
    json: bool,
    /// Time our side alone, with its peak memory, at ten times the work and at 3840×2160.
    #[arg(long)]
    growth: bool,
    /// Time nothing, and print an SVG chart of the lines of JSON in this file.
    #[arg(long, value_name = "FILE")]
    chart: Option<std::path::PathBuf>,
    /// Make our side use these instructions: avx512, avx2, ssse3, neon, portable or scalar.
    #[arg(long, value_name = "NAME")]
    kernels: Option<String>,
    /// Time only the peers whose name starts with this, or `none` to profile our side.
    #[arg(long, value_name = "NAME")]
    peer: Option<String>,
    /// How many turns each side takes.
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u32).range(15..))]
    turns: u32,
}

impl Options {
    /// A compositor on `threads` threads, with the instructions that `--kernels` names.
    fn compositor(&self, threads: usize) -> Result<Compositor> {
        let compositor = Compositor::new().with_threads(threads);
        let Some(name) = &self.kernels else { return Ok(compositor) };
        let kernels = Kernels::available().find(|kernels| kernels.to_string() == *name);
        let kernels = kernels.with_context(|| format!("this processor has no {name:?} kernels"))?;
        Ok(compositor.with_kernels(kernels))
    }

    fn wants_row(&self, name: &str) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|row| row == name)
    }

    /// Whether `--peer` lets the peer called `name` in. Letter case does not matter.
    fn wants_peer(&self, name: &str) -> bool {
        self.peer
            .as_ref()
            .is_none_or(|start| name.to_lowercase().starts_with(&start.to_lowercase()))
    }
}

/// Rows that are measured in one race, so that they can be compared with each other too.
struct Benchmark {
    rows: &'static [&'static str],
    run: fn(&Options) -> Result<Vec<Row>>,
}

const BENCHMARKS: &[Benchmark] = &[
    Benchmark { rows: &["sprites", "sprites/2"], run: frames::sprites },
    Benchmark { rows: &["translucent", "translucent/2"], run: frames::translucent },
    Benchmark { rows: &["isometric", "isometric/2"], run: frames::isometric },
    Benchmark { rows: &["scaled", "scaled/2"], run: frames::scaled },
    Benchmark { rows: &["rotated", "rotated/2"], run: frames::rotated },
    Benchmark { rows: &["large-map"], run: worlds::large_map },
    Benchmark { rows: &["order", "order/crowded"], run: worlds::order },
    Benchmark { rows: &["text"], run: text::text },
    Benchmark { rows: &["first-person"], run: first_person::hall },
    Benchmark { rows: &["events"], run: events::many },
    Benchmark { rows: &["events/one"], run: events::one },
    Benchmark { rows: &["mixer"], run: mixer::voices },
    Benchmark { rows: &["crowd", "crowd/tick"], run: crowd::crowd },
    Benchmark { rows: &["names"], run: names::generate },
    Benchmark { rows: &["names/learn"], run: names::learn },
    Benchmark { rows: &["zones"], run: simulation::zones },
    Benchmark { rows: &["zones/growth"], run: simulation::growth },
    Benchmark { rows: &["rigid"], run: simulation::rigid },
    Benchmark {
        rows: &["paths/rooms", "raw/rooms", "prepare/rooms", "change/rooms"],
        run: paths::rooms,
    },
    Benchmark {
        rows: &["paths/random", "raw/random", "prepare/random", "change/random"],
        run: paths::random,
    },
];

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(path) = &options.chart {
        let lines =
            std::fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
        println!("{}", chart::draw(&lines)?);
        return Ok(());
    }
    let known: Vec<&str> = match options.growth {
        true => growth::ROWS.iter().map(|row| row.0).collect(),
        false => BENCHMARKS.iter().flat_map(|benchmark| benchmark.rows).copied().collect(),
    };
    if let Some(unknown) = options.rows.iter().find(|row| !known.contains(&row.as_str())) {
        bail!("there is no row {unknown:?}: choose among {}", known.join(", "));
    }
    if options.growth {
        return growth::print(&options);
    }

    let wanted = |name: &str| options.wants_row(name);
    let mut report = Report::new(options.json);
    for benchmark in
        BENCHMARKS.iter().filter(|benchmark| benchmark.rows.iter().any(|row| wanted(row)))
    {
        for row in (benchmark.run)(&options)?.iter().filter(|row| wanted(&row.name)) {
            report.print(row)?;
        }
    }
    Ok(())
}
