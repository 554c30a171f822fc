//! The keyboard, the mouse, pads, and a game's own actions.
//!
//! [`Input`] turns each tick's raw [`Event`]s into the state of the devices. [`Actions`] turns that
//! into what the player means, through [`Bindings`]. Neither touches a device or a clock, so the
//! same events always give the same result.
//!
//! Actions have several players, stacked [`Context`]s, and [rebinding](Actions::capture) that is
//! saved as a [`Keymap`]. With the `sdl` feature, a `Reactor` opens a window and reads the real
//! devices, for a program that does not use the `osdl` game loop.
//!
//! ```
//! use std::time::Duration;
//! use osdl_input::{Actions, Binding, Bindings, Event, Input, Key, PadButton};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Action { Forward, Undo }
//!
//! let bindings = Bindings::new()
//!     .bind(Action::Forward, (Key::Up, Key::W, PadButton::Up))
//!     .bind(Action::Undo, Binding::letter('z').ctrl());
//! let (mut input, mut actions) = (Input::new(), Actions::new(bindings));
//!
//! // On an AZERTY keyboard, the key above S types a z. It is tapped, then pressed with Ctrl.
//! input.advance([
//!     Event::Layout(Key::W, 'z'),
//!     Event::down(Key::W),
//!     Event::up(Key::W),
//!     Event::down(Key::LeftCtrl),
//!     Event::down(Key::W),
//! ]);
//! actions.advance(&input, Duration::from_millis(16));
//!
//! assert!(actions.presses().eq([Action::Forward, Action::Undo]));
//! assert_eq!(input.label(Key::W), "Z");
//! ```

mod actions;
mod binding;
mod control;
mod dead_zone;
mod device_event;
mod error;
mod from_platform;
mod input;
mod key;
mod layout;
mod pad;
mod parse;
mod pointer;
#[cfg(feature = "sdl")]
mod reactor;

pub use actions::{ActionEvent, ActionState, Actions, Conflict, DirectionMode, OnConflict, Phase};
pub use binding::{Binding, BindingList, Bindings, Compass, Context, Keymap, Side};
pub use control::{Control, MouseButton};
pub use dead_zone::DeadZone;
pub use device_event::{Event, EventKind};
pub use error::{Error, Result};
pub use input::Input;
pub use key::Key;
pub use osdl_event as event;
pub use osdl_linear as linear;
pub use pad::{Pad, PadAxis, PadButton, Stick};
pub use pointer::Drag;
#[cfg(feature = "sdl")]
pub use reactor::{Canvas, Reactor, WindowEvent};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
