/// Something that happened to the window or its devices.
///
/// A key is named by its usage number on the USB keyboard page, which gives its position whatever
/// the layout. Positions and sizes are in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key went down or up. The system's own key repeat is left out.
    Key {
        /// The key's USB usage number.
        usage: u16,
        /// Whether it went down.
        down: bool,
    },
    /// What a key types without modifiers: sent for each character key at first, then on change.
    Layout {
        /// The key's USB usage number.
        usage: u16,
        /// The character.
        letter: char,
    },
    /// The pointer moved. While a button is held, it may be outside the window.
    PointerMoved {
        /// Distance from the left edge.
        x: f32,
        /// Distance from the top edge.
        y: f32,
    },
    /// The pointer left the window.
    PointerLeft,
    /// A mouse button went down or up, where the pointer last moved to.
    Button {
        /// 1 is left, 2 middle, 3 right, 4 back and 5 forward.
        number: u8,
        /// Whether it went down.
        down: bool,
    },
    /// The window's size: sent at first, then on change, ahead of the positions that depend on it.
    Resized {
        /// The new width.
        width: u32,
        /// The new height.
        height: u32,
    },
    /// Another window took the keyboard.
    FocusLost,
    /// The user asked to close the window.
    CloseRequested,
}
