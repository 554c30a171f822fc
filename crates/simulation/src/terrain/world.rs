//! The solids of a world: of all of it in 3D, or of one storey in 2D.

use osdl_linear::glam::{DVec2, DVec3};
use osdl_linear::{Block, Direction, IVec3, Storey, Vec2, Vec3, World};

use super::{Cells, Terrain, cells_in};
use crate::Solid;
use crate::collision::{Extent, Found, Piece};

/// Seen from above. Ramps and missing floors stop nothing, and a storey that the world lacks has
/// only its rim.
///
/// ```
/// use osdl_linear::{Direction, Kind, World, ivec3, uvec3, vec2};
/// use osdl_simulation::{Body, Simulation, Storey};
///
/// let mut world = World::new(uvec3(8, 8, 2))?;
/// world.set_thin_wall(ivec3(3, 0, 1), Direction::East, Some(Kind::new(0)));
///
/// let mut upstairs = Simulation::new();
/// let maid = upstairs.add_body(Body::ball(vec2(0.5, 0.5), 0.25).solid())?;
/// upstairs.move_and_slide(maid, vec2(6.0, 0.0), &Storey::new(&world, 1))?;
/// assert_eq!(upstairs.body(maid).unwrap().position(), vec2(3.75, 0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Terrain<Vec2> for Storey<'_> {}

impl Cells for Storey<'_> {
    fn spread(&self) -> Option<(Extent, f64)> {
        self.world().storey(self.z()).and(self.world().spread())
    }

    fn pieces(&self, area: &Extent, found: Found) {
        let [min, max] = [area.min, area.max].map(|at| at.with_z(self.z().into()));
        cells_in(min, max, self.world().size().as_ivec3())
            .for_each(|at| walls(self.world(), at, found));
    }

    fn rim(&self, area: &Extent, found: Found) {
        self.world().rim(area, found);
    }
}

impl Terrain<Vec3> for World {}

impl Cells for World {
    fn spread(&self) -> Option<(Extent, f64)> {
        Some((Extent { min: DVec3::ZERO, max: self.size().as_dvec3() }, 2.0))
    }

    fn pieces(&self, area: &Extent, found: Found) {
        for at in cells_in(area.min, area.max, self.size().as_ivec3()) {
            walls(self, at, found);
            let (cell, below, corner) = (self.cell(at), self.cell(at - IVec3::Z), at.as_dvec3());
            if let Some(Block::Ramp { rising, .. }) = cell.map(|cell| cell.block) {
                found(Solid::Block(at), ramp(corner, rising));
            }
            let slab = Piece::block(corner, corner + DVec3::ONE.with_z(0.0));
            if below.is_some_and(|below| matches!(below.block, Block::Wall(_))) {
                continue;
            } else if cell.is_some_and(|cell| cell.floor.is_some()) {
                found(Solid::Floor(at), slab);
            } else if below.is_some_and(|below| below.ceiling.is_some()) {
                found(Solid::Floor(at), slab.only_from(Some(DVec3::NEG_Z)));
            }
        }
    }

    fn floor_on(&self, solid: Solid) -> Option<Solid> {
        let Solid::Block(at) = solid else { return None };
        let is_wall = matches!(self.cell(at)?.block, Block::Wall(_));
        (is_wall && self.cell(at + IVec3::Z)?.floor.is_some())
            .then_some(Solid::Floor(at + IVec3::Z))
    }

    fn rim(&self, area: &Extent, found: Found) {
        let size = self.size().as_dvec3();
        for axis in 0..2 {
            if area.min[axis] <= 0.0 {
                found(Solid::Rim, Piece::beyond(-DVec3::AXES[axis], 0.0));
            }
            if area.max[axis] >= size[axis] {
                found(Solid::Rim, Piece::beyond(DVec3::AXES[axis], size[axis]));
            }
        }
    }
}

/// What stands in a cell, and on its west and north sides.
fn walls(world: &World, at: IVec3, found: Found) {
    let corner = at.as_dvec3();
    let panel = |across: Direction, part: f64| {
        let normal = across.cardinal().offset().abs().as_dvec2().extend(0.0);
        Piece::block(corner + normal * part, corner + normal * (part - 1.0) + 1.0)
    };
    match world.cell(at).map(|cell| cell.block) {
        Some(door @ Block::Door { facing, .. }) if door.is_solid() => {
            found(Solid::Block(at), panel(facing, 0.5));
        }
        Some(block) if block.is_solid() => {
            found(Solid::Block(at), Piece::block(corner, corner + 1.0))
        }
        _ => {}
    }
    for side in [Direction::West, Direction::North] {
        if world.thin_wall(at, side).is_some() {
            found(Solid::ThinWall(at, side), panel(side, 0.0));
        }
    }
}

fn ramp(corner: DVec3, rising: Direction) -> Piece {
    let offset = rising.cardinal().offset();
    let (along, across) = if offset.x != 0 { (0, 1) } else { (1, 0) };
    let top = f64::from(offset[along].max(0));
    let outline = [(0.0, 0.0), (1.0, 0.0), (top, 1.0), (top, 1.0)];
    let outline = outline.map(|(run, rise)| DVec2::new(corner[along] + run, corner.z + rise));
    Piece::wedge(outline, [along, 2, across], [corner[across], corner[across] + 1.0])
}
