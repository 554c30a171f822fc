//! The title, the pause, and the two ends.

use osdl::graphic::{Align, Eye, Gradient};
use osdl::linear::{Rect, Vec2, vec2, vec3};
use osdl::ui::{Anchor, Ui};
use osdl::{Frame, Result, Scene, Tick};

use super::controls::Action;
use super::{Next, Shared, hints, or_fail};
use crate::rules::{Intent, Outcome};
use crate::view::style::{CREAM, GOLD, INK, RED};
use crate::view::{Stage, word};

/// What a button asks for. Each is also the name of its message.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Play,
    Resume,
    Again,
    Another,
    Language,
    Fullscreen,
    Quit,
}

/// A button for each choice. The first has the focus.
fn buttons(ui: &mut Ui, shared: &Shared, choices: &[Choice]) -> Option<Choice> {
    let mut chosen = None;
    for (index, &choice) in choices.iter().enumerate() {
        let button = ui.button(&shared.texts.get(&word(choice)));
        if if index == 0 { button.primary().default_focus() } else { button }.clicked() {
            chosen = Some(choice);
        }
    }
    chosen
}

fn obey(choice: Option<Choice>, shared: &mut Shared, tick: &mut Tick) -> Result<Next> {
    tick.capture_mouse(false);
    match choice {
        Some(Choice::Play | Choice::Again) => return shared.play(tick, shared.seed),
        Some(Choice::Another) => return shared.play(tick, shared.seed.wrapping_add(1)),
        Some(Choice::Resume) => return Ok(Next::pop()),
        Some(Choice::Language) => {
            shared.texts.choose(if shared.texts.language() == "fr" { "en" } else { "fr" })
        }
        Some(Choice::Fullscreen) => tick.set_fullscreen(!tick.is_fullscreen()),
        Some(Choice::Quit) => tick.quit(),
        None => {}
    }
    Ok(Next::stay())
}

/// The courtyard behind the title, from an eye that drifts by the stream.
fn tour(shared: &Shared) -> Eye {
    let drift = libm::sinf(shared.time.as_secs_f32() * 0.12);
    Eye::new(vec3(8.0 + 0.3 * drift, 11.2, 2.5), -1.05 + 0.08 * drift).with_pitch(0.14)
}

/// A heading over a flourish, and a few lines, on the dark left of the screen.
fn poster(frame: &mut Frame, shared: &Shared, name: &str, text: &str, color: osdl::graphic::Color) {
    let (style, top) = (&shared.style, vec2(290.0, frame.size().y / 2.0 - 270.0));
    let shade = Gradient::linear(
        Vec2::X * 330.0,
        Vec2::X * 720.0,
        [INK.with_opacity(0.8), INK.with_opacity(0.0)],
    );
    frame.rect(Rect::new(0.0, 0.0, 720.0, frame.size().y), shade);
    let heading = style.heading.clone().size(88.0).color(color).shadow(INK, vec2(3.0, 4.0));
    frame
        .text(&shared.texts.get(name), top + vec2(0.0, 40.0))
        .style(&heading)
        .anchor(Vec2::splat(0.5));
    style.icon("flourish").draw(frame, top + vec2(0.0, 112.0));
    let lines = style.text.clone().size(20.0).wrap(440.0).align(Align::Center).color(CREAM);
    frame.text(text, top + vec2(0.0, 140.0)).style(&lines).anchor(vec2(0.5, 0.0));
}

fn poster_menu(tick: &mut Tick, shared: &Shared, choices: &[Choice]) -> Option<Choice> {
    let place = vec2(290.0, tick.size().y / 2.0 + 40.0);
    let menu = tick.ui().menu(word(choices[0])).anchor(Anchor::Top).at(place).width(300.0).bare();
    menu.show(|ui| buttons(ui, shared, choices))
}

pub struct Title;

impl Title {
    fn step(shared: &mut Shared, tick: &mut Tick) -> Result<Next> {
        shared.step(tick, Intent::default(), tour(shared))?;
        if shared.keep.alarms > 0 {
            shared.begin(tick, shared.seed)?;
        }
        let choices = [Choice::Play, Choice::Language, Choice::Fullscreen, Choice::Quit];
        let choice = poster_menu(tick, shared, &choices);
        obey(choice, shared, tick)
    }
}

impl Scene<Shared> for Title {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        or_fail(Self::step(shared, tick), tick)
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let Shared { keep, art, time, texts, .. } = shared;
        let rect = frame.area();
        Stage { keep, art, rect, eye: tour(shared), is_from_above: false, time: *time }.draw(frame);
        poster(frame, shared, "title", &texts.get("story"), GOLD);
    }
}

pub struct Pause;

impl Scene<Shared> for Pause {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        let help = hints::with_buttons("help", &shared.texts, tick);
        let leaves = tick.actions::<Action>().pressed(Action::Pause) || tick.ui().back();
        let choice = tick.ui().menu("pause").width(800.0).show(|ui| {
            let mut choice = leaves.then_some(Choice::Resume);
            ui.heading(&shared.texts.get("pause"));
            ui.row(|ui| {
                ui.column(|ui| {
                    let choices = [
                        Choice::Resume,
                        Choice::Again,
                        Choice::Language,
                        Choice::Fullscreen,
                        Choice::Quit,
                    ];
                    choice = buttons(ui, shared, &choices).or(choice);
                    ui.slider(&shared.texts.get("volume"), &mut shared.volume, 0.0..=1.0, 0.1);
                })
                .width(320.0);
                ui.gap(16.0);
                ui.label(&help).scale(0.85).grow();
            });
            choice
        });
        tick.sound().master().set_gain(shared.volume * shared.volume);
        or_fail(obey(choice, shared, tick), tick)
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        frame.rect(frame.area(), INK.with_opacity(0.6));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

pub struct End(pub Outcome);

impl Scene<Shared> for End {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        let choice = match self.0 {
            Outcome::Escaped => {
                poster_menu(tick, shared, &[Choice::Another, Choice::Again, Choice::Quit])
            }
            Outcome::Caught => {
                poster_menu(tick, shared, &[Choice::Again, Choice::Another, Choice::Quit])
            }
        };
        or_fail(obey(choice, shared, tick), tick)
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let (name, size, seconds) = (word(self.0), frame.size(), shared.time.as_secs());
        let cover = (size / vec2(1280.0, 720.0)).max_element();
        shared.style.icon(&name).scaled(cover).draw(frame, size / 2.0);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let blanks = [
            ("time", time.into()),
            ("alarms", shared.keep.alarms.into()),
            ("seed", shared.seed.to_string().into()),
        ];
        let text = format!(
            "{}\n\n{}",
            shared.texts.get(&format!("{name}-story")),
            shared.texts.fill("score", blanks)
        );
        poster(frame, shared, &name, &text, if self.0 == Outcome::Escaped { GOLD } else { RED });
    }
}
