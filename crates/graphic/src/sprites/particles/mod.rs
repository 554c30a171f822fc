mod dice;
mod emitter;
mod life;

use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

use osdl_linear::Vec2;

use self::{dice::Dice, emitter::Look, life::Birth};
use crate::DrawList;

pub use emitter::{Emitter, EmitterShape};
pub use life::Particle;

/// Where the clock stops, in nanoseconds: after 146 years, with room left to add to it.
const END_OF_TIME: u64 = 1 << 62;

/// Sparks, smoke, rain: many small sprites that an [`Emitter`] describes.
///
/// The same seed and calls give the same particles on every platform, and at any tick rate: each is
/// born at its own instant within a tick, and follows an exact curve. Once their number has peaked,
/// neither advancing nor drawing them allocates.
///
/// ```
/// use std::{f32::consts::FRAC_PI_2, time::Duration};
/// use osdl_graphic::{Blend, Color, DrawList, Emitter, Particles, Vec2};
///
/// let sparks = Emitter::new()
///     .rate(200.0)
///     .direction(-FRAC_PI_2, 0.6)
///     .speed(150.0..=260.0)
///     .gravity(Vec2::new(0.0, 400.0))
///     .color_over_life([Color::WHITE, Color::GOLD, Color::TRANSPARENT])
///     .soft()
///     .blend(Blend::Add);
/// let mut fountain = Particles::new(sparks, Vec2::new(320.0, 300.0), 7);
///
/// fountain.burst(50);
/// fountain.advance(Duration::from_millis(500));
/// assert_eq!(fountain.len(), 150);
/// fountain.draw(&mut DrawList::new());
/// ```
#[derive(Clone, Debug)]
pub struct Particles {
    emitter: Emitter,
    seed: u64,
    /// Where the emitter is at `now`, and where it will be after the next advance.
    position: Vec2,
    destination: Vec2,
    /// In nanoseconds, as are the times below.
    now: u64,
    /// Between two births of the stream; `None` while it is off.
    interval: Option<u64>,
    /// After `now`, while the stream is on.
    next_birth: u64,
    /// The share of an interval that was still to run when the stream was turned off.
    wait: f64,
    /// How many the stream and the bursts have numbered, born or not.
    streamed: u64,
    burst: u64,
    /// The oldest first.
    living: Vec<Birth>,
    /// Within an advance, this tells how many were alive at each instant.
    deaths: BinaryHeap<Reverse<u64>>,
}

impl Particles {
    /// No particle yet, and `emitter` at `position`.
    pub fn new(emitter: Emitter, position: Vec2, seed: u64) -> Self {
        let rate = emitter.rate;
        let mut particles = Self {
            emitter,
            seed,
            position,
            destination: position,
            now: 0,
            interval: None,
            next_birth: 0,
            wait: 1.0,
            streamed: 0,
            burst: 0,
            living: Vec::new(),
            deaths: BinaryHeap::new(),
        };
        particles.set_rate(rate);
        particles
    }

    /// Moves the emitter to `position` over the next advance, so that it leaves an even trail.
    /// Particles that are already born do not follow.
    pub fn move_to(&mut self, position: Vec2) {
        self.destination = position;
    }

    /// Puts the emitter at `position` at once, with no trail.
    pub fn teleport(&mut self, position: Vec2) {
        (self.position, self.destination) = (position, position);
    }

    /// Changes the [`Emitter::rate`]. At zero, the particles that are there live out their lives.
    pub fn set_rate(&mut self, per_second: f32) {
        let nanos = (1e9 / f64::from(per_second)).max(1e3) as u64;
        let interval = (per_second > 0.0 && nanos < END_OF_TIME).then_some(nanos);
        if interval == self.interval {
            return;
        }
        if let Some(old) = self.interval {
            self.wait = (self.next_birth - self.now) as f64 / old as f64;
        }
        self.interval = interval;
        self.next_birth = self.now + ((interval.unwrap_or(0) as f64 * self.wait) as u64).max(1);
    }

    /// Sends the particles born from now on as [`Emitter::direction`] does: for an exhaust.
    pub fn set_direction(&mut self, angle: f32, spread: f32) {
        self.emitter.direction = [angle - spread / 2.0, angle + spread / 2.0];
    }

