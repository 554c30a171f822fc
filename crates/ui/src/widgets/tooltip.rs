use std::time::Duration;

use osdl_linear::Vec2;

use crate::{
    Ui,
    control::Id,
    look::Lettering,
    tree::{Kind, Layer, Mode, Node},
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

        let layer = self.tree.layers.len();
        let content = self.add_layer(Layer::new(Id::default().with("tooltip"), Mode::Tooltip));
        let lettering = Lettering { scale: 0.82, ..Lettering::default() };
        self.add_to(content, Node { text: Some(text), lettering, ..Node::new(Kind::Label) });
        self.tree.stack.push(layer);

        // Under the widget, or else over it.
        let near = rect.grown(self.em(0.4));
        for (y, anchor) in [(near.max.y, 0.0), (near.min.y, 1.0)] {
            let placed = &mut self.tree.layers[layer];
            (placed.place, placed.anchor) =
                (Some(Vec2::new(rect.center().x, y)), Vec2::new(0.5, anchor));
            self.lay_out(layer);
            if self.tree[self.tree.layers[layer].root].rect.min.y >= rect.max.y {
                break;
            }
        }
    }
}
