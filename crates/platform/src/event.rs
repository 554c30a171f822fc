use std::path::PathBuf;

/// Something that happened to the window or its devices.
///
/// A key is named by its usage number on the USB keyboard page, which gives its position whatever
/// the layout. Positions and sizes are in device pixels.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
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
    /// The captured mouse moved, in its own counts.
    Motion {
        /// To the right.
        x: f32,
        /// Downward.
        y: f32,
    },
    /// The wheel turned, in notches.
    Wheel {
        /// Scrolls to the right.
        x: f32,
        /// Scrolls down.
        y: f32,
    },
    /// Text was typed, with the system's key repeat.
    Text(String),
    /// The clipboard's text, of at most 1 MiB, after the press of Ctrl+V, Cmd+V or Shift+Insert.
    Pasted(String),
    /// A pad was plugged in, or was there at the start.
    PadConnected {
        /// The lowest that was free, from 0.
        slot: u8,
    },
    /// A pad was unplugged.
    PadDisconnected {
        /// The pad's slot, which is now free.
        slot: u8,
    },
    /// The state of a pad's button. Those of a hat come together, changed or not.
    PadButton {
        /// The pad's slot.
        slot: u8,
        /// Which button.
        button: Part,
        /// Whether it is down.
        down: bool,
    },
    /// A pad's axis moved.
    Tilt {
        /// The pad's slot.
        slot: u8,
        /// Which axis.
        axis: Part,
        /// From -1 to 1, positive to the right and downward; from 0 to 1 for a trigger.
        value: f32,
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
    /// The window has the keyboard.
    FocusGained,
    /// A file or a folder was dropped on the window.
    Dropped(PathBuf),
    /// The window's pixels must be presented again.
    Exposed,
    /// The user asked to close the window.
    CloseRequested,
}

/// A button or an axis of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub enum Part {
    /// By its number in SDL's standard layout.
    ///
    /// The buttons are south, east, west, north, back, guide, start, the left and right sticks, the
    /// left and right shoulders, up, down, left and right, then extra ones. The axes are x and y of
    /// the left stick, then of the right one, then the left and right triggers.
    Known(u8),
    /// By a plain joystick's own number. Its first two axes and its first hat count as known.
    Plain(u8),
}