    /// Gives birth to `count` particles now, or to as many as the limit allows, at the position
    /// that was given last.
    pub fn burst(&mut self, count: usize) {
        for _ in 0..count.min(self.emitter.limit - self.deaths.len()) {
            // Numbered from the top, apart from the stream.
            let dice = Dice::new(self.seed, !self.burst);
            self.burst += 1;
            self.admit(Birth::new(&self.emitter, dice, self.now, self.destination), self.now);
        }
        self.bury(self.now);
    }

    /// A [`burst`](Self::burst) at `position`, where the emitter then stays.
    pub fn burst_at(&mut self, position: Vec2, count: usize) {
        self.teleport(position);
        self.burst(count);
    }

    /// Moves on by `time`. A long time costs no more than two lifetimes, so this also warms an
    /// effect up; but if the limit is reached during it, other particles may be the ones left out.
    pub fn advance(&mut self, time: Duration) {
        let end = (u128::from(self.now) + time.as_nanos()).min(END_OF_TIME.into()) as u64;
        self.living.retain(|birth| birth.death > end);
        if let Some(interval) = self.interval {
            self.skip_to(end.saturating_sub(2 * self.emitter.life[1]), interval);
            self.stream(end, interval);
        }
        self.bury(end);
        (self.now, self.position) = (end, self.destination);
    }

    /// Removes every particle. The emitter goes on.
    pub fn clear(&mut self) {
        self.living.clear();
        self.deaths.clear();
    }

    /// How many are alive.
    pub fn len(&self) -> usize {
        self.living.len()
    }

    /// Whether none is alive.
    pub fn is_empty(&self) -> bool {
        self.living.is_empty()
    }

    /// The living particles, the oldest first: to draw them some other way.
    pub fn iter(&self) -> impl Iterator<Item = Particle> {
        self.living.iter().map(|birth| birth.at(&self.emitter, self.now))
    }

    /// Draws them, the youngest in front.
    pub fn draw(&self, list: &mut DrawList) {
        let Emitter { ref look, filter, blend, .. } = self.emitter;
        for Particle { position, rotation, size, color, progress, .. } in self.iter() {
            let (sprite, width) = match look {
                Look::Disc => {
                    list.circle(position, size / 2.0, color).blend(blend);
                    continue;
                }
                Look::Sprite(surface) => (list.sprite(surface, position), surface.width()),
                Look::Frames(sheet, animation) => {
                    let frame = animation.frame_at(animation.time_at(progress));
                    (sheet.draw(list, frame, position), sheet.frames()[frame].canvas.x)
                }
            };
            let sprite = sprite.anchor(Vec2::splat(0.5)).scale(size / width as f32);
            sprite.rotation(rotation).tint(color).filter(filter).blend(blend);
        }
    }

    /// Gives birth to the stream's particles up to `end`.
    fn stream(&mut self, end: u64, interval: u64) {
        while self.next_birth <= end {
            let time = self.next_birth;
            self.bury(time);
            if self.deaths.len() == self.emitter.limit {
                let room = self.deaths.peek().map_or(u64::MAX, |death| death.0);
                self.skip_to(room.min(end + 1), interval);
                continue;
            }
            let along = (time - self.now) as f32 / (end - self.now) as f32;
            let position = self.position + (self.destination - self.position) * along;
            self.admit(
                Birth::new(&self.emitter, Dice::new(self.seed, self.streamed), time, position),
                end,
            );
            self.streamed += 1;
            self.next_birth += interval;
        }
    }

    /// Leaves out the stream's births before `time`.
    fn skip_to(&mut self, time: u64, interval: u64) {
        let skipped = time.saturating_sub(self.next_birth).div_ceil(interval);
        self.streamed += skipped;
        self.next_birth += skipped * interval;
    }

    /// Counts `birth` toward the limit, and keeps it if it lives past `end`.
    fn admit(&mut self, birth: Birth, end: u64) {
        self.deaths.push(Reverse(birth.death));
        if birth.death > end {
            self.living.push(birth);
        }
    }

    fn bury(&mut self, time: u64) {
        while self.deaths.peek().is_some_and(|death| death.0 <= time) {
            self.deaths.pop();
        }
    }
}
