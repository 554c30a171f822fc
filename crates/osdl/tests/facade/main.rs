//! Games run through the public API, with no window.

mod assets;
mod examples;
mod gallery;
mod harness;
mod headless;
mod jobs;
mod saves;
mod scenes;
mod texts;
mod tweens;

use std::path::Path;

use osdl::{App, Frame, Game, Harness, Tick};

/// A game whose state is a log, which its update adds to.
struct Logging {
    log: Vec<String>,
    update: Box<Update>,
}

type Update = dyn FnMut(&mut Tick) -> Option<String>;

fn logging(update: impl FnMut(&mut Tick) -> Option<String> + 'static) -> osdl::Result<Logging> {
    Ok(Logging { log: Vec::new(), update: Box::new(update) })
}

impl Game for Logging {
    fn update(&mut self, tick: &mut Tick) {
        self.log.extend((self.update)(tick).map(|line| format!("{} {line}", tick.number())));
    }

    fn draw(&self, _frame: &mut Frame) {}
}

fn log_to_the_end(mut test: Harness<Logging>) -> Vec<String> {
    assert!(test.run(1000).is_over());
    test.game().log.clone()
}

/// An app with these flags. A word of `args` that starts with `@` names a file in `folder`.
fn flagged(folder: &Path, args: &str) -> osdl::Result<App> {
    let word = |word: &str| word.strip_prefix('@').map_or(word.into(), |name| folder.join(name));
    App::try_from_args("Test", ["test"].into_iter().chain(args.split(' ')).map(word))
}
