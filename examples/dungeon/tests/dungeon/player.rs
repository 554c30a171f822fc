//! Plays the whole game through its keys, and keeps all that the rules told.

use osdl::graphic::Stride;
use osdl::input::{self, Key};
use osdl::linear::Vec3;
use osdl::{App, Harness};
use osdl_dungeon::Dungeon;
use osdl_dungeon::rules::{Creature, Event, Intent, Keep, Noise, Outcome, Reason, Species};

use crate::bot::Bot;

pub struct Player {
    pub test: Harness<Dungeon>,
    pub events: Vec<Event>,
    held: Vec<Key>,
}

/// A window so small that its art loads at once.
fn app(flags: &[&str]) -> App {
    let flags = ["dungeon", "--size", "160x90"].iter().chain(flags);
    Dungeon::configure(App::try_from_args("Dungeon", flags).unwrap().language("en"))
}

impl Player {
    /// Starts the night of a seed from the title.
    pub fn from_title(seed: u64, flags: &[&str]) -> Self {
        let app = app(&[&["--seed", &seed.to_string()], flags].concat());
        let mut test = Harness::new(app, |setup| Dungeon::new(setup, None)).unwrap();
        test.run(30).tap(Key::Enter).run_until(60, |game| !game.played().is_zero());
        Self { test, events: Vec::new(), held: Vec::new() }
    }

    /// In these storeys, from the courtyard down. Spaces part their rows.
    pub fn in_plan(storeys: &[&str]) -> Self {
        let storeys: Vec<_> = storeys.iter().map(|rows| rows.replace(' ', "\n")).collect();
        let keep = Keep::from_plan(&storeys.iter().map(String::as_str).collect::<Vec<_>>(), 1);
        let test = Harness::new(app(&[]), |setup| Dungeon::start_in(setup, keep?)).unwrap();
        Self { events: test.game().keep().events.clone(), test, held: Vec::new() }
    }

    pub fn in_cellars(rows: &str) -> Self {
        Self::in_plan(&["", rows])
    }

    pub fn keep(&self) -> &Keep {
        self.test.game().keep()
    }

    /// The first of a species.
    pub fn the(&self, species: Species) -> &Creature {
        self.keep().creatures.iter().find(|it| it.species == species).unwrap()
    }

    /// One tick, with just these keys down.
    pub fn tick(&mut self, keys: &[Key]) -> &mut Self {
        let ups =
            self.held.iter().filter(|key| !keys.contains(key)).map(|&key| input::Event::up(key));
        let downs =
            keys.iter().filter(|key| !self.held.contains(key)).map(|&key| input::Event::down(key));
        let was_over = self.keep().outcome.is_some();
        self.test.send(ups.chain(downs).collect::<Vec<_>>());
        self.held = keys.to_vec();
        self.events.extend(self.test.game().keep().events.iter().filter(|_| !was_over));
        self
    }

    /// Taps the key of each letter, and waits for him to stop. With a capital, he sneaks.
    pub fn press(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            let keys = [Key::W, Key::S, Key::A, Key::D, Key::Q, Key::E, Key::F, Key::X, Key::Space];
            let key = keys["wsadqefx_".find(letter.to_ascii_lowercase()).unwrap()];
            let shift = Vec::from_iter(letter.is_uppercase().then_some(Key::LeftShift));
            self.tick(&[&shift[..], &[key]].concat()).tick(&shift);
            self.hold_until(&shift, 3, |it| {
                !it.keep().paladin.is_moving() || it.keep().outcome.is_some()
            });
        }
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 60.0) as u32).for_each(|_| _ = self.tick(&[]));
        self
    }

    #[track_caller]
    pub fn until(&mut self, most_seconds: u32, is_reached: impl Fn(&Self) -> bool) -> &mut Self {
        self.hold_until(&[], most_seconds, is_reached)
    }

    #[track_caller]
    pub fn hold_until(
        &mut self,
        keys: &[Key],
        most_seconds: u32,
        is_reached: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        let is_reached =
            (0..60 * most_seconds).any(|_| is_reached(self) || is_reached(self.tick(keys)));
        assert!(is_reached, "it did not happen in {most_seconds} s: {:?}", self.test.game().log());
        self
    }

    /// Leaves the keys to a bot, for a quarter of an hour at most.
    pub fn hand_to(&mut self, mut bot: Bot) -> Option<Outcome> {
        (0..15 * 60 * 60).find_map(|_| {
            let Intent { stride, sneak, throw, interact, armour, .. } = bot.play(self.keep());
            let is = |wanted| stride == Some(wanted);
            let keys = [
                (is(Stride::Forward), Key::W),
                (is(Stride::Backward), Key::S),
                (is(Stride::Left), Key::A),
                (is(Stride::Right), Key::D),
                (is(Stride::TurnLeft), Key::Q),
                (is(Stride::TurnRight), Key::E),
                (sneak, Key::LeftShift),
                (throw, Key::Space),
                (interact, Key::F),
                (armour, Key::X),
            ];
            self.tick(&Vec::from_iter(keys.iter().filter(|it| it.0).map(|it| it.1))).keep().outcome
        })
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    /// Where each noise of this sort was made.
    pub fn noises(&self, sort: Noise) -> Vec<Vec3> {
        let place = |event: &Event| match *event {
            Event::Noise { noise, at, .. } if noise == sort => Some(at),
            _ => None,
        };
        self.events.iter().filter_map(place).collect()
    }

    /// Why a creature first noticed anything.
    pub fn reason(&self) -> Option<Reason> {
        self.events.iter().find_map(|event| match event {
            Event::Noticed { reason, .. } => Some(*reason),
            _ => None,
        })
    }

    /// Whether one line of the log has all of these.
    pub fn has_read(&self, words: &[&str]) -> bool {
        self.test.game().log().iter().any(|line| words.iter().all(|word| line.contains(word)))
    }
}
