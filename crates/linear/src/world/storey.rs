use super::{Kind, World};

/// One storey of a [`World`], as a flat map for sight and for motion in 2D.
///
/// ```
/// use osdl_linear::{Kind, Storey, World, uvec3};
///
/// const GLASS: Kind = Kind::new(5);
/// let world = World::new(uvec3(8, 8, 2))?;
/// let upstairs = Storey::new(&world, 1).see_through(&[GLASS]);
/// assert_eq!((upstairs.z(), upstairs.clear_kinds()), (1, &[GLASS][..]));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Storey<'a> {
    world: &'a World,
    z: i32,
    clear: &'a [Kind],
}

impl<'a> Storey<'a> {
    /// The storey `z`, which the world may lack.
    #[inline]
    pub fn new(world: &'a World, z: i32) -> Self {
        Self { world, z, clear: &[] }
    }

    /// Lets sight through the walls, thin walls and doors of these `kinds`: glass, bars, fences.
    /// They still stop bodies.
    #[inline]
    #[must_use]
    pub fn see_through(self, kinds: &'a [Kind]) -> Self {
        Self { clear: kinds, ..self }
    }

    /// The world that it is part of.
    #[inline]
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// Its number, from 0 at the bottom.
    #[inline]
    pub fn z(&self) -> i32 {
        self.z
    }

    /// The kinds that sight [goes through](Self::see_through).
    #[inline]
    pub fn clear_kinds(&self) -> &'a [Kind] {
        self.clear
    }
}
