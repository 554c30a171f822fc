//! The menu that stops the world.

use osdl::graphic::Align;
use osdl::ui::Icon;
use osdl::{Frame, Scene, Tick};

use super::controls::Action;
use super::ending::Ending;
use super::options::Options;
use super::{Next, Shared, Title, clock, faded, parts, slowly_faded};

#[derive(Debug)]
pub struct Pause;

impl Scene<Shared> for Pause {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        let (texts, mut quits) = (&shared.texts, false);
        let mut next = tick.actions::<Action>().pressed(Action::Pause).then(|| faded(Next::pop()));
        tick.ui().menu("pause").width(420.0).show(|ui| {
            parts::heading(ui, &shared.look, &texts.get("pause"));
            let played = [("time", clock(shared.game.totals().time()).into())];
            ui.label(&texts.fill("pause.played", played)).muted().scale(0.85).align(Align::Center);
            ui.gap(2.0);
            let resume = ui.button(&texts.get("resume")).icon(Icon::Play).primary().height(50.0);
            if resume.clicked() || ui.back() {
                next = Some(faded(Next::pop()));
            }
            let mut button =
                |name, icon: Icon| ui.button(&texts.get(name)).icon(icon).height(50.0).clicked();
            if button("options", Icon::Gear) {
                next = Some(faded(Next::push(Options::default())));
            }
            if let Some(totals) = shared.game.ending().filter(|_| button("see-ending", Icon::Star))
            {
                next = Some(slowly_faded(Next::replace(Ending::new(totals))));
            }
            if button("main-menu", Icon::Left) {
                next = Some(slowly_faded(Next::restart(Title::default())));
            }
            quits = button("save-and-quit", Icon::Close);
        });
        if quits {
            tick.quit();
        }
        next.unwrap_or_else(Next::stay)
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let screen = frame.area();
        frame.rect(screen, shared.look.palette.night.with_opacity(0.62));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
