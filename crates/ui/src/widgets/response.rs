use std::rc::Rc;

use osdl_graphic::{Align, DrawList};
use osdl_input::Binding;
use osdl_linear::{IVec2, Rect, Vec2};

use crate::{
    Cue, Icon, Ui,
    control::Intent,
    tree::{Flow, Grow, Kind, Node, Tone, length},
};

/// Something that was just declared. Chain its options, then ask what the player did with it.
/// An option that makes no sense for it does nothing.
///
/// ```
/// # use osdl_ui::{Icon, Ui};
/// # let (mut ui, mut coins) = (Ui::default(), 40);
/// let buy = ui.button("Buy a robot").icon(Icon::Plus).tooltip("Costs 120 coins");
/// if buy.enabled(coins >= 120).clicked() {
///     coins -= 120;
/// }
/// # assert_eq!(coins, 40);
/// ```
#[derive(Debug)]
pub struct Response<'a> {
    ui: &'a mut Ui,
    node: usize,
    pub(super) clicked: bool,
    pub(super) changed: bool,
    steps: IVec2,
    touch: Option<Vec2>,
}

impl<'a> Response<'a> {
    pub(super) fn new(ui: &'a mut Ui, node: usize) -> Self {
        Self { ui, node, clicked: false, changed: false, steps: IVec2::ZERO, touch: None }
    }

    /// For a widget that holds no value.
    pub(super) fn pressable(ui: &'a mut Ui, node: usize) -> Self {
        let intents = ui.take_intents(node);
        let mut response = Self::new(ui, node);
        for intent in intents {
            match intent {
                Intent::Press => response.clicked = true,
                Intent::Step(way) => response.steps += way,
                Intent::Touch(at) => response.touch = Some(at),
                _ => {}
            }
        }
        if response.clicked {
            response.ui.cue(Cue::Press);
        }
        response
    }
}

