use osdl_linear::Vec3;

/// Sorts the things of an [`Isometric`](crate::Isometric) scene from far to near, the order in
/// which to draw them.
///
/// Each thing is a box in world cells. Boxes are sorted by the height of their base, then by the
/// depth of their centre; ties keep the order in which they were pushed. That is right for
/// storeys of things that have the same square footprint and stay within their storey's height,
/// at any position where they do not overlap. Give a floor some thickness, so that its base is
/// below what stands on it, and cut a long wall into cells.
///
/// ```
/// use osdl_graphic::{PaintOrder, Vec3};
///
/// let mut order = PaintOrder::new();
/// order.push(Vec3::new(1.0, 0.0, 0.0), Vec3::new(2.0, 1.0, 1.0), "crate");
/// order.push(Vec3::new(0.0, 0.4, 0.0), Vec3::new(1.0, 1.4, 1.0), "hero");
/// order.push(Vec3::new(0.0, 1.0, -0.1), Vec3::new(1.0, 2.0, 0.0), "floor");
/// assert!(order.drain().eq(["floor", "hero", "crate"]));
/// ```
#[derive(Clone, Debug)]
pub struct PaintOrder<T> {
    things: Vec<Thing<T>>,
}

#[derive(Clone, Debug)]
struct Thing<T> {
    base: f32,
    depth: f32,
    item: T,
}

impl<T> PaintOrder<T> {
    /// An empty scene.
    pub fn new() -> Self {
        Self { things: Vec::new() }
    }

    /// Adds `item`, which fills the box from `min` to `max`. A box with a NaN comes out first or last.
    pub fn push(&mut self, min: Vec3, max: Vec3, item: T) {
        // Adding zero turns -0 into +0, which `total_cmp` would tell apart.
        let (base, depth) = (min.z + 0.0, min.x + min.y + max.x + max.y + 0.0);
        self.things.push(Thing { base, depth, item });
    }

    /// Takes out every item, farthest first.
    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.things.sort_by(|a, b| a.base.total_cmp(&b.base).then(a.depth.total_cmp(&b.depth)));
        self.things.drain(..).map(|thing| thing.item)
    }
}

impl<T> Default for PaintOrder<T> {
    fn default() -> Self {
        Self::new()
    }
}
