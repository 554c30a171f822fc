//! Dungeons, caves and mazes.

use std::collections::HashSet;

use osdl_content::{Cave, Dungeon, Maze, Place, Random, Tile};
use osdl_linear::{Direction, IVec2, ivec2, uvec2};
use proptest::prelude::*;
use serde_json::json;

use crate::{assert_says, restored, seeded};

fn open_cells(place: &Place) -> HashSet<IVec2> {
    place.tiles().iter().filter(|(_, tile)| **tile != Tile::Wall).map(|(cell, _)| cell).collect()
}

fn exits(open: &HashSet<IVec2>, cell: IVec2) -> impl Iterator<Item = IVec2> {
    Direction::CARDINAL
        .map(|way| cell + way.offset())
        .into_iter()
        .filter(|next| open.contains(next))
}

/// Floods the place ring by ring from its start.
fn check(place: &Place) {
    let (open, steps) = (open_cells(place), place.distances(place.start()));
    let last = place.tiles().size().as_ivec2() - 1;
    assert!(open.iter().all(|cell| cell.min_element() > 0 && cell.cmplt(last).all()), "{place}");
    let (mut dry, mut ring, mut count) = (open.clone(), vec![place.start()], 0);
    assert!(dry.remove(&place.start()) && open.contains(&place.goal()));
    while !ring.is_empty() {
        assert!(ring.iter().all(|&cell| steps[cell] == Some(count)));
        ring = ring
            .iter()
            .flat_map(|&cell| exits(&open, cell))
            .filter(|next| dry.remove(next))
            .collect();
        count += 1;
    }
    assert!(dry.is_empty(), "not connected:\n{place}");
    let farthest = place.rooms().iter().map(|room| steps[room.center()]).max();
    assert_eq!(steps[place.goal()], farthest.unwrap_or(Some(count - 1)));
    assert_eq!(&restored(place), place);
}

/// The number of independent loops, by Euler's formula. Open squares of four cells are not loops.
fn loops(place: &Place) -> usize {
    let open = open_cells(place);
    let edges = open.iter().flat_map(|&cell| exits(&open, cell)).count() / 2;
    let is_square = |&&cell: &&IVec2| {
        [IVec2::X, IVec2::Y, IVec2::ONE].iter().all(|step| open.contains(&(cell + step)))
    };
    edges + 1 - open.len() - open.iter().filter(is_square).count()
}

