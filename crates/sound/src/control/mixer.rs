use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::desk::Desk;
use crate::{
    Bus, BusBuilder, Error, Listener, MixerBuilder, Play, Playable, Result,
    render::Command,
    units::{to_duration, to_frames},
};

/// Plays sounds. Clones share the one mixer, which lasts until they and all its handles are gone.
///
/// No call waits for the audio thread, and none but starting a sound can be refused.
///
/// ```
/// use osdl_sound::{Mixer, Tone};
/// use std::time::Duration;
///
/// let (mixer, _renderer) = Mixer::builder().offline(); // Or `Mixer::open()`, for the speakers.
/// let beep = Tone::square(880.0).render();
/// mixer.play(&beep).gain(0.5);
///
/// let alarm = mixer.play(&beep).looping().start()?;
/// alarm.stop(Duration::from_secs(2));
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone)]
pub struct Mixer {
    desk: Arc<Mutex<Desk>>,
    rate: u32,
}

impl Mixer {
    /// How many sounds can be started before the clock moves on.
    pub const MAX_QUEUED: usize = 1024;

    /// How many buses it holds beside its master. One with no handle, voice or bus left on it gives
    /// way to a new one.
    pub const MAX_BUSES: usize = 128;

    pub(super) fn new(rate: u32, desk: Desk) -> Self {
        Self { desk: Arc::new(Mutex::new(desk)), rate }
    }

    /// A mixer with the default settings, on the speakers: see [`MixerBuilder::open`].
    #[cfg(feature = "device")]
    pub fn open() -> Self {
        Self::builder().open()
    }

    /// Chooses a mixer's settings, and where its samples go.
    pub fn builder() -> MixerBuilder {
        MixerBuilder::new()
    }

    /// Plays a [`Clip`](crate::Clip) or a [`Stream`](crate::Stream), at the end of the statement.
    pub fn play(&self, sound: &impl Playable) -> Play<'_> {
        Play::new(self, sound)
    }

    /// The bus that all sound goes through, before the limiter.
    pub fn master(&self) -> Bus {
        Bus::master(self)
    }

    /// Makes a bus.
    pub fn bus(&self) -> BusBuilder<'_> {
        BusBuilder::new(self)
    }

    /// Moves or turns the listener.
    pub fn set_listener(&self, listener: Listener) {
        let mut desk = self.desk();
        desk.listener = listener;
        desk.place(None);
    }

    /// Gives both speakers the same sound, for a player who hears on one side.
    pub fn set_mono(&self, mono: bool) {
        let mut desk = self.desk();
        desk.mono = mono;
        desk.send(Command::Mono(mono));
        desk.place(None);
    }

    /// The sound clock: how much has been mixed. It never goes back, so an event timeline can
    /// follow it, and [`Play::at`] counts on it.
    pub fn now(&self) -> Duration {
        to_duration(self.desk().now, self.rate)
    }

    /// How many voices count toward the limit: those playing, paused, or waiting for their time.
    pub fn voices(&self) -> usize {
        let desk = &mut *self.desk();
        desk.ledger.alive(desk.now).count()
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub(super) fn desk(&self) -> MutexGuard<'_, Desk> {
        let mut desk = self.desk.lock().unwrap_or_else(PoisonError::into_inner);
        desk.catch_up();
        desk
    }

    pub(super) fn frames(&self, time: Duration) -> u64 {
        to_frames(time, self.rate)
    }

    pub(super) fn check_is(&self, other: &Self) -> Result<()> {
        if Arc::ptr_eq(&self.desk, &other.desk) { Ok(()) } else { Err(Error::OtherMixer) }
    }
}

impl fmt::Debug for Mixer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mixer").field("rate", &self.rate).finish_non_exhaustive()
    }
}
