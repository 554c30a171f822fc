use super::{desk::Desk, link::Link};
use crate::{Kernels, Mixer, Renderer, Stepper};

/// A mixer's settings, from [`Mixer::builder`]. The last call says where its samples go:
///
/// | Call | Samples go to | The clock follows |
/// |---|---|---|
/// | `open` | The speakers | The device |
/// | [`offline`](Self::offline) | You, as fast as you ask | Your rendering |
/// | [`real_time`](Self::real_time) | Your own audio callback | Your rendering |
/// | `open_stepped` | The speakers | A [`Stepper`] |
/// | [`silent`](Self::silent) | Nowhere: none is made | A [`Stepper`] |
#[derive(Clone, Debug)]
#[must_use]
pub struct MixerBuilder {
    rate: u32,
    voices: usize,
    kernels: Kernels,
}

impl MixerBuilder {
    pub(super) fn new() -> Self {
        Self { rate: 48_000, voices: 256, kernels: Kernels::fastest() }
    }

    /// Frames a second, kept from 8,000 to 192,000. The default is 48,000.
    pub fn rate(self, rate: u32) -> Self {
        Self { rate: rate.clamp(8000, 192_000), ..self }
    }

    /// How many voices can play at once, kept from 1 to 65,536. The default is 256.
    /// [`Play::priority`](crate::Play::priority) says which give way.
    pub fn voice_limit(self, count: usize) -> Self {
        Self { voices: count.clamp(1, 1 << 16), ..self }
    }

    /// Mixes with these instructions rather than the fastest, for tests and benchmarks.
    pub fn kernels(self, kernels: Kernels) -> Self {
        Self { kernels, ..self }
    }

    /// Plays on the default device, which is opened in the background. While there is none, or
    /// once it is unplugged, one warning is logged, voices go on in silence, and the default device
    /// is tried again every second.
    #[cfg(feature = "device")]
    pub fn open(self) -> Mixer {
        let mut link = self.dormant_link();
        link.wake();
        self.mixer(Some(link), false)
    }

    /// As [`open`](Self::open), for a game loop that must repeat: you move the clock. The device is
    /// left alone until the first sound.
    #[cfg(feature = "device")]
    pub fn open_stepped(self) -> (Mixer, Stepper) {
        Stepper::of(self.mixer(Some(self.dormant_link()), true))
    }

    #[cfg(feature = "device")]
    fn dormant_link(&self) -> Link {
        let (mut link, renderer) = Link::new(self.rate, self.voices, self.kernels, true);
        link.dormant = Some((renderer, self.rate));
        link
    }

    /// Mixes when asked, with no thread: streams are decoded as they are needed, so the same calls
    /// always give the same samples.
    pub fn offline(self) -> (Mixer, Renderer) {
        self.with_renderer(false)
    }

    /// For an output of your own. [`Renderer::render`] then never allocates, frees, locks or reads a
    /// file. Each streamed voice has a decoding thread, and waits in silence if that falls behind.
    pub fn real_time(self) -> (Mixer, Renderer) {
        self.with_renderer(true)
    }

    /// Mixes and decodes nothing, yet answers every question as the others would.
    pub fn silent(self) -> (Mixer, Stepper) {
        Stepper::of(self.mixer(None, true))
    }

    fn with_renderer(self, has_threads: bool) -> (Mixer, Renderer) {
        let (link, renderer) = Link::new(self.rate, self.voices, self.kernels, has_threads);
        (self.mixer(Some(link), false), renderer)
    }

    fn mixer(&self, link: Option<Link>, is_stepped: bool) -> Mixer {
        Mixer::new(self.rate, Desk::new(self.voices, link, is_stepped))
    }
}
