use std::hash::Hash;

use osdl_linear::Vec2;

use crate::{
    Response, Ui,
    tree::{Flow, Grow, Kind, Node, length},
};

impl Ui {
    /// Puts `content` side by side. Buttons and columns share the spare room, and come out equal
    /// where their text allows, unless something [grows](Response::grow).
    pub fn row(&mut self, content: impl FnOnce(&mut Self)) -> Response<'_> {
        self.group(Flow::Row, content)
    }

    /// Puts `content` one under another, each as wide as the column.
    pub fn column(&mut self, content: impl FnOnce(&mut Self)) -> Response<'_> {
        self.group(Flow::Column, content)
    }

    /// A column that scrolls when it has too little room, or is taller than its
    /// [`height`](Response::height). One that holds no widget takes the focus itself, so that keys
    /// scroll it. For many items of one size, a [`list`](Self::list) costs less.
    pub fn scroll(&mut self, name: impl Hash, content: impl FnOnce(&mut Self)) -> Response<'_> {
        let (gap, gutter, grow) = (self.theme.gap(), self.theme.gutter(), Grow::Gladly);
        let node = self.add_scroller(name, Node { gap, gutter, grow, ..Node::new(Kind::Scroll) });
        self.inside(node, content);
        Response::new(self, node)
    }

    /// Takes the spare room of a row or a column, which pushes what follows to its end.
    pub fn spacer(&mut self) {
        self.add(Node { grow: Grow::Asked, ..Node::default() });
    }

    /// Leaves `size` more room in a row or a column.
    pub fn gap(&mut self, size: f32) {
        let way = if self.is_in_row() { Vec2::X } else { Vec2::Y };
        self.add(Node::sized(Kind::Group, way * length(size)));
    }

    /// A line across a row or a column.
    pub fn separator(&mut self) {
        let (rigid, size) = (self.is_in_row(), self.em(0.3));
        let floor = if rigid { Vec2::new(size, self.em(1.5)) } else { Vec2::splat(size) };
        self.add(Node { floor, rigid, ..Node::new(Kind::Separator) });
    }

    fn is_in_row(&self) -> bool {
        self.cursor.parent.is_some_and(|parent| self.tree[parent].flow == Flow::Row)
    }

    fn group(&mut self, flow: Flow, content: impl FnOnce(&mut Self)) -> Response<'_> {
        let node =
            self.add(Node { flow, gap: self.theme.gap(), grow: Grow::Gladly, ..Node::default() });
        self.inside(node, content);
        Response::new(self, node)
    }
}
