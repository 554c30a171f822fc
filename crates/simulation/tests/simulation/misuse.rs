//! Stale ids, bad numbers and damaged snapshots.

use std::time::Duration;

use osdl_linear::{Circle, Cone, Polygon, Ray, Rect, Vec2, vec2};
use osdl_simulation::{
    Body, Error, Layers, NoTerrain, Obstacle, Region, Simulation, Solid, Throw, Trajectory, Zone,
};
use serde_json::Value;

use crate::determinism::{Fair, restored};
use crate::{TICK, run, tiles, under};

#[test]
fn a_stale_id_is_refused_even_once_its_slot_is_taken() {
    let mut yard = Simulation::new();
    let make = |yard: &mut Simulation<Vec2>| {
        let shape = Circle::new(Vec2::ZERO, 1.0);
        let body = yard.add_body(Body::ball(Vec2::ZERO, 1.0).solid()).unwrap();
        (
            body,
            yard.add_zone(Zone::new(shape)).unwrap(),
            yard.add_obstacle(Obstacle::new(shape)).unwrap(),
        )
    };
    let (body, zone, obstacle) = make(&mut yard);
    assert!(
        yard.remove_body(body).is_ok()
            && yard.remove_zone(zone).is_ok()
            && yard.remove_obstacle(obstacle).is_ok()
    );
    assert_eq!(make(&mut yard).0.index(), body.index());
    let around = || Zone::new(Circle::new(Vec2::ZERO, 1.0));
    for result in [
        yard.remove_body(body).map(drop),
        yard.teleport(body, Vec2::X),
        yard.apply_force(body, Vec2::X),
        yard.move_and_slide(body, Vec2::X, &NoTerrain).map(drop),
        yard.set_strength(Solid::Obstacle(obstacle), Some(1.0)),
        yard.turn_zone(zone, 1.0),
        yard.presences_in(zone).map(drop),
        yard.add_zone(around().carried_by(body)).map(drop),
        yard.add_zone(around().bordering([zone])).map(drop),
    ] {
        assert!(matches!(result, Err(Error::Unknown(_))), "{result:?}");
    }
    assert!(
        yard.body(body).is_none() && yard.zone(zone).is_none() && yard.occupants(zone).is_empty()
    );
}

#[test]
fn a_bad_number_is_refused_and_changes_nothing() {
    let mut yard = Simulation::new();
    let ball = || Body::ball(Vec2::ZERO, 1.0);
    let pond = || Zone::new(Circle::new(Vec2::ZERO, 1.0));
    let (body, zone) = (yard.add_body(ball().solid()).unwrap(), yard.add_zone(pond()).unwrap());
    let before = serde_json::to_string(&yard).unwrap();
    for bad in [f32::NAN, f32::INFINITY, -1e30] {
        let far = vec2(0.0, bad);
        let bodies = [
            Body::ball(far, 1.0),
            Body::cuboid(Vec2::ZERO, far),
            ball().with_mass(bad),
            ball().with_mass(0.0),
            ball().with_mass(-1.0),
            ball().with_velocity(far),
            ball().with_drag(0.0, bad),
            ball().with_gravity_scale(bad),
            ball().walking(bad),
            ball().with_bounce(bad),
            ball().with_friction(bad),
            ball().one_way(far),
        ];
        let zones = [
            Zone::new(Circle::new(far, 1.0)),
            Zone::new(Polygon::new([Vec2::ZERO, far])),
            Zone::new(Cone::new(Vec2::ZERO, Vec2::X, 2.0, bad)),
            pond().at(far),
            pond().with_wind(far, 1.0),
            pond().with_current(Vec2::X, bad),
            pond().with_friction(bad),
        ];
        let mut results = Vec::from(bodies.map(|body| yard.add_body(body).map(drop)));
        results.extend(zones.map(|zone| yard.add_zone(zone).map(drop)));
        results.extend([
            yard.set_gravity(far),
            yard.teleport(body, far),
            yard.set_velocity(body, far),
            yard.set_mass(body, bad),
            yard.apply_force(body, far),
            yard.apply_impulse(body, far),
            yard.move_and_slide(body, far, &NoTerrain).map(drop),
            yard.set_strength(Solid::Body(body), Some(bad)),
            yard.move_zone(zone, far),
            yard.turn_zone(zone, bad),
            yard.reshape_zone(zone, Rect::new(0.0, 0.0, bad, 1.0)),
            yard.add_obstacle(Obstacle::new(Cone::new(Vec2::ZERO, Vec2::X, 2.0, 1.0))).map(drop),
            Trajectory::spline([Vec2::ZERO, far]).map(drop),
            Trajectory::bezier([Vec2::ZERO]).map(drop),
            Trajectory::arc(Vec2::ZERO, Vec2::X, Vec2::X, 1.0).map(drop),
        ]);
        for (index, result) in results.iter().enumerate() {
            assert!(matches!(result, Err(Error::Invalid { .. })), "case {index} of {bad}");
        }
        let mut found = vec![body];
        yard.bodies_near(far, 1.0, Layers::ALL, &mut found);
        assert_eq!(found, []);
        assert_eq!(yard.cast_ray(Ray::new(far, Vec2::X), 9.0, Layers::ALL, &NoTerrain), None);
        assert_eq!(
            yard.nearest_free_spot(&Body::ball(far, 1.0), 9.0, Layers::ALL, &NoTerrain),
            None
        );
        assert_eq!(Throw::at_speed(Vec2::ZERO, Vec2::X, bad, Vec2::Y), None);
    }
    assert_eq!(yard.step(Duration::MAX), Err(Error::LongStep(Duration::MAX)));
    assert_eq!(serde_json::to_string(&yard).unwrap(), before);
    assert_eq!(
        yard.set_mass(body, 0.0).unwrap_err().to_string(),
        "a mass must be from 1e-9 to 1e9"
    );
}

