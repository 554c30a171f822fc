//! An immediate-mode kit for game menus.
//!
//! In each tick the game declares the widgets that it wants, and learns at once what the player
//! did with them. The result is a [`UiView`], which is drawn later. Everything works by mouse,
//! keyboard and pad, and nothing needs a window.
//!
//! ```
//! use std::time::Duration;
//!
//! use osdl_ui::graphic::{DrawList, Vec2};
//! use osdl_ui::input::{Event, Key};
//! use osdl_ui::{Theme, Ui};
//!
//! let mut ui = Ui::new(Theme::default());
//! let (mut volume, mut playing) = (0.5, false);
//!
//! for events in [vec![], vec![Event::down(Key::Right), Event::down(Key::Down), Event::down(Key::Enter)]] {
//!     let for_the_world = ui.begin(events, Vec2::new(1280.0, 720.0), Duration::from_millis(16));
//!     assert!(for_the_world.is_empty());
//!     ui.menu("title").show(|ui| {
//!         ui.heading("Moon Miner");
//!         ui.slider("Volume", &mut volume, 0.0..=1.0, 0.25);
//!         playing |= ui.button("Play").primary().clicked();
//!     });
//!     ui.end().draw(&mut DrawList::new());
//! }
//! assert_eq!((volume, playing), (0.75, true));
//! ```
//!
//! In the `osdl` facade, the game loop calls [`Ui::begin`], [`Ui::end`] and [`UiView::draw`], and
//! the game only declares widgets on `tick.ui()`.
//!
//! | To | Use |
//! |---|---|
//! | Put a panel on the screen | [`Ui::menu`], [`Ui::hud`], [`Ui::dialog`], [`Ui::confirm`], [`Anchor`] |
//! | Show | [`Ui::label`], [`Ui::heading`], [`Ui::picture`], [`Ui::icon`], [`Ui::progress`], [`Ui::canvas`] |
//! | Be pressed | [`Ui::button`], [`Ui::icon_button`], [`Ui::card`], [`Ui::area`], [`Ui::back`] |
//! | Change a value | [`Ui::toggle`], [`Ui::slider`], [`Ui::chooser`], [`Ui::text_field`] |
//! | Arrange | [`Ui::row`], [`Ui::column`], [`Ui::spacer`], [`Ui::gap`], [`Ui::separator`] |
//! | Scroll | [`Ui::list`], [`Ui::grid`], [`Ui::scroll`] |
//! | Disable, size, or add a tooltip | [`Response`] |
//! | Change the look, and make sounds | [`Theme`], [`Palette`], [`Theme::with_skin`], [`Cue`] |
//! | Draw over the widgets, or beside a panel | [`Ui::paint_over`], [`Ui::panel_rect`] |
//!
//! Lengths are in logical pixels. One that is NaN, infinite or negative counts as zero.

mod control;
mod cue;
mod look;
mod tree;
mod ui;
mod widgets;

pub use cue::Cue;
pub use look::{Icon, Palette, Plate, Theme, UiView, Widget};
pub use osdl_graphic as graphic;
pub use osdl_graphic::Anchor;
pub use osdl_input as input;
pub use osdl_linear as linear;
pub use ui::Ui;
pub use widgets::{List, Panel, Response};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
