use crate::ramp::Ramp;

const NEVER: (u64, u64) = (u64::MAX, u64::MAX);

/// A voice's stops. As each begins, it takes over from the level reached, if it would end sooner.
pub(super) struct FadeOut {
    ramp: Ramp,
    /// The starts and ends of those yet to begin, by rising start and falling end.
    waiting: [(u64, u64); 4],
}

impl FadeOut {
    pub fn new() -> Self {
        Self { ramp: Ramp::steady(1.0), waiting: [NEVER; _] }
    }

    /// `start` is no earlier than `now`.
    pub fn add(&mut self, now: u64, start: u64, end: u64) {
        self.advance(now);
        if start == now {
            return self.begin(start, end);
        } else if self.waiting.iter().any(|other| other.0 <= start && other.1 <= end) {
            return;
        }
        let outdone = self.waiting.iter_mut().filter(|other| start <= other.0 && end <= other.1);
        outdone.for_each(|other| *other = NEVER);
        // With no room, it replaces the one that ends last, so that the end is never put off.
        if let Some(last) = self.waiting.iter_mut().max_by_key(|other| other.1)
            && end < last.1
        {
            *last = (start, end);
        }
        self.waiting.sort_unstable();
    }

    /// Begins those whose time has come.
    pub fn advance(&mut self, now: u64) {
        while self.waiting[0].0 <= now {
            let (start, end) = std::mem::replace(&mut self.waiting[0], NEVER);
            self.waiting.rotate_left(1);
            self.begin(start, end);
        }
    }

    fn begin(&mut self, start: u64, end: u64) {
        if !self.has_begun() || end < self.ramp.end() {
            self.ramp = Ramp::line(start, self.ramp.at(start), end - start, 0.0);
        }
    }

    pub fn has_begun(&self) -> bool {
        self.ramp.target() == 0.0
    }

    pub fn is_over(&self, time: u64) -> bool {
        self.has_begun() && self.ramp.end() <= time
    }

    /// When it leaves its straight line. `u64::MAX` if there is no stop.
    pub fn bend(&self) -> u64 {
        self.waiting[0].0.min(if self.has_begun() { self.ramp.end() } else { u64::MAX })
    }

    /// For times up to the [`bend`](Self::bend).
    pub fn at(&self, time: u64) -> f32 {
        self.ramp.at(time)
    }
}
