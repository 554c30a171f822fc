use std::collections::BTreeMap;

use osdl_linear::{
    Block, Cell, Direction, IVec3, Kind, Rect, Thing, Vec2, Vec3, World, ivec3, uvec3, vec2, vec3,
};
use proptest::{collection::vec, prelude::*};

const STONE: Kind = Kind::new(7);

fn thing() -> impl Strategy<Value = Thing> {
    let place = || prop_oneof![20 => -40.0..40.0_f32, 1 => Just(f32::NAN), 1 => Just(-3e38)];
    let side = || prop_oneof![5 => 0.0..9.0_f32, 1 => 0.0..60.0_f32];
    (place(), place(), -5.0..5.0_f32, side(), side()).prop_map(|(x, y, z, width, depth)| {
        Thing::new(STONE, vec3(x, y, z), vec3(width, depth, 2.0))
    })
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn things_are_found_by_place_as_a_full_search_finds_them(
        things in vec((thing(), thing(), 0..3), 0..60),
        [x, y, width, height] in proptest::array::uniform4(0.0..50.0_f32),
    ) {
        let mut world = World::new(uvec3(1, 1, 1)).unwrap();
        let ids: Vec<_> = things.iter().map(|(thing, ..)| world.add_thing(*thing)).collect();
        let mut kept = Vec::new();
        for (id, (first, moved, fate)) in ids.into_iter().zip(things) {
            match fate {
                0 => kept.push((id, first)),
                1 => kept.extend(world.update_thing(id, |thing| *thing = moved).map(|()| (id, moved))),
                _ => prop_assert!(world.remove_thing(id).is_some() && world.thing(id).is_none()),
            }
        }
        prop_assert!(world.things().map(|(id, _)| id).eq(kept.iter().map(|(id, _)| *id)));
        let [lowest, highest] = world.height_range();
        prop_assert!(kept.iter().all(|(_, it)| lowest <= it.position.z && it.position.z + 2.0 <= highest));
        let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
        for area in [Rect::new(x - 45.0, y - 45.0, width, height), everywhere] {
            let meets = |thing: &Thing| {
                let (at, half) = (thing.position.truncate(), thing.size.truncate() / 2.0);
                (at + half).cmpge(area.min).all() && (at - half).cmple(area.max).all()
            };
            let mut found: Vec<_> = world.things_in(area).map(|(id, _)| id).collect();
            found.sort();
            prop_assert!(found.into_iter().eq(kept.iter().filter(|(_, it)| meets(it)).map(|(id, _)| *id)));
        }
    }

    #[test]
    fn a_thin_wall_is_shared_by_the_two_cells_that_it_parts(
        changes in vec((-2..5, -2..4, -1..3, 0..4_usize, proptest::option::of(0..3_u16)), 0..80),
    ) {
        let mut world = World::new(uvec3(3, 2, 2)).unwrap();
        // A wall is named by the sum of its two cells.
        let name = |at: IVec3, side: Direction| (2 * at + side.offset().extend(0)).to_array();
        let mut expected = BTreeMap::new();
        for (x, y, z, side, kind) in changes {
            let (at, side, kind) = (ivec3(x, y, z), Direction::CARDINAL[side], kind.map(Kind::new));
            world.set_thin_wall(at, side, kind);
            if world.cell(at).or(world.cell(at + side.offset().extend(0))).is_some() {
                expected.insert(name(at, side), kind);
            }
        }
        for index in 0..7 * 6 * 4 {
            let at = ivec3(index % 7 - 2, index / 7 % 6 - 2, index / 42 - 1);
            for side in Direction::ALL {
                let wall = expected.get(&name(at, side.cardinal())).copied().flatten();
                prop_assert_eq!(world.thin_wall(at, side), wall);
            }
        }
        expected.retain(|_, kind| kind.is_some());
        let listed = world.thin_walls().map(|(at, side, kind)| (name(at, side), Some(kind)));
        prop_assert_eq!(&listed.collect::<BTreeMap<_, _>>(), &expected);
        prop_assert_eq!(world.thin_walls().count(), expected.len());
        for z in -1..3 {
            prop_assert_eq!(world.has_thin_walls(z), expected.keys().any(|name| name[2] == 2 * z));
        }
        let stored = serde_json::to_string(&world).unwrap();
        prop_assert_eq!(serde_json::from_str::<World>(&stored).unwrap(), world);
    }
}

