use osdl::data::{Format, Store};

use super::*;
use crate::support::{assert_says, says};

fn saved(store: &Store) -> Game {
    store.load("game.save", &Format::save()).unwrap().expect("a game is saved")
}

/// The files of `store` that hold `bytes`.
fn holding(store: &Store, bytes: &[u8]) -> Vec<String> {
    let mut names = store.names().unwrap();
    names.retain(|name| store.read(name).unwrap().unwrap() == bytes);
    names
}

#[test]
fn closing_the_window_saves_and_continue_takes_up_the_same_game() {
    let store = Store::in_memory();
    let mut first = new_game(&store);
    let left = world(first.hold(Key::D).run(30).close()).clone();
    assert_eq!(saved(&store), left);
    let mut second = with_saves(&store);
    assert_eq!(*world(&second), left);
    assert_eq!(
        world(choose(&mut second, "continue")).player().position(),
        left.player().position()
    );
}

#[test]
fn the_game_saves_itself_as_it_is_played_and_when_it_is_paused_or_ended() {
    let store = Store::in_memory();
    let mut test = new_game(&store);
    test.run(60 * 16);
    assert!(saved(&store).totals().ticks >= 60 * 14);
    assert_eq!(*world(escape(&mut test)), saved(&store));
    let last = world(escape(&mut test).run(30)).clone();
    drop(test);
    assert_eq!(saved(&store), last);
}

#[test]
fn a_visit_to_the_main_menu_writes_nothing() {
    let store = Store::in_memory();
    with_saves(&store).run(60 * 16).close();
    assert_eq!(store.names().unwrap(), [""; 0]);
}

#[test]
fn a_damaged_save_or_settings_file_is_reported_and_kept() {
    let store = Store::in_memory();
    drop(new_game(&store));
    let whole = store.read("game.save").unwrap().unwrap();
    for (file, bytes) in
        [("game.save", &whole[..whole.len() / 2]), ("settings.toml", b"music = loud")]
    {
        let store = Store::in_memory();
        store.write(file, bytes).unwrap();
        let mut test = with_saves(&store);
        let [kept] = &holding(&store, bytes)[..] else { panic!("it is lost") };
        assert_says(
            &test,
            &format!("{file} is damaged, and cannot be loaded. It is kept as {kept}."),
        );
        assert_eq!(says(&test, "Line 1: "), file == "settings.toml");
        assert!(!says(choose(&mut test, "understood"), "Continue"));
        choose(&mut test, "play").close();
        assert!(saved(&store).totals().ticks > 0);
        assert_eq!(holding(&store, bytes).len(), 1);
    }
}

#[test]
fn a_newer_save_is_reported_and_stays_in_place_until_a_new_game_needs_it() {
    let store = Store::in_memory();
    store.save("game.save", &Format::<u8>::save().migrate(u16::from), &7).unwrap();
    let bytes = store.read("game.save").unwrap().unwrap();
    assert_says(&with_saves(&store), "game.save comes from a newer version");
    assert_eq!(holding(&store, &bytes), ["game.save"]);

    let mut test = with_saves(&store);
    choose(choose(&mut test, "understood"), "play");
    assert_says(&test, &format!("is kept as {}", holding(&store, &bytes)[0]));
    assert_eq!(saved(&store).robots().len(), 1);
}
