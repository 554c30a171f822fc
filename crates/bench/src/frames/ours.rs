//! Our side, through the calls that a game makes.

use anyhow::Result;
use osdl_graphic::{Color, Compositor, DrawList, Surface, Vec2};

use super::{BACKGROUND, Entrant, Placed, Renderer, Scene};
use crate::Options;

struct Ours {
    pictures: Vec<Surface>,
    list: DrawList,
    compositor: Compositor,
    frame: Surface,
}

pub fn enter(scene: &Scene, threads: usize, options: &Options) -> Result<Entrant> {
    let compositor = options.compositor(threads)?;
    let pictures = scene.pictures.iter().map(|picture| {
        Surface::from_rgba(picture.width, picture.height, picture.pixels.as_flattened())
    });
    let pictures = pictures.collect::<Result<_, _>>()?;
    let frame = Surface::new(scene.screen.x, scene.screen.y)?;
    let renderer = Box::new(Ours { pictures, list: DrawList::new(), compositor, frame });
    Ok(Entrant { name: "OSDL", threads, renderer })
}

impl Renderer for Ours {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        self.list.clear(Color::hex(BACKGROUND));
        for sprite in sprites {
            let picture = &self.pictures[sprite.picture];
            let (corner, size) = (sprite.corner.as_vec2(), sprite.size.as_vec2());
            if sprite.angle == 0.0 {
                self.list.sprite(picture, corner).size(size);
            } else {
                self.list
                    .sprite(picture, corner + size / 2.0)
                    .anchor(Vec2::splat(0.5))
                    .rotation(sprite.angle);
            }
        }
        self.compositor.render(&self.list, &mut self.frame);
        Ok(())
    }

    fn picture(&self) -> Vec<u32> {
        let rgba = self.frame.to_rgba();
        rgba.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect()
    }
}
