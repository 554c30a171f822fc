//! The main menu.

use osdl::graphic::Align;
use osdl::linear::{Vec2, vec2};
use osdl::ui::{Anchor, Icon, Ui};
use osdl::{Frame, Scene, Tick};

use super::credits::Credits;
use super::options::Options;
use super::{Next, Play, Shared, clock, faded, slowly_faded};
use crate::sounds::Music;

const BUTTON: Vec2 = vec2(310.0, 52.0);

/// The main menu, over the valley at dusk.
#[derive(Debug, Default)]
pub struct Title {
    seconds: f32,
    asks_to_replace: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Play,
    Options,
    Credits,
    Quit,
}

const CHOICES: [(Choice, &str, Icon); 5] = [
    (Choice::Continue, "continue", Icon::Play),
    (Choice::Play, "play", Icon::Plus),
    (Choice::Options, "options", Icon::Gear),
    (Choice::Credits, "credits", Icon::Star),
    (Choice::Quit, "quit", Icon::Close),
];

/// The middle of the logo, which the menu hangs from.
fn logo(size: Vec2) -> Vec2 {
    vec2(300.0, (size.y / 2.0 - 230.0).round())
}

fn menu(ui: &mut Ui, shared: &Shared) -> Option<Choice> {
    let (texts, mut chosen) = (&shared.texts, None);
    let top = logo(ui.size()) + vec2(0.0, 96.0);
    ui.hud("tagline").anchor(Anchor::Top).at(top).width(520.0).bare().show(|ui| {
        ui.label(&texts.get("tagline")).bold().align(Align::Center);
    });
    ui.menu("title").anchor(Anchor::Top).at(top + vec2(0.0, 50.0)).bare().show(|ui| {
        let choices = &CHOICES[usize::from(!shared.has_game)..];
        for (index, (choice, name, icon)) in choices.iter().enumerate() {
            let icon = if index == 0 { Icon::Play } else { icon.clone() };
            let mut button =
                ui.button(&texts.get(name)).icon(icon).width(BUTTON.x).height(BUTTON.y);
            if index == 0 {
                button = button.primary();
            }
            if *choice == Choice::Continue {
                let totals = shared.game.totals();
                let blanks =
                    [("robots", totals.robots.into()), ("time", clock(totals.time()).into())];
                button = button.tooltip(&texts.fill("continue.tip", blanks));
            }
            chosen = chosen.or(button.clicked().then_some(*choice));
            ui.gap(1.0);
        }
    });
    chosen
}

impl Scene<Shared> for Title {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        shared.sounds.play_music(Music::Menu);
        let mut starts = false;
        match menu(tick.ui(), shared) {
            Some(Choice::Continue) => return slowly_faded(Next::replace(Play::new(shared, tick))),
            Some(Choice::Play) => {
                (self.asks_to_replace, starts) = (shared.has_game, !shared.has_game)
            }
            Some(Choice::Options) => return faded(Next::push(Options::default())),
            Some(Choice::Credits) => return faded(Next::push(Credits::default())),
            Some(Choice::Quit) => tick.quit(),
            None => {}
        }
        if self.asks_to_replace {
            let [title, text, yes, no] =
                [".title", "", ".yes", ".no"].map(|it| shared.texts.get(&format!("replace{it}")));
            let answer = tick.ui().confirm(&title, &text, &yes, &no);
            (self.asks_to_replace, starts) = (answer.is_none(), answer == Some(true));
        }
        if !starts {
            return Next::stay();
        }
        shared.start_new_game();
        slowly_faded(Next::replace(Play::new(shared, tick)))
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let center = logo(frame.size());
        shared.art.draw_title(frame, self.seconds);
        shared.art.draw_logo(frame, center, self.seconds);
        let corner = vec2(14.0, frame.size().y - 10.0);
        let style = shared.look.text(14.0).bold();
        frame.text(env!("CARGO_PKG_VERSION"), corner).style(&style).anchor(Vec2::Y);
    }
}
