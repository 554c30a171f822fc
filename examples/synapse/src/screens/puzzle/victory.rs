//! A circuit is accepted: each row of the table runs through it, and then a card says what it gave.

use osdl::Tick;
use osdl::graphic::{Align, Color, Particles};
use osdl::linear::{Curve, Easing, Vec2, vec2};
use osdl::ui::Ui;

use crate::rules::circuit::Gates;
use crate::rules::{RobotId, Upgrade};
use crate::screens::Shared;
use crate::screens::upgrades::wording;
use crate::view::bench::{Finish, Sign};
use crate::view::puzzle::confetti;

/// For how many ticks the rows run before the card comes.
const TRIAL: usize = 40;

#[derive(Debug)]
pub struct Victory {
    robot: RobotId,
    upgrade: Upgrade,
    cost: u32,
    /// The gates that the player could build it with.
    pub unlocked: Gates,
    ticks: usize,
    confetti: Vec<Particles>,
}

impl Victory {
    pub fn new(robot: RobotId, upgrade: Upgrade, cost: u32, unlocked: Gates) -> Self {
        Self { robot, upgrade, cost, unlocked, ticks: 0, confetti: Vec::new() }
    }

    /// The row of the truth table that is being tried.
    pub fn row(&self) -> usize {
        self.upgrade.puzzle().rows() * self.ticks.min(TRIAL - 1) / TRIAL
    }

    /// Returns whether the player has seen enough.
    pub fn show(&mut self, shared: &Shared, tick: &mut Tick) -> bool {
        self.ticks += 1;
        let Some(age) = self.ticks.checked_sub(TRIAL) else { return false };
        if let Some(card) = tick.ui().panel_rect("solved").filter(|_| self.confetti.is_empty()) {
            self.confetti = confetti::burst(card, &shared.look.palette);
        }
        self.confetti.iter_mut().for_each(|spray| spray.advance(tick.duration()));
        let (confetti, seconds) = (self.confetti.clone(), age as f32 * tick.seconds());
        tick.ui().paint_over(move |list| confetti.iter().for_each(|spray| spray.draw(list)));

        let (texts, axis) = (&shared.texts, shared.game.robot(self.robot).axis());
        tick.ui().dialog("solved").width(540.0).show(|ui| {
            self.medal(ui, shared, seconds);
            let name = wording::name(texts, self.upgrade, None);
            ui.heading(&texts.fill("solved-title", [("upgrade", name.into())])).good();
            ui.label(&wording::effect(texts, self.upgrade, axis)).align(Align::Center);
            ui.separator();
            self.gains(ui, shared);
            ui.gap(4.0);
            ui.button(&texts.get("solved-continue")).primary().clicked() || ui.back()
        })
    }

    /// The upgrade's icon, in turning rays.
    fn medal(&self, ui: &mut Ui, shared: &Shared, seconds: f32) {
        let (pictures, palette) = (shared.bench.pictures.clone(), shared.look.palette);
        let (upgrade, axis) = (self.upgrade, shared.game.robot(self.robot).axis());
        let grown = Easing::Out(Curve::Back).apply((seconds / 0.4).min(1.0));
        ui.canvas(Vec2::splat(156.0), move |list, rect| {
            let middle = rect.center();
            for ray in 0..12 {
                let way =
                    Vec2::from_angle(seconds * 0.5 + ray as f32 * std::f32::consts::TAU / 12.0);
                let (tip, side) = (way * if ray % 2 == 0 { 77.0 } else { 67.0 }, way.perp() * 13.0);
                let corners = [way * 44.0 + side, tip, way * 44.0 - side]
                    .map(|it| middle + it * grown.min(1.0));
                list.polygon(&corners, if ray % 2 == 0 { palette.gold } else { palette.orange });
            }
            list.circle(middle, 53.0 * grown, palette.good.mix(Color::WHITE, 0.4));
            list.circle(middle, 49.0 * grown, palette.good.mix(palette.ink, 0.22));
            pictures
                .upgrade(upgrade, axis, Finish::Colour)
                .scaled(1.25)
                .draw(list, middle)
                .scale(grown);
        });
    }

    /// The cost against the par, the new gate, and the upgrades that can now be bought.
    fn gains(&self, ui: &mut Ui, shared: &Shared) {
        let (texts, pictures, puzzle) =
            (&shared.texts, &shared.bench.pictures, self.upgrade.puzzle());
        let mut gain = |picture: osdl::graphic::Drawing, text: String| {
            let size = vec2(88.0, picture.bounds().height() + 4.0);
            ui.row(|ui| {
                ui.canvas(size, move |list, rect| drop(picture.draw(list, rect.center())));
                ui.label(&text).scale(0.9).grow();
            });
        };
        let par = puzzle.par(self.unlocked).unwrap_or(self.cost);
        let (sign, name) = if self.cost <= par {
            (Sign::Star, "solved-at-par")
        } else {
            (Sign::Idea, "solved-over-par")
        };
        gain(
            pictures.sign(sign).scaled(1.6),
            texts.fill(name, [("cost", self.cost.into()), ("par", par.into())]),
        );
        if let Some(gate) = puzzle.unlocks().filter(|&gate| !self.unlocked.contains(gate)) {
            gain(
                pictures.gate(gate, Finish::Colour).clone(),
                texts.fill("solved-gate", [("gate", gate.name().into())]),
            );
        }
        for next in Upgrade::ALL.into_iter().filter(|next| next.requires() == Some(self.upgrade)) {
            let text =
                texts.fill("solved-next", [("upgrade", wording::name(texts, next, None).into())]);
            gain(pictures.upgrade(next, None, Finish::Colour).scaled(0.7), text);
        }
    }
}
