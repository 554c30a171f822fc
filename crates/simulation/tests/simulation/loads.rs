use osdl_linear::{Block, Kind, Rect, Vec2, World, ivec2, ivec3, uvec3, vec2, vec3};
use osdl_simulation::{Body, NoTerrain, Obstacle, Solid};

use crate::{G, TICK, assert_within_1_percent, run, tiles, under};

#[test]
fn the_armoured_prince_falls_a_storey_where_the_page_walked() {
    let mut keep = World::from_fn(uvec3(6, 1, 2), |_, cell| {
        (cell.floor, cell.ceiling) = (Some(Kind::new(0)), Some(Kind::new(0)));
    })
    .unwrap();
    let (boards, mut collapses) = (ivec3(2, 0, 1), Vec::new());
    let mut simulation = under(vec3(0.0, 0.0, -G));
    simulation.set_strength(Solid::Floor(boards), Some(80.0 * G)).unwrap();
    for (mass, storey) in [(45.0, 1.0), (115.0, 0.0)] {
        let walker =
            Body::cuboid(vec3(0.5, 0.5, 1.4), vec3(0.4, 0.4, 0.8)).with_mass(mass).walking(0.8);
        let id = simulation.add_body(walker).unwrap();
        for _ in 0..240 {
            simulation
                .set_velocity(id, simulation.body(id).unwrap().velocity().with_x(1.0))
                .unwrap();
            simulation.step_on(&keep, TICK).unwrap();
            collapses.extend_from_slice(simulation.collapses());
        }
        assert!((simulation.remove_body(id).unwrap().bounds().min.z - storey).abs() < 1e-4);
    }
    let [collapse] = collapses[..] else { panic!("{collapses:?}") };
    assert!(collapse.solid == Solid::Floor(boards) && collapse.load > 80.0 * G);
    collapse.remove_from(&mut keep);
    assert_eq!((keep[boards].floor, keep[boards.with_z(0)].ceiling), (None, None));
}

#[test]
fn a_stack_weighs_on_the_floor_and_is_shared_by_area() {
    let (map, mut store) = (tiles(&["...", "...", "...", "###"]), under(vec2(0.0, G)));
    let floor = [0, 1, 2].map(|x| Solid::Tile(ivec2(x, 3)));
    let mut add = |y, mass| {
        store.add_body(Body::cuboid(vec2(1.25, y), Vec2::ONE).with_mass(mass).solid()).unwrap()
    };
    let [top, _, bottom] = [add(0.2, 5.0), add(1.3, 15.0), add(2.4, 20.0)];
    for solid in floor.into_iter().chain([Solid::Body(bottom)]) {
        store.set_strength(solid, Some(1e4)).unwrap();
    }
    run(&mut store, &map, 60);
    for (solid, mass) in
        floor.into_iter().zip([10.0, 30.0, 0.0]).chain([(Solid::Body(bottom), 20.0)])
    {
        assert_within_1_percent(store.load(solid).unwrap(), mass * G);
    }
    store.remove_body(top).unwrap();
    run(&mut store, &map, 1);
    assert_within_1_percent(store.load(Solid::Body(bottom)).unwrap(), 15.0 * G);
    assert_eq!(store.load(Solid::Body(top)), None);
}

#[test]
fn a_shelf_holds_up_to_its_strength_and_breaks_past_it() {
    let mut shop = under(vec2(0.0, G));
    let [shelf, floor] =
        [0.0, 3.0].map(|y| shop.add_obstacle(Obstacle::new(Rect::new(-3.0, y, 6.0, 0.1))).unwrap());
    shop.set_strength(Solid::Obstacle(shelf), Some(20.1 * G)).unwrap();
    let jars = [-1.0, 1.0]
        .map(|x| shop.add_body(Body::ball(vec2(x, -0.5), 0.5).with_mass(10.0).solid()).unwrap());
    run(&mut shop, &NoTerrain, 60);
    assert!(shop.obstacle(shelf).is_some());
    shop.set_mass(jars[0], 10.2).unwrap();
    run(&mut shop, &NoTerrain, 60);
    assert!(shop.obstacle(shelf).is_none());
    assert!(
        jars.iter()
            .all(|&jar| shop.body(jar).unwrap().ground().unwrap().solid == Solid::Obstacle(floor))
    );
}

#[test]
fn a_broken_tile_stops_nothing_until_it_is_mended() {
    let (map, mut level, tile) =
        (tiles(&[".", "#"]), under(vec2(0.0, G)), Solid::Tile(ivec2(0, 1)));
    level.set_strength(tile, Some(1.0)).unwrap();
    let id = level.add_body(Body::ball(vec2(0.5, 0.5), 0.3).solid()).unwrap();
    run(&mut level, &map, 90);
    assert!(level.body(id).unwrap().position().y > 3.0);
    level.set_strength(tile, None).unwrap();
    level.teleport(id, vec2(0.5, 0.5)).unwrap();
    run(&mut level, &map, 90);
    assert_eq!(level.body(id).unwrap().ground().unwrap().solid, tile);
}

#[test]
fn a_pillar_takes_down_the_floor_that_lies_on_it() {
    let mut keep =
        World::from_fn(uvec3(3, 3, 2), |_, cell| cell.floor = Some(Kind::new(0))).unwrap();
    let (pillar, mut simulation) = (ivec3(1, 1, 0), under(vec3(0.0, 0.0, -G)));
    keep[pillar].block = Block::Wall(Kind::new(0));
    simulation.set_strength(Solid::Block(pillar), Some(10.0 * G)).unwrap();
    let anvil = Body::ball(vec3(1.5, 1.5, 1.3), 0.3).with_mass(50.0).solid();
    let anvil = simulation.add_body(anvil).unwrap();
    for _ in 0..60 {
        simulation.step_on(&keep, TICK).unwrap();
        simulation.collapses().iter().for_each(|collapse| collapse.remove_from(&mut keep));
    }
    assert_eq!(simulation.body(anvil).unwrap().ground().unwrap().solid, Solid::Floor(pillar));
}

#[test]
fn a_floor_that_lies_on_a_wall_breaks_and_leaves_the_wall() {
    let mut keep =
        World::from_fn(uvec3(3, 3, 2), |_, cell| cell.floor = Some(Kind::new(0))).unwrap();
    let (pillar, boards) = (ivec3(1, 1, 0), ivec3(1, 1, 1));
    keep[pillar].block = Block::Wall(Kind::new(0));
    let mut simulation = under(vec3(0.0, 0.0, -G));
    simulation.set_strength(Solid::Floor(boards), Some(60.0 * G)).unwrap();
    let anvil = Body::ball(vec3(1.5, 1.5, 1.3), 0.3).with_mass(50.0).solid();
    let anvil = simulation.add_body(anvil).unwrap();
    run(&mut simulation, &keep, 10);
    assert_within_1_percent(simulation.load(Solid::Floor(boards)).unwrap(), 50.0 * G);

    simulation.set_mass(anvil, 70.0).unwrap();
    run(&mut simulation, &keep, 1);
    let [collapse] = simulation.collapses()[..] else { panic!("the floor held") };
    collapse.remove_from(&mut keep);
    run(&mut simulation, &keep, 10);
    assert_eq!(keep[boards].floor, None);
    assert_eq!(simulation.body(anvil).unwrap().ground().unwrap().solid, Solid::Block(pillar));
}
