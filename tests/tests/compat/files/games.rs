//! Sokoban and Synapse go on from what their players stored.

use std::fs;

use osdl::data::{Error, Format, Store};
use osdl::input::{Bindings, Key, PadButton};
use osdl::linear::{ivec2, vec2};
use osdl::{App, Harness};
use osdl_sokoban::Sokoban;
use osdl_synapse::rules::{Activity, Status, Upgrade};
use osdl_synapse::{Language, Synapse};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Outcome, copy_of, path};

fn folder(name: &str) -> Outcome<Store> {
    copy_of(fs::read_dir(path(name))?.map(|entry| entry.unwrap().path()))
}

/// The file may be of any version, and may hold more than `expected`.
fn assert_holds(store: &Store, name: &str, mut format: Format<Value>, expected: Value) -> Outcome {
    let found = loop {
        match store.load(name, &format) {
            Err(Error::Newer { .. }) if format.version() < 1000 => {
                format = format.migrate(|same| same)
            }
            found => break found?.ok_or("the file is gone")?,
        }
    };
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "{key} in {name}");
    }
    Ok(())
}

#[test]
fn sokoban_goes_on_with_its_board_and_keeps_the_scores_and_the_settings() -> Outcome {
    let store = folder("sokoban-1")?;
    let app = Sokoban::configure(App::new("Sokoban")).store(store.clone());
    let mut test = Harness::new(app, |setup| Sokoban::new(setup, &Default::default()))?;
    assert!(test.tick().is_fullscreen());
    let puzzle = test.step().tap(Key::Enter).run(30).game().puzzle().ok_or("no level shows")?;
    assert_eq!(puzzle.lurd(), "dRu");
    assert_eq!((puzzle.player(), puzzle.boxes()), (ivec2(1, 0), &[ivec2(2, 1)][..]));

    // A move and the sound's switch have the game write both files again, from what it read.
    test.tap(Key::Right).tap(Key::M).close();
    test.finish()?;
    let scores = json!({
        "game": "dRur", "fewest_moves": "dRRurrdLulDDldR", "fewest_pushes": "rlrlrlrlrlrldRRurDD",
    });
    assert_holds(&store, "board-53240b5c2898a165.save", Format::save(), scores)?;
    let settings = json!({
        "language": "fr", "view": "top-down", "fullscreen": true, "warns_of_lost_boxes": false,
        "music": 70, "effects": 40, "muted": false,
        "level": 1, "collection": "dropped", "dropped": "mine.txt",
    });
    assert_holds(&store, "settings.toml", Format::settings(), settings)
}

#[test]
fn sokoban_lists_its_generated_and_pasted_levels() -> Outcome {
    let app = Sokoban::configure(App::new("Sokoban")).store(folder("sokoban-1-levels")?);
    let mut test = Harness::new(app, |setup| Sokoban::new(setup, &Default::default()))?;
    assert!(test.step().labels().contains(&"1. Easy, seed 32458"));
    let puzzle =
        test.click("2. Easy, seed 38224").run(30).game().puzzle().ok_or("no level shows")?;
    assert_eq!((puzzle.player(), puzzle.boxes()), (ivec2(3, 2), &[ivec2(3, 3), ivec2(3, 4)][..]));

    assert!(test.tap(Key::L).run(30).click("Pasted").step().labels().contains(&"1. One"));
    let puzzle = test.click("2. Two").run(30).game().puzzle().ok_or("no level shows")?;
    assert_eq!((puzzle.player(), puzzle.boxes()), (ivec2(1, 1), &[ivec2(2, 1)][..]));
    Ok(test.finish()?)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Action {
    Carry,
}

#[test]
fn synapse_goes_on_with_its_fleet_its_circuits_and_its_settings() -> Outcome {
    let app = Synapse::configure(App::new("Synapse")).store(folder("synapse-1")?);
    let mut test = Harness::new(app, |setup| Synapse::new(setup, &Default::default()))?;
    let shared = test.game().scenes().shared();
    let (it, resume) = (&shared.settings, shared.texts.get("continue"));
    assert_eq!(
        (it.language, [it.music, it.effects, it.ambience]),
        (Some(Language::Fr), [70, 60, 50])
    );
    assert!(it.fullscreen && it.instant_pickup && it.colour_blind && it.dyslexic);
    let mut keys = Bindings::new().bind(Action::Carry, Key::Q);
    keys.apply(&it.keys);
    assert_eq!(keys.of(0, Action::Carry), [Key::C.into(), PadButton::South.into()]);

    let game = test.game().world();
    let totals = game.totals();
    assert_eq!((totals.ticks, totals.delivered, totals.spent), (67_491, 40_050, 39_151));
    assert_eq!((totals.robots, totals.upgrades, totals.puzzles), (11, 129, 12));
    assert_eq!((game.resources(), game.ending().map(|at| at.ticks)), (899, Some(67_239)));
    assert_eq!(game.player().position(), vec2(22.320683, 28.687069));
    let robot = &game.robots()[1];
    assert_eq!((robot.name(), robot.load(), robot.activity()), ("Codex", 150, Activity::Homebound));
    assert!(Upgrade::ALL.into_iter().all(|upgrade| game.solution(upgrade).is_some()));
    assert_eq!(game.draft(Upgrade::Capacity2).map(|draft| draft.parts().len()), Some(1));

    test.click(&resume).run_until(1200, |game| game.world().resources() > 899);
    Ok(test.finish()?)
}

#[test]
fn synapse_opens_an_early_game() -> Outcome {
    use Activity::*;
    let app = Synapse::configure(App::new("Synapse")).store(folder("synapse-1-early")?);
    let test = Harness::new(app, |setup| Synapse::new(setup, &Default::default()))?;
    let game = test.game().world();
    let robots = game.robots();
    let activities: Vec<_> = robots.iter().map(|robot| robot.activity()).collect();
    assert_eq!(activities, [Carried, Idle, Full, Shuttling, Waiting]);
    assert_eq!(game.player().carrying(), Some(robots[0].id()));
    assert_eq!(robots[1].status(Upgrade::Capacity1), Status::Bought);
    assert_eq!((game.totals().ticks, game.resources(), robots[2].load()), (444, 30, 10));
    Ok(test.finish()?)
}
