//! The menu of settings.

use osdl::ui::Ui;
use osdl::{Frame, Scene, Tick};

use super::shared::shade;
use super::{Next, Shared, faded};
use crate::Language;
use crate::view::Angle;

pub struct Options;

impl Scene<Shared> for Options {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        let mut fullscreen = tick.is_fullscreen();
        let is_done = tick.ui().menu("options").width(520.0).show(|ui| {
            ui.heading(&shared.texts.get("options"));
            language(ui, shared);
            picture(ui, shared);
            ui.toggle(&shared.texts.get("fullscreen"), &mut fullscreen);
            ui.separator();
            sound(ui, shared);
            ui.separator();
            ui.button(&shared.texts.get("close")).primary().clicked() || ui.back()
        });
        if fullscreen != tick.is_fullscreen() {
            shared.set_fullscreen(fullscreen, tick);
        }
        if is_done { faded(Next::pop()) } else { Next::stay() }
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        shade(frame);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn language(ui: &mut Ui, shared: &mut Shared) {
    let mut chosen = usize::from(Language::nearest(shared.texts.language()) == Language::French);
    if ui.chooser(&shared.texts.get("language"), &mut chosen, &["English", "Français"]).changed() {
        shared.set_language([Language::English, Language::French][chosen]);
    }
}

fn picture(ui: &mut Ui, Shared { texts, settings, .. }: &mut Shared) {
    let mut chosen = usize::from(settings.view == Angle::TopDown);
    let names = ["isometric.short", "top-down.short"].map(|name| texts.get(name));
    ui.chooser(&texts.get("view"), &mut chosen, &names);
    settings.view = [Angle::Isometric, Angle::TopDown][chosen];
    ui.toggle(&texts.get("warnings"), &mut settings.warns_of_lost_boxes);
}

fn sound(ui: &mut Ui, Shared { texts, settings, sounds, .. }: &mut Shared) {
    let mut is_on = !settings.muted;
    let mut changed = ui.toggle(&texts.get("sound"), &mut is_on).changed();
    settings.muted = !is_on;
    for (name, percent) in [("music", &mut settings.music), ("effects", &mut settings.effects)] {
        let mut value = f32::from(*percent);
        changed |= ui.slider(&texts.get(name), &mut value, 0.0..=100.0, 10.0).changed();
        *percent = value as u8;
    }
    if changed {
        sounds.obey(settings);
    }
}
