use std::{ops::Range, time::Duration};

use super::ledger::{Entry, valid_pitch};
use crate::{
    Bus, Clip, Effect, Emitter, Error, Mixer, Result, Stream, Voice,
    course::Course,
    effect::Rack,
    format::Facts,
    ramp::{Ramp, shortest},
    render::{Command, Cursor, Feed, MASTER, Playing, Start, Supply},
    units::{to_frames, valid_gain, valid_pan},
};
use sealed::Sound;

/// What a mixer plays: a [`Clip`] or a [`Stream`].
#[expect(private_bounds, reason = "it seals the trait, and keeps the workings out of the API")]
pub trait Playable: sealed::ToSound {}

mod sealed {
    #[derive(Debug)]
    pub(crate) enum Sound {
        Clip(crate::Clip),
        Stream(crate::Stream),
    }

    pub(crate) trait ToSound {
        fn to_sound(&self) -> Sound;
    }
}

impl Playable for Clip {}
impl sealed::ToSound for Clip {
    fn to_sound(&self) -> Sound {
        Sound::Clip(self.clone())
    }
}

impl Playable for Stream {}
impl sealed::ToSound for Stream {
    fn to_sound(&self) -> Sound {
        Sound::Stream(self.clone())
    }
}

impl Sound {
    fn facts(&self) -> &Facts {
        match self {
            Self::Clip(clip) => clip.facts(),
            Self::Stream(stream) => stream.facts(),
        }
    }
}

/// The options of a sound about to play, from [`Mixer::play`]. It starts when this is dropped, and
/// a failure is then logged. [`start`](Self::start) gives a handle or the error instead.
#[derive(Debug)]
pub struct Play<'a> {
    mixer: &'a Mixer,
    /// Taken when it starts.
    sound: Option<Sound>,
    gain: f32,
    pan: f32,
    pitch: f32,
    priority: i8,
    repeat: Option<Range<u64>>,
    at: Option<Duration>,
    skip: Duration,
    fade_in: Duration,
    replaces: Option<Voice>,
    bus: Option<Bus>,
    emitter: Option<Emitter>,
    rack: Rack,
}

impl<'a> Play<'a> {
    pub(super) fn new(mixer: &'a Mixer, sound: &impl Playable) -> Self {
        Self {
            mixer,
            sound: Some(sound.to_sound()),
            gain: 1.0,
            pan: 0.0,
            pitch: 1.0,
            priority: 0,
            repeat: None,
            at: None,
            skip: Duration::ZERO,
            fade_in: Duration::ZERO,
            replaces: None,
            bus: None,
            emitter: None,
            rack: Rack::default(),
        }
    }

    /// The linear gain, kept from 0 to 100. NaN is 0. See [`decibels`](crate::decibels).
    pub fn gain(mut self, gain: f32) -> Self {
        self.gain = valid_gain(gain);
        self
    }

    /// From −1 (left) to 1 (right); NaN is the centre. A mono sound keeps its power, so in the
    /// centre each side gets 0.707 of it. A stereo one is unchanged there.
    pub fn pan(mut self, pan: f32) -> Self {
        self.pan = valid_pan(pan);
        self
    }

    /// The pitch, and with it the speed, kept from 1/16 to 16. NaN is 1. See
    /// [`semitones`](crate::semitones).
    pub fn pitch(mut self, pitch: f32) -> Self {
        self.pitch = pitch;
        self
    }

    /// Repeats without a gap: between the file's loop points if it has any, or else all of it.
    pub fn looping(self) -> Self {
        let points = self.sound.as_ref().and_then(|sound| sound.facts().loop_points.clone());
        self.loop_frames(points.unwrap_or(0..u64::MAX))
    }

    /// Plays up to the end of `frames`, then repeats them. They are the sound's own, and are cut to
    /// its length. If none is left, it plays once.
    pub fn loop_frames(mut self, frames: Range<u64>) -> Self {
        self.repeat = Some(frames);
        self
    }

    /// Starts on the sample at which [`Mixer::now`] is `time`, or at once if that has been mixed.
    /// With speakers, give it 100 ms of notice.
    pub fn at(mut self, time: Duration) -> Self {
        self.at = Some(time);
        self
    }

    /// Leaves out the first `time` of the sound.
    pub fn skip(mut self, time: Duration) -> Self {
        self.skip = time;
        self
    }

    /// Rises from silence over `time`.
    pub fn fade_in(mut self, time: Duration) -> Self {
        self.fade_in = time;
        self
    }

