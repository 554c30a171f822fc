//! Carries a renderer's samples to the default device, for as long as there is one.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError::Timeout, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{self, BufferSize, ErrorKind},
};

use crate::{Renderer, units::to_frames};

const FRAMES: usize = 512;
const POLL: Duration = Duration::from_millis(50);
/// How long to go without a device before looking again.
const RETRY: Duration = Duration::from_secs(1);
/// A device that takes nothing for this long is gone, even if it has not said so.
const STALL: Duration = Duration::from_secs(3);

/// A thread that keeps a device open, or else keeps the voices going in silence.
pub(crate) struct Speakers {
    quit: Sender<()>,
    /// Closed when the thread ends.
    running: Receiver<()>,
    is_sounding: Arc<AtomicBool>,
}

impl Speakers {
    pub fn start(renderer: Renderer, rate: u32, clock: Arc<AtomicU64>) -> Self {
        let ((quit, orders), (alive, running)) = (mpsc::channel(), mpsc::channel());
        let is_sounding = Arc::new(AtomicBool::new(false));
        let keeper = Keeper { rate, clock, orders, is_sounding: is_sounding.clone() };
        let spawned = thread::Builder::new().name("osdl-speakers".into()).spawn(move || {
            keeper.run(renderer);
            drop::<Sender<()>>(alive);
        });
        _ = spawned.inspect_err(|cause| log::warn!("there is no sound: {cause}"));
        Self { quit, running, is_sounding }
    }

    pub fn is_sounding(&self) -> bool {
        self.is_sounding.load(Relaxed)
    }
}

impl Drop for Speakers {
    fn drop(&mut self) {
        _ = self.quit.send(());
        // A driver that hangs must not keep the game from ending.
        _ = self.running.recv_timeout(Duration::from_secs(1));
    }
}

struct Keeper {
    rate: u32,
    clock: Arc<AtomicU64>,
    orders: Receiver<()>,
    is_sounding: Arc<AtomicBool>,
}

impl Keeper {
    /// Returns when it is told to quit.
    fn run(&self, mut renderer: Renderer) -> Option<()> {
        let mut has_warned = false;
        loop {
            let is_lost = Arc::new(AtomicBool::new(false));
            let cause = match self.open(is_lost.clone()) {
                Ok(sink) => {
                    let opened = Instant::now();
                    renderer = self.play(sink, renderer, &is_lost)?;
                    // A device that fails as soon as it opens is not news each time.
                    has_warned &= opened.elapsed() < 2 * STALL;
                    "the device was lost".into()
                }
                Err(cause) => cause.to_string(),
            };
            if !std::mem::replace(&mut has_warned, true) {
                log::warn!("there is no sound until a device is available ({cause})");
            }
            self.play_to_no_one(&mut renderer)?;
        }
    }

    fn wait(&self) -> Option<()> {
        (self.orders.recv_timeout(POLL) == Err(Timeout)).then_some(())
    }

    fn open(&self, is_lost: Arc<AtomicBool>) -> Result<MixerDeviceSink, rodio::DeviceSinkError> {
        // ALSA would print a screenful of its own at each attempt.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let on_error = move |error: cpal::Error| {
            let kind = error.kind();
            if !matches!(
                kind,
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            ) {
                is_lost.store(true, Relaxed);
            }
        };
        let mut sink = DeviceSinkBuilder::from_default_device()?
            .with_channels(NonZero::<u16>::MIN.saturating_add(1))
            .with_sample_rate(self.nonzero_rate())
            .with_buffer_size(BufferSize::Fixed(FRAMES as u32))
            .with_error_callback(on_error)
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        Ok(sink)
    }

    fn nonzero_rate(&self) -> NonZero<u32> {
        NonZero::new(self.rate).unwrap_or(NonZero::<u32>::MIN)
    }

    /// Gives the renderer back when the device is lost.
    fn play(
        &self,
        sink: MixerDeviceSink,
        renderer: Renderer,
        is_lost: &AtomicBool,
    ) -> Option<Renderer> {
        let (home, returned) = mpsc::sync_channel(1);
        sink.mixer().add(Carrier {
            renderer: Some(renderer),
            home,
            rate: self.nonzero_rate(),
            is_mono: sink.config().channel_count().get() == 1,
            samples: [0.0; _],
            given: 2 * FRAMES,
        });
        self.is_sounding.store(true, Relaxed);
        let mut progress = (self.clock.load(Relaxed), Instant::now());
        while !is_lost.load(Relaxed) && progress.1.elapsed() < STALL {
            self.wait()?;
            if self.clock.load(Relaxed) != progress.0 {
                progress = (self.clock.load(Relaxed), Instant::now());
            }
        }
        self.is_sounding.store(false, Relaxed);
        drop(sink);
        returned.recv().ok()
    }

    fn play_to_no_one(&self, renderer: &mut Renderer) -> Option<()> {
        let (start, mut done) = (Instant::now(), 0);
        while start.elapsed() < RETRY {
            self.wait()?;
            while done < to_frames(start.elapsed().min(RETRY), self.rate) {
                renderer.render(&mut [0.0; 2 * FRAMES]);
                done += FRAMES as u64;
            }
        }
        Some(())
    }
}

/// The renderer as a rodio source. When rodio drops it, the renderer goes home.
struct Carrier {
    renderer: Option<Renderer>,
    home: SyncSender<Renderer>,
    rate: NonZero<u32>,
    /// rodio would give such a device the left side alone.
    is_mono: bool,
    samples: [f32; 2 * FRAMES],
    given: usize,
}

impl Iterator for Carrier {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.given == self.samples.len() {
            self.renderer.as_mut()?.render(&mut self.samples);
            self.given = 0;
            for frame in self.samples.as_chunks_mut().0.iter_mut().filter(|_| self.is_mono) {
                let [left, right] = *frame;
                *frame = [(left + right) / 2.0; 2];
            }
        }
        self.given += 1;
        Some(self.samples[self.given - 1])
    }
}

impl rodio::Source for Carrier {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN.saturating_add(1)
    }

    fn sample_rate(&self) -> NonZero<u32> {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Drop for Carrier {
    fn drop(&mut self) {
        if let Some(renderer) = self.renderer.take() {
            _ = self.home.try_send(renderer);
        }
    }
}
