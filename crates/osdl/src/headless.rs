//! The loop with no window, as fast as it goes.

use crate::Result;
use crate::host::Instant;
use crate::session::Session;

/// It draws nothing, unless there are stats to take.
pub(crate) fn play(session: &mut Session) -> Result<()> {
    session.begin()?;
    let mut pixels = Vec::new();
    while !session.is_over() {
        if session.stats.is_none() {
            session.step(Vec::new())?;
            continue;
        }
        let start = Instant::now();
        session.step(Vec::new())?;
        let updated = Instant::now();
        let (screen, shot) = session.shot(1.0);
        screen.record(&shot);
        let drawn = Instant::now();
        let size = shot.view.window;
        pixels.resize(size.x as usize * size.y as usize, 0);
        screen.paint(&mut pixels, size, size.x as usize)?;
        session.stats.iter_mut().for_each(|it| it.add([start, updated, drawn, Instant::now()]));
    }
    Ok(())
}
