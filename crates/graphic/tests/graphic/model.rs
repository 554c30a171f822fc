//! Random draws, and what each should give: a slow renderer in floating point, pixel by pixel.

use osdl_graphic::{
    Blend, Cap, Color, DrawList, Filter, Gradient, Join, Mat3, Paint, Rect, SpriteDraw, Surface,
    Vec2, Vertex,
};
use proptest::{collection::vec, option, prelude::*};

/// More than one tile each way, and no multiple of one.
pub const WIDTH: u32 = 301;
pub const HEIGHT: u32 = 75;

/// Premultiplied red, green, blue and alpha, from 0 to 255.
pub type Exact = [f64; 4];

#[derive(Clone, Debug)]
pub struct Draw {
    pub what: What,
    pub place: Rect,
    pub color: Color,
    pub clip: Option<Rect>,
    pub blend: Blend,
    pub transform: Mat3,
}

#[derive(Clone, Debug)]
pub enum What {
    Fill,
    Rounded(f32),
    Text(f32),
    Sprite(Sprite),
    /// A sprite with an option that the first number chooses, and that the second is given to.
    Dressed(Sprite, u8, f32),
    /// A shape that the bits of the first number choose, and that the second is given to.
    Shape(u8, f32),
    Triangle(Surface, f32),
}

#[derive(Clone, Debug)]
pub struct Sprite {
    sheet: Surface,
    region: [u32; 4],
    flip: [bool; 2],
    filter: Filter,
    /// Else it keeps its own size.
    stretched: bool,
}

pub fn color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![Just(255), any::<u8>()];
    (any::<[u8; 3]>(), alpha).prop_map(|([r, g, b], a)| Color::rgba(r, g, b, a))
}

/// Noise in blocks that are each empty, opaque or translucent, so that sprites hide one another.
fn sheet() -> impl Strategy<Value = Surface> {
    (1..100_u32, 1..100_u32, 1..40_u32, any::<u32>()).prop_map(|(width, height, block, seed)| {
        let noise = |x: u32, y: u32| {
            let mixed = (x ^ y << 10 ^ seed).wrapping_mul(0x9e37_79b9);
            (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).to_be_bytes()
        };
        crate::surface(width, height, |x, y| {
            let [r, g, b, a] = noise(x, y);
            Color::rgba(r, g, b, [0, 255, 255, a][usize::from(noise(x / block, y / block)[0] % 4)])
        })
    })
}

pub fn sprite() -> impl Strategy<Value = Sprite> {
    let filter = prop_oneof![Just(Filter::Nearest), Just(Filter::Bilinear)];
    let flip = prop_oneof![Just([false; 2]), any::<[bool; 2]>()];
    let options = (sheet(), option::of(any::<[u32; 4]>()), flip, filter, any::<bool>());
    options.prop_map(|(sheet, cut, flip, filter, stretched)| {
        let (width, height) = (sheet.width(), sheet.height());
        let region = cut.map_or([0, 0, width, height], |cut| {
            let (x, y) = (cut[0] % width, cut[1] % height);
            [x, y, 1 + cut[2] % (width - x), 1 + cut[3] % (height - y)]
        });
        Sprite { sheet, region, flip, filter, stretched }
    })
}

/// On eighths of a pixel, which floats hold exactly.
pub fn rect() -> impl Strategy<Value = Rect> + Clone {
    (-400..2400, -400..600, 1..1600, 1..900).prop_map(|(x, y, width, height)| {
        let [x, y, width, height] = [x, y, width, height].map(|eighths: i32| eighths as f32 / 8.0);
        Rect::new(x, y, width, height)
    })
}

pub fn blend() -> impl Strategy<Value = Blend> {
    let others = vec![Blend::Add, Blend::Multiply, Blend::Screen];
    prop_oneof![3 => Just(Blend::Normal), 1 => proptest::sample::select(others)]
}

