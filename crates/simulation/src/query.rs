//! Which bodies are where.

use crate::hull::Hull;
use crate::{Body, BodyId, Layers, Region, Simulation, Space};
use osdl_linear::Aabb;

impl<V: Space> Simulation<V> {
    /// Replaces `found` with the bodies on `layers` that reach within `radius` metres of `point`,
    /// in the order of their ids. There are none for a NaN or a negative radius.
    ///
    /// It allocates nothing once `found` is large enough.
    pub fn bodies_near(&self, point: V, radius: f32, layers: Layers, found: &mut Vec<BodyId>) {
        let reach = Hull::ball(radius);
        let is_near = |body: &Body<V>| reach.plus(body.hull).contains(body.position - point);
        let area = if radius >= 0.0 { reach.bounds().translated(point) } else { Aabb::EMPTY };
        self.gather(area, layers, is_near, found);
    }

    /// Replaces `found` with the bodies on `layers` that touch `region`, in the order of their ids.
    pub fn bodies_in(&self, region: &Region<V>, layers: Layers, found: &mut Vec<BodyId>) {
        self.gather(
            region.bounds(),
            layers,
            |body| region.touches(body.position, body.hull),
            found,
        );
    }

    #[inline]
    fn gather(
        &self,
        area: Aabb<V>,
        layers: Layers,
        is_wanted: impl Fn(&Body<V>) -> bool,
        found: &mut Vec<BodyId>,
    ) {
        found.clear();
        self.body_index.visit(area, |slot| {
            if let Some((id, body)) = self.bodies.at(slot) {
                found.push(id);
                let is_kept = body.layers.meets(layers) & is_wanted(body);
                found.truncate(found.len() - usize::from(!is_kept));
            }
        });
        found.sort_unstable();
    }
}
