//! How long a game lasts, for players who think at different speeds.

use osdl::linear::Direction;
use osdl_synapse::rules::{Axis, Game, Intent, RobotId, Upgrade};

use super::strategy::{Bot, Hands, Report};
use crate::world::answer;

/// A model of a player, who goes straight to the rules. Times are in seconds.
struct Thinker {
    game: Game,
    /// To take stock after each thing done in the valley.
    glance: f32,
    /// To read a new puzzle, and then for each gate of its answer.
    reading: f32,
    per_gate: f32,
    /// To buy an upgrade and to reinstall its circuit.
    clicks: f32,
}

impl Thinker {
    fn spend(&mut self, seconds: f32) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.step(None));
    }

    fn play(self) -> (Game, Report) {
        let mut bot = Bot::new(self);
        let report = bot.play();
        println!(
            "{:?} in {:.0?}, {report:?}",
            bot.hands.game.ending(),
            bot.hands.game.totals().time()
        );
        (bot.hands.game, report)
    }
}

impl Hands for Thinker {
    fn game(&self) -> &Game {
        &self.game
    }

    fn step(&mut self, heading: Option<Direction>) {
        self.game.step(Intent { heading, ..Intent::default() });
    }

    fn carry(&mut self) {
        self.game.step(Intent { carry: true, ..Intent::default() });
        self.spend(self.glance);
    }

    fn open(&mut self) {
        self.spend(self.glance);
    }

    fn install(&mut self, robot: RobotId, upgrade: Upgrade, axis: Axis) {
        self.game.buy(robot, upgrade).unwrap();
        if self.game.solution(upgrade).is_none() {
            self.spend(self.reading + self.per_gate * answer(upgrade).parts().len() as f32);
        }
        self.spend(self.clicks);
        self.game.validate(robot, upgrade, answer(upgrade)).unwrap();
        if upgrade == Upgrade::Navigation1 {
            self.game.set_axis(robot, axis).unwrap();
        }
    }

    fn close(&mut self) {
        self.spend(self.glance);
    }
}

#[test]
fn a_first_play_lasts_twenty_to_forty_minutes_and_never_waits_for_one() {
    let game = Game::new(1);
    let quick =
        Thinker { game: game.clone(), glance: 0.5, reading: 10.0, per_gate: 6.0, clicks: 2.0 };
    let slow = Thinker { game, glance: 2.0, reading: 40.0, per_gate: 20.0, clicks: 4.0 };
    for (game, report) in [quick.play(), slow.play()] {
        let ending = game.ending().unwrap();
        assert!((20 * 60..=40 * 60).contains(&ending.time().as_secs()), "{:?}", ending.time());
        assert_eq!(ending.puzzles, 12);
        assert!(report.longest_wait < 3600, "{report:?}");
    }
}
