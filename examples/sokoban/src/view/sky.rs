//! The evening sky behind the island.

use std::cell::RefCell;

use osdl::Frame;
use osdl::graphic::{Color, Compositor, Cutout, DrawList, Surface};
use osdl::linear::{Rect, Vec2, vec2};

use super::art::{Art, Sheet};
use super::curves::{noise, wave};
use super::palette::{CREAM, MAUVE};

/// Each cloud's part, place as a fraction of the sky, zoom and opacity. Larger ones drift faster.
const CLOUDS: [(&str, Vec2, f32, f32); 7] = [
    ("cloud-2", vec2(0.66, 0.14), 0.6, 0.16),
    ("cloud-1", vec2(0.93, 0.3), 0.85, 0.26),
    ("cloud-2", vec2(0.2, 0.5), 0.8, 0.34),
    ("cloud-2", vec2(0.03, 0.6), 1.1, 0.4),
    ("cloud-1", vec2(0.36, 0.66), 1.2, 0.5),
    ("cloud-1", vec2(0.76, 0.78), 1.5, 0.56),
    ("cloud-2", vec2(0.46, 0.79), 1.6, 0.66),
];

/// Each far island's place as a fraction of the sky, zoom and haze.
const ISLETS: [(Vec2, f32, f32); 2] = [(vec2(0.8, 0.21), 1.0, 0.1), (vec2(0.9, 0.29), 0.55, 0.45)];

#[derive(Debug)]
struct Sky {
    gradient: Surface,
    clouds: [Cutout; CLOUDS.len()],
    islets: [Cutout; ISLETS.len()],
    /// Device pixels for each unit of the art.
    scale: f32,
}

impl Sky {
    /// `size` is in device pixels.
    fn new(size: Vec2, scale: f32) -> Self {
        // A gradient has no edge to keep sharp, and stretching it is far quicker than rasterising it.
        let small =
            Art::new(1.0).sprite(Sheet::Sky.part("sky").within(Rect::new(0.0, 0.0, 320.0, 180.0)));
        let mut list = DrawList::new();
        small.draw(&mut list, Vec2::ZERO).size(size);
        let mut gradient =
            Surface::new(size.x as u32, size.y as u32).expect("the window has a size");
        Compositor::new().with_threads(1).render(&list, &mut gradient);

        let mut art = Art::new(scale);
        let clouds =
            CLOUDS.map(|(name, _, zoom, _)| art.sprite(Sheet::Sky.part(name).zoomed(zoom)));
        let islets = ISLETS.map(|(_, zoom, _)| art.sprite(Sheet::Sky.part("islet").zoomed(zoom)));
        Self { gradient, clouds, islets, scale }
    }

    fn draw(&self, list: &mut DrawList, clock: f64) {
        let size = self.gradient.size().as_vec2();
        list.sprite(&self.gradient, Vec2::ZERO);
        for star in 0..70 {
            let at = vec2(noise(star, 1), noise(star, 2));
            let twinkle = 0.65 + 0.35 * wave(clock / 4.0 + f64::from(noise(star, 3)));
            let radius = (0.7 + 0.9 * noise(star, 4)) * self.scale;
            list.circle(
                at * size * vec2(1.0, 0.45),
                radius,
                CREAM.with_opacity((1.0 - at.y) * twinkle),
            );
        }
        for (islet, (at, _, haze)) in self.islets.iter().zip(ISLETS) {
            islet.draw(list, at * size).tint(Color::WHITE.mix(MAUVE, haze));
        }
        let widest = 480.0 * self.scale;
        for (cloud, (_, start, zoom, opacity)) in self.clouds.iter().zip(CLOUDS) {
            let drift = f64::from(start.x) + clock * f64::from(zoom) / 420.0;
            let x = drift.fract() as f32 * (size.x + widest) - widest;
            cloud.draw(list, vec2(x, start.y * size.y)).opacity(opacity);
        }
    }
}

/// The sky of every screen, made again when the window's size changes.
#[derive(Debug, Default)]
pub struct Backdrop {
    /// In seconds.
    pub clock: f64,
    sky: RefCell<Option<Sky>>,
}

impl Backdrop {
    pub fn draw(&self, frame: &mut Frame) {
        let scale = frame.pixel_scale();
        let pixels = (frame.size() * scale).round().max(Vec2::ONE);
        let mut sky = self.sky.borrow_mut();
        sky.take_if(|sky| sky.gradient.size().as_vec2() != pixels);
        let sky = sky.get_or_insert_with(|| Sky::new(pixels, scale));
        frame.transformed(Vec2::ZERO, 1.0 / scale, |list| sky.draw(list, self.clock));
    }
}
