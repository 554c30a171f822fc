use crate::Mixer;

/// Moves the clock of a mixer in a game loop, so that all that the game learns of its sounds
/// repeats in a replay. It is the loop's, not the game's: [`drift`](Self::drift) does not repeat.
///
/// ```
/// use osdl_sound::{Mixer, Tone};
///
/// let (mixer, mut stepper) = Mixer::builder().silent();
/// let beep = mixer.play(&Tone::sine(440.0).render()).start()?;
/// while beep.is_playing() {
///     stepper.advance(48_000 / 60);
/// }
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Debug)]
pub struct Stepper(Mixer);

impl Stepper {
    pub(super) fn of(mixer: Mixer) -> (Mixer, Self) {
        (mixer.clone(), Self(mixer))
    }

    /// Lets `frames` go by, at the mixer's rate.
    pub fn advance(&mut self, frames: u32) {
        self.0.desk().now += u64::from(frames);
    }

    /// How many frames the speakers are ahead of the clock, as after a stall, or behind it if
    /// negative. A loop keeps the two together by advancing more or less, and records that it did.
    /// It is zero while no device is playing.
    pub fn drift(&mut self) -> i64 {
        let desk = &mut *self.0.desk();
        let Some(link) = &mut desk.link else { return 0 };
        if link.is_sounding() {
            return link.rendered() as i64 - link.offset - desk.now as i64;
        }
        // While the first device is opening, sounds are waiting for it and must stay in step.
        if link.rendered() > 0 {
            link.align(desk.now);
        }
        0
    }

    /// Writes the drift off, where the clock may not be changed: sounds that are given a time from
    /// here on count it from where the speakers now are.
    pub fn realign(&mut self) {
        let desk = &mut *self.0.desk();
        if let Some(link) = &mut desk.link {
            link.align(desk.now);
        }
    }
}
