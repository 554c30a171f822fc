//! What flies, falls and breaks, and the zones that tell which area comes next.

use std::time::Duration;

use osdl::event::{Emission, Listener};
use osdl::linear::{Box3, IVec3, ThingId, Vec3, vec3};
use osdl::simulation::{Body, BodyId, Layers, Simulation, Solid, Zone, ZoneId};

use super::castle::middle;
use super::kinds::STONE;
use super::plan::{Plan, SIZE};
use super::{Area, Event, Keep, Noise};

/// In cells a second each second: a cell is two and a half metres wide.
pub const GRAVITY: Vec3 = vec3(0.0, 0.0, -9.81 / 2.5);
/// From the paladin's feet to the middle of his body.
const WAIST: Vec3 = vec3(0.0, 0.0, 0.35);
/// The radius of what is thrown or kicked.
const PEBBLE: f32 = 0.08;

#[derive(Debug)]
pub struct Physics {
    simulation: Simulation<Vec3>,
    paladin: BodyId,
    /// What is on the move, and whether it has yet to hit anything.
    loose: Vec<(ThingId, BodyId, bool)>,
    /// As in [`Area::ALL`].
    areas: Vec<ZoneId>,
    approaches: Listener<Emission<ZoneId>>,
}

impl Physics {
    /// Rotten boards bear `strength` kilograms.
    pub fn new(plan: &Plan, start: Vec3, strength: f32) -> osdl::Result<Self> {
        let mut simulation = Simulation::new();
        simulation.set_gravity(GRAVITY)?;
        for at in plan.cells("=").filter(|at| at.z > 0) {
            simulation.set_strength(Solid::Floor(at), Some(strength * GRAVITY.length()))?;
        }
        let mut areas = Vec::new();
        for z in [0.0, 1.0, 2.0] {
            let storey = Box3::from_min_size(Vec3::Z * (z + 0.1), SIZE.as_vec2().extend(0.8));
            areas.push(simulation.add_zone(Zone::new(storey))?);
        }
        // Round each way down lies the border of two areas.
        for at in plan.cells("v=").filter(|at| at.z > 0) {
            let border = Zone::new(Box3::from_center_size(middle(at), vec3(9.0, 9.0, 1.8)));
            simulation.add_zone(border.bordering([at.z - 1, at.z].map(|z| areas[z as usize])))?;
        }
        let body = Body::cuboid(start + WAIST, vec3(0.2, 0.2, 0.7)).walking(0.9);
        let (paladin, approaches) =
            (simulation.add_body(body)?, simulation.approaches().subscribe());
        Ok(Self { simulation, paladin, loose: Vec::new(), areas, approaches })
    }

    /// Sends `thing` flying. It lies on no layer, so neither the zones nor the paladin feel it.
    pub fn launch(&mut self, thing: ThingId, from: Vec3, velocity: Vec3) -> osdl::Result<()> {
        let ball = Body::ball(from + Vec3::Z * PEBBLE, PEBBLE).with_velocity(velocity);
        let ball = ball.with_layers(Layers::NONE).solid().blocked_by(Layers::NONE);
        let body = self.simulation.add_body(ball.with_bounce(0.3).with_friction(2.0))?;
        self.loose.push((thing, body, true));
        Ok(())
    }

    pub fn is_loose(&self, thing: ThingId) -> bool {
        self.loose.iter().any(|loose| loose.0 == thing)
    }
}

impl Keep {
    pub(super) fn simulate(&mut self, elapsed: Duration) -> osdl::Result<()> {
        let Physics { simulation, paladin, areas, approaches, .. } = &mut self.physics;
        // The body follows his steps to weigh on the floor, until the floor gives way.
        if self.paladin.fall.is_none() {
            let armour =
                if self.paladin.is_armoured { self.tuning.paladin.armour_mass } else { 0.0 };
            simulation.set_mass(*paladin, self.tuning.paladin.mass + armour)?;
            simulation.teleport(*paladin, self.paladin.position() + WAIST)?;
            simulation.set_velocity(*paladin, Vec3::ZERO)?;
        }
        simulation.step_on(&self.castle.world, elapsed)?;
        approaches.for_each(|zone| {
            let tell = if zone.has_ended() { Event::Left } else { Event::Approached };
            let area = Area::ALL.into_iter().zip(&*areas).find(|(_, id)| **id == **zone);
            self.events.extend(area.map(|(area, _)| tell(area)));
        });
        self.fall()?;
        self.move_loose_things()
    }

    fn fall(&mut self) -> osdl::Result<()> {
        let Physics { simulation, paladin, .. } = &mut self.physics;
        let Some(feet) = simulation.body(*paladin).map(|it| it.position() - WAIST) else {
            return Ok(());
        };
        if let Some(&collapse) = simulation.collapses().first() {
            let below = self.paladin.underfoot - IVec3::Z;
            collapse.remove_from(&mut self.castle.world);
            simulation.set_velocity(*paladin, (middle(below) - feet).with_z(0.0) / 0.7)?;
            self.paladin.drop_to(below, feet);
            self.events.push(Event::Fell);
            self.clamour(Noise::Crash, 12.0);
        } else if self.paladin.fall.is_some() {
            self.paladin.fall =
                Some(feet).filter(|feet| feet.z > self.paladin.cell().z as f32 + 0.01);
            if self.paladin.fall.is_none() {
                self.paladin.health = self.paladin.health.saturating_sub(1);
                self.clamour(Noise::Thud, 8.0);
            }
        }
        Ok(())
    }

    fn move_loose_things(&mut self) -> osdl::Result<()> {
        for (thing, id, was_flying) in std::mem::take(&mut self.physics.loose) {
            let Some(body) = self.physics.simulation.body(id) else { continue };
            let (at, is_flying) = (body.position(), was_flying && body.contacts().is_empty());
            let is_at_rest = body.ground().is_some() && body.velocity().length() < 0.1;
            let kind = self.castle.world.update_thing(thing, |thing| {
                thing.position = at.with_z((at.z - PEBBLE).max(at.z.floor()));
                thing.kind
            });
            if was_flying && !is_flying && kind == Some(STONE) {
                // Nobody made this noise, so those who hear it go to the stone, not to the thrower.
                self.emit(Noise::Stone, at.with_z(at.z.floor()), 13.0, None);
            }
            match is_at_rest {
                true => _ = self.physics.simulation.remove_body(id)?,
                false => self.physics.loose.push((thing, id, is_flying)),
            }
        }
        Ok(())
    }
}
