//! The second half of the layout: heights, and where each node lies.

use osdl_linear::{Rect, Vec2};

use super::{Flow, Grow, Kind, Rows, node::Need, overlap, share::Share};
use crate::Ui;

impl Ui {
    /// The height that a node needs round `content`.
    pub(super) fn frame_height(&mut self, index: usize, content: Need) -> Need {
        let node = &mut self.tree[index];
        let frame = 2.0 * node.padding.y;
        let floor = node.floor.y.max(node.height.unwrap_or(0.0));
        let framed = |height: f32| (height + frame).max(floor);
        node.down = match node.kind {
            Kind::List(rows) => {
                let tallest = &mut self.scrolls.get(node.name.id).item.y;
                *tallest = tallest.max(content.natural).max(self.theme.em(1.0));
                let span = |rows: usize| (rows as f32 * (*tallest + node.gap) - node.gap).max(0.0);
                let natural = span(rows.shown.min(rows.total()));
                Need { natural, least: natural.min(*tallest * 1.5) }
            }
            Kind::Scroll => {
                let natural = node.height.unwrap_or(content.natural);
                Need { natural, least: natural.min(self.theme.em(4.0)) }
            }
            // A picture that had to be narrower keeps its shape.
            Kind::Picture(_) if node.size.x < node.floor.x => {
                let height = (node.floor.y * node.size.x / node.floor.x).ceil();
                Need { natural: height, least: height }
            }
            _ => Need { natural: framed(content.natural), least: framed(content.least) },
        };
        node.down
    }

    pub(crate) fn place(&mut self, index: usize, rect: Rect, clip: Rect) {
        let node = &mut self.tree[index];
        // Edges are rounded last, so that errors do not add up along a row.
        (node.rect, node.clip) = (Rect { min: rect.min.round(), max: rect.max.round() }, clip);
        let inner = node.inner();
        match (&node.kind, node.flow) {
            (&Kind::List(rows), _) => self.place_items(index, rows, inner),
            (Kind::Scroll, _) => self.place_scrolled(index, inner),
            _ if node.first.is_none() => {}
            (_, Flow::Row) => self.place_row(index, inner, clip),
            (_, Flow::Column) => self.place_column(index, inner, clip),
        }
        if self.tree[index].cut
            && let Some(parent) = self.tree[index].parent
            && !self.tree[index].kind.is_widget()
        {
            self.tree[parent].cut = true;
        }
    }

    fn place_row(&mut self, index: usize, inner: Rect, clip: Rect) {
        let node = &self.tree[index];
        let mut x = inner.min.x + self.share_row(index, inner.width()).unused * node.lean(0.0);
        let (mut next, gap) = (node.first, node.gap);
        while let Some(child) = next {
            let node = &self.tree[child];
            let tall = !node.rigid && (node.first.is_some() || node.kind.scrolls());
            let height = if tall { inner.height() } else { node.down.natural.min(inner.height()) };
            let rect = Rect::new(x, inner.center().y - height / 2.0, node.size.x, height);
            (next, x) = (node.next, rect.max.x + gap);
            self.place(child, rect, clip);
        }
    }

    fn place_column(&mut self, index: usize, inner: Rect, clip: Rect) {
        let tree = &self.tree;
        let node = &tree[index];
        let asked = |grow| if grow == Grow::Asked { grow } else { Grow::Never };
        let gaps = tree.children(index).count().saturating_sub(1) as f32 * node.gap;
        let share = Share::new(inner.height() - gaps, || {
            tree.children(index).map(|child| (tree[child].down, asked(tree[child].grow)))
        });
        let centred = matches!(node.kind, Kind::Button);
        let mut y = inner.min.y + if centred { share.unused / 2.0 } else { 0.0 };
        let (mut next, gap, lean) = (node.first, node.gap, node.lean(0.5));
        while let Some(child) = next {
            let node = &self.tree[child];
            let x = inner.min.x + (inner.width() - node.size.x) * lean;
            let rect = Rect::new(x, y, node.size.x, share.of(node.down, asked(node.grow)));
            (next, y) = (node.next, rect.max.y + gap);
            self.place(child, rect, clip);
        }
    }

    /// What can shrink in the content does so before the whole of it scrolls.
    fn place_scrolled(&mut self, index: usize, inner: Rect) {
        let (tree, gap) = (&self.tree, self.tree[index].gap);
        let least = tree.children(index).map(|child| tree[child].down.least + gap).sum::<f32>();
        let height = (least - gap).max(inner.height());
        let offset = self.measure_scroll(index, 1.0, height.into()) as f32;
        let content = Rect::new(inner.min.x, inner.min.y - offset, inner.width(), height);
        self.place_column(index, content, self.window(index));
    }

    fn place_items(&mut self, index: usize, rows: Rows, inner: Rect) {
        let (id, gap) = (self.tree[index].name.id, self.tree[index].gap);
        let height = self.scrolls.get(id).item.y;
        let pitch = Vec2::new((inner.width() + gap) / rows.columns as f32, height + gap);
        let content = rows.total() as f64 * f64::from(pitch.y) - f64::from(gap);
        let offset = self.measure_scroll(index, pitch.y, content);
        let (mut next, clip) = (self.tree[index].first, self.window(index));
        while let Some(child) = next {
            if let Kind::Item(item) = self.tree[child].kind {
                let x = (item % rows.columns) as f32 * pitch.x;
                let y = (item / rows.columns) as f64 * f64::from(pitch.y) - offset;
                let corner = inner.min + Vec2::new(x, y as f32);
                self.place(child, Rect::from_min_size(corner, (pitch - gap).max(Vec2::ZERO)), clip);
            }
            next = self.tree[child].next;
        }
    }

    /// Notes how tall the content is, and returns how far it is scrolled, in logical pixels.
    fn measure_scroll(&mut self, index: usize, unit: f32, content: f64) -> f64 {
        let node = &mut self.tree[index];
        let scroll = self.scrolls.get(node.name.id);
        scroll.measure(unit, node.rect.height(), content);
        node.overflows = scroll.overflows();
        scroll.offset()
    }

    /// The clip for the content of a scrolling node, with room for the focus ring and for bars.
    fn window(&self, index: usize) -> Rect {
        let node = &self.tree[index];
        let room = Vec2::new(self.theme.gutter(), self.theme.ring_reach());
        let window = Rect { min: node.rect.min - room, max: node.rect.max + room };
        overlap(window, node.clip).unwrap_or_default()
    }
}
