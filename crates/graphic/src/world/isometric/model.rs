//! Isometric pictures made from a model.

use osdl_linear::{Rect, Vec2, Vec3, vec2};

use super::{
    IsoLook, Isometric,
    bake::{all_round, daylight},
};
use crate::{
    Color, Cutout, DrawList, Figure, Filter, Model, Result, Surface, Vertex, world::model::Tree,
};

/// A picture is drawn this many times larger, then shrunk, for smooth edges.
const FINE: u32 = 2;
/// An eye this many cells away sees as an isometric one does.
const FAR: f64 = 1e9;

impl IsoLook {
    /// The pictures of `model` from the four viewpoints, lit as those of a [`block`](Self::block)
    /// are, but with smooth edges. They glow if all its faces do.
    ///
    /// # Errors
    /// A picture would be larger than half of [`Surface::MAX_SIDE`].
    pub fn model(&self, model: &Model) -> Result<Figure> {
        let tree = Tree::new(model);
        all_round(|turns| {
            let view = self.projection.with_viewpoint(turns);
            let corners = model.faces.iter().flat_map(|face| {
                let ends = [Vec3::ZERO, face.across, face.down, face.across + face.down];
                ends.map(|end| view.to_screen(face.corner + end))
            });
            let Rect { min, max } = Rect::around(corners.chain([Vec2::ZERO]));
            let (min, size) = (min.floor(), (max.ceil() - min.floor()).max(Vec2::ONE));
            let fine = (size * FINE as f32).as_uvec2();
            let mut surface = Surface::new(fine.x, fine.y)?;
            surface.draw(|list| draw(list, model, &tree, &view.with_origin(-min)));
            let picture = surface.resized(fine.x / FINE, fine.y / FINE, Filter::Bilinear)?;
            let glows = model.faces.iter().all(|face| face.glows);
            Ok(Cutout { glows, ..Cutout::from(picture).anchor(-min / size) })
        })
    }
}

fn draw(list: &mut DrawList, model: &Model, tree: &Tree, view: &Isometric) {
    let mut pieces = Vec::new();
    tree.visit(view.toward_viewer().as_dvec3() * FAR, &mut |face, outline, normal| {
        pieces.push((&model.faces[face], outline, normal.as_vec3()));
    });
    for (face, outline, normal) in pieces.into_iter().rev() {
        let light = if face.glows { Color::WHITE } else { daylight(view, normal) };
        let vertex = |point: Vec3| {
            let along = |side: Vec3| (point - face.corner).dot(side) / side.length_squared();
            let uv = vec2(along(face.across), along(face.down)) * face.picture.size().as_vec2();
            Vertex::new(view.to_screen(point) * FINE as f32).with_uv(uv).with_color(light)
        };
        let corners: Vec<_> = outline.corners().iter().map(|it| vertex(it.as_vec3())).collect();
        let fan: Vec<_> = (2..corners.len() as u32).map(|last| [0, last - 1, last]).collect();
        list.triangles(Some(&face.picture), &corners, &fan);
    }
}
