use osdl_linear::{
    Block, Circle, Direction, Grid, Kind, Polygon, Rect, Segment, Shape, Vec2, Vec3, World, ivec2,
    ivec3, uvec2, uvec3, vec2, vec3,
};
use osdl_simulation::{
    Body, BodyId, Layers, NoTerrain, Obstacle, Simulation, Solid, Storey, Tile, Tiles, Zone,
};

use crate::{G, TICK, between, point, run, tiles, under};

const STONE: Kind = Kind::new(0);

fn both_shapes(at: Vec2, width: f32) -> [Body<Vec2>; 2] {
    [Body::cuboid(at, Vec2::splat(width)), Body::ball(at, width / 2.0)]
}

/// One step at a level `speed`.
fn stride(level: &mut Simulation<Vec2>, map: &Tiles, id: BodyId, speed: f32) -> Body<Vec2> {
    level.set_velocity(id, level.body(id).unwrap().velocity().with_x(speed)).unwrap();
    level.step_on(map, TICK).unwrap();
    level.body(id).unwrap().clone()
}

#[test]
fn no_seam_snags_a_body_pressed_along_a_wall() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for (origin, size) in [(0.0, 1.0), (-777.7, 0.3), (5000.0, 32.0)] {
        let grid = Grid::filled(uvec2(200, 1), Tile::Block).unwrap();
        let wall = Tiles::new(grid, Vec2::splat(origin), size).unwrap();
        for body in both_shapes(Vec2::splat(origin) + vec2(1.0, -0.4) * size, 0.8 * size) {
            let mut room = Simulation::new();
            let id = room.add_body(body.solid()).unwrap();
            for _ in 0..600 {
                let way = vec2(between(rng, 0.0, 0.5), between(rng, 0.0, 1.0).powi(8)) * size;
                let gone = room.move_and_slide(id, way, &wall).unwrap();
                assert!((gone.x - way.x).abs() < 2e-3 * size, "{gone} of {way}");
                assert!((room.body(id).unwrap().bounds().max.y - origin).abs() < 5e-3 * size);
            }
        }
    }
}

#[test]
fn a_body_as_wide_as_a_corridor_goes_down_it() {
    let map = tiles(&["########", "........", "########"]);
    for body in both_shapes(vec2(0.5, 1.5), 1.0) {
        let mut room = Simulation::new();
        let id = room.add_body(body.solid()).unwrap();
        assert!(
            room.move_and_slide(id, vec2(7.0, 2.0), &map)
                .unwrap()
                .abs_diff_eq(vec2(7.0, 0.0), 1e-4)
        );
    }
}

#[test]
fn nothing_leaves_a_thin_pen_or_overlaps_at_any_speed() {
    shake_pens(12);
}

#[test]
#[ignore = "a soak of some seconds"]
fn long_nothing_leaves_a_thin_pen_or_overlaps_at_any_speed() {
    shake_pens(1000);
}

