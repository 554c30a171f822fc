//! What the game tells the player unasked.

use std::time::Duration;

use osdl::graphic::Align;
use osdl::linear::{Curve, Easing, vec2};
use osdl::ui::{Anchor, Ui};
use osdl::{Texts, Tick, Tween};

use crate::saved::{Files, Trouble};

/// A line that drops in at the top of the screen, and stays long enough to be read.
pub struct Notice {
    text: String,
    is_refusal: bool,
    top: Tween<f32>,
}

impl Notice {
    pub fn new(text: String, is_refusal: bool) -> Self {
        let ms = Duration::from_millis;
        let reading = ms(1500 + 45 * text.chars().count() as u64);
        let top = Tween::new(4.0).to(18.0, ms(220), Easing::Out(Curve::Back)).wait(reading);
        Self { text, is_refusal, top }
    }

    /// Returns whether it stays.
    pub fn show(&mut self, tick: &mut Tick) -> bool {
        self.top.advance(tick.duration());
        let place = vec2(tick.size().x / 2.0, self.top.value());
        tick.ui().hud("notice").anchor(Anchor::Top).at(place).width(500.0).show(|ui| {
            let label = ui.label(&self.text).align(Align::Center);
            if self.is_refusal {
                label.bad();
            }
        });
        !self.top.is_done()
    }
}

/// Keeps a dialog up until the player has read what happened to the saves.
pub fn report_troubles(ui: &mut Ui, files: &mut Files, texts: &Texts) {
    if files.troubles.is_empty() {
        return;
    }
    let is_read = ui.dialog("troubles").width(480.0).show(|ui| {
        ui.heading(&texts.get("save-trouble"));
        ui.list("files", files.troubles.len()).rows(3).show(|ui, index| {
            ui.label(&describe(&files.troubles[index], texts));
        });
        ui.button(&texts.get("continue")).primary().default_focus().clicked() || ui.back()
    });
    if is_read {
        files.troubles.clear();
    }
}

pub fn describe(trouble: &Trouble, texts: &Texts) -> String {
    match trouble {
        Trouble::SetAside { name, kept_as } => {
            texts.fill("save-damaged", [("file", name.into()), ("kept", kept_as.into())])
        }
        Trouble::Unusable(error) => {
            texts.fill("save-unusable", [("cause", error.to_string().into())])
        }
    }
}
