//! The benchmarks: those of `osdl-bench`, then the rows that run in another language.

use std::ffi::OsString;
use std::process::{Command, Stdio};

use crate::needs::{self, Need};
use crate::{Result, erlang, install, python, shell};

/// A row that needs no `osdl-bench`, which takes minutes to build.
struct Outside {
    name: &'static str,
    /// How many times faster than the peer we aim to be.
    target: f64,
    peer: &'static str,
    needs: &'static [Need],
    /// Builds the program. It is given the number of turns, then `with-peer` or `alone`, and its
    /// last line is our seconds, then the peer's.
    command: fn() -> Result<Command>,
}

const ROWS: &[Outside] = &[
    Outside {
        name: "python-paths",
        target: 50.0,
        peer: "pathfinding",
        needs: needs::PYTHON,
        command: python::bench,
    },
    Outside {
        name: "erlang",
        target: 1.0,
        peer: "1.5 ticks in process",
        needs: needs::ERLANG,
        command: erlang::bench,
    },
];

/// What xtask must know of `osdl-bench`'s arguments.
struct Options<'a> {
    rows: Vec<&'static Outside>,
    /// The arguments for `osdl-bench`, if it is to run.
    inside: Option<Vec<&'a OsString>>,
    json: bool,
    peer: String,
    turns: u32,
}

pub fn bench(args: &[OsString]) -> Result {
    let options = Options::read(args)?;
    if let Some(args) = &options.inside {
        install::ensure(needs::BENCH)?;
        let mut inside = shell::cargo("run --release -p osdl-bench --");
        if options.rows.is_empty() {
            return shell::hand_over(inside.args(args));
        }
        shell::run(inside.args(args))?;
    }
    let mut needs_header = options.inside.is_none() && !options.json;
    for row in &options.rows {
        let (ours, peer) = row.measure(&options)?;
        if std::mem::take(&mut needs_header) {
            print_columns(["row", "ours", "threads", "ratio", "target", "peers, fastest first"]);
        }
        if options.json { row.print_json(ours, peer) } else { row.print(ours, peer) }
    }
    Ok(())
}

impl<'a> Options<'a> {
    fn read(args: &'a [OsString]) -> Result<Self> {
        let (mut rows, mut inside, mut names_inside_row) = (Vec::new(), Vec::new(), false);
        let (mut json, mut peer, mut turns) = (false, String::new(), "21".to_owned());
        let mut args = args.iter();
        while let Some(arg) = args.next() {
            let word = arg.to_string_lossy();
            if ROWS.iter().any(|row| row.name == word) {
                rows.push(word);
                continue;
            }
            inside.push(arg);
            let (flag, joined) = word.split_once('=').map_or((&*word, None), |(a, b)| (a, Some(b)));
            let mut value = || match joined {
                Some(value) => Ok(value.to_owned()),
                None => {
                    let value = args.next().ok_or(format!("{flag} needs a value"))?;
                    inside.push(value);
                    Result::Ok(value.to_string_lossy().into_owned())
                }
            };
            match flag {
                "--json" => json = true,
                "--peer" => peer = value()?.to_lowercase(),
                "--turns" => turns = value()?,
                "--kernels" => drop(value()?),
                // Also `--help`, and the mistakes that `osdl-bench` explains.
                _ => names_inside_row = true,
            }
        }
        let turns = turns.parse().ok().filter(|&turns| turns >= 15);
        let all = rows.is_empty() && !names_inside_row;
        Ok(Self {
            rows: ROWS.iter().filter(|row| all || rows.contains(&row.name.into())).collect(),
            inside: (all || names_inside_row).then_some(inside),
            json,
            peer,
            turns: turns.ok_or("--turns needs a whole number, from 15")?,
        })
    }
}

impl Outside {
    /// Our seconds, and the peer's.
    fn measure(&self, options: &Options) -> Result<(f64, Option<f64>)> {
        install::ensure(self.needs)?;
        let with_peer = self.peer.to_lowercase().starts_with(&options.peer);
        let mut program = (self.command)()?;
        program.arg(options.turns.to_string()).arg(if with_peer { "with-peer" } else { "alone" });
        let said = shell::ask(program.stderr(Stdio::inherit()));
        let said = said.ok_or(format!("the benchmark {} failed", self.name))?;
        let words = said.lines().last().unwrap_or_default().split_whitespace();
        match words.map(str::parse).collect::<std::result::Result<Vec<f64>, _>>().as_deref() {
            Ok(&[ours]) => Ok((ours, None)),
            Ok(&[ours, peer]) => Ok((ours, Some(peer))),
            _ => Err(format!("the benchmark {} gave no times, but {said:?}", self.name)),
        }
    }

    fn print_json(&self, ours: f64, peer: Option<f64>) {
        let [peer, seconds] = match peer {
            Some(seconds) => [format!("{:?}", self.peer), seconds.to_string()],
            None => ["null".into(), "null".into()],
        };
        let row = self.name;
        println!(
            r#"{{"ours_seconds":{ours},"peer":{peer},"peer_seconds":{seconds},"row":"{row}"}}"#
        );
    }

    fn print(&self, ours: f64, peer: Option<f64>) {
        let ratio = peer.map(|peer| peer / ours);
        let missed = if ratio.is_some_and(|ratio| ratio < self.target) { " missed" } else { "" };
        print_columns([
            self.name,
            &duration(ours),
            "",
            &ratio.map_or(String::new(), |ratio| format!("{ratio:.2}×")),
            &format!("{}×{missed}", self.target),
            &peer.map_or(String::new(), |peer| format!("{} {}", self.peer, duration(peer))),
        ]);
    }
}

/// The columns of `crates/bench/src/report.rs`.
fn print_columns([row, ours, gain, ratio, target, peers]: [&str; 6]) {
    println!("{row:<14} {ours:>9} {gain:>8} {ratio:>7}  {target:<12} {peers}");
}

fn duration(seconds: f64) -> String {
    let (number, unit) =
        if seconds < 1e-4 { (seconds * 1e6, "µs") } else { (seconds * 1e3, "ms") };
    format!("{number:.2} {unit}")
}
