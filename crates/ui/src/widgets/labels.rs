use osdl_graphic::{Align, DrawList, Surface};
use osdl_linear::{Rect, Vec2};

use crate::{
    Icon, Response, Ui,
    tree::{Kind, Node, length},
};

impl Ui {
    /// A text, which wraps to the room that it gets.
    pub fn label(&mut self, text: &str) -> Response<'_> {
        let text = Some(self.typesetter.text(text));
        self.show(Node { text, ..Node::new(Kind::Label) })
    }

    /// A large, bold label in the middle.
    pub fn heading(&mut self, text: &str) -> Response<'_> {
        self.label(text).scale(1.5).bold().align(Align::Center)
    }

    /// An icon, as tall as a letter, that cannot be pressed.
    pub fn icon(&mut self, icon: impl Into<Icon>) -> Response<'_> {
        self.show(Node::sized(Kind::Icon(icon.into()), Vec2::splat(self.em(1.05))))
    }

    /// A picture, as large as fits in `size` without changing its shape.
    pub fn picture(&mut self, surface: &Surface, size: Vec2) -> Response<'_> {
        self.show(Node::sized(Kind::Picture(surface.clone()), size.map(length)))
    }

    /// A rectangle of `size` that the game [paints](Response::paint), and that takes no input.
    pub fn canvas(
        &mut self,
        size: Vec2,
        paint: impl Fn(&mut DrawList, Rect) + 'static,
    ) -> Response<'_> {
        self.show(Node::sized(Kind::Group, size.map(length))).paint(paint)
    }

    /// Adds the text of a widget.
    pub(super) fn add_caption(&mut self, parent: usize, text: &str, node: Node) -> usize {
        let text = Some(self.typesetter.text(text));
        self.add_to(parent, Node { kind: Kind::Caption, text, ..node })
    }

    fn show(&mut self, node: Node) -> Response<'_> {
        let node = self.add(node);
        Response::new(self, node)
    }
}
