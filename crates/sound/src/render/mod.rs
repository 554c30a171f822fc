//! The audio thread's side: it obeys commands and makes samples, and tells the game only the time.

mod block;
mod bus;
mod command;
mod cursor;
mod ears;
mod fade_out;
mod feed;
mod inlet;
mod limiter;
mod playing;

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use rtrb::Producer;

use self::{
    block::{BLOCK, Block},
    limiter::Limiter,
    playing::Scratch,
};
pub(crate) use self::{
    bus::{Group, MASTER},
    command::{Change, Command, Discard},
    cursor::{Cursor, Supply},
    feed::Feed,
    playing::{Playing, Start},
};
use crate::{
    Clip, Kernels, Mixer, Result,
    format::Facts,
    queue::Reader,
    ramp::{Ramp, shortest},
    units::to_frames,
};

/// Makes a [`Mixer`](crate::Mixer)'s samples, from [`offline`](crate::MixerBuilder::offline) or
/// [`real_time`](crate::MixerBuilder::real_time). Rendering is what moves the mixer's clock.
///
/// ```
/// use osdl_sound::{Mixer, Tone};
/// use std::time::Duration;
///
/// let (mixer, mut renderer) = Mixer::builder().offline();
/// mixer.play(&Tone::sine(440.0).render()).pan(1.0);
/// let take = renderer.record(Duration::from_secs(1))?;
/// assert!(take.channel(1).iter().any(|&sample| sample > 0.4));
/// assert_eq!(mixer.now(), Duration::from_secs(1));
/// # Ok::<(), osdl_sound::Error>(())
/// ```
pub struct Renderer {
    rate: u32,
    now: u64,
    clock: Arc<AtomicU64>,
    commands: Reader<Command>,
    /// Takes what is finished back to the game's side, to be freed there.
    trash: Producer<Discard>,
    /// By rising id. Like `buses`, it never outgrows its first capacity.
    #[expect(clippy::vec_box, reason = "they arrive and leave in their boxes")]
    voices: Vec<Box<Playing>>,
    /// By rising id, which puts each after its parent.
    #[expect(clippy::vec_box, reason = "they arrive and leave in their boxes")]
    buses: Vec<Box<Group>>,
    mono: Ramp,
    limiter: Limiter,
    scratch: Box<Scratch>,
}

impl Renderer {
    pub(crate) fn new(
        rate: u32,
        room: usize,
        kernels: Kernels,
        clock: Arc<AtomicU64>,
        commands: Reader<Command>,
        trash: Producer<Discard>,
    ) -> Self {
        let mut buses = Vec::with_capacity(Mixer::MAX_BUSES + 1);
        buses.push(Box::new(Group::new(MASTER, MASTER, 1.0, Default::default())));
        Self {
            rate,
            now: 0,
            clock,
            commands,
            trash,
            voices: Vec::with_capacity(room),
            buses,
            mono: Ramp::steady(0.0),
            limiter: Limiter::new(rate),
            scratch: Box::new(Scratch::new(kernels)),
        }
    }

    /// Fills `samples` with the next frames, left then right, each from −1 to 1. An odd sample at
    /// the end is silent. The same calls in the same order give the same samples.
    pub fn render(&mut self, samples: &mut [f32]) {
        self.obey();
        let (frames, odd) = samples.as_chunks_mut::<2>();
        odd.fill(0.0);
        for frames in frames.chunks_mut(BLOCK) {
            self.mix(frames.len());
            self.finish(frames);
            self.now += frames.len() as u64;
        }
        self.sweep();
        self.clock.store(self.now, Ordering::Release);
    }

    /// Renders the next `time` into a stereo clip.
    ///
    /// # Errors
    /// It would have more than [`Clip::MAX_SAMPLES`].
    pub fn record(&mut self, time: Duration) -> Result<Clip> {
        let facts = Facts::new(self.rate, 2, to_frames(time, self.rate))?;
        Clip::check_size(&facts)?;
        let mut samples = vec![0.0; 2 * facts.frames as usize];
        self.render(&mut samples);
        Clip::from_samples(self.rate, 2, &samples)
    }

