use std::hash::Hash;

use osdl_linear::Vec2;

use crate::{
    Anchor, Ui,
    tree::{Layer, Mode, length},
};

/// A menu, a HUD or a dialog that is about to be [shown](Self::show).
///
/// It is a column, as large as its content needs. It never leaves the screen: its text wraps, its
/// lists shrink, and then the whole of it scrolls.
///
/// ```
/// # use osdl_ui::{Anchor, Icon, Ui};
/// # let mut ui = Ui::default();
/// let paused = ui.hud("corner").anchor(Anchor::TopRight).show(|ui| {
///     ui.icon_button(Icon::Pause, "Pause").clicked()
/// });
/// # assert!(!paused);
/// ```
#[derive(Debug)]
#[must_use = "a panel does nothing until `show` is called"]
pub struct Panel<'a> {
    ui: &'a mut Ui,
    layer: Layer,
    width: Option<f32>,
    height: Option<f32>,
}

impl Ui {
    /// A panel that takes the focus, and with it the arrows, Enter and the pad. The focus moves
    /// among all the menus of a tick.
    ///
    /// `name` is not shown. Give each screen its own, the same in every language: a player who
    /// comes back to a screen then finds the focus where they left it.
    pub fn menu(&mut self, name: impl Hash) -> Panel<'_> {
        self.panel(name, Mode::Menu)
    }

    /// A panel over the world, whose widgets take clicks but no keys and no pad. Only a text field
    /// in it takes keys, from a click on it until Enter, Escape or a click elsewhere.
    ///
    /// To let keys and pads reach a button, give it a [`shortcut`](crate::Response::shortcut).
    /// With nothing in it and no size set, it does not show.
    pub fn hud(&mut self, name: impl Hash) -> Panel<'_> {
        self.panel(name, Mode::Hud)
    }

    /// A menu that lies over all others, dims them, and takes all input from them and from the
    /// world. Of several dialogs, the last one declared is in front.
    pub fn dialog(&mut self, name: impl Hash) -> Panel<'_> {
        self.panel(name, Mode::Dialog)
    }

    /// A dialog that asks a question. Returns the answer in the tick that the player gives it.
    /// The focus starts on `no`, and going [`back`](Self::back) is a no.
    pub fn confirm(&mut self, title: &str, text: &str, yes: &str, no: &str) -> Option<bool> {
        let width = self.em(21.0);
        // A title with a countdown in it stays the same dialog.
        let name = ("confirm", self.typesetter.text(title).wording);
        self.dialog(name).width(width).show(|ui| {
            ui.heading(title).scale(1.25);
            if !text.is_empty() {
                ui.label(text).align(osdl_graphic::Align::Center);
            }
            ui.gap(ui.em(0.2));
            let mut answer = ui.back().then_some(false);
            ui.row(|ui| {
                if ui.button(no).default_focus().clicked() {
                    answer = Some(false);
                }
                if ui.button(yes).clicked() {
                    answer = Some(true);
                }
            });
            answer
        })
    }

    fn panel(&mut self, name: impl Hash, mode: Mode) -> Panel<'_> {
        let layer = Layer::new(self.layer_id(name), mode);
        Panel { ui: self, layer, width: None, height: None }
    }
}

impl Panel<'_> {
    /// Puts the panel at that side or corner of the screen; in the middle unless set.
    pub fn anchor(mut self, anchor: Anchor) -> Self {
        self.layer.anchor = anchor.into();
        self
    }

    /// Puts the panel's [`anchor`](Self::anchor) at `place`, or as near as keeps it on the screen.
    /// A place that is not finite is ignored.
    pub fn at(mut self, place: Vec2) -> Self {
        self.layer.place = place.is_finite().then_some(place);
        self
    }

    /// Sets the width. Text wraps to it, and the panel is wider only if a word would not fit.
    pub fn width(mut self, width: f32) -> Self {
        self.width = Some(length(width));
        self
    }

    /// Sets the least height.
    pub fn height(mut self, height: f32) -> Self {
        self.height = Some(length(height));
        self
    }

    /// Leaves out the background. Labels get an outline, and the world gets the clicks between
    /// the widgets.
    pub fn bare(mut self) -> Self {
        self.layer.bare = true;
        self
    }

    /// Makes a panel that only shows, and lets every event through to the game or to the panels
    /// under it: a tooltip of the game's own, or a dialog that says "Press a key". Other panels
    /// still ignore all input under a dialog.
    pub fn passive(mut self) -> Self {
        self.layer.passive = true;
        self
    }

    /// Declares the panel with `content`, and returns what that returns.
    pub fn show<R>(self, content: impl FnOnce(&mut Ui) -> R) -> R {
        let Self { ui, layer, width, height } = self;
        let (root, inner) = (ui.tree.nodes.len(), ui.add_layer(layer));
        (ui.tree[root].width, ui.tree[root].height) = (width, height);
        let outcome = ui.in_scope(layer.id, |ui| ui.inside(inner, content));
        let is_empty = ui.tree[inner].first.is_none() && width.or(height).is_none();
        let number = ui.tree[root].layer;
        ui.tree.layers[number].bare |= is_empty && layer.mode == Mode::Hud;
        outcome
    }
}
