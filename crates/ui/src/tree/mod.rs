//! What a tick declares: a tree of boxes for each panel. Nothing is placed until all are known,
//! so no size comes from an earlier tick.

mod declare;
mod heights;
mod hit;
mod node;
mod share;
mod widths;

use std::{
    iter,
    ops::{Index, IndexMut},
    rc::Rc,
};

pub(crate) use declare::Cursor;
pub(crate) use hit::Hit;
pub(crate) use node::{Flow, Grow, Kind, Node, Painter, Rows, Tone};
use osdl_input::Binding;
use osdl_linear::{Rect, Vec2};

use crate::{control::Id, look::Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Hud,
    Menu,
    Dialog,
    Tooltip,
}

/// A panel, and where it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    pub id: Id,
    pub mode: Mode,
    pub root: usize,
    /// The point of the panel that lies at `place`, in fractions of its size.
    pub anchor: Vec2,
    /// With none, the same point of the screen, within its margins.
    pub place: Option<Vec2>,
    pub widest: f32,
    pub bare: bool,
    pub passive: bool,
    /// Shared by its sliders, choosers and fields, so that they line up.
    pub control_width: f32,
}

impl Layer {
    pub fn new(id: Id, mode: Mode) -> Self {
        let (anchor, place) = (Vec2::splat(0.5), None);
        Self {
            id,
            mode,
            root: 0,
            anchor,
            place,
            widest: f32::INFINITY,
            bare: false,
            passive: false,
            control_width: 0.0,
        }
    }

    pub fn is_dialog(&self) -> bool {
        self.mode == Mode::Dialog
    }
}

#[derive(Default)]
pub(crate) struct Tree {
    /// A node comes after its parent.
    pub nodes: Vec<Node>,
    pub layers: Vec<Layer>,
    /// The layers from back to front.
    pub stack: Vec<usize>,
    /// The nodes that can be pressed or scrolled, in the order of their declaration.
    pub named: Vec<usize>,
    /// Texts that were only measured, held so that their layouts are kept.
    pub measured: Vec<Rc<Text>>,
    /// The controls that press a widget wherever the focus is.
    pub shortcuts: Vec<(Binding, usize)>,
    /// What the game draws over all the panels.
    pub over: Vec<Painter>,
    /// The dialog in front.
    modal: Option<usize>,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.layers.clear();
        self.stack.clear();
        self.named.clear();
        self.measured.clear();
        self.shortcuts.clear();
        self.over.clear();
        self.modal = None;
    }

    pub fn stack_layers(&mut self) {
        self.stack.extend(0..self.layers.len());
        self.stack.sort_by_key(|&layer| self.layers[layer].is_dialog());
        self.modal = self.stack.last().copied().filter(|&top| self.layers[top].is_dialog());
    }

    pub fn dialog(&self) -> Option<&Layer> {
        self.modal.map(|layer| &self.layers[layer])
    }

    /// Whether the layer takes input: it is not passive, and no dialog lies over it.
    pub fn is_reachable(&self, layer: usize) -> bool {
        !self.layers[layer].passive && self.modal.is_none_or(|modal| modal == layer)
    }

    /// Whether the layer's widgets are reached by keys.
    pub fn is_navigable(&self, layer: usize) -> bool {
        self.is_reachable(layer) && matches!(self.layers[layer].mode, Mode::Menu | Mode::Dialog)
    }

    pub fn is_in_menu(&self, node: usize) -> bool {
        self.layers[self[node].layer].mode != Mode::Hud
    }

    pub fn has_menu(&self) -> bool {
        (0..self.layers.len()).any(|layer| self.is_navigable(layer))
    }

    /// The nodes that keys can bring the focus to.
    pub fn stops(&self) -> impl Iterator<Item = usize> {
        self.named.iter().copied().filter(|&node| self.is_stop(node))
    }

    pub fn is_stop(&self, node: usize) -> bool {
        let node = &self[node];
        (node.kind.is_widget() || node.read_by_keys) && self.is_navigable(node.layer)
    }

    pub fn find(&self, id: Id) -> Option<usize> {
        self.named.iter().copied().find(|&node| self[node].name.id == id)
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        iter::successors(self[node].first, |&child| self[child].next)
    }

    /// From the parent up.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        iter::successors(self[node].parent, |&parent| self[parent].parent)
    }

    /// The scrolling nodes that hold `node`, from the nearest.
    pub fn scrollers(&self, node: usize) -> impl Iterator<Item = usize> {
        self.ancestors(node).filter(|&parent| self[parent].kind.scrolls())
    }

    /// The nearest list that holds `node`, and the index of the item that does.
    pub fn item_of(&self, node: usize) -> Option<(usize, Rows, usize)> {
        self.ancestors(node).find_map(|cell| {
            let list = self[cell].parent?;
            match (&self[list].kind, &self[cell].kind) {
                (&Kind::List(rows), &Kind::Item(index)) => Some((list, rows, index)),
                _ => None,
            }
        })
    }
}

impl Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.nodes[node]
    }
}

impl IndexMut<usize> for Tree {
    fn index_mut(&mut self, node: usize) -> &mut Node {
        &mut self.nodes[node]
    }
}

/// A length from the game, made safe to add up.
pub(crate) fn length(value: f32) -> f32 {
    if value.is_finite() { value.clamp(0.0, 1e6) } else { 0.0 }
}

/// The part that two boxes share, if it has an area.
pub(crate) fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    a.intersection(b).filter(|shared| shared.size().min_element() > 0.0)
}