fn shake_pens(rounds: usize) {
    let rng = &mut fastrand::Rng::with_seed(7);
    for round in 0..rounds {
        let corner = |step: u8| {
            Vec2::from_angle(f32::from(step) * 0.628)
                * if step.is_multiple_of(2) { 30.0 } else { 9.0 }
        };
        let star = Polygon::new((0..10).map(corner));
        let mut pen = under(vec2(0.0, if round % 2 == 0 { G } else { 0.0 }));
        assert!(star.edges().all(|edge| pen.add_obstacle(Obstacle::new(edge)).is_ok()));
        let post = Circle::new(vec2(0.0, 4.0), 1.0);
        pen.add_obstacle(Obstacle::new(post)).unwrap();
        let mut bodies = vec![Body::ball(vec2(0.0, -3.0), 0.0).solid().with_layers(Layers::NONE)];
        bodies.extend(
            both_shapes(vec2(-3.0, 0.0), 1.0)
                .into_iter()
                .skip(round % 2)
                .take(1)
                .map(|body| body.walking(0.8)),
        );
        bodies.extend([
            Body::cuboid(Vec2::ZERO, vec2(2.0, 0.5)).solid(),
            Body::ball(vec2(3.0, 0.0), 0.7).solid().with_bounce(1.0),
        ]);
        let ids: Vec<_> = bodies.into_iter().map(|body| pen.add_body(body).unwrap()).collect();
        for _ in 0..150 {
            for &id in &ids {
                pen.set_velocity(id, point(rng, -1.0, 1.0) * 10_f32.powf(between(rng, 0.0, 9.0)))
                    .unwrap();
            }
            pen.step(TICK).unwrap();
            let core = |index: usize| -> Box<dyn Shape<Vec2>> {
                let body = pen.body(ids[index]).unwrap();
                match index == 3 || index == 1 && round % 2 == 1 {
                    true => Box::new(Circle::new(body.position(), body.size().x / 2.0 - 0.01)),
                    false => Box::new(body.bounds().grown(-0.01)),
                }
            };
            for (index, &id) in ids.iter().enumerate() {
                assert!(
                    star.contains(pen.body(id).unwrap().position()),
                    "round {round}, body {index}"
                );
                assert!(
                    star.edges().all(|edge| !core(index).intersects(&edge)),
                    "round {round}, body {index}"
                );
                assert!(!core(index).intersects(&post));
                assert!(
                    (0..index).all(|other| !core(index).intersects(&*core(other))),
                    "round {round}, body {index}"
                );
            }
        }
    }
}

#[test]
fn characters_stop_each_other_only_on_the_layers_that_they_heed() {
    const GHOSTS: Layers = Layers::only(1);
    let mut hall = Simulation::new();
    let hero = hall.add_body(Body::ball(Vec2::ZERO, 0.5).solid().blocked_by(!GHOSTS)).unwrap();
    hall.add_body(Body::ball(vec2(3.0, 0.0), 0.5).solid().with_layers(GHOSTS)).unwrap();
    hall.add_obstacle(Obstacle::new(Rect::new(5.0, -1.0, 1.0, 2.0)).with_layers(GHOSTS)).unwrap();
    let guard = hall.add_body(Body::ball(vec2(9.0, 0.0), 0.5).solid()).unwrap();
    assert_eq!(hall.move_and_slide(hero, vec2(50.0, 0.0), &NoTerrain), Ok(vec2(8.0, 0.0)));
    let [contact] = hall.body(hero).unwrap().contacts() else { panic!("one contact") };
    assert_eq!((contact.solid, contact.normal), (Solid::Body(guard), Vec2::NEG_X));
}

#[test]
fn a_walker_keeps_its_speed_and_its_footing_over_a_hill_and_stands_still_on_it() {
    let map = tiles(&["............", "..../#>.....", ".../###>....", "############"]);
    for body in both_shapes(vec2(1.0, 2.7), 0.6) {
        let mut level = under(vec2(0.0, 30.0));
        let id = level.add_body(body.walking(0.8)).unwrap();
        run(&mut level, &map, 1);
        let mut highest = f32::MAX;
        for step in 1..=90 {
            let hero = stride(&mut level, &map, id, 6.0);
            assert!(hero.ground().is_some(), "in the air at {}", hero.position());
            assert!(
                (hero.position().x - 1.0 - 0.1 * step as f32).abs() < 0.01,
                "{step}: {}",
                hero.position()
            );
            highest = highest.min(hero.bounds().max.y);
        }
        assert!((highest - 1.0).abs() < 1e-3);
        level.teleport(id, vec2(3.5, 1.0)).unwrap();
        let rests: Vec<_> =
            (0..120).map(|_| stride(&mut level, &map, id, 0.0).position()).collect();
        assert!(
            rests[40].abs_diff_eq(rests[119], 1e-4) && (rests[119].x - 3.5).abs() < 2e-3,
            "{}",
            rests[119]
        );
    }
}

