//! The way to the renderer.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use rtrb::{Consumer, RingBuffer};

#[cfg(feature = "device")]
use crate::speakers::Speakers;
use crate::{
    Kernels, Mixer, Renderer,
    queue::{Writer, queue},
    render::{Command, Discard},
};

pub(super) struct Link {
    commands: Writer<Command>,
    trash: Consumer<Discard>,
    clock: Arc<AtomicU64>,
    /// The renderer's frame, less the game's, for the same moment.
    pub offset: i64,
    pub has_threads: bool,
    /// The renderer and its rate, until the first sound needs speakers.
    #[cfg(feature = "device")]
    pub dormant: Option<(Renderer, u32)>,
    #[cfg(feature = "device")]
    speakers: Option<Speakers>,
}

impl Link {
    pub fn new(rate: u32, voices: usize, kernels: Kernels, has_threads: bool) -> (Self, Renderer) {
        let room = 2 * voices + 16;
        let (commands, reader) = queue();
        let (bin, trash) = RingBuffer::new(room + 2 * Mixer::MAX_QUEUED);
        let clock = Arc::new(AtomicU64::new(0));
        let renderer = Renderer::new(rate, room, kernels, clock.clone(), reader, bin);
        let link = Self {
            commands,
            trash,
            clock,
            offset: 0,
            has_threads,
            #[cfg(feature = "device")]
            dormant: None,
            #[cfg(feature = "device")]
            speakers: None,
        };
        (link, renderer)
    }

    /// How many frames the renderer has made.
    pub fn rendered(&self) -> u64 {
        self.clock.load(Ordering::Acquire)
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
        #[cfg(feature = "device")]
        if let Some((renderer, _)) = &mut self.dormant {
            renderer.obey();
        }
    }

    pub fn empty_trash(&mut self) {
        while self.trash.pop().is_ok() {}
    }

    /// Has the renderer's present moment be the game's `now`.
    pub fn align(&mut self, now: u64) {
        self.offset = self.rendered() as i64 - now as i64;
    }

    /// Opens the speakers, if they were waiting.
    #[cfg(feature = "device")]
    pub fn wake(&mut self) {
        if let Some((renderer, rate)) = self.dormant.take() {
            self.speakers = Some(Speakers::start(renderer, rate, self.clock.clone()));
        }
    }

    pub fn is_dormant(&self) -> bool {
        cfg_select! {
            feature = "device" => { self.dormant.is_some() }
            _ => { false }
        }
    }

    pub fn is_sounding(&self) -> bool {
        cfg_select! {
            feature = "device" => { self.speakers.as_ref().is_some_and(Speakers::is_sounding) }
            _ => { false }
        }
    }
}
