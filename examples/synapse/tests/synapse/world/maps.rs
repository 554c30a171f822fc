//! Reading maps, and what the valley must offer.

use osdl::linear::Direction;
use osdl_synapse::rules::{Axis, Map, Scenario, Upgrade};

use super::plan::{MEADOW, read, tmx};
use super::{Played, at};

#[test]
fn a_map_reads_the_same_whatever_its_line_ends_and_letter_case() {
    let text =
        tmx(&MEADOW).replace('\n', "\r\n").replace("deposit", "Deposit").replace("water", "WATER");
    let map = read(&format!("\u{feff}{}", text.replace("\"ground", "\"Ground"))).unwrap();
    let deposits: Vec<_> = map.deposits().iter().map(|it| (it.position, it.richness)).collect();
    assert_eq!(deposits, [(at(12, 3), 1.0), (at(12, 8), 2.0), (at(3, 10), 1.0)]);
    assert_eq!((map.hub(), map.start()), (at(3, 3), at(8, 11)));
    assert!(!map.is_open(at(17, 8).as_ivec2()));
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_the_reason() {
    for (middle, told) in [
        ("...@r.1", "there must be one hub, and there are 0"),
        (".H.@r..", "there is no deposit"),
        (".HT@r.1", "the tree at [2, 1] is not on free ground"),
        ("H..@r.1", "the hub at [-1, 0] is not on free ground"),
        (".H.@r.0", "the richness of the deposit at [6, 1] is 0"),
        (".H.@r~1", "the deposit at [6, 1] cannot be walked to"),
        (".H.@1~r", "the robot cannot be walked to"),
    ] {
        let error = read(&tmx(&[".....~.", middle, ".....~."])).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
    let error = read(&tmx(&MEADOW).replace("water", "lava")).unwrap_err().to_string();
    assert_eq!(error, "the tile at [16, 7] is of an unknown class, \"lava\"");
}

/// Robots are never lost or sold, and collecting is free, so only a robot out of reach could leave
/// the player without income.
#[test]
fn the_valley_has_no_ground_where_a_robot_could_be_out_of_reach() {
    let map = Map::valley();
    let mut reached = vec![map.start().as_ivec2()];
    let mut seen = std::collections::HashSet::from([reached[0]]);
    while let Some(cell) = reached.pop() {
        let sides = Direction::CARDINAL.map(|side| cell + side.offset());
        reached.extend(sides.into_iter().filter(|&side| map.is_open(side) && seen.insert(side)));
    }
    for deposit in map.deposits() {
        let around = Direction::ALL.map(|side| deposit.position.as_ivec2() + side.offset());
        assert!(
            around.iter().all(|cell| !map.is_open(*cell) || seen.contains(cell)),
            "{deposit:?}"
        );
    }
}

#[test]
fn each_level_of_navigation_opens_more_of_the_valley() {
    let worked_with = |upgrade| {
        let deposits = Map::valley().deposits().to_vec().into_iter();
        let is_worked = |place, axis| {
            let mut game = Scenario::new(1).robot(place, &[upgrade]).build();
            game.set_axis(game.first().id(), axis).unwrap();
            game.wait(1800);
            game.resources() > 0
        };
        deposits
            .filter(|it| {
                is_worked(it.position, Axis::Horizontal) || is_worked(it.position, Axis::Vertical)
            })
            .count()
    };
    let counts =
        [Upgrade::Navigation1, Upgrade::Navigation2, Upgrade::Navigation3].map(worked_with);
    assert!(counts[0] >= 4 && counts.is_sorted_by(|a, b| a + 3 < *b), "{counts:?}");
}
