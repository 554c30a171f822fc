//! Finds the objects that are on screen, in the order in which they are drawn.

use osdl_linear::Rect;

/// A binary tree of boxes over a sequence. It prunes well where neighbours in the sequence lie
/// near each other, as they do when objects are drawn from the top down.
#[derive(Clone, Debug, Default)]
pub(super) struct Scatter {
    items: Vec<usize>,
    /// The root is at 1, the children of `n` at `2n` and `2n + 1`, and the leaves in the last half.
    boxes: Vec<Rect>,
}

impl Scatter {
    pub fn new(items: Vec<(usize, Rect)>) -> Self {
        let leaves = items.len().next_power_of_two();
        let mut boxes = vec![Rect::EMPTY; 2 * leaves];
        boxes[leaves..].iter_mut().zip(&items).for_each(|(leaf, item)| *leaf = item.1);
        (1..leaves).rev().for_each(|n| boxes[n] = boxes[2 * n].union(boxes[2 * n + 1]));
        Self { items: items.into_iter().map(|item| item.0).collect(), boxes }
    }

    pub fn items(&self) -> &[usize] {
        &self.items
    }

    pub fn visit(&self, area: Rect, visit: &mut impl FnMut(usize)) {
        self.descend(1, area, visit);
    }

    fn descend(&self, node: usize, area: Rect, visit: &mut impl FnMut(usize)) {
        if self.boxes.get(node).is_some_and(|bounds| bounds.intersection(area).is_some()) {
            match node.checked_sub(self.boxes.len() / 2) {
                Some(leaf) => visit(self.items[leaf]),
                None => (0..2).for_each(|child| self.descend(2 * node + child, area, visit)),
            }
        }
    }
}
