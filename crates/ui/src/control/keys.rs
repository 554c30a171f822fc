//! What each key and each button of a pad means.

use osdl_input::{Control, Key, PadButton};
use osdl_linear::IVec2;

use super::{Edit, Intent, Reach};
use crate::{Cue, Ui, tree::Kind, widgets::Keyboard};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Move(IVec2),
    /// Each of these goes forward for 1, and backward for -1.
    Tab(i32),
    Page(i32),
    End(i32),
    Press,
    Back,
    Edit(Edit),
    OpenKeyboard,
}

impl Command {
    pub fn repeats(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Move(_) | Tab(_) | Page(_) | Edit(self::Edit::Move { .. } | self::Edit::Erase(..))
        )
    }
}

impl Ui {
    /// Whether a menu or a dialog has the focus.
    pub(super) fn is_navigating(&self) -> bool {
        self.focus.seek.is_some() || self.focused().is_some_and(|node| self.shown.is_stop(node))
    }

    pub(crate) fn focused_field(&self) -> Option<usize> {
        let field = |&node: &usize| matches!(self.shown[node].kind, Kind::Field);
        self.focused().filter(field).filter(|&node| !self.shown[node].disabled)
    }

    /// Whether `control` is a key that a text field must hide from the world.
    pub(super) fn is_typing(&self, control: Control) -> bool {
        matches!(control, Control::Key(key) if !(Key::F1..=Key::F12).contains(&key))
            && self.focused_field().is_some()
    }

    /// The widget whose shortcut is `control`, which has just been pressed.
    pub(super) fn shortcut(&self, control: Control) -> Option<usize> {
        let (free, shortcuts) = (!self.is_typing(control), self.shown.shortcuts.iter());
        let mut bound = shortcuts
            .filter(|it| free && it.0.matches(control, &self.devices.input))
            .map(|it| it.1);
        bound.rfind(|&node| {
            self.shown[node].kind.is_widget() && self.shown.is_reachable(self.shown[node].layer)
        })
    }

    pub(super) fn command(&self, control: Control) -> Option<Command> {
        let typing = self.focused_field().is_some();
        let command = match control {
            Control::Key(Key::Escape) | Control::Pad(_, PadButton::East) => {
                return (typing || self.shown.has_menu()).then_some(Command::Back);
            }
            Control::Key(key) if typing => match self.editing_key(key) {
                Some(edit) => return Some(Command::Edit(edit)),
                None => self.menu_key(key).filter(|_| key != Key::Space),
            },
            Control::Key(Key::Backspace) if self.keyboard.is_some() => {
                Some(Command::Edit(Edit::Erase(-1, Reach::Grapheme)))
            }
            Control::Key(key) => self.menu_key(key),
            Control::Pad(_, PadButton::South) if typing => Some(Command::OpenKeyboard),
            Control::Pad(_, button) => self.pad_button(button),
            _ => None,
        };
        command.filter(|_| self.is_navigating())
    }

    fn menu_key(&self, key: Key) -> Option<Command> {
        if self.devices.command() || self.devices.alt() {
            return None;
        }
        Some(match key {
            Key::Left => Command::Move(IVec2::NEG_X),
            Key::Right => Command::Move(IVec2::X),
            Key::Up => Command::Move(IVec2::NEG_Y),
            Key::Down => Command::Move(IVec2::Y),
            Key::Tab => Command::Tab(if self.devices.shift() { -1 } else { 1 }),
            Key::PageUp => Command::Page(-1),
            Key::PageDown => Command::Page(1),
            Key::Home => Command::End(-1),
            Key::End => Command::End(1),
            Key::Enter | Key::KeypadEnter | Key::Space => Command::Press,
            _ => return None,
        })
    }

