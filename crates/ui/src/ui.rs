use std::{fmt, hash::Hash, mem, rc::Rc, time::Duration};

use osdl_graphic::DrawList;
use osdl_input::Event;
use osdl_linear::{Rect, Vec2};

use crate::{
    Cue, Theme, UiView,
    control::{Devices, Editor, Focus, Grip, Id, Intent, Name, Scrolls},
    look::{Motions, Typesetter},
    tree::{Cursor, Tree, length},
    widgets::{Keyboard, Tooltip},
};

/// The menus of a game: what is declared in this tick, and the little that lasts between ticks,
/// such as the focus. The [front page](crate) has an example.
///
/// # Which widget is which
/// A widget is known from tick to tick by its panel's name, its kind and its label. Those that
/// share all three are told apart by their order, or by a [`scope`](Self::scope). One whose label
/// changes in place, as when the language does, keeps the focus.
///
/// Widgets that are declared outside any panel go in a menu in the middle of the screen.
pub struct Ui {
    pub(crate) theme: Theme,
    /// Set while widgets were being declared, so it waits for the next tick.
    next_theme: Option<Theme>,
    pub(crate) typesetter: Typesetter,
    pub(crate) size: Vec2,
    pub(crate) elapsed: Duration,
    /// The sum of all `elapsed`.
    pub(crate) clock: Duration,

    /// What is being declared.
    pub(crate) tree: Tree,
    pub(crate) cursor: Cursor,
    /// What the last tick declared, laid out: the player acts on this.
    pub(crate) shown: Tree,

    pub(crate) devices: Devices,
    /// What the player asked of widgets, until they are declared.
    pub(crate) intents: Vec<(Name, Intent)>,
    /// A request to go back, and the dialog that it was made to.
    pub(crate) back: Option<Option<Id>>,
    pub(crate) focus: Focus,
    pub(crate) hovered: Option<Id>,
    pub(crate) grip: Option<Grip>,
    pub(crate) scrolls: Scrolls,
    pub(crate) editor: Editor,
    pub(crate) keyboard: Option<Keyboard>,
    pub(crate) tooltip: Tooltip,
    pub(crate) motions: Motions,
    /// What is being declared belongs to a scene that has ended.
    outdated: bool,

    pub(crate) cues: Vec<Cue>,
    pub(crate) copied: Option<String>,
}

impl Ui {
    /// A UI with nothing on it.
    pub fn new(theme: Theme) -> Self {
        Self {
            typesetter: Typesetter::new(&theme),
            theme,
            next_theme: None,
            size: Vec2::ZERO,
            elapsed: Duration::ZERO,
            clock: Duration::ZERO,
            tree: Tree::default(),
            cursor: Cursor::default(),
            shown: Tree::default(),
            devices: Devices::default(),
            intents: Vec::new(),
            back: None,
            focus: Focus::default(),
            hovered: None,
            grip: None,
            scrolls: Scrolls::default(),
            editor: Editor::default(),
            keyboard: None,
            tooltip: Tooltip::default(),
            motions: Motions::default(),
            outdated: false,
            cues: Vec::new(),
            copied: None,
        }
    }

    /// The theme that was last set.
    pub fn theme(&self) -> &Theme {
        self.next_theme.as_ref().unwrap_or(&self.theme)
    }

    /// Changes the look: from this tick if no widget is declared yet, or else from the next.
    /// Every text is then measured again, so call it on a change and not in every tick.
    pub fn set_theme(&mut self, theme: Theme) {
        if self.tree.nodes.is_empty() {
            self.typesetter = Typesetter::new(&theme);
            (self.theme, self.next_theme) = (theme, None);
            self.scrolls.forget_sizes();
            self.focus.reveal = true;
        } else {
            self.next_theme = Some(theme);
        }
    }

    /// Starts a tick, `elapsed` after the last one, on a screen of `size`. Returns the events
    /// that are not the UI's own, for the game's world.
    ///
    /// By the last tick's layout, which is what the player saw, the UI keeps:
    ///
    /// | When | What |
    /// |---|---|
    /// | The pointer is on a panel or a widget | Mouse buttons and the wheel |
    /// | A widget has a [shortcut](crate::Response::shortcut) | That key or button |
    /// | A menu shows | Escape and the pad's East |
    /// | A menu has the focus | Arrows, Tab, Enter, Space, Home, End, Page Up and Down, unless with Ctrl, Alt or Meta; the pad's arrows, South and left stick |
    /// | A text field has the focus | Text, and all keys but F1 to F12 |
    /// | A dialog shows | Every press, the wheel, text and every axis |
    ///
    /// A release goes where its press went. A stick that the UI takes is centred for the world.
    /// Pointer moves always go through: see [`covers`](Self::covers).
    pub fn begin(
        &mut self,
        events: impl IntoIterator<Item = Event>,
        size: Vec2,
        elapsed: Duration,
    ) -> Vec<Event> {
        self.tree.clear();
        self.cursor.clear();
        if let Some(theme) = self.next_theme.take() {
            self.set_theme(theme);
        }
        let size = size.map(length);
        if size != self.size {
            self.scrolls.forget_sizes();
            self.focus.reveal = true;
        }
        (self.size, self.elapsed) = (size, elapsed);
        self.clock = self.clock.saturating_add(elapsed);
        self.cues.clear();
        (self.back, self.copied) = (None, None);
        let for_the_world = self.route(events);
        self.scrolls.glide(elapsed);
        for_the_world
    }

