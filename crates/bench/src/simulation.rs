//! The rows that time zones against rapier's sensors, and our rigid layer against rapier itself.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use osdl_linear::{Circle, Rect, Vec2, vec2};
use osdl_simulation::{Body, BodyId, RigidBody, RigidSimulation, Simulation, Zone};
use rapier2d::prelude as rapier;

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const TICK: Duration = Duration::from_nanos(16_666_667);
const RADIUS: f32 = 0.4;
/// Every body turns back after this many ticks, so that the density stays the same.
const LEG: u32 = 120;

/// One body for each 10 m², at up to 7 m/s, and a disc or a box 2 to 10 m wide for ten bodies.
struct Field {
    bodies: Vec<(Vec2, Vec2)>,
    /// The centre, the half size, and whether it is a disc of the first half size.
    zones: Vec<(Vec2, Vec2, bool)>,
}

impl Field {
    fn new(bodies: usize) -> Self {
        let (mut random, side) = (fastrand::Rng::with_seed(1), (bodies as f32 * 10.0).sqrt());
        let mut pair = || vec2(random.f32(), random.f32());
        let zones = (0..bodies / 10)
            .map(|index| (pair() * side, pair() * 4.0 + 1.0, index % 2 == 0))
            .collect();
        Self {
            zones,
            bodies: (0..bodies).map(|_| (pair() * side, (pair() - 0.5) * 10.0)).collect(),
        }
    }

    fn ours(&self) -> Result<Ours> {
        let mut simulation = Simulation::new();
        for &(center, half, is_disc) in &self.zones {
            simulation.add_zone(match is_disc {
                true => Zone::new(Circle::new(center, half.x)),
                false => Zone::new(Rect::from_center_size(center, half * 2.0)),
            })?;
        }
        let add =
            |&(at, velocity)| simulation.add_body(Body::ball(at, RADIUS).with_velocity(velocity));
        let bodies = self.bodies.iter().map(add).collect::<Result<_, _>>()?;
        Ok(Ours { simulation, bodies })
    }

    /// Bodies meet sensors and nothing else. With `whole_step`, rapier moves them too; without, it
    /// is given their places and only detects, which its documentation advises for sensors alone.
    fn theirs(&self, whole_step: bool) -> Sensors {
        let mut world =
            rapier::PhysicsWorld { gravity: rapier::Vector::ZERO, ..Default::default() };
        world.integration_parameters.dt = TICK.as_secs_f32();
        world.integration_parameters.max_ccd_substeps = 0;
        world.integration_parameters.num_solver_iterations = 1;
        let groups = |own, other| {
            rapier::InteractionGroups::new(own, other, rapier::InteractionTestMode::And)
        };
        let [movers, sensors] = [rapier::Group::GROUP_1, rapier::Group::GROUP_2];
        for &(center, half, is_disc) in &self.zones {
            let shape = match is_disc {
                true => rapier::ColliderBuilder::ball(half.x),
                false => rapier::ColliderBuilder::cuboid(half.x, half.y),
            };
            let sensor = shape
                .translation(theirs(center))
                .sensor(true)
                .collision_groups(groups(sensors, movers));
            world.insert_collider(
                sensor.active_events(rapier::ActiveEvents::COLLISION_EVENTS),
                None,
            );
        }
        let add = |&(at, velocity): &(Vec2, Vec2)| {
            let body = rapier::RigidBodyBuilder::dynamic()
                .translation(theirs(at))
                .linvel(theirs(velocity));
            let ball =
                rapier::ColliderBuilder::ball(RADIUS).collision_groups(groups(movers, sensors));
            world.insert(body.can_sleep(false), ball).0
        };
        let bodies = self.bodies.iter().map(add).collect();
        Sensors { world, bodies, whole_step }
    }
}

struct Ours {
    simulation: Simulation<Vec2>,
    bodies: Vec<BodyId>,
}

impl Ours {
    /// Returns how many entered or left.
    fn tick(&mut self, number: u32) -> Result<usize> {
        for &id in self.bodies.iter().take_while(|_| number % LEG == LEG - 1) {
            let velocity = self.simulation.body(id).map_or(Vec2::ZERO, Body::velocity);
            self.simulation.set_velocity(id, -velocity)?;
        }
        self.simulation.step(TICK)?;
        Ok(self.simulation.passages().len())
    }

    fn runner(mut self) -> Runner<'static> {
        Box::new(move |number| self.tick(number).map(|events| _ = black_box(events)))
    }
}

struct Sensors {
    world: rapier::PhysicsWorld,
    bodies: Vec<rapier::RigidBodyHandle>,
    whole_step: bool,
}

impl Sensors {
    fn tick(&mut self, number: u32) -> usize {
        for &handle in self.bodies.iter().take_while(|_| number % LEG == LEG - 1) {
            let body = &mut self.world.bodies[handle];
            body.set_linvel(-body.linvel(), false);
        }
        let events = Tally::default();
        if self.whole_step {
            self.world.step_with_events(&(), &events);
        } else {
            self.world.detect_collisions(&(), &events);
            for &handle in &self.bodies {
                let body = &mut self.world.bodies[handle];
                body.set_translation(
                    body.translation() + body.linvel() * TICK.as_secs_f32(),
                    false,
                );
            }
        }
        events.0.into_inner()
    }
}

/// Counts the collisions that start or stop.
#[derive(Default)]
struct Tally(AtomicUsize);

impl rapier::EventHandler for Tally {
    fn handle_collision_event(
        &self,
        _: &rapier::RigidBodySet,
        _: &rapier::ColliderSet,
        _: rapier::CollisionEvent,
        _: Option<&rapier::ContactPair>,
    ) {
        self.0.fetch_add(1, Relaxed);
    }

