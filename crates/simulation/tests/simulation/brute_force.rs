//! The index and the zones, against every pair tried with the shapes of `osdl-linear`.

use std::collections::BTreeSet;

use fastrand::Rng;
use osdl_linear::{Aabb, Ball, Cone, Polygon, Segment, Shape, Vec2, Vec3};
use osdl_simulation::{Body, BodyId, Layers, Region, Simulation, Space, Zone};

use crate::{TICK, between};

fn vector<V: Space>(rng: &mut Rng, axes: usize, low: f32, high: f32) -> V {
    let mut vector = V::default();
    (0..axes).for_each(|axis| vector[axis] = between(rng, low, high));
    vector
}

/// The body's shape, grown by `margin`. A tag of 1 marks a ball.
fn shape_of<V: Space>(body: &Body<V>, origin: V, margin: f32) -> Box<dyn Shape<V>> {
    match body.tag() {
        1 => Box::new(Ball::new(body.position() - origin, body.size()[0] / 2.0 + margin)),
        _ => Box::new(body.bounds().translated(-origin).grown(margin)),
    }
}

fn random_body<V: Space>(rng: &mut Rng, axes: usize, center: V, scale: f32) -> Body<V> {
    let body = match rng.bool() {
        true => Body::ball(center, between(rng, 0.05, 0.5) * scale).with_tag(1),
        false => Body::cuboid(center, vector::<V>(rng, axes, 0.1, 1.0) * scale),
    };
    body.with_layers(Layers::only(rng.u32(0..2)))
}

fn random_shape<V: Space>(rng: &mut Rng, axes: usize) -> (Region<V>, Box<dyn Shape<V>>) {
    fn both<V: Space>(
        shape: impl Shape<V> + Clone + Into<Region<V>> + 'static,
    ) -> (Region<V>, Box<dyn Shape<V>>) {
        (shape.clone().into(), Box::new(shape))
    }
    let at: V = vector(rng, axes, -2.0, 2.0);
    match rng.u8(0..4) {
        0 => both(Ball::new(at, between(rng, 0.1, 5.0))),
        1 => both(Aabb::from_center_size(at, vector(rng, axes, 0.0, 8.0))),
        2 => both(Cone::new(
            at,
            vector(rng, axes, -1.0, 1.0),
            2.0 * between(rng, 0.1, if axes == 2 { 3.0 } else { 1.5 }),
            6.0,
        )),
        _ => both(Polygon::new(
            (0..if axes == 2 { 6 } else { 3 }).map(|_| vector::<V>(rng, axes, -5.0, 5.0)),
        )),
    }
}

fn neighbours_match<V: Space>(seed: u64, axes: usize) {
    let rng = &mut Rng::with_seed(seed);
    let towns: Vec<V> = (0..=seed % 3).map(|_| vector(rng, axes, -3000.0, 3000.0)).collect();
    let place = |rng: &mut Rng| match rng.u8(0..50) {
        0 => vector(rng, axes, -1e8, 1e8),
        _ => towns[rng.usize(..towns.len())] + vector(rng, axes, -30.0, 30.0),
    };
    let (mut simulation, mut ids, mut found, mut total) =
        (Simulation::<V>::new(), vec![], vec![], 0);
    for _ in 0..2500 {
        let (at, chosen) = (place(rng), rng.usize(..ids.len().max(1)));
        match rng.u8(0..100) {
            _ if ids.is_empty() => {
                ids.push(simulation.add_body(random_body(rng, axes, at, 1.0)).unwrap())
            }
            0..40 => {
                let scale = [1.0, 1.0, 1.0, 1.0, 1.0, 8.0, 90.0][rng.usize(..7)];
                let body =
                    random_body(rng, axes, at, scale).with_velocity(vector(rng, axes, -40.0, 40.0));
                ids.push(simulation.add_body(body).unwrap());
            }
            40..50 => drop(simulation.remove_body(ids.swap_remove(chosen)).unwrap()),
            50..88 => simulation.move_to(ids[chosen], at).unwrap(),
            88 => simulation.step(TICK).unwrap(),
            _ => {
                let (radius, layers) = ([0.0, 2.0, 9.0, 5000.0][rng.usize(..4)], Layers::only(1));
                simulation.bodies_near(at, radius, layers, &mut found);
                assert!(found.is_sorted_by(|a, b| a < b));
                for (id, body) in simulation.bodies() {
                    let gap = shape_of(body, at, 0.0).distance(V::default()) - radius;
                    let expected = gap <= 0.0 && body.layers() == layers;
                    let is_marginal = gap != 0.0 && gap.abs() < 2e-3;
                    assert!(found.contains(&id) == expected || is_marginal, "seed {seed}: {gap}");
                }
                total += found.len();
            }
        }
    }
    assert!(total > 1000);
}

#[test]
fn neighbours_equal_brute_force_among_clusters_outliers_and_mixed_sizes() {
    for seed in 0..6 {
        neighbours_match::<Vec2>(seed, 2);
        neighbours_match::<Vec3>(seed, 3);
    }
}

