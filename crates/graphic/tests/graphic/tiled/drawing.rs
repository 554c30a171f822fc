//! Random maps against a painter that places each pixel by hand.

use std::collections::HashMap;

use osdl_graphic::{Color, Filter, IVec2, Mat3, Surface, TileMap, Vec2};
use osdl_linear::{ivec2, vec2};
use proptest::prelude::*;

use super::{COLORS, layer, load, load_files, png, shot, small};
use crate::{pixels, seeded};

const CELL: IVec2 = ivec2(8, 4);
const SIDE: i32 = 6;

#[derive(Clone, Debug)]
struct Plan {
    /// Orthogonal, isometric, staggered or hexagonal.
    kind: usize,
    columns: bool,
    even: bool,
    leftward: bool,
    upward: bool,
    tile: IVec2,
    offset: IVec2,
    first: IVec2,
    /// A tile from 0 (none) to 4, and its three flips.
    cells: Vec<(u32, u32)>,
}

fn plans() -> impl Strategy<Value = Plan> {
    let pair = |range: std::ops::Range<i32>| (range.clone(), range).prop_map(IVec2::from);
    let cells = prop::collection::vec((0..5_u32, 0..8_u32), (SIDE * SIDE) as usize);
    (0..4_usize, any::<[bool; 4]>(), pair(3..20), pair(-9..9), pair(-40..40), cells).prop_map(
        |(kind, [columns, even, leftward, upward], tile, offset, first, mut cells)| {
            cells.iter_mut().filter(|_| kind == 3).for_each(|cell| cell.1 &= 6);
            Plan { kind, columns, even, leftward, upward, tile, offset, first, cells }
        },
    )
}

/// Each pixel of each tile has its own colour, and a third of them are holes.
fn texel(tile: u32, at: IVec2) -> Option<Color> {
    ((at.x + 2 * at.y) % 3 != 1)
        .then(|| Color::rgb(50 * tile as u8, 9 * at.x as u8, 9 * at.y as u8))
}

impl Plan {
    fn map(&self) -> TileMap {
        let Self { tile, offset, first, .. } = *self;
        let pitch = tile + 1;
        let sheet = Surface::from_fn(2 * pitch.x as u32 + 2, 2 * pitch.y as u32 + 2, |x, y| {
            let at = ivec2(x as i32, y as i32) - 2;
            let (index, within) = (at.div_euclid(pitch), at.rem_euclid(pitch));
            if index.min_element() < 0 || within.cmpeq(tile).any() {
                return Color::WHITE;
            }
            texel((index.x + 2 * index.y + 1) as u32, within).unwrap_or(Color::hex(0xff00ff))
        });
        let cells = self.cells.iter().map(|(tile, flips)| (tile | flips << 29).to_string());
        let text = format!(
            r#"<map orientation="{}" staggeraxis="{}" staggerindex="{}" renderorder="{}-{}" hexsidelength="2"
                width="5" height="5" tilewidth="8" tileheight="4" infinite="1">
             <tileset firstgid="1" tilewidth="{}" tileheight="{}" margin="2" spacing="1">
              <tileoffset x="{}" y="{}"/><image source="sheet.png" trans="ff00ff"/>
             </tileset>
             <layer><data encoding="csv"><chunk x="{}" y="{}" width="{SIDE}" height="{SIDE}">{}</chunk></data></layer>
            </map>"#,
            ["orthogonal", "isometric", "staggered", "hexagonal"][self.kind],
            if self.columns { "x" } else { "y" },
            if self.even { "even" } else { "odd" },
            if self.leftward { "left" } else { "right" },
            if self.upward { "up" } else { "down" },
            tile.x,
            tile.y,
            offset.x,
            offset.y,
            first.x,
            first.y,
            cells.collect::<Vec<_>>().join(","),
        );
        load_files(&[("map", text.as_bytes()), ("sheet.png", &png(&sheet.unwrap()))]).unwrap()
    }

