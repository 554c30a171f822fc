//! The graphic service, through its public interface.

mod allocation;
mod animations;
mod aseprite;
mod blending;
mod camera;
mod dressing;
mod effects;
mod first_person;
mod image_edits;
mod image_files;
mod iso_world;
mod isometric;
mod layers;
mod lights;
mod model;
mod paint_order;
mod particles;
mod paths;
mod puppets;
mod random_scenes;
#[cfg(feature = "sdl2-0_39")]
mod sdl;
mod shapes;
mod sheets;
mod sprites;
#[cfg(feature = "svg")]
mod svg;
mod text;
mod tiled;
mod transitions;
mod turning;
mod zones;

use osdl_graphic::{Color, Compositor, DrawList, Surface};

/// What `draw` shows on `background`.
fn picture(
    width: u32,
    height: u32,
    background: Color,
    draw: impl FnOnce(&mut DrawList),
) -> Surface {
    let mut list = DrawList::new();
    list.clear(background);
    draw(&mut list);
    let mut target = Surface::new(width, height).unwrap();
    Compositor::new().with_threads(1).render(&list, &mut target);
    target
}

fn surface(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Surface {
    let colors = (0..width * height).map(|index| color(index % width, index / width));
    let rgba: Vec<u8> = colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    Surface::from_rgba(width, height, &rgba).unwrap()
}

fn pixels(surface: &Surface) -> impl Iterator<Item = (u32, u32, Color)> {
    let row = move |y| (0..surface.width()).map(move |x| (x, y, surface.pixel(x, y).unwrap()));
    (0..surface.height()).flat_map(row)
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
