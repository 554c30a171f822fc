//! Fits each text to its box, and keeps the layouts from frame to frame.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use osdl::graphic::{Align, TextLayout};
use osdl::linear::{Rect, Vec2};

use super::Script;
use crate::look::Look;

/// A text shrinks to fit its box, to no less than this share of its size.
const SMALLEST: f32 = 0.75;
/// More layouts than this are dropped, since counters make new ones all the time.
const KEPT: usize = 256;

/// A text as it was written, for tests.
#[derive(Clone, Debug)]
pub struct Caption {
    /// What it says.
    pub text: String,
    /// The room that it takes on the stage.
    pub rect: Rect,
    /// Whether it is within its box, with no word broken.
    pub fits: bool,
}

type Key = (String, Script, [u32; 2], bool);

#[derive(Debug, Default)]
pub(super) struct Lettering {
    layouts: RefCell<HashMap<Key, (Rc<TextLayout>, bool)>>,
    pub written: RefCell<Vec<Caption>>,
}

impl Lettering {
    /// The layout of `text` in `room`, and its top left corner.
    pub fn set(
        &self,
        text: &str,
        script: Script,
        room: Rect,
        look: &Look,
    ) -> (Rc<TextLayout>, Vec2) {
        let mut layouts = self.layouts.borrow_mut();
        if layouts.len() > KEPT {
            layouts.clear();
        }
        let key = (text.to_owned(), script, room.size().as_uvec2().to_array(), look.dyslexic);
        let (layout, fits) =
            layouts.entry(key).or_insert_with(|| fit(text, script, room.size(), look));
        let corner = (room.min + (room.size() - layout.size()) * script.anchor()).round();
        let rect = Rect::from_min_size(corner, layout.size());
        self.written.borrow_mut().push(Caption { text: text.to_owned(), rect, fits: *fits });
        (layout.clone(), corner)
    }
}

fn fit(text: &str, script: Script, room: Vec2, look: &Look) -> (Rc<TextLayout>, bool) {
    let mut size = f32::from(script.size);
    loop {
        let style = look.text(size).color(script.color.unwrap_or(look.palette.cream));
        let style = if script.bold { style.bold() } else { style };
        let mut layout = TextLayout::new(text, &style);
        if layout.size().x > room.x {
            let align = [Align::Left, Align::Center, Align::Right][usize::from(script.side)];
            let spacing = if look.dyslexic { 0.95 } else { 0.9 };
            layout.set(text, &style.wrap(room.x).align(align).line_spacing(spacing));
        }
        let starts_a_word = |start: usize| start == 0 || text[..start].ends_with([' ', '-']);
        let fits = layout.size().cmple(room + 0.5).all()
            && layout.lines().all(|it| starts_a_word(it.start));
        size -= 1.0;
        if fits || size < f32::from(script.size) * SMALLEST {
            return (Rc::new(layout), fits);
        }
    }
}