    fn handle_contact_force_event(
        &self,
        _: f32,
        _: &rapier::RigidBodySet,
        _: &rapier::ColliderSet,
        _: &rapier::ContactPair,
        _: f32,
    ) {
    }

    fn handle_soft_body_tear_event(&self, _: &rapier::SoftBodySet, _: &rapier::SoftBodyTearEvent) {}
}

fn theirs(vector: Vec2) -> rapier::Vector {
    vector.to_array().into()
}

fn row(name: &str, target: f64, ours_seconds: f64, peers: Vec<(String, f64)>) -> Vec<Row> {
    vec![Row { name: name.into(), target: Some(target), ours_seconds, thread_gain: None, peers }]
}

pub fn zones(options: &Options) -> Result<Vec<Row>> {
    let field = Field::new(10_000);
    let mut ours = field.ours()?;
    let expected: usize = (0..60).map(|number| ours.tick(number)).sum::<Result<_>>()?;
    let (mut names, mut runners) = (Vec::new(), vec![ours.runner()]);
    for (name, whole_step) in [("rapier2d stepping", true), ("rapier2d detecting", false)] {
        if options.wants_peer(name) {
            let mut sensors = field.theirs(whole_step);
            // It detects before it moves, so it is a tick behind.
            let events: usize = (0..=60).map(|number| sensors.tick(number)).sum();
            // It misses the grazes that fall between two ticks.
            ensure!(
                events.abs_diff(expected) * 200 <= expected,
                "{name} has {events} events, not {expected}"
            );
            names.push(name.to_string());
            runners.push(Box::new(move |number| {
                black_box(sensors.tick(number));
                Ok(())
            }));
        }
    }
    let times = race(&mut runners, options.turns, 12)?;
    Ok(row("zones", 3.0, times[0], names.into_iter().zip(times[1..].iter().copied()).collect()))
}

pub fn alone(scale: Scale) -> Result<Runner<'static>> {
    let field = Field::new(10_000 * scale.times as usize);
    heap::start_counting();
    Ok(field.ours()?.runner())
}

pub fn growth(options: &Options) -> Result<Vec<Row>> {
    let mut runners =
        vec![Field::new(100_000).ours()?.runner(), Field::new(10_000).ours()?.runner()];
    let times = race(&mut runners, options.turns, 12)?;
    Ok(row("zones/growth", 1.0, times[0], vec![("13 ticks of a tenth".into(), 13.0 * times[1])]))
}

/// A turning paddle keeps 1,000 discs and blocks tumbling in a bin, with contact events on.
pub fn rigid(options: &Options) -> Result<Vec<Row>> {
    let (mut ours, gravity) = (RigidSimulation::new(), vec2(0.0, 9.81));
    ours.set_gravity(gravity)?;
    let mut world = rapier::PhysicsWorld { gravity: theirs(gravity), ..Default::default() };
    world.integration_parameters.dt = TICK.as_secs_f32();
    world.insert_body(rapier::RigidBodyBuilder::fixed());

    let walls = [(0.0, 12.0, 26.0, 2.0), (-13.0, -10.0, 2.0, 46.0), (13.0, -10.0, 2.0, 46.0)];
    let walls = walls.map(|(x, y, width, height)| (vec2(x, y), vec2(width, height), Some(0.0)));
    let paddle = (vec2(0.0, 3.0), vec2(14.0, 0.6), Some(0.6));
    let cargo = (0..1000).map(|index| {
        (vec2((index % 38) as f32 * 0.6 - 11.3, -(index / 38) as f32 * 0.6), Vec2::splat(0.5), None)
    });
    let mut pairs = Vec::new();
    for (index, (at, size, spin)) in walls.into_iter().chain([paddle]).chain(cargo).enumerate() {
        let (disc, block) =
            (Circle::new(Vec2::ZERO, size.x / 2.0), Rect::from_center_size(Vec2::ZERO, size));
        let (body, shape) = match spin.is_none() && index % 2 == 0 {
            true => (RigidBody::new(disc), rapier::ColliderBuilder::ball(disc.radius)),
            false => {
                (RigidBody::new(block), rapier::ColliderBuilder::cuboid(block.max.x, block.max.y))
            }
        };
        let (body, twin) = match spin {
            Some(0.0) => (body.fixed(), rapier::RigidBodyBuilder::fixed()),
            Some(spin) => (
                body.driven().with_spin(spin),
                rapier::RigidBodyBuilder::kinematic_velocity_based().angvel(spin),
            ),
            None => (body, rapier::RigidBodyBuilder::dynamic()),
        };
        let id = ours.add_body(body.at(at))?;
        let shape = shape.active_events(rapier::ActiveEvents::COLLISION_EVENTS);
        pairs.push((id, world.insert(twin.translation(theirs(at)), shape).0));
    }
    for _ in 0..180 {
        ours.step(TICK)?;
        world.step_with_events(&(), &Tally::default());
    }
    let agrees = |&(id, twin): &(_, rapier::RigidBodyHandle)| {
        ours.body(id).is_some_and(|body| theirs(body.position) == world.bodies[twin].translation())
    };
    ensure!(pairs.iter().all(agrees), "rapier alone moves the bodies otherwise");

    let mut runners: Vec<Runner> = vec![
        Box::new(move |_| Ok(ours.step(TICK)?)),
        Box::new(move |_| {
            world.step_with_events(&(), &Tally::default());
            Ok(())
        }),
    ];
    let times = race(&mut runners, options.turns, 6)?;
    Ok(row("rigid", 0.91, times[0], vec![("rapier2d".into(), times[1])]))
}
