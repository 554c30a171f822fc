//! A puzzle's buttons, its gates' tooltips, and its cursor.

use osdl::Tick;
use osdl::graphic::{Align, DrawList};
use osdl::input::{Key, PadButton};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::ui::{Anchor, Icon};

use super::editor::Hand;
use super::{PuzzleScreen, advice};
use crate::Sound;
use crate::rules::circuit::{Circuit, Gate};
use crate::screens::Shared;
use crate::view::bench::{Finish, Pictures, Sign, stage_corner};
use crate::view::puzzle::layout::{ADVICE, BOARD, COUNTERS, TABLE};
use crate::view::puzzle::{Target, Tool};

/// From one row or column of a gate's little truth table to the next.
const CELL: Vec2 = vec2(30.0, 25.0);

impl PuzzleScreen {
    /// Returns whether the player leaves.
    pub(super) fn buttons(&mut self, shared: &mut Shared, tick: &mut Tick) -> bool {
        let corner = stage_corner(tick.size());
        let (texts, editor, middle) = (&shared.texts, &mut self.editor, ADVICE.center().y);
        let tools = tick.ui().hud("puzzle-tools").bare().at(corner + vec2(BOARD.max.x, middle));
        tools.anchor(Anchor::Right).width(BOARD.max.x - ADVICE.max.x - 10.0).show(|ui| {
            let row = ui.row(|ui| {
                let undo = ui
                    .icon_button(Icon::Undo, &texts.get("puzzle-undo"))
                    .shortcut(PadButton::North);
                if undo.grow().enabled(editor.can_undo()).clicked() {
                    editor.undo();
                }
                if ui
                    .icon_button(Icon::Redo, &texts.get("puzzle-redo"))
                    .grow()
                    .enabled(editor.can_redo())
                    .clicked()
                {
                    editor.redo();
                }
                let clear = ui.icon_button(Icon::Erase, &texts.get("puzzle-clear")).grow();
                if clear.enabled(!editor.circuit().is_empty()).clicked() {
                    editor.let_go();
                    editor.lay(Circuit::default());
                }
            });
            row.enabled(!self.installed);
        });

        let main =
            tick.ui().hud("puzzle-main").bare().at(corner + vec2(COUNTERS.center().x, middle));
        let (mut leaves, mut validates) = (false, false);
        main.width(COUNTERS.width()).show(|ui| {
            ui.row(|ui| {
                let quit = ui.button(&texts.get("puzzle-quit")).height(54.0).shortcut(Key::Escape);
                leaves =
                    quit.shortcut(PadButton::East).tooltip(&texts.get("puzzle-quit.tip")).clicked();
                if !self.installed {
                    let validate =
                        ui.button(&texts.get("puzzle-validate")).icon(Icon::Check).primary();
                    let validate = validate.shortcut(Key::Enter).shortcut(Key::KeypadEnter);
                    validates = validate
                        .shortcut(PadButton::Start)
                        .tooltip(&texts.get("puzzle-validate.tip"))
                        .clicked();
                }
            });
        });
        if validates {
            self.validate(shared);
        }
        if !self.installed && self.circuit().is_empty() && self.editor.hand == Hand::Empty {
            self.offers(shared, tick);
        }
        leaves
    }

    /// On an empty board: the circuit that solved this puzzle before, and the last draft.
    fn offers(&mut self, shared: &Shared, tick: &mut Tick) {
        let (game, texts) = (&shared.game, &shared.texts);
        let (solution, draft) = (game.solution(self.upgrade), game.draft(self.upgrade));
        let offers = [
            ("puzzle-reinstall", solution, Key::R),
            ("puzzle-restore", draft.filter(|_| draft != solution), Key::B),
        ];
        let offers: Vec<_> = offers
            .into_iter()
            .filter_map(|(name, circuit, key)| Some((name, circuit?, key)))
            .collect();
        if offers.is_empty() {
            return;
        }
        let place = stage_corner(tick.size()) + vec2(BOARD.center().x, BOARD.min.y + 28.0);
        tick.ui().hud("puzzle-offers").anchor(Anchor::Top).at(place).width(440.0).show(|ui| {
            for ((name, circuit, key), button) in
                offers.into_iter().zip([PadButton::Back, PadButton::RightStick])
            {
                let about = texts.fill(&format!("{name}.about"), [("cost", circuit.cost().into())]);
                ui.label(&about).scale(0.85).align(Align::Center);
                let offer = ui
                    .button(&texts.get(name))
                    .shortcut(key)
                    .tooltip(&texts.get(&format!("{name}.tip")))
                    .shortcut(button);
                if if Some(circuit) == solution { offer.primary() } else { offer }.clicked() {
                    shared.sounds.play(Sound::Place);
                    self.editor.lay(circuit.clone());
                    self.complaint = None;
                }
            }
        });
    }