/// Turns, shears, scales unevenly and may mirror, about a point of the target.
pub fn transform() -> impl Strategy<Value = Mat3> {
    let scale = || prop_oneof![3 => 0.3..3.0_f32, 1 => -3.0..-0.3_f32];
    let angle = prop_oneof![4 => -4.0..4.0_f32, 1 => Just(0.0)];
    (scale(), scale(), angle, -1.0..1.0_f32, 0.0..300.0_f32, 0.0..75.0_f32).prop_map(
        |(across, down, angle, shear, x, y)| {
            let shear =
                Mat3::from_cols_array(&[1.0, 0.0, 0.0, shear.max(0.0), 1.0, 0.0, 0.0, 0.0, 1.0]);
            Mat3::from_scale_angle_translation(Vec2::new(across, down), angle, Vec2::new(x, y))
                * shear
        },
    )
}

pub fn draw(
    what: impl Strategy<Value = What>,
    place: impl Strategy<Value = Rect>,
) -> impl Strategy<Value = Draw> {
    let color = prop_oneof![Just(Color::WHITE), color()];
    (what, place, color, option::weighted(0.2, rect())).prop_map(|(what, place, color, clip)| {
        Draw { what, place, color, clip, blend: Blend::Normal, transform: Mat3::IDENTITY }
    })
}

pub fn scene(
    number: impl Strategy<Value = f32> + Clone,
    place: impl Strategy<Value = Rect>,
    transform: impl Strategy<Value = Mat3>,
) -> impl Strategy<Value = Vec<Draw>> {
    let what = prop_oneof![
        6 => sprite().prop_map(What::Sprite),
        1 => Just(What::Fill),
        1 => number.clone().prop_map(What::Rounded),
        1 => number.clone().prop_map(What::Text),
        3 => (sprite(), 0..5_u8, number.clone()).prop_map(|(a, b, c)| What::Dressed(a, b, c)),
        4 => (any::<u8>(), number.clone()).prop_map(|(a, b)| What::Shape(a, b)),
        1 => (sheet(), number).prop_map(|(a, b)| What::Triangle(a, b)),
    ];
    let transform = prop_oneof![3 => Just(Mat3::IDENTITY), 1 => transform];
    let draw = (draw(what, place), blend(), transform);
    vec(draw.prop_map(|(draw, blend, transform)| Draw { blend, transform, ..draw }), 1..40)
}

impl Draw {
    pub fn record(&self, list: &mut DrawList) {
        let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
        list.clipped(self.clip.unwrap_or(everywhere), |list| {
            list.transformed_by(self.transform, |list| {
                list.blended(self.blend, |list| self.record_bare(list))
            });
        });
    }

    fn record_bare(&self, list: &mut DrawList) {
        let Self { place: place @ Rect { min, max }, color, .. } = *self;
        match self.what {
            What::Fill => drop(list.rect(place, color)),
            What::Rounded(radius) => drop(list.rounded_rect(place, radius, color)),
            What::Text(size) => drop(list.text("Où ça ?", min).size(size).color(color)),
            What::Sprite(ref sprite) => {
                let draw = sprite.record(list, min).tint(color);
                drop(if sprite.stretched { draw.size(place.size()) } else { draw });
            }
            What::Dressed(ref sprite, option, number) => {
                let (draw, whole) =
                    (sprite.record(list, min).tint(color).size(place.size()), number as u32);
                drop(match option {
                    0 => draw.flash(Color::GOLD, number / 60.0),
                    1 => draw.outline(Color::BLUE, whole / 8),
                    2 => draw.nine_patch(whole, 3, 5, whole / 2),
                    _ => draw.rotation(number).anchor(Vec2::splat(0.5)),
                });
            }
            What::Shape(bits, number) => record_shape(list, bits, place, number, color),
            What::Triangle(ref texture, number) => {
                let corners = [
                    Vertex::new(min).with_color(color),
                    Vertex::new(max).with_uv(place.size()),
                    Vertex::new(min.with_y(number)).with_uv(Vec2::Y * number),
                ];
                list.triangles(Some(texture), &corners, &[[0, 1, 2]]);
            }
        }
    }

