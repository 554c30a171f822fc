//! What the line under the board says: why something was refused, or else what to do next.

use osdl::Texts;
use osdl::linear::IVec2;

use super::PuzzleScreen;
use super::editor::Hand;
use crate::rules::circuit::{Gate, Refusal, Sink, Source, grid};
use crate::rules::{Denial, Upgrade};
use crate::screens::Shared;
use crate::view::puzzle::{Advice, Pointer, Tone, Tool};

/// The gates of each first-tier puzzle, through which a newcomer is led.
fn recipe(upgrade: Upgrade) -> Option<&'static [Gate]> {
    match upgrade {
        Upgrade::Capacity1 => Some(&[Gate::Not]),
        Upgrade::Collect1 => Some(&[Gate::And]),
        Upgrade::Navigation1 => Some(&[Gate::And, Gate::Or]),
        _ => None,
    }
}

pub fn complaint(text: String) -> Advice {
    Advice { text, tone: Tone::Bad, pointer: None }
}

/// The reason for a refusal, in the player's language.
pub fn reason(denial: Denial, texts: &Texts) -> Advice {
    complaint(match denial {
        Denial::Circuit(Refusal::Unfinished(sink)) => {
            let name =
                if matches!(sink, Sink::Output(_)) { "refused-output" } else { "refused-pin" };
            return Advice { pointer: Some(Pointer::Unwired(sink)), ..complaint(texts.get(name)) };
        }
        Denial::Circuit(Refusal::Wrong { rows }) => {
            texts.fill("refused-wrong", [("rows", rows.into())])
        }
        Denial::Circuit(Refusal::Locked(gate)) => locked(gate, texts),
        Denial::Circuit(Refusal::Loop) => texts.get("refused-loop"),
        Denial::Circuit(Refusal::NoRoom) => texts.get("refused-no-room"),
        Denial::TooDear { missing } => {
            texts.fill("refused-too-dear", [("missing", missing.into())])
        }
        // The screen makes none of the others.
        other => other.to_string(),
    })
}

/// Says which puzzle unlocks `gate`.
pub fn locked(gate: Gate, texts: &Texts) -> String {
    let upgrade = Upgrade::ALL.into_iter().find(|upgrade| upgrade.puzzle().unlocks() == Some(gate));
    let name = upgrade.map(|upgrade| texts.get(&format!("upgrade-{}", upgrade.key())));
    texts.fill(
        "gate-locked",
        [("gate", gate.name().into()), ("upgrade", name.unwrap_or_default().into())],
    )
}

impl PuzzleScreen {
    pub(super) fn advise(&self, shared: &Shared) -> Advice {
        let (texts, circuit, counters) =
            (&shared.texts, self.editor.circuit(), self.counters(shared));
        let say = |name, tone| Advice { text: texts.get(name), tone, pointer: None };
        let verdict = self.upgrade.puzzle().check(circuit, shared.game.unlocked_gates());
        let missing = |price: u32| Denial::TooDear {
            missing: (i64::from(price) - counters.left).unsigned_abs(),
        };
        if self.installed {
            return say("advice-installed", Tone::Good);
        }
        match self.editor.hand {
            Hand::Tool(Tool::Gate(gate)) if !counters.affords(gate) => {
                return reason(missing(gate.price()), texts);
            }
            Hand::Tool(Tool::Eraser) => return say("advice-eraser", Tone::Tip),
            Hand::Wire(_) if self.loose_end.is_some_and(|end| end.loops) => {
                return say("refused-loop", Tone::Bad);
            }
            Hand::Wire(_) => return say("advice-wire", Tone::Tip),
            Hand::Part(..) => return say("advice-move", Tone::Tip),
            Hand::Empty if verdict.is_ok() && counters.left < 0 => {
                return reason(missing(0), texts);
            }
            Hand::Empty if verdict.is_ok() => return say("advice-ready", Tone::Good),
            _ => {}
        }
        let lesson = recipe(self.upgrade).filter(|_| shared.game.totals().puzzles == 0);
        let lesson = lesson.and_then(|recipe| self.lesson(recipe, texts));
        if let Some(Advice { pointer: Some(Pointer::Tile(gate)), .. }) = lesson
            && !counters.affords(gate)
        {
            return reason(missing(gate.price()), texts);
        }
        lesson.unwrap_or_else(|| match (self.editor.hand, verdict) {
            _ if self.cursor.on_pad => say("advice-pad", Tone::Tip),
            (Hand::Tool(_), _) => say("advice-place", Tone::Tip),
            (_, Err(Refusal::Wrong { .. })) => say("advice-wrong", Tone::Tip),
            _ if circuit.is_empty() => say("advice-start", Tone::Tip),
            _ => say("advice-edit", Tone::Tip),
        })
    }

    /// The next step of the player's very first circuit, as long as they keep to `recipe`.
    fn lesson(&self, recipe: &[Gate], texts: &Texts) -> Option<Advice> {
        let (puzzle, circuit) = (self.upgrade.puzzle(), self.editor.circuit());
        let placed: Vec<_> = circuit.parts().iter().map(|part| part.gate).collect();
        let next = recipe.strip_prefix(&placed[..])?.first().copied();
        let step = |name: &str, gate: Gate, pointer| {
            let text = texts.fill(name, [("gate", gate.name().into())]);
            Some(Advice { text, tone: Tone::Tip, pointer: Some(pointer) })
        };
        if self.editor.hand != Hand::Empty {
            let gate = next.filter(|&gate| self.editor.hand == Hand::Tool(Tool::Gate(gate)))?;
            let place = grid::LAST / 2
                + IVec2::new(5, 3) * (2 * placed.len() as i32 + 1 - recipe.len() as i32);
            return step("lesson-place", gate, Pointer::Place(place));
        }
        let unused = |source: &Source| circuit.wires().iter().all(|wire| wire.from != *source);
        let sinks = puzzle.sinks(circuit).into_iter().map(|it| it.0);
        let sink = sinks.into_iter().find(|&sink| circuit.feed(sink).is_none())?;
        match (sink, next) {
            (Sink::Gate(part, _), _) => {
                let sources = (0..part)
                    .map(Source::Gate)
                    .chain((0..puzzle.inputs().len()).map(Source::Input));
                step(
                    "lesson-wire-in",
                    placed[part],
                    Pointer::Drag(sources.into_iter().find(unused)?, sink),
                )
            }
            (_, Some(gate)) => step(
                &format!("lesson-take-{}", gate.name().to_lowercase()),
                gate,
                Pointer::Tile(gate),
            ),
            (_, None) => step(
                "lesson-wire-out",
                *placed.last()?,
                Pointer::Drag(Source::Gate(placed.len() - 1), sink),
            ),
        }
    }
}