    /// Ends the tick: lays out what was declared, and returns its picture.
    pub fn end(&mut self) -> UiView {
        let typed = self.declare_keyboard();
        self.intents.clear();
        self.intents.extend(typed);
        self.tree.stack_layers();
        for layer in 0..self.tree.layers.len() {
            self.lay_out(layer);
        }
        self.settle_focus();
        self.follow_caret();
        self.hovered = self.widget_under_pointer(&self.tree).map(|node| self.tree[node].name.id);
        self.declare_tooltip();
        let view = self.paint();

        self.scrolls.sweep(&self.focus);
        self.typesetter.sweep();
        mem::swap(&mut self.shown, &mut self.tree);
        self.tree.clear();
        self.cursor.clear();
        if mem::take(&mut self.outdated) {
            self.reset();
        }
        view
    }

    /// Forgets the focus, presses and scrolling, because the scene has changed.
    pub fn reset(&mut self) {
        self.outdated = !self.tree.nodes.is_empty();
        if self.outdated {
            // The old scene's last picture still needs the rest.
            self.intents.clear();
            self.back = None;
            return;
        }
        self.shown.clear();
        self.intents.clear();
        self.devices.stop_repeating();
        (self.back, self.hovered, self.grip, self.keyboard) = (None, None, None, None);
        (self.focus, self.scrolls, self.editor, self.tooltip, self.motions) = Default::default();
    }

    /// What the player did in this tick, each at most once. Read it after the widgets are declared.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// What the player copied or cut from a text field in this tick, for the clipboard.
    pub fn copied(&self) -> Option<&str> {
        self.copied.as_deref()
    }

    /// Whether the player asks to go back, with Escape or the pad's East, while a menu or a
    /// dialog shows. While a dialog shows, it is true only inside that dialog.
    ///
    /// It is true for one call, so one press never closes two screens.
    pub fn back(&mut self) -> bool {
        let layer = self.cursor.parent.map(|node| &self.tree.layers[self.tree[node].layer]);
        let dialog = layer.filter(|layer| layer.is_dialog()).map(|layer| layer.id);
        let asked = self.back.take_if(|asked| *asked == dialog).is_some();
        if asked {
            self.cue(Cue::Back);
        }
        asked
    }

    /// Whether a click at `point` would be the UI's. The world should show no hover there.
    pub fn covers(&self, point: Vec2) -> bool {
        self.shown.dialog().map_or_else(|| self.shown.hit(point).is_some(), |top| !top.passive)
    }

    /// Where the panel called `name` lay in the last tick, if it showed.
    pub fn panel_rect(&self, name: impl Hash) -> Option<Rect> {
        let id = Cursor::first_panel(name);
        let layer = self.shown.layers.iter().find(|layer| layer.id == id)?;
        Some(self.shown[layer.root].rect)
    }

    /// Whether the player last used the mouse on the UI, and not keys or a pad.
    pub fn is_pointing(&self) -> bool {
        self.devices.pointing
    }

    /// Has the game draw over all of this tick's panels and tooltips: a cursor, or confetti.
    ///
    /// `paint` is called whenever the view is drawn, so it owns what it needs.
    pub fn paint_over(&mut self, paint: impl Fn(&mut DrawList) + 'static) {
        self.tree.over.push(Rc::new(move |list, _| paint(list)));
    }

    /// Whether a text field has the focus: the time to let the system's input method compose.
    pub fn takes_text(&self) -> bool {
        self.focused_field().is_some()
    }

    /// The size of the screen, as given to [`begin`](Self::begin).
    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub(crate) fn screen(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.size)
    }

    /// `count` times the text size, in whole logical pixels. All of the kit's lengths are such.
    pub(crate) fn em(&self, count: f32) -> f32 {
        self.theme.em(count)
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        if !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }
}

impl Default for Ui {
    fn default() -> Self {
        Self::new(Theme::default())
    }
}

impl fmt::Debug for Ui {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ui({} panels shown)", self.shown.layers.len())
    }
}