    fn corner(&self, IVec2 { x, y }: IVec2) -> IVec2 {
        let shifted = |index: i32| i32::from((index.rem_euclid(2) == 0) == self.even);
        let side = if self.kind == 3 { 2 } else { 0 };
        match self.kind {
            0 => ivec2(x, y) * CELL,
            1 => ivec2(x - y + 4, x + y) * CELL / 2,
            _ if self.columns => ivec2(x * (8 + side) / 2, y * 4 + shifted(x) * 2),
            _ => ivec2(x * 8 + shifted(y) * 4, y * (4 + side) / 2),
        }
    }

    fn painted(&self) -> HashMap<IVec2, Color> {
        let corners = (0..).map(|n| self.corner(self.first + ivec2(n % SIDE, n / SIDE)));
        let mut cells: Vec<_> = corners.zip(&self.cells).filter(|(_, cell)| cell.0 > 0).collect();
        let sign = |reversed: bool| if reversed && self.kind == 0 { -1 } else { 1 };
        cells.sort_by_key(|(at, _)| (at.y * sign(self.upward), at.x * sign(self.leftward)));
        let mut canvas = HashMap::new();
        for (corner, &(tile, flips)) in cells {
            let swapped = |at: IVec2| if flips & 1 != 0 { ivec2(at.y, at.x) } else { at };
            let size = swapped(self.tile);
            for at in (0..size.element_product()).map(|n| ivec2(n % size.x, n / size.x)) {
                let x = if flips & 4 != 0 { size.x - 1 - at.x } else { at.x };
                let y = if flips & 2 != 0 { size.y - 1 - at.y } else { at.y };
                let place = corner + ivec2(x, y + CELL.y - size.y) + self.offset;
                canvas.extend(texel(tile, swapped(at)).map(|color| (place, color)));
            }
        }
        canvas
    }
}

