//! The panels round the island.

use osdl::graphic::{Align, DrawList};
use osdl::linear::Vec2;
use osdl::ui::{Anchor, Icon, Ui};
use osdl::{Texts, Tick};

use super::Shared;
use super::controls::Action;
use super::play::Place;
use crate::rules::Puzzle;
use crate::saved::Score;
use crate::view::{Angle, Layout};

/// What the line under the island says.
pub enum Status {
    Quiet,
    /// With the time in seconds.
    Searching(f64),
    Hint,
    /// This many boxes can no longer be saved.
    Lost(usize),
    Hopeless,
}

/// The first line of `text`, cut to `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let line = text.lines().next().unwrap_or_default();
    if line.chars().nth(most).is_none() {
        return line.into();
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

/// The first line of `text`, cut to `width` logical pixels for a bold label of this `scale`.
pub fn fitted(ui: &Ui, text: &str, scale: f32, width: f32) -> String {
    let size = ui.theme().text_size() * scale;
    let mut line = shortened(text, 100);
    loop {
        let measured = DrawList::new().text(&line, Vec2::ZERO).size(size).bold().measure().x;
        let count = line.chars().count();
        if measured <= width || count < 2 {
            return line;
        }
        line = shortened(&line, ((count as f32 * width / measured) as usize).clamp(1, count - 1));
    }
}

pub fn score(score: Score, texts: &Texts) -> String {
    texts.fill("score", [("moves", score.moves.into()), ("pushes", score.pushes.into())])
}

pub fn title(tick: &mut Tick, shared: &Shared, Place { source, index }: Place) {
    let (shelf, texts) = (shared.shelf(source), &shared.texts);
    let (name, author) = (shelf.name(source, texts), &shelf.collection.entries[index].author);
    let origin = if author.is_empty() { name } else { format!("{name} · {author}") };
    let caption = shelf.caption(index, texts);
    let is_solved = shared.progress.of(&shelf.keys[index]).is_solved();
    tick.ui().hud("title").anchor(Anchor::TopLeft).show(|ui| {
        ui.row(|ui| {
            ui.label(&fitted(ui, &caption, 1.15, 280.0)).bold().scale(1.15);
            if is_solved {
                ui.icon(Icon::Star).primary();
            }
        });
        ui.label(&fitted(ui, &origin, 0.8, 310.0)).muted().scale(0.8);
    });
}

pub fn counters(ui: &mut Ui, shared: &Shared, puzzle: &Puzzle, key: &str) {
    let (texts, width) = (&shared.texts, Layout::new(ui.size()).counters.width());
    let placed = format!("{} / {}", puzzle.placed(), puzzle.boxes().len());
    ui.hud("counters").anchor(Anchor::TopRight).width(width).show(|ui| {
        ui.row(|ui| {
            counter(ui, &texts.get("moves"), &texts.number(puzzle.moves()));
            ui.separator();
            counter(ui, &texts.get("pushes"), &texts.number(puzzle.pushes()));
            ui.separator();
            counter(ui, &texts.get("placed"), &placed);
        });
        if let Some(best) = Score::of(&shared.progress.of(key).fewest_moves) {
            let best = texts.fill("best", [("score", score(best, texts).into())]);
            ui.label(&best).good().scale(0.75).align(Align::Center);
        }
    });
}

pub fn counter(ui: &mut Ui, caption: &str, value: &str) {
    let column = ui.column(|ui| {
        ui.label(caption).muted().bold().scale(0.68).align(Align::Center);
        ui.label(value)
            .bold()
            .scale((7.5 / value.chars().count() as f32).min(1.4))
            .align(Align::Center);
    });
    column.grow();
}

pub fn tools(tick: &mut Tick, shared: &mut Shared, puzzle: &Puzzle) -> Option<Action> {
    let scale = tick.pixel_scale();
    let mut own = |id| shared.ornaments.icon(id, scale);
    let other_view =
        if shared.settings.view == Angle::Isometric { "top-down" } else { "isometric" };
    let tools = [
        (Action::Undo, Icon::Undo, "undo", puzzle.can_undo()),
        (Action::Redo, Icon::Redo, "redo", puzzle.can_redo()),
        (Action::Restart, Icon::Restart, "restart", puzzle.moves() > 0),
        (Action::Hint, own("hint"), "hint", true),
        (Action::View, own(other_view), other_view, true),
        (Action::Levels, own("levels"), "levels", true),
        (Action::Menu, own("menu"), "menu", true),
    ];
    toolbar(tick.ui(), &shared.texts, tools)
}

/// Each button has its action, its icon, the name of its message and whether it is enabled.
pub fn toolbar<const N: usize>(
    ui: &mut Ui,
    texts: &Texts,
    buttons: [(Action, Icon, &str, bool); N],
) -> Option<Action> {
    let mut asked = None;
    ui.hud("tools").anchor(Anchor::BottomRight).show(|ui| {
        ui.row(|ui| {
            for (action, icon, name, is_enabled) in buttons {
                let label = texts.get(name);
                let tip = format!("{label} ({})", texts.get(&format!("{name}.key")));
                if ui.icon_button(icon, &label).tooltip(&tip).enabled(is_enabled).clicked() {
                    asked = Some(action);
                }
            }
        });
    });
    asked
}

/// With nothing else to say, and until the first push, it gives the level's own remark.
pub fn status(
    tick: &mut Tick,
    shared: &Shared,
    Place { source, index }: Place,
    status: Status,
    puzzle: &Puzzle,
) -> Option<Action> {
    let (texts, remark) = (&shared.texts, &shared.shelf(source).collection.entries[index].notes);
    let (text, button) = match status {
        Status::Quiet if puzzle.pushes() > 0 || remark.is_empty() => return None,
        Status::Quiet => (shortened(remark, 120), None),
        Status::Searching(_) => (texts.get("searching"), Some(("stop", Action::Hint))),
        Status::Hint => (texts.get("hint-shown"), Some(("play-hint", Action::Hint))),
        Status::Lost(count) => {
            (texts.fill("lost", [("count", count.into())]), Some(("take-back", Action::TakeBack)))
        }
        Status::Hopeless => (texts.get("hopeless"), Some(("take-back", Action::TakeBack))),
    };
    let (width, mut asked) = (Layout::new(tick.size()).status.width(), None);
    let ink = tick.ui().theme().palette().accent;
    tick.ui().hud("status").anchor(Anchor::Bottom).width(width).show(|ui| {
        ui.row(|ui| {
            if let Status::Searching(clock) = status {
                let start = (clock.fract() * std::f64::consts::TAU) as f32;
                ui.canvas([24.0; 2].into(), move |list, rect| {
                    list.arc(rect.center(), 9.0, [start, start + 4.4], ink).stroke(3.0);
                });
            }
            let label = ui.label(&text).grow();
            match status {
                Status::Lost(_) | Status::Hopeless => label.bad().bold(),
                Status::Quiet => label.scale(0.85).align(Align::Center),
                _ => label,
            };
            asked = button.filter(|(name, _)| ui.button(&texts.get(name)).clicked());
        });
    });
    asked.map(|(_, action)| action)
}
