use std::fmt;

use delaunator::Point;
use osdl_linear::{Rect, Vec2};

use crate::{DrawList, Error, Result, Surface, Transition, Vertex};

/// One picture turning into another: each is bent so that matching points meet, and the two are
/// cross-faded.
///
/// Each control point travels in a straight line, and the corners stay where they are. The rest
/// follows in triangles, so put points all round a shape whose outline should hold together.
///
/// ```
/// use osdl_graphic::{Color, DrawList, Morph, Rect, Surface, Vec2};
///
/// # let (cat, fox) = (Surface::filled(64, 64, Color::GRAY)?, Surface::filled(64, 64, Color::RED)?);
/// let nose = (Vec2::new(32.0, 38.0), Vec2::new(32.0, 54.0));
/// let ear = (Vec2::new(12.0, 10.0), Vec2::new(6.0, 3.0));
/// let morph = Morph::new(&cat, &fox, &[nose, ear])?;
///
/// # let mut list = DrawList::new();
/// morph.draw(&mut list, Rect::new(20.0, 20.0, 128.0, 128.0), 0.4);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone)]
pub struct Morph {
    pictures: [Surface; 2],
    /// Where each point is in each picture, as fractions of its size.
    points: Vec<[Vec2; 2]>,
    triangles: Vec<[usize; 3]>,
}

impl Morph {
    /// Each of `points` is a place in `from` and the matching place in `to`, in their own pixels.
    /// The pictures may differ in size. With no points, this is a cross-fade.
    ///
    /// # Errors
    /// A picture is empty, a point lies outside its picture, or two points that start apart would
    /// be at the same place half way.
    pub fn new(from: &Surface, to: &Surface, points: &[(Vec2, Vec2)]) -> Result<Self> {
        let fault = |cause: String| Error::Effect(format!("cannot make a morph: {cause}"));
        let sizes = [from, to].map(|picture| picture.size().as_vec2());
        if sizes[0].min(sizes[1]).min_element() == 0.0 {
            return Err(fault("a picture has no pixels".into()));
        }
        let mut fractions = Vec::with_capacity(points.len() + 4);
        for (index, &(start, end)) in points.iter().enumerate() {
            for (point, size, which) in [(start, sizes[0], "first"), (end, sizes[1], "second")] {
                if !(point.cmpge(Vec2::ZERO).all() && point.cmple(size).all()) {
                    return Err(fault(format!(
                        "the point at index {index} is at {point}, outside the {which} picture of {}×{}",
                        size.x, size.y
                    )));
                }
            }
            fractions.push([start / sizes[0], end / sizes[1]]);
        }
        fractions.extend([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| [corner; 2]));
        if let Some((one, other)) = collision(&fractions) {
            return Err(fault(format!(
                "the points at indices {one} and {other} meet half way: are they swapped in one picture?"
            )));
        }
        let triangles = triangulate(&fractions, sizes[0] + sizes[1]);
        Ok(Self { pictures: [from.clone(), to.clone()], points: fractions, triangles })
    }

    /// Draws the morph over `rect`: exactly the first picture when `progress` is 0 or less or NaN,
    /// and the second from 1 on.
    pub fn draw(&self, list: &mut DrawList, rect: Rect, progress: f32) {
        let fade = Transition::cross_fade();
        if progress > 0.0 && progress < 1.0 {
            let bent = |side| move |list: &mut DrawList| self.bend(list, rect, progress, side);
            fade.draw(list, rect, progress, bent(0), bent(1));
        } else {
            fade.draw_pictures(list, rect, progress, &self.pictures[0], &self.pictures[1]);
        }
    }

    fn bend(&self, list: &mut DrawList, rect: Rect, progress: f32, side: usize) {
        let picture = &self.pictures[side];
        for triangle in &self.triangles {
            let vertices = triangle.map(|index| {
                let ends @ [start, end] = self.points[index];
                let position = rect.min + rect.size() * (start + (end - start) * progress);
                Vertex::new(position).with_uv(ends[side] * picture.size().as_vec2())
            });
            list.triangles(Some(picture), &vertices, &[[0, 1, 2]]);
        }
    }
}

fn half_way([start, end]: [Vec2; 2]) -> Vec2 {
    start.midpoint(end)
}

/// Two points of which a mesh could keep only one.
fn collision(points: &[[Vec2; 2]]) -> Option<(usize, usize)> {
    let place = |index: usize| half_way(points[index]).to_array().map(f32::to_bits);
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by_key(|&index| place(index));
    let mut neighbours = order.windows(2).map(|pair| (pair[0], pair[1]));
    neighbours.find(|&(one, other)| place(one) == place(other) && points[one] != points[other])
}

/// The Delaunay mesh of the shape half way, which suits both ends alike.
fn triangulate(points: &[[Vec2; 2]], proportions: Vec2) -> Vec<[usize; 3]> {
    let places = points.iter().map(|&ends| half_way(ends) * proportions);
    let places: Vec<_> = places.map(|at| Point { x: at.x.into(), y: at.y.into() }).collect();
    delaunator::triangulate(&places).triangles.as_chunks().0.to_vec()
}

impl fmt::Debug for Morph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = &self.pictures;
        write!(f, "Morph({from:?} to {to:?}, {} triangles)", self.triangles.len())
    }
}