fn zooms() -> impl Strategy<Value = f32> {
    prop_oneof![Just(1.0), Just(1.0001), Just(1.5), Just(2.5), 0.4..5.0_f32]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_map_at_any_zoom_and_position_is_its_own_pixels_enlarged(
        plan in plans(),
        zoom in zooms(),
        camera in prop_oneof![Just((0.0, 0.0)), Just((0.5, 0.5)), (-20.0..20.0_f32, -20.0..20.0_f32)],
    ) {
        let (map, canvas) = (plan.map(), plan.painted());
        let middle = plan.corner(plan.first + SIDE / 2).as_vec2();
        let offset = (24.0 - middle * zoom).round() + Vec2::from(camera);
        let found = shot(48, 48, |list| list.transformed(offset, zoom, |list| map.view().draw(list)));
        for (x, y, color) in pixels(&found) {
            let at = (vec2(x as f32, y as f32).as_dvec2() + 0.5 - offset.as_dvec2()) / f64::from(zoom);
            // A centre that lies on an edge may go to either side.
            let sides = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(|side| {
                let at = (at + osdl_linear::glam::DVec2::from(side) * 1e-6).floor().as_ivec2();
                canvas.get(&at).copied().unwrap_or_default()
            });
            prop_assert!(sides.contains(&color), "{color:?} at {x}, {y}, not {sides:?}");
        }
    }

    #[test]
    fn diamonds_leave_no_seam(zoom in zooms(), camera in (0.0..9.0_f32, 0.0..9.0_f32), halves: bool) {
        let diamond = Surface::from_fn(8, 4, |x, y| {
            let inside = (x as f32 - 3.5).abs() + 2.0 * (y as f32 - 1.5).abs() < 4.0;
            if inside { Color::GREEN } else { Color::TRANSPARENT }
        });
        let cells: String = (0..6400_u32).map(|n| format!("{},", 1 | (n % 3) << 30)).collect();
        let text = format!(
            r#"<map orientation="isometric" width="80" height="80" tilewidth="8" tileheight="4">
             <tileset firstgid="1"><tile id="0"><image source="d.png"/></tile></tileset>
             <layer width="80" height="80"><data encoding="csv">{cells}</data></layer></map>"#
        );
        let map = load_files(&[("map", text.as_bytes()), ("d.png", &png(&diamond.unwrap()))]).unwrap();
        let offset = 32.0 - map.bounds().center() * zoom + Vec2::from(camera);
        let offset = if halves { (offset * 2.0).round() / 2.0 } else { offset };
        let found = shot(64, 64, |list| list.transformed(offset, zoom, |list| map.view().draw(list)));
        prop_assert_eq!(found, Surface::filled(64, 64, Color::GREEN).unwrap());
    }

    #[test]
    fn squares_neither_part_nor_overlap_nor_bleed_under_any_filter(
        zoom in 5.0..9.0_f32,
        camera in (-4.0..0.0_f32, -4.0..0.0_f32),
    ) {
        let map = load(&small(&layer(r#"opacity="0.5""#, "2,536870914,2,2147483650,2,2"))).unwrap();
        for filter in [Filter::Nearest, Filter::Bilinear] {
            let view = map.view().filter(filter);
            let found = shot(54, 34, |list| list.transformed(camera.into(), zoom, |list| view.draw(list)));
            prop_assert_eq!(found, Surface::filled(54, 34, Color::GREEN.with_opacity(0.5)).unwrap());
        }
    }
}

#[test]
fn a_turned_camera_turns_the_map() {
    let map = load(&small(&layer("", "1,2,3,4,0,536870913"))).unwrap();
    let turn =
        Mat3::from_scale_angle_translation(Vec2::ONE, std::f32::consts::FRAC_PI_2, vec2(8.0, 0.0));
    let found = shot(8, 12, |list| list.transformed_by(turn, |list| map.view().draw(list)));
    assert_eq!(found, map.export().unwrap().turned(1));
}

#[test]
fn a_hexagon_turns_by_sixths() {
    // A dot on the right of the tile's middle.
    let dot = |x: u32, y: u32| x.abs_diff(25) < 3 && y.abs_diff(15) < 3;
    let tile = Surface::from_fn(30, 30, |x, y| if dot(x, y) { Color::RED } else { Color::BLUE });
    let tile = png(&tile.unwrap());
    for (flags, expected) in
        [(0b0000, (25, 15)), (0b0010, (20, 24)), (0b0001, (10, 24)), (0b1010, (10, 6))]
    {
        let text = format!(
            r#"<map orientation="hexagonal" hexsidelength="14" width="1" height="1" tilewidth="30" tileheight="30">
             <tileset firstgid="1"><tile id="0"><image source="t.png"/></tile></tileset>
             <layer width="1" height="1"><data><tile gid="{}"/></data></layer></map>"#,
            1_u32 | flags << 28
        );
        let map = load_files(&[("map", text.as_bytes()), ("t.png", &tile)]).unwrap();
        assert_eq!(
            map.export().unwrap().pixel(expected.0, expected.1),
            Some(Color::RED),
            "{flags:b}"
        );
    }
}

#[test]
fn far_apart_chunks_draw_at_once_from_any_distance() {
    let chunk = |at: i32| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">3</chunk>"#);
    let chunks = [-1_000_000, 0, 1_000_000].map(chunk).concat();
    let text = small(&format!(r#"<layer><data encoding="csv">{chunks}</data></layer>"#));
    let map = load(&text.replace("<map", r#"<map infinite="1""#)).unwrap();
    assert_eq!(map.cell_range(), [IVec2::splat(-1_000_000), IVec2::splat(1_000_000)]);
    assert!(map.export().unwrap_err().to_string().contains("too large"));
    let view = |offset: f32, zoom: f32| {
        shot(4, 4, |list| list.transformed(Vec2::splat(offset), zoom, |list| map.view().draw(list)))
    };
    assert_eq!(view(4e6, 1.0), Surface::filled(4, 4, COLORS[2]).unwrap());
    for zoom in [1e-7, 1e-30, 1e30, 0.0, f32::NAN, f32::INFINITY] {
        assert_eq!(view(2.0, zoom).pixel(0, 0), Some(Color::TRANSPARENT));
    }
}
