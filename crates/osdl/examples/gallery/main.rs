//! What the graphic service draws, a page for each part of it. The arrow keys, the digits and the
//! tabs turn the pages; Space pauses and Esc quits.
//!
//! `cargo run -p osdl --example gallery -- --page sprites`

// With a path, its own modules lie beside it, as they do for the tests that include it.
#[path = "pages.rs"]
mod pages;
mod title_bar;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use osdl::input::{Bindings, Key, MouseButton};
use osdl::{App, Frame, Game, Setup, Tick};

use pages::{PAGES, Page, SIZE};

/// Shows what OSDL draws.
#[derive(Parser)]
struct Options {
    /// The page to open
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(PAGES.iter().map(|entry| entry.name)))]
    page: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Previous,
    Next,
    Open(usize),
    Pause,
    Quit,
}

struct Gallery {
    /// In [`PAGES`].
    index: usize,
    page: Box<dyn Page>,
    /// Seconds since the page was opened, pauses aside.
    time: f32,
    paused: bool,
    hovered: Option<usize>,
}

impl Gallery {
    fn open(index: usize) -> osdl::Result<Self> {
        Ok(Self { index, page: (PAGES[index].open)()?, time: 0.0, paused: false, hovered: None })
    }

    /// Follows the keys and clicks of a tick, and returns the page that they lead to.
    fn steer(&mut self, tick: &mut Tick) -> usize {
        let mut index = self.index;
        for action in tick.actions::<Action>().presses() {
            match action {
                Action::Previous => index = (index + PAGES.len() - 1) % PAGES.len(),
                Action::Next => index = (index + 1) % PAGES.len(),
                Action::Open(chosen) => index = chosen,
                Action::Pause => self.paused = !self.paused,
                Action::Quit => tick.quit(),
            }
        }
        tick.input().clicks(MouseButton::Left).filter_map(title_bar::tab_at).last().unwrap_or(index)
    }
}

impl Game for Gallery {
    fn update(&mut self, tick: &mut Tick) {
        let index = self.steer(tick);
        if index != self.index {
            match Self::open(index) {
                Ok(turned) => *self = turned,
                Err(error) => tick.fail(error),
            }
        }
        self.hovered = tick.input().pointer().and_then(title_bar::tab_at);
        if !self.paused {
            self.time += tick.seconds();
            self.page.update(tick.seconds());
        }
    }

    fn draw(&self, frame: &mut Frame) {
        pages::draw(&*self.page, frame, self.time);
        title_bar::draw(frame, self.index, self.hovered);
    }
}

fn bind(setup: &mut Setup) {
    use Key::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
    let mut bindings = Bindings::new()
        .bind(Action::Previous, [Key::Left, Key::Up])
        .bind(Action::Next, [Key::Right, Key::Down])
        .bind(Action::Pause, [Key::Space])
        .bind(Action::Quit, [Key::Escape]);
    let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    for (index, digit) in digits.into_iter().take(PAGES.len()).enumerate() {
        bindings = bindings.bind(Action::Open(index), [digit]);
    }
    setup.bind(bindings);
}

fn main() -> osdl::Result<()> {
    let (app, options) = App::from_args_with::<Options>("OSDL gallery");
    let wanted = options.page.unwrap_or_default();
    let first = PAGES.iter().position(|entry| entry.name.eq_ignore_ascii_case(&wanted));
    app.id("osdl.example.gallery").size(SIZE.x as u32, SIZE.y as u32).run(|setup| {
        bind(setup);
        Gallery::open(first.unwrap_or(0))
    })
}