#[test]
fn a_walker_cannot_climb_or_cling_to_a_steep_slope() {
    let map = tiles(&["..../", ".../#", "../##", "#####"]);
    let mut level = under(vec2(0.0, G));
    let id = level.add_body(Body::cuboid(vec2(3.0, 0.0), Vec2::splat(0.6)).walking(0.5)).unwrap();
    let hero = (0..240).map(|_| stride(&mut level, &map, id, 5.0)).last().unwrap();
    assert!(hero.position().abs_diff_eq(vec2(1.7, 2.7), 0.01), "{}", hero.position());
    assert_eq!(hero.ground().unwrap().normal, Vec2::NEG_Y);
}

#[test]
fn a_platform_is_jumped_through_stood_on_and_dropped_through() {
    let ledge = Obstacle::new(Segment::new(vec2(0.0, 1.0), vec2(3.0, 1.0))).one_way(Vec2::NEG_Y);
    for (top, obstacle) in [("---", None), ("...", Some(ledge))] {
        let map = tiles(&["...", top, "...", "###"]);
        for body in both_shapes(vec2(1.0, 2.6), 0.8) {
            let mut level = under(vec2(0.0, G));
            obstacle.iter().for_each(|ledge| drop(level.add_obstacle(ledge.clone())));
            let id = level.add_body(body.walking(0.8).with_velocity(vec2(0.0, -8.0))).unwrap();
            for (feet, drops) in [(1.0, true), (3.0, false)] {
                run(&mut level, &map, 120);
                assert!((level.body(id).unwrap().bounds().max.y - feet).abs() < 1e-4);
                assert_eq!(level.drop_through(id, &map), Ok(drops));
            }
        }
    }
}

#[test]
fn a_ceiling_ends_a_jump() {
    let map = tiles(&["###", "...", "...", "###"]);
    let mut level = under(vec2(0.0, G));
    let hero = Body::cuboid(vec2(1.5, 2.5), Vec2::ONE).walking(0.8).with_velocity(vec2(0.0, -90.0));
    let id = level.add_body(hero).unwrap();
    run(&mut level, &map, 1);
    let hero = level.body(id).unwrap();
    assert_eq!((hero.velocity(), hero.ground()), (Vec2::ZERO, None));
    assert_eq!(hero.contacts()[0].solid, Solid::Tile(ivec2(1, 0)));
}

#[test]
fn a_lift_carries_a_stack_and_a_fast_wall_shoves() {
    let mut shaft = under(vec2(0.0, G));
    let top = shaft.add_body(Body::cuboid(vec2(0.0, -1.6), Vec2::ONE).walking(0.8)).unwrap();
    shaft.add_body(Body::cuboid(vec2(0.0, -0.6), Vec2::ONE).solid()).unwrap();
    let lift = shaft
        .add_body(Body::cuboid(Vec2::ZERO, vec2(3.0, 0.2)).driven().one_way(Vec2::NEG_Y))
        .unwrap();
    run(&mut shaft, &NoTerrain, 2);
    for velocity in [vec2(3.0, -20.0), vec2(-5.0, 30.0), vec2(9.0, 0.0)] {
        shaft.set_velocity(lift, velocity).unwrap();
        run(&mut shaft, &NoTerrain, 30);
        let above = shaft.body(top).unwrap().position() - shaft.body(lift).unwrap().position();
        assert!(above.abs_diff_eq(vec2(0.0, -1.6), 1e-3), "{above}");
    }

    let mut trap = Simulation::new();
    let thief = trap.add_body(Body::ball(vec2(5.0, 0.0), 0.5).solid()).unwrap();
    trap.add_body(
        Body::cuboid(Vec2::ZERO, vec2(0.2, 4.0)).driven().with_velocity(vec2(1200.0, 0.0)),
    )
    .unwrap();
    trap.step(TICK).unwrap();
    assert!(trap.body(thief).unwrap().position().abs_diff_eq(vec2(20.6, 0.0), 1e-3));
}

#[test]
fn a_body_put_in_a_wall_comes_out_the_nearest_way() {
    let mut room = Simulation::new();
    let id = room.add_body(Body::ball(vec2(1.2, 0.9), 0.3).solid()).unwrap();
    room.step_on(&tiles(&["###", "..."]), TICK).unwrap();
    assert!(room.body(id).unwrap().position().abs_diff_eq(vec2(1.2, 1.3), 1e-4));
}

