//! Maps from Tiled.

mod drawing;
mod grids;
mod layers;
mod reading;
mod refusals;
mod worlds;

use osdl_graphic::{Color, DrawList, ImageFormat, Result, Surface, TileMap};

const ORTHOGONAL: &str =
    r#"orientation="orthogonal" width="3" height="2" tilewidth="4" tileheight="4""#;
/// Four tiles of 4×4 pixels, in [`COLORS`].
const PLAIN: &str = r#"<tileset firstgid="1" name="plain" tilewidth="4" tileheight="4"><image source="plain.png"/></tileset>"#;
const COLORS: [Color; 4] = [Color::RED, Color::GREEN, Color::BLUE, Color::WHITE];

fn png(surface: &Surface) -> Vec<u8> {
    surface.encode(ImageFormat::Png).unwrap()
}

/// Loads the first of `files`. `plain.png` is always there.
fn load_files(files: &[(&str, &[u8])]) -> Result<TileMap> {
    let plain = png(&Surface::from_fn(16, 4, |x, _| COLORS[x as usize / 4]).unwrap());
    TileMap::load_with(files[0].0, |name| match files.iter().find(|file| file.0 == name) {
        Some(file) => Ok(file.1),
        None if name == "plain.png" => Ok(&plain),
        None => Err("there is no such file"),
    })
}

fn load(text: &str) -> Result<TileMap> {
    load_files(&[("map", text.as_bytes())])
}

/// A map of 3×2 cells with the plain tileset.
fn small(body: &str) -> String {
    format!("<map {ORTHOGONAL}>{PLAIN}{body}</map>")
}

fn layer(attributes: &str, csv: &str) -> String {
    format!(r#"<layer width="3" height="2" {attributes}><data encoding="csv">{csv}</data></layer>"#)
}

/// What `draw` shows on a transparent picture.
fn shot(width: u32, height: u32, draw: impl FnOnce(&mut DrawList)) -> Surface {
    let mut picture = Surface::new(width, height).unwrap();
    picture.draw(draw);
    picture
}
