/// How many frames a change takes that was asked for at once: a step would click.
pub(crate) fn shortest(rate: u32) -> u64 {
    u64::from(rate / 100)
}

/// A value that moves in straight lines, as a function of the mixer's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    /// Frames and values. The middle one lets a slow change follow a quick one.
    points: [(u64, f32); 3],
}

impl Ramp {
    pub fn steady(value: f32) -> Self {
        Self { points: [(0, value); 3] }
    }

    pub fn line(start: u64, from: f32, frames: u64, to: f32) -> Self {
        Self { points: [(start, from), (start, from), (start + frames, to)] }
    }

    /// Heads for `value` from where it is `now`, over `frames` but no fewer than `shortest`.
    ///
    /// A quick change asked for at the same moment is finished first, so that "set, then fade"
    /// starts from what was set. Until it is `heard`, a quick change needs no ramp.
    pub fn change(&mut self, now: u64, value: f32, frames: u64, shortest: u64, heard: bool) {
        let [(start, from), _, set] = self.points;
        *self = if frames > shortest && start == now && set.0 == now + shortest {
            Self { points: [(now, from), set, (now + frames, value)] }
        } else if frames > shortest || heard {
            Self::line(now, self.at(now), frames.max(shortest), value)
        } else {
            Self::steady(value)
        };
    }

    /// When it comes to rest.
    pub fn end(&self) -> u64 {
        self.points[2].0
    }

    pub fn target(&self) -> f32 {
        self.points[2].1
    }

    pub fn at(&self, time: u64) -> f32 {
        let [first, middle, last] = self.points;
        if time >= last.0 {
            return last.1;
        } else if time <= first.0 {
            return first.1;
        }
        let (from, to) = if time < middle.0 { (first, middle) } else { (middle, last) };
        from.1 + (to.1 - from.1) * ((time - from.0) as f32 / (to.0 - from.0) as f32)
    }

    /// The integral from `start` to `end`, which is no earlier.
    pub fn area(&self, start: u64, end: u64) -> f64 {
        if start >= self.end() {
            return f64::from(self.target()) * (end - start) as f64;
        }
        let [a, b, c] = self.points.map(|(time, _)| time.clamp(start, end));
        let side = |(from, to): (u64, u64)| {
            (f64::from(self.at(from)) + f64::from(self.at(to))) / 2.0 * (to - from) as f64
        };
        [(start, a), (a, b), (b, c), (c, end)].map(side).iter().sum()
    }
}
