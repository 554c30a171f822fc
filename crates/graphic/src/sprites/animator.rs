use std::time::Duration;

use osdl_linear::Vec2;
use serde::{Deserialize, Serialize};

use super::{FrameEvents, SpriteSheet};
use crate::{DrawList, Result, SpriteDraw};

/// Which of a sheet's animations a sprite is playing, and how far it has got.
///
/// It is plain data, with no hold on the sheet: give one to each creature, and save it with the
/// game. Given a sheet that lacks its animation, it is finished and draws nothing.
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Animation, Animator, DrawList, SpriteSheet, Surface, Vec2};
///
/// let ms = Duration::from_millis;
/// let mut sheet = SpriteSheet::grid(&Surface::new(64, 16)?, 16, 16)?;
/// sheet.set_animation("walk", Animation::new(0..4, ms(100)).event(1, "step").event(3, "step"))?;
///
/// let mut hero = Animator::new(&sheet, "walk")?;
/// let events: Vec<_> = hero.advance(&sheet, ms(350)).collect();
/// assert_eq!(events, ["step", "step"]);
/// assert_eq!(hero.frame(&sheet), Some(3));
///
/// let mut list = DrawList::new();
/// hero.draw(&mut list, &sheet, Vec2::new(40.0, 40.0)).scale(2.0);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animator {
    animation: String,
    /// `None` until the first advance, which raises the events of the first frame.
    elapsed: Option<Duration>,
    speed: f32,
}

impl Animator {
    /// At the start of `sheet`'s animation called `animation`.
    ///
    /// # Errors
    /// The sheet has none of that name.
    pub fn new(sheet: &SpriteSheet, animation: &str) -> Result<Self> {
        sheet.animation(animation)?;
        Ok(Self { animation: animation.into(), elapsed: None, speed: 1.0 })
    }

    /// Starts `animation`, unless it is the current one: so it can be called on every tick.
    ///
    /// # Errors
    /// The sheet has none of that name. The current one then goes on.
    pub fn play(&mut self, sheet: &SpriteSheet, animation: &str) -> Result<()> {
        sheet.animation(animation)?;
        if self.animation != animation {
            self.animation.replace_range(.., animation);
            self.restart();
        }
        Ok(())
    }

    /// Goes back to the start of the current animation.
    pub fn restart(&mut self) {
        self.elapsed = None;
    }

    /// Plays `speed` times as fast from now on, up to 1,000. Zero, less or NaN pauses.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = sound_speed(speed);
    }

    /// Moves on by `time`, and returns the events of the frames that began meanwhile, in order.
    ///
    /// Each comes exactly once, however short or long the steps. The animator has moved whether or
    /// not they are read.
    pub fn advance<'a>(&mut self, sheet: &'a SpriteSheet, time: Duration) -> FrameEvents<'a> {
        let nanos = (time.as_nanos() as f64 * f64::from(sound_speed(self.speed))).round() as u64;
        let (before, now) =
            (self.elapsed, self.elapsed().saturating_add(Duration::from_nanos(nanos)));
        self.elapsed = Some(now);
        FrameEvents::new(sheet.find(&self.animation), before, now)
    }

    /// The name of the current animation.
    pub fn animation(&self) -> &str {
        &self.animation
    }

    /// How much of the animation's own time has been played.
    pub fn elapsed(&self) -> Duration {
        self.elapsed.unwrap_or_default()
    }

    /// The number of the frame that shows.
    pub fn frame(&self, sheet: &SpriteSheet) -> Option<usize> {
        Some(sheet.find(&self.animation)?.frame_at(self.elapsed()))
    }

    /// Whether the last frame has had all its time. A looping animation never finishes.
    pub fn is_done(&self, sheet: &SpriteSheet) -> bool {
        let animation = sheet.find(&self.animation);
        animation.is_none_or(|it| it.duration().is_some_and(|end| self.elapsed() >= end))
    }

    /// Draws the frame that shows, as [`SpriteSheet::draw`] does.
    pub fn draw<'a>(
        &self,
        list: &'a mut DrawList,
        sheet: &'a SpriteSheet,
        position: Vec2,
    ) -> SpriteDraw<'a> {
        sheet.draw(list, self.frame(sheet).unwrap_or(usize::MAX), position)
    }
}

/// A saved game may hold any speed.
fn sound_speed(speed: f32) -> f32 {
    if speed > 0.0 { speed.min(1000.0) } else { 0.0 }
}