#[test]
fn the_most_extreme_numbers_allowed_leave_it_finite() {
    let (map, mut storm) = (tiles(&["#/", "-#"]), under(vec2(1e9, -1e9)));
    storm
        .add_zone(
            Zone::new(Circle::new(Vec2::ZERO, 1e9))
                .with_wind(Vec2::splat(1e9), 1e9)
                .with_friction(1e9),
        )
        .unwrap();
    for (mass, size) in [(1e-9, 0.0), (1e9, 1e9), (1.0, 1.0)] {
        for body in [
            Body::ball(Vec2::ONE, size),
            Body::cuboid(Vec2::ZERO, Vec2::splat(size)).walking(1.5),
            Body::ball(Vec2::X, size).solid().with_drag(1e9, 1e9),
        ] {
            let id = storm.add_body(body.with_mass(mass).with_gravity_scale(1e9)).unwrap();
            storm.set_strength(Solid::Body(id), Some(1e9)).unwrap();
            storm.apply_force(id, Vec2::splat(-1e9)).unwrap();
            storm.apply_impulse(id, Vec2::splat(1e9)).unwrap();
        }
    }
    for time in [Duration::ZERO, Duration::from_nanos(1), Duration::from_secs(1), TICK].repeat(4) {
        storm.step_on(&map, time).unwrap();
        assert!(
            restored(&storm)
                .bodies()
                .all(|(_, body)| body.position().is_finite() && body.velocity().is_finite())
        );
    }
}

#[test]
fn a_region_nested_without_end_is_refused_but_a_long_chain_is_not() {
    let disc = |x: u32| Region::from(Circle::new(vec2(x as f32, 0.0), 0.4));
    let nested = (0..100_000).fold(disc(0), |inner, x| disc(x).without(inner));
    let chain = (1..1000).fold(disc(0), |all, x| all.with(disc(x)));
    let mut field = Simulation::new();
    assert!(field.add_zone(Zone::new(nested)).unwrap_err().to_string().contains("nested"));
    assert!(
        field.add_zone(Zone::new((0..500).fold(chain, |all, x| all.without(disc(2 * x))))).is_ok()
    );
}

/// Every way to reach a value within `value`.
fn paths(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(key, item)| paths(item, format!("{path}/{key}"), all)),
        Value::Object(items) => {
            items.iter().for_each(|(key, item)| paths(item, format!("{path}/{key}"), all))
        }
        _ => {}
    }
    all.push(path);
}

#[test]
fn a_damaged_snapshot_is_refused_or_goes_on() {
    let mut fair = Fair::new();
    (0..200).for_each(|step| fair.step(step, &mut 1));
    let (whole, mut all, mut refused) =
        (serde_json::to_value(&fair.simulation).unwrap(), Vec::new(), 0);
    paths(&whole, String::new(), &mut all);
    for (path, damage) in
        all.iter().flat_map(|path| ["0", "7", "-1e30", "null", "[]"].map(|damage| (path, damage)))
    {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(path).unwrap() = damage.parse().unwrap();
        let Ok(mut simulation) = serde_json::from_value::<Simulation<Vec2>>(damaged) else {
            refused += 1;
            continue;
        };
        simulation.add_body(Body::ball(Vec2::ONE, 1.0)).unwrap();
        run(&mut simulation, &NoTerrain, 2);
        assert!(
            simulation.bodies().all(|(_, body)| body.position().is_finite()),
            "{path} = {damage}"
        );
    }
    assert!(refused > all.len());
}
