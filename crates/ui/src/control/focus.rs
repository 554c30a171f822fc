//! Keeps the focus on a widget as widgets and screens come and go, and keeps it in sight.

use std::mem;

use osdl_linear::{Rect, Vec2};

use super::{Id, Name, keys::Command};
use crate::{Ui, tree::Kind};

/// How many screens back the focus is remembered.
const TRAIL: usize = 32;

#[derive(Default)]
pub(crate) struct Focus {
    pub name: Option<Name>,
    /// The focus is to be scrolled into view.
    pub reveal: bool,
    /// The game gave the focus to this node of the new tree.
    pub asked: Option<usize>,
    pub seek: Option<Seek>,
    /// What came in the same tick after a seek, which waits for it.
    pub waiting: Vec<Command>,
    /// The screens that led here, and this one, each with its focus. A screen is a dialog, or a
    /// set of menus.
    trail: Vec<(Id, Option<Name>)>,
}

/// The focus is on its way to an item of a list that is not declared yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seek {
    pub list: Id,
    pub item: usize,
    /// Where it came from, to choose among the item's widgets.
    pub from: Vec2,
}

impl Focus {
    pub fn is_on(&self, id: Id) -> bool {
        self.name.is_some_and(|name| name.id == id)
    }

    pub fn screen(&self) -> Option<Id> {
        self.trail.last().map(|step| step.0)
    }

    pub fn may_return_to(&self, screen: Id) -> bool {
        self.trail.iter().rev().skip(1).any(|step| step.0 == screen)
    }

    /// Returns where the focus was when the player left `screen`.
    fn enter(&mut self, screen: Option<Id>) -> Option<Name> {
        match (screen, self.trail.iter().position(|step| Some(step.0) == screen)) {
            (None, _) => self.trail.clear(),
            (_, Some(known)) => self.trail.truncate(known + 1),
            (Some(screen), None) => {
                self.trail.drain(..self.trail.len().saturating_sub(TRAIL));
                self.trail.push((screen, None));
            }
        }
        self.trail.last()?.1
    }
}

impl Ui {
    /// The focus, in the tree that shows.
    pub(crate) fn focused(&self) -> Option<usize> {
        self.shown.find(self.focus.name?.id)
    }

    pub(crate) fn settle_focus(&mut self) {
        self.mark_texts_to_read();
        self.follow_renames();
        let screen = self.current_screen();
        let arrived = screen != self.focus.screen();
        if let Some(left) = self.focus.trail.last_mut() {
            left.1 = self.focus.name;
        }
        let remembered = self.focus.enter(screen).filter(|_| arrived);
        if arrived {
            self.devices.stop_repeating();
        }

        let node = self.choose_focus(arrived, remembered);
        let name = node.map(|node| self.tree[node].name);
        self.focus.reveal |= name.map(|name| name.id) != self.focus.name.map(|name| name.id);
        self.focus.name = name;
        let reveal = mem::take(&mut self.focus.reveal);
        let Some(node) = node else { return };
        if let Some((list, _, item)) = self.tree.item_of(node) {
            self.scrolls.get(self.tree[list].name.id).focused = Some(item);
        }
        if reveal {
            self.reveal(node);
        }
    }

    fn current_screen(&self) -> Option<Id> {
        let tree = &self.tree;
        let menus = (0..tree.layers.len()).filter(|&layer| tree.is_navigable(layer));
        let menus = menus.map(|layer| tree.layers[layer].id).reduce(Id::with);
        tree.dialog().map(|dialog| dialog.id).or(menus)
    }

