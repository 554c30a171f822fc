//! Where each sound stands, and when it is heard. Distances are in metres.

use std::time::Duration;

use osdl_linear::vec2;
use osdl_sound::{Echo, Emitter, Listener, Mixer, Result, Reverb, semitones};

use super::sounds::{self, ms};

pub const LENGTH: Duration = Duration::from_secs(14);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Smith,
    Waterfall,
    Guard,
    Sonata,
}

impl Source {
    pub const ALL: [Self; 4] = [Self::Smith, Self::Waterfall, Self::Guard, Self::Sonata];
}

/// Schedules the whole scene, and returns the time at which it starts.
pub fn stage(mixer: &Mixer, sources: &[Source]) -> Result<Duration> {
    let (anvil, water, speech, sonata) =
        (sounds::anvil()?, sounds::water()?, sounds::speech()?, sounds::sonata()?);
    let start = mixer.now() + ms(100);

    // The listener faces north, which is toward −y: east is on the right.
    mixer.set_listener(Listener::at(vec2(0.0, 0.0)));
    let square = mixer.bus().effect(Reverb::new(ms(1100)).mix(0.04)).build()?;
    let hall = mixer.bus().parent(&square).effect(Reverb::new(ms(1800)).mix(0.3)).build()?;

    for source in sources {
        match source {
            Source::Smith => {
                let forge = Emitter::at(vec2(-9.0, -8.0)).range(4.0, 200.0);
                for round in 0..6 {
                    // A blow, then the hammer bounces twice on the anvil.
                    for (delay, gain, step) in [(0, 1.0, 0.0), (520, 0.45, 0.3), (760, 0.3, 0.4)] {
                        let time = start + ms(600 + 2100 * round + delay);
                        let wall = Echo::new(ms(140)).gain(0.15).feedback(0.2);
                        let blow = mixer.play(&anvil).gain(gain).pitch(semitones(step));
                        blow.effect(wall).emitter(forge).on(&square).at(time).start()?;
                    }
                }
            }
            Source::Waterfall => {
                let behind_trees = Emitter::at(vec2(-25.0, -75.0)).range(10.0, 500.0).muffle(0.35);
                let fall = mixer.play(&water).looping().emitter(behind_trees).on(&square);
                let fall = fall.at(start).fade_in(ms(800)).start()?;
                fall.stop_at(start + LENGTH - ms(1500), ms(1400));
            }
            Source::Guard => {
                let facing_us = Emitter::at(vec2(1.3, -0.2)).cone(vec2(-1.0, 0.0), 1.6, 5.0, 0.4);
                for (time, pitch) in [(2600, 1.0), (8200, 0.94)] {
                    let words = mixer.play(&speech).pitch(pitch).emitter(facing_us);
                    words.on(&square).at(start + ms(time)).start()?;
                }
            }
            Source::Sonata => {
                mixer.play(&sonata).gain(0.14).on(&hall).at(start + ms(200)).start()?;
            }
        }
    }
    Ok(start)
}
