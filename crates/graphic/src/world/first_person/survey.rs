//! Finds the faces that may show in part of a view.

use osdl_linear::{Cell, IVec3, Rect, Sight, glam::DVec3};

use super::{
    FirstPersonScene,
    face::{Face, Frame, Skin, Stage},
    lens::{Cone, Lens},
};
use crate::Color;

pub(super) struct Survey<'a> {
    pub scene: &'a FirstPersonScene<'a>,
    pub lens: &'a Lens,
    pub cone: Cone,
    /// The maximum distance.
    pub reach: f64,
    /// The world's size.
    pub size: IVec3,
    /// The cell of the eye.
    pub home: IVec3,
}

/// Takes each face, in no order.
pub(super) type Sink<'s, 'a> = &'s mut dyn FnMut(Face<'a>);

impl<'a> Survey<'a> {
    pub fn new(scene: &'a FirstPersonScene<'a>, lens: &'a Lens, window: Rect) -> Self {
        let (reach, size) = (scene.view.max_distance.into(), scene.world.size().as_ivec3());
        let mut survey = Self { scene, lens, cone: lens.cone(window), reach, size, home: size };
        survey.home = survey.cell_at(lens.eye);
        survey
    }

    pub fn run(&self, sink: Sink<'_, 'a>) {
        self.heavens(sink);
        self.backdrop(sink);
        let (eye, reach) = (self.lens.eye, self.reach);
        // A ray may enter a cell that is within reach by as much as a diagonal beyond it.
        let tips = self.cone.rays.map(|ray| eye + ray * (reach + 2.0));
        let min = tips.into_iter().fold(eye, DVec3::min).max(eye - reach);
        let max = tips.into_iter().fold(eye, DVec3::max).min(eye + reach);
        self.cells(self.cell_at(min), self.cell_at(max), sink);
        self.things(sink);
    }

    /// The cell that holds `point`. Those just outside the world stand for all that is beyond them.
    pub fn cell_at(&self, point: DVec3) -> IVec3 {
        point.floor().as_ivec3().clamp(IVec3::NEG_ONE, self.size)
    }

    /// The cell at `at`, unless it was never seen.
    #[inline]
    pub fn cell(&self, at: IVec3) -> Option<&'a Cell> {
        self.scene.world.cell(at).filter(|cell| self.sight(cell) != Sight::Unseen)
    }

    #[inline]
    pub fn sight(&self, cell: &Cell) -> Sight {
        if self.scene.view.fog_of_war { cell.sight } else { Sight::Visible }
    }

    /// Whether some of the cell is nearer than the maximum distance.
    #[inline]
    pub fn reaches(&self, at: IVec3) -> bool {
        let (eye, min) = (self.lens.eye, at.as_dvec3());
        (min - eye).max(eye - min - 1.0).max(DVec3::ZERO).length_squared() < self.reach * self.reach
    }

    /// `depth` tells the things of one stage apart.
    pub fn rank(&self, at: IVec3, stage: Stage, depth: f32) -> u64 {
        let steps = (at - self.home).abs().as_u64vec3().element_sum();
        steps << 34 | (stage as u64) << 31 | u64::from(depth.abs().to_bits())
    }

    pub fn haze(&self, is_indoors: bool) -> Color {
        if is_indoors { self.scene.view.darkness } else { self.scene.view.fog }
    }

    /// What multiplies the light of all that belongs to the cell.
    pub fn vividness(&self, at: IVec3) -> f32 {
        let is_remembered = self.cell(at).is_some_and(|cell| self.sight(cell) == Sight::Remembered);
        if is_remembered { 0.5 } else { 1.0 }
    }

    /// The fog behind everything, and the sky.
    fn heavens(&self, sink: Sink<'_, 'a>) {
        /// The sky is a ceiling with a reach of its own. It is far, to be clear of the near plane.
        const SKY_REACH: f64 = 1024.0;
        let (eye, [top_left, top_right, _, bottom_left]) = (self.lens.eye, self.cone.rays);
        let mut add = |frame: Frame, skin, rank| {
            let (outline, haze) = (frame.outline(), self.scene.view.fog);
            sink(Face { outline, frame, skin, haze, reach: SKY_REACH, rank, spot: None });
        };
        let (across, down) = (top_right - top_left, bottom_left - top_left);
        add(Frame { corner: eye + top_left, across, down }, Skin::Blank, u64::MAX);

        let Some(sky) = self.scene.look.sky.as_ref().and_then(|sky| sky.front()) else { return };
        // All fog as high as a wall can stand at the maximum distance, so that none pops up.
        let height = ((f64::from(self.size.z) - eye.z) / self.reach).clamp(0.1, 0.4) * SKY_REACH;
        let side = 2.0 * SKY_REACH;
        let frame = Frame::around(eye + DVec3::Z * height, DVec3::X * side, DVec3::Y * side);
        add(frame.holding(sky), Skin::Picture(sky.texture, None), u64::MAX - 1);
    }
}