    fn choose_focus(&mut self, arrived: bool, remembered: Option<Name>) -> Option<usize> {
        let (asked, seek) = (self.focus.asked.take(), self.focus.seek.take());
        let (tree, shown) = (&self.tree, &self.shown);
        let can_hold = |&node: &usize| {
            let field = matches!(tree[node].kind, Kind::Field) && !tree[node].disabled;
            tree.is_stop(node) || field && tree.is_reachable(tree[node].layer)
        };
        let preferred = || tree.stops().filter(|&node| tree[node].default_focus);
        let in_new_panel = |&node: &usize| shown.find(tree.layers[tree[node].layer].id).is_none();
        let by_slot = |name: Name| tree.stops().find(|&node| tree[node].name.slot == name.slot);
        let distance = |node: usize, from: Vec2| tree[node].rect.center().distance_squared(from);
        let nearest = |among: &mut dyn Iterator<Item = usize>, from: Vec2| {
            among.min_by(|&a, &b| distance(a, from).total_cmp(&distance(b, from)))
        };
        let sought = |seek: Seek| {
            let away = |node| {
                let (list, _, item) = tree.item_of(node)?;
                (tree[list].name.id == seek.list).then(|| item.abs_diff(seek.item))
            };
            let least = tree.stops().filter_map(away).min()?;
            nearest(&mut tree.stops().filter(|&node| away(node) == Some(least)), seek.from)
        };
        // The widget has gone from a screen that stays.
        let neighbour = || {
            let from = shown[self.focused().filter(|_| !arrived)?].rect.center();
            nearest(&mut tree.stops(), from)
        };

        (asked.filter(can_hold))
            .or_else(|| seek.and_then(sought))
            .or_else(|| {
                remembered.and_then(|old| tree.find(old.id).or(by_slot(old))).filter(can_hold)
            })
            .or_else(|| preferred().filter(|_| arrived).find(in_new_panel))
            .or_else(|| tree.find(self.focus.name?.id).filter(can_hold))
            .or_else(neighbour)
            .or_else(|| preferred().next())
            .or_else(|| tree.stops().min_by_key(|&node| tree[node].disabled))
    }

    fn mark_texts_to_read(&mut self) {
        for rank in 0..self.tree.named.len() {
            let (tree, node) = (&self.tree, self.tree.named[rank]);
            let held = |&other: &usize| {
                (tree[other].kind.is_widget() || tree[other].overflows)
                    && tree.ancestors(other).any(|parent| parent == node)
            };
            self.tree[node].read_by_keys = tree[node].overflows && !tree.named.iter().any(held);
        }
    }

    /// Carries what is known of a widget over to the new one that has taken its place.
    fn follow_renames(&mut self) {
        let (tree, shown) = (&self.tree, &self.shown);
        let renamed = |id: Id| {
            let slot = shown[shown.find(id).filter(|_| tree.find(id).is_none())?].name.slot;
            let heir = tree.named.iter().map(|&node| tree[node].name).find(|n| n.slot == slot)?;
            shown.find(heir.id).is_none().then_some(heir)
        };
        let field = self.keyboard.as_mut().map(|keyboard| &mut keyboard.field);
        for name in [self.focus.name.as_mut(), field].into_iter().flatten() {
            *name = renamed(name.id).unwrap_or(*name);
        }
        let grip = self.grip.as_mut().map(|grip| &mut grip.id);
        for id in [grip, self.editor.field.as_mut(), self.tooltip.on.as_mut()].into_iter().flatten()
        {
            *id = renamed(*id).map_or(*id, |heir| heir.id);
        }
    }

    /// Scrolls each thing that holds `node` until it shows.
    fn reveal(&mut self, node: usize) {
        let tree = &self.tree;
        let (mut rect, mut child, mut jumped) = (tree[node].rect, node, false);
        for parent in tree.ancestors(node) {
            let (window, id) = (tree[parent].rect, tree[parent].name.id);
            match (&tree[parent].kind, &tree[child].kind) {
                // By its row, since a rectangle that is far out of sight is not exact.
                (Kind::List(rows), Kind::Item(item)) => {
                    let scroll = self.scrolls.get(id);
                    let (row, height) = (item / rows.columns, scroll.item.y);
                    let beyond = if scroll.seen { height * 0.4 } else { 0.0 };
                    let top = scroll.show(row as f64, height, beyond);
                    rect = Rect::new(0.0, window.min.y + top, 0.0, height);
                }
                (Kind::Scroll, _) => {
                    let scroll = self.scrolls.get(id);
                    let top = f64::from(rect.min.y - window.min.y) + scroll.offset();
                    // Room for the title over the first widget.
                    let top = scroll.show(top, rect.height(), self.theme.em(4.0));
                    rect = Rect::new(0.0, window.min.y + top, 0.0, rect.height());
                    jumped |= !scroll.seen && scroll.finish();
                }
                _ => {}
            }
            child = parent;
        }
        if jumped {
            let root = tree.layers[tree[node].layer].root;
            self.place(root, tree[root].rect, tree[root].clip);
        }
    }
}
