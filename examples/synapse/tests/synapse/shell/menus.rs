use std::process::Command;

use osdl::data::Store;
use osdl::input::{Pad, PadButton};
use osdl_synapse::screens::{Ending, Play, Title};
use osdl_synapse::{Language, Start};

use super::*;
use crate::support::{assert_says, playing, says, start, text};

fn buttons(test: &Test) -> Vec<&str> {
    test.widgets().filter(|widget| widget.is_enabled()).map(|widget| widget.label()).collect()
}

#[test]
fn the_main_menu_offers_to_continue_only_once_there_is_a_game() {
    let store = Store::in_memory();
    assert_eq!(buttons(&with_saves(&store)), ["Play", "Options", "Credits", "Quit"]);
    assert!(new_game(&store).game().scenes().top::<Play>().is_some());
    assert_eq!(buttons(&with_saves(&store)), ["Continue", "Play", "Options", "Credits", "Quit"]);
}

#[test]
fn play_starts_the_game() {
    assert!(world(choose(&mut at_menu(app()), "play").run(10)).totals().ticks >= 10);
}

#[test]
fn options_opens_the_options_with_both_accessibility_modes() {
    let mut test = at_menu(app());
    choose(&mut test, "options");
    ["colour-blind", "dyslexic"].iter().for_each(|mode| assert_says(&test, &text(&test, mode)));
}

#[test]
fn quit_closes_the_game() {
    assert!(at_menu(app()).click("Quit").is_over());
}

#[test]
fn the_credits_list_roles_and_names_and_back_returns_to_the_main_menu() {
    let mut test = at_menu(app());
    assert_says(choose(&mut test, "credits"), "OpenDyslexic font");
    assert_says(&test, "Abelardo Gonzalez");
    assert!(choose(&mut test, "back").game().scenes().top::<Title>().is_some());
    assert!(escape(choose(&mut test, "credits")).game().scenes().top::<Title>().is_some());
}

#[test]
fn a_pad_alone_starts_pauses_and_resumes_and_its_presses_do_not_reach_the_valley() {
    let [south, start] = [PadButton::South, PadButton::Start].map(|button| (Pad::new(0), button));
    let mut test = at_menu(app());
    assert_says(test.tap(south).run(30).tap(start).run(15), "Resume");
    assert!(test.tap(start).run(15).game().scenes().top::<Play>().is_some());

    let mut test = playing(at_deposit().build());
    test.tap(start).run(15).tap(south).run(15);
    assert!(test.game().scenes().top::<Play>().is_some());
    assert_eq!(world(&test).player().carrying(), None);
}

#[test]
fn a_new_game_asks_before_it_replaces_a_save() {
    let store = Store::in_memory();
    let played = world(escape(new_game(&store).run(200))).clone();
    let mut test = with_saves(&store);
    assert_says(choose(&mut test, "play"), "will replace");
    assert_eq!(*world(choose(&mut test, "replace.no")), played);
    choose(choose(&mut test, "play"), "replace.yes");
    drop(test);
    assert!(world(&with_saves(&store)).totals().ticks < 100);
}

#[test]
fn the_pause_stops_the_world_under_the_options_too() {
    let mut test = playing(at_deposit().build());
    let stopped = world(test.click("Pause")).clone();
    assert_eq!(*world(choose(test.run(60), "options").run(60)), stopped);
    assert_ne!(*world(choose(escape(&mut test), "resume")), stopped);
}

#[test]
fn every_option_is_kept_for_the_next_run() {
    let store = Store::in_memory();
    let mut test = with_saves(&store);
    choose(&mut test, "options");
    for toggle in ["fullscreen", "instant-pickup", "colour-blind", "dyslexic"] {
        choose(&mut test, toggle);
    }
    for (slider, steps) in [("Music", 1), ("Effects", 2), ("Ambience", 3), ("Language", 1)] {
        let rect = test.widgets().find(|widget| widget.label() == slider).unwrap().rect();
        test.point_at(rect.center()).step();
        (0..steps).for_each(|_| _ = test.tap(Key::Left));
    }
    assert_says(&test, "Mode daltonien");
    drop(test);

    let test = with_saves(&store);
    let shared = test.game().scenes().shared();
    let settings = &shared.settings;
    assert_eq!([settings.music, settings.effects, settings.ambience], [70, 60, 50]);
    assert!(settings.instant_pickup && shared.look.colour_blind && shared.look.dyslexic);
    assert!(test.tick().is_fullscreen());
    assert_says(&test, "Jouer");
}

