//! What the game tells the player unasked.

use std::time::Duration;

use osdl::graphic::Align;
use osdl::linear::{Curve, Easing, vec2};
use osdl::ui::{Anchor, Ui};
use osdl::{Texts, Tick, Tween};

use super::{Shared, parts};
use crate::look::Look;
use crate::saved::Trouble;
use crate::view::Icon;

/// A line that drops in under the HUD, and stays long enough to be read.
#[derive(Debug)]
pub struct Notice {
    text: String,
    slide: Tween<f32>,
}

/// From 1 to 0, and then as long as it takes to read `text`.
fn slide(text: &str) -> Tween<f32> {
    let ms = Duration::from_millis;
    let reading = ms(2000 + 60 * text.chars().count() as u64);
    Tween::new(1.0).to(0.0, ms(300), Easing::Out(Curve::Back)).wait(reading)
}

impl Notice {
    pub fn new(text: String) -> Self {
        Self { slide: slide(&text), text }
    }

    /// Returns whether it stays.
    pub fn show(&mut self, tick: &mut Tick) -> bool {
        self.slide.advance(tick.duration());
        let place = vec2(tick.size().x / 2.0, 96.0 - 24.0 * self.slide.value()).round();
        let card = tick.ui().hud("notice").anchor(Anchor::Top).at(place).passive();
        card.show(|ui| _ = ui.label(&self.text).bold().scale(0.9));
        !self.slide.is_done()
    }
}

/// The card that tells of a milestone. It is at the foot of the screen, so that the hub is seen to grow.
#[derive(Debug)]
pub struct News {
    /// From 1.
    milestone: usize,
    slide: Tween<f32>,
}

impl News {
    pub fn new(milestone: usize, texts: &Texts) -> Self {
        Self { milestone, slide: slide(&texts.get(&format!("milestone-{milestone}.news"))) }
    }

    /// Returns whether it stays.
    pub fn show(&mut self, Shared { texts, art, .. }: &Shared, tick: &mut Tick) -> bool {
        self.slide.advance(tick.duration());
        let say = |part| texts.get(&format!("milestone-{}{part}", self.milestone));
        let place = vec2(tick.size().x / 2.0, tick.size().y - 44.0 + 28.0 * self.slide.value());
        tick.ui().hud("news").anchor(Anchor::Bottom).at(place.round()).width(720.0).passive().show(
            |ui| {
                ui.row(|ui| {
                    parts::icon(ui, art, Icon::Milestone, 64.0);
                    let words = ui.column(|ui| {
                        let title = texts.fill("milestone-reached", [("name", say("").into())]);
                        ui.label(&title).bold().primary().scale(1.3);
                        ui.label(&say(".news")).scale(0.9);
                    });
                    words.grow();
                });
            },
        );
        !self.slide.is_done()
    }
}

/// Keeps a dialog up until the player has read what happened to the saves.
pub fn report(troubles: &mut Vec<Trouble>, ui: &mut Ui, texts: &Texts, look: &Look) {
    let Some(trouble) = troubles.first() else { return };
    let is_read = ui.dialog("trouble").width(640.0).show(|ui| {
        parts::heading(ui, look, &texts.get("save-trouble"));
        ui.label(&trouble.describe(texts)).align(Align::Center);
        ui.gap(4.0);
        ui.button(&texts.get("understood")).primary().default_focus().clicked() || ui.back()
    });
    if is_read {
        troubles.remove(0);
    }
}