#[test]
fn thin_walls_count_in_equality_and_one_stored_outside_the_world_is_refused() {
    let bare = World::new(uvec3(2, 2, 1)).unwrap();
    let mut world = bare.clone();
    world.set_thin_wall(IVec3::ZERO, Direction::East, Some(STONE));
    assert_ne!(world, bare);
    for far in [IVec3::MAX, IVec3::MIN] {
        assert_eq!(Direction::ALL.map(|side| world.thin_wall(far.with_z(0), side)), [None; 8]);
    }

    let mut stored = serde_json::to_value(&world).unwrap();
    stored["thin_walls"][0][0][0] = 3.into();
    let error = serde_json::from_value::<World>(stored).unwrap_err();
    assert!(error.to_string().contains("outside the world"));

    world.set_thin_wall(IVec3::X, Direction::West, None);
    assert_eq!(world, bare);
}

#[test]
fn a_cell_takes_under_sixteen_bytes() {
    assert_eq!(size_of::<Cell>(), 12);
}

#[test]
fn the_ground_is_the_first_floor_ramp_or_wall_below() {
    let mut world = World::new(uvec3(4, 1, 3)).unwrap();
    world[ivec3(0, 0, 0)].floor = Some(STONE);
    world[ivec3(0, 0, 2)].floor = Some(STONE);
    world[ivec3(1, 0, 1)].block = Block::ramp(STONE, Direction::West);
    world[ivec3(2, 0, 0)].block = Block::Wall(STONE);
    let ground = |x, z| world.ground(vec2(x, 0.5).extend(z));
    assert_eq!(
        [1.9, 2.0, 50.0, -0.1].map(|z| ground(0.5, z)),
        [Some(0.0), Some(2.0), Some(2.0), None]
    );
    assert_eq!(
        [1.25, 2.5, 3.5, f32::NAN].map(|x| ground(x, 1.0)),
        [Some(1.75), Some(1.0), None, None]
    );
}

#[test]
fn a_world_of_no_storey_or_too_many_cells_is_refused() {
    for size in [uvec3(4, 4, 0), uvec3(4, 4, 257), uvec3(u32::MAX, u32::MAX, 200)] {
        assert!(World::new(size).unwrap_err().to_string().contains("1 to 256 storeys"));
    }
}

#[test]
fn a_stored_world_comes_back_whole_and_reuses_no_id() {
    let mut world = World::from_fn(uvec3(2, 1, 2), |at, cell| cell.light = at.z as u8).unwrap();
    world[ivec3(1, 0, 1)].block = Block::door(STONE, Direction::South, 9);
    world.decorate(ivec3(0, 0, 0), Direction::North, Some(STONE));
    let thing = Thing::new(STONE, vec3(30.0, -9.0, 4.0), Vec3::ONE).fixed();
    let ids = [world.add_thing(thing), world.add_thing(thing)];
    world.remove_thing(ids[1]);

    let mut stored = serde_json::to_value(&world).unwrap();
    let mut back: World = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!((&back, back.height_range()), (&world, [0.0, 5.0]));
    assert_eq!(back.decoration(ivec3(0, 0, 0), Direction::NorthEast), Some(STONE));
    assert!(!ids.contains(&back.add_thing(thing)));

    stored["storeys"][1] =
        serde_json::to_value(World::new(uvec3(1, 1, 1)).unwrap().storey(0)).unwrap();
    assert!(
        serde_json::from_value::<World>(stored).unwrap_err().to_string().contains("differ in size")
    );
}
