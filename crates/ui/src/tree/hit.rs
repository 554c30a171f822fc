//! What lies under the pointer.

use osdl_linear::{Rect, Vec2};

use super::{Mode, Tree};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub layer: usize,
    pub widget: Option<usize>,
    /// The innermost node there that has something to scroll.
    pub scroller: Option<usize>,
}

impl Tree {
    pub fn hit(&self, point: Vec2) -> Option<Hit> {
        let holds = |rect: Option<Rect>| rect.is_some_and(|rect| rect.contains(point));
        self.stack.iter().rev().find_map(|&index| {
            let layer = &self.layers[index];
            let inside = self[layer.root].rect.contains(point);
            if !inside || layer.mode == Mode::Tooltip || !self.is_reachable(index) {
                return None;
            }
            let named = self.named.iter().rev().copied();
            let here =
                named.filter(|&node| self[node].layer == index && holds(self[node].visible()));
            let widget = here.clone().find(|&node| self[node].kind.is_widget());
            let scroller = here.clone().find(|&node| self[node].overflows);
            let solid = !layer.bare || widget.is_some() || scroller.is_some();
            solid.then_some(Hit { layer: index, widget, scroller })
        })
    }
}