    /// What the tile under the cursor is for.
    pub(super) fn tooltip(&self, shared: &Shared, tick: &mut Tick) {
        let Some(Target::Tile(tool)) = self.target else { return };
        let (texts, place) =
            (&shared.texts, stage_corner(tick.size()) + vec2(TABLE.center().x, TABLE.min.y));
        tick.ui()
            .hud("puzzle-tooltip")
            .passive()
            .anchor(Anchor::Top)
            .at(place)
            .width(TABLE.width())
            .height(TABLE.height())
            .show(|ui| {
                let Tool::Gate(gate) = tool else {
                    ui.label(&texts.get("eraser")).bold().primary();
                    ui.label(&texts.get("eraser.about")).scale(0.85);
                    return;
                };
                let name = format!("gate-{}", gate.name().to_lowercase());
                ui.label(&texts.get(&name)).bold().primary();
                ui.label(&texts.get(&format!("{name}.about"))).scale(0.85);
                let (pictures, arrow) = (shared.bench.pictures.clone(), shared.look.palette.muted);
                let size = vec2(280.0, (CELL.y * (1 << gate.inputs()) as f32).max(64.0));
                ui.spacer();
                ui.canvas(size, move |list, rect| {
                    for y in gate_table(list, &pictures, gate, rect) {
                        let tip = vec2(rect.max.x - 58.0, y);
                        list.line(tip - Vec2::X * 22.0, tip - Vec2::X * 4.0, arrow).stroke(2.0);
                        list.polygon(&[tip, tip + vec2(-7.0, -5.0), tip + vec2(-7.0, 5.0)], arrow);
                    }
                });
                ui.spacer();
                if !shared.game.unlocked_gates().contains(gate) {
                    ui.label(&advice::locked(gate, texts)).scale(0.85).muted();
                }
            });
    }

    pub(super) fn paint_cursor(&self, shared: &Shared, tick: &mut Tick) {
        tick.show_cursor(false);
        let (Some(at), corner) = (self.cursor.at, stage_corner(tick.size())) else { return };
        let sign = match (self.editor.hand, self.target) {
            _ if self.installed || tick.ui().covers(at + corner) => Sign::Cursor,
            (Hand::Tool(Tool::Eraser), _) if BOARD.contains(at) => Sign::Eraser,
            (Hand::Wire(_), _) | (Hand::Empty, Some(Target::Pin(_))) => Sign::Probe,
            (Hand::Part(..), _) => Sign::Hand,
            _ => Sign::Cursor,
        };
        let (pictures, palette) = (shared.bench.pictures.clone(), shared.look.palette);
        let ghost = self.ghost.filter(|_| {
            !tick.ui().covers(at + corner)
                && !matches!(self.target, Some(Target::Row(_) | Target::Switch(_)))
        });
        tick.ui().paint_over(move |list| {
            list.transformed(corner, 1.0, |list| {
                ghost.inspect(|ghost| ghost.draw(list, &pictures, &palette));
                pictures.sign(sign).draw(list, at);
            });
        });
    }
}

/// Draws a gate's symbol and its truth table, and returns the height of each row.
fn gate_table(list: &mut DrawList, pictures: &Pictures, gate: Gate, rect: Rect) -> Vec<f32> {
    pictures.gate(gate, Finish::Colour).draw(list, vec2(rect.min.x + 56.0, rect.center().y));
    let rows = 1 << gate.inputs();
    let row = |row: usize| {
        let y = rect.center().y + CELL.y * (row as f32 - (rows - 1) as f32 / 2.0);
        let (a, b) = (row >= rows / 2, row % 2 == 1);
        let bits = [(gate.apply(a, b), 40.0), (b, 98.0), (a, 98.0 + CELL.x)];
        for (on, from_right) in bits.into_iter().take(1 + gate.inputs()) {
            pictures.sign(Sign::bit(Some(on))).draw(list, vec2(rect.max.x - from_right, y));
        }
        y
    };
    (0..rows).map(row).collect()
}