#[test]
fn instant_pickup_credits_a_load_as_it_is_lifted() {
    for is_on in [false, true] {
        let mut test = playing(at_deposit().build());
        if is_on {
            escape(escape(choose(choose(escape(&mut test), "options"), "instant-pickup")));
        }
        assert_eq!(world(test.run(120).tap(Key::Space)).resources() > 0, is_on);
    }
}

#[test]
fn the_language_is_the_command_lines_or_else_the_systems() {
    assert_says(&at_menu(app().language("fr-CA")), "Jouer");
    assert_says(&at_menu(app().language("de")), "Play");
    let english = Start { language: Some(Language::En), ..Start::default() };
    assert_says(&start(app().language("fr"), &english), "Play");
}

#[test]
fn the_hud_shows_resources_income_and_the_next_milestone() {
    let mut test = playing(about_to_reach(2));
    let (game, texts) = (world(test.run(60)).clone(), &test.game().scenes().shared().texts);
    assert!(game.income() > 0 && test.labels().contains(&&*texts.number(game.resources())));
    assert_says(&test, &format!("+{}/min", game.income()));
    assert_says(&test, "Next: Network");
    assert_says(&test, &texts.number(game.next_milestone().unwrap()));
}

#[test]
fn a_milestone_is_announced_for_a_while() {
    let mut test = playing(about_to_reach(1));
    assert_says(test.step(), "Milestone: Spark");
    assert!(!says(test.run(600), "Milestone: Spark"));
}

#[test]
fn the_last_milestone_shows_the_ending_once_and_play_goes_on() {
    let mut test = playing(about_to_reach(Game::MILESTONES));
    test.run_until(300, |game| game.scenes().top::<Ending>().is_some()).run(120);
    let totals = world(&test).ending().unwrap();
    assert_says(&test, &test.game().scenes().shared().texts.number(totals.delivered));
    assert_says(&test, &format!("0:{:02}", totals.time().as_secs()));

    choose(&mut test, "keep-playing").run(400);
    assert!(test.game().scenes().top::<Play>().is_some());
    assert!(world(&test).totals().ticks > totals.ticks + 400);
    assert!(choose(escape(&mut test), "see-ending").game().scenes().top::<Ending>().is_some());
}

#[test]
fn the_last_line_says_ending_reached_only_once_it_is() {
    let last_line = |game: Option<Game>, replay: &str| {
        let folder = tempfile::tempdir().unwrap();
        let mut saved = String::new();
        if let Some(game) = game {
            let store = Store::in_memory();
            store.save("game.save", &osdl::data::Format::save(), &game).unwrap();
            let text = String::from_utf8(store.read("game.save").unwrap().unwrap()).unwrap();
            saved = format!("saved game.save\ntext {text:?}\n");
        }
        let path = folder.path().join("run.replay");
        std::fs::write(&path, format!("osdl-replay 1\n{saved}{replay}")).unwrap();
        let mut synapse = Command::new(env!("CARGO_BIN_EXE_synapse"));
        let output =
            synapse.args(["--lang", "fr", "--headless", "--replay"]).arg(path).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().lines().last().unwrap().to_owned()
    };
    let nearly = Some(about_to_reach(Game::MILESTONES));
    assert_eq!(last_line(None, "9 end"), "no game started");
    assert!(last_line(nearly.clone(), "9 end").starts_with("milestone 4 of 5 at 0:"));
    assert!(last_line(nearly, "3 press Enter\n9 end").starts_with("ending reached at 0:"));
}
