use std::time::Duration;

/// How a tone's level moves: up, down toward a sustained level, and to silence when it is let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Envelope {
    pub attack: Duration,
    /// The time to get within a thousandth of the sustained level.
    pub decay: Duration,
    pub sustain: f32,
    pub release: Duration,
}

impl Envelope {
    /// The level at `time` for a tone that is held for `held`, in seconds. `haste` speeds its decay.
    pub fn level(&self, time: f32, held: f32, haste: f32) -> f32 {
        let [attack, decay, release] =
            [self.attack, self.decay, self.release].map(|time| time.as_secs_f32());
        let smooth = |share: f32| share * share * (3.0 - 2.0 * share);
        let level = if time < attack {
            smooth(time / attack)
        } else if decay > 0.0 {
            self.sustain
                + (1.0 - self.sustain) * libm::exp10f(-3.0 * haste * (time - attack) / decay)
        } else {
            self.sustain
        };
        if time < held { level } else { level * smooth(1.0 - ((time - held) / release).min(1.0)) }
    }
}
