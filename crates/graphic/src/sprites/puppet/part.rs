use std::collections::BTreeMap;

use osdl_linear::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Animator, Result, SpriteSheet};

/// One sprite of a [`Puppet`](crate::Puppet): legs, a head, a weapon.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) name: String,
    pub(super) sheet: SpriteSheet,
    pub(super) parent: Option<String>,
    pub(super) anchor: Vec2,
    /// By the frame that the parent shows.
    pub(super) shifts: BTreeMap<usize, Vec2>,
    pub(super) pose: Pose,
}

/// All of a [`Part`] that changes as a game runs. It is plain data, to save with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pose {
    /// What the part is playing.
    pub animator: Animator,
    /// From the parent's anchor to the part's, in the parent's pixels. With no parent, from the
    /// puppet's position.
    pub offset: Vec2,
    /// About the anchor, in radians, clockwise; added to the parent's.
    pub rotation: f32,
    /// Multiplies the parent's. Zero or less draws nothing.
    pub scale: f32,
    /// A part is drawn over those of a lower order, and over those of its own added before it.
    pub order: i32,
    /// A hidden part hides those attached to it. It goes on playing.
    pub visible: bool,
}

impl Part {
    /// A part called `name`, which starts by playing `sheet`'s `animation`.
    ///
    /// # Errors
    /// The sheet has no such animation.
    pub fn new(name: &str, sheet: &SpriteSheet, animation: &str) -> Result<Self> {
        let animator = Animator::new(sheet, animation)?;
        Ok(Self {
            name: name.into(),
            sheet: sheet.clone(),
            parent: None,
            anchor: Vec2::ZERO,
            shifts: BTreeMap::new(),
            pose: Pose {
                animator,
                offset: Vec2::ZERO,
                rotation: 0.0,
                scale: 1.0,
                order: 0,
                visible: true,
            },
        })
    }

    /// Makes it move, turn and scale with the part called `parent`.
    #[must_use]
    pub fn attached_to(self, parent: &str) -> Self {
        Self { parent: Some(parent.into()), ..self }
    }

    /// Chooses its joint, which it is placed by and turns about, as fractions of its frames' size.
    /// It is the top left corner unless set, which suits layers drawn on one canvas.
    #[must_use]
    pub fn anchor(self, anchor: impl Into<Vec2>) -> Self {
        Self { anchor: anchor.into(), ..self }
    }

    /// Sets its first [`Pose::offset`].
    #[must_use]
    pub fn offset(mut self, offset: Vec2) -> Self {
        self.pose.offset = offset;
        self
    }

    /// Sets its first [`Pose::order`].
    #[must_use]
    pub fn order(mut self, order: i32) -> Self {
        self.pose.order = order;
        self
    }

    /// Adds `shift` to its offset while its parent shows the frame numbered `parent_frame`: for a
    /// head that bobs with each stride.
    #[must_use]
    pub fn shift_on(mut self, parent_frame: usize, shift: Vec2) -> Self {
        self.shifts.insert(parent_frame, shift);
        self
    }
}
