//! Seeded draws of every kind.

use fastrand::Rng;
use osdl::graphic::{
    Blend, Color, ColorMatrix, DrawList, Effect, Filter, Gradient, Mat3, Paint, Rect, SpriteDraw,
    Surface, Vec2, Vertex,
};
use osdl::linear::vec2;

use crate::surface;

pub const SIZE: Vec2 = vec2(300.0, 200.0);
pub const BLENDS: [Blend; 4] = [Blend::Normal, Blend::Add, Blend::Multiply, Blend::Screen];

pub type Draw = fn(&mut Artist, &mut DrawList);

/// The draws whose sharp edges are all upright.
pub const UPRIGHT: [(&str, Draw); 8] = [
    ("rect", Artist::rect),
    ("blit", Artist::blit),
    ("stretch", Artist::stretch),
    ("dressed", Artist::dressed),
    ("rounded", Artist::rounded),
    ("outline", Artist::outline),
    ("text", Artist::text),
    ("layer", Artist::layer),
];
pub const SLANTED: [(&str, Draw); 3] =
    [("turned", Artist::turned), ("triangles", Artist::triangles), ("gradient", Artist::gradient)];

pub struct Artist {
    pub rng: Rng,
    /// Noise, in which a reading that is off by a little shows at once.
    sheets: [Surface; 3],
}

