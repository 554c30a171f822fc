//! Who made what.

use osdl::graphic::Align;
use osdl::{Frame, Scene, Tick};

use super::{Next, Shared, faded, parts};

/// Messages that name the makers, and that have a `role`.
const ROWS: [&str; 6] = [
    "credit-game",
    "credit-art",
    "credit-sound",
    "credit-libraries",
    "credit-quicksand",
    "credit-opendyslexic",
];

#[derive(Debug, Default)]
pub struct Credits {
    seconds: f32,
}

impl Scene<Shared> for Credits {
    fn update(&mut self, Shared { texts, look, .. }: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        let leaves = tick.ui().menu("credits").width(940.0).show(|ui| {
            parts::heading(ui, look, &texts.get("credits"));
            for name in ROWS {
                ui.row(|ui| {
                    let role = texts.get(&format!("{name}.role"));
                    ui.label(&role).bold().primary().align(Align::Right).width(270.0);
                    ui.gap(2.0);
                    ui.separator();
                    ui.gap(2.0);
                    ui.label(&texts.get(name)).scale(0.9).grow();
                });
                ui.gap(1.0);
            }
            ui.gap(2.0);
            parts::back(ui, texts)
        });
        if leaves { faded(Next::pop()) } else { Next::stay() }
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.look.draw_backdrop(frame, self.seconds);
    }
}
