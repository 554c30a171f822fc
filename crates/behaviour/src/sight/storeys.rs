//! Lines of sight between storeys.

use osdl_linear::glam::DVec3;
use osdl_linear::{Block, Direction, IVec3, Kind, Storey, Vec3, World};

use super::Opacity;

/// Whether the point `from` sees the point `to` in a world, on any storeys.
///
/// Floors, ceilings and the slopes of ramps stop the line, as does all that is opaque in a
/// [`Storey`], unless its kind is among `see_through`. The walls and doors in the cells of the two
/// points hide nothing. Through an exact corner, one clear way round is enough. It is the same both
/// ways, and false if a point is outside the world or not finite.
///
/// ```
/// use osdl_behaviour::is_line_clear_in;
/// use osdl_linear::{Kind, World, ivec3, uvec3, vec3};
///
/// let mut world = World::new(uvec3(6, 1, 2))?;
/// world[ivec3(0, 0, 1)].floor = Some(Kind::new(0));
/// let on_the_balcony = vec3(0.5, 0.5, 1.8);
/// assert!(is_line_clear_in(&world, on_the_balcony, vec3(5.5, 0.5, 0.5), &[]));
/// assert!(!is_line_clear_in(&world, on_the_balcony, vec3(0.7, 0.5, 0.5), &[]));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
pub fn is_line_clear_in(world: &World, from: Vec3, to: Vec3, see_through: &[Kind]) -> bool {
    let is_inside =
        |point: Vec3| point.is_finite() && world.cell(point.floor().as_ivec3()).is_some();
    let (from, to) = if from.to_array() <= to.to_array() { (from, to) } else { (to, from) };
    let line = Line { world, see_through, from: from.as_dvec3(), to: to.as_dvec3() };
    is_inside(from) && is_inside(to) && (line.is_clear([0, 1, 2]) || line.is_clear([2, 1, 0]))
}

struct Line<'a> {
    world: &'a World,
    see_through: &'a [Kind],
    from: DVec3,
    to: DVec3,
}

impl Line<'_> {
    /// Through an exact corner, it takes the axes in this `order`.
    fn is_clear(&self, order: [usize; 3]) -> bool {
        let (mut cell, last) = (self.from.floor().as_ivec3(), self.to.floor().as_ivec3());
        let (gap, sign, mut entry) = (self.to - self.from, (last - cell).signum(), 0.0);
        loop {
            let exits = ((cell + sign.max(IVec3::ZERO)).as_dvec3() - self.from) / gap;
            let axes = order.into_iter().filter(|&axis| cell[axis] != last[axis]);
            let axis =
                axes.reduce(|first, axis| if exits[axis] < exits[first] { axis } else { first });
            let exit = axis.map_or(1.0, |axis| exits[axis]);
            if self.is_in_ramp(cell, entry) || self.is_in_ramp(cell, exit) {
                return false;
            }
            let Some(axis) = axis else { return true };
            let next = cell + sign * IVec3::AXES[axis];
            if self.is_parted(cell, next)
                || next != last && self.storey(next).is_opaque(next.truncate())
            {
                return false;
            }
            (cell, entry) = (next, exit);
        }
    }

    fn storey(&self, cell: IVec3) -> Storey<'_> {
        Storey::new(self.world, cell.z).see_through(self.see_through)
    }

    fn is_parted(&self, cell: IVec3, next: IVec3) -> bool {
        if let Some(side) = Direction::from_offset((next - cell).truncate()) {
            return self.storey(cell).is_screened(cell.truncate(), side);
        }
        let faces = [self.world[cell.min(next)].ceiling, self.world[cell.max(next)].floor];
        faces.iter().flatten().any(|kind| !self.see_through.contains(kind))
    }

    /// Whether the point this `share` of the way along is under the slope of a ramp in `cell`.
    fn is_in_ramp(&self, cell: IVec3, share: f64) -> bool {
        let Block::Ramp { kind, rising, .. } = self.world[cell].block else { return false };
        let point = self.from.lerp(self.to, share) - cell.as_dvec3();
        let slope = 0.5 + (point.truncate() - 0.5).dot(rising.cardinal().offset().as_dvec2());
        // The margin keeps a point that lies on the slope in sight.
        point.z < slope - 1e-3 && !self.see_through.contains(&kind)
    }
}
