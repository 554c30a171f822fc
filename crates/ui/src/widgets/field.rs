use std::rc::Rc;

use osdl_linear::{Vec2, vec2};

use crate::{
    Cue, Response, Ui,
    control::{Edit, Intent},
    look::{Lettering, Text},
    tree::{Kind, Node},
};

impl Ui {
    /// One line of text, which the player can make up to `limit` graphemes long (characters as a
    /// reader counts them). Enter makes it [`clicked`](Response::clicked).
    ///
    /// Shift, a drag and a double click select; Ctrl or Command with A, C, X and V selects all,
    /// [copies](Self::copied), cuts and pastes. Pasted lines are joined with spaces, and control
    /// characters are dropped. The pad's South opens a keyboard on the screen, which has Latin
    /// letters, accents, digits and signs.
    pub fn text_field(&mut self, label: &str, text: &mut String, limit: usize) -> Response<'_> {
        let node = self.add_strip(Kind::Field, label);
        let (id, intents) = (self.tree[node].name.id, self.take_intents(node));
        let before = (!intents.is_empty()).then(|| text.clone());
        let mut submitted = false;
        for intent in intents {
            if let Intent::Edit(edit) = intent {
                self.editor.open(id, text);
                submitted |= edit == Edit::Submit;
                self.apply(edit, text, limit);
            }
        }
        let changed = before.is_some_and(|before| before != *text);
        if changed {
            self.cue(Cue::Type);
        }
        if submitted {
            self.keyboard = None;
            if !self.shown.find(id).is_none_or(|shown| self.shown.is_in_menu(shown)) {
                self.focus.name = None;
            }
        }

        let value = self.typesetter.text(text);
        self.tree[node].value = Some(value.clone());
        self.tree[node].part = Some(self.add_control(node, self.entry(value), 0.0));
        let mut response = Response::new(self, node);
        (response.clicked, response.changed) = (submitted, changed);
        response
    }

    pub(super) fn entry(&self, value: Rc<Text>) -> Node {
        let (padding, floor) = (vec2(self.em(0.45), 0.0), Vec2::Y * self.em(1.7));
        Node { padding, floor, value: Some(value), ..Node::new(Kind::Entry) }
    }

    fn apply(&mut self, edit: Edit, text: &mut String, limit: usize) {
        let editor = &mut self.editor;
        match edit {
            Edit::Insert(typed) => {
                if !editor.insert(text, &typed, limit) {
                    self.cue(Cue::Refuse);
                }
            }
            Edit::Erase(way, reach) => editor.erase(text, way, reach),
            Edit::Move { way, reach, select } => editor.step(text, way, reach, select),
            Edit::Point { x, select } => {
                let text = self.typesetter.text(text);
                let line = self.typesetter.lay_out(&text, Lettering::default(), None);
                editor.go_to(line.layout.index_at(vec2(x, 0.0)), select);
            }
            Edit::SelectWord => editor.select_word(text),
            Edit::SelectAll => editor.select(0..text.len()),
            Edit::Copy | Edit::Cut if editor.selection().is_empty() => {}
            Edit::Copy => self.copied = Some(text[editor.selection()].to_owned()),
            Edit::Cut => {
                self.copied = Some(text[editor.selection()].to_owned());
                editor.erase(text, 1, crate::control::Reach::Grapheme);
            }
            Edit::Submit => self.cue(Cue::Press),
        }
    }

    /// Lays out the text of a field's box, or its placeholder, which never wraps.
    pub(crate) fn set_entry(&mut self, entry: usize, width: f32) {
        let node = &mut self.tree[entry];
        let placeholder =
            node.text.as_ref().filter(|_| node.value.as_ref().is_none_or(|v| v.string.is_empty()));
        if placeholder.is_some() {
            node.lettering.color = self.theme.palette.muted;
        }
        if let Some(text) = placeholder.or(node.value.as_ref()) {
            let line = self.typesetter.lay_out(text, node.lettering, None);
            (node.cut, node.layout) = (line.width > width, Some(line.layout));
        }
    }

    /// Slides the text that is being written, so that its caret shows.
    pub(crate) fn follow_caret(&mut self) {
        let field = self.keyboard.as_ref().map(|keyboard| keyboard.field).or(self.focus.name);
        let Some(field) = field.and_then(|name| self.tree.find(name.id)) else { return };
        let (Kind::Field, Some(part)) = (&self.tree[field].kind, self.tree[field].part) else {
            return;
        };
        let entry = &self.tree[self.keyboard.as_ref().and_then(|k| k.preview).unwrap_or(part)];
        let (Some(value), Some(layout)) = (&entry.value, &entry.layout) else { return };
        self.editor.open(self.tree[field].name.id, &value.string);
        let (caret, room) = (layout.caret(self.editor.caret).min.x, entry.inner().width());
        let offset = self.editor.offset.min(layout.size().x - room).max(caret - room);
        self.editor.offset = offset.min(caret).max(0.0);
    }
}
