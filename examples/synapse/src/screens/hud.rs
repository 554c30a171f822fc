//! The panels over the valley: what the player has, and what the hub needs next.

use osdl::graphic::Align;
use osdl::linear::{Rect, vec2};
use osdl::ui::{self, Anchor, Ui};

use super::{Shared, parts};
use crate::look::Palette;
use crate::rules::Game;
use crate::view::Icon;

#[derive(Debug)]
pub struct Hud {
    /// The counter rolls up to the resources, and drops at once.
    resources: u64,
}

impl Hud {
    pub fn new(game: &Game) -> Self {
        Self { resources: game.resources() }
    }

    pub fn follow(&mut self, game: &Game) {
        let behind = game.resources().saturating_sub(self.resources);
        self.resources = game.resources() - behind + behind.div_ceil(8);
    }

    /// Returns whether the pause button was clicked.
    pub fn show(&self, ui: &mut Ui, shared: &Shared) -> bool {
        self.stock(ui, shared);
        milestone(ui, shared)
    }

    fn stock(&self, ui: &mut Ui, Shared { game, texts, art, .. }: &Shared) {
        ui.hud("stock").anchor(Anchor::TopLeft).show(|ui| {
            ui.row(|ui| {
                parts::icon(ui, art, Icon::Crystal, 42.0);
                let resources = texts.number(self.resources);
                // By the count of digits, so that the panel does not shiver as they roll.
                let width = 22.0 * resources.chars().count().max(2) as f32;
                ui.label(&resources).bold().scale(1.6).width(width);
                ui.separator();
                parts::icon(ui, art, Icon::Income, 26.0);
                ui.label(&texts.fill("income", [("amount", game.income().into())]))
                    .bold()
                    .scale(0.9);
                ui.separator();
                parts::icon(ui, art, Icon::Robot, 28.0);
                ui.label(&texts.number(game.robots().len())).bold().scale(0.9);
            });
        });
    }
}

fn milestone(ui: &mut Ui, Shared { game, texts, art, look, .. }: &Shared) -> bool {
    let (reached, delivered, from) =
        (game.milestone(), game.totals().delivered, game.last_milestone());
    let (title, count, share) = match game.next_milestone() {
        Some(goal) => (
            texts.fill(
                "next-milestone",
                [("name", texts.get(&format!("milestone-{}", reached + 1)).into())],
            ),
            format!("{} / {}", texts.number(delivered), texts.number(goal)),
            (delivered - from) as f32 / (goal - from) as f32,
        ),
        None => (texts.get("hub-awake"), texts.number(delivered), 0.0),
    };
    let (palette, mut pauses) = (look.palette, false);
    ui.hud("milestone").anchor(Anchor::TopRight).show(|ui| {
        ui.row(|ui| {
            parts::icon(ui, art, Icon::Hub, 42.0);
            ui.column(|ui| {
                ui.row(|ui| {
                    ui.label(&title).bold().scale(0.85).grow();
                    ui.label(&count).muted().bold().scale(0.75).align(Align::Right);
                });
                ui.canvas(vec2(300.0, 18.0), move |list, rect| {
                    draw_progress(list, rect, &palette, reached, share);
                });
            });
            pauses = ui.icon_button(ui::Icon::Pause, &texts.get("pause")).clicked();
        });
    });
    pauses
}

/// A wire with a lamp for each milestone, lit `share` of the way from the last one `reached`.
fn draw_progress(
    list: &mut osdl::graphic::DrawList,
    rect: Rect,
    palette: &Palette,
    reached: usize,
    share: f32,
) {
    let pitch = (rect.width() - 13.0) / Game::MILESTONES as f32;
    let at = |milestones: f32| vec2(rect.min.x + 4.0 + pitch * milestones, rect.center().y);
    let wire = |to: f32| Rect::around([at(0.0), at(to)]).grown(3.0);
    list.rounded_rect(wire(Game::MILESTONES as f32).grown(1.0), 4.0, palette.night);
    list.rounded_rect(wire(reached as f32 + share * (1.0 - 11.0 / pitch)), 3.0, palette.cyan);
    for milestone in 1..=Game::MILESTONES {
        let center = at(milestone as f32);
        list.circle(center, 9.0, palette.night);
        if milestone <= reached {
            list.circle(center, 7.0, palette.gold);
        } else {
            let ring = if milestone == reached + 1 {
                palette.gold
            } else {
                palette.muted.mix(palette.panel, 0.45)
            };
            list.circle(center, 7.0, ring).stroke(2.0);
        }
    }
}
