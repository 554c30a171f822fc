//! Moves the focus by keys: to the nearest widget that way, or through a list.

use osdl_linear::{IVec2, Rect, Vec2};

use super::{Intent, focus::Seek};
use crate::{
    Cue, Ui,
    tree::{Kind, overlap},
};

impl Ui {
    pub(super) fn move_from(&mut self, from: usize, way: IVec2, repeated: bool) {
        let node = &self.shown[from];
        let adjusts = matches!(node.kind, Kind::Slider | Kind::Chooser) && way.x != 0;
        if adjusts || node.keeps_arrows && !node.disabled {
            return self.ask(from, Intent::Step(way));
        }
        let line = self.em(3.0) * way.y as f32;
        if node.read_by_keys && self.scrolls.get(node.name.id).scroll_by(line) {
            return;
        }
        if way.y != 0 && self.move_in_list(from, way) {
            return;
        }
        // What scrolls with the focus comes first, though it be out of sight.
        let tree = &self.shown;
        let next = (tree.scrollers(from).map(Some).chain([None]))
            .find_map(|scope| self.nearest(from, way, scope));
        if let Some(next) = next {
            return self.go_to(next);
        }
        // Text past the last widget is read before the focus goes round.
        if tree.scrollers(from).any(|node| self.scrolls.get(tree[node].name.id).scroll_by(line)) {
            return;
        }
        if way.y != 0 && !repeated {
            self.go_round(from, way.y as f32);
        }
    }

    fn go_to(&mut self, node: usize) {
        if !self.focus.is_on(self.shown[node].name.id) {
            self.cue(Cue::Focus);
        }
        (self.focus.name, self.focus.reveal) = (Some(self.shown[node].name), true);
    }

