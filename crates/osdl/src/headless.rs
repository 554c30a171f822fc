//! The loop with no window, as fast as it goes.

use std::time::Instant;

use crate::Result;
use crate::session::Session;
use crate::stats::Stats;

/// It draws nothing, unless there are `stats` to take.
pub(crate) fn play(session: &mut Session, mut stats: Option<&mut Stats>) -> Result<()> {
    let mut pixels = Vec::new();
    while !session.is_over() {
        let Some(stats) = &mut stats else {
            session.step(Vec::new())?;
            continue;
        };
        let start = Instant::now();
        session.step(Vec::new())?;
        let updated = Instant::now();
        let (screen, shot) = session.shot(1.0);
        screen.record(&shot);
        let drawn = Instant::now();
        let size = shot.view.window;
        pixels.resize(size.x as usize * size.y as usize, 0);
        screen.paint(&mut pixels, size, size.x as usize)?;
        stats.add([start, updated, drawn, Instant::now()]);
    }
    Ok(())
}
