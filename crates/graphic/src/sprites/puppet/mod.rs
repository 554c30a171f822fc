mod draw;
mod part;

use std::time::Duration;

pub use draw::PuppetDraw;
pub use part::{Part, Pose};

use super::no_such;
use crate::{Error, Result};

/// A sprite made of [`Part`]s that each play their own animation: legs that run while an arm
/// swings a sword.
///
/// A clone shares the sheets, and moves on its own. To save one, save its [`poses`](Self::poses).
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Animation, DrawList, Part, Puppet, SpriteSheet, Surface, Vec2};
///
/// # let ms = Duration::from_millis;
/// # let mut sheet = SpriteSheet::grid(&Surface::new(128, 16)?, 16, 16)?;
/// # sheet.set_animation("run", Animation::new(0..4, ms(100)))?;
/// # sheet.set_animation("rest", Animation::new(4..5, ms(100)))?;
/// # sheet.set_animation("swing", Animation::new(5..8, ms(60)).once().event(1, "hit"))?;
/// let mut knight = Puppet::new();
/// knight.add(Part::new("legs", &sheet, "run")?.anchor(Vec2::new(0.5, 1.0)))?;
/// knight.add(Part::new("arm", &sheet, "rest")?.attached_to("legs").offset(Vec2::new(2.0, -9.0)))?;
///
/// knight.play("arm", "swing")?;
/// knight.pose_mut("arm")?.rotation = -0.3;
/// let mut hits = 0;
/// knight.advance(ms(100), |_part, event| hits += u32::from(event == "hit"));
/// assert_eq!(hits, 1);
///
/// let mut list = DrawList::new();
/// knight.draw(&mut list, Vec2::new(100.0, 80.0)).scale(3.0).flip_x(true);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Puppet {
    /// Each with the index of its parent, which comes before it.
    parts: Vec<(Part, Option<usize>)>,
}

impl Puppet {
    /// The most parts that a puppet has.
    pub const MAX_PARTS: usize = 256;

    /// A puppet with no part.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `part`, in front of those that have its order.
    ///
    /// # Errors
    /// Its name is taken, its parent has not been added, or the puppet is full.
    pub fn add(&mut self, part: Part) -> Result<()> {
        if self.parts.len() == Self::MAX_PARTS {
            return Err(Error::Sprite(format!("a puppet has at most {} parts", Self::MAX_PARTS)));
        }
        if self.poses().any(|(name, _)| name == part.name) {
            return Err(Error::Sprite(format!("two parts are named {:?}: rename one", part.name)));
        }
        let parent = part.parent.as_deref().map(|parent| self.index(parent)).transpose()?;
        self.parts.push((part, parent));
        Ok(())
    }

    /// Has `part` play `animation`, as [`Animator::play`](crate::Animator::play) does.
    ///
    /// # Errors
    /// There is no such part, or its sheet has no such animation.
    pub fn play(&mut self, part: &str, animation: &str) -> Result<()> {
        let index = self.index(part)?;
        let part = &mut self.parts[index].0;
        part.pose.animator.play(&part.sheet, animation)
    }

    /// Whether `part` has played its animation to the end.
    ///
    /// # Errors
    /// There is no such part.
    pub fn is_done(&self, part: &str) -> Result<bool> {
        let part = &self.parts[self.index(part)?].0;
        Ok(part.pose.animator.is_done(&part.sheet))
    }

    /// Moves every part on by `time`. Part after part, `on_event` gets the part's name and that of
    /// each event that it passed.
    pub fn advance(&mut self, time: Duration, mut on_event: impl FnMut(&str, &str)) {
        for (part, _) in &mut self.parts {
            let events = part.pose.animator.advance(&part.sheet, time);
            events.for_each(|event| on_event(&part.name, event));
        }
    }

    /// The pose of `part`, to change or to replace with a saved one.
    ///
    /// # Errors
    /// There is no such part.
    pub fn pose_mut(&mut self, part: &str) -> Result<&mut Pose> {
        let index = self.index(part)?;
        Ok(&mut self.parts[index].0.pose)
    }

    /// Each part's name and pose, in the order that they were added.
    pub fn poses(&self) -> impl Iterator<Item = (&str, &Pose)> {
        self.parts.iter().map(|(part, _)| (part.name.as_str(), &part.pose))
    }

    fn index(&self, part: &str) -> Result<usize> {
        let names = || self.poses().map(|(name, _)| name);
        names().position(|name| name == part).ok_or_else(|| no_such("part", part, names()))
    }
}
