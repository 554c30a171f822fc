//! Filters on layers, transitions between two pictures, and a morph.

use osdl::graphic::{ColorBlindness, ColorMatrix, DrawList, Effect, Morph, Surface, Transition};
use osdl::linear::{Rect, Vec2, vec2};

use super::{Page, caption, cell, palette, panel};

/// Each picture, in the units of its SVG file.
const ART: Vec2 = vec2(120.0, 90.0);
/// The pixels of a picture for each of those units.
const DETAIL: f32 = 2.0;
const THUMBNAIL: Vec2 = vec2(112.0, 84.0);

/// The left half of the cat's face, and the same places on the fox's.
const FEATURES: [(Vec2, Vec2); 10] = [
    (vec2(28.0, 12.0), vec2(22.0, 4.0)),
    (vec2(50.0, 25.0), vec2(48.0, 21.0)),
    (vec2(33.0, 36.0), vec2(30.0, 36.0)),
    (vec2(27.0, 55.0), vec2(15.0, 54.0)),
    (vec2(35.0, 71.0), vec2(38.0, 67.0)),
    (vec2(52.0, 78.5), vec2(55.0, 84.5)),
    (vec2(38.5, 48.0), vec2(39.0, 40.0)),
    (vec2(51.0, 52.0), vec2(52.0, 46.0)),
    (vec2(47.0, 43.0), vec2(46.5, 39.5)),
    (vec2(56.0, 58.0), vec2(54.0, 76.0)),
];

pub struct Effects {
    lighthouse: Surface,
    cat: Surface,
    fox: Surface,
    morph: Morph,
    /// In the units of the art.
    points: Vec<(Vec2, Vec2)>,
    edges: Effect,
    emboss: Effect,
    streak: Effect,
}

impl Effects {
    pub fn new() -> osdl::Result<Self> {
        let cat = Surface::from_svg(include_str!("art/cat.svg"), DETAIL)?;
        let fox = Surface::from_svg(include_str!("art/fox.svg"), DETAIL)?;
        let mirror = |point: Vec2| vec2(ART.x - point.x, point.y);
        let points = [FEATURES, FEATURES.map(|(cat, fox)| (mirror(cat), mirror(fox)))].concat();
        let pixels: Vec<_> = points.iter().map(|(cat, fox)| (cat * DETAIL, fox * DETAIL)).collect();
        Ok(Self {
            lighthouse: Surface::from_svg(include_str!("art/lighthouse.svg"), DETAIL)?,
            morph: Morph::new(&cat, &fox, &pixels)?,
            cat,
            fox,
            points,
            edges: Effect::convolution(3, &[-1.0, -1.0, -1.0, -1.0, 8.0, -1.0, -1.0, -1.0, -1.0])?,
            emboss: Effect::convolution(3, &[-2.0, -1.0, 0.0, -1.0, 1.0, 1.0, 0.0, 1.0, 2.0])?,
            streak: Effect::convolution(13, &[1.0 / 13.0; 13])?,
        })
    }

    fn filtered(&self, list: &mut DrawList, row: u32, title: &str, effects: [(&str, &Effect); 7]) {
        let room = panel(list, cell(0, row, 1, 3), title);
        for (column, (label, effect)) in (0..).zip(effects) {
            let rect = thumbnail(list, room, column, label);
            list.clipped(rect, |list| {
                list.layer().effect(effect).draw(|list| {
                    list.sprite(&self.lighthouse, rect.min).size(THUMBNAIL);
                });
            });
        }
    }

    fn passages(&self, list: &mut DrawList, progress: f32) {
        let room = panel(list, cell(0, 2, 1, 3), "Transitions, and a morph by control points");
        let transitions = [
            ("fade", Transition::fade(palette::INK)),
            ("cross-fade", Transition::cross_fade()),
            ("wipe", Transition::wipe(0.5, 14.0)),
            ("dissolve", Transition::dissolve(4.0)),
        ];
        for (column, (label, transition)) in (0..).zip(transitions) {
            let rect = thumbnail(list, room, column, label);
            transition.draw_pictures(list, rect, progress, &self.lighthouse, &self.fox);
        }

        let [from, between, to] = [(4, "from"), (5, "morph"), (6, "to")]
            .map(|(column, label)| thumbnail(list, room, column, label));
        list.sprite(&self.cat, from.min).size(THUMBNAIL);
        self.morph.draw(list, between, progress);
        list.sprite(&self.fox, to.min).size(THUMBNAIL);
        for (cat, fox) in &self.points {
            for point in [from.min + cat * THUMBNAIL / ART, to.min + fox * THUMBNAIL / ART] {
                list.circle(point, 2.0, palette::INK);
                list.circle(point, 1.3, palette::GOLD);
            }
        }
    }
}

/// Labels one of the seven places along `room`, and returns it.
fn thumbnail(list: &mut DrawList, room: Rect, column: u32, label: &str) -> Rect {
    let pitch = (room.width() - THUMBNAIL.x) / 6.0;
    let rect = Rect::from_min_size(room.min + vec2(pitch * column as f32, 0.0), THUMBNAIL);
    caption(list, label, vec2(rect.center().x, rect.max.y + 5.0));
    rect
}

impl Page for Effects {
    fn draw(&self, list: &mut DrawList, time: f32) {
        // There and back in seven seconds, with a rest at each end.
        let swing = (0.5 - 0.6 * Vec2::from_angle(time * 0.9).x).clamp(0.0, 1.0);
        let color = Effect::color;
        let blind = Effect::color_blindness;
        self.filtered(
            list,
            0,
            "Filters",
            [
                ("original", &color(ColorMatrix::IDENTITY)),
                ("blur", &Effect::blur(5.0 * swing)),
                ("sharpen", &Effect::sharpen(4.0 * swing)),
                ("edge kernel", &self.edges),
                ("emboss kernel", &self.emboss),
                ("streak kernel", &self.streak),
                ("invert", &color(ColorMatrix::INVERT)),
            ],
        );
        self.filtered(
            list,
            1,
            "Colour matrices, and colour blindness",
            [
                ("grey", &color(ColorMatrix::GRAY)),
                ("sepia", &color(ColorMatrix::SEPIA)),
                ("brightness", &color(ColorMatrix::brightness(0.4 + 1.6 * swing))),
                ("contrast", &color(ColorMatrix::contrast(0.5 + 2.0 * swing))),
                ("protanopia", &blind(ColorBlindness::Protanopia)),
                ("deuteranopia", &blind(ColorBlindness::Deuteranopia)),
                ("tritanopia", &blind(ColorBlindness::Tritanopia)),
            ],
        );
        self.passages(list, swing);
    }
}
