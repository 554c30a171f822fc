mod fields;
mod model;
mod routes;
mod scenarios;
mod smoothing;
mod stored;
mod worlds;

use osdl_behaviour::NavGrid;
use osdl_linear::{Grid, IVec2};

/// `#` is a wall, a digit is that terrain, and all else is plain ground.
fn drawn(rows: &[&str]) -> (NavGrid, impl Fn(char) -> IVec2 + use<>) {
    let tiles = Grid::from_rows(rows.iter().map(|row| row.chars())).unwrap();
    let terrain = |&tile: &char| if tile == '#' { 0 } else { tile.to_digit(10).unwrap_or(1) as u8 };
    let nav = NavGrid::from_grid(&tiles, terrain).unwrap();
    (nav, move |mark| tiles.iter().find(|(_, tile)| **tile == mark).unwrap().0)
}

#[track_caller]
fn assert_close(found: Option<f64>, expected: Option<f64>) {
    let is_close = found.zip(expected).is_some_and(|(a, b)| (a - b).abs() <= 1e-8 * b);
    assert!(is_close || found == expected, "{found:?} is not {expected:?}");
}
