//! The cards that draw pictures.

use std::array;

use osdl::graphic::{Color, Compositor, DrawList, Filter, Gradient, Path, Surface, Vertex};
use osdl::linear::{Mat3, Rect, Vec2, vec2};

use super::super::{caption, palette::*};

const SHADE: Color = Color::hex(0xc4485c);
const KNIGHT: [&str; 14] = [
    "....rrR.....",
    "...#rRR#....",
    "..#wwwss#...",
    "..#wwwss#..w",
    "..#w####s#.w",
    "..#wwwss#..w",
    "...######..w",
    ".##rrrrR##.w",
    "#wwrrggRRsgg",
    "#ws#rggR#ssg",
    ".###rrRR###.",
    "...#rrRR#...",
    "...#s##s#...",
    "...##..##...",
];

/// The quads of the flag, across and down.
const COLUMNS: usize = 16;
const ROWS: usize = 6;

pub struct Art {
    knight: Surface,
    frame: Surface,
    banner: Surface,
    heart: Path,
    /// It is never cleared: each tick adds a stroke.
    canvas: Surface,
    strokes: DrawList,
    compositor: Compositor,
    clock: f32,
}

impl Art {
    pub fn new() -> osdl::Result<Self> {
        let knight =
            Surface::from_fn(12, 14, |x, y| match KNIGHT[y as usize].as_bytes()[x as usize] {
                b'#' => INK,
                b'r' => CORAL,
                b'R' => SHADE,
                b'w' => TEXT,
                b's' => MUTED,
                b'g' => GOLD,
                _ => Color::TRANSPARENT,
            })?;
        let heart = Path::new(vec2(0.0, 18.0))
            .cubic_to(vec2(-36.0, -6.0), vec2(-12.0, -28.0), vec2(0.0, -9.0))
            .cubic_to(vec2(12.0, -28.0), vec2(36.0, -6.0), vec2(0.0, 18.0))
            .close();

        // Both are made at twice the size that they are shown at.
        let mut frame = Surface::new(72, 72)?;
        frame.draw(|list| {
            let all = Rect::new(1.0, 1.0, 70.0, 70.0);
            list.rounded_rect(all, 16.0, Gradient::linear(all.min, Vec2::Y * 70.0, [GOLD, CORAL]));
            list.rounded_rect(all.grown(-6.0), 11.0, INK);
            for stud in all.grown(-16.0).corners() {
                list.circle(stud, 4.0, GOLD);
            }
        });
        let mut banner = Surface::new(256, 160)?;
        banner.draw(|list| {
            list.rect(Rect::new(0.0, 4.0, 252.0, 152.0), VIOLET);
            list.rect(Rect::new(0.0, 54.0, 252.0, 52.0), TEXT);
            list.transformed(vec2(120.0, 84.0), 2.6, |list| {
                list.path(&heart, CORAL);
                list.path(&heart, TEXT).stroke(3.0);
            });
        });
        let canvas = Surface::filled(304, 320, INK)?;
        let (strokes, compositor) = (DrawList::new(), Compositor::new().with_threads(1));
        Ok(Self { knight, frame, banner, heart, canvas, strokes, compositor, clock: 0.0 })
    }

    pub fn transforms(&self, list: &mut DrawList, time: f32) {
        let swing = Vec2::from_angle(time * 1.4);
        let knight = list.sprite(&self.knight, vec2(36.0, 34.0)).filter(Filter::Nearest);
        knight.scale(4.0).anchor(Vec2::splat(0.5)).rotation(time * 1.2);
        caption(list, "rotation", vec2(36.0, 74.0));

        let shear = Mat3::from_cols_array(&[1.0, 0.0, 0.0, swing.x * 0.5, 1.0, 0.0, 0.0, 0.0, 1.0]);
        list.transformed_by(Mat3::from_translation(vec2(114.0, 64.0)) * shear, |list| {
            let knight = list.sprite(&self.knight, Vec2::ZERO).filter(Filter::Nearest);
            knight.scale(4.0).anchor(vec2(0.5, 1.0));
        });
        caption(list, "shear", vec2(114.0, 74.0));

        let card =
            Mat3::from_scale_angle_translation(vec2(1.0, 0.9), swing.y * 0.5, vec2(76.0, 130.0));
        list.transformed_by(card, |list| {
            list.rounded_rect(Rect::new(-54.0, -22.0, 108.0, 44.0), 8.0, TEXT);
            list.transformed(vec2(-30.0, 0.0), 0.8, |list| drop(list.path(&self.heart, CORAL)));
            list.text("Lives", vec2(-8.0, 0.0)).anchor(vec2(0.0, 0.5)).size(20.0).bold().color(INK);
        });
        caption(list, "anything at all", vec2(76.0, 168.0));
    }

