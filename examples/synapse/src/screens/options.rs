//! The menu of settings.

use osdl::ui::{Icon, Ui};
use osdl::{Frame, Scene, Texts, Tick};

use super::keys::Keys;
use super::{Next, Shared, faded, parts};
use crate::{Language, Settings};

const COLUMN: f32 = 470.0;

#[derive(Debug, Default)]
pub struct Options {
    seconds: f32,
}

impl Scene<Shared> for Options {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        let (texts, mut settings) = (&shared.texts, shared.settings.clone());
        let spoken = Language::ALL.iter().position(|it| it.tag() == texts.language()).unwrap_or(0);
        let (mut language, mut fullscreen, mut next) = (spoken, tick.is_fullscreen(), None);
        tick.ui().menu("options").show(|ui| {
            parts::heading(ui, &shared.look, &texts.get("options"));
            ui.row(|ui| {
                let left = ui.column(|ui| {
                    parts::section(ui, &texts.get("options.game"));
                    ui.chooser(
                        &texts.get("language"),
                        &mut language,
                        &Language::ALL.map(Language::name),
                    );
                    ui.toggle(&texts.get("fullscreen"), &mut fullscreen);
                    explained(ui, texts, "instant-pickup", &mut settings.instant_pickup);
                    if ui.button(&texts.get("keys")).icon(Icon::Gear).clicked() {
                        next = Some(Next::push(Keys::new(self.seconds)));
                    }
                    ui.spacer();
                });
                left.width(COLUMN);
                ui.gap(14.0);
                ui.column(|ui| comfort(ui, texts, &mut settings)).width(COLUMN);
            });
            ui.gap(4.0);
            if parts::back(ui, texts) {
                next = Some(Next::pop());
            }
        });
        if language != spoken {
            settings.language = Some(Language::ALL[language]);
            shared.texts.choose(Language::ALL[language].tag());
        }
        shared.apply(settings, tick);
        if fullscreen != tick.is_fullscreen() {
            shared.toggle_fullscreen(tick);
        }
        next.inspect(|_| shared.save()).map_or_else(Next::stay, faded)
    }

    fn update_covered(&mut self, _: &mut Shared, tick: &mut Tick) {
        self.seconds += tick.seconds();
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.look.draw_backdrop(frame, self.seconds);
    }
}

fn comfort(ui: &mut Ui, texts: &Texts, settings: &mut Settings) {
    parts::section(ui, &texts.get("options.sound"));
    let Settings { music, effects, ambience, colour_blind, dyslexic, .. } = settings;
    for (name, percent) in [("music", music), ("effects", effects), ("ambience", ambience)] {
        let mut value = f32::from(*percent);
        if ui.slider(&texts.get(name), &mut value, 0.0..=100.0, 10.0).changed() {
            *percent = value as u8;
        }
    }
    parts::section(ui, &texts.get("options.access"));
    explained(ui, texts, "colour-blind", colour_blind);
    explained(ui, texts, "dyslexic", dyslexic);
}

/// A toggle over a line that says what it does.
fn explained(ui: &mut Ui, texts: &Texts, name: &str, is_on: &mut bool) {
    ui.toggle(&texts.get(name), is_on);
    ui.label(&texts.get(&format!("{name}.help"))).muted().scale(0.78);
}
