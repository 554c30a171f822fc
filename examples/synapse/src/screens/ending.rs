//! What the player sees once the hub is fully grown.

use osdl::graphic::Align;
use osdl::linear::{Curve, Easing, vec2};
use osdl::ui::{self, Anchor};
use osdl::{Frame, Scene, Tick};

use super::{Next, Shared, Title, clock, parts, slowly_faded};
use crate::rules::{Totals, Upgrade};
use crate::sounds::Music;
use crate::view::Icon;

/// For this many seconds there is only the picture, so a key that was meant for a robot closes nothing.
const CARD_DELAY: f32 = 1.2;

/// The time and the totals, after which play goes on.
#[derive(Debug)]
pub struct Ending {
    totals: Totals,
    seconds: f32,
}

impl Ending {
    pub(super) fn new(totals: Totals) -> Self {
        Self { totals, seconds: 0.0 }
    }
}

impl Scene<Shared> for Ending {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        shared.sounds.play_music(Music::Menu);
        if self.seconds < CARD_DELAY {
            return Next::stay();
        }
        let (Shared { texts, look, art, .. }, totals) = (&*shared, self.totals);
        let rows = [
            (Icon::Clock, "ending.time", clock(totals.time())),
            (Icon::Crystal, "ending.delivered", texts.number(totals.delivered)),
            (Icon::Robot, "ending.robots", texts.number(totals.robots)),
            (Icon::Income, "ending.upgrades", texts.number(totals.upgrades)),
            (Icon::Gate, "ending.puzzles", format!("{} / {}", totals.puzzles, Upgrade::ALL.len())),
        ];
        let risen = Easing::Out(Curve::Back).apply(((self.seconds - CARD_DELAY) / 0.4).min(1.0));
        let place = vec2(56.0, (tick.size().y / 2.0 + 50.0 * (1.0 - risen)).round());
        let mut next = Next::stay();
        tick.ui().menu("ending").anchor(Anchor::Left).at(place).width(540.0).show(|ui| {
            parts::heading(ui, look, &texts.get("ending.title"));
            ui.label(&texts.get("ending")).scale(0.9).align(Align::Center);
            ui.separator();
            for (icon, name, value) in rows {
                ui.row(|ui| {
                    parts::icon(ui, art, icon, 34.0);
                    ui.label(&texts.get(name)).grow();
                    ui.label(&value).bold().primary().scale(1.2);
                });
            }
            ui.separator();
            let stay = ui.button(&texts.get("keep-playing")).icon(ui::Icon::Play).primary();
            if stay.height(50.0).clicked() || ui.back() {
                next = slowly_faded(Next::pop());
            }
            if ui.button(&texts.get("main-menu")).icon(ui::Icon::Left).clicked() {
                next = slowly_faded(Next::restart(Title::default()));
            }
        });
        next
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.art.draw_ending(frame, self.seconds);
    }
}