    pub fn styles(&self, list: &mut DrawList, time: f32) {
        let team = [(CORAL, SKY), (SHADE, Color::hex(0x3577c2))];
        for (index, name) in (0..).zip(["plain", "flash", "outline", "palette"]) {
            let feet = vec2(36.0 + (index % 2) as f32 * 80.0, 66.0 + (index / 2) as f32 * 94.0);
            let knight = list.sprite(&self.knight, feet).filter(Filter::Nearest);
            let knight = knight.scale(4.0).anchor(vec2(0.5, 1.0));
            drop(match name {
                "flash" => knight.flash(Color::WHITE, 1.0 - (time * 1.1).fract()),
                "outline" => knight.outline(GOLD, 1),
                "palette" => knight.palette(&team),
                _ => knight,
            });
            caption(list, name, feet + Vec2::Y * 8.0);
        }
    }

    pub fn panels(&self, list: &mut DrawList, time: f32) {
        let swell = Vec2::from_angle(time * 1.2);
        let dialog = Rect::from_center_size(vec2(76.0, 116.0), vec2(128.0, 104.0) + swell * 22.0);
        for rect in [Rect::new(0.0, 2.0, 36.0, 36.0), Rect::new(44.0, 2.0, 108.0, 36.0), dialog] {
            let panel = list.sprite(&self.frame, rect.min).nine_patch(24, 24, 24, 24);
            panel.size(rect.size() * 2.0).scale(0.5);
        }
        list.text("Play", vec2(98.0, 20.0)).anchor(Vec2::splat(0.5)).size(15.0).bold();
        caption(list, "one picture,\nany size", dialog.center() - Vec2::Y * 16.0);
    }

    pub fn flag(&self, list: &mut DrawList, time: f32) {
        let vertices: [Vertex; (COLUMNS + 1) * (ROWS + 1)] = array::from_fn(|index| {
            let (column, row) = (index % (COLUMNS + 1), index / (COLUMNS + 1));
            let place = vec2(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32);
            let wave = Vec2::from_angle(place.x * 8.0 + place.y * 1.5 - time * 4.0);
            let rest = vec2(12.0, 12.0) + place * vec2(134.0, 84.0);
            Vertex::new(rest + wave * vec2(2.0, 10.0) * place.x)
                .with_uv(place * self.banner.size().as_vec2())
                .with_color(Color::WHITE.mix(LINE, 0.22 + 0.22 * wave.x))
        });
        let indices: [[u32; 3]; COLUMNS * ROWS * 2] = array::from_fn(|index| {
            let (quad, below) = (index / 2, COLUMNS as u32 + 1);
            let corner = (quad + quad / COLUMNS) as u32;
            [corner, corner + if index % 2 == 0 { 1 } else { below }, corner + below + 1]
        });
        list.triangles(Some(&self.banner), &vertices, &indices);
        list.line(vec2(10.0, 8.0), vec2(10.0, 182.0), MUTED).stroke(4.0);
        list.circle(vec2(10.0, 7.0), 5.0, GOLD);

        let corners = [(84.0, 120.0, CORAL), (122.0, 182.0, MINT), (46.0, 182.0, SKY)];
        let corners = corners.map(|(x, y, color)| Vertex::new(vec2(x, y)).with_color(color));
        list.triangles(None, &corners, &[[0, 1, 2]]);
    }

    /// Moves a spirograph's pen on by `seconds`, and lets its older trace fade.
    pub fn scribble(&mut self, seconds: f32) {
        let pen = |time: f32| {
            vec2(152.0, 160.0)
                + Vec2::from_angle(time * 6.0) * 84.0
                + Vec2::from_angle(time * -16.2) * 52.0
        };
        let trace: [Vec2; 5] = array::from_fn(|step| pen(self.clock + seconds * step as f32 / 4.0));
        self.clock += seconds;
        self.strokes.rect(Rect::new(0.0, 0.0, 304.0, 320.0), INK.with_opacity(seconds * 1.4));
        let color = MINT.mix(VIOLET, 0.5 + 0.5 * Vec2::from_angle(self.clock * 2.0).x);
        self.strokes.polyline(&trace, color).stroke(4.0);
        self.compositor.render(&self.strokes, &mut self.canvas);
        self.strokes.reset();
    }

    pub fn canvas(&self, list: &mut DrawList) {
        list.sprite(&self.canvas, Vec2::ZERO).scale(0.5);
        caption(list, "one stroke a tick", vec2(76.0, 168.0));
    }
}
