use crate::{ramp::Ramp, space::Heard, units::sane};

/// Holds the delay between the ears at the highest rate.
const PAST: usize = 256;
/// The cut-off of a sound that is fully muffled, in hertz.
const MUFFLED: f32 = 500.0;

/// How a voice that has a place is heard: each aspect glides to what the game last worked out.
pub(super) struct Ears {
    rate: u32,
    pub gain: Ramp,
    pub pan: Ramp,
    pub doppler: Ramp,
    /// In frames: above zero the left ear hears late, and below it the right.
    delay: Ramp,
    muffle: Ramp,
    past: [[f32; PAST]; 2],
    next: u8,
    poles: [[f32; 2]; 2],
}

impl Ears {
    pub const TAIL: u64 = PAST as u64;

    pub fn new(rate: u32, heard: Heard) -> Self {
        Self {
            rate,
            gain: Ramp::steady(heard.gain),
            pan: Ramp::steady(heard.pan),
            doppler: Ramp::steady(heard.doppler),
            delay: Ramp::steady(heard.delay * rate as f32),
            muffle: Ramp::steady(heard.muffle),
            past: [[0.0; PAST]; 2],
            next: 0,
            poles: [[0.0; 2]; 2],
        }
    }

    pub fn glide(&mut self, now: u64, heard: Heard) {
        // A little over a tick, so that steady motion has no steps. A changing delay bends the
        // pitch, so it goes more slowly.
        let (quick, slow) = (u64::from(self.rate / 50), u64::from(self.rate / 12));
        for (ramp, frames, value) in [
            (&mut self.gain, quick, heard.gain),
            (&mut self.pan, quick, heard.pan),
            (&mut self.doppler, quick, heard.doppler),
            (&mut self.delay, slow, heard.delay * self.rate as f32),
            (&mut self.muffle, slow, heard.muffle),
        ] {
            if value != ramp.target() {
                *ramp = Ramp::line(now, ramp.at(now), frames, value);
            }
        }
    }

    /// Muffles both sides, and delays the far one.
    pub fn process(&mut self, now: u64, sides: [&mut [f32]; 2]) {
        let count = sides[0].len();
        let ends = |ramp: &Ramp| [ramp.at(now), ramp.at(now + count as u64)];
        let [first, last] = ends(&self.delay);
        let slope = (last - first) / count as f32;
        let closed = 1.0 - libm::expf(-std::f32::consts::TAU * MUFFLED / self.rate as f32);
        let openness = libm::powf(closed, self.muffle.at(now));
        for (ear, (side, sign)) in sides.into_iter().zip([1.0, -1.0]).enumerate() {
            let (past, [mut once, mut twice]) = (&mut self.past[ear], self.poles[ear]);
            for (frame, sample) in side.iter_mut().enumerate() {
                if openness < 1.0 {
                    once += (*sample - once) * openness;
                    twice += (once - twice) * openness;
                } else {
                    (once, twice) = (*sample, *sample);
                }
                let newest = self.next.wrapping_add(frame as u8);
                past[usize::from(newest)] = twice;
                let delay = (sign * (first + slope * frame as f32)).max(0.0);
                let whole = delay as u8;
                let back = |extra: u8| past[usize::from(newest.wrapping_sub(whole + extra))];
                *sample = back(0) + (back(1) - back(0)) * (delay - f32::from(whole));
            }
            self.poles[ear] = [sane(once), sane(twice)];
        }
        self.next = self.next.wrapping_add(count as u8);
    }
}
