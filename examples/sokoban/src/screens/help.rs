//! The table of controls.

use osdl::graphic::Align;
use osdl::input::Key;
use osdl::{Frame, Scene, Tick};

use super::controls::Action;
use super::shared::shade;
use super::{Next, Shared, faded};

/// Messages that have a `key`, and a `pad` if the pad has a button for them.
const ROWS: [(&str, bool); 14] = [
    ("walk", true),
    ("drag", false),
    ("undo", true),
    ("redo", true),
    ("restart", true),
    ("hint", true),
    ("watch", false),
    ("view", true),
    ("levels", false),
    ("turn-level", false),
    ("copy", false),
    ("paste", false),
    ("sound", false),
    ("menu", true),
];

pub struct Help;

impl Scene<Shared> for Help {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        // WASD, as the player's keyboard names those keys.
        let letters = [Key::W, Key::A, Key::S, Key::D].map(|key| tick.input().label(key)).concat();
        let (texts, is_asked) = (&shared.texts, tick.actions::<Action>().pressed(Action::Help));
        let is_done = tick.ui().menu("help").width(860.0).show(|ui| {
            ui.heading(&texts.get("controls"));
            ui.label(&texts.get("goal")).good().align(Align::Center);
            ui.separator();
            for (name, is_on_pad) in ROWS {
                let keys = texts.fill(&format!("{name}.key"), [("keys", (&letters).into())]);
                let pad = if is_on_pad { texts.get(&format!("{name}.pad")) } else { String::new() };
                ui.row(|ui| {
                    ui.label(&texts.get(name)).bold().scale(0.9).width(250.0);
                    ui.label(&keys).scale(0.9).grow();
                    ui.label(&pad).muted().scale(0.9).width(170.0);
                });
            }
            ui.separator();
            ui.button(&texts.get("close")).primary().clicked() || ui.back()
        });
        if is_done || is_asked { faded(Next::pop()) } else { Next::stay() }
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        shade(frame);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
