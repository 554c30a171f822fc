use fastrand::Rng;
use osdl_behaviour::{
    FieldOfView, Opacity, Storey, illuminate, is_line_clear, is_line_clear_in, line_of_sight,
    reveal,
};
use osdl_linear::glam::DVec2;
use osdl_linear::{
    Block, Direction, Grid, IVec2, Kind, Sight, Vec2, Vec3, World, ivec2, ivec3, uvec2, uvec3,
    vec2, vec3,
};

const STONE: Kind = Kind::new(0);
const GLASS: Kind = Kind::new(1);
const SIDE: i32 = 14;

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE))
}

fn ruin(random: &mut Rng) -> World {
    let mut world = World::new(uvec3(SIDE as u32, SIDE as u32, 1)).unwrap();
    let (walls, thin_walls) = (random.f32() * 0.25, random.f32() * 0.3 - 0.1);
    for at in cells().map(|cell| cell.extend(0)) {
        if random.f32() < walls {
            world[at].block = Block::Wall(STONE);
        } else if random.f32() < thin_walls {
            world.set_thin_wall(at, random.choice(Direction::CARDINAL).unwrap(), Some(STONE));
        }
    }
    world
}

/// The sides of the walls, and the thin walls, with the cell that each belongs to if it is a wall.
fn faces(world: &World) -> Vec<([DVec2; 2], Option<IVec2>)> {
    let face = |cell: IVec2, side: Direction| {
        let out = side.offset().as_dvec2() / 2.0;
        [out + out.perp(), out - out.perp()].map(|corner| cell.as_dvec2() + 0.5 + corner)
    };
    let walls = cells().filter(|cell| world[cell.extend(0)].block.is_solid());
    let walls =
        walls.flat_map(|cell| Direction::CARDINAL.map(|side| (face(cell, side), Some(cell))));
    walls.chain(world.thin_walls().map(|(at, side, _)| (face(at.truncate(), side), None))).collect()
}

/// Whether the line, moved a hair to its left or to its right, crosses no face.
fn brute_force(faces: &[([DVec2; 2], Option<IVec2>)], from: DVec2, to: DVec2) -> bool {
    let ends = [from, to].map(|point| Some(point.floor().as_ivec2()));
    let parts = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    [1e-10, -1e-10].into_iter().any(|hair| {
        let line = [from, to].map(|end| end + (to - from).perp() * hair);
        faces
            .iter()
            .all(|(face, wall)| ends.contains(wall) || !(parts(line, *face) && parts(*face, line)))
    })
}

#[test]
fn lines_and_fields_of_view_match_a_test_of_every_wall() {
    let (mut random, mut view, mut answers) = (Rng::with_seed(1), FieldOfView::new(), [0; 2]);
    for _ in 0..200 {
        let world = ruin(&mut random);
        let (map, faces) = (Storey::new(&world, 0), faces(&world));
        let (eye, radius) = (ivec2(random.i32(0..SIDE), random.i32(0..SIDE)), random.i32(0..20));
        view.update(&map, eye, radius as f32);
        assert!(view.cells().iter().copied().eq(cells().filter(|&cell| view.contains(cell))));
        for cell in cells() {
            let expected = brute_force(&faces, eye.as_dvec2() + 0.5, cell.as_dvec2() + 0.5);
            assert_eq!(
                [line_of_sight(&map, eye, cell), line_of_sight(&map, cell, eye)],
                [expected; 2]
            );
            let is_near = eye.distance_squared(cell) <= radius * radius;
            if !map.is_opaque(cell) || expected || !is_near {
                assert_eq!(view.contains(cell), expected && is_near, "{eye} to {cell}");
            }
            answers[usize::from(expected)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 5000));
}

#[test]
fn lines_between_any_points_match_a_test_of_every_wall() {
    let mut random = Rng::with_seed(2);
    for _ in 0..100 {
        let world = ruin(&mut random);
        let faces = faces(&world);
        for _ in 0..50 {
            let [from, to] =
                [(); 2].map(|()| vec3(random.f32() * 14.0, random.f32() * 14.0, random.f32()));
            let expected =
                brute_force(&faces, from.truncate().as_dvec2(), to.truncate().as_dvec2());
            assert_eq!(
                is_line_clear(&Storey::new(&world, 0), from.truncate(), to.truncate()),
                expected
            );
            assert_eq!(is_line_clear_in(&world, from, to, &[]), expected);
        }
    }
}

#[test]
fn the_walls_of_a_long_room_show_without_gaps_and_hide_what_is_behind() {
    let is_wall = |cell: IVec2| cell.x.abs() == 12 || cell.y.abs() == 2;
    let mut view = FieldOfView::new();
    view.update(&is_wall, ivec2(-11, 1), 50.0);
    let room = (-2..=2).flat_map(|y| (-12..=12).map(move |x| ivec2(x, y)));
    let missing: Vec<_> = room.filter(|&cell| !view.contains(cell)).collect();
    assert_eq!((missing, view.cells().len()), (vec![], 125));
}

#[test]
fn sight_does_not_slip_between_two_walls_that_touch() {
    let mut walls = Grid::filled(uvec2(2, 2), false).unwrap();
    walls[IVec2::X] = true;
    assert!(line_of_sight(&walls, IVec2::ZERO, IVec2::ONE));
    walls[IVec2::Y] = true;
    assert!(!line_of_sight(&walls, IVec2::ZERO, IVec2::ONE));
}

#[test]
fn a_door_hides_until_it_is_half_open_or_is_of_glass() {
    let mut world = World::new(uvec3(3, 1, 1)).unwrap();
    let seen = [(STONE, 127), (STONE, 128), (GLASS, 0)].map(|(kind, open)| {
        world[ivec3(1, 0, 0)].block = Block::door(kind, Direction::East, open);
        line_of_sight(&Storey::new(&world, 0).see_through(&[GLASS]), IVec2::ZERO, ivec2(2, 0))
    });
    assert_eq!(seen, [false, true, true]);
}

#[test]
fn floors_and_ceilings_stop_the_lines_that_cross_them() {
    let mut random = Rng::with_seed(3);
    let mut pave = || random.choice([None, None, None, Some(GLASS), Some(STONE)]).unwrap();
    let world =
        World::from_fn(uvec3(6, 6, 3), |_, cell| (cell.floor, cell.ceiling) = (pave(), pave()))
            .unwrap();
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| vec3(6.0, 6.0, 3.0).map(|side| side * random.f32()));
        let crossed = [1.0, 2.0].into_iter().filter(|&z| (from.z < z) != (to.z < z));
        let mut crossings =
            crossed.map(|z| from.lerp(to, (z - from.z) / (to.z - from.z)).with_z(z).as_ivec3());
        let is_hidden = crossings
            .any(|at| [world[at].floor, world[at - ivec3(0, 0, 1)].ceiling].contains(&Some(STONE)));
        assert_eq!(is_line_clear_in(&world, from, to, &[GLASS]), !is_hidden);
    }
}

