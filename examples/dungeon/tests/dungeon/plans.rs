//! What a seed makes.

use std::collections::HashSet;
use std::ops::Range;

use osdl::linear::{Block, Direction, IVec3};
use osdl_dungeon::rules::{Keep, Species, kinds::*};

use crate::ways::{cells_with, explore, furniture, step};

/// Walks the world with every board and helmet barred, so that it holds once the boards have broken.
fn assert_winnable(seeds: Range<u64>) {
    let mut boards = 0;
    for seed in seeds.clone() {
        let keep = Keep::new(seed).unwrap();
        let (world, start) = (keep.world(), keep.paladin.cell());
        let barred = [furniture(world), cells_with(world, &[HELMET])].concat();
        let reach = |from: IVec3| -> HashSet<IVec3> {
            let toll = |at| (!barred.contains(&at) && world[at].floor != Some(BOARDS)).then_some(1);
            explore(world, (from, Direction::North), toll).map(|way| way.to).collect()
        };
        let (out, altars) = (reach(start), cells_with(world, &[ALTAR]));
        let faces_altar = |at: &&IVec3| {
            Direction::CARDINAL.iter().any(|&way| step(world, **at, way) == Some(altars[0]))
        };
        let shrine = *out
            .iter()
            .find(faces_altar)
            .unwrap_or_else(|| panic!("seed {seed}: no way to the relic"));
        let back = reach(shrine);
        assert!(altars.len() == 1 && shrine.z == 0 && back == out, "seed {seed}");
        assert!(back.iter().any(|&at| world[at].block.kind() == Some(GATE)), "seed {seed}");

        for z in 1..=2 {
            for (at, _) in world.storey(z).unwrap().iter().filter(|it| it.1.floor == Some(BOARDS)) {
                assert!(
                    back.contains(&at.extend(z - 1)),
                    "seed {seed}: no way back from under {at}"
                );
                boards += u64::from(z == 1);
            }
        }
        for z in 0..2 {
            let open =
                || world.storey(z).unwrap().values().iter().filter(|it| it.block == Block::Empty);
            assert!(
                open().any(|it| it.light < 60) && open().any(|it| it.light > 200),
                "seed {seed}"
            );
        }
        let lives = |species| keep.creatures.iter().any(|it| it.species == species);
        assert!(
            [Species::Orc, Species::Goblin, Species::Hound].into_iter().all(lives),
            "seed {seed}"
        );
    }
    assert!(boards >= 3 * (seeds.end - seeds.start));
}

#[test]
fn every_keep_can_be_won_without_touching_a_trap_and_after_any_fall() {
    assert_winnable(0..30);
}

#[test]
#[ignore = "slow"]
fn long_every_keep_can_be_won() {
    assert_winnable(30..500);
}

#[test]
fn the_seed_decides_the_storeys_and_the_names() {
    let [first, again, other] = [7, 7, u64::MAX].map(|seed| Keep::new(seed).unwrap());
    let names = |keep: &Keep| Vec::from_iter(keep.creatures.iter().map(|it| it.name.clone()));
    assert!(first.world() == again.world() && names(&first) == names(&again));
    assert!((0..2).all(|z| first.world().storey(z) != other.world().storey(z)));
    assert!(names(&first) != names(&other) && names(&first).iter().all(|name| name.len() >= 4));
}

#[test]
fn a_drawn_plan_needs_a_paladin() {
    assert_eq!(Keep::from_plan(&["..."], 0).unwrap_err().to_string(), "the plan has no @");
}
