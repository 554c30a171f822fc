//! pixman, the compositor under Cairo and the X server.

use anyhow::Result;
use osdl_linear::glam::{DAffine2, DMat3};
use pixman::{Box32, Filter, FormatCode, Image, Operation, Repeat, Transform};

use crate::frames::{BACKGROUND, HEIGHT, PIXELS, Placed, Pose, Renderer, Scene, WIDTH};

pub struct Pixman {
    pictures: Vec<Image<'static, 'static>>,
    frame: Image<'static, 'static>,
    pose: Pose,
}

impl Pixman {
    /// `padded` chooses what a filter finds beyond a picture: its edge, or nothing.
    pub fn new(scene: &Scene, padded: bool) -> Result<Self> {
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
            if scene.pose != Pose::Plain {
                image.set_filter(Filter::Bilinear, &[])?;
                image.set_repeat(if padded { Repeat::Pad } else { Repeat::None });
            }
            pictures.push(image);
        }
        let frame = Image::new(FormatCode::A8R8G8B8, WIDTH as usize, HEIGHT as usize, true)?;
        Ok(Self { pictures, frame, pose: scene.pose })
    }
}

impl Renderer for Pixman {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        let [a, r, g, b] = BACKGROUND.to_be_bytes().map(|value| u16::from(value) * 257);
        let all = Box32 { x1: 0, y1: 0, x2: WIDTH as i32, y2: HEIGHT as i32 };
        self.frame.fill_boxes(Operation::Src, pixman::Color::new(r, g, b, a), &[all])?;
        for sprite in sprites {
            let picture = &mut self.pictures[sprite.picture];
            let (mut corner, mut size) = (sprite.corner, sprite.size);
            match self.pose {
                Pose::Plain => {}
                Pose::Scaled => {
                    let step = picture.width() as f64 / f64::from(sprite.size.x);
                    picture.set_transform(Transform::from_scale(step, step))?;
                }
                Pose::Rotated => {
                    let forth = sprite.transform();
                    let reach = (forth.matrix2.abs() * size.as_dvec2() / 2.0).round().as_ivec2();
                    (corner, size) = (corner + size / 2 - reach, 2 * reach);
                    let back = forth.inverse() * DAffine2::from_translation(corner.as_dvec2());
                    picture.set_transform(Transform::new(
                        DMat3::from(back).transpose().to_cols_array_2d(),
                    ))?;
                }
            }
            let (corner, size) = (corner.into(), size.into());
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
