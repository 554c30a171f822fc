//! The projection of a view.

use osdl_linear::{
    Rect,
    glam::{DVec2, DVec3},
};

use super::{
    FirstPersonView,
    outline::{HalfSpace, Outline},
};

pub(super) struct Lens {
    pub eye: DVec3,
    /// Where the eye looks, apart from its pitch.
    pub ahead: DVec3,
    pub forward: DVec3,
    pub right: DVec3,
    down: DVec3,
    center: DVec2,
    /// The logical pixels that a unit spans, one unit away.
    focal: f64,
}

/// The pyramid of what shows in a rectangle.
pub(super) struct Cone {
    /// The ray through each corner.
    pub rays: [DVec3; 4],
    /// The four sides and the near plane, with normals of length one.
    bounds: [HalfSpace; 5],
}

impl Lens {
    /// `None` if the view shows nothing.
    pub fn new(view: &FirstPersonView) -> Option<Self> {
        let (min, max) = (view.rect.min.as_dvec2(), view.rect.max.as_dvec2());
        let (sin, cos) = libm::sincos(view.eye.heading.into());
        let (rise, level) = libm::sincos(view.eye.pitch.into());
        let (ahead, right) = (DVec3::new(cos, sin, 0.0), DVec3::new(-sin, cos, 0.0));
        let lens = Self {
            eye: view.eye.position.as_dvec3(),
            ahead,
            forward: ahead * level + DVec3::Z * rise,
            right,
            down: ahead * rise - DVec3::Z * level,
            center: (min + max) / 2.0,
            focal: (max.y - min.y) / 2.0 / libm::tan(f64::from(view.field_of_view) / 2.0),
        };
        let is_finite = (lens.eye + lens.forward).is_finite() && lens.center.is_finite();
        (is_finite && min.cmplt(max).all() && lens.focal > 0.0 && view.max_distance > 0.0)
            .then_some(lens)
    }

    /// The way from the eye through `point`, as far as a depth of one.
    pub fn ray(&self, point: DVec2) -> DVec3 {
        let offset = (point - self.center) / self.focal;
        self.forward + self.right * offset.x + self.down * offset.y
    }

    /// The product of `axis` by the [`ray`](Self::ray) through a point: at the origin, and what it
    /// gains with each pixel to the right and down.
    pub fn slope(&self, axis: DVec3) -> [f64; 3] {
        let gain = DVec2::new(self.right.dot(axis), self.down.dot(axis)) / self.focal;
        [self.forward.dot(axis) - gain.dot(self.center), gain.x, gain.y]
    }

    /// Where `point`, which is in front of the eye, shows.
    pub fn project(&self, point: DVec3) -> DVec2 {
        let way = point - self.eye;
        let scale = self.focal / way.dot(self.forward);
        self.center + DVec2::new(way.dot(self.right), way.dot(self.down)) * scale
    }

    pub fn near(&self) -> HalfSpace {
        let point = self.eye + self.forward * f64::from(FirstPersonView::NEAR);
        HalfSpace { point, normal: self.forward }
    }

    pub fn cone(&self, Rect { min, max }: Rect) -> Cone {
        let (min, max) = (min.as_dvec2(), max.as_dvec2());
        let (start, end) = ((min - self.center) / self.focal, (max - self.center) / self.focal);
        let side = |normal: DVec3| HalfSpace { point: self.eye, normal: normal.normalize() };
        Cone {
            rays: [min, min.with_x(max.x), max, min.with_y(max.y)].map(|corner| self.ray(corner)),
            bounds: [
                self.near(),
                side(self.right - self.forward * start.x),
                side(self.forward * end.x - self.right),
                side(self.down - self.forward * start.y),
                side(self.forward * end.y - self.down),
            ],
        }
    }
}

impl Cone {
    /// False only if no part of the ball is inside.
    #[inline]
    pub fn may_meet(&self, center: DVec3, radius: f64) -> bool {
        self.bounds.iter().all(|half| half.depth(center) > -radius)
    }

    pub fn clip(&self, outline: &mut Outline) {
        self.bounds.iter().for_each(|&half| outline.keep(half));
    }
}
