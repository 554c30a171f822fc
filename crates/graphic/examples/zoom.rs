//! Shows the top left quarter of a PNG file twice, side by side: with each filter, and mirrored.
//!
//! `cargo run -p osdl-graphic --example zoom -- docs/pictures/sokoban.png zoom.png`

use osdl_graphic::{Color, Compositor, DrawList, Filter, Rect, Surface, Vec2};

/// The width of each panel, in pixels.
const WIDTH: f32 = 800.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output] = &paths[..] else { return Err("usage: zoom IN.png OUT.png".into()) };
    let picture = Surface::load(input).map_err(|error| error.to_string())?;
    let (width, height) = (picture.width().div_ceil(2), picture.height().div_ceil(2));
    let panel = Vec2::new(WIDTH, (WIDTH * height as f32 / width as f32).ceil());

    let mut list = DrawList::new();
    list.clear(Color::BLACK);
    let panels =
        [("Nearest", Filter::Nearest, false), ("Bilinear, mirrored", Filter::Bilinear, true)];
    for (index, (name, filter, mirrored)) in panels.into_iter().enumerate() {
        list.transformed(Vec2::X * WIDTH * index as f32, 1.0, |list| {
            list.clipped(Rect::from_min_size(Vec2::ZERO, panel).grown(-6.0), |list| {
                let quarter = list.sprite(&picture, Vec2::ZERO).region(0, 0, width, height);
                quarter.size(panel).filter(filter).flip_x(mirrored);
            });
            list.text(name, panel - 16.0).size(24.0).bold().color(Color::BLACK).anchor(Vec2::ONE);
        });
    }

    let mut sheet = Surface::new(2 * WIDTH as u32, panel.y as u32)?;
    Compositor::new().render(&list, &mut sheet);
    Ok(sheet.save(output).map_err(|error| error.to_string())?)
}
