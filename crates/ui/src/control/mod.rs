//! From events to what the player asks of each widget, and the state that lasts between ticks.

mod devices;
mod editor;
mod focus;
mod keys;
mod name;
mod navigate;
mod pointer;
mod scroll;

pub(crate) use devices::Devices;
pub(crate) use editor::{Edit, Editor, Reach};
pub(crate) use focus::Focus;
pub(crate) use name::{Id, Name};
use osdl_linear::{IVec2, Vec2};
pub(crate) use pointer::Grip;
pub(crate) use scroll::Scrolls;

use crate::Ui;

/// What the player asks of one widget.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    Press,
    Step(IVec2),
    /// The pointer holds a slider's track at this fraction.
    Slide(f32),
    /// The pointer went down on an area, this far from its corner.
    Touch(Vec2),
    Edit(Edit),
}

impl Ui {
    /// Takes the intents for a widget that was just declared.
    pub(crate) fn take_intents(&mut self, node: usize) -> Vec<Intent> {
        if self.intents.is_empty() {
            return Vec::new();
        }
        let (name, shown) = (self.tree[node].name, &self.shown);
        // A label with a number that changes in every tick is never the same twice.
        let counts_on = |old: &Name| {
            (old.slot, old.wording) == (name.slot, name.wording) && shown.find(name.id).is_none()
        };
        let mine = self.intents.extract_if(.., |(old, _)| old.id == name.id || counts_on(old));
        mine.map(|(_, intent)| intent).collect()
    }
}
