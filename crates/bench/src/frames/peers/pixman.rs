//! pixman, the compositor under Cairo and the X server.

use anyhow::Result;
use pixman::{Box32, Filter, FormatCode, Image, Operation, Repeat, Transform};

use crate::frames::{BACKGROUND, HEIGHT, PIXELS, Placed, Renderer, Scene, WIDTH};

pub struct Pixman {
    pictures: Vec<Image<'static, 'static>>,
    frame: Image<'static, 'static>,
    scaled: bool,
}

impl Pixman {
    pub fn new(scene: &Scene) -> Result<Self> {
        let mut pictures = Vec::new();
        for picture in &scene.pictures {
            let (width, height) = (picture.width as usize, picture.height as usize);
            let pixels = picture.premultiplied().leak();
            let mut image = Image::from_slice_mut(
                FormatCode::A8R8G8B8,
                width,
                height,
                pixels,
                width * 4,
                false,
            )?;
            if scene.scaled {
                image.set_filter(Filter::Bilinear, &[])?;
                image.set_repeat(Repeat::Pad);
            }
            pictures.push(image);
        }
        let frame = Image::new(FormatCode::A8R8G8B8, WIDTH as usize, HEIGHT as usize, true)?;
        Ok(Self { pictures, frame, scaled: scene.scaled })
    }
}

impl Renderer for Pixman {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        let [a, r, g, b] = BACKGROUND.to_be_bytes().map(|value| u16::from(value) * 257);
        let all = Box32 { x1: 0, y1: 0, x2: WIDTH as i32, y2: HEIGHT as i32 };
        self.frame.fill_boxes(Operation::Src, pixman::Color::new(r, g, b, a), &[all])?;
        for sprite in sprites {
            let picture = &mut self.pictures[sprite.picture];
            if self.scaled {
                let step = picture.width() as f64 / f64::from(sprite.size.x);
                picture.set_transform(Transform::from_scale(step, step))?;
            }
            let (corner, size) = (sprite.corner.into(), sprite.size.into());
            self.frame.composite32(Operation::Over, picture, None, (0, 0), (0, 0), corner, size);
        }
        Ok(())
    }

    #[allow(unsafe_code)]
    fn picture(&self) -> Vec<u32> {
        // SAFETY: the image owns this many 32-bit pixels, in rows that need no padding.
        unsafe { std::slice::from_raw_parts(self.frame.data(), PIXELS) }.to_vec()
    }
}
