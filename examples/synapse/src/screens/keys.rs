//! The menu that gives actions other keys and buttons.

use osdl::graphic::Align;
use osdl::input::{Binding, Key, MouseButton, OnConflict};
use osdl::ui::Icon;
use osdl::{Frame, Scene, Texts, Tick};

use super::controls::{self, Action};
use super::{Next, Shared, faded, parts};
use crate::Sound;

/// The actions that can be given other keys, and their messages.
const ROWS: [(Action, &str); 6] = [
    (Action::Up, "action-up"),
    (Action::Left, "action-left"),
    (Action::Down, "action-down"),
    (Action::Right, "action-right"),
    (Action::Carry, "action-carry"),
    (Action::Use, "action-use"),
];
/// In seconds. A pad has no Escape to give up with.
const PATIENCE: f32 = 6.0;

#[derive(Debug)]
pub struct Keys {
    seconds: f32,
    /// The row that waits for a key, and since when.
    waiting: Option<(usize, f32)>,
}

impl Keys {
    /// Its backdrop goes on from `seconds`.
    pub fn new(seconds: f32) -> Self {
        Self { seconds, waiting: None }
    }

    fn listen(&mut self, shared: &mut Shared, tick: &mut Tick) {
        let Some((row, since)) = self.waiting else { return };
        let actions = tick.actions_mut::<Action>();
        // A click is how a player leaves the prompt.
        if let Some(binding) =
            actions.captured().filter(|&it| it != Binding::new(MouseButton::Left))
        {
            let conflicts = actions.rebind(0, ROWS[row].0, binding, OnConflict::Refuse);
            if conflicts.iter().all(|it| ROWS.iter().any(|row| row.0 == it.other_action)) {
                actions.rebind(0, ROWS[row].0, binding, OnConflict::Swap);
                shared.settings.keys = actions.bindings().keymap();
                shared.sounds.play(Sound::Wire);
            } else {
                shared.tell(shared.texts.get("key-reserved"));
                shared.sounds.play(Sound::Locked);
            }
        } else if self.seconds - since > PATIENCE {
            actions.cancel_capture();
        }
        self.waiting.take_if(|_| !actions.is_capturing());
    }
}

/// An action's first key, its other keys, and its pad's buttons.
fn names(action: Action, tick: &Tick, texts: &Texts) -> [String; 3] {
    let actions = tick.actions::<Action>();
    let on = |pad: bool| {
        let all = actions.bindings().of(0, action).iter().filter(move |it| it.is_on_pad() == pad);
        let shown = all.filter(|&&it| it != Binding::new(Key::KeypadEnter));
        shown.map(|&it| controls::translated(actions.label(it), texts))
    };
    let first = on(false).next().unwrap_or_else(|| texts.get("unbound"));
    [
        first,
        on(false).skip(1).collect::<Vec<_>>().join(", "),
        on(true).collect::<Vec<_>>().join(", "),
    ]
}

impl Scene<Shared> for Keys {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        self.listen(shared, tick);
        let (texts, look) = (&shared.texts, &shared.look);
        let names = ROWS.map(|(action, _)| names(action, tick, texts));
        let (mut chosen, mut resets) = (None, false);
        let leaves = tick.ui().menu("keys").show(|ui| {
            parts::heading(ui, look, &texts.get("keys"));
            ui.label(&texts.get("keys.help")).muted().scale(0.85).align(Align::Center);
            ui.gap(2.0);
            for (row, [first, others, pad]) in names.iter().enumerate() {
                ui.row(|ui| {
                    ui.label(&texts.get(ROWS[row].1)).bold().align(Align::Right).width(300.0);
                    ui.gap(4.0);
                    chosen = chosen.or(ui.button(first).width(170.0).clicked().then_some(row));
                    ui.label(others).scale(0.85).align(Align::Center).width(170.0);
                    ui.separator();
                    ui.label(pad).muted().scale(0.85).width(300.0);
                });
            }
            ui.gap(10.0);
            let mut leaves = ui.back();
            ui.row(|ui| {
                ui.spacer();
                resets = ui.button(&texts.get("keys.reset")).icon(Icon::Restart).clicked();
                leaves |=
                    ui.button(&texts.get("back")).icon(Icon::Left).primary().width(240.0).clicked();
                ui.spacer();
            });
            leaves
        });
        if let Some((row, _)) = self.waiting {
            tick.ui().dialog("press-a-key").passive().width(560.0).show(|ui| {
                ui.label(&texts.get(ROWS[row].1)).bold().primary().scale(1.3).align(Align::Center);
                ui.label(&texts.get("keys.press")).align(Align::Center);
            });
        }
        if let Some(row) = chosen {
            self.waiting = Some((row, self.seconds));
            tick.actions_mut::<Action>().capture(0);
        } else if resets {
            tick.bind(controls::bindings());
            shared.settings.keys = Default::default();
        } else if leaves {
            return faded(Next::pop());
        }
        Next::stay()
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.look.draw_backdrop(frame, self.seconds);
    }
}