impl Artist {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let sheets = [(7, 5), (40, 33), (290, 150)]
            .map(|(width, height)| surface(width, height, |_, _| color(&mut rng)));
        Self { rng, sheets }
    }

    pub fn color(&mut self) -> Color {
        color(&mut self.rng)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    /// Often a whole number or a half, where rounding is hardest.
    fn number(&mut self, min: f32, max: f32) -> f32 {
        let number = min + self.rng.f32() * (max - min);
        self.pick(&[number, number, number.ceil(), (number * 2.0).ceil() / 2.0])
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.number(-30.0, SIZE.x), self.number(-30.0, SIZE.y))
    }

    pub fn area(&mut self) -> Rect {
        Rect::from_min_size(self.point(), vec2(self.number(0.2, 250.0), self.number(0.2, 150.0)))
    }

    fn sprite(&mut self, list: &mut DrawList, more: impl FnOnce(&mut Self, SpriteDraw<'_>)) {
        let sheet = self.pick(&self.sheets.clone());
        let mut sprite = list.sprite(&sheet, self.point());
        if self.rng.bool() {
            let (x, y) = (self.rng.u32(..sheet.width()), self.rng.u32(..sheet.height()));
            sprite = sprite.region(x, y, self.rng.u32(1..200), self.rng.u32(1..100));
        }
        let tint = if self.rng.bool() { Color::WHITE } else { self.color() };
        more(self, sprite.tint(tint));
    }

    fn sampled<'a>(&mut self, sprite: SpriteDraw<'a>) -> SpriteDraw<'a> {
        let filter = self.pick(&[Filter::Nearest, Filter::Bilinear]);
        sprite.filter(filter).flip_x(self.rng.bool()).flip_y(self.rng.bool())
    }

    fn rect(&mut self, list: &mut DrawList) {
        list.rect(self.area(), self.color());
    }

    fn blit(&mut self, list: &mut DrawList) {
        self.sprite(list, |_, _| ());
    }

    fn stretch(&mut self, list: &mut DrawList) {
        self.sprite(list, |artist, sprite| match artist.rng.bool() {
            true => drop(artist.sampled(sprite).size(artist.area().size())),
            false => drop(artist.sampled(sprite).scale(artist.pick(&[0.01, 0.1, 0.5, 1.5, 3.0]))),
        });
    }

    fn dressed(&mut self, list: &mut DrawList) {
        self.sprite(list, |artist, sprite| match artist.rng.u8(..3) {
            0 => drop(sprite.flash(artist.color(), artist.rng.f32())),
            1 => drop(sprite.outline(artist.color(), 2)),
            _ => drop(artist.sampled(sprite).size(artist.area().size()).nine_patch(2, 1, 3, 2)),
        });
    }

    fn rounded(&mut self, list: &mut DrawList) {
        let largest = self.pick(&[2.0, 20.0, 200.0]);
        let radius = self.number(0.0, largest);
        match self.rng.bool() {
            true => list.rounded_rect(self.area(), radius, self.color()),
            false => list.circle(self.point(), radius, self.color()),
        };
    }

    fn outline(&mut self, list: &mut DrawList) {
        let points = [(); 5].map(|()| self.point());
        match self.rng.bool() {
            true => list.polygon(&points, self.color()),
            false => list.polyline(&points, self.color()).stroke(self.number(0.3, 12.0)),
        };
    }

    fn text(&mut self, list: &mut DrawList) {
        list.text("Déjà vu, 42!", self.point()).size(self.number(8.0, 70.0)).color(self.color());
    }

    fn layer(&mut self, list: &mut DrawList) {
        let mut layer = list.layer().opacity(self.pick(&[1.0, 0.6])).order(self.rng.i16(-1..2));
        layer = match self.rng.u8(..6) {
            0 => layer.background(self.color()),
            1 => layer.effect(&Effect::blur(3.0)),
            2 => layer.effect(&Effect::color(ColorMatrix::SEPIA)).cached(),
            3 => layer.cached(),
            _ => layer,
        };
        let mask = self.rng.bool().then(|| (self.point(), self.color()));
        let content = |list: &mut DrawList| {
            for _ in 0..2 {
                let (blend, (_, draw)) = (self.pick(&BLENDS), self.pick(&UPRIGHT));
                list.blended(blend, |list| draw(self, list));
            }
        };
        match mask {
            Some((center, color)) => {
                layer.draw_masked(|mask| drop(mask.circle(center, 90.0, color)), content);
            }
            None => layer.draw(content),
        }
    }

    fn turned(&mut self, list: &mut DrawList) {
        let shear = Mat3::from_cols_array(&[1.0, 0.1, 0.0, -0.3, 0.8, 0.0, 20.0, 0.0, 1.0]);
        list.transformed_by(self.pick(&[Mat3::IDENTITY, shear]), |list| {
            self.sprite(list, |artist, sprite| {
                let (scale, angle) = (artist.number(0.3, 5.0), artist.rng.f32() * 7.0);
                artist.sampled(sprite).scale(scale).rotation(angle).anchor(Vec2::splat(0.5));
            });
        });
    }

    fn triangles(&mut self, list: &mut DrawList) {
        let (sheet, is_even) = (self.pick(&self.sheets.clone()), self.rng.bool());
        let corners = [(); 4].map(|()| {
            let uv = (vec2(self.rng.f32(), self.rng.f32()) * 1.4 - 0.2) * sheet.size().as_vec2();
            let color = if is_even { Color::WHITE } else { self.color() };
            Vertex::new(self.point()).with_uv(uv).with_color(color)
        });
        let (texture, filter) = (self.rng.bool(), self.pick(&[Filter::Nearest, Filter::Bilinear]));
        list.triangles(texture.then_some(&sheet), &corners, &[[0, 1, 2], [0, 2, 3]]).filter(filter);
    }

    fn gradient(&mut self, list: &mut DrawList) {
        let colors = [self.color(), self.color()];
        let mut gradient = match self.rng.bool() {
            true => Gradient::linear(self.point(), self.point(), colors),
            false => Gradient::radial(self.point(), self.number(0.0, 200.0), colors),
        };
        for _ in 0..self.rng.u8(..4) {
            gradient = gradient.stop(self.pick(&[0.0, 0.3, 0.5, 0.5, 0.8]), self.color());
        }
        let (paint, stretch) = (Paint::from(gradient), self.pick(&[Vec2::ONE, vec2(1.4, 0.8)]));
        list.transformed_by(Mat3::from_scale(stretch), |list| match self.rng.bool() {
            true => drop(list.rect(self.area(), paint)),
            false => drop(list.ellipse(self.point(), self.area().size(), paint)),
        });
    }
}

fn color(rng: &mut Rng) -> Color {
    let alpha = if rng.bool() { 255 } else { rng.u8(..) };
    Color::rgba(rng.u8(..), rng.u8(..), rng.u8(..), alpha)
}
