//! How the cost of creatures that perceive and decide grows with their number.
//!
//! Two sides share a map with 16 cells for each creature, a tenth of them walls. Each tick, every
//! creature looks 8 cells ahead for the other side, listens, advances its state machine and moves:
//! it wanders, closes on what it suspects, or backs off. Each makes a footstep once a second.

use std::time::Duration;

use anyhow::{Result, ensure};
use osdl_behaviour::{Alertness, Creature, CreatureId, Layers, Machine, MachineState};
use osdl_behaviour::{Legs, NavGrid, Perception, Senses, Stimulus, Transition, Wander};
use osdl_content::Random;
use osdl_linear::{Block, Kind, World, uvec3, vec3};

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const STONE: Kind = Kind::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mood {
    Roam,
    Approach,
    Retreat,
}

struct Beast {
    id: CreatureId,
    legs: Legs,
    stroll: Wander,
    mood: MachineState<Mood>,
}

struct Crowd {
    world: World,
    nav: NavGrid,
    perception: Perception,
    machine: Machine<Mood, (), Alertness>,
    beasts: Vec<Beast>,
    ticks: usize,
}

/// A tick of 10,000 creatures, against thirteen of 1,000, and against a sixtieth of a second.
pub fn crowd(options: &Options) -> Result<Vec<Row>> {
    let mut crowds = [Crowd::new(10_000)?, Crowd::new(1_000)?];
    for crowd in &mut crowds {
        (0..180).try_for_each(|_| crowd.tick())?;
    }
    let [large, small] = crowds.each_ref().map(Crowd::stirred);
    ensure!(large > 0.2 && (large - small).abs() < 0.1, "{large} and {small} are stirred");
    let mut runners = crowds.map(|mut crowd| Box::new(move |_| crowd.tick()) as Runner<'_>);
    let times = race(&mut runners, options.turns, 12)?;
    let row = |name: &str, peer: &str, seconds| Row {
        name: name.into(),
        target: Some(1.0),
        ours_seconds: times[0],
        thread_gain: None,
        peers: vec![(peer.into(), seconds)],
    };
    Ok(vec![
        row("crowd", "13 ticks of 1,000", 13.0 * times[1]),
        row("crowd/tick", "a tick at 60 Hz", TICK.as_secs_f64()),
    ])
}

pub fn alone(scale: Scale) -> Result<Runner<'static>> {
    heap::start_counting();
    let mut crowd = Crowd::new(10_000 * scale.times)?;
    (0..180).try_for_each(|_| crowd.tick())?;
    Ok(Box::new(move |_| crowd.tick()))
}

fn machine() -> Result<Machine<Mood, (), Alertness>> {
    let is_calm = |alertness: &Alertness| *alertness == Alertness::Unaware;
    let is_alerted = |alertness: &Alertness| *alertness == Alertness::Alerted;
    Ok(Machine::builder(Mood::Roam)
        .transition(Transition::new(Mood::Roam, Mood::Approach).unless("calm", is_calm))
        .transition(Transition::new(Mood::Approach, Mood::Retreat).when("alerted", is_alerted))
        .transition(Transition::new(Mood::Approach, Mood::Roam).when("calm", is_calm))
        .transition(
            Transition::new(Mood::Retreat, Mood::Roam)
                .after(Duration::from_secs(1))
                .unless("alerted", is_alerted),
        )
        .build()?)
}

impl Crowd {
    fn new(count: u32) -> Result<Self> {
        let (side, mut random) = ((count * 16).isqrt(), Random::new(2026));
        let world = World::from_fn(uvec3(side, side, 1), |_, cell| {
            cell.floor = Some(STONE);
            cell.block = if random.chance(0.1) { Block::Wall(STONE) } else { Block::Empty };
        })?;
        let nav = NavGrid::from_world(&world, |cell| !cell.block.is_solid())?;
        let (mut perception, machine, mut beasts) = (Perception::new(), machine()?, Vec::new());
        let senses =
            Senses::new().with_cone(2.1, 8.0).with_memory(Duration::ZERO, Duration::from_secs(2));
        while beasts.len() < count as usize {
            let [x, y] = [(); 2].map(|()| random.range(0..side) as f32 + 0.5);
            let (legs, team) = (Legs::new(vec3(x, y, 0.0)), beasts.len() as u32 % 2);
            if nav.is_open(legs.cell()) {
                let creature = Creature::new(legs.position()).with_senses(senses.clone());
                let creature =
                    creature.with_layers(Layers::only(team)).watching(Layers::only(1 - team));
                let (id, mood) =
                    (perception.add(creature)?, machine.start(&mut Alertness::Unaware)?);
                beasts.push(Beast { id, legs, stroll: Wander::new(random.split()), mood });
            }
        }
        Ok(Self { world, nav, perception, machine, beasts, ticks: 0 })
    }

    fn tick(&mut self) -> Result<()> {
        self.ticks += 1;
        self.perception.advance(&self.world, TICK);
        for Beast { id, legs, stroll, mood } in &mut self.beasts {
            let focus = self.perception.focus(*id);
            let mut alertness = focus.map_or(Alertness::Unaware, |focus| focus.alertness());
            self.machine.advance(mood, TICK, &mut alertness)?;
            let velocity = match (mood.current(), focus) {
                (Mood::Approach, Some(focus)) => legs.arrive(focus.last_known()),
                (Mood::Retreat, Some(focus)) => -legs.seek(focus.last_known()),
                _ => stroll.steer(legs, TICK),
            };
            legs.step(&self.nav, velocity, TICK);
            self.perception.move_to(*id, legs.position(), legs.heading())?;
            if (id.index() + self.ticks).is_multiple_of(60) {
                self.perception.emit(Stimulus::sound(legs.position(), 4.0).made_by(*id));
            }
        }
        Ok(())
    }

    /// The share of the creatures that have noticed something.
    fn stirred(&self) -> f64 {
        let stirred = self.beasts.iter().filter(|beast| *beast.mood.current() != Mood::Roam);
        stirred.count() as f64 / self.beasts.len() as f64
    }
}
