//! Small keeps to look at and listen to.

use osdl::input::Key;
use osdl::{App, Harness};
use osdl_dungeon::{Dungeon, rules::Keep};

pub type Test = Harness<Dungeon>;

/// So small that its art loads at once.
pub const TINY: &str = "320x180";

pub fn app(size: &str, language: &str) -> App {
    let app = App::try_from_args("Dungeon", ["dungeon", "--size", size, "--seed", "1"]).unwrap();
    Dungeon::configure(app).language(language)
}

pub fn play_in(app: App, keep: Keep) -> Test {
    let mut test = Harness::new(app, |setup| Dungeon::start_in(setup, keep)).unwrap();
    // It fades in.
    test.run(16);
    test
}

/// Rows are parted by spaces.
pub fn keep(storeys: &[&str]) -> Keep {
    let storeys: Vec<_> = storeys.iter().map(|storey| storey.replace(' ', "\n")).collect();
    Keep::from_plan(&storeys.iter().map(String::as_str).collect::<Vec<_>>(), 1).unwrap()
}

pub fn play(storeys: &[&str]) -> Test {
    play_in(app(TINY, "en"), keep(storeys))
}

/// Taps each key, and waits for its stride to end.
pub fn walk(test: &mut Test, keys: &[Key]) {
    for &key in keys {
        test.tap(key).step().run_until(120, |game| !game.keep().paladin.is_moving());
    }
}

pub fn has_logged(test: &Test, words: &str) -> bool {
    test.game().log().iter().any(|line| line.contains(words))
}
