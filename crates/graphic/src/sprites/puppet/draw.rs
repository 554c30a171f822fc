use osdl_linear::{Vec2, vec2};

use super::Puppet;
use crate::{Color, DrawList, Filter};

impl Puppet {
    /// Draws the puppet, whose parts with no parent hang from `position`. Chain options onto the
    /// result. To fade it as one picture, draw it in a [`layer`](DrawList::layer).
    pub fn draw<'a>(&'a self, list: &'a mut DrawList, position: Vec2) -> PuppetDraw<'a> {
        PuppetDraw {
            list,
            puppet: self,
            root: Joint { position, rotation: 0.0, scale: 1.0 },
            flip: false,
            tint: Color::WHITE,
            flash: (Color::WHITE, 0.0),
            filter: Filter::default(),
        }
    }
}

/// The options of [`Puppet::draw`]. The parts join the list when this is dropped.
#[derive(Debug)]
pub struct PuppetDraw<'a> {
    list: &'a mut DrawList,
    puppet: &'a Puppet,
    root: Joint,
    flip: bool,
    tint: Color,
    flash: (Color, f32),
    filter: Filter,
}

/// Where a part's anchor lands, in the list's coordinates.
#[derive(Clone, Copy, Debug)]
struct Joint {
    position: Vec2,
    rotation: f32,
    scale: f32,
}

impl PuppetDraw<'_> {
    /// Multiplies the puppet's size, about its position. Zero or less draws nothing.
    pub fn scale(mut self, scale: f32) -> Self {
        self.root.scale = scale.max(0.0);
        self
    }

    /// Turns the puppet clockwise about its position, in radians.
    pub fn rotation(mut self, radians: f32) -> Self {
        self.root.rotation = radians;
        self
    }

    /// Makes the puppet face the other way: its mirror image about its position.
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.flip = flip;
        self
    }

    /// [`SpriteDraw::tint`](crate::SpriteDraw::tint), for each part.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    /// [`SpriteDraw::flash`](crate::SpriteDraw::flash), for each part.
    pub fn flash(mut self, color: Color, amount: f32) -> Self {
        self.flash = (color, amount);
        self
    }

    /// [`SpriteDraw::filter`](crate::SpriteDraw::filter), for each part.
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }

    /// `None` if the part is hidden.
    fn joint(&self, index: usize) -> Option<Joint> {
        let (part, parent) = &self.puppet.parts[index];
        let pose = part.pose.visible.then_some(&part.pose)?;
        let (base, shift) = match *parent {
            None => (self.root, None),
            Some(parent) => {
                let carrier = &self.puppet.parts[parent].0;
                let frame = carrier.pose.animator.frame(&carrier.sheet);
                (self.joint(parent)?, frame.and_then(|frame| part.shifts.get(&frame)))
            }
        };
        let facing = if self.flip { -1.0 } else { 1.0 };
        let offset = (pose.offset + shift.unwrap_or(&Vec2::ZERO)) * vec2(facing, 1.0) * base.scale;
        Some(Joint {
            position: base.position + Vec2::from_angle(base.rotation).rotate(offset),
            rotation: base.rotation + pose.rotation * facing,
            scale: base.scale * pose.scale.max(0.0),
        })
    }

    fn draw_part(&mut self, index: usize) {
        let Some(joint) = self.joint(index) else { return };
        let part = &self.puppet.parts[index].0;
        // A flipped sprite keeps its rectangle, so the joint is now on its other side.
        let anchor = if self.flip { vec2(1.0 - part.anchor.x, part.anchor.y) } else { part.anchor };
        let sprite = part.pose.animator.draw(self.list, &part.sheet, joint.position);
        let sprite =
            sprite.anchor(anchor).flip_x(self.flip).scale(joint.scale).rotation(joint.rotation);
        sprite.tint(self.tint).flash(self.flash.0, self.flash.1).filter(self.filter);
    }
}

impl Drop for PuppetDraw<'_> {
    fn drop(&mut self) {
        // On the stack, so that a frame allocates nothing.
        let mut queue = [(0, 0_u16); Puppet::MAX_PARTS];
        let queue = &mut queue[..self.puppet.parts.len()];
        for (index, (part, _)) in self.puppet.parts.iter().enumerate() {
            queue[index] = (part.pose.order, index as u16);
        }
        queue.sort_unstable();
        queue.iter().for_each(|&(_, index)| self.draw_part(index.into()));
    }
}
