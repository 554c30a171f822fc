//! A stream's frames, on their way from its decoder to its voice.
//!
//! The decoder's side turns back at loop points and gives silence after the end, so the voice sees
//! one endless sound. To seek, the voice posts a frame and throws away what arrives; the decoder's
//! side takes the request down once the ring is empty, so that all that follows is new.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use rtrb::{Consumer, Producer, RingBuffer};

use super::cursor::WINDOW;
use crate::{Result, Stream, course::Course, format::Reader, units::sane};

/// 512 KiB, and over a second at usual rates.
const RING: usize = 1 << 16;
const PIECE: usize = 1024;
/// A loop of up to this many frames is kept, rather than decoded at each turn.
const SHORT_LOOP: u64 = 1 << 15;
const NO_SEEK: u64 = u64::MAX;
/// The audio thread may not wake another, so the decoder's looks for work this often.
const POLL: Duration = Duration::from_millis(8);

type Frame = [f32; 2];

pub(crate) struct Feed {
    ring: Consumer<Frame>,
    seek: Arc<AtomicU64>,
    /// Here when there is no decoding thread.
    feeder: Option<Feeder>,
    window: [[f32; WINDOW]; 2],
    /// How many frames of the window are filled.
    held: usize,
    pub(super) is_stereo: bool,
}

impl Feed {
    pub fn new(stream: Stream, course: Course, frame: u64, threaded: bool) -> Self {
        let (producer, ring) = RingBuffer::new(RING);
        let (seek, is_stereo) = (Arc::new(AtomicU64::new(NO_SEEK)), stream.facts().channels > 1);
        let feeder = Feeder {
            ring: producer,
            seek: seek.clone(),
            downmix: stream.facts().downmix(),
            stream,
            course,
            position: frame.saturating_sub(1),
            reader: None,
            lap: Vec::new(),
            has_failed: false,
        };
        let mut feeder = Some(feeder);
        if let Some(feeder) = feeder.take_if(|_| threaded) {
            let spawned = thread::Builder::new().name("osdl-decoder".into()).spawn(|| feeder.run());
            _ = spawned
                .inspect_err(|cause| log::error!("a stream has no decoding thread: {cause}"));
        }
        // A voice needs the frame before its own. Before the sound's first, that is silence.
        Self {
            ring,
            seek,
            feeder,
            window: [[0.0; WINDOW]; 2],
            held: usize::from(frame == 0),
            is_stereo,
        }
    }

    pub(super) fn seek(&mut self, frame: u64) {
        self.seek.store(frame.saturating_sub(1), SeqCst);
        (self.window[0][0], self.window[1][0], self.held) = (0.0, 0.0, usize::from(frame == 0));
    }

    /// Whether `frames` are decoded, or as many as the ring can be counted on for.
    pub(super) fn has(&mut self, frames: usize) -> bool {
        let frames = frames.min(RING / 2);
        if self.decoded() < frames
            && let Some(feeder) = &mut self.feeder
        {
            feeder.fill();
        }
        self.decoded() >= frames
    }

    fn decoded(&mut self) -> usize {
        // Counted first: frames that arrive once the request is down are not stale.
        let count = self.ring.slots();
        if self.seek.load(SeqCst) != NO_SEEK {
            _ = self.ring.read_chunk(count).map(|stale| stale.commit_all());
            return 0;
        }
        self.ring.slots()
    }

    pub(super) fn peek(&mut self, channel: usize, frames: usize) -> &[f32] {
        if self.held < frames {
            self.has(frames);
        }
        while self.held < frames {
            let [left, right] = self.ring.pop().unwrap_or_default();
            (self.window[0][self.held], self.window[1][self.held]) = (left, right);
            self.held += 1;
        }
        &self.window[channel][..frames]
    }

    pub(super) fn consume(&mut self, frames: usize) {
        self.peek(0, frames);
        self.window.iter_mut().for_each(|side| side.copy_within(frames..self.held, 0));
        self.held -= frames;
    }
}

struct Feeder {
    ring: Producer<Frame>,
    seek: Arc<AtomicU64>,
    stream: Stream,
    downmix: Vec<[f32; 2]>,
    course: Course,
    position: u64,
    /// At `position`, if there is one.
    reader: Option<Reader>,
    /// All of a short loop, once it has turned.
    lap: Vec<Frame>,
    has_failed: bool,
}

impl Feeder {
    fn run(mut self) {
        while !self.ring.is_abandoned() {
            self.fill();
            thread::sleep(POLL);
        }
    }

    fn fill(&mut self) {
        let mut piece = Vec::new();
        while self.ring.slots() >= PIECE && !self.ring.is_abandoned() {
            let wanted = self.seek.load(SeqCst);
            if wanted != NO_SEEK {
                if self.ring.slots() < RING {
                    return;
                } else if self.seek.compare_exchange(wanted, NO_SEEK, SeqCst, SeqCst).is_ok() {
                    (self.position, self.reader) = (wanted, None);
                }
                continue;
            }
            piece.clear();
            if let Err(cause) = self.next(&mut piece) {
                log::error!("a stream falls silent: {}", self.stream.blame(cause));
                self.has_failed = true;
            }
            _ = self.ring.push_entire_slice(&piece);
        }
    }

    /// Puts up to a piece's worth of frames in `piece`.
    fn next(&mut self, piece: &mut Vec<Frame>) -> Result<()> {
        let left = self.course.end().saturating_sub(self.position).min(PIECE as u64) as usize;
        match self.course.repeat.clone() {
            _ if self.has_failed => piece.resize(PIECE, [0.0; 2]),
            None if left == 0 => piece.resize(PIECE, [0.0; 2]),
            Some(repeat) if left == 0 => self.turn_back(repeat)?,
            Some(repeat) if !self.lap.is_empty() && repeat.contains(&self.position) => {
                piece.extend(&self.lap[(self.position - repeat.start) as usize..][..left]);
                (self.position, self.reader) = (self.position + left as u64, None);
            }
            _ => self.decode(left, piece)?,
        }
        Ok(())
    }

    fn turn_back(&mut self, Range { start, end }: Range<u64>) -> Result<()> {
        if end - start <= SHORT_LOOP && self.lap.is_empty() {
            (self.position, self.reader) = (start, None);
            let mut lap = Vec::with_capacity((end - start) as usize);
            while self.position < end {
                self.decode((end - self.position) as usize, &mut lap)?;
            }
            self.lap = lap;
        }
        (self.position, self.reader) = (start, None);
        Ok(())
    }

    fn decode(&mut self, most: usize, frames: &mut Vec<Frame>) -> Result<()> {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            none => none.insert(self.stream.reader(self.position)?),
        };
        let decoded = reader.read(most)?.chunks_exact(self.downmix.len());
        self.position += decoded.len() as u64;
        frames.extend(decoded.map(|frame| {
            frame.iter().zip(&self.downmix).fold([0.0; 2], |[left, right], (&sample, weights)| {
                [left + sane(sample) * weights[0], right + sane(sample) * weights[1]]
            })
        }));
        Ok(())
    }
}
