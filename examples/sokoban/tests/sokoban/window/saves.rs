//! What is there when the game is started again.

use super::*;

fn board_file(store: &Store) -> String {
    store.names().unwrap().into_iter().find(|name| name.ends_with(".save")).unwrap()
}

fn win(store: &Store, lurd: &str) -> Test {
    let mut test = open_in(saving_in(store), ROOM);
    walk(&mut test, lurd).run(A_WHILE);
    test
}

#[test]
fn a_game_and_its_scores_follow_the_board_into_another_file_and_notation() {
    let store = Store::in_memory();
    walk(win(&store, "dRRurDD").click("Play again"), "dRu").close();
    let mut test = start(saving_in(&store), None);
    test.drop_file("renamed.sok", "Mine\n7#|#@4-#|#-$3-#|#5-#|#3-.-#|#5-#|7#").step();
    assert_eq!(puzzle(&test).lurd(), "dRu");
    assert_says(&test, "Best: 7 moves, 4 pushes");
    assert_eq!(puzzle(test.tap(Key::U)).lurd(), "dR");
}

#[test]
fn a_game_is_written_within_two_seconds_and_a_route_cut_short_is_kept_whole() {
    let store = Store::in_memory();
    let mut test = open_in(saving_in(&store), ROOM);
    walk(&mut test, "r").run(120);
    assert_eq!(puzzle(&open_in(saving_in(&store), ROOM)).lurd(), "r");
    let corner = place(&test, 4, 4);
    test.click_at(corner).close();
    assert_eq!(puzzle(&open_in(saving_in(&store), ROOM)).player(), [4, 4].into());
}

#[test]
fn only_a_better_win_is_a_record() {
    let store = Store::in_memory();
    assert!(!says(&win(&store, "rldRRurDD"), "You beat"));
    assert_says(&win(&store, "dRRurDD"), "You beat your best score.");
    let worse = win(&store, "rlrldRRurDD");
    assert!(!says(&worse, "You beat") && says(&worse, "Best: 7 moves"));
}

#[test]
fn the_fewest_pushes_are_kept_beside_the_fewest_moves() {
    let store = Store::in_memory();
    drop(win(&store, "dRRurrdLulDDldR"));
    let mut test = win(&store, "rlrlrlrlrlrldRRurDD");
    assert_says(&test, "You beat");
    assert_says(test.tap(Key::L).run(40), "15 moves, 6 pushes");
    assert_says(&test, "Fewest pushes: 19 moves, 4 pushes");
}

#[test]
fn a_second_window_does_not_spoil_the_firsts_record() {
    let store = Store::in_memory();
    let mut second = open_in(saving_in(&store), ROOM);
    drop(win(&store, "dRRurDD"));
    walk(&mut second, "rldRRurDD").close();
    assert_says(&open_in(saving_in(&store), ROOM), "Best: 7 moves");
}

#[test]
fn the_settings_the_dropped_file_and_the_last_level_come_back() {
    let store = Store::in_memory();
    let mut test = open_in(saving_in(&store), browser::THREE);
    test.click("3. Three").tap(Key::V).tap(Key::F11).click("Menu").click("Options").tap(Key::Right);
    let before = place(test.click("Fermer"), 0, 0);
    drop(test);

    let mut test = start(saving_in(&store), None);
    assert_says(&test, "mine.txt");
    assert_says(test.tap(Key::Enter), "3. Three");
    assert!(says(&test, "COUPS") && test.tick().is_fullscreen() && place(&test, 0, 0) == before);
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_costs_no_other() {
    let store = Store::in_memory();
    drop(win(&store, "dRRurDD"));
    let name = board_file(&store);
    walk(&mut start(saving_in(&store), Some(2)), "rrr");
    let damaged =
        String::from_utf8(store.read(&name).unwrap().unwrap()).unwrap().replace("dR", "R");
    let files = [(&*name, &*damaged), ("settings.toml", "view = ["), ("dropped.levels", "?")];
    files.iter().for_each(|(name, text)| store.write(name, text.as_bytes()).unwrap());

    let mut test = start(saving_in(&store), None);
    test.step();
    for (name, _) in files {
        assert_says(&test, &format!("{name} is damaged. It is kept as {name}.kept-1"));
    }
    assert_says(test.click("Continue"), "3 moves, 2 pushes");
    walk(test.drop_file("again", ROOM).step(), "r").close();
    for (name, text) in files {
        assert_eq!(store.read(&format!("{name}.kept-1")).unwrap().unwrap(), text.as_bytes());
    }
    assert_eq!(puzzle(&open_in(saving_in(&store), ROOM)).lurd(), "r");
}

#[test]
fn a_save_from_a_later_release_is_reported_and_never_written_over() {
    let store = Store::in_memory();
    drop(win(&store, "dRRurDD"));
    let (name, later) = (board_file(&store), b"osdl-save 2 of another kind");
    store.write(&name, later).unwrap();
    let mut test = start(saving_in(&store), None);
    assert_says(test.step(), "newer release");
    walk(test.click("Continue").drop_file("again", ROOM).step(), "r").run(130).click("Continue");
    assert!(!says(walk(&mut test, "r").run(300), "newer release"), "it is not told at every move");
    drop(test);
    assert_eq!(store.read(&name).unwrap().unwrap(), later);
}
