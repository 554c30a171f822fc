//! Times several ways to do the same work, by turns, so that the machine's noise falls on all alike.

use std::time::Instant;

use anyhow::Result;

/// Does the piece of work with the given number. Each number is a different input.
pub type Runner<'a> = Box<dyn FnMut(u32) -> Result<()> + 'a>;

/// Returns each runner's seconds a piece of work: the median of `turns` turns of `pieces` pieces,
/// after one turn to warm up.
pub fn race(runners: &mut [Runner<'_>], turns: u32, pieces: u32) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); runners.len()];
    for turn in 0..=turns {
        for (runner, times) in runners.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (turn * pieces..(turn + 1) * pieces).try_for_each(&mut *runner)?;
            if turn > 0 {
                times.push(start.elapsed().as_secs_f64() / f64::from(pieces));
            }
        }
    }
    Ok(times.into_iter().map(median).collect())
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
