//! Meshes.

use osdl_linear::{
    Vec2,
    glam::{DAffine2, DVec2},
};

use super::{DrawList, Facet, Kind, facet::slopes, list::append, place::Source};
use crate::{Color, Filter, Surface};

/// A corner of a triangle, for [`DrawList::triangles`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// In logical pixels.
    pub position: Vec2,
    /// The point of the texture that lies there, in its pixels: (0, 0) is its top left corner.
    pub uv: Vec2,
    /// Multiplies the texture.
    pub color: Color,
}

impl Vertex {
    /// A white corner at `position`.
    pub const fn new(position: Vec2) -> Self {
        Self { position, uv: Vec2::ZERO, color: Color::WHITE }
    }

    /// Sets [`uv`](Self::uv).
    #[must_use]
    pub const fn with_uv(self, uv: Vec2) -> Self {
        Self { uv, ..self }
    }

    /// Sets [`color`](Self::color).
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

impl DrawList {
    /// Draws triangles, each from three `indices` into `vertices`. Colours and the texture are
    /// spread evenly between the corners; without a texture, the colours alone show. Chain options
    /// onto the result.
    ///
    /// A triangle holds the pixels whose centre is in it, so a mesh has no gap and no overlap.
    /// Beyond the texture, its edge goes on. A triangle with an index out of range is left out.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Vec2, Vertex};
    /// # let mut list = DrawList::new();
    /// let corner = |x, y, color| Vertex::new(Vec2::new(x, y)).with_color(color);
    /// let corners =
    ///     [corner(50.0, 0.0, Color::RED), corner(100.0, 90.0, Color::GREEN), corner(0.0, 90.0, Color::BLUE)];
    /// list.triangles(None, &corners, &[[0, 1, 2]]);
    /// ```
    pub fn triangles<'a>(
        &'a mut self,
        texture: Option<&'a Surface>,
        vertices: &'a [Vertex],
        indices: &'a [[u32; 3]],
    ) -> MeshDraw<'a> {
        MeshDraw { list: self, texture, vertices, indices, filter: Filter::Bilinear }
    }

    fn triangle(&mut self, texture: &Surface, filter: Filter, corners: [Vertex; 3]) -> Option<()> {
        let [a, b, c] = corners.map(|corner| self.to_device(corner.position));
        let to_weights = spread([a, b, c].map(|point| point.as_dvec2())).inverse();
        let to_source = spread(corners.map(|corner| corner.uv.as_dvec2())) * to_weights;
        let source = Source { filter, ..Source::whole(texture) };
        let (area, mut facet) = Facet::new([a, b, c, c], to_source, source, self.clip)?;

        let colors = corners.map(|corner| corner.color.to_pixel());
        let even = colors == [colors[0]; 3];
        if !even {
            let [[alpha, red], [green, blue]] = [0, 2].map(|channel| {
                let pairs = colors
                    .map(u32::to_be_bytes)
                    .map(|bytes| DVec2::new(bytes[channel].into(), bytes[channel + 1].into()));
                slopes(spread(pairs) * to_weights, facet.origin)
            });
            facet.colors = Some([alpha, red, green, blue]);
        }
        let (surface, facet) = (self.capture(texture), append(&mut self.recording.facets, facet));
        self.push(area, if even { colors[0] } else { u32::MAX }, Kind::Warp { surface, facet });
        Some(())
    }
}

/// Maps the weights of the second and third corner to the value between the three.
fn spread([first, second, third]: [DVec2; 3]) -> DAffine2 {
    DAffine2::from_cols(second - first, third - first, first)
}

/// The options of [`DrawList::triangles`]. They join the list when this is dropped, which is at
/// the end of the statement.
#[derive(Debug)]
pub struct MeshDraw<'a> {
    list: &'a mut DrawList,
    texture: Option<&'a Surface>,
    vertices: &'a [Vertex],
    indices: &'a [[u32; 3]],
    filter: Filter,
}

impl MeshDraw<'_> {
    /// Chooses how the texture is sampled; bilinear unless set.
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }
}

impl Drop for MeshDraw<'_> {
    fn drop(&mut self) {
        let (texture, filter) = match self.texture {
            Some(texture) if texture.size().min_element() == 0 => return,
            Some(texture) => (texture.clone(), self.filter),
            None => (self.list.restyled.white(), Filter::Nearest),
        };
        for indices in self.indices {
            if let [Some(&a), Some(&b), Some(&c)] = indices.map(|at| self.vertices.get(at as usize))
            {
                self.list.triangle(&texture, filter, [a, b, c]);
            }
        }
    }
}
