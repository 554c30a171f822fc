use osdl_graphic::Align;
use osdl_linear::{Vec2, vec2};

use crate::{
    Icon, Response, Ui,
    look::Lettering,
    tree::{Grow, Kind, Node, length},
};

impl Ui {
    /// A button with a text. Ask the result whether it was [`clicked`](Response::clicked).
    pub fn button(&mut self, label: &str) -> Response<'_> {
        let button = Node {
            padding: vec2(self.em(0.9), self.em(0.36)),
            floor: vec2(0.0, self.em(2.1)),
            grow: Grow::Gladly,
            align: Some(Align::Center),
            ..Node::row(Kind::Button, self.em(0.4))
        };
        let button = self.add_widget(label, button);
        let lettering = Lettering { bold: true, ..Lettering::default() };
        let (align, grow) = (Some(Align::Center), Grow::Gladly);
        self.add_caption(button, label, Node { lettering, align, grow, ..Node::default() });
        Response::pressable(self, button)
    }

    /// A square button with a built-in [`Icon`] or a `&Surface`. Its label is its tooltip.
    pub fn icon_button(&mut self, icon: impl Into<Icon>, label: &str) -> Response<'_> {
        let icon = icon.into();
        let side = self.em(if matches!(icon, Icon::Picture(_)) { 1.5 } else { 1.15 });
        let button = self.add_widget(label, Node::sized(Kind::Button, Vec2::splat(self.em(2.1))));
        self.add_to(button, Node::sized(Kind::Icon(icon), Vec2::splat(side)));
        Response::pressable(self, button).tooltip(label)
    }

    /// A button that holds a column of pictures and labels, such as a level's thumbnail and its
    /// best score. `label` names it, and is not shown.
    pub fn card(&mut self, label: &str, content: impl FnOnce(&mut Self)) -> Response<'_> {
        let (padding, gap) = (vec2(self.em(0.5), self.em(0.45)), self.em(0.2));
        let card = Node { padding, gap, grow: Grow::Gladly, ..Node::new(Kind::Button) };
        let card = self.add_widget(label, card);
        self.inside(card, content);
        Response::pressable(self, card)
    }

    /// A rectangle of `size` that takes the focus and presses, and that the game
    /// [paints](Response::paint). The kit draws only the focus ring. `label` is not shown.
    ///
    /// ```
    /// # use osdl_graphic::{Color, IVec2, Vec2};
    /// # let (mut ui, mut cell) = (osdl_ui::Ui::default(), IVec2::ZERO);
    /// let board = ui.area("Board", Vec2::splat(320.0)).keep_arrows(true);
    /// cell = (cell + board.steps()).clamp(IVec2::ZERO, IVec2::splat(7));
    /// board.paint(move |list, rect| {
    ///     list.circle(rect.min + (cell.as_vec2() + 0.5) * 40.0, 16.0, Color::GOLD);
    /// });
    /// ```
    pub fn area(&mut self, label: &str, size: Vec2) -> Response<'_> {
        let area = self.add_widget(label, Node::sized(Kind::Area, size.map(length)));
        Response::pressable(self, area)
    }
}
