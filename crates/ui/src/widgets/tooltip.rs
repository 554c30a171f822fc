use std::time::Duration;

use osdl_linear::vec2;

use crate::{
    Ui,
    control::Id,
    look::Lettering,
    tree::{Kind, Layer, Mode, Node, overlap},
};

const DELAY: Duration = Duration::from_millis(400);

/// The widget that the pointer or the focus rests on, and since when.
#[derive(Debug, Default)]
pub(crate) struct Tooltip {
    pub on: Option<Id>,
    since: Duration,
}

impl Ui {
    /// Adds and lays out the tooltip that is due, once all else has its place.
    pub(crate) fn declare_tooltip(&mut self) {
        let focused = self.focus.name.map(|name| name.id);
        let on = if self.devices.pointing { self.hovered } else { focused };
        if on != self.tooltip.on || self.grip.is_some() {
            self.tooltip = Tooltip { on, since: self.clock };
        }
        let due = on.filter(|_| self.clock - self.tooltip.since >= DELAY);
        let Some(widget) = due.and_then(|id| self.tree.find(id)).map(|node| &self.tree[node])
        else {
            return;
        };
        let (Some(text), Some(rect)) = (widget.tooltip.clone(), widget.visible()) else { return };

        let (owner, layer) = (widget.layer, self.tree.layers.len());
        let content = self.add_layer(Layer::new(Id::default().with("tooltip"), Mode::Tooltip));
        let lettering = Lettering { scale: 0.82, ..Lettering::default() };
        self.add_to(content, Node { text: Some(text), lettering, ..Node::new(Kind::Label) });
        self.tree.stack.push(layer);

        // The first place that the screen has room for. Under a wide widget lies the next one.
        let panel = self.tree[self.tree.layers[owner].root].rect.grown(self.em(0.4));
        let (near, middle) = (rect.grown(self.em(0.4)), rect.center());
        let places = [
            (vec2(panel.max.x, middle.y), vec2(0.0, 0.5)),
            (vec2(middle.x, near.max.y), vec2(0.5, 0.0)),
            (vec2(middle.x, near.min.y), vec2(0.5, 1.0)),
        ];
        let wide = rect.width() > panel.width() * 0.6 && rect.width() > self.em(8.0);
        let (root, beside) =
            (self.tree.layers[layer].root, self.size.x - panel.max.x - self.em(0.4));
        for (place, anchor) in places.into_iter().skip(usize::from(!wide || beside < self.em(9.0)))
        {
            let placed = &mut self.tree.layers[layer];
            (placed.place, placed.anchor) = (Some(place), anchor);
            placed.widest = if anchor.x == 0.0 { beside } else { f32::INFINITY };
            self.lay_out(layer);
            if overlap(self.tree[root].rect, rect).is_none() {
                break;
            }
        }
    }
}
