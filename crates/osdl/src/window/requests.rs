use osdl_platform::Window;

use crate::desktop::{Desktop, Rumble};
use crate::flags::Flags;

/// Passes a game's requests on to its window. The fields are what the window was last told.
#[derive(Default)]
pub(super) struct Requests {
    title: String,
    is_fullscreen: bool,
    captures_mouse: bool,
    hides_cursor: bool,
    takes_text: bool,
    /// For a replay, whether its watcher wants the whole screen.
    watcher: Option<bool>,
}

impl Requests {
    pub fn new(flags: &Flags) -> Self {
        Self { watcher: flags.replay.as_ref().map(|_| flags.fullscreen), ..Self::default() }
    }

    pub fn grant(&mut self, desktop: &mut Desktop, window: &mut Window) {
        if let Some(title) = desktop.title.take().filter(|title| *title != self.title) {
            window.set_title(&title);
            self.title = title;
        }
        if let Some(icon) = desktop.icon.take() {
            window.set_icon(icon.width(), icon.height(), &icon.to_rgba());
        }
        if change(&mut self.is_fullscreen, self.watcher.unwrap_or(desktop.is_fullscreen)) {
            window.set_fullscreen(self.is_fullscreen);
        }
        if self.watcher.is_some() {
            return;
        }
        if change(&mut self.captures_mouse, desktop.captures_mouse) {
            window.capture_mouse(self.captures_mouse);
        }
        if change(&mut self.hides_cursor, desktop.hides_cursor) {
            window.show_cursor(!self.hides_cursor);
        }
        if change(&mut self.takes_text, desktop.takes_text) {
            window.use_input_method(self.takes_text);
        }
        if let Some(text) = desktop.copied.take() {
            window.set_clipboard(&text);
        }
        for Rumble { pad, strengths: [low, high], time } in desktop.rumbles.drain(..) {
            window.rumble(pad.index(), low, high, time);
        }
    }
}

/// Returns whether `value` is new.
fn change(state: &mut bool, value: bool) -> bool {
    std::mem::replace(state, value) != value
}
