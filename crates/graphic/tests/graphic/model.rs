//! Random draws, and what each should give: a slow renderer in floating point, pixel by pixel.

use osdl_graphic::{Color, DrawList, Filter, Rect, Surface, Vec2};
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
}

#[derive(Clone, Debug)]
pub enum What {
    Fill,
    Rounded(f32),
    Text(f32),
    Sprite(Sprite),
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

pub fn sprite() -> impl Strategy<Value = What> {
    let filter = prop_oneof![Just(Filter::Nearest), Just(Filter::Bilinear)];
    let flip = prop_oneof![Just([false; 2]), any::<[bool; 2]>()];
    let options = (sheet(), option::of(any::<[u32; 4]>()), flip, filter, any::<bool>());
    options.prop_map(|(sheet, cut, flip, filter, stretched)| {
        let (width, height) = (sheet.width(), sheet.height());
        let region = cut.map_or([0, 0, width, height], |cut| {
            let (x, y) = (cut[0] % width, cut[1] % height);
            [x, y, 1 + cut[2] % (width - x), 1 + cut[3] % (height - y)]
        });
        What::Sprite(Sprite { sheet, region, flip, filter, stretched })
    })
}

/// On eighths of a pixel, which floats hold exactly.
pub fn rect() -> impl Strategy<Value = Rect> + Clone {
    (-400..2400, -400..600, 1..1600, 1..900).prop_map(|(x, y, width, height)| {
        let [x, y, width, height] = [x, y, width, height].map(|eighths: i32| eighths as f32 / 8.0);
        Rect::new(x, y, width, height)
    })
}

pub fn draw(
    what: impl Strategy<Value = What>,
    place: impl Strategy<Value = Rect>,
) -> impl Strategy<Value = Draw> {
    let color = prop_oneof![Just(Color::WHITE), color()];
    (what, place, color, option::weighted(0.2, rect()))
        .prop_map(|(what, place, color, clip)| Draw { what, place, color, clip })
}

pub fn scene(
    number: impl Strategy<Value = f32> + Clone,
    place: impl Strategy<Value = Rect>,
) -> impl Strategy<Value = Vec<Draw>> {
    let what = prop_oneof![
        6 => sprite(),
        1 => Just(What::Fill),
        1 => number.clone().prop_map(What::Rounded),
        1 => number.prop_map(What::Text),
    ];
    vec(draw(what, place), 1..40)
}

impl Draw {
    pub fn record(&self, list: &mut DrawList) {
        let Self { place, color, .. } = *self;
        let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
        list.clipped(self.clip.unwrap_or(everywhere), |list| match &self.what {
            What::Fill => drop(list.rect(place, color)),
            What::Rounded(radius) => drop(list.rounded_rect(place, *radius, color)),
            What::Text(size) => drop(list.text("Où ça ?", place.min).size(*size).color(color)),
            What::Sprite(Sprite {
                sheet,
                region: [x, y, width, height],
                flip,
                filter,
                stretched,
            }) => {
                let sprite = list.sprite(sheet, place.min).region(*x, *y, *width, *height);
                let sprite = sprite.tint(color).flip_x(flip[0]).flip_y(flip[1]).filter(*filter);
                drop(if *stretched { sprite.size(place.size()) } else { sprite });
            }
        });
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

impl Sprite {
    fn sample(&self, offset: [f64; 2], size: Vec2) -> Option<Exact> {
        let taps = |axis: usize| {
            let count = f64::from(self.region[axis + 2]);
            let at = offset[axis] / f64::from(size[axis]) * count;
            let at = if self.flip[axis] { count - at } else { at };
            let index = |at: f64| self.region[axis] + at.floor().clamp(0.0, count - 1.0) as u32;
            if self.filter == Filter::Nearest {
                return ((at - at.round()).abs() > 1e-3).then(|| vec![(index(at), 1.0)]);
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