#[test]
fn a_ramp_hides_what_is_under_its_slope() {
    let mut world = World::new(uvec3(3, 3, 1)).unwrap();
    world[ivec3(1, 1, 0)].block = Block::ramp(STONE, Direction::East);
    let across = |x, z| is_line_clear_in(&world, vec3(x, 0.5, z), vec3(x, 2.5, z), &[]);
    assert_eq!([across(1.3, 0.5), across(1.7, 0.5), across(1.7, 0.8)], [true, false, true]);
}

#[test]
fn odd_points_and_radii_give_the_stated_results() {
    let (open, mut view) = (|_: IVec2| false, FieldOfView::new());
    let world = World::new(uvec3(2, 2, 1)).unwrap();
    for odd in [f32::NAN, f32::INFINITY, -3e38, 70_000.0] {
        assert!(!is_line_clear(&open, Vec2::ZERO, vec2(odd, 0.0)));
        assert!(!is_line_clear_in(&world, Vec3::ZERO, vec3(0.0, odd, 0.0), &[]));
    }
    assert!(!line_of_sight(&open, IVec2::MIN, IVec2::MAX));
    for (eye, radius, count) in [
        (IVec2::ZERO, f32::NAN, 0),
        (IVec2::ZERO, -1.0, 0),
        (IVec2::ZERO, 0.0, 1),
        (IVec2::MAX, 1.5, 4),
        (IVec2::MIN, 1.0, 3),
    ] {
        view.update(&open, eye, radius);
        assert_eq!(view.cells().len(), count);
    }
    for (eye, count) in [(IVec2::ZERO, 4), (IVec2::NEG_ONE, 0)] {
        view.update(&Storey::new(&world, 0), eye, f32::INFINITY);
        assert_eq!(view.cells().len(), count);
    }
}

#[test]
fn lamps_add_their_light_where_they_have_a_line_of_sight() {
    for seed in 0..30 {
        let mut random = Rng::with_seed(seed);
        let mut world = World::from_fn(uvec3(SIDE as u32, SIDE as u32, 2), |at, cell| {
            if at.x % 4 != 0 && random.u8(..6) == 0 {
                cell.block = Block::Wall(STONE);
            }
        })
        .unwrap();
        let lamps = [(ivec2(4, random.i32(..SIDE).rem_euclid(SIDE)), 6.0), (ivec2(8, 7), 4.5)];
        let duds = [(ivec2(-3, 0), 9.0), (ivec2(0, 0), 0.0), (ivec2(0, 0), f32::NAN)];
        illuminate(&mut world, 1, 30, lamps.into_iter().chain(duds));
        illuminate(&mut world, 2, 30, lamps);
        for (at, cell) in world.storey(1).unwrap().iter().filter(|it| !it.1.block.is_solid()) {
            let seen = lamps.iter().filter(|it| line_of_sight(&Storey::new(&world, 1), it.0, at));
            let share = |it: &(IVec2, f32)| (1.0 - (at - it.0).as_vec2().length() / it.1).max(0.0);
            let expected = (30.0 + 255.0 * seen.map(share).sum::<f32>()).min(255.0);
            assert!((f32::from(cell.light) - expected).abs() <= 1.0, "seed {seed}, {at}");
            assert_eq!(world[at.extend(0)].light, 255);
        }
    }
}

#[test]
fn what_was_seen_is_remembered_and_what_a_wall_hides_is_not() {
    let mut world = World::from_fn(uvec3(5, 1, 1), |_, cell| cell.sight = Sight::Unseen).unwrap();
    world[ivec3(2, 0, 0)].block = Block::Wall(STONE);
    for (radius, near) in [(9.0, Sight::Visible), (f32::NAN, Sight::Remembered)] {
        reveal(&mut world, ivec3(0, 0, 0), radius);
        let sights = [0, 1, 2, 3].map(|x| world[ivec3(x, 0, 0)].sight);
        assert_eq!(sights, [near, near, near, Sight::Unseen]);
    }
}