    /// Rises over `time` while `old` fades and stops, at a steady total power.
    pub fn cross_fade(mut self, old: &Voice, time: Duration) -> Self {
        self.replaces = Some(old.clone());
        self.fade_in(time)
    }

    /// Plays into `bus` rather than the master.
    pub fn on(mut self, bus: &Bus) -> Self {
        self.bus = Some(bus.clone());
        self
    }

    /// Gives it a place in the world. A stereo sound becomes mono first.
    pub fn emitter(mut self, emitter: Emitter) -> Self {
        self.emitter = Some(emitter);
        self
    }

    /// Adds an effect, after those already there and before the gain and the pan.
    pub fn effect(mut self, effect: impl Effect) -> Self {
        self.rack.push(effect);
        self
    }

    /// At the voice limit, a new sound takes the place of one whose priority is lowest, unless that
    /// is above its own. Among equals, those whose stop has begun go first and loops last, then the
    /// oldest first. The default is 0.
    pub fn priority(mut self, priority: i8) -> Self {
        self.priority = priority;
        self
    }

    /// Starts it now, and gives its handle.
    ///
    /// # Errors
    /// [`Error::NoVoice`], [`Error::QueueFull`] or [`Error::OtherMixer`].
    pub fn start(mut self) -> Result<Voice> {
        self.sound.take().map_or(Err(Error::NoVoice), |sound| self.begin(sound))
    }

    fn begin(&mut self, sound: Sound) -> Result<Voice> {
        let (mixer, facts) = (self.mixer, sound.facts());
        self.bus.iter().try_for_each(|bus| mixer.check_is(&bus.mixer))?;
        self.replaces.iter().try_for_each(|old| mixer.check_is(&old.mixer))?;
        self.rack.prepare(mixer.rate());
        let course = Course::new(facts.frames, self.repeat.take());
        let (rate, frame) = (facts.rate, course.wrap(to_frames(self.skip, facts.rate)));
        let (at, fade_in) = (self.at.map(|time| mixer.frames(time)), mixer.frames(self.fade_in));
        let ratio = f64::from(rate) / f64::from(mixer.rate());

        let mut desk = mixer.desk();
        let start = Start {
            id: desk.new_id(),
            bus: self.bus.as_ref().map_or(MASTER, |bus| bus.id),
            rate: mixer.rate(),
            ratio,
            at: desk.renderer_time(at),
            // The middle of a sound would start with a click.
            fade_in: fade_in.max(if frame > 0 { shortest(mixer.rate()) } else { 0 }),
            skips: frame > 0,
            gain: self.gain,
            pan: self.pan,
            pitch: valid_pitch(self.pitch, ratio),
            heard: self.emitter.map(|emitter| emitter.heard_by(&desk.listener, desk.mono)),
        };
        let (id, starts_at) = (start.id, at.unwrap_or(0).max(desk.now));
        desk.admit(self.entry(&start, course.clone(), frame, starts_at))?;
        if let Some(old) = &self.replaces {
            desk.stop(old.id, at, fade_in);
        }
        if let Some(link) = &mut desk.link {
            let (supply, course) = match sound {
                Sound::Clip(clip) => {
                    let (clip, course) = clip.along(course);
                    (Supply::Clip(clip), course)
                }
                Sound::Stream(stream) => {
                    let feed = Feed::new(stream, course.clone(), frame, link.has_threads);
                    (Supply::Stream(Box::new(feed)), course)
                }
            };
            let (cursor, rack) =
                (Cursor::new(supply, course, frame), std::mem::take(&mut self.rack));
            link.send(Command::Play(Box::new(Playing::new(start, cursor, rack))));
            #[cfg(feature = "device")]
            link.wake();
        }
        Ok(Voice { mixer: mixer.clone(), id, rate })
    }

    fn entry(&self, start: &Start, course: Course, frame: u64, starts_at: u64) -> Entry {
        Entry {
            id: start.id,
            bus: start.bus,
            priority: self.priority,
            course,
            ratio: start.ratio,
            travelled: frame as f64,
            since: starts_at,
            pitch: Ramp::steady(start.pitch),
            paused: false,
            shut_at: 0,
            opens_at: starts_at,
            fades_at: u64::MAX,
            stops_at: u64::MAX,
            place: self.emitter.zip(start.heard),
            starts_at,
        }
    }
}

impl Drop for Play<'_> {
    fn drop(&mut self) {
        let Some(sound) = self.sound.take().filter(|_| !std::thread::panicking()) else { return };
        match self.begin(sound) {
            // That is what priorities are for.
            Ok(_) | Err(Error::NoVoice) => {}
            Err(error) => log::warn!("a sound is not played: {error}"),
        }
    }
}
