//! The card that follows a win.

use osdl::graphic::Align;
use osdl::linear::{Curve, Easing, Vec2};
use osdl::ui::{Icon, Ui};

use super::controls::Action;
use super::play::Place;
use super::{Shared, hud};
use crate::rules::Puzzle;

/// The finished board is left in sight for this long before the card rises, in seconds.
const PAUSE: f32 = 0.8;
const RISE_TIME: f32 = 0.3;

/// Declares the card as it is `time` seconds after the win, and returns what was asked of it.
pub fn card(
    ui: &mut Ui,
    shared: &Shared,
    Place { source, index }: Place,
    puzzle: &Puzzle,
    is_record: bool,
    time: f32,
) -> Option<Action> {
    if time < PAUSE {
        return None;
    }
    let (texts, shelf) = (&shared.texts, shared.shelf(source));
    let (solved, all) = shelf.tally(&shared.progress);
    let detail = match is_record {
        true => "won-record",
        false if solved == all && all > 1 => "won-all",
        false => "won-detail",
    };
    let buttons = [
        ("next-level", Icon::Play, Action::NextLevel),
        ("levels", Icon::Left, Action::Levels),
        ("play-again", Icon::Restart, Action::Restart),
    ];
    let [first, others @ ..] = &buttons[usize::from(shelf.neighbour(index, true).is_none())..]
    else {
        return None;
    };
    let risen = Easing::Out(Curve::Back).apply(((time - PAUSE) / RISE_TIME).min(1.0));
    let place = ui.size() / 2.0 + Vec2::Y * 90.0 * (1.0 - risen);
    ui.menu("victory").at(place).width(420.0).show(|ui| {
        let mut asked = ui.back().then_some(Action::Levels);
        shared.ornaments.trophy(ui, time);
        ui.heading(&texts.get("won-title")).scale(2.2).primary();
        ui.label(&texts.get(detail)).good().align(Align::Center);
        ui.row(|ui| {
            hud::counter(ui, &texts.get("moves"), &texts.number(puzzle.moves()));
            ui.separator();
            hud::counter(ui, &texts.get("pushes"), &texts.number(puzzle.pushes()));
        });
        if ui.button(&texts.get(first.0)).icon(first.1.clone()).primary().clicked() {
            asked = Some(first.2);
        }
        ui.row(|ui| {
            for (name, icon, action) in others {
                if ui.button(&texts.get(name)).icon(icon.clone()).clicked() {
                    asked = Some(*action);
                }
            }
        });
        asked
    })
}
