//! The flat pieces into which a scene is cut.

use osdl_linear::glam::{DVec2, DVec3};

use super::{
    FirstPersonTarget,
    lens::Lens,
    look::Picture,
    outline::{HalfSpace, Outline},
    texture::Texture,
};
use crate::Color;

/// The rectangle of space over which a picture is spread.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    /// Where the picture's top left corner is.
    pub corner: DVec3,
    pub across: DVec3,
    pub down: DVec3,
}

#[derive(Clone, Copy)]
pub(super) enum Skin<'a> {
    /// With the factors of its light, as in a [`Coat`](crate::draw::Coat). With none, it glows.
    Picture(&'a Texture, Option<[f32; 4]>),
    /// The haze that lies between the eye and an opening.
    Veil,
    /// Nothing but haze.
    Blank,
}

/// Where a face lies among those of its cell, from the nearest.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    NearThing,
    /// A door, or a ramp's slope.
    Divider,
    FarThing,
    ThinWall,
    /// A floor, a ceiling or a decoration.
    Lining,
    /// The face of the next cell's block.
    Block,
    Opening,
}

pub(super) struct Face<'a> {
    /// The part of the frame's plane that it fills.
    pub outline: Outline,
    pub frame: Frame,
    pub skin: Skin<'a>,
    pub haze: Color,
    /// The distance at which nothing but haze is left.
    pub reach: f64,
    /// Of two faces on one ray, the farther has the higher rank.
    pub rank: u64,
    pub spot: Option<FirstPersonTarget>,
}

impl Frame {
    pub fn around(center: DVec3, across: DVec3, down: DVec3) -> Self {
        Self { corner: center - (across + down) / 2.0, across, down }
    }

    pub fn outline(&self) -> Outline {
        Outline::parallelogram(self.corner, self.across, self.down)
    }

    /// The side from which its picture reads the right way round.
    pub fn front(&self) -> HalfSpace {
        HalfSpace { point: self.corner, normal: self.across.cross(self.down) }
    }

    /// The frame for `picture`, which may be mirrored.
    pub fn holding(self, picture: Picture<'_>) -> Self {
        if !picture.cutout.mirrored {
            return self;
        }
        Self { corner: self.corner + self.across, across: -self.across, ..self }
    }

    /// Where `point` is on the picture, in fractions of it.
    pub fn place(&self, point: DVec3) -> DVec2 {
        let along = |side: DVec3| (point - self.corner).dot(side) / side.length_squared();
        DVec2::new(along(self.across), along(self.down))
    }

    /// The [`place`](crate::draw::Panel::place) of each point of the screen. The divisor is one
    /// over the depth.
    pub fn seen_through(&self, lens: &Lens) -> [[f64; 3]; 3] {
        let (front, foot) = (self.front(), self.place(lens.eye));
        let nearness = front.normal / -front.depth(lens.eye);
        let along = |side: DVec3, foot: f64| side / side.length_squared() + nearness * foot;
        [along(self.across, foot.x), along(self.down, foot.y), nearness].map(|it| lens.slope(it))
    }
}

impl Face<'_> {
    /// As in a [`Coat`](crate::draw::Coat): one less the square of the distance over the reach.
    pub fn clarity(&self, eye: DVec3) -> [f32; 5] {
        if matches!(self.skin, Skin::Blank) {
            return [0.0; 5];
        }
        let Frame { corner, across, down } = self.frame;
        let [way, across, down] = [corner - eye, across, down].map(|it| it / self.reach);
        let terms = [
            1.0 - way.length_squared(),
            -2.0 * way.dot(across),
            -across.length_squared(),
            -2.0 * way.dot(down),
            -down.length_squared(),
        ];
        terms.map(|term| term as f32)
    }

    /// Where `ray` from `eye` meets it, unless it is mostly transparent there and is no door.
    pub fn stops(&self, eye: DVec3, ray: DVec3) -> Option<DVec3> {
        let front = self.frame.front();
        let point = eye - ray * (front.depth(eye) / ray.dot(front.normal));
        let is_solid = match self.skin {
            Skin::Picture(..) if matches!(self.spot, Some(FirstPersonTarget::Door(_))) => true,
            Skin::Picture(texture, _) => texture.is_solid_at(self.frame.place(point)),
            Skin::Veil => false,
            Skin::Blank => true,
        };
        (is_solid && self.outline.is_pierced(eye, ray)).then_some(point)
    }
}