fn zones_match<V: Space>(seed: u64, axes: usize) {
    let rng = &mut Rng::with_seed(seed);
    let mut simulation = Simulation::<V>::new();
    let mut add = |rng: &mut Rng| {
        let (at, speed) = (vector(rng, axes, -15.0, 15.0), [5.0, 600.0][rng.usize(..2)]);
        let body = random_body(rng, axes, at, 1.0).with_velocity(vector(rng, axes, -speed, speed));
        simulation.add_body(body).unwrap()
    };
    let bodies: Vec<BodyId> = (0..60).map(|_| add(rng)).collect();
    let zones: Vec<_> = (0..16)
        .map(|index| {
            let [(first, a), (second, b)] = [(); 2].map(|()| random_shape::<V>(rng, axes));
            let (region, shapes) =
                if index % 4 == 0 { (first.with(second), vec![a, b]) } else { (first, vec![a]) };
            let zone = Zone::new(region).at(vector(rng, axes, -12.0, 12.0));
            let zone = if index % 3 == 0 { zone.carried_by(bodies[index]) } else { zone };
            (simulation.add_zone(zone).unwrap(), shapes)
        })
        .collect();
    let (mut told, mut jumps, mut here) = (BTreeSet::new(), 0, Vec::new());
    for _ in 0..12 {
        let before = simulation.clone();
        simulation.move_zone(zones[1].0, vector(rng, axes, -12.0, 12.0)).unwrap();
        simulation.step(TICK).unwrap();
        for passage in simulation.passages() {
            let pair = (passage.zone, passage.body);
            assert!(if passage.entered { told.insert(pair) } else { told.remove(&pair) });
        }
        for (id, shapes) in &zones {
            let zone = simulation.zone(*id).unwrap();
            for (who, body) in simulation.bodies().filter(|(who, _)| zone.carrier() != Some(*who)) {
                let meets =
                    |other: &dyn Shape<V>| shapes.iter().any(|shape| shape.intersects(other));
                let is_inside = simulation.occupants(*id).contains(&who);
                let margin = if is_inside { 1e-3 } else { -1e-3 };
                assert_eq!(
                    meets(&*shape_of(body, zone.position(), margin)),
                    is_inside,
                    "seed {seed}"
                );
                assert_eq!(told.contains(&(*id, who)), is_inside);

                let from =
                    before.body(who).unwrap().position() - before.zone(*id).unwrap().position();
                let way = Segment::new(from, body.position() - zone.position());
                let entered = simulation
                    .passages()
                    .iter()
                    .any(|p| (p.zone, p.body, p.entered) == (*id, who, true));
                if meets(&way) && !before.occupants(*id).contains(&who) {
                    assert!(entered, "seed {seed}: a crossing was missed");
                    jumps += usize::from(!is_inside);
                } else if entered {
                    let gap = |part: f32| {
                        shapes
                            .iter()
                            .map(move |s| s.distance(way.start + (way.end - way.start) * part))
                    };
                    let least = (0..=200)
                        .flat_map(|part| gap(part as f32 / 200.0))
                        .fold(f32::MAX, f32::min);
                    assert!(least < 1.0, "seed {seed}: a crossing was made up, {least} away");
                }
            }
            let point = zone.position() + vector(rng, axes, -3.0, 3.0);
            simulation.zones_at(point, &mut here);
            assert_eq!(
                here.contains(id),
                shapes.iter().any(|s| s.contains(point - zone.position()))
            );
        }
        for &id in &bodies {
            let body = simulation.body(id).unwrap();
            if Ball::new(V::default(), 18.0).distance(body.position()) > 0.0 {
                simulation.set_velocity(id, -body.velocity()).unwrap();
            }
        }
    }
    assert!(jumps > 5, "seed {seed}: only {jumps} bodies jumped a zone");
}

#[test]
fn occupants_and_passages_equal_brute_force() {
    for seed in 0..5 {
        zones_match::<Vec2>(seed, 2);
        zones_match::<Vec3>(seed, 3);
    }
}

#[test]
#[ignore = "a soak of some seconds"]
fn long_neighbours_and_zones_equal_brute_force() {
    for seed in 6..150 {
        neighbours_match::<Vec2>(seed, 2);
        neighbours_match::<Vec3>(seed, 3);
        zones_match::<Vec2>(seed, 2);
        zones_match::<Vec3>(seed, 3);
    }
}

#[test]
fn a_point_crosses_a_difference_when_a_fine_walk_does() {
    let (rng, mut crossings) = (&mut Rng::with_seed(3), 0);
    for _ in 0..400 {
        let [(outer, a), (hole, b), (island, c)] = [(); 3].map(|()| random_shape::<Vec2>(rng, 2));
        let holds = |at| a.contains(at) && (!b.contains(at) || c.contains(at));
        let [from, to] = [(); 2].map(|()| vector::<Vec2>(rng, 2, -6.0, 6.0));
        let mut simulation = Simulation::new();
        let zone = simulation.add_zone(Zone::new(outer.without(hole.without(island)))).unwrap();
        let body = simulation.add_body(Body::ball(from, 0.0)).unwrap();
        simulation.move_to(body, to).unwrap();
        simulation.step(TICK).unwrap();
        assert_eq!(simulation.occupants(zone).len(), usize::from(holds(to)));
        let is_noticed = !simulation.passages().is_empty();
        let walk =
            |steps: u32| (0..=steps).any(|step| holds(from.lerp(to, step as f32 / steps as f32)));
        assert_eq!(is_noticed, walk(300) || is_noticed && walk(100_000), "{from} to {to}");
        crossings += usize::from(is_noticed && !holds(to));
    }
    assert!(crossings > 40);
}
