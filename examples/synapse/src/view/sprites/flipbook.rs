//! Animations whose frames are parts of a sheet.

use std::time::Duration;

use osdl::graphic::{Animation, Drawing, Result, VectorSheet};

/// The parts `NAME-0`, `NAME-1` and so on, of which there must be one.
pub fn numbered(sheet: &VectorSheet, name: &str) -> Result<Vec<Drawing>> {
    let mut parts = vec![sheet.part(&format!("{name}-0"))?];
    parts.extend((1..).map_while(|number| sheet.part(&format!("{name}-{number}")).ok()));
    Ok(parts)
}

/// What `make` gives for each of `names`.
pub fn each<T>(names: &[&str], make: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    names.iter().map(|name| make(name)).collect()
}

#[derive(Debug)]
pub struct Flipbook {
    frames: Vec<Drawing>,
    animation: Animation,
}

impl Flipbook {
    /// Loops over the [`numbered`] parts, for `millis` each.
    pub fn new(sheet: &VectorSheet, name: &str, millis: u64) -> Result<Self> {
        let frames = numbered(sheet, name)?;
        let animation = Animation::new(0..frames.len(), Duration::from_millis(millis));
        Ok(Self { frames, animation })
    }

    pub fn ping_pong(self) -> Self {
        Self { animation: self.animation.ping_pong(), ..self }
    }

    /// Shows these frames for so many milliseconds each, but for those that the sheet lacks.
    pub fn timed(self, steps: impl IntoIterator<Item = (usize, u64)>) -> Self {
        let steps = steps.into_iter().filter(|&(frame, _)| frame < self.frames.len());
        let animation = Animation::timed(steps.map(|(it, ms)| (it, Duration::from_millis(ms))));
        Self { animation, ..self }
    }

    pub fn at(&self, seconds: f32) -> &Drawing {
        let time = Duration::try_from_secs_f32(seconds).unwrap_or_default();
        &self.frames[self.animation.frame_at(time)]
    }
}
