//! Prints results, as a table or as lines of JSON.

use std::io::{Write, stdout};

use anyhow::Result;

/// One piece of work, timed on our side and on each peer's.
pub struct Row {
    pub name: String,
    /// The ratio to the fastest peer that we aim for.
    pub target: Option<f64>,
    pub ours_seconds: f64,
    /// For a row on several threads, how many times faster we are than on one.
    pub thread_gain: Option<f64>,
    /// Each peer's name and seconds. A peer with several modes may appear once for each.
    pub peers: Vec<(String, f64)>,
}

pub struct Report {
    json: bool,
    started: bool,
}

impl Report {
    pub fn new(json: bool) -> Self {
        Self { json, started: false }
    }

    pub fn print(&mut self, row: &Row) -> Result<()> {
        let mut peers: Vec<_> = row.peers.iter().collect();
        peers.sort_by(|a, b| a.1.total_cmp(&b.1));
        if self.json {
            let line = serde_json::json!({
                "row": row.name,
                "ours_seconds": row.ours_seconds,
                "peer": peers.first().map(|peer| &peer.0),
                "peer_seconds": peers.first().map(|peer| peer.1),
            });
            return Ok(writeln!(stdout(), "{line}")?);
        }
        if !std::mem::replace(&mut self.started, true) {
            print_columns(["row", "ours", "threads", "ratio", "target", "peers, fastest first"])?;
        }
        let ratio = peers.first().map(|peer| peer.1 / row.ours_seconds);
        let target = row.target.map_or(String::new(), |target| match ratio {
            Some(ratio) if ratio < target => format!("{target}× missed"),
            _ => format!("{target}×"),
        });
        let peers: Vec<_> =
            peers.iter().map(|(name, time)| format!("{name} {}", duration(*time))).collect();
        let ratio = ratio.map_or(String::new(), |ratio| format!("{ratio:.2}×"));
        let gain = row.thread_gain.map_or(String::new(), |gain| format!("{gain:.2}×"));
        print_columns([
            &row.name,
            &duration(row.ours_seconds),
            &gain,
            &ratio,
            &target,
            &peers.join(", "),
        ])
    }
}

fn print_columns([row, ours, gain, ratio, target, peers]: [&str; 6]) -> Result<()> {
    Ok(writeln!(stdout(), "{row:<14} {ours:>9} {gain:>8} {ratio:>7}  {target:<12} {peers}")?)
}

pub fn duration(seconds: f64) -> String {
    if seconds < 1e-4 {
        format!("{:.2} µs", seconds * 1e6)
    } else {
        format!("{:.2} ms", seconds * 1e3)
    }
}
