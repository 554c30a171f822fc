use std::{ops::Range, slice, time::Duration};

/// Frames of a [`SpriteSheet`](crate::SpriteSheet), each shown for a time. It loops unless told
/// otherwise.
///
/// An [`Animator`](crate::Animator) plays it and reports its events. For scenery, which needs no
/// state, ask [`frame_at`](Self::frame_at).
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::Animation;
///
/// let ms = Duration::from_millis;
/// let wave = Animation::new(4..7, ms(100)).ping_pong();
/// assert_eq!([0, 100, 200, 300, 400].map(|t| wave.frame_at(ms(t))), [4, 5, 6, 5, 4]);
///
/// let punch = Animation::timed([(8, ms(200)), (9, ms(50)), (10, ms(120))]).once().event(1, "hit");
/// assert_eq!(punch.duration(), Some(ms(370)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    /// As given: a frame of the sheet, and how long it shows.
    frames: Vec<(usize, Duration)>,
    /// With the place in `frames` that raises each; sorted by it.
    events: Vec<(usize, String)>,
    reversed: bool,
    ping_pong: bool,
    plays: Plays,
    /// One loop, as it is played.
    steps: Vec<Step>,
    /// How long a loop lasts, in nanoseconds.
    period: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plays {
    Forever,
    Loops(u32),
    /// Aseprite's count, in which each way of a ping-pong is one.
    Passes(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    /// Nanoseconds into the loop.
    start: u128,
    /// In `frames`.
    place: usize,
}

impl Animation {
    /// Shows `frames` in turn, for the time `each`.
    pub fn new(frames: impl IntoIterator<Item = usize>, each: Duration) -> Self {
        Self::timed(frames.into_iter().map(|frame| (frame, each)))
    }

    /// Shows each frame for its own time. One with no time is not seen, but raises its events.
    pub fn timed(frames: impl IntoIterator<Item = (usize, Duration)>) -> Self {
        let animation = Self {
            frames: frames.into_iter().collect(),
            events: Vec::new(),
            reversed: false,
            ping_pong: false,
            plays: Plays::Forever,
            steps: Vec::new(),
            period: 0,
        };
        animation.scheduled()
    }

    /// Plays it from its other end.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }.scheduled()
    }

    /// Makes each loop go there and back, without showing either end twice: 0, 1, 2, 1.
    #[must_use]
    pub fn ping_pong(self) -> Self {
        Self { ping_pong: true, ..self }.scheduled()
    }

    /// Plays one loop, then stays on the last frame. A ping-pong ends on the frame it began with.
    #[must_use]
    pub fn once(self) -> Self {
        self.repeat(1)
    }

    /// Like [`once`](Self::once), for `loops` loops in all. Zero counts as one.
    #[must_use]
    pub fn repeat(self, loops: u32) -> Self {
        Self { plays: Plays::Loops(loops.max(1)), ..self }
    }

    /// Makes it loop for ever again.
    #[must_use]
    pub fn looping(self) -> Self {
        Self { plays: Plays::Forever, ..self }
    }

    /// Raises the event `name` each time that a frame begins: the one at `place`, from 0, in the
    /// frames that the animation was made of, whichever way they are played.
    #[must_use]
    pub fn event(mut self, place: usize, name: impl Into<String>) -> Self {
        let index = self.events.partition_point(|event| event.0 <= place);
        self.events.insert(index, (place, name.into()));
        self
    }

    /// One loop as it is played: each frame's number in the sheet, and how long it shows.
    pub fn frames(&self) -> impl Iterator<Item = (usize, Duration)> {
        self.steps.iter().map(|step| self.frames[step.place])
    }

    /// How long it plays in all, or `None` if for ever.
    pub fn duration(&self) -> Option<Duration> {
        let (count, steps) = (self.step_count()?, self.steps.len().max(1) as u128);
        let rest = self.steps.get((count % steps) as usize).map_or(0, |step| step.start);
        let nanos = (count / steps).saturating_mul(self.period).saturating_add(rest);
        Some(Duration::from_nanos_u128(nanos.min(Duration::MAX.as_nanos())))
    }

    /// The number of the frame that shows `time` after the start; 0 if there are no frames.
    pub fn frame_at(&self, time: Duration) -> usize {
        self.steps_begun(time).checked_sub(1).map_or(0, |step| self.frames[self.place(step)].0)
    }

    pub(super) fn passes(self, passes: u32) -> Self {
        Self { plays: if passes == 0 { Plays::Forever } else { Plays::Passes(passes) }, ..self }
    }

    /// How far into its first loop is `fraction` of the way, short of the next loop.
    pub(super) fn time_at(&self, fraction: f32) -> Duration {
        let nanos = (self.period as f64 * f64::from(fraction)) as u128;
        let last = self.period.saturating_sub(1).min(Duration::MAX.as_nanos());
        Duration::from_nanos_u128(nanos.min(last))
    }

    /// The error is the end of a sentence that begins with the animation's name.
    pub(super) fn check(&self, sheet_frames: usize) -> Result<(), String> {
        if let Some((frame, _)) = self.frames.iter().find(|frame| frame.0 >= sheet_frames) {
            return Err(format!("shows frame {frame}, but the sheet has {sheet_frames}, from 0"));
        }
        if self.period == 0 {
            return Err("lasts no time: give it a frame with a duration".into());
        }
        match (self.events.last(), self.frames.len()) {
            (Some((place, name)), count) if *place >= count => {
                Err(format!("has its event {name:?} at place {place}, but {count} frames, from 0"))
            }
            _ => Ok(()),
        }
    }

    fn events_of(&self, step: u128) -> &[(usize, String)] {
        let place = self.place(step);
        let events = &self.events[self.events.partition_point(|event| event.0 < place)..];
        &events[..events.partition_point(|event| event.0 == place)]
    }

    /// How many steps have begun by `time`, over all loops. Frames and events both come from this
    /// count, so they agree, and no event depends on how the time was cut into ticks.
    fn steps_begun(&self, time: Duration) -> u128 {
        let (time, steps) = (time.as_nanos(), self.steps.len() as u128);
        let Some(loops) = time.checked_div(self.period) else { return steps };
        let within = self.steps.partition_point(|step| step.start <= time % self.period);
        let begun = loops.saturating_mul(steps).saturating_add(within as u128);
        begun.min(self.step_count().unwrap_or(u128::MAX))
    }

    /// Over all loops; `None` if they never end.
    fn step_count(&self) -> Option<u128> {
        let frames = self.frames.len() as u128;
        let bounces = self.ping_pong && frames > 1;
        Some(match self.plays {
            Plays::Forever => return None,
            Plays::Loops(loops) if bounces => 1 + 2 * u128::from(loops) * (frames - 1),
            Plays::Passes(passes) if bounces => 1 + u128::from(passes) * (frames - 1),
            Plays::Loops(count) | Plays::Passes(count) => u128::from(count) * frames,
        })
    }

    fn place(&self, step: u128) -> usize {
        self.steps[(step % self.steps.len() as u128) as usize].place
    }

    fn scheduled(mut self) -> Self {
        let count = self.frames.len();
        let back = (1..count.saturating_sub(1)).rev().filter(|_| self.ping_pong);
        self.steps.clear();
        self.period = 0;
        for place in (0..count).chain(back) {
            let place = if self.reversed { count - 1 - place } else { place };
            self.steps.push(Step { start: self.period, place });
            self.period += self.frames[place].1.as_nanos();
        }
        self
    }
}

/// The names of the events that [`Animator::advance`](crate::Animator::advance) passed, in order.
// A type of its own, since the compiler warns of an `impl Iterator` that is not read.
#[derive(Clone, Debug)]
pub struct FrameEvents<'a> {
    animation: Option<&'a Animation>,
    steps: Range<u128>,
    pending: slice::Iter<'a, (usize, String)>,
}

impl<'a> FrameEvents<'a> {
    /// Those of the frames that begin after `after`, or from the start, up to `until`.
    pub(super) fn new(
        animation: Option<&'a Animation>,
        after: Option<Duration>,
        until: Duration,
    ) -> Self {
        let animation = animation.filter(|animation| !animation.events.is_empty());
        let begun = |time| animation.map_or(0, |animation| animation.steps_begun(time));
        Self { animation, steps: after.map_or(0, begun)..begun(until), pending: [].iter() }
    }
}

impl<'a> Iterator for FrameEvents<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            if let Some((_, name)) = self.pending.next() {
                return Some(name);
            }
            self.pending = self.animation?.events_of(self.steps.next()?).iter();
        }
    }
}
