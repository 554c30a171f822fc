//! Sokoban and Synapse go on from what their players stored.

use std::fs;

use osdl::data::{Format, Store};
use osdl::input::Key;
use osdl::linear::{ivec2, vec2};
use osdl::{App, Harness};
use osdl_sokoban::Sokoban;
use osdl_synapse::rules::{Activity, Upgrade};
use osdl_synapse::{Language, Synapse};
use serde_json::{Value, json};

use super::{Outcome, copy_of, path};

fn folder(name: &str) -> Outcome<Store> {
    copy_of(fs::read_dir(path(name))?.map(|entry| entry.unwrap().path()))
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
    let board = store.load("board-53240b5c2898a165.save", &Format::<Value>::save())?;
    let scores = json!({
        "game": "dRur", "fewest_moves": "dRRurrdLulDDldR", "fewest_pushes": "rlrlrlrlrlrldRRurDD",
    });
    assert_eq!(board, Some(scores));
    let settings = json!({
        "language": "fr", "view": "top-down", "fullscreen": true, "warns_of_lost_boxes": false,
        "music": 70, "effects": 40, "muted": false,
        "level": 1, "collection": "dropped", "dropped": "mine.txt",
    });
    assert_eq!(store.load("settings.toml", &Format::<Value>::settings())?, Some(settings));
    Ok(())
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
    assert!(it.keys.to_toml().contains(r#"Carry = ["C", "PadSouth"]"#));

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
