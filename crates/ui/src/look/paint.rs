//! Walks the laid-out tree, and records its marks and its widgets.

use std::{rc::Rc, time::Duration};

use osdl_graphic::Color;
use osdl_linear::{Rect, Vec2};

use super::{
    Icon, Motions, Theme, UiView, Widget,
    motions::Motion,
    view::{Mark, Scene},
};
use crate::{
    Ui,
    control::{Editor, Id, Scrolls},
    tree::{Kind, Node, Tree},
};

pub(super) struct Brush<'a> {
    pub theme: &'a Theme,
    pub tree: &'a Tree,
    pub editor: &'a Editor,
    pub scrolls: &'a mut Scrolls,
    pub motions: &'a mut Motions,
    pub elapsed: Duration,
    pub clip: Rect,
    focused: Option<Id>,
    /// The field that the on-screen keyboard writes in.
    typed: Option<Id>,
    hovered: Option<Id>,
    held: Option<Id>,
    scene: Scene,
}

/// How the widget that is being painted, or that holds the node, stands.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub widget: Option<usize>,
    pub focused: bool,
    pub pressed: bool,
    /// From 0 to 1, as the focus or the pointer comes.
    pub glow: f32,
    /// How far its content is pushed down.
    pub sunk: f32,
}

impl Ui {
    pub(crate) fn paint(&mut self) -> UiView {
        let (screen, count) = (self.screen(), self.tree.nodes.len());
        let held = self.grip.map(|grip| grip.id).filter(|&id| Some(id) == self.hovered);
        let mut brush = Brush {
            theme: &self.theme,
            tree: &self.tree,
            editor: &self.editor,
            scrolls: &mut self.scrolls,
            motions: &mut self.motions,
            elapsed: self.elapsed,
            clip: screen,
            focused: self.focus.name.map(|name| name.id),
            typed: self.keyboard.as_ref().map(|keyboard| keyboard.field.id),
            hovered: self.hovered.filter(|_| self.devices.pointing),
            held: held.or(self.devices.pressing.map(|(_, id)| id)),
            scene: Scene {
                marks: Vec::with_capacity(2 * count),
                widgets: Vec::with_capacity(count / 2),
            },
        };
        for &layer in &self.tree.stack {
            let layer = &self.tree.layers[layer];
            if layer.is_dialog() {
                brush.clip = screen;
                brush.fill(screen, 0.0, self.theme.palette.shade);
            }
            brush.node(layer.root, State::default());
        }
        brush.clip = screen;
        for painter in &self.tree.over {
            brush.mark(Mark::Custom(painter.clone(), screen));
        }
        let scene = brush.scene;
        self.motions.end_tick();
        UiView(Rc::new(scene))
    }
}

impl Brush<'_> {
    pub fn mark(&mut self, mark: Mark) {
        self.scene.marks.push((self.clip, mark));
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.mark(Mark::Fill(rect, radius, color));
    }

    pub fn icon(&mut self, icon: Icon, rect: Rect, color: Color) {
        self.mark(Mark::Icon(icon, rect, color));
    }

    fn node(&mut self, index: usize, mut state: State) {
        let tree = self.tree;
        let node = &tree[index];
        let Some(visible) = node.visible() else { return };
        self.clip = node.clip;
        if node.kind.is_widget() {
            state = self.state_of(index);
        }
        self.describe(node, visible, state);
        self.body(node, &mut state);
        if let Some(painter) = &node.painter {
            self.mark(Mark::Custom(painter.clone(), node.rect.translated(Vec2::Y * state.sunk)));
        }
        for child in tree.children(index) {
            self.node(child, state);
        }

        self.clip = node.clip;
        if node.selected && matches!(node.kind, Kind::Button | Kind::Area) {
            self.selection(node);
        }
        if node.overflows {
            self.scroll_bar(node);
        }
        if (node.kind.is_widget() || node.read_by_keys) && self.focused == Some(node.name.id) {
            self.ring(node);
        }
    }

    fn state_of(&mut self, index: usize) -> State {
        let node = &self.tree[index];
        let id = Some(node.name.id);
        let (focused, live) = (self.focused == id, !node.disabled);
        let lit = live && (focused || self.hovered == id);
        let glow = self.motions.toward(node.name.id, Motion::Glow, lit, self.elapsed);
        State { widget: Some(index), focused, pressed: live && self.held == id, glow, sunk: 0.0 }
    }

    /// Paints what lies behind a node's children.
    fn body(&mut self, node: &Node, state: &mut State) {
        let rect = node.rect.translated(Vec2::Y * state.sunk);
        let faded = Color::WHITE.with_opacity(if node.disabled { 0.4 } else { 1.0 });
        match node.kind {
            Kind::Panel => self.panel(node),
            Kind::Button => state.sunk = self.button(node, *state),
            Kind::Toggle | Kind::Slider | Kind::Chooser | Kind::Field => self.strip(node, *state),
            Kind::Switch(on) => self.switch(node, on, *state),
            Kind::Track(fraction) => self.track(node, fraction, *state),
            Kind::Bar(fraction) => self.bar(node, fraction),
            Kind::Options(chosen, count) => self.options(node, chosen, count),
            Kind::Entry => {
                let owner = state.widget.map(|widget| self.tree[widget].name.id);
                let active = state.focused && !node.disabled || owner.is_none();
                self.entry(node, active && self.editor.field == owner.or(self.typed));
            }
            Kind::Separator => self.separator(node),
            Kind::Picture(ref surface) => self.icon(surface.into(), rect, faded),
            Kind::Icon(ref icon @ Icon::Picture(_)) => self.icon(icon.clone(), rect, faded),
            Kind::Icon(ref icon) => self.icon(icon.clone(), rect, node.ink),
            Kind::Label | Kind::Caption => {
                let Some(layout) = &node.layout else { return };
                let spare = rect.size() - layout.size();
                // A line has more room over its capitals than under them.
                let at = rect.min + spare * Vec2::new(node.lean(0.0), 0.5) - Vec2::Y * 0.6;
                self.mark(Mark::Text(layout.clone(), at.round()));
            }
            _ => {}
        }
    }

    fn describe(&mut self, node: &Node, rect: Rect, state: State) {
        let (Some(text), acts) = (&node.text, node.kind.is_widget()) else { return };
        let owner = state.widget.and_then(|widget| self.tree[widget].text.as_ref());
        let repeats_its_card = owner.is_some_and(|owner| Rc::ptr_eq(owner, text));
        if !acts && (repeats_its_card || !matches!(node.kind, Kind::Label | Kind::Progress)) {
            return;
        }
        self.scene.widgets.push(Widget {
            label: text.string.clone(),
            value: node.value.as_ref().map(|value| value.string.clone()),
            rect,
            enabled: acts && !node.disabled && self.tree.is_reachable(node.layer),
            focused: acts && state.focused,
            selected: node.selected,
            clipped: node.cut,
        });
    }
}