    pub(crate) fn obey(&mut self) {
        // A command discards one thing at most. If there is no room for it, the command waits.
        while !self.trash.is_full()
            && let Some(command) = self.commands.pop()
        {
            self.apply(command);
        }
    }

    fn apply(&mut self, command: Command) {
        let (now, shortest) = (self.now, shortest(self.rate));
        match command {
            Command::Play(voice) => self.admit(voice),
            Command::Change(id, change) => {
                if let Ok(index) = self.voices.binary_search_by_key(&id, |voice| voice.id) {
                    self.voices[index].change(now, change);
                }
            }
            Command::AddBus(bus) => self.buses.push(bus),
            Command::RemoveBus(id) => {
                if let Some(index) = find(&self.buses, id) {
                    _ = self.trash.push(Discard::Bus(self.buses.remove(index)));
                }
            }
            Command::BusGain { bus, value, frames }
            | Command::BusEffects { bus, value, frames } => {
                if let Some(index) = find(&self.buses, bus) {
                    let bus = &mut *self.buses[index];
                    let is_gain = matches!(command, Command::BusGain { .. });
                    let ramp = if is_gain { &mut bus.gain } else { &mut bus.wet };
                    ramp.change(now, value, frames, shortest, bus.heard);
                }
            }
            Command::Mono(on) => self.mono.change(now, f32::from(on), 0, shortest, now > 0),
        }
    }

    /// The game's side keeps the voice limit. The room beyond it is for fades and effects' tails.
    fn admit(&mut self, voice: Box<Playing>) {
        if self.voices.len() == self.voices.capacity() {
            let least = (0..self.voices.len()).min_by_key(|&index| self.voices[index].worth());
            _ = self.trash.push(Discard::Voice(self.voices.remove(least.unwrap_or(0))));
        }
        self.voices.push(voice);
    }

    fn sweep(&mut self) {
        let room = self.trash.slots();
        for voice in self.voices.extract_if(.., |voice| voice.finished).take(room) {
            _ = self.trash.push(Discard::Voice(voice));
        }
    }

    /// Leaves the next `count` frames in the master's block.
    fn mix(&mut self, count: usize) {
        self.buses.iter_mut().for_each(|bus| bus.block.clear());
        for voice in &mut self.voices {
            match find(&self.buses, voice.bus) {
                Some(bus) => {
                    voice.mix(self.now, count, &mut self.buses[bus].block, &mut self.scratch)
                }
                None => voice.finished = true,
            }
        }
        for index in (0..self.buses.len()).rev() {
            let (earlier, rest) = self.buses.split_at_mut(index);
            let bus = &mut *rest[0];
            bus.process(self.now, count, &mut self.scratch.block);
            if let Some(parent) = find(earlier, bus.parent) {
                earlier[parent].block.add(0, &bus.block, count, [[1.0; 2]; 2]);
            }
        }
    }

    fn finish(&mut self, frames: &mut [[f32; 2]]) {
        let Block { left, right } = &self.buses[0].block;
        for (index, frame) in frames.iter_mut().enumerate() {
            let moved = self.mono.at(self.now + index as u64) * 0.5;
            let mix = |own: f32, other: f32| own * (1.0 - moved) + other * moved;
            *frame = [mix(left[index], right[index]), mix(right[index], left[index])];
        }
        self.limiter.process(frames);
    }
}

fn find(buses: &[Box<Group>], id: u64) -> Option<usize> {
    buses.binary_search_by_key(&id, |bus| bus.id).ok()
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut renderer = f.debug_struct("Renderer");
        renderer.field("rate", &self.rate).field("frame", &self.now).finish_non_exhaustive()
    }
}
