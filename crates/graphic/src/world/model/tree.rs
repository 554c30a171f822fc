//! A model's faces, cut so that they have an order from every point of view.

use osdl_linear::glam::DVec3;

use super::{Model, ModelFace};
use crate::world::outline::{HalfSpace, Outline};

/// A corner that is nearer than this to a plane is in it; in cells.
const THIN: f64 = 1e-5;

/// A binary partition of space. With no node, it is empty.
#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Tree(Option<Box<Node>>);

#[derive(Clone, Debug)]
struct Node {
    plane: HalfSpace,
    /// Those in the plane, from the one on top.
    pieces: Vec<Piece>,
    front: Tree,
    back: Tree,
}

#[derive(Clone, Copy, Debug)]
struct Piece {
    /// The index of its face.
    face: usize,
    outline: Outline,
    /// The side from which its face reads the right way round, with a normal of length one.
    plane: HalfSpace,
    two_sided: bool,
}

impl Tree {
    pub fn new(model: &Model) -> Self {
        let whole = |(face, it): (usize, &ModelFace)| {
            let [point, across, down] = [it.corner, it.across, it.down].map(DVec3::from);
            let plane = HalfSpace { point, normal: across.cross(down).normalize() };
            let outline = Outline::parallelogram(point, across, down);
            Piece { face, outline, plane, two_sided: it.two_sided }
        };
        Self::of(model.faces.iter().enumerate().map(whole).collect())
    }

    fn of(all: Vec<Piece>) -> Self {
        let Some(&Piece { plane, .. }) = all.first() else { return Self(None) };
        let (mut pieces, mut front, mut back) = (Vec::new(), Vec::new(), Vec::new());
        for (index, piece) in all.into_iter().enumerate() {
            let reaches = |side: HalfSpace| {
                index > 0 && piece.outline.corners().iter().any(|&it| side.depth(it) > THIN)
            };
            match (reaches(plane), reaches(plane.opposite())) {
                (false, false) => pieces.push(piece),
                (true, false) => front.push(piece),
                (false, true) => back.push(piece),
                (true, true) => {
                    front.push(Piece { outline: piece.outline.within(plane), ..piece });
                    back.push(Piece { outline: piece.outline.within(plane.opposite()), ..piece });
                }
            }
        }
        pieces.reverse();
        Self(Some(Box::new(Node { plane, pieces, front: Self::of(front), back: Self::of(back) })))
    }

    /// Gives `take` each piece that shows from `eye`, nearest first: the index of its face, its
    /// outline, and its normal on the eye's side.
    pub fn visit(&self, eye: DVec3, take: &mut dyn FnMut(usize, Outline, DVec3)) {
        let Some(node) = &self.0 else { return };
        let is_in_front = node.plane.depth(eye) > 0.0;
        let [near, far] =
            if is_in_front { [&node.front, &node.back] } else { [&node.back, &node.front] };
        near.visit(eye, take);
        for piece in &node.pieces {
            let side = piece.plane.depth(eye);
            if side > 0.0 || side < 0.0 && piece.two_sided {
                take(piece.face, piece.outline, piece.plane.normal * side.signum());
            }
        }
        far.visit(eye, take);
    }
}
