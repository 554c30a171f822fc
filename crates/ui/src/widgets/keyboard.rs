//! The keyboard on the screen, with which a pad writes in a text field.

use osdl_graphic::Align;
use osdl_input::PadButton;
use osdl_linear::vec2;

use crate::{
    Anchor, Icon, Response, Ui,
    control::{Edit, Intent, Name, Reach},
    tree::{Grow, Kind, Node},
};

/// Each page has its rows, and the label of the key that leads to it.
const PAGES: [([&str; 4], &str); 2] = [
    (["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'.,"], "abc"),
    (["àáâäãåæçèé", "êëìíîïñòóô", "öõøœùúûüÿß", "!?:/@#&_()"], "é@#"),
];

const ERASE: Edit = Edit::Erase(-1, Reach::Grapheme);

#[derive(Debug)]
pub(crate) struct Keyboard {
    pub field: Name,
    /// The node of this tick that repeats the field's text.
    pub preview: Option<usize>,
    page: usize,
    capitals: bool,
}

impl Keyboard {
    pub fn new(field: Name) -> Self {
        Self { field, preview: None, page: 0, capitals: false }
    }

    pub fn shortcut(button: PadButton) -> Option<Edit> {
        let caret = |way| Edit::Move { way, reach: Reach::Grapheme, select: false };
        Some(match button {
            PadButton::West => ERASE,
            PadButton::North => Edit::Insert(" ".into()),
            PadButton::LeftShoulder => caret(-1),
            PadButton::RightShoulder => caret(1),
            PadButton::Start => Edit::Submit,
            _ => return None,
        })
    }

    fn letters(&self, ui: &mut Ui, edits: &mut Vec<Edit>) {
        for (rank, row) in PAGES[self.page].0.into_iter().enumerate() {
            ui.row(|ui| {
                for letter in row.chars() {
                    let mut capital = letter.to_uppercase();
                    let capital = capital.next().filter(|_| self.capitals && capital.len() == 0);
                    let letter = capital.unwrap_or(letter).to_string();
                    let key = key(ui, &letter, Face::Text(&letter), 1.0);
                    if if rank == 1 { key.default_focus() } else { key }.clicked() {
                        edits.push(Edit::Insert(letter));
                    }
                }
            });
        }
    }

    fn commands(&mut self, ui: &mut Ui, edits: &mut Vec<Edit>) {
        let (capitals, next) = (self.capitals, (self.page + 1) % PAGES.len());
        self.capitals ^= key(ui, "Capitals", Face::Text("Aa"), 2.0).selected(capitals).clicked();
        if key(ui, "More letters", Face::Text(PAGES[next].1), 2.0).clicked() {
            self.page = next;
        }
        if key(ui, "Space", Face::Icon(Icon::Space), 2.0).clicked() {
            edits.push(Edit::Insert(" ".into()));
        }
        if key(ui, "Erase", Face::Icon(Icon::Erase), 2.0).clicked() {
            edits.push(ERASE);
        }
        if key(ui, "Done", Face::Icon(Icon::Check), 2.0).primary().clicked() {
            edits.push(Edit::Submit);
        }
    }
}

/// No key has a word on it, so that none needs translating.
enum Face<'a> {
    Text(&'a str),
    Icon(Icon),
}

/// A key that is as wide as `span` letters.
fn key<'a>(ui: &'a mut Ui, label: &str, face: Face<'_>, span: f32) -> Response<'a> {
    let floor = vec2(span * (ui.em(2.0) + ui.theme.gap()) - ui.theme.gap(), ui.em(2.0));
    let node = ui.add_widget(label, Node { floor, grow: Grow::Gladly, ..Node::new(Kind::Button) });
    match face {
        Face::Text(text) => {
            ui.add_caption(node, text, Node { align: Some(Align::Center), ..Node::default() });
        }
        Face::Icon(icon) => ui.inside(node, |ui| _ = ui.icon(icon)),
    }
    Response::pressable(ui, node)
}

impl Ui {
    /// Returns what was typed, for the field to take in the next tick.
    pub(crate) fn declare_keyboard(&mut self) -> Vec<(Name, Intent)> {
        let Some(mut keyboard) = self.keyboard.take() else { return Vec::new() };
        let Some(field) = self.tree.find(keyboard.field.id) else { return Vec::new() };
        let (label, value) = (self.tree[field].text.clone(), self.tree[field].value.clone());
        let mut edits = Vec::new();
        let closed =
            self.dialog(("keyboard", keyboard.field.id)).anchor(Anchor::Bottom).show(|ui| {
                ui.row(|ui| {
                    ui.add(Node { text: label, ..Node::new(Kind::Caption) });
                    let entry = value.map(|value| Node { grow: Grow::Asked, ..ui.entry(value) });
                    keyboard.preview = entry.map(|entry| ui.add(entry));
                });
                keyboard.letters(ui, &mut edits);
                ui.row(|ui| keyboard.commands(ui, &mut edits));
                ui.back()
            });
        let field = keyboard.field;
        self.keyboard = (!closed).then_some(keyboard);
        edits.into_iter().map(|edit| (field, Intent::Edit(edit))).collect()
    }
}
