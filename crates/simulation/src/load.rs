//! What surfaces carry, and when they give way.

use std::collections::BTreeMap;

use osdl_linear::glam::DVec3;
use osdl_linear::{Block, IVec3, World};
use serde::{Deserialize, Serialize};

use crate::collision::{Filter, LEAST_SUPPORT, Probe};
use crate::error::{not_negative, require};
use crate::{BodyId, Error, Simulation, Solid, Space, Terrain};

/// A surface giving way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Collapse {
    /// What broke. A body or an obstacle has been removed, and a part of the terrain stops nothing.
    pub solid: Solid,
    /// What it carried, in newtons.
    pub load: f32,
}

impl Collapse {
    /// Takes what broke out of `world`, so that it is no longer drawn, seen or walked on by others.
    /// A wall takes with it the floor that lay on it.
    pub fn remove_from(&self, world: &mut World) {
        match self.solid {
            Solid::Floor(at) => remove_floor(world, at),
            Solid::Block(at) => {
                if world.cell(at).is_some_and(|cell| matches!(cell.block, Block::Wall(_))) {
                    remove_floor(world, at.wrapping_add(IVec3::Z));
                }
                world.cell_mut(at).into_iter().for_each(|cell| cell.block = Block::Empty)
            }
            Solid::ThinWall(at, side) => world.set_thin_wall(at, side, None),
            _ => {}
        }
    }
}

fn remove_floor(world: &mut World, at: IVec3) {
    world.cell_mut(at).into_iter().for_each(|cell| cell.floor = None);
    world.cell_mut(at.wrapping_sub(IVec3::Z)).into_iter().for_each(|cell| cell.ceiling = None);
}