    fn editing_key(&self, key: Key) -> Option<Edit> {
        let (command, select) = (self.devices.command(), self.devices.shift());
        let reach = if command || self.devices.alt() { Reach::Word } else { Reach::Grapheme };
        // In a layout with no Latin letters, shortcuts stay where a US keyboard has them.
        let letter = self.devices.input.letter(key).filter(char::is_ascii);
        Some(match (key, letter) {
            (Key::Left, _) => Edit::Move { way: -1, reach, select },
            (Key::Right, _) => Edit::Move { way: 1, reach, select },
            (Key::Home, _) => Edit::Move { way: -1, reach: Reach::Line, select },
            (Key::End, _) => Edit::Move { way: 1, reach: Reach::Line, select },
            (Key::Backspace, _) => Edit::Erase(-1, reach),
            (Key::Delete, _) if select => Edit::Cut,
            (Key::Delete, _) => Edit::Erase(1, reach),
            (Key::Enter | Key::KeypadEnter, _) => Edit::Submit,
            (_, Some('a')) | (Key::A, None) if command => Edit::SelectAll,
            (_, Some('c')) | (Key::C | Key::Insert, None) if command => Edit::Copy,
            (_, Some('x')) | (Key::X, None) if command => Edit::Cut,
            _ => return None,
        })
    }

    fn pad_button(&self, button: PadButton) -> Option<Command> {
        if let Some(edit) = Keyboard::shortcut(button).filter(|_| self.keyboard.is_some()) {
            return Some(Command::Edit(edit));
        }
        let focused = self.focused();
        let penned = focused.is_some_and(|node| self.shown[node].keeps_arrows);
        let listed = focused.is_some_and(|node| self.shown.item_of(node).is_some());
        Some(match button {
            PadButton::Left => Command::Move(IVec2::NEG_X),
            PadButton::Right => Command::Move(IVec2::X),
            PadButton::Up => Command::Move(IVec2::NEG_Y),
            PadButton::Down => Command::Move(IVec2::Y),
            PadButton::South => Command::Press,
            PadButton::LeftShoulder if penned => Command::Tab(-1),
            PadButton::RightShoulder if penned => Command::Tab(1),
            PadButton::LeftShoulder if listed => Command::Page(-1),
            PadButton::RightShoulder if listed => Command::Page(1),
            _ => return None,
        })
    }

    /// `repeated` is for a key that is only being held.
    pub(super) fn obey(&mut self, command: Command, repeated: bool) {
        if self.focus.seek.is_some() {
            return self.focus.waiting.push(command);
        }
        match (command, self.focused()) {
            (Command::Back, Some(node)) if !self.shown.is_stop(node) => self.focus.name = None,
            (Command::Back, _) => self.back = Some(self.shown.dialog().map(|dialog| dialog.id)),
            (Command::Edit(edit), _) => drop(self.edit(edit)),
            (_, None) => {}
            (Command::Press, Some(node)) => self.ask(node, Intent::Press),
            (Command::Move(way), Some(node)) => self.move_from(node, way, repeated),
            (Command::Tab(way), Some(node)) => self.tab_from(node, way),
            (Command::Page(way), Some(node)) => self.page_from(node, way, false),
            (Command::End(way), Some(node)) => self.page_from(node, way, true),
            (Command::OpenKeyboard, Some(node)) => {
                self.keyboard = Some(Keyboard::new(self.shown[node].name));
                self.cue(Cue::Press);
            }
        }
    }

    /// Hands an intent to a widget that shows, unless it is disabled.
    pub(super) fn ask(&mut self, node: usize, intent: Intent) {
        let node = &self.shown[node];
        if node.disabled {
            self.cue(Cue::Refuse);
        } else {
            self.intents.push((node.name, intent));
        }
    }

    /// Hands an edit to the field that is being written in, and returns whether there is one.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let typed = self.keyboard.as_ref().map(|keyboard| keyboard.field);
        let field = typed.or_else(|| self.focused_field().map(|node| self.shown[node].name));
        self.intents.extend(field.map(|field| (field, Intent::Edit(edit))));
        field.is_some()
    }
}
