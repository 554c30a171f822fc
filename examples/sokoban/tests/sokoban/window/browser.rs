//! Choosing, dropping and making levels.

use osdl_sokoban::generator::{Difficulty, generate};
use osdl_sokoban::level_file::Refusal;

use super::*;

pub const THREE: &str = "One\n6#|#@ $.#|6#\n\nBroken\n6#|#@$$.#|6#\n\nThree\n5#|#@$.#|5#\n";

fn tally(test: &Test) -> &str {
    test.widgets().find(|widget| widget.label() == "Solved").unwrap().value()
}

#[test]
fn a_dropped_collection_shows_its_bad_level_and_the_game_steps_over_it() {
    let mut test = open(THREE);
    assert_says(&test, "line 5: 2 boxes ($) but 1 target (.)");
    assert!(!test.widgets().any(|widget| widget.label() == "2. Broken" && widget.is_enabled()));
    assert_eq!(tally(&test), "0 / 2");
    walk(test.click("1. One"), "rr").run(A_WHILE).click("Next level");
    assert_says(&test, "3. Three");
    assert_says(test.tap(Key::PageDown).tap(Key::PageUp), "1. One");
    assert_says(test.tap(Key::L), "2 moves, 1 push");
    assert_eq!(tally(&test), "1 / 2");
    assert_eq!(tally(test.click("The garden")), "0 / 38");
}

#[test]
fn what_a_dropped_file_lost_is_told_with_its_line() {
    let test = open("#####\n#@$.#\n#####\n\n#####\n# $.#\n#####\n\n####\n#$.#\n####\n");
    assert_says(&test, "Not loaded: line 5: ");
    assert_says(&test, " (and 1 more)");
}

#[test]
fn a_board_whose_player_is_not_between_walls_is_told_of_but_takes_no_number() {
    let test = open("#######\n#@ $ .\n#######\n\n#####\n#@$.#\n#####\nTitle: Good\n");
    assert_says(&test, "Not loaded: line 2: the walls have a gap");
    assert_says(&test, "1. Good");
    assert_eq!(tally(&test), "0 / 1");
}

#[test]
fn a_dropped_file_with_no_level_is_explained_and_the_game_goes_on() {
    let mut test = open(ROOM);
    assert_says(test.drop_file("a\u{1b}.png", [0x89, 0, 0xff]), "a\u{fffd}.png: there is no board");
    assert_eq!(grid(test.step()), ROOM);
}

#[test]
fn a_file_may_be_dropped_on_any_screen() {
    for key in [Key::Escape, Key::F1, Key::P, Key::L] {
        let mut test = open(THREE);
        test.click("3. Three").tap(key).run(5).drop_file("other", CORRIDOR).run(5).frame();
        assert_eq!(grid(&test), CORRIDOR);
    }
}

#[test]
fn the_last_of_thousands_of_levels_is_a_key_away() {
    let mut test = open(&"5#|#@$.#|5#\n\n".repeat(5000));
    assert!(test.labels().len() < 100);
    assert_says(test.tap(Key::End).run(5).tap(Key::Enter), "Level 5000");
    assert!(test.game().puzzle().is_some());
    assert_says(test.tap(Key::L).run(5), "Level 5000");
}

#[test]
fn a_made_level_is_the_generators_for_the_seed_in_its_title_and_is_kept() {
    let store = Store::in_memory();
    let mut test = start(saving_in(&store), None);
    let mut titles = Vec::new();
    for number in 1..=2 {
        test.click("Make a level").click("Easy: two boxes").run(5);
        let title = test.labels()[0].to_owned();
        let seed = title.strip_prefix(&format!("{number}. Easy, seed ")).unwrap().parse().unwrap();
        assert_eq!(puzzle(&test).level().key(), generate(seed, Difficulty::Easy).key());
        titles.push(title);
        test.tap(Key::L);
    }
    drop(test);
    let test = start(saving_in(&store), None);
    titles.iter().for_each(|title| assert_says(&test, title));
}

#[test]
fn a_level_asked_for_by_number_is_played_at_once_or_refused() {
    assert_says(&start(app(), Some(4)), "4. Two seedlings");
    for level in [0, 39] {
        let start = Start { level: Some(level), ..Start::default() };
        let error = Harness::new(app(), |setup| Sokoban::new(setup, &start)).unwrap_err();
        let osdl::Error::Game(cause) = error else { panic!("{error}") };
        assert_eq!(cause.downcast_ref::<Refusal>().unwrap().exit_code, 2);
    }
}

#[test]
fn long_titles_are_cut_and_move_nothing() {
    let places = |title: &str| {
        let level = format!("5#|#@$.#|5#\nTitle: {title}\n\n");
        let test = open(&format!("Collection: {title}\n\n{level}{level}"));
        let buttons = test.widgets().filter(|widget| widget.is_enabled());
        buttons.map(|widget| widget.rect()).collect::<Vec<_>>()
    };
    for title in ["W".repeat(300), "A TITLE IN CAPITALS, WITH WORDS".into()] {
        assert_eq!(places(&title), places("Short"));
    }
}

#[test]
fn the_screen_under_the_options_changes_language_with_them() {
    // A row of pixels through the line under the collections.
    let left_side = |test: &mut Test| {
        let frame = test.run(30).frame();
        (30..310).map(|x| frame.pixel(x, 183)).collect::<Vec<_>>()
    };
    let mut french = start(app().language("fr"), None);
    let mut switched = start(app(), None);
    let english = left_side(switched.click("Options"));
    let changed = left_side(switched.tap(Key::Right));
    assert_says(&switched, "Langue");
    assert!(changed != english && changed == left_side(french.click("Options")));
}
