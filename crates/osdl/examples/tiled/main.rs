//! Shows a map made with Tiled, exports it as a picture, or walks through it.
//!
//! `cargo run -p osdl --example tiled -- MAP.tmx`

mod viewer;
mod walk;

use std::path::PathBuf;

use clap::Parser;
use osdl::graphic::{Color, TileMap};
use osdl::input::{Bindings, Key};
use osdl::linear::{Rect, vec2};
use osdl::{App, Frame, Tick};

use viewer::Viewer;
use walk::Walk;

const BACKDROP: Color = Color::hex(0x1b_1f_2a);

/// Shows a map made with Tiled.
#[derive(Parser)]
struct Options {
    /// The map, as TMX or JSON
    map: PathBuf,
    /// Write its visible tile layers to a picture, as Tiled does, and open no window
    #[arg(long, value_name = "OUT.png")]
    export: Option<PathBuf>,
    /// Walk among the tiles of an isometric map
    #[arg(long, conflicts_with = "export")]
    walk: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    ZoomIn,
    ZoomOut,
    Outlines,
    Climb,
    Quit,
}

/// Follows the keys that both modes have, and returns the new zoom.
fn zoom_or_quit(tick: &mut Tick, zoom: f32) -> f32 {
    if tick.actions::<Action>().pressed(Action::Quit) {
        tick.quit();
    }
    let zoom = tick.actions::<Action>().presses().fold(zoom, |zoom, action| match action {
        Action::ZoomIn => zoom * 1.25,
        Action::ZoomOut => zoom / 1.25,
        _ => zoom,
    });
    zoom.clamp(0.05, 16.0)
}

fn status_bar(frame: &mut Frame, help: &str, state: &str) {
    let size = frame.size();
    frame.rect(Rect::new(0.0, size.y - 28.0, size.x, 28.0), BACKDROP.with_opacity(0.85));
    let (y, dim) = (size.y - 14.0, Color::hex(0xa8_b0_c4));
    frame.text(help, vec2(12.0, y)).size(14.0).color(dim).anchor(vec2(0.0, 0.5));
    frame.text(state, vec2(size.x - 12.0, y)).size(14.0).anchor(vec2(1.0, 0.5));
}

fn main() -> osdl::Result<()> {
    let (app, options) = App::from_args_with::<Options>("Tiled map");
    let map = TileMap::load(&options.map)?;
    if let Some(path) = options.export {
        return Ok(map.export()?.save(path)?);
    }
    let app = app.id("osdl.example.tiled").size(960, 540);
    let bindings = Bindings::new()
        .bind(Action::ZoomIn, [Key::E, Key::Equals])
        .bind(Action::ZoomOut, [Key::Q, Key::Minus])
        .bind(Action::Outlines, [Key::O])
        .bind(Action::Climb, [Key::Space])
        .bind(Action::Quit, [Key::Escape]);
    if options.walk {
        let walk = Walk::new(&map)?;
        app.run(|setup| {
            setup.bind(bindings);
            Ok(walk)
        })
    } else {
        app.run(|setup| {
            setup.bind(bindings);
            Ok(Viewer::new(map, setup.size()))
        })
    }
}
