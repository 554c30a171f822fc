use std::hash::Hash;

use crate::{
    Ui,
    tree::{Grow, Kind, Node, Rows},
};

const MAX_COLUMNS: usize = 256;
const MAX_ITEMS: usize = u32::MAX as usize;

/// A list or a grid that is about to be [shown](Self::show).
///
/// Only the items in sight are declared, with the one that has the focus, so a long list costs no
/// more than a short one. All items take the size of the largest that has shown.
///
/// ```
/// # use osdl_graphic::{Surface, Vec2};
/// # let (mut ui, mut chosen) = (osdl_ui::Ui::default(), 0);
/// # let thumbnails = vec![Surface::new(8, 8)?; 1000];
/// ui.grid("levels", thumbnails.len(), 4).rows(3).start_at(chosen).show(|ui, level| {
///     let name = format!("Level {}", level + 1);
///     let card = ui.card(&name, |ui| {
///         ui.picture(&thumbnails[level], Vec2::new(120.0, 80.0));
///         ui.label(&name);
///     });
///     if card.selected(level == chosen).clicked() {
///         chosen = level;
///     }
/// });
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "a list does nothing until `show` is called"]
pub struct List<'a> {
    ui: &'a mut Ui,
    node: usize,
    rows: Rows,
    start: Option<usize>,
}

impl Ui {
    /// A column of `count` items that scrolls, up to 2³² − 1. `name` is not shown.
    pub fn list(&mut self, name: impl Hash, count: usize) -> List<'_> {
        self.grid(name, count, 1)
    }

    /// A [`list`](Self::list) with from 1 to 256 `columns`, filled row by row.
    pub fn grid(&mut self, name: impl Hash, count: usize, columns: usize) -> List<'_> {
        let columns = columns.clamp(1, MAX_COLUMNS);
        #[allow(clippy::unnecessary_min_or_max, reason = "true only where `usize` has 32 bits")]
        let rows = Rows { count: count.min(MAX_ITEMS), columns, shown: 6 };
        let (gap, grow) = (self.theme.gap(), Grow::Gladly);
        let node = self.add_scroller(name, Node { gap, grow, ..Node::new(Kind::List(rows)) });
        List { ui: self, node, rows, start: None }
    }
}

impl List<'_> {
    /// Sets how many rows show at once, if the screen has room: at least 1, and 6 unless set.
    pub fn rows(mut self, rows: usize) -> Self {
        self.rows.shown = rows.max(1);
        self
    }

    /// When the list first shows, has this item in sight, with the focus if its screen is new.
    pub fn start_at(mut self, item: usize) -> Self {
        self.start = Some(item);
        self
    }

    /// Declares the list. `item` is called with the index of each item that is needed, and
    /// declares its widgets, which go in a row.
    pub fn show(self, mut item: impl FnMut(&mut Ui, usize)) {
        let Self { ui, node, mut rows, start } = self;
        let (id, gap) = (ui.tree[node].name.id, ui.theme.gap());
        let scroll = ui.scrolls.get(id);
        let pitch = scroll.item.y.max(ui.theme.em(1.0)) + gap;
        rows.shown = rows.shown.min((ui.size.y / pitch) as usize + 1);
        let start = start.filter(|&start| !scroll.seen && start < rows.count);
        if let Some(start) = start {
            // With the row before it, unless that might leave it no room.
            let before = usize::from(rows.shown > 2);
            scroll.jump_to((start / rows.columns).saturating_sub(before) as f64);
        }

        // Near the end, the layout may slide the rows down to fill the window.
        let sight = scroll.rows_in_sight(rows.shown);
        let first = sight.start.min(rows.total().saturating_sub(rows.shown)) * rows.columns;
        let sight = first..sight.end.saturating_mul(rows.columns).min(rows.count);
        let sought = ui.focus.seek.filter(|seek| seek.list == id).map(|seek| seek.item);
        let apart = sought.or(scroll.focused).map(|item| item.min(rows.count.saturating_sub(1)));
        let apart = apart.filter(|item| !sight.contains(item) && *item < rows.count);
        let (above, below) = (apart.filter(|&i| i < first), apart.filter(|&i| i >= first));

        ui.tree[node].kind = Kind::List(rows);
        ui.tree[node].gutter = if rows.total() > rows.shown { ui.theme.gutter() } else { 0.0 };
        for index in above.into_iter().chain(sight).chain(below) {
            let cell = ui.add_to(node, Node::row(Kind::Item(index), gap));
            let named = ui.tree.named.len();
            ui.in_scope(id.with(index), |ui| ui.inside(cell, |ui| item(ui, index)));
            if let Some(&widget) = ui.tree.named.get(named).filter(|_| start == Some(index)) {
                ui.tree[widget].default_focus = true;
            }
        }
    }
}
