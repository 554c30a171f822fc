//! A ferry crosses a river, seen from above, and its cargo is brought into a warehouse.
//!
//! `cargo run -p osdl-simulation --example ferry_crossing`

use osdl_linear::{
    Direction, FrameId, FrameTree, Kind, Mat3, Rect, Vec2, World, ivec3, uvec3, vec2, vec3,
};
use osdl_simulation::{Body, Journey, Layers, Repeat, Simulation, Storey, Throw, Trajectory, Zone};
use std::time::Duration;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const TICK: Duration = Duration::from_millis(20);

fn main() -> Outcome {
    cross_the_river()?;
    throw_the_rope()?;
    lose_some_cargo()?;
    store_the_barrel()
}

/// A journey in a moving frame, a border that announces its neighbour, and a late listener.
fn cross_the_river() -> Outcome {
    let mut frames = FrameTree::new();
    let deck = frames.add(FrameId::WORLD, Mat3::IDENTITY)?;
    let course = Trajectory::bezier([Vec2::ZERO, vec2(20.0, -15.0), vec2(42.0, 0.0)])?;
    let mut ferry = Journey::new(course, 3.0);
    let mut pacing = Journey::new(Trajectory::line(Vec2::NEG_Y, Vec2::Y)?, 0.8)
        .repeating(Repeat::BackAndForth)
        .in_frame(deck);

    let mut river = Simulation::new();
    let captain = river.add_body(Body::ball(pacing.world_position(&frames)?, 0.3))?;
    let harbour = river.add_zone(Zone::new(Rect::new(40.0, -20.0, 30.0, 40.0)))?;
    river.add_zone(Zone::new(Rect::new(30.0, -20.0, 10.0, 40.0)).bordering([harbour]))?;
    let mut loader = river.approaches().subscribe();

    let mut seconds = 0.0;
    while !ferry.is_done() {
        frames.set_local(deck, Mat3::from_translation(ferry.advance(TICK)))?;
        pacing.advance(TICK);
        river.move_to(captain, pacing.world_position(&frames)?)?;
        river.step(TICK)?;
        seconds += TICK.as_secs_f32();

        while loader.poll().is_some() {
            println!("After {seconds:.1} s the harbour is near: time to load its pictures.");
        }
        if river.passages().iter().any(|passage| passage.zone == harbour && passage.entered) {
            println!("After {seconds:.1} s the captain, pacing her deck, enters it.");
        }
    }

    let mut clerk = river.presences_in(harbour)?.subscribe();
    while let Some(stay) = clerk.poll() {
        let place = river.body(stay.body).ok_or("she has gone")?.position();
        println!("The clerk wakes up late, and still learns that she is there, at {place:.1}.");
    }
    Ok(())
}

/// Aiming, in 3D.
fn throw_the_rope() -> Outcome {
    let (hand, bollard, gravity) =
        (vec3(0.0, 0.0, 1.5), vec3(8.0, 3.0, 2.5), vec3(0.0, 0.0, -9.81));
    for speed in [8.0, 11.0] {
        let Some([flat, lob]) = Throw::at_speed(hand, bollard, speed, gravity) else {
            println!("At {speed} m/s, no throw of the rope reaches the bollard.");
            continue;
        };
        let (short, long) = (flat.duration().as_secs_f32(), lob.duration().as_secs_f32());
        println!("At {speed} m/s, a flat throw takes {short:.2} s and a lob {long:.2} s.");

        let mut air = Simulation::new();
        air.set_gravity(gravity)?;
        let knot = air.add_body(Body::ball(hand, 0.1).with_velocity(lob.velocity()))?;
        for _ in 0..100 {
            air.step(Duration::from_secs_f32(long / 100.0))?;
        }
        let miss = air.body(knot).ok_or("it has gone")?.position().distance(bollard);
        println!("She lobs it, and it lands {miss:.2} m from the mark.");
    }
    Ok(())
}

/// Zones that act on what is in them.
fn lose_some_cargo() -> Outcome {
    let lane = |y: f32| Zone::new(Rect::new(-1.0, y - 1.0, 100.0, 2.0));
    let mut quay = Simulation::new();
    quay.add_zone(lane(0.0).with_wind(vec2(6.0, 0.0), 0.3))?;
    quay.add_zone(lane(5.0).with_current(vec2(1.5, 0.0), 2.0))?;
    quay.add_zone(lane(10.0).with_friction(0.4))?;

    let thing = |y, mass| Body::ball(vec2(0.0, y), 0.2).with_mass(mass);
    let cargo = [
        ("The wind blows a hat", quay.add_body(thing(0.0, 0.1))?),
        ("The wind blows a sack", quay.add_body(thing(0.0, 30.0))?),
        ("The current takes a cork", quay.add_body(thing(5.0, 0.01))?),
        ("The current takes a log", quay.add_body(thing(5.0, 200.0))?),
        (
            "The sand stops a crate in",
            quay.add_body(thing(10.0, 20.0).with_velocity(vec2(4.0, 0.0)))?,
        ),
    ];
    for _ in 0..150 {
        quay.step(TICK)?;
    }
    for (story, id) in cargo {
        println!("{story} {:.1} m.", quay.body(id).ok_or("it has gone")?.position().x);
    }
    Ok(())
}

/// Casting a shape and finding room for it, on one storey of a world.
fn store_the_barrel() -> Outcome {
    let mut warehouse = World::new(uvec3(8, 3, 2))?;
    for y in [0, 2] {
        warehouse.set_thin_wall(ivec3(3, y, 1), Direction::East, Some(Kind::new(0)));
    }
    let walls = Storey::new(&warehouse, 1);
    let mut loft = Simulation::new();
    loft.add_body(Body::cuboid(vec2(6.7, 1.5), Vec2::ONE))?; // a chest

    let (start, way) = (vec2(1.0, 1.5), vec2(4.0, 0.0));
    for (name, radius) in [("tun", 0.7), ("barrel", 0.4)] {
        match loft.cast_shape(&Body::ball(start, radius), way, Layers::ALL, &walls) {
            Some(hit) => {
                println!("The {name} would jam in the doorway after {:.1} m.", hit.distance)
            }
            None => println!("The {name} rolls through the doorway."),
        }
    }

    let barrel = Body::ball(vec2(6.5, 1.5), 0.4);
    let spot = loft.nearest_free_spot(&barrel, 3.0, Layers::ALL, &walls).ok_or("no room")?;
    println!("A chest has its place at {:.1}, so it is set down at {spot:.1}.", barrel.position());
    Ok(())
}