type Rank = (u8, [i32; 3], usize);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Surface {
    solid: Solid,
    strength: f32,
    load: f32,
    is_broken: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Loads {
    #[serde(with = "crate::snapshot::pairs")]
    surfaces: BTreeMap<Rank, Surface>,
    /// Those that carry something, so that a step does not visit the others.
    laden: Vec<Rank>,
    collapses: Vec<Collapse>,
    /// What rests on each body, by slot, in newtons.
    #[serde(skip)]
    borne: Vec<f32>,
    /// What the body at hand rests on, and over what area.
    #[serde(skip)]
    supports: Vec<(Solid, f64)>,
}

impl Loads {
    pub fn forget(&mut self, solid: Solid) {
        self.surfaces.remove(&solid.rank());
    }

    #[inline]
    pub fn is_broken(&self, solid: Solid) -> bool {
        self.surfaces.get(&solid.rank()).is_some_and(|surface| surface.is_broken)
    }

    pub fn check(&self) -> Result<(), Error> {
        self.surfaces.iter().try_for_each(|(&rank, surface)| {
            require(rank == surface.solid.rank(), "a stored surface", "filed under its own name")?;
            not_negative(surface.strength, "a strength").map(drop)
        })
    }

    fn press(&mut self, solid: Solid, newtons: f32) {
        if let Solid::Body(id) = solid {
            self.borne[id.index()] += newtons;
        }
        if let Some(surface) = self.surfaces.get_mut(&solid.rank()) {
            surface.load += newtons;
            self.laden.push(solid.rank());
        }
    }
}

impl<V: Space> Simulation<V> {
    /// Makes a solid break once it carries more than `newtons`, or never with `None`. A part of the
    /// terrain that has broken is whole again.
    ///
    /// It carries the weight of the solid and walking bodies that rest on it, and of all that rests
    /// on them. A body on several solids shares its weight by the area that it covers of each.
    /// Impacts add nothing. A floor and the wall that it lies on both carry the load, and the wall
    /// still holds a body up once that floor has broken.
    ///
    /// ```
    /// use osdl_linear::{Kind, World, ivec3, uvec3, vec3};
    /// use osdl_simulation::{Body, Simulation, Solid};
    ///
    /// let mut keep = World::from_fn(uvec3(3, 3, 2), |_, cell| cell.floor = Some(Kind::new(0)))?;
    /// let mut simulation = Simulation::new();
    /// simulation.set_gravity(vec3(0.0, 0.0, -9.81))?;
    /// simulation.set_strength(Solid::Floor(ivec3(1, 1, 1)), Some(800.0))?;
    /// let prince = Body::cuboid(vec3(1.5, 1.5, 1.4), vec3(0.5, 0.5, 0.8)).with_mass(110.0).solid();
    /// let prince = simulation.add_body(prince)?;
    ///
    /// for _ in 0..60 {
    ///     simulation.step_on(&keep, std::time::Duration::from_millis(16))?;
    ///     simulation.collapses().iter().for_each(|collapse| collapse.remove_from(&mut keep));
    /// }
    /// let ground = simulation.body(prince).unwrap().ground().unwrap();
    /// assert_eq!(ground.solid, Solid::Floor(ivec3(1, 1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Also for [`Solid::Rim`].
    pub fn set_strength(&mut self, solid: Solid, newtons: Option<f32>) -> Result<(), Error> {
        match solid {
            Solid::Body(id) => self.bodies.find(id).map(drop)?,
            Solid::Obstacle(id) => self.obstacles.find(id).map(drop)?,
            _ => require(solid != Solid::Rim, "a solid with a strength", "other than the rim")?,
        }
        match newtons.map(|newtons| not_negative(newtons, "a strength")).transpose()? {
            Some(strength) => {
                let surface = Surface { solid, strength, load: 0.0, is_broken: false };
                self.loads.surfaces.insert(solid.rank(), surface);
            }
            None => self.loads.forget(solid),
        }
        Ok(())
    }

    /// What a solid carried at the last step, in newtons. `None` if it has no strength, or has broken.
    pub fn load(&self, solid: Solid) -> Option<f32> {
        let surface = self.loads.surfaces.get(&solid.rank())?;
        (surface.solid == solid && !surface.is_broken).then_some(surface.load)
    }

    /// What broke during the last step.
    pub fn collapses(&self) -> &[Collapse] {
        &self.loads.collapses
    }

    pub(crate) fn weigh(&mut self, terrain: &dyn Terrain<V>) {
        let loads = &mut self.loads;
        loads.collapses.clear();
        for rank in loads.laden.drain(..) {
            loads.surfaces.entry(rank).and_modify(|surface| surface.load = 0.0);
        }
        if loads.surfaces.is_empty() {
            return;
        }
        loads.borne.clear();
        loads.borne.resize(self.bodies.span(), 0.0);
        for index in (0..self.movers.len()).rev() {
            self.pass_weight_down(self.movers[index].id, terrain);
        }
        let Loads { surfaces, laden, collapses, .. } = &mut self.loads;
        for rank in laden.iter() {
            if let Some(surface) = surfaces.get_mut(rank)
                && surface.load > surface.strength
                && !std::mem::replace(&mut surface.is_broken, true)
            {
                collapses.push(Collapse { solid: surface.solid, load: surface.load });
            }
        }
        for index in 0..self.loads.collapses.len() {
            self.bring_down(self.loads.collapses[index].solid);
        }
    }

    fn pass_weight_down(&mut self, id: BodyId, terrain: &dyn Terrain<V>) {
        let Some(body) = self.bodies.get(id) else { return };
        let (Some(collider), Some(ground)) = (&body.collider, body.ground()) else { return };
        let weight = self.gravity.wide() * f64::from(body.gravity_scale) * f64::from(body.mass);
        let (up, at) = (-weight.normalize_or_zero(), body.position.wide());
        let (probe, vertical) = (Probe::new(body.hull, body.position), up.abs().max_position());
        let reach = body.hull.reach().wide();

        let mut supports = std::mem::take(&mut self.loads.supports);
        let scene = Filter::ignoring(id, collider.blocked_by).scene(self, terrain);
        scene.pieces(&probe.extent(at, at), &mut |solid, piece| {
            let ((gap, normal), extent) = (piece.gap(&probe, at), piece.extent());
            let shared = (extent.max.min(at + reach) - extent.min.max(at - reach)).max(DVec3::ZERO);
            let area: f64 = (0..V::DIMENSIONS)
                .filter(|&axis| axis != vertical)
                .map(|axis| shared[axis])
                .product();
            let is_under = normal.dot(up) >= LEAST_SUPPORT && piece.stops_from(normal);
            if gap.abs() <= 2.0 * probe.skin && is_under && area > 0.0 {
                supports.push((solid, area));
            }
        });
        if supports.is_empty() {
            supports.push((ground.solid, 1.0));
        }
        supports.sort_unstable_by(|a, b| a.0.rank().cmp(&b.0.rank()).then(a.1.total_cmp(&b.1)));
        let total = weight.length() + f64::from(self.loads.borne[id.index()]);
        let per_area = total / supports.iter().map(|(_, area)| area).sum::<f64>();
        for (support, area) in supports.drain(..) {
            for solid in terrain.floor_on(support).into_iter().chain([support]) {
                self.loads.press(solid, (area * per_area) as f32);
            }
        }
        self.loads.supports = supports;
    }

    fn bring_down(&mut self, solid: Solid) {
        match solid {
            Solid::Body(id) => drop(self.remove_body(id)),
            Solid::Obstacle(id) => drop(self.remove_obstacle(id)),
            _ => {}
        }
    }
}
