//! Adds nodes to the tree, and names them.

use std::{hash::Hash, mem};

use osdl_linear::Vec2;
use rustc_hash::FxHashMap;

use super::{Kind, Layer, Mode, Node};
use crate::{
    Ui,
    control::{Id, Name},
};

/// Where the next node goes.
#[derive(Default)]
pub(crate) struct Cursor {
    pub parent: Option<usize>,
    scope: Id,
    /// How many widgets the scope has so far.
    count: u32,
    /// How often each id was asked for.
    uses: FxHashMap<Id, u32>,
    /// The content of the menu that takes widgets declared outside any panel.
    loose: Option<usize>,
}

impl Cursor {
    pub fn clear(&mut self) {
        (self.parent, self.scope, self.count, self.loose) = Default::default();
        self.uses.clear();
    }

    /// The id of a tick's first panel called `name`.
    pub fn first_panel(name: impl Hash) -> Id {
        Self::default().unique(name)
    }

    /// An id for `key` in this scope, which no other call in this tick is given.
    fn unique(&mut self, key: impl Hash) -> Id {
        let id = self.scope.with(key);
        let uses = self.uses.entry(id).or_default();
        *uses += 1;
        id.with(*uses)
    }
}

impl Ui {
    /// Declares widgets that belong to `key`, such as a saved game or a robot. Their focus and
    /// presses then follow it when others with the same labels come and go.
    pub fn scope<R>(&mut self, key: impl Hash, content: impl FnOnce(&mut Self) -> R) -> R {
        let scope = self.cursor.unique(key);
        self.in_scope(scope, content)
    }

    pub(crate) fn in_scope<R>(&mut self, scope: Id, content: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (self.cursor.scope, self.cursor.count);
        (self.cursor.scope, self.cursor.count) = (scope, 0);
        let result = content(self);
        (self.cursor.scope, self.cursor.count) = outer;
        result
    }

    pub(crate) fn inside<R>(&mut self, node: usize, content: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.cursor.parent.replace(node);
        let result = content(self);
        self.cursor.parent = outer;
        result
    }

    pub(crate) fn add(&mut self, node: Node) -> usize {
        let parent = self.cursor.parent.or(self.cursor.loose).unwrap_or_else(|| {
            let content = self.add_layer(Layer::new(Id::default().with("loose"), Mode::Menu));
            *self.cursor.loose.insert(content)
        });
        self.add_to(parent, node)
    }

    pub(crate) fn add_to(&mut self, parent: usize, node: Node) -> usize {
        let index = self.adopt(parent, node);
        match self.tree[parent].last.replace(index) {
            Some(last) => self.tree[last].next = Some(index),
            None => self.tree[parent].first = Some(index),
        }
        index
    }

    pub(crate) fn add_first(&mut self, parent: usize, node: Node) {
        let index = self.adopt(parent, node);
        self.tree[index].next = self.tree[parent].first.replace(index);
        self.tree[parent].last.get_or_insert(index);
    }

    fn adopt(&mut self, parent: usize, mut node: Node) -> usize {
        (node.parent, node.layer) = (Some(parent), self.tree[parent].layer);
        self.tree.nodes.push(node);
        self.tree.nodes.len() - 1
    }

    /// Adds a node that the player can act on.
    pub(crate) fn add_widget(&mut self, label: &str, mut node: Node) -> usize {
        let text = self.typesetter.text(label);
        let kind = mem::discriminant(&node.kind);
        self.cursor.count += 1;
        node.name = Name {
            id: self.cursor.unique((kind, text.hash)),
            slot: self.cursor.scope.with((self.cursor.count, kind)),
            wording: text.wording,
        };
        node.text = Some(text);
        let index = self.add(node);
        self.tree.named.push(index);
        index
    }

    pub(crate) fn add_scroller(&mut self, key: impl Hash, mut node: Node) -> usize {
        node.name = Name::fixed(self.cursor.unique(key));
        let index = self.add(node);
        self.tree.named.push(index);
        index
    }

    /// A panel's id does not depend on where it is declared.
    pub(crate) fn layer_id(&mut self, key: impl Hash) -> Id {
        self.in_scope(Id::default(), |ui| ui.cursor.unique(key))
    }

    /// Adds a panel, and returns the node for its content, which scrolls if it must.
    pub(crate) fn add_layer(&mut self, mut layer: Layer) -> usize {
        let (padding, width) = match layer.mode {
            Mode::Menu | Mode::Dialog => (Vec2::new(1.3, 1.2), 13.0),
            Mode::Hud => (Vec2::new(0.7, 0.55), 0.0),
            Mode::Tooltip => (Vec2::new(0.6, 0.35), 0.0),
        };
        let mut panel = Node { layer: self.tree.layers.len(), ..Node::new(Kind::Panel) };
        if !layer.bare {
            panel.padding = padding.map(|count| self.em(count));
            panel.floor.x = self.em(width) + 2.0 * panel.padding.x;
        }
        layer.root = self.tree.nodes.len();
        self.tree.nodes.push(panel);
        self.tree.layers.push(layer);

        let (name, gap) = (Name::fixed(layer.id), self.theme.gap());
        let content = Node { name, gap, grow: super::Grow::Asked, ..Node::new(Kind::Scroll) };
        let content = self.add_to(layer.root, content);
        self.tree.named.push(content);
        content
    }
}
