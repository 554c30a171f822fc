//! A keg bounces down the cellar stairs, and each contact makes a noise as loud as it was hard.
//!
//! `cargo run -p osdl-simulation --features rigid --example cellar_stairs`

use osdl_event::Listener;
use osdl_linear::{Circle, Rect, Vec2, vec2};
use osdl_simulation::{Error, Material, RigidBody, RigidContact, RigidSimulation};
use std::{collections::BTreeMap, time::Duration};

const TICK: Duration = Duration::from_millis(10);
const OAK: Material = Material::new().with_density(40.0).with_bounce(0.3);

fn main() -> Result<(), Error> {
    let mut cellar = RigidSimulation::new();
    cellar.set_gravity(vec2(0.0, 9.81))?;

    let stone = |x, y, width| RigidBody::new(Rect::new(x, y, width, 1.0)).fixed();
    let keg = RigidBody::new(Circle::new(Vec2::ZERO, 0.25)).with_material(OAK);
    let jug = RigidBody::new(Rect::new(-0.1, -0.4, 0.2, 0.4)).with_mass(1.0);
    let mut names = BTreeMap::new();
    for (name, body) in [
        ("keg", keg.at(vec2(0.5, -0.6)).with_velocity(vec2(2.0, 0.0))),
        ("jug", jug.at(vec2(6.0, 1.5))),
        ("landing", stone(0.0, 0.0, 1.5)),
        ("upper step", stone(1.5, 0.5, 1.0)),
        ("lower step", stone(2.5, 1.0, 1.0)),
        ("floor", stone(3.5, 1.5, 20.0)),
    ] {
        names.insert(cellar.add_body(body)?, name);
    }

    // The cook upstairs hears only what is loud.
    let mut cook = Listener::new().with_filter(|contact: &RigidContact| contact.speed > 3.0);
    cook.subscribe(&cellar);

    for tick in 1..=400 {
        cellar.step(TICK)?;
        let seconds = (TICK * tick).as_secs_f32();
        for contact in cellar.contacts().iter().filter(|contact| contact.speed > 0.5) {
            let [one, other] = contact.bodies.map(|id| names[&id]);
            println!("{seconds:.2} s: the {one} hits the {other} at {:.1} m/s.", contact.speed);
        }
        cook.for_each(|noise| println!("        The cook hears it, from {:.1}.", noise.point));
    }
    Ok(())
}
