use std::time::{Duration, Instant};

use sdl2::event::Event as SdlEvent;
use sdl2::keyboard::Scancode;

/// No desktop starts to repeat a held key sooner than this.
const SHORTEST_REPEAT_DELAY: Duration = Duration::from_millis(100);

/// Recovers the presses that SDL mistakes for key repeat.
///
/// On X11, SDL reports a press within 2 ms of the same key's release as a repeat, and drops the
/// release. Macros and scripts type that fast. A repeat too early to be one is such a press.
pub(super) struct Retaps {
    last_poll: Instant,
    /// The latest press, and the earliest that it can have happened.
    latest: Option<(Option<Scancode>, Instant)>,
}

impl Retaps {
    pub fn new(now: Instant) -> Self {
        Self { last_poll: now, latest: None }
    }

    /// Notes that nothing happened until `now`, when an event ended a sleep.
    pub fn wake(&mut self, now: Instant) {
        self.last_poll = now;
    }

    /// Puts a release and a press in place of each false repeat in `events`, just polled.
    pub fn recover(&mut self, events: Vec<SdlEvent>, now: Instant) -> Vec<SdlEvent> {
        // SDL stamps events when it reads them, so after a stall their own times say nothing.
        let earliest = std::mem::replace(&mut self.last_poll, now);
        let mut recovered = Vec::with_capacity(events.len());
        for mut event in events {
            if let SdlEvent::KeyDown {
                timestamp,
                window_id,
                keycode,
                scancode,
                keymod,
                ref mut repeat,
            } = event
            {
                let too_early =
                    |(key, since)| key == scancode && now - since < SHORTEST_REPEAT_DELAY;
                if *repeat && self.latest.is_some_and(too_early) {
                    *repeat = false;
                    recovered.push(SdlEvent::KeyUp {
                        timestamp,
                        window_id,
                        keycode,
                        scancode,
                        keymod,
                        repeat: false,
                    });
                }
                if !*repeat {
                    self.latest = Some((scancode, earliest));
                }
            }
            recovered.push(event);
        }
        recovered
    }
}

#[cfg(test)]
mod tests {
    use sdl2::keyboard::Mod;

    use super::*;

    /// For polls at these milliseconds, each with key downs that are repeats or not: a `v` for each
    /// press, a `^` for each release and a `.` for each repeat.
    fn recovered(polls: &[(u64, &[bool])]) -> String {
        let down = |&repeat: &bool| SdlEvent::KeyDown {
            timestamp: 0,
            window_id: 1,
            keycode: None,
            scancode: Some(Scancode::Up),
            keymod: Mod::NOMOD,
            repeat,
        };
        let start = Instant::now();
        let mut retaps = Retaps::new(start);
        let events = polls.iter().flat_map(|&(at, repeats)| {
            retaps.recover(repeats.iter().map(down).collect(), start + Duration::from_millis(at))
        });
        let sign = |event| match event {
            SdlEvent::KeyDown { repeat: false, .. } => 'v',
            SdlEvent::KeyDown { .. } => '.',
            _ => '^',
        };
        events.map(sign).collect()
    }

    #[test]
    fn repeats_too_early_to_be_real_are_presses() {
        assert_eq!(recovered(&[(40, &[false, true]), (80, &[true]), (120, &[true])]), "v^v^v^v");
    }

    #[test]
    fn a_held_key_is_one_press_even_across_a_stall() {
        assert_eq!(recovered(&[(16, &[false]), (200, &[]), (216, &[true]), (232, &[true])]), "v..");
        assert_eq!(recovered(&[(900, &[false, true, true]), (916, &[true])]), "v...");
    }
}
