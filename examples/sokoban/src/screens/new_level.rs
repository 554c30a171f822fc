//! The menu that makes a new level.

use osdl::graphic::Align;
use osdl::{Frame, Job, Scene, Slice, Tick};

use super::shared::shade;
use super::{Next, Shared, faded};
use crate::generator::{Difficulty, generate};
use crate::library::Source;
use crate::rules::Level;

const CHOICES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

#[derive(Default)]
pub struct NewLevel {
    /// With the level's title, which gives its seed.
    making: Option<(Job<Level>, String)>,
}

impl NewLevel {
    fn run(&mut self, shared: &mut Shared, tick: &mut Tick) -> Option<Next> {
        let (texts, mut chosen) = (&shared.texts, None);
        let is_left = tick.ui().menu("new").width(380.0).show(|ui| {
            ui.heading(&texts.get("new-level"));
            let remark = if self.making.is_some() { "generating" } else { "new-level.remark" };
            ui.label(&texts.get(remark)).muted().align(Align::Center);
            for (name, difficulty) in CHOICES {
                if ui.button(&texts.get(name)).enabled(self.making.is_none()).clicked() {
                    chosen = Some((name, difficulty));
                }
            }
            ui.separator();
            ui.button(&texts.get("close")).clicked() || ui.back()
        });
        if let Some((name, difficulty)) = chosen {
            let seed = shared.random.range(1..100_000_u64);
            let title = texts.fill(&format!("{name}.title"), [("seed", seed.to_string().into())]);
            self.making =
                Some((tick.compute(move || Slice::Done(generate(seed, difficulty))), title));
        }
        if let Some((job, title)) = &mut self.making
            && let Some(level) = job.take()
        {
            let text = shared.library.generated_with(&level, title);
            self.making = None;
            shared.open(Source::Generated, "", text.as_bytes()).map(drop)?;
            return shared.play(Source::Generated, shared.shelf(Source::Generated).keys.len() - 1);
        }
        is_left.then(|| faded(Next::pop()))
    }
}

impl Scene<Shared> for NewLevel {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.run(shared, tick).unwrap_or_else(Next::stay)
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        shade(frame);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
