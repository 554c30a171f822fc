//! The game in a window: turns keys and clicks into moves, from the first step to the win screen.

mod controls;

use std::cell::RefCell;

use osdl::input::MouseButton;
use osdl::linear::Vec2;
use osdl::{Frame, Game, Setup, Tick};

pub(crate) use self::controls::Action;
use crate::Texts;
use crate::rules::{Direction, Level, Puzzle, Undone};
use crate::sounds::Sounds;
use crate::view::{Animation, Beat, Buttons, Layout, View, card_is_up};

/// One level being played in a window.
#[derive(Debug)]
pub struct Sokoban {
    puzzle: Puzzle,
    animation: Animation,
    sounds: Sounds,
    buttons: Buttons,
    texts: Texts,
    /// Made when a frame is drawn, and again when the window's size changes.
    view: RefCell<Option<View>>,
}

impl Sokoban {
    /// The start of `level`, with the game's keys bound in `setup` and its music playing.
    ///
    /// # Errors
    /// The mixer has no room for the game's sounds.
    pub fn new(setup: &mut Setup, level: Level, texts: Texts) -> osdl::Result<Self> {
        setup.bind(controls::bindings());
        let puzzle = Puzzle::new(level);
        let animation = Animation::new(&puzzle);
        let sounds = Sounds::new(setup.sound())?;
        Ok(Self {
            puzzle,
            animation,
            sounds,
            buttons: Buttons::default(),
            texts,
            view: RefCell::default(),
        })
    }

    /// The position now, which the picture may still be catching up with.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn perform(&mut self, action: Action, tick: &mut Tick) {
        let won = self.puzzle.is_solved();
        match action {
            Action::Walk(direction) if !won => self.walk(direction),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            Action::Mute => self.sounds.toggle_mute(tick.sound()),
            Action::PlayAgain if won => self.restart(),
            Action::Quit if won => tick.quit(),
            _ => {}
        }
    }

    fn walk(&mut self, direction: Direction) {
        let beat = match self.puzzle.step(direction) {
            Ok(step) => Beat::Step(step),
            Err(why) => Beat::Bump(direction, why),
        };
        self.show(beat);
    }

    fn show(&mut self, beat: Beat) {
        self.animation.play(beat);
        self.sounds.note_beat(beat);
    }

    fn jump(&mut self) {
        self.animation.jump_to(&self.puzzle);
        self.sounds.note_jump();
    }

    fn undo(&mut self) {
        match self.puzzle.undo() {
            Some(Undone::Step(step)) => self.show(Beat::Undo(step)),
            Some(Undone::Restart) => self.jump(),
            None => {}
        }
    }

    fn restart(&mut self) {
        if self.puzzle.restart() {
            self.jump();
        }
    }
}

impl Game for Sokoban {
    fn update(&mut self, tick: &mut Tick) {
        let (input, actions, scale) = (tick.input(), tick.actions::<Action>(), tick.pixel_scale());
        let layout = Layout::new(in_pixels(tick.size(), scale));
        let card_is_up = self.animation.since_win.is_some_and(card_is_up);
        let button_at = |point: Vec2| layout.button_at(point * scale, card_is_up);

        let hovered = input.pointer().and_then(button_at);
        let clicking = hovered.filter(|_| input.held(MouseButton::Left));
        let held = Action::all().filter(|&action| actions.held(action)).chain(clicking).collect();
        let walk_letters = controls::walk_letters(input);

        let clicked = input.clicks(MouseButton::Left).filter_map(button_at);
        // A held key would turn the sound on and off.
        let pressed = actions.presses_and_repeats();
        let pressed = pressed.filter(|&action| action != Action::Mute || actions.pressed(action));
        for action in pressed.chain(clicked).collect::<Vec<_>>() {
            self.perform(action, tick);
        }
        self.buttons = Buttons { hovered, held, walk_letters, muted: self.sounds.is_muted() };
        self.animation.advance(tick.seconds(), &self.puzzle);
        self.sounds.play(tick.sound(), &self.puzzle, &self.animation);
    }

    fn draw(&self, frame: &mut Frame) {
        let scale = frame.pixel_scale();
        let pixels = in_pixels(frame.size(), scale);
        let mut view = self.view.borrow_mut();
        view.take_if(|view| view.pixels != pixels);
        let view = view.get_or_insert_with(|| View::new(self.puzzle.level(), pixels));
        frame.transformed(Vec2::ZERO, 1.0 / scale, |list| {
            view.draw(list, &self.puzzle, &self.animation, &self.buttons, &self.texts);
        });
    }
}

fn in_pixels(size: Vec2, pixel_scale: f32) -> Vec2 {
    (size * pixel_scale).round().max(Vec2::ONE)
}
