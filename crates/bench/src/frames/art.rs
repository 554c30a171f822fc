//! The pictures that the scenes are made of.

use osdl_graphic::Vec2;

/// Straight red, green, blue and alpha.
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

const COLORS: [[f32; 3]; 8] = [
    [230.0, 80.0, 70.0],
    [240.0, 160.0, 60.0],
    [235.0, 215.0, 90.0],
    [110.0, 200.0, 100.0],
    [70.0, 190.0, 200.0],
    [80.0, 120.0, 230.0],
    [170.0, 110.0, 220.0],
    [225.0, 225.0, 225.0],
];

impl Picture {
    /// One picture in each colour. `paint` gives the brightness and opacity at a pixel's centre.
    fn in_each_color(width: u32, height: u32, paint: impl Fn(Vec2) -> (f32, f32)) -> Vec<Self> {
        let picture = |color: [f32; 3]| {
            let pixels = (0..width * height).map(|index| {
                let (light, opacity) =
                    paint(Vec2::new((index % width) as f32, (index / width) as f32) + 0.5);
                let [r, g, b] = color.map(|channel| (channel * light) as u8);
                [r, g, b, (opacity.clamp(0.0, 1.0) * 255.0).round() as u8]
            });
            Self { width, height, pixels: pixels.collect() }
        };
        COLORS.map(picture).into()
    }

    /// As `0xAARRGGBB`.
    pub fn premultiplied(&self) -> Vec<u32> {
        let pixels = self.pixels.iter().map(|&[r, g, b, a]| {
            let [r, g, b] =
                [r, g, b].map(|value| ((u32::from(value) * u32::from(a) + 127) / 255) as u8);
            u32::from_be_bytes([a, r, g, b])
        });
        pixels.collect()
    }
}

/// Shaded, with a smooth edge that stays just inside the picture.
pub fn discs(side: u32) -> Vec<Picture> {
    let radius = side as f32 / 2.0;
    Picture::in_each_color(side, side, |point| {
        let light = 1.0 - point.distance(Vec2::splat(radius * 0.7)) / (radius * 4.0);
        (light, radius - 0.5 - point.distance(Vec2::splat(radius)))
    })
}

/// 64×64, with no opaque and no empty pixel.
pub fn panes() -> Vec<Picture> {
    Picture::in_each_color(64, 64, |point| {
        (1.0 - point.y / 200.0, 0.8 - point.distance(Vec2::splat(32.0)) / 64.0)
    })
}

/// How far inside a 64×32 diamond a point is, in rows.
fn inside_diamond(point: Vec2) -> f32 {
    16.0 - (point.x - 32.0).abs() / 2.0 - (point.y - 16.0).abs()
}

/// 64×32 diamonds that tile with no gap.
pub fn floors() -> Vec<Picture> {
    Picture::in_each_color(64, 32, |point| {
        let inside = inside_diamond(point);
        (0.5 + inside / 80.0, f32::from(inside > 0.0))
    })
}

/// 64×64, with three lit faces and a smooth outline.
pub fn cubes() -> Vec<Picture> {
    Picture::in_each_color(64, 64, |point| {
        let side = if point.x < 32.0 { 0.8 } else { 0.6 };
        let light = if inside_diamond(point) > 0.0 { 1.0 } else { side - point.y / 400.0 };
        (light, 32.5 - (point.x - 32.0).abs() / 2.0 - (point.y - 32.0).abs())
    })
}

/// 32×48: a head on a body.
pub fn actors() -> Vec<Picture> {
    Picture::in_each_color(32, 48, |point| {
        let head = 9.0 - point.distance(Vec2::new(16.0, 10.0));
        let body = 13.0 - point.distance(Vec2::new(16.0, point.y.clamp(29.0, 34.0)));
        (1.0 - point.x / 100.0, head.max(body))
    })
}