fn chance() -> impl Strategy<Value = f32> {
    prop_oneof![6 => 0.3..0.7f32, 2 => -0.5..1.5f32, 1 => Just(f32::NAN)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn dungeons_are_connected_and_doors_stand_between_walls(
        seed: u64, x in 3..60u32, y in 3..40u32, rooms in 0..30u32, least in 0..8u32, extra in 1..8u32, loops in chance(),
    ) {
        let dungeon = Dungeon::new(uvec2(x, y)).rooms(rooms).room_size(least..=least + extra).loops(loops);
        let place = dungeon.generate(&mut Random::new(seed)).unwrap();
        check(&place);
        prop_assert!((1..=rooms.max(1) as usize).contains(&place.rooms().len()));
        let floors: HashSet<_> = place.rooms().iter().flat_map(|room| room.cells()).collect();
        for room in place.rooms() {
            prop_assert!(room.size.max_element() <= least + extra);
            prop_assert!(room.size.min_element() >= least.min(x.min(y).saturating_sub(3)));
        }
        let open = open_cells(&place);
        for (cell, &tile) in place.tiles().iter() {
            prop_assert_eq!(tile == Tile::Floor, floors.contains(&cell));
            let ways: Vec<_> = exits(&open, cell).collect();
            let by_room = ways.iter().any(|way| floors.contains(way));
            prop_assert!(tile != Tile::Door || by_room && ways.len() == 2 && ways[0] + ways[1] == cell * 2);
            prop_assert!(tile != Tile::Corridor || !by_room && ways.len() >= 2);
        }
    }

    #[test]
    fn caves_are_connected(seed: u64, x in 3..60u32, y in 3..40u32, openness in chance()) {
        check(&Cave::new(uvec2(x, y)).openness(openness).generate(&mut Random::new(seed)).unwrap());
    }

    #[test]
    fn mazes_are_connected_and_fill_their_grid(seed: u64, x in 3..40u32, y in 3..30u32, braid in chance()) {
        let place = Maze::new(uvec2(x, y)).loops(braid).generate(&mut Random::new(seed)).unwrap();
        check(&place);
        prop_assert_eq!(open_cells(&place).len() - loops(&place), ((x - 1) / 2 * ((y - 1) / 2) * 2 - 1) as usize);
    }
}

#[test]
fn loops_come_only_when_asked_for() {
    let size = uvec2(61, 41);
    for mut random in (0..30).map(Random::new) {
        assert_eq!(loops(&Maze::new(size).generate(&mut random).unwrap()), 0);
        assert_eq!(loops(&Dungeon::new(size).loops(0.0).generate(&mut random).unwrap()), 0);
        assert!(loops(&Dungeon::new(size).loops(1.0).generate(&mut random).unwrap()) > 5);
        let open = open_cells(&Maze::new(size).loops(1.0).generate(&mut random).unwrap());
        assert!(open.iter().all(|&cell| exits(&open, cell).count() > 1));
    }
}

#[test]
fn a_cave_opens_with_its_openness() {
    let cave = |openness| Cave::new(uvec2(80, 60)).openness(openness).generate(&mut Random::new(1));
    let open =
        [0.0, 0.45, 0.52, 0.6, 1.0].map(|openness| open_cells(&cave(openness).unwrap()).len());
    assert!(open[0] == 1 && open.is_sorted_by(|a, b| a + 300 < *b), "{open:?}");
}

#[test]
fn a_place_displays_as_text() {
    let text = Maze::new(uvec2(5, 3)).generate(&mut Random::new(1)).unwrap().to_string();
    assert!(["#####\n#<.>#\n#####", "#####\n#>.<#\n#####"].contains(&text.as_str()));
}

#[test]
fn impossible_sizes_are_refused() {
    let mut random = Random::new(1);
    for size in [uvec2(0, 0), uvec2(2, 9), uvec2(9, 4097), uvec2(u32::MAX, u32::MAX)] {
        assert_says(Dungeon::new(size).generate(&mut random), "from 3 to 4,096");
        assert_says(Cave::new(size).generate(&mut random), "from 3 to 4,096");
        assert_says(Maze::new(size).generate(&mut random), "from 3 to 4,096");
    }
    let dungeon = Dungeon::new(uvec2(21, 21)).rooms(u32::MAX);
    assert_says(dungeon.clone().room_size(4..=4).generate(&mut random), "odd");
    check(&dungeon.room_size(1..=u32::MAX).generate(&mut random).unwrap());
}

#[test]
fn a_damaged_place_is_refused() {
    let place = Dungeon::new(uvec2(31, 21)).loops(0.0).generate(&mut Random::new(1)).unwrap();
    assert!(place.distances(ivec2(i32::MAX, 0)).values().iter().all(Option::is_none));
    let door = place.tiles().values().iter().position(|tile| *tile == Tile::Door).unwrap();
    for (path, value) in [
        ("/start".into(), json!([0, 0])),
        ("/goal".into(), json!([-1, 99])),
        ("/rooms/0/size".into(), json!([99, u32::MAX])),
        ("/rooms/0/corner".into(), json!([i32::MAX, 0])),
        ("/tiles/values/0".into(), json!("Floor")),
        (format!("/tiles/values/{door}"), json!("Wall")),
    ] {
        let mut saved = serde_json::to_value(&place).unwrap();
        *saved.pointer_mut(&path).unwrap() = value;
        assert!(serde_json::from_value::<Place>(saved).is_err(), "{path}");
    }
}

#[test]
fn given_rooms_come_first_and_are_joined_to_the_others() {
    let given =
        [(ivec2(1, 1), uvec2(5, 3)), (ivec2(9, 1), uvec2(1, 1)), (ivec2(23, 15), uvec2(7, 5))];
    let add = |dungeon: Dungeon, (corner, size)| dungeon.room_at(corner, size);
    for seed in 0..40 {
        let dungeon = given.into_iter().fold(Dungeon::new(uvec2(31, 21)).rooms(seed % 8), add);
        let place = dungeon.generate(&mut Random::new(seed.into())).unwrap();
        check(&place);
        assert!(place.rooms().iter().map(|room| (room.corner, room.size)).take(3).eq(given));
    }
}

#[test]
fn a_given_room_that_cannot_be_dug_is_refused() {
    let dungeon = Dungeon::new(uvec2(21, 21)).room_at(ivec2(1, 1), uvec2(3, 3));
    for (x, width) in [(8, 3), (9, 4), (9, 0), (-1, 3), (19, 3), (5, 3), (i32::MAX, u32::MAX)] {
        let dungeon = dungeon.clone().room_at(ivec2(x, 1), uvec2(width, 3));
        let error = dungeon.generate(&mut Random::new(1)).unwrap_err().to_string();
        assert!(error.contains(&format!("at [{x}, 1] must be odd")), "{error}");
    }
}