    /// The nearest stop that way within the scrolling node `scope`, or anywhere.
    fn nearest(&self, from: usize, way: IVec2, scope: Option<usize>) -> Option<usize> {
        let start = self.seen_from(from, scope).unwrap_or(self.shown[from].rect);
        let scored = self.shown.stops().filter(|&node| node != from).filter_map(|node| {
            let (cost, in_line) = cost(start, self.seen_from(node, scope)?, way)?;
            let other_panel = self.shown[node].layer != self.shown[from].layer;
            // Sideways, the focus stays in its row while that goes on.
            let leaves_the_row = !in_line && way.y == 0;
            (!leaves_the_row || scope.is_none() && other_panel).then_some((
                node,
                leaves_the_row,
                cost,
            ))
        });
        scored.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(node, ..)| node)
    }

    /// The part of a node in `scope` that the windows between the two leave in sight.
    fn seen_from(&self, node: usize, scope: Option<usize>) -> Option<Rect> {
        let mut rect = self.shown[node].rect;
        for scroller in self.shown.scrollers(node) {
            if Some(scroller) == scope {
                return Some(rect);
            }
            rect = overlap(rect, self.shown[scroller].rect)?;
        }
        scope.is_none().then_some(rect)
    }

    fn go_round(&mut self, from: usize, way: f32) {
        let tree = &self.shown;
        let x = tree[from].rect.center().x;
        let key = |node: usize| {
            let rect = tree[node].rect;
            let edge = if way > 0.0 { rect.min.y } else { -rect.max.y };
            edge * 8.0 + (rect.center().x - x).abs() / 8.0
        };
        let in_sight = |&node: &usize| {
            let list = tree.item_of(node).map(|(list, ..)| tree[list].rect);
            list.is_none_or(|window| overlap(window, tree[node].rect).is_some())
        };
        let far = tree.stops().filter(in_sight).min_by(|&a, &b| key(a).total_cmp(&key(b)));
        let list_of = |node| tree.item_of(node).map(|(list, ..)| list);
        match far {
            Some(far) if list_of(far).is_some() && list_of(far) == list_of(from) => {
                self.page_from(from, -way as i32, true);
            }
            Some(far) => self.go_to(far),
            None => {}
        }
    }

    /// Goes to the next row of a list if that is not declared, and returns whether it did.
    fn move_in_list(&mut self, from: usize, way: IVec2) -> bool {
        let Some((list, rows, item)) = self.shown.item_of(from) else { return false };
        let row_of = |node| Some(self.shown.item_of(node)?.2 / rows.columns);
        let declared = |row| {
            let mut items = self.shown.children(list).map(|cell| &self.shown[cell].kind);
            items.any(|kind| matches!(kind, Kind::Item(item) if item / rows.columns == row))
        };
        let reached = self.nearest(from, way, Some(list)).and_then(row_of);
        // Rows with no widget in them, such as titles, are stepped over.
        let step =
            |row: &usize| row.checked_add_signed(way.y as isize).filter(|&r| r < rows.total());
        let ahead = std::iter::successors(Some(item / rows.columns), step);
        let Some(row) = ahead.take_while(|&row| Some(row) != reached).find(|&row| !declared(row))
        else {
            return false;
        };
        self.seek(from, list, (row * rows.columns + item % rows.columns).min(rows.count - 1));
        true
    }

    fn seek(&mut self, from: usize, list: usize, item: usize) {
        let (list, from) = (self.shown[list].name.id, self.shown[from].rect.center());
        (self.focus.seek, self.focus.reveal) = (Some(Seek { list, item, from }), true);
        self.cue(Cue::Focus);
    }

    /// Goes a page that way, or to the end.
    pub(super) fn page_from(&mut self, from: usize, way: i32, to_the_end: bool) {
        let node = &self.shown[from];
        if let Some((list, rows, item)) = self.shown.item_of(from) {
            let page = self.scrolls.get(self.shown[list].name.id).page().unwrap_or(1.0);
            let items =
                if to_the_end { rows.count } else { (page.round() as usize).max(1) * rows.columns };
            let last = rows.count - 1;
            let next = if way < 0 {
                item.saturating_sub(items)
            } else {
                item.saturating_add(items).min(last)
            };
            if next != item {
                self.seek(from, list, next);
            }
        } else if node.read_by_keys {
            let pixels = if to_the_end { f32::MAX } else { node.rect.height() * 0.9 };
            self.scrolls.get(node.name.id).scroll_by(pixels * way as f32);
        } else {
            let tree = &self.shown;
            let panel = tree.stops().filter(|&other| tree[other].layer == node.layer);
            let end = if way < 0 { panel.min() } else { panel.max() };
            self.go_to(end.unwrap_or(from));
        }
    }

    /// Goes on in the order of declaration. A list counts as one of its items, so that Tab leaves it.
    pub(super) fn tab_from(&mut self, from: usize, way: i32) {
        let tree = &self.shown;
        let item = |node| tree.item_of(node).map(|(list, _, item)| (list, item));
        let mut order: Vec<usize> = tree.stops().collect();
        let rank = order.iter().position(|&node| node == from).unwrap_or(0);
        order.rotate_left(rank);
        if way < 0 {
            order.reverse();
        }
        let next = order.into_iter().filter(|&node| node != from).find(|&node| {
            let Some((list, index)) = item(node) else { return true };
            match item(from) {
                Some((own, own_index)) if own == list => index == own_index,
                _ => overlap(tree[node].rect, tree[list].rect).is_some(),
            }
        });
        self.go_to(next.unwrap_or(from));
    }
}

/// How far `to` seems from `from` for a move that way, and whether the two are in line. `None` if
/// it does not lie that way.
fn cost(from: Rect, to: Rect, way: IVec2) -> Option<(f32, bool)> {
    let (along, across) = (way.as_vec2(), way.abs().as_vec2().perp().abs());
    let span = |rect: Rect, axis: Vec2| {
        let (a, b) = (rect.min.dot(axis), rect.max.dot(axis));
        (a.min(b), a.max(b))
    };
    let ((_, front), (near, far)) = (span(from, along), span(to, along));
    if near < from.center().dot(along) || far <= front {
        return None;
    }
    let ((left, right), (to_left, to_right)) = (span(from, across), span(to, across));
    let aside = (to_left - right).max(left - to_right);
    // Of several that lie wholly in front of a wide widget, the first declared is taken.
    let in_front = to_left >= left - 1.0 && to_right <= right + 1.0;
    let off_centre = if in_front { 0.0 } else { (to.center() - from.center()).dot(across).abs() };
    let sideways = if way.x == 0 { 0.25 } else { 3.0 };
    Some(((near - front).max(0.0) + sideways * aside.max(0.0) + off_centre / 64.0, aside < 0.0))
}
