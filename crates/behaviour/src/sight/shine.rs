//! Writing fields of view into a world, as light and as what the player knows.

use osdl_linear::{Cell, IVec2, IVec3, Sight, Storey, World, ivec3};

use super::FieldOfView;

/// Sets the light of every cell of the storey `z`: `ambient`, plus that of the `lamps` in sight.
///
/// A lamp is a cell and a reach, in cells. Its light falls evenly from 255 to nothing at that
/// distance, and what stops sight casts a shadow. Views draw this light and creatures see by it, so
/// call it again when a lamp goes out or a door passes half open. A lamp outside the world, or whose
/// reach is not above zero, gives none. Nothing happens if there is no such storey.
///
/// ```
/// use osdl_behaviour::illuminate;
/// use osdl_linear::{Block, Kind, World, ivec2, ivec3, uvec3};
///
/// let mut world = World::new(uvec3(5, 1, 1))?;
/// world[ivec3(2, 0, 0)].block = Block::Wall(Kind::new(0));
/// illuminate(&mut world, 0, 20, [(ivec2(0, 0), 5.0)]);
/// assert_eq!([0, 1, 3].map(|x| world[ivec3(x, 0, 0)].light), [255, 224, 20]);
/// # Ok::<(), osdl_linear::Error>(())
/// ```
pub fn illuminate(
    world: &mut World,
    z: i32,
    ambient: u8,
    lamps: impl IntoIterator<Item = (IVec2, f32)>,
) {
    change_storey(world, z, |cell| cell.light = ambient);
    let mut lit = FieldOfView::new();
    for (lamp, reach) in lamps {
        lit.update(&Storey::new(world, z), lamp, reach);
        for &at in lit.cells() {
            let share = 1.0 - (at - lamp).as_vec2().length() / reach;
            let light = &mut world[at.extend(z)].light;
            *light = light.saturating_add((255.0 * share).round() as u8);
        }
    }
}

/// Lifts the fog of war: on the storey of `eye`, the cells in its [field of view](FieldOfView) become
/// [`Sight::Visible`], and the others that were visible become [`Sight::Remembered`].
///
/// Start from a world whose cells are [`Sight::Unseen`], and call it when the eye changes cell or
/// a door moves. With a negative or NaN `radius` nothing is in view: that is how to leave a storey.
///
/// ```
/// use osdl_behaviour::reveal;
/// use osdl_linear::{Sight, World, ivec3, uvec3};
///
/// let mut world = World::from_fn(uvec3(9, 1, 1), |_, cell| cell.sight = Sight::Unseen)?;
/// reveal(&mut world, ivec3(0, 0, 0), 2.0);
/// reveal(&mut world, ivec3(4, 0, 0), 2.0);
/// let sights = [0, 4, 8].map(|x| world[ivec3(x, 0, 0)].sight);
/// assert_eq!(sights, [Sight::Remembered, Sight::Visible, Sight::Unseen]);
/// # Ok::<(), osdl_linear::Error>(())
/// ```
pub fn reveal(world: &mut World, eye: IVec3, radius: f32) {
    change_storey(world, eye.z, |cell| {
        if cell.sight == Sight::Visible {
            cell.sight = Sight::Remembered;
        }
    });
    let mut view = FieldOfView::new();
    view.update(&Storey::new(world, eye.z), eye.truncate(), radius);
    view.cells().iter().for_each(|at| world[at.extend(eye.z)].sight = Sight::Visible);
}

fn change_storey(world: &mut World, z: i32, change: impl Fn(&mut Cell)) {
    let size = world.size().as_ivec3();
    for at in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec3(x, y, z))) {
        world.cell_mut(at).into_iter().for_each(&change);
    }
}
