//! The options screen, and its values in the player's settings.

use osdl::{
    Result, Texts, Tick,
    data::Format,
    sound::Bus,
    ui::{Icon, Palette, Theme, Ui},
};
use serde::{Deserialize, Serialize};

const FILE: &str = "options.toml";
const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("fr", "Français")];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub name: String,
    language: String,
    volume: f32,
    text_size: f32,
    full_screen: bool,
    color_blind: bool,
}

impl Options {
    pub fn load(tick: &Tick, language: &str) -> Result<Self> {
        let options = tick.saves().load(FILE, &Format::settings())?.unwrap_or_else(|| Self {
            name: String::new(),
            language: language.to_owned(),
            volume: 0.8,
            text_size: 22.0,
            full_screen: false,
            color_blind: false,
        });
        Ok(Self { full_screen: options.full_screen || tick.is_fullscreen(), ..options })
    }

    pub fn save(&self, tick: &Tick) -> Result<()> {
        tick.saves().save(FILE, &Format::settings(), self)
    }

    pub fn apply(&self, tick: &mut Tick, texts: &mut Texts, effects: &Bus) {
        texts.choose(&self.language);
        effects.set_gain(self.volume);
        tick.set_fullscreen(self.full_screen);
        let palette = if self.color_blind { Palette::COLOR_BLIND } else { Palette::DARK };
        tick.ui().set_theme(Theme::default().with_text_size(self.text_size).with_palette(palette));
    }

    /// Returns whether the player leaves.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        ui.menu("options").show(|ui| {
            ui.heading(&texts.get("options"));
            let mut chosen = LANGUAGES.iter().position(|it| it.0 == texts.language()).unwrap_or(0);
            if ui.chooser(&texts.get("language"), &mut chosen, &LANGUAGES.map(|it| it.1)).changed()
            {
                self.language = LANGUAGES[chosen].0.to_owned();
            }
            ui.text_field(&texts.get("pilot"), &mut self.name, 16)
                .placeholder(&texts.get("pilot.placeholder"));
            ui.slider(&texts.get("volume"), &mut self.volume, 0.0..=1.0, 0.05);
            ui.slider(&texts.get("text-size"), &mut self.text_size, 18.0..=32.0, 2.0);
            ui.toggle(&texts.get("full-screen"), &mut self.full_screen);
            ui.toggle(&texts.get("color-blind"), &mut self.color_blind)
                .tooltip(&texts.get("color-blind.hint"));
            ui.separator();
            ui.button(&texts.get("back")).icon(Icon::Left).clicked() || ui.back()
        })
    }
}
