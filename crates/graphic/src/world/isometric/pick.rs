//! What lies under the pointer.

use osdl_linear::{Block, Box3, IVec3, ThingId, Vec3, World};

use super::gather::Shown;

/// The result of [`IsoScene::pick`](crate::IsoScene::pick).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct IsoPick {
    /// What it is.
    pub target: IsoTarget,
    /// The cell that holds it.
    pub cell: IVec3,
    /// Where the line of sight meets its box, or a ramp's slope, in cells.
    pub point: Vec3,
    /// The axis out of the face that was met; up for a slope. From a block, `cell + normal` is
    /// where another would be built against it.
    pub normal: IVec3,
}

impl IsoPick {
    /// The cell in which a creature would stand there: on a wall the one above, else [`cell`](Self::cell).
    pub fn standing_cell(&self, world: &World) -> IVec3 {
        let is_wall = world.cell(self.cell).is_some_and(|it| matches!(it.block, Block::Wall(_)));
        self.cell + IVec3::Z * i32::from(is_wall)
    }
}

/// A part of a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IsoTarget {
    /// A cell's floor.
    Floor,
    /// A cell's wall, door or ramp.
    Block,
    /// What hangs on a wall.
    Decoration,
    /// The [thin wall](World::thin_wall) on this side of the cell.
    ThinWall(osdl_linear::Direction),
    /// An object or a creature.
    Thing(ThingId),
}

/// Where the line through `sight`, which runs along `toward` to the viewer, last leaves `shown`.
/// Only a floor can be missed: a picture that overflows its box is met at the nearest point.
pub(super) fn meet(shown: &Shown, world: &World, sight: Vec3, toward: Vec3) -> Option<IsoPick> {
    let Shown { target, cell, bounds: Box3 { min, max }, .. } = *shown;
    let exits = (Vec3::select(toward.cmpgt(Vec3::ZERO), max, min) - sight) / toward;
    if target == IsoTarget::Floor {
        let point = (sight + toward * exits.z).with_z(min.z);
        let pick = IsoPick { target, cell, point, normal: IVec3::Z };
        return (point.floor().as_ivec3() == cell).then_some(pick);
    }
    let axis = exits.min_position();
    let (mut along, mut normal) = (exits[axis], IVec3::AXES[axis] * toward[axis].signum() as i32);
    if let (IsoTarget::Block, Some(Block::Ramp { rising, .. })) =
        (target, world.cell(cell).map(|it| it.block))
    {
        let out = (-rising.cardinal().offset().as_vec2()).extend(1.0);
        let to_slope = (shown.bounds.center() - sight).dot(out) / toward.dot(out);
        if toward.dot(out) > 0.0 && to_slope < along {
            (along, normal) = (to_slope, IVec3::Z);
        }
    }
    Some(IsoPick { target, cell, point: (sight + toward * along).max(min).min(max), normal })
}
