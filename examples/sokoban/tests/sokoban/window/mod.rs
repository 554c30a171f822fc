//! The window's game, played as a player would.

mod aids;
mod browser;
mod clipboard;
mod hour;
mod looks;
mod moving;
mod saves;

use osdl::data::Store;
use osdl::input::{Event, Key};
use osdl::linear::Vec2;
use osdl::{App, Harness};
use osdl_sokoban::rules::Puzzle;
use osdl_sokoban::{Sokoban, Start};

pub type Test = Harness<Sokoban>;

const CORRIDOR: &str = "S.O.........o";
const ROOM: &str = "S....\n.O...\n.....\n...o.\n.....";
/// Long enough for a route to be walked, or for the card of a win to come up.
const A_WHILE: u64 = 100;

pub fn app() -> App {
    Sokoban::configure(App::new("Sokoban"))
}

fn start(app: App, level: Option<usize>) -> Test {
    Harness::new(app, |setup| Sokoban::new(setup, &Start { level, ..Start::default() })).unwrap()
}

/// The game, with a file of `levels` dropped on it.
pub fn open_in(app: App, levels: &str) -> Test {
    let mut test = start(app, None);
    test.drop_file("mine.txt", levels).run(15);
    test
}

pub fn open(levels: &str) -> Test {
    open_in(app(), levels)
}

fn saving_in(store: &Store) -> App {
    app().store(store.clone())
}

fn puzzle(test: &Test) -> &Puzzle {
    test.game().puzzle().expect("a level shows")
}

fn grid(test: &Test) -> String {
    puzzle(test).to_string().trim().into()
}

fn place(test: &Test, x: i32, y: i32) -> Vec2 {
    test.game().place_of([x, y].into()).unwrap()
}

fn taps(keys: impl IntoIterator<Item = Key>) -> impl Iterator<Item = Event> {
    keys.into_iter().flat_map(|key| [Event::down(key), Event::up(key)])
}

/// Types moves in LURD on the arrows, within one tick.
pub fn walk<'a>(test: &'a mut Test, lurd: &str) -> &'a mut Test {
    let arrow = |it| [Key::Left, Key::Up, Key::Right, Key::Down]["lurd".find(it).unwrap()];
    test.send(taps(lurd.to_lowercase().chars().map(arrow)))
}

fn chord<'a>(test: &'a mut Test, held: &[Key], key: Key) -> &'a mut Test {
    test.send(held.iter().map(|&it| Event::down(it))).tap(key);
    test.send(held.iter().map(|&it| Event::up(it)))
}

fn says(test: &Test, words: &str) -> bool {
    test.labels().iter().any(|label| label.contains(words))
}

#[track_caller]
fn assert_says(test: &Test, words: &str) {
    assert!(says(test, words), "no {words:?} among {:?}", test.labels());
}
