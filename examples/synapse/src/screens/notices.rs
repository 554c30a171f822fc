//! What the game tells the player unasked.

use std::time::Duration;

use osdl::graphic::Align;
use osdl::linear::{Curve, Easing, vec2};
use osdl::ui::{Anchor, Ui};
use osdl::{Texts, Tick, Tween};

use super::parts;
use crate::look::Look;
use crate::saved::Trouble;
use crate::view::{Art, Icon};

/// A card that drops in under the HUD, and stays long enough to be read. A new one replaces it.
#[derive(Debug, Default)]
pub struct Notices(Option<Notice>);

#[derive(Debug)]
struct Notice {
    /// Only a milestone has one.
    title: Option<String>,
    text: String,
    top: Tween<f32>,
}

impl Notices {
    pub fn add(&mut self, title: Option<String>, text: String) {
        let ms = Duration::from_millis;
        let reading = ms(1800 + 55 * text.chars().count() as u64);
        let top = Tween::new(78.0).to(104.0, ms(300), Easing::Out(Curve::Back)).wait(reading);
        self.0 = Some(Notice { title, text, top });
    }

    /// Tells of a milestone, from 1.
    pub fn celebrate(&mut self, milestone: usize, texts: &Texts) {
        let name = texts.get(&format!("milestone-{milestone}"));
        let title = texts.fill("milestone-reached", [("name", name.into())]);
        self.add(Some(title), texts.get(&format!("milestone-{milestone}.news")));
    }

    pub fn dismiss(&mut self) {
        self.0 = None;
    }

    pub fn show(&mut self, tick: &mut Tick, art: &Art) {
        self.0.take_if(|notice| notice.top.is_done());
        let Some(Notice { title, text, top }) = &mut self.0 else { return };
        top.advance(tick.duration());
        let place = vec2(tick.size().x / 2.0, top.value().round());
        let card = tick.ui().hud("notice").anchor(Anchor::Top).at(place).passive();
        let Some(title) = title else {
            return card.show(|ui| _ = ui.label(text).bold().scale(0.9));
        };
        card.width(600.0).show(|ui| {
            ui.row(|ui| {
                parts::icon(ui, art, Icon::Milestone, 60.0);
                let words = ui.column(|ui| {
                    ui.label(title).bold().primary().scale(1.25);
                    ui.label(text).scale(0.9);
                });
                words.grow();
            });
        });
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
