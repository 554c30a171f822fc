//! The menu of settings.

use osdl::graphic::Align;
use osdl::ui::{Icon, Ui};
use osdl::{Frame, Scene, Texts, Tick};

use super::keys::Keys;
use super::{Next, Shared, faded, parts};
use crate::{Language, Settings};

/// The widths of the columns.
const HALF: f32 = 508.0;
const THIRD: f32 = 330.0;
/// The height of every control, so that the columns lie level in either font.
const ROW: f32 = 48.0;
/// The least height of a toggle with its help, so that the three lie level.
const AID_HEIGHT: f32 = 124.0;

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
            ui.gap(2.0);
            ui.row(|ui| {
                let left = ui.column(|ui| {
                    parts::section(ui, &texts.get("options.game"));
                    let names = Language::ALL.map(Language::name);
                    ui.chooser(&texts.get("language"), &mut language, &names).height(ROW);
                    ui.toggle(&texts.get("fullscreen"), &mut fullscreen).height(ROW);
                    if ui.button(&texts.get("keys")).icon(Icon::Gear).height(ROW).clicked() {
                        next = Some(Next::push(Keys::new(self.seconds)));
                    }
                });
                left.width(HALF);
                ui.spacer();
                ui.column(|ui| volumes(ui, texts, &mut settings)).width(HALF);
            });
            ui.gap(4.0);
            aids(ui, texts, &mut settings);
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

fn volumes(ui: &mut Ui, texts: &Texts, Settings { music, effects, ambience, .. }: &mut Settings) {
    parts::section(ui, &texts.get("options.sound"));
    for (name, percent) in [("music", music), ("effects", effects), ("ambience", ambience)] {
        let mut value = f32::from(*percent);
        if ui.slider(&texts.get(name), &mut value, 0.0..=100.0, 10.0).height(ROW).changed() {
            *percent = value as u8;
        }
    }
}

/// Toggles, each over a few lines that say what it does.
fn aids(ui: &mut Ui, texts: &Texts, settings: &mut Settings) {
    let Settings { instant_pickup, colour_blind, dyslexic, .. } = settings;
    let aids = [
        ("colour-blind", colour_blind),
        ("dyslexic", dyslexic),
        ("instant-pickup", instant_pickup),
    ];
    parts::section(ui, &texts.get("options.access"));
    ui.row(|ui| {
        for (index, (name, is_on)) in aids.into_iter().enumerate() {
            if index > 0 {
                ui.gap(8.0);
            }
            let aid = ui.column(|ui| {
                ui.toggle(&texts.get(name), is_on).height(ROW);
                let help = texts.get(&format!("{name}.help"));
                ui.label(&help).muted().scale(0.8).align(Align::Center);
                ui.spacer();
            });
            aid.width(THIRD).height(AID_HEIGHT);
        }
    });
}