impl Response<'_> {
    fn with(self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.ui.tree[self.node]);
        self
    }

    /// Disables it, with all that it holds, if `enabled` is false. It can still take the focus
    /// and show its tooltip, but a press is [refused](Cue::Refuse).
    ///
    /// A value, or a widget inside a group, is changed before this is called. So it still takes a
    /// press in the tick that it is first disabled, which the player made when it looked enabled.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled && std::mem::take(&mut self.clicked) {
            self.ui.cues.retain(|&cue| cue != Cue::Press);
            self.ui.cue(Cue::Refuse);
        }
        self.with(|node| node.disabled |= !enabled)
    }

    /// Shows `text` beside a widget once the pointer or the focus has rested on it.
    pub fn tooltip(self, text: &str) -> Self {
        let text = (!text.is_empty()).then(|| self.ui.typesetter.text(text));
        self.with(|node| node.tooltip = text)
    }

    /// Lets a key, a chord such as `Binding::letter('z').ctrl()`, or a button of any pad press it
    /// wherever the focus is, in a HUD too. That press then does nothing else. It is left alone under
    /// a dialog, while the player types in a field, and with a Ctrl or an Alt that it does not name.
    pub fn shortcut(self, binding: impl Into<Binding>) -> Self {
        self.ui.tree.shortcuts.push((binding.into(), self.node));
        self
    }

    /// Keeps a label on one line. Where that has too little room, it ends in "…".
    pub fn ellipsis(self) -> Self {
        self.with(|node| node.ellipsis = true)
    }

    /// Puts an icon before a button's text.
    pub fn icon(self, icon: impl Into<Icon>) -> Self {
        let node = &mut self.ui.tree[self.node];
        if let (Kind::Button, Flow::Row, Some(caption)) = (&node.kind, node.flow, node.last) {
            self.ui.tree[caption].grow = Grow::Never;
            let side = Vec2::splat(self.ui.em(1.05));
            self.ui.add_first(self.node, Node::sized(Kind::Icon(icon.into()), side));
        }
        self
    }

    /// Marks a button as the chosen one of its group, with a border and a tick.
    pub fn selected(self, selected: bool) -> Self {
        self.with(|node| node.selected = selected)
    }

    /// Uses the palette's accent: for the main button of a screen.
    pub fn primary(self) -> Self {
        self.with(|node| node.tone = Tone::Primary)
    }

    /// Uses the palette's colour of success. Say the same in words or with an icon.
    pub fn good(self) -> Self {
        self.with(|node| node.tone = Tone::Good)
    }

    /// Uses the palette's colour of failure and danger. Say the same in words or with an icon.
    pub fn bad(self) -> Self {
        self.with(|node| node.tone = Tone::Bad)
    }

    /// Uses the palette's colour for lesser text.
    pub fn muted(self) -> Self {
        self.with(|node| node.tone = Tone::Muted)
    }

    /// Makes a label bold.
    pub fn bold(self) -> Self {
        self.with(|node| node.lettering.bold = true)
    }

    /// Sets the size of a label or an icon, from 0.25 to 16 times the theme's text size.
    pub fn scale(self, scale: f32) -> Self {
        let scale = length(scale).clamp(0.25, 16.0);
        let side = self.ui.em(1.05 * scale);
        self.with(|node| match node.kind {
            Kind::Icon(_) => node.floor = Vec2::splat(side),
            _ => node.lettering.scale = scale,
        })
    }

    /// Chooses the side for the text of a label or a button, or for what a row or a column holds.
    pub fn align(self, align: Align) -> Self {
        let node = &self.ui.tree[self.node];
        if let (Kind::Button, Flow::Row, Some(caption)) = (&node.kind, node.flow, node.last) {
            self.ui.tree[caption].align = Some(align);
        }
        self.with(|node| node.align = Some(align))
    }

    /// Sets the width. Text wraps to it, and it is wider only if a word would not fit.
    pub fn width(self, width: f32) -> Self {
        self.with(|node| {
            (node.width, node.rigid, node.grow) = (Some(length(width)), true, Grow::Never)
        })
    }

    /// Sets the least height, or the height of a [`scroll`](Ui::scroll).
    pub fn height(self, height: f32) -> Self {
        self.with(|node| node.height = Some(length(height)))
    }

    /// Gives it the spare room of its row or its column.
    pub fn grow(self) -> Self {
        self.with(|node| node.grow = Grow::Asked)
    }

    /// Has the game draw in its rectangle, over its background and under its content.
    ///
    /// `paint` is called whenever the view is drawn, so it owns what it needs.
    pub fn paint(self, paint: impl Fn(&mut DrawList, Rect) + 'static) -> Self {
        self.with(|node| node.painter = Some(Rc::new(paint)))
    }

    /// Shows `text` in place of a slider's number, or of a progress bar's percentage.
    pub fn shown_as(self, text: &str) -> Self {
        let Some(readout) = self.ui.tree[self.node].readout else { return self };
        let text = Some(self.ui.typesetter.text(text));
        self.ui.tree[readout].text.clone_from(&text);
        if text.as_ref().is_some_and(|text| text.string.is_empty()) {
            self.ui.tree[readout].floor.x = 0.0;
        }
        self.with(|node| node.value = text)
    }

    /// Shows `text` in a text field that is empty.
    pub fn placeholder(self, text: &str) -> Self {
        if let (Kind::Field, Some(entry)) =
            (&self.ui.tree[self.node].kind, self.ui.tree[self.node].part)
        {
            self.ui.tree[entry].text = Some(self.ui.typesetter.text(text));
        }
        self
    }

    /// Makes it the widget that has the focus when its screen opens. Without one, that is the
    /// first that is enabled.
    pub fn default_focus(self) -> Self {
        self.with(|node| node.default_focus = true)
    }

    /// Gives it the focus at the end of this tick, if `now` is true.
    pub fn take_focus(self, now: bool) -> Self {
        if now {
            (self.ui.focus.asked, self.ui.focus.reveal) = (Some(self.node), true);
        }
        self
    }

    /// While `keep` is true, the arrows give an [area](Ui::area) [`steps`](Self::steps) and do not
    /// move the focus. Tab and the pad's shoulders still do.
    pub fn keep_arrows(self, keep: bool) -> Self {
        self.with(|node| node.keeps_arrows = keep)
    }

    /// Whether it was pressed in this tick: by a click, Enter, Space or the pad's South. For a text
    /// field, whether its text was submitted.
    pub fn clicked(&self) -> bool {
        self.clicked
    }

    /// Whether the player changed its value in this tick.
    pub fn changed(&self) -> bool {
        self.changed
    }

    /// Whether it has the focus. What the end of this tick decides shows in the next.
    pub fn is_focused(&self) -> bool {
        self.ui.focus.is_on(self.ui.tree[self.node].name.id)
    }

    /// Whether the mouse button went down on it, and is still down.
    pub fn is_held(&self) -> bool {
        self.ui.grip.is_some_and(|grip| grip.id == self.ui.tree[self.node].name.id)
    }

    /// Where the pointer is from its top left corner, while it is on it or [holds](Self::is_held)
    /// it. In the tick that the button goes down on an area, it is where that happened.
    pub fn pointer(&self) -> Option<Vec2> {
        let (ui, id) = (&*self.ui, self.ui.tree[self.node].name.id);
        let shown = ui.shown.find(id)?;
        let on_it = self.is_held() || ui.widget_under_pointer(&ui.shown) == Some(shown);
        let pointer = ui.devices.input.pointer().filter(|_| on_it);
        self.touch.or(pointer.map(|at| at - ui.shown[shown].rect.min))
    }

    /// How far the arrows, the pad's arrows and its stick moved in this tick, with y down, in an
    /// area that [keeps them](Self::keep_arrows).
    pub fn steps(&self) -> IVec2 {
        self.steps
    }
}