    /// What a fill or a sprite puts on a pixel. `None` where a sample falls right between two.
    pub fn exact(&self, x: u32, y: u32) -> Option<Exact> {
        let centre = Vec2::new(x as f32, y as f32) + 0.5;
        let holds = |rect: Rect| centre.cmpge(rect.min).all() && centre.cmplt(rect.max).all();
        let mut place = self.place;
        if let What::Sprite(sprite) = &self.what {
            let size = Vec2::new(sprite.region[2] as f32, sprite.region[3] as f32);
            if !sprite.stretched || place.size() == size {
                place = Rect::from_min_size((place.min - 0.5).ceil(), size);
            }
        }
        if !holds(place) || !self.clip.is_none_or(holds) {
            return Some([0.0; 4]);
        }
        let source = match &self.what {
            What::Sprite(sprite) => {
                sprite.sample((centre - place.min).as_dvec2().to_array(), place.size())?
            }
            _ => [255.0; 4],
        };
        let tint = premultiplied(self.color);
        Some([0, 1, 2, 3].map(|channel| source[channel] * tint[channel] / 255.0))
    }
}

fn record_shape(list: &mut DrawList, bits: u8, place: Rect, number: f32, color: Color) {
    let Rect { min, max } = place;
    let paint: Paint = match bits >> 3 & 3 {
        0 => {
            Gradient::linear(min, max, [color, Color::RED]).stop(number / 60.0, Color::BLUE).into()
        }
        1 => Gradient::radial(min, number, [Color::GOLD, color]).into(),
        _ => color.into(),
    };
    let points = [min, max, min.with_y(number), max.with_x(number)];
    let shape = match bits & 7 {
        0 => list.rect(place, paint),
        1 => list.rounded_rect(place, number, paint),
        2 => list.ellipse(min, place.size(), paint),
        3 => list.arc(min, max.x, [number, max.y], paint),
        4 => list.line(min, max, paint),
        5 => list.curve(points, paint),
        6 => list.polyline(&points, paint),
        _ => list.polygon(&points, paint),
    };
    drop(match bits >> 5 {
        0 | 1 => shape.stroke(number),
        2 => shape.stroke(number).cap(Cap::Square).join(Join::Miter),
        3 => shape.even_odd(),
        _ => shape,
    });
}

impl Sprite {
    pub fn record<'a>(&'a self, list: &'a mut DrawList, position: Vec2) -> SpriteDraw<'a> {
        let Self { region: [x, y, width, height], flip, filter, .. } = *self;
        let sprite = list.sprite(&self.sheet, position).region(x, y, width, height);
        sprite.flip_x(flip[0]).flip_y(flip[1]).filter(filter)
    }

    pub fn sample(&self, offset: [f64; 2], size: Vec2) -> Option<Exact> {
        let taps = |axis: usize| {
            let count = f64::from(self.region[axis + 2]);
            let at = offset[axis] / f64::from(size[axis]) * count;
            let at = if self.flip[axis] { count - at } else { at };
            let index = |at: f64| self.region[axis] + at.floor().clamp(0.0, count - 1.0) as u32;
            if self.filter == Filter::Nearest {
                return ((at - at.round()).abs() > 2e-3).then(|| vec![(index(at), 1.0)]);
            }
            let right = (at - 0.5).rem_euclid(1.0);
            Some(vec![(index(at - 0.5), 1.0 - right), (index(at + 0.5), right)])
        };
        let (across, down) = (taps(0)?, taps(1)?);
        let mut sum = [0.0; 4];
        for ((x, weight_x), (y, weight_y)) in
            across.iter().flat_map(|x| down.iter().map(move |y| (x, y)))
        {
            let pixel = premultiplied(self.sheet.pixel(*x, *y).unwrap());
            sum.iter_mut().zip(pixel).for_each(|(sum, value)| *sum += value * weight_x * weight_y);
        }
        Some(sum)
    }
}

pub fn premultiplied(Color { r, g, b, a }: Color) -> Exact {
    [r, g, b, 255].map(|value| (f64::from(value) * f64::from(a) / 255.0).round())
}
