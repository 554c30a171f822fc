//! Pictures: where they come from, and what can be made of them.

use osdl::graphic::{Color, DrawList, Filter, ImageFormat, Surface};
use osdl::linear::{Rect, Vec2, vec2};

use super::{Page, caption, cell, palette, panel};

const LIGHTHOUSE: &str = include_str!("art/lighthouse.svg");
/// The side of a square picture, in pixels.
const TILE: u32 = 64;

/// Captioned pictures, in the order that they are laid out.
type Tiles = Vec<(String, Surface)>;

pub struct Images {
    poster: Surface,
    scales: Tiles,
    files: Tiles,
    resized: Tiles,
    edits: Tiles,
    slime: Surface,
    keyed: Surface,
    checks: Surface,
    rose: Surface,
    /// How far round the rose has been plotted, in radians.
    angle: f32,
}

impl Images {
    pub fn new() -> osdl::Result<Self> {
        let picture = Surface::from_svg(LIGHTHOUSE, 1.0)?;
        let slime = Surface::decode(include_bytes!("art/slime.gif"))?;
        let squares = [palette::LINE, palette::BACKGROUND];
        Ok(Self {
            poster: Surface::from_svg(LIGHTHOUSE, 4.6)?,
            scales: scales()?,
            files: files(&picture.cropped(0, 8, 120, TILE))?,
            resized: resized(&picture)?,
            edits: edits(&picture.cropped(52, 6, TILE, TILE)),
            keyed: slime.color_keyed(Color::hex(0xff00ff)),
            slime,
            checks: Surface::from_fn(80, 80, |x, y| squares[(x / 10 + y / 10) as usize % 2])?,
            rose: Surface::filled(80, 80, palette::INK)?,
            angle: 0.0,
        })
    }

    fn draw_pixels(&self, list: &mut DrawList, room: Rect, time: f32) {
        let corner = |column: f32| room.min + vec2(column * 98.0, 38.0);
        list.sprite(&self.slime, corner(0.0)).scale(5.0).filter(Filter::Nearest);
        list.sprite(&self.checks, corner(1.0));
        let hop = Vec2::from_angle(time * 4.0).y.abs() * 12.0;
        list.sprite(&self.keyed, corner(1.0) + vec2(0.0, 6.0 - hop))
            .scale(5.0)
            .filter(Filter::Nearest);
        list.sprite(&self.rose, corner(2.0));
        for (column, label) in ["a GIF", "color_keyed", "set_pixel"].into_iter().enumerate() {
            caption(list, label, corner(column as f32) + vec2(40.0, 84.0));
        }
    }
}

/// The lantern, drawn afresh at each scale.
fn scales() -> osdl::Result<Tiles> {
    let lantern = |scale: u32| {
        let picture = Surface::from_svg(LIGHTHOUSE, scale as f32)?;
        let top = (21 * scale).saturating_sub(70).min(picture.height() - 140);
        Ok((format!("{scale}×"), picture.cropped(87 * scale - 42, top, 84, 140)))
    };
    [2, 5, 12].into_iter().map(lantern).collect()
}

fn files(picture: &Surface) -> osdl::Result<Tiles> {
    let formats = [
        ("PNG", ImageFormat::Png),
        ("BMP", ImageFormat::Bmp),
        ("JPEG 90", ImageFormat::jpeg(90)),
        ("JPEG 8", ImageFormat::jpeg(8)),
    ];
    let round_trip = |(name, format)| {
        let bytes = picture.encode(format)?;
        Ok((format!("{name}: {:.0} kB", bytes.len() as f32 / 1000.0), Surface::decode(&bytes)?))
    };
    formats.into_iter().map(round_trip).collect()
}

fn resized(picture: &Surface) -> osdl::Result<Tiles> {
    let boat = picture.cropped(4, 58, 30, 16);
    // Ever finer rings, which turn into false ones if pixels are dropped.
    let rings = Surface::from_fn(480, 4 * TILE, |x, y| {
        let phase = vec2(x as f32 - 240.0, y as f32 - 128.0).length_squared() / 180.0;
        palette::INK.mix(palette::SKY, 0.5 + 0.5 * Vec2::from_angle(phase).x)
    })?;
    let mut tiles = Vec::new();
    for (source, way) in [(&boat, "enlarged"), (&rings, "shrunk")] {
        for (filter, name) in [(Filter::Nearest, "nearest"), (Filter::Bilinear, "smooth")] {
            tiles.push((format!("{way}, {name}"), source.resized(120, TILE, filter)?));
        }
    }
    Ok(tiles)
}

fn edits(picture: &Surface) -> Tiles {
    let tiles = [
        ("cropped", picture.clone()),
        ("flipped_x", picture.flipped_x()),
        ("flipped_y", picture.flipped_y()),
        ("turned(1)", picture.turned(1)),
        ("turned(2)", picture.turned(2)),
        ("mapped", picture.mapped(|Color { r, g, b, a }| Color::rgba(g, b, r, a))),
    ];
    tiles.into_iter().map(|(label, tile)| (label.into(), tile)).collect()
}

/// Spreads `tiles` over `room`, in rows of `columns`.
fn draw_tiles(list: &mut DrawList, room: Rect, columns: usize, tiles: &Tiles) {
    let pitch = room.size() / vec2(columns as f32, tiles.len().div_ceil(columns) as f32);
    for (index, (label, tile)) in tiles.iter().enumerate() {
        let place = vec2((index % columns) as f32 + 0.5, (index / columns) as f32);
        let top = (room.min + place * pitch).round() + vec2(0.0, 4.0);
        list.sprite(tile, top).anchor(vec2(0.5, 0.0));
        caption(list, label, top + vec2(0.0, tile.height() as f32 + 3.0));
    }
}

impl Page for Images {
    fn update(&mut self, seconds: f32) {
        for _ in 0..24 {
            self.angle = (self.angle + seconds * 0.55) % (80.0 * std::f32::consts::PI);
            let reach = 36.0 * Vec2::from_angle(self.angle * 1.75).x;
            let point = (Vec2::from_angle(self.angle) * reach + 40.0).as_uvec2();
            let hue = 0.5 + 0.5 * Vec2::from_angle(self.angle / 5.0).x;
            self.rose.set_pixel(point.x, point.y, palette::VIOLET.mix(palette::GOLD, hue));
        }
    }

    fn draw(&self, list: &mut DrawList, time: f32) {
        let room = panel(list, cell(0, 0, 3, 1), "SVG at any scale");
        let top = vec2(room.center().x, room.min.y + 4.0);
        list.sprite(&self.poster, top).anchor(vec2(0.5, 0.0)).scale(0.5);
        caption(list, "one small file, and the same lantern closer up", top + vec2(0.0, 211.0));
        draw_tiles(list, Rect { min: room.min + vec2(0.0, 246.0), ..room }, 3, &self.scales);

        let room = panel(list, cell(1, 0, 3, 2), "Written, then read back");
        draw_tiles(list, room, 2, &self.files);
        let room = panel(list, cell(2, 0, 3, 2), "Resized");
        draw_tiles(list, room, 2, &self.resized);
        let room = panel(list, cell(1, 1, 3, 2), "Cropped, flipped, turned");
        draw_tiles(list, room, 3, &self.edits);
        let room = panel(list, cell(2, 1, 3, 2), "Colour keys and single pixels");
        self.draw_pixels(list, room, time);
    }
}
