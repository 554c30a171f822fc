//! The widgets of a game, with their sounds.

use std::time::Duration;

use osdl_input::Event;
use osdl_linear::Vec2;
use osdl_sound::{Bus, Clip};
use osdl_ui::{Cue, Theme, Ui, UiView};

use crate::Tick;

pub(crate) struct Interface {
    ui: Ui,
    /// Whether this tick's widgets are still being declared.
    is_open: bool,
    pub view: UiView,
    sounds: Vec<(Cue, Clip, Bus)>,
}

impl Interface {
    pub fn new() -> Self {
        let ui = Ui::new(Theme::default());
        Self { ui, is_open: false, view: UiView::default(), sounds: Vec::new() }
    }

    /// Returns the events that are not the widgets'.
    pub fn begin(&mut self, events: Vec<Event>, size: Vec2, elapsed: Duration) -> Vec<Event> {
        self.is_open = true;
        self.ui.begin(events, size, elapsed)
    }
}

/// # Widgets
impl Tick {
    /// The game's widgets. Those declared in this tick are drawn over the game until the next.
    ///
    /// What they take, such as a click on a button, never reaches [`input`](Self::input) or the
    /// actions, even if the game reads those first.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.interface.ui
    }

    /// From now on, the widgets play these clips on `bus`, and no others.
    pub fn set_ui_sounds(&mut self, bus: &Bus, sounds: impl IntoIterator<Item = (Cue, Clip)>) {
        let sounds = sounds.into_iter().map(|(cue, clip)| (cue, clip, bus.clone()));
        self.interface.sounds = sounds.collect();
    }

    /// Runs `declare` with `stand_in` for the game's widgets. It gets no input.
    pub(crate) fn aside<R>(
        &mut self,
        stand_in: &mut Ui,
        declare: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let theme = self.interface.ui.theme().clone();
        if *stand_in.theme() != theme {
            stand_in.set_theme(theme.clone());
        }
        stand_in.begin([], self.size(), self.duration());
        std::mem::swap(&mut self.interface.ui, stand_in);
        let result = declare(self);
        std::mem::swap(&mut self.interface.ui, stand_in);
        if *stand_in.theme() != theme {
            self.interface.ui.set_theme(stand_in.theme().clone());
        }
        result
    }

    /// Lays out this tick's widgets, unless that is done.
    pub(crate) fn end_ui(&mut self) -> &UiView {
        let Interface { ui, is_open, view, sounds } = &mut self.interface;
        if std::mem::take(is_open) {
            *view = ui.end();
            for (_, clip, bus) in sounds.iter().filter(|(cue, ..)| ui.cues().contains(cue)) {
                self.mixer.play(clip).on(bus);
            }
            self.desktop.takes_text = ui.takes_text();
            if let Some(text) = ui.copied() {
                self.desktop.copied = Some(text.into());
            }
        }
        view
    }
}
