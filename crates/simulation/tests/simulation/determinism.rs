//! Ten thousand steps of everything, hashed.

use osdl_event::Listener;
use osdl_linear::{Circle, Cone, Polygon, Rect, Vec2, ivec2, vec2};
use osdl_simulation::{
    Body, Journey, Layers, Obstacle, Region, Repeat, Simulation, Solid, Tiles, Trajectory, Zone,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{G, TICK, tiles, under};

/// It must be the same on every platform, and in debug and release builds.
const HASH: u64 = 0xaa60_5f1c_6945_707e;

/// FNV-1a, over words.
pub fn mix(hash: &mut u64, words: impl IntoIterator<Item = u32>) {
    words
        .into_iter()
        .for_each(|word| *hash = (*hash ^ u64::from(word)).wrapping_mul(0x100_0000_01b3));
}

pub fn restored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fair {
    pub simulation: Simulation<Vec2>,
    map: Tiles,
    lift: Journey<Vec2>,
    /// Passages, contacts and collapses.
    counts: [usize; 3],
}

impl Fair {
    pub fn new() -> Self {
        let map = tiles(&[
            "##############",
            "#............#",
            "#............#",
            "#..---....#..#",
            "#............#",
            "#...../>.....#",
            "##############",
        ]);
        let mut fair = under(vec2(0.0, G));
        fair.add_body(Body::cuboid(vec2(3.0, 4.5), vec2(1.5, 0.1)).driven().one_way(Vec2::NEG_Y))
            .unwrap();
        let ids: Vec<_> = (0..9_u8)
            .map(|index| {
                let at = vec2(1.8 + f32::from(index) * 1.2, 1.6);
                let body = match index % 3 {
                    0 => Body::cuboid(at, vec2(0.5, 0.8)).walking(0.8),
                    1 => Body::ball(at, 0.3).solid().with_bounce(0.7).with_friction(0.2),
                    _ => Body::ball(at, 0.2)
                        .solid()
                        .with_drag(0.1, 0.05)
                        .blocked_by(Layers::only(1))
                        .with_layers(Layers::only(1)),
                };
                fair.add_body(body.with_mass(1.0 + f32::from(index))).unwrap()
            })
            .collect();
        fair.add_obstacle(Obstacle::new(Polygon::new([
            vec2(9.0, 6.0),
            vec2(12.0, 5.2),
            vec2(13.0, 6.0),
        ])))
        .unwrap();
        let ring =
            Region::from(Circle::new(vec2(7.0, 3.0), 3.0)).without(Rect::new(6.0, 2.0, 2.0, 2.0));
        let ring = fair.add_zone(Zone::new(ring).with_wind(vec2(2.0, -9.0), 3.0)).unwrap();
        fair.add_zone(
            Zone::new(Rect::new(1.0, 5.0, 4.0, 1.0))
                .with_current(Vec2::X, 1.0)
                .with_friction(0.1)
                .bordering([ring]),
        )
        .unwrap();
        fair.add_zone(Zone::new(Cone::new(Vec2::ZERO, Vec2::X, 1.2, 4.0)).carried_by(ids[0]))
            .unwrap();
        fair.presences();
        let round =
            Trajectory::spline([vec2(3.0, 4.5), vec2(7.0, 2.5), vec2(9.0, 4.0), vec2(3.0, 4.5)])
                .unwrap();
        Self {
            simulation: fair,
            map,
            lift: Journey::new(round, 1.3).repeating(Repeat::Loop),
            counts: [0; 3],
        }
    }

    pub fn step(&mut self, step: u32, hash: &mut u64) {
        let fair = &mut self.simulation;
        let ids: Vec<_> = fair.bodies().map(|(id, _)| id).collect();
        fair.move_to(ids[0], self.lift.advance(TICK)).unwrap();
        let push = vec2((step % 13) as f32 - 6.0, -((step % 11) as f32));
        if step.is_multiple_of(7) {
            fair.set_velocity(ids[1 + step as usize % (ids.len() - 1)], push).unwrap();
            let sight = fair.zones().last().unwrap().0;
            fair.turn_zone(sight, step as f32 * 0.01).unwrap();
        }
        if step.is_multiple_of(100) {
            fair.set_strength(Solid::Tile(ivec2(4, 3)), Some(15.0)).unwrap();
        }
        fair.step_on(&self.map, TICK).unwrap();
        for (_, body) in fair.bodies() {
            mix(
                hash,
                [body.position(), body.velocity()]
                    .into_iter()
                    .flat_map(<[f32; 2]>::from)
                    .map(f32::to_bits),
            );
            self.counts[1] += body.contacts().len();
        }
        mix(
            hash,
            fair.passages()
                .iter()
                .flat_map(|p| [p.zone.index() as u32, p.body.index() as u32, p.entered.into()]),
        );
        mix(hash, fair.collapses().iter().map(|collapse| collapse.load.to_bits()));
        self.counts[0] += fair.passages().len();
        self.counts[2] += fair.collapses().len();
    }
}

#[test]
fn ten_thousand_steps_have_a_pinned_hash_also_through_a_snapshot_and_a_clone() {
    let (mut fair, mut half) = (Fair::new(), 1);
    (0..5000).for_each(|step| fair.step(step, &mut half));
    for mut fair in [restored(&fair), fair.clone(), fair] {
        let mut hash = half;
        (5000..10_000).for_each(|step| fair.step(step, &mut hash));
        assert!(fair.counts.iter().all(|&count| count > 5), "{:?}", fair.counts);
        assert_eq!(hash, HASH, "{hash:#x}");
    }
}

#[test]
fn a_listener_restored_with_its_simulation_hears_the_same() {
    let (mut fair, mut hash) = (Fair::new(), 1);
    let mut listener = fair.simulation.presences().subscribe();
    (0..100).for_each(|step| fair.step(step, &mut hash));
    let mut copy = restored(&fair);
    let waiting = restored(&listener.snapshot(&[fair.simulation.presences()]));
    let mut twin = Listener::restore(&[copy.simulation.presences()], waiting).unwrap();
    let heard = [(&mut fair, &mut listener), (&mut copy, &mut twin)].map(|(fair, listener)| {
        (100..300).for_each(|step| fair.step(step, &mut hash));
        let mut heard = Vec::new();
        listener.for_each(|stay| heard.push((stay.id(), **stay, stay.has_ended())));
        heard
    });
    assert!(heard[0].len() > 10 && heard[0] == heard[1]);
}
