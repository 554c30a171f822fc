//! Draws the lines that `--json` printed as an SVG bar chart.

use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::race::median;

/// The rows whose peer is another library.
const ROWS: &str = "sprites sprites/2 translucent translucent/2 isometric isometric/2 scaled rotated \
                    text events events/one mixer zones paths/rooms paths/random names python-paths";
// In pixels.
const LEFT: f64 = 130.0;
const DECADE: f64 = 150.0;
const PITCH: usize = 24;
const TOP: usize = 56;

/// A row that comes in several runs gets the median of its ratios.
pub fn draw(lines: &str) -> Result<String> {
    let parse = |(index, line)| {
        serde_json::from_str(line).with_context(|| format!("line {} is not from --json", index + 1))
    };
    let lines = lines.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let results: Vec<Value> = lines.map(parse).collect::<Result<_>>()?;
    let (mut bars, mut y) = (String::new(), TOP);
    for row in ROWS.split(' ') {
        let runs = results.iter().filter(|it| it["row"] == row);
        let ratio = |it: &Value| Some(it["peer_seconds"].as_f64()? / it["ours_seconds"].as_f64()?);
        let Some(peer) = runs.clone().find_map(|it| it["peer"].as_str()) else { continue };
        let ratio = median(runs.filter_map(ratio).collect());
        let (width, digits) = (ratio.log10() * DECADE, usize::from(ratio < 20.0));
        let peer = peer.split(' ').next().unwrap_or_default().replace(['<', '&'], "");
        writeln!(
            bars,
            r##"<text x="{}" y="{y}" text-anchor="end">{row}</text><rect x="{:.0}" y="{}" width="{:.0}" height="16" fill="#2a78b8"/><text x="{:.0}" y="{y}">{ratio:.digits$}× {peer}</text>"##,
            LEFT - 10.0,
            LEFT + width.min(0.0),
            y - 12,
            width.abs(),
            LEFT + width.max(0.0) + 6.0,
        )?;
        y += PITCH;
    }
    let mut grid = String::new();
    for decade in 0..4 {
        let (x, mark) = (LEFT + f64::from(decade) * DECADE, 10_u32.pow(decade));
        writeln!(
            grid,
            r##"<path d="M{x} 38V{}" stroke="#dde"/><text x="{x}" y="{y}" text-anchor="middle" fill="#667">{mark}×</text>"##,
            y - 14
        )?;
    }
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{}" font-family="sans-serif" font-size="13" fill="#223">
<rect width="100%" height="100%" fill="#fff"/>
<text x="{LEFT}" y="24" font-weight="bold">Times faster than the fastest peer, on a logarithmic scale</text>
{grid}{bars}</svg>"##,
        y + 12
    ))
}
