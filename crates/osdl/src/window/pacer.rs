use std::time::Duration;

/// Decides when frames happen and how many ticks each runs. Times count from the loop's start.
#[derive(Debug)]
pub(crate) struct Pacer {
    tick_rate: u32,
    frame_rate: u32,
    /// Ticks that were run or given up.
    ticks: u64,
    /// When the last frame began.
    now: Duration,
}

impl Pacer {
    pub fn new(tick_rate: u32, max_frame_rate: u32) -> Self {
        Self { tick_rate, frame_rate: max_frame_rate, ticks: 0, now: Duration::ZERO }
    }

    /// When to begin the next frame. Unless the game `is_smooth`, a tick is due by then.
    pub fn next_frame(&self, is_smooth: bool) -> Duration {
        let tick = start_of(self.ticks, self.tick_rate);
        let slot = start_of(begun(self.now, self.frame_rate), self.frame_rate);
        match self.ticks {
            0 => Duration::ZERO,
            _ if is_smooth => slot,
            _ => slot.max(tick),
        }
    }

    /// How much of the last tick had gone by when the frame began, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.now.as_nanos() * u128::from(self.tick_rate) % NANOS) as f32 / NANOS as f32
    }

    /// How many ticks to run in a frame that begins `now`: at most a quarter of a second's worth.
    /// Time lost beyond that is given up, so that a game resumes from a stall where it was.
    pub fn begin_frame(&mut self, now: Duration) -> u64 {
        let ticks = begun(now, self.tick_rate);
        let due = ticks.saturating_sub(self.ticks);
        (self.ticks, self.now) = (ticks, now);
        due.min(self.tick_rate.div_ceil(4).into())
    }
}

const NANOS: u128 = 1_000_000_000;

/// How many periods have begun by `now`, at `rate` a second.
fn begun(now: Duration, rate: u32) -> u64 {
    (now.as_nanos() * u128::from(rate) / NANOS) as u64 + 1
}

fn start_of(period: u64, rate: u32) -> Duration {
    Duration::from_nanos((u128::from(period) * NANOS).div_ceil(rate.into()) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks of each frame begun in the first ten seconds, when a frame takes `cost`.
    fn frames(mut pacer: Pacer, cost: Duration) -> Vec<u64> {
        let (mut now, mut frames) = (Duration::ZERO, Vec::new());
        while now < Duration::from_secs(10) {
            frames.push(pacer.begin_frame(now));
            now = (now + cost).max(pacer.next_frame(false));
        }
        frames
    }

    #[test]
    fn free_frames_are_capped_at_one_a_tick() {
        assert_eq!(frames(Pacer::new(60, 120), Duration::ZERO), [1; 600]);
    }

    #[test]
    fn a_smooth_game_gets_even_frames_between_its_ticks() {
        let mut pacer = Pacer::new(25, 100);
        let frame = |_| (pacer.begin_frame(pacer.next_frame(true)), pacer.fraction());
        let expected = [(1, 0.0), (0, 0.25), (0, 0.5), (0, 0.75), (1, 0.0), (0, 0.25)];
        assert_eq!([(); 6].map(frame), expected);
    }

    #[test]
    fn fast_ticks_share_capped_frames() {
        let frames = frames(Pacer::new(1000, 100), Duration::ZERO);
        assert_eq!((frames[0], &frames[1..]), (1, &[10; 999][..]));
    }

    #[test]
    fn slow_frames_do_not_slow_the_game() {
        let frames = frames(Pacer::new(60, 120), Duration::from_millis(50));
        assert_eq!((frames[0], &frames[1..]), (1, &[3; 199][..]));
    }

    #[test]
    fn every_frame_has_a_tick_at_any_rates() {
        for (ticks, cap) in [(60, 59), (61, 60), (144, 120), (1, 10), (1000, 10), (7, 1000)] {
            let frames = frames(Pacer::new(ticks, cap), Duration::from_micros(300));
            assert!(frames.iter().all(|&due| due > 0), "{ticks} ticks, {cap} frames");
            assert!(frames.len() <= 10 * cap as usize);
            let behind = u64::from(10 * ticks) - frames.iter().sum::<u64>();
            assert!(behind <= ticks.div_ceil(cap).into(), "{ticks} ticks, {cap} frames");
        }
    }

    #[test]
    fn catching_up_after_a_long_stall_is_bounded() {
        let mut pacer = Pacer::new(60, 120);
        pacer.begin_frame(Duration::ZERO);
        assert_eq!(pacer.begin_frame(Duration::from_secs(3600)), 15);
        assert!(pacer.next_frame(false) > Duration::from_secs(3600));
        assert_eq!(pacer.begin_frame(pacer.next_frame(false)), 1);
    }
}
