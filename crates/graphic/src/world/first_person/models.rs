//! Models: those of things, ramps and decorations, and the backdrop.

use osdl_linear::glam::{DAffine3, DVec3};

use super::{
    FirstPersonTarget,
    air::Glow,
    face::{Face, Frame, Skin},
    outline::Outline,
    survey::{Sink, Survey},
    texture::Texture,
    things::LEAD,
};
use crate::{Model, world::model::Tree};

/// The pieces of a model are told apart by the low bits of its depth.
const PLACES: u32 = 1 << 12;

/// A [`Model`], ready to be drawn.
#[derive(Clone, Debug)]
pub(super) struct Solid {
    tree: Tree,
    /// With whether each glows.
    faces: Vec<(Frame, Option<Texture>, bool)>,
    /// How far it reaches from its origin.
    radius: f64,
}

impl Solid {
    pub fn new(model: &Model, mut texture: impl FnMut(&crate::Cutout) -> Option<Texture>) -> Self {
        let faces = model.faces.iter().map(|face| {
            let [corner, across, down] = [face.corner, face.across, face.down].map(DVec3::from);
            (Frame { corner, across, down }, texture(&face.picture.clone().into()), face.glows)
        });
        let faces: Vec<_> = faces.collect();
        let reach = |frame: Frame| {
            frame.outline().corners().iter().map(|corner| corner.length()).fold(0.0, f64::max)
        };
        let radius = faces.iter().map(|face| reach(face.0)).fold(0.0, f64::max);
        Self { tree: Tree::new(model), faces, radius }
    }

    /// Gives `take` each piece that shows once it is `placed`, from the nearest.
    fn pieces<'a>(&'a self, placed: DAffine3, eye: DVec3, mut take: impl FnMut(Piece<'a>)) {
        let mut order = 0;
        self.tree.visit(placed.inverse().transform_point3(eye), &mut |face, outline, normal| {
            let (Frame { corner, across, down }, Some(ref texture), glows) = self.faces[face]
            else {
                return;
            };
            // A face that lies on a wall or a floor belongs to the cell in front of it.
            let place = |point: DVec3| placed.transform_point3(point + normal * LEAD);
            let [across, down, normal] = [across, down, normal].map(|it| placed.matrix3 * it);
            let frame = Frame { corner: place(corner), across, down };
            take(Piece { outline: outline.mapped(place), frame, normal, texture, glows, order });
            order = (order + 1).min(PLACES - 1);
        });
    }
}

struct Piece<'a> {
    outline: Outline,
    frame: Frame,
    normal: DVec3,
    texture: &'a Texture,
    glows: bool,
    /// From the nearest, and below [`PLACES`].
    order: u32,
}

impl<'a> Survey<'a> {
    pub fn model(
        &self,
        solid: &'a Solid,
        base: DVec3,
        heading: f32,
        spot: FirstPersonTarget,
        sink: Sink<'_, 'a>,
    ) {
        if !(heading.is_finite() && self.cone.may_meet(base, solid.radius)) {
            return;
        }
        let (sin, cos) = libm::sincos(heading.into());
        let (ahead, right) = (DVec3::new(cos, sin, 0.0), DVec3::new(-sin, cos, 0.0));
        let (stand, eye) = (self.cell_at(base), self.lens.eye);
        let light = Glow::of(self.scene.world, stand).at(base) * self.vividness(stand);
        let depth = ((base - eye).dot(self.lens.ahead).abs() as f32).to_bits() & !(PLACES - 1);
        solid.pieces(DAffine3::from_cols(ahead, right, DVec3::Z, base), eye, |piece| {
            let shade = 1.0 - self.scene.view.shading * (piece.normal.y * piece.normal.y) as f32;
            let light = (!piece.glows).then_some([light * shade, 0.0, 0.0, 0.0]);
            let (skin, depth) = (Skin::Picture(piece.texture, light), depth | piece.order);
            self.stand(piece.outline, piece.frame, skin, f32::from_bits(depth), spot, sink);
        });
    }

    /// In front of the sky, and behind all else.
    pub fn backdrop(&self, sink: Sink<'_, 'a>) {
        let Some(solid) = &self.scene.look.backdrop else { return };
        let (eye, haze) = (self.lens.eye, self.scene.view.fog);
        solid.pieces(DAffine3::from_translation(eye), eye, |piece| {
            let Piece { outline, frame, texture, order, .. } = piece;
            let (skin, rank) = (Skin::Picture(texture, None), u64::from(PLACES + 1 - order));
            let (reach, rank) = (f64::INFINITY, u64::MAX - rank);
            sink(Face { outline, frame, skin, haze, reach, rank, spot: None });
        });
    }
}