#[test]
fn a_ricochet_through_a_zone_and_back_is_noticed() {
    let mut range = Simulation::new();
    range.add_obstacle(Obstacle::new(Rect::new(10.0, -1.0, 1.0, 2.0))).unwrap();
    range.add_zone(Zone::new(Rect::new(5.0, -1.0, 0.01, 2.0))).unwrap();
    let bullet =
        Body::ball(Vec2::ZERO, 0.01).solid().with_bounce(1.0).with_velocity(vec2(1200.0, 0.0));
    let bullet = range.add_body(bullet).unwrap();
    range.step(TICK).unwrap();
    assert!(range.body(bullet).unwrap().position().x < 0.1);
    assert_eq!(range.passages().len(), 2);
}

#[test]
fn a_storey_stops_a_body_at_walls_thin_walls_shut_doors_and_its_rim() {
    let mut world = World::new(uvec3(6, 5, 2)).unwrap();
    let door = |open| Block::door(STONE, Direction::East, open);
    world[ivec3(3, 0, 1)].block = Block::Wall(STONE);
    world.set_thin_wall(ivec3(3, 1, 1), Direction::East, Some(STONE));
    world[ivec3(3, 2, 1)].block = door(100);
    world[ivec3(3, 3, 1)].block = door(255);
    world[ivec3(3, 4, 0)].block = Block::Wall(STONE);
    for (y, stop, solid) in [
        (0.5, 3.0, Solid::Block(ivec3(3, 0, 1))),
        (1.5, 4.0, Solid::ThinWall(ivec3(4, 1, 1), Direction::West)),
        (2.5, 3.5, Solid::Block(ivec3(3, 2, 1))),
        (3.5, 6.0, Solid::Rim),
        (4.5, 6.0, Solid::Rim),
    ] {
        let mut flat = Simulation::new();
        let id = flat.add_body(Body::ball(vec2(0.5, y), 0.25).solid()).unwrap();
        flat.move_and_slide(id, vec2(1e6, 0.0), &Storey::new(&world, 1)).unwrap();
        let mut deep = Simulation::new();
        let twin = deep.add_body(Body::ball(vec3(0.5, y, 1.5), 0.25).solid()).unwrap();
        deep.move_and_slide(twin, vec3(1e6, 0.0, 0.0), &world).unwrap();
        let (flat, deep) = (flat.body(id).unwrap(), deep.body(twin).unwrap());
        assert_eq!([flat.bounds().max.x, deep.bounds().max.x], [stop; 2]);
        assert_eq!([flat.contacts()[0].solid, deep.contacts()[0].solid], [solid; 2]);
    }
}

#[test]
fn a_walker_takes_a_ramp_to_the_next_storey_in_each_direction() {
    for rising in Direction::CARDINAL {
        let (middle, ahead) = (ivec3(3, 3, 0), rising.offset().extend(0));
        let mut world = World::from_fn(uvec3(7, 7, 2), |at, cell| {
            cell.floor = (at.z == 0 || (at - middle).dot(ahead) > 0).then_some(STONE);
        })
        .unwrap();
        world[middle].block = Block::ramp(STONE, rising);
        let start = (middle - 2 * ahead).as_vec3() + vec3(0.5, 0.5, 0.25);
        for body in [Body::cuboid(start, Vec3::splat(0.5)), Body::ball(start, 0.25)] {
            let mut keep = under(vec3(0.0, 0.0, -G));
            let id = keep.add_body(body.walking(0.8)).unwrap();
            for _ in 0..120 {
                keep.set_velocity(id, ahead.as_vec3() * 2.0).unwrap();
                keep.step_on(&world, TICK).unwrap();
                assert!(keep.body(id).unwrap().ground().is_some());
            }
            let end = keep.body(id).unwrap().position();
            assert!(end.abs_diff_eq(start + ahead.as_vec3() * 4.0 + Vec3::Z, 0.02), "{end}");
        }
    }
}
