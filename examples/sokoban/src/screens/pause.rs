//! The menu over a level.

use osdl::{Frame, Scene, Tick};

use super::controls::Action;
use super::help::Help;
use super::options::Options;
use super::shared::shade;
use super::{Next, Shared, faded};

/// What it can ask of the level, by the name of its message.
const REQUESTS: [(&str, Action); 6] = [
    ("restart", Action::Restart),
    ("watch", Action::Watch),
    ("copy-lurd", Action::CopyLurd),
    ("copy-hbgd", Action::CopyHbgd),
    ("copy-board", Action::CopyBoard),
    ("levels", Action::Levels),
];

pub struct Pause;

impl Scene<Shared> for Pause {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        let (texts, mut quits) = (&shared.texts, false);
        let mut next = tick.actions::<Action>().pressed(Action::Menu).then(Next::pop);
        tick.ui().menu("pause").width(380.0).show(|ui| {
            ui.heading(&texts.get("menu"));
            if ui.button(&texts.get("continue")).primary().clicked() || ui.back() {
                next = Some(Next::pop());
            }
            for (name, action) in REQUESTS {
                if ui.button(&texts.get(name)).clicked() {
                    (shared.asked, next) = (Some(action), Some(Next::pop()));
                }
            }
            ui.separator();
            ui.row(|ui| {
                if ui.button(&texts.get("options")).clicked() {
                    next = Some(Next::replace(Options));
                }
                if ui.button(&texts.get("controls")).clicked() {
                    next = Some(Next::replace(Help));
                }
                quits = ui.button(&texts.get("quit")).clicked();
            });
        });
        if quits {
            tick.quit();
        }
        next.map_or_else(Next::stay, faded)
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        shade(frame);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
