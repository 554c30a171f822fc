use super::*;

#[test]
fn bodies_and_zones() -> Outcome {
    let Services { side_view, world: (world, _), in_world: (mut cellar, barrel), .. } = services()?;
    let (mut level, tiles, [runner, chest, lift, gone], [pond, gate], plank) = side_view;
    let place = |level: &Simulation<Vec2>, id| level.body(id).unwrap().position();
    assert_near(place(&level, runner), vec2(4.0, 3.5));
    assert!(level.body(runner).is_some_and(|it| it.tag() == 77 && it.ground().is_some()));
    assert!(level.body(gone).is_none() && level.zones().count() == 3);
    assert_eq!((level.occupants(pond), level.occupants(gate)), (&[runner][..], &[][..]));
    assert_eq!(level.load(plank).map(f32::round), Some(800.0));
    assert_eq!(level.presences_in(pond)?.in_progress().len(), 1);

    level.set_mass(chest, 100.0)?;
    let (mut passages, mut broken) = (Vec::new(), Vec::new());
    for _ in 0..150 {
        level.set_velocity(runner, vec2(3.0, 0.0))?;
        level.step_on(&tiles, TICK)?;
        passages.extend(level.passages().iter().map(|it| (it.zone, it.entered)));
        broken.extend(level.collapses().iter().map(|it| it.solid));
    }
    assert_eq!((passages, broken), (vec![(pond, false), (gate, true), (gate, false)], vec![plank]));
    assert_near(place(&level, runner), vec2(10.5, 3.5));
    assert_near(place(&level, chest), vec2(1.0, 3.5));
    assert_near(place(&level, lift), vec2(8.0, -4.0));

    cellar.step_on(&world, TICK)?;
    assert!(cellar.body(barrel).unwrap().position().abs_diff_eq(vec3(0.5, 1.5, 0.25), 0.01));
    assert_eq!(cellar.load(Solid::Floor(ivec3(0, 1, 0))).map(f32::round), Some(300.0));

    let (mut journey, throw) = services()?.journey;
    assert_near(journey.position(), vec2(6.0, 0.0));
    assert_near(journey.advance(SECOND), vec2(4.0, 0.0));
    assert_near(throw.at(SECOND / 2), vec2(5.0, -1.25));
    Ok(())
}

#[test]
fn rigid_bodies() -> Outcome {
    let (mut yard, [chest, ball, wheel], hinge) = services()?.rigid;
    let state = |yard: &RigidSimulation, id| yard.body(id).unwrap();
    assert_near(state(&yard, ball).velocity, vec2(0.0, 10.0));
    assert_eq!((state(&yard, chest).mass.round(), state(&yard, wheel).spin.round()), (20.0, 2.0));
    yard.set_motor(hinge, -1.0, 1000.0)?;
    (0..100).try_for_each(|_| yard.step(TICK))?;
    assert_near(state(&yard, chest).position, vec2(-3.0, -0.5));
    assert_near(state(&yard, ball).position, vec2(0.0, -0.5));
    assert_near(state(&yard, wheel).position, vec2(5.0, -3.0));
    assert_eq!(state(&yard, wheel).spin.round(), -1.0);
    Ok(())
}
