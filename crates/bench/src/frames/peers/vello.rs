//! `vello_cpu`, on its 8-bit pipeline.

use std::sync::Arc;

use anyhow::Result;
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources,
    TargetInit,
    color::AlphaColor,
    kurbo::{Affine, Rect},
    peniko::{ImageQuality, ImageSampler},
};

use crate::frames::{BACKGROUND, HEIGHT, Placed, Pose, Renderer, Scene, WIDTH};

pub struct Vello {
    pictures: Vec<(Image, Rect)>,
    context: RenderContext,
    resources: Resources,
    frame: Pixmap,
}

impl Vello {
    pub fn new(scene: &Scene, workers: u16) -> Self {
        let quality =
            if scene.pose == Pose::Plain { ImageQuality::Low } else { ImageQuality::Medium };
        let pictures = scene.pictures.iter().map(|picture| {
            let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
            for (to, from) in pixmap.data_mut().iter_mut().zip(picture.premultiplied()) {
                [to.a, to.r, to.g, to.b] = from.to_be_bytes();
            }
            let sampler = ImageSampler { quality, ..ImageSampler::default() };
            let area = Rect::new(0.0, 0.0, picture.width.into(), picture.height.into());
            (Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }, area)
        });
        let settings = RenderSettings { num_threads: workers, ..RenderSettings::default() };
        Self {
            pictures: pictures.collect(),
            context: RenderContext::new_with(WIDTH as u16, HEIGHT as u16, settings),
            resources: Resources::new(),
            frame: Pixmap::new(WIDTH as u16, HEIGHT as u16),
        }
    }
}

impl Renderer for Vello {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        self.context.reset();
        for sprite in sprites {
            let (picture, area) = &self.pictures[sprite.picture];
            let transform = if sprite.angle == 0.0 {
                let scale = Affine::scale(f64::from(sprite.size.x) / area.width());
                scale
                    .then_translate((f64::from(sprite.corner.x), f64::from(sprite.corner.y)).into())
            } else {
                Affine::new(sprite.transform().to_cols_array())
            };
            self.context.set_transform(transform);
            self.context.set_paint(picture.clone());
            self.context.fill_rect(area);
        }
        self.context.flush();
        let [a, r, g, b] = BACKGROUND.to_be_bytes();
        let target_init = TargetInit::Clear(AlphaColor::from_rgba8(r, g, b, a));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(&mut self.frame, &mut self.resources, settings);
        Ok(())
    }

    fn picture(&self) -> Vec<u32> {
        let pixels = self.frame.data().iter();
        pixels.map(|pixel| u32::from_be_bytes([pixel.a, pixel.r, pixel.g, pixel.b])).collect()
    }
}
