//! Solid bodies that follow one another.

use osdl_linear::{Rect, Vec2, vec2};
use osdl_simulation::{Body, BodyId, Layers, NoTerrain, Obstacle, Simulation};

use crate::{G, run, under};

/// Fifty crates a centimetre apart, which go 10 cm a tick, added in a random order.
fn queue(simulation: &mut Simulation<Vec2>, seed: u64) -> Vec<(BodyId, f32)> {
    let mut places: Vec<f32> = (0..50).map(|place| place as f32 * 1.01).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut places);
    let body = |x| Body::cuboid(vec2(x, -0.5), Vec2::ONE).with_velocity(vec2(6.0, 0.0)).solid();
    places.into_iter().map(|x| (simulation.add_body(body(x)).unwrap(), x)).collect()
}

#[test]
fn a_close_queue_keeps_its_speed_whatever_the_order_of_its_ids() {
    for seed in 0..10 {
        let mut road = under(vec2(0.0, G * (seed % 2) as f32));
        road.add_obstacle(Obstacle::new(Rect::new(-10.0, 0.0, 100.0, 1.0))).unwrap();
        let crates = queue(&mut road, seed);
        run(&mut road, &NoTerrain, 60);
        for (id, start) in crates {
            let gone = road.body(id).unwrap().position().x - start;
            assert!((gone - 6.0).abs() < 0.01, "seed {seed}: the crate from {start} went {gone}");
        }
    }
}

#[test]
fn a_queue_closes_up_at_a_wall_in_one_step() {
    let mut road = Simulation::new();
    road.add_obstacle(Obstacle::new(Rect::new(50.0, -5.0, 1.0, 10.0))).unwrap();
    let crates = queue(&mut road, 1);
    run(&mut road, &NoTerrain, 1);
    for (id, start) in crates {
        let expected = (start + 0.1).min(0.5 + (start / 1.01).round());
        assert!((road.body(id).unwrap().position().x - expected).abs() < 0.01, "from {start}");
    }
}

#[test]
fn a_body_passes_what_it_is_no_longer_blocked_by() {
    let mut road = Simulation::new();
    road.add_obstacle(Obstacle::new(Rect::new(2.0, -5.0, 1.0, 10.0))).unwrap();
    let cart = road.add_body(Body::cuboid(Vec2::ZERO, Vec2::ONE).solid()).unwrap();
    assert_eq!(road.move_and_slide(cart, vec2(4.0, 0.0), &NoTerrain), Ok(vec2(1.5, 0.0)));
    road.set_blocked_by(cart, Layers::NONE).unwrap();
    assert_eq!(road.move_and_slide(cart, vec2(4.0, 0.0), &NoTerrain), Ok(vec2(4.0, 0.0)));
}
