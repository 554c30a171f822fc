//! A 2D and isometric game library: fast without a GPU, and testable by replay.
//!
//! **New here? Read the [guide]**: a first game step by step, then how each part works.
//!
//! This is a whole game:
//!
//! ```no_run
//! use osdl::{App, Frame, Game, Tick, graphic::Color, linear::Vec2};
//!
//! struct Ball(Vec2);
//!
//! impl Game for Ball {
//!     fn update(&mut self, tick: &mut Tick) { self.0 += tick.input().direction() * 300.0 * tick.seconds(); }
//!     fn draw(&self, frame: &mut Frame) { frame.circle(self.0, 24.0, Color::GOLD); }
//! }
//!
//! fn main() -> osdl::Result<()> {
//!     App::from_args("Ball").run(|_setup| Ok(Ball(Vec2::splat(200.0))))
//! }
//! ```
//!
//! An [`App`] opens a window and runs a [`Game`]: [`update`](Game::update) at a fixed rate, then
//! [`draw`](Game::draw). All that a game learns comes through [`Setup`] and [`Tick`], so every game
//! can be recorded, and replayed to the same pixels and samples with no window:
//!
//! ```text
//! ball --record run.replay
//! ball --headless --replay run.replay --screenshot end.png --audio-out run.wav
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read keys, the mouse and pads, as the game's own actions | [`Tick::input`], [`Tick::actions`] |
//! | Show menus | [`Tick::ui`] |
//! | Go from screen to screen | [`Scenes`] |
//! | Animate, and draw between ticks | [`Tween`], [`Frame::between`] |
//! | Load pictures and sounds | [`Assets`] |
//! | Keep saves and settings | [`Saves`] |
//! | Speak several languages | [`Texts`] |
//! | Work in the background | [`Job`] |
//! | Test a game | [`Harness`] |
//!
//! | Feature | Gives |
//! |---|---|
//! | `sdl` (default) | A real window and the GPU, through SDL2; built for a browser, a canvas. Without it, games run only with `--headless`. |
//! | `bundled` | SDL built from its source, with CMake, and linked into the program. |
//! | `device` (default) | The speakers. Without it, games are silent but for `--audio-out`. |
//! | `mp3`, `tracker`, `midi` | Those sound formats, beside WAV and Ogg Vorbis. |
//! | `svg` | Surfaces made from SVG pictures. |
//! | `tiled` | Maps made with Tiled: `graphic::TileMap`. |
//! | `rigid` | Rigid bodies in [`simulation`]. |
//! | `watch` | Assets that reload when their files change. |
//! | `rand-0_10` | `content::Random` as a generator for the `rand` crate, version 0.10. |
//! | `clap4` | A game's own flags beside the common ones: `App::from_args_with`. |
//! | `sdl2-0_39` | Conversions to and from the surfaces of the `sdl2` crate, version 0.39. |

mod app;
mod assets;
mod audio;
mod checksum;
mod command_line;
mod crash;
mod desktop;
mod error;
mod files;
mod flags;
mod frame;
mod game;
#[cfg(any(doc, doctest))]
pub mod guide;
mod harness;
mod headless;
mod host;
mod interface;
mod interpolate;
mod interrupt;
mod job;
mod launch;
mod numbers;
mod renderer;
mod replay;
mod saves;
mod scene;
mod screen;
mod session;
mod setup;
mod stats;
mod texts;
mod tick;
mod tween;
mod viewport;
mod warnings;
#[cfg(feature = "sdl")]
mod window;

pub use app::App;
pub use assets::{Asset, Assets, Prefetch, asset_folder};
pub use desktop::DroppedFile;
pub use error::{Error, Result};
pub use frame::Frame;
pub use game::Game;
pub use harness::{Harness, assert_golden};
pub use interpolate::Interpolate;
pub use job::{Job, Slice};
pub use osdl_behaviour as behaviour;
pub use osdl_content as content;
pub use osdl_data as data;
pub use osdl_event as event;
pub use osdl_graphic as graphic;
pub use osdl_input as input;
pub use osdl_linear as linear;
pub use osdl_simulation as simulation;
pub use osdl_sound as sound;
pub use osdl_ui as ui;
pub use renderer::Renderer;
pub use saves::Saves;
pub use scene::{Next, Scene, Scenes};
pub use setup::Setup;
pub use texts::{Blank, Texts};
pub use tick::Tick;
pub use tween::Tween;
pub use viewport::Scaling;

/// For [`embed!`] alone.
#[doc(hidden)]
pub mod __private {
    pub use include_dir;

    pub use crate::assets::embedded;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
