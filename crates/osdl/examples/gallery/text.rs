//! Fonts, wrapping, outlines, spans, carets and transforms.

use osdl::graphic::{Align, Color, DrawList, Font, Span, Surface, TextLayout, TextStyle};
use osdl::linear::{Mat3, Rect, UVec2, Vec2, vec2};

use super::palette::{CORAL, GOLD, INK, LINE, MINT, MUTED, SKY, TEXT, VIOLET};
use super::{Page, caption, cell, panel};

const CENTER: Vec2 = Vec2::splat(0.5);
const FRENCH: &str = "« Où va le vent ? » deman\u{ad}da l’enfant. À 20\u{a0}km d’ici, paraît-il !";

/// Pixel letters of 3×5. Each octal digit is a row, from the top.
const PIXEL_CHARACTERS: &str = "0123456789SCOREINT";
const PIXEL_ROWS: [u16; 18] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
    0o34216, 0o34443, 0o25552, 0o65655, 0o74647, 0o72227, 0o65555, 0o72222,
];
/// Describes the letters of the same sheet.
const BMFONT: &str = include_str!("art/pixel.fnt");

pub struct Text {
    serif: Font,
    /// The built-in font, then DejaVu Sans.
    world: Font,
    grid: Font,
    bmfont: Font,
    dialogue: TextLayout,
    field: TextLayout,
}

impl Text {
    pub fn new() -> osdl::Result<Self> {
        let serif = Font::decode(dejavu::serif::regular())?
            .with_bold(&Font::decode(dejavu::serif::bold())?);
        let world = Font::default().with_fallback(&Font::decode(dejavu::sans::regular())?);
        let sheet = pixel_sheet()?;
        let (coin, heart) = (icon(coin)?, icon(|list| heart(list, &world))?);
        let spans = [
            Span::new("Mirabel\n").bold().color(VIOLET).size(13.0),
            Span::new("This "),
            Span::new("potion").bold().color(MINT),
            Span::new(" mends three "),
            Span::icon(&heart),
            Span::new(" and costs "),
            Span::new("30\u{a0}").bold().color(GOLD),
            Span::icon(&coin),
            Span::new(". Drink it "),
            Span::new("slowly").italic().font(&serif),
            Span::new(", or "),
            Span::new("BOOM!").size(22.0).bold().color(CORAL),
        ];
        let style = TextStyle::new().color(TEXT);
        Ok(Self {
            dialogue: TextLayout::rich(&spans, &style.clone().size(15.0).wrap(252.0)),
            field: TextLayout::new("Cafe\u{301} To\u{302}kyo\u{302}", &style.size(22.0)),
            grid: Font::from_grid(&sheet, UVec2::new(4, 6), PIXEL_CHARACTERS)?,
            bmfont: Font::from_bmfont(BMFONT, |_| Ok(sheet.clone()))?,
            serif,
            world,
        })
    }

    fn fonts(&self, list: &mut DrawList, room: Rect) {
        let rows = [
            ("kerning", "AVATAR, To Yvette", &self.serif),
            (
                "accents",
                "Vie\u{323}\u{302}t, e\u{301}te\u{301}, x\u{30a}, q\u{303}\u{301}",
                &self.world,
            ),
            ("built in", "Καλημέρα, привет", &self.world),
            ("fallback", "Mate ♞ ♛ in ③ ☂ ♫", &self.world),
            ("right to left", "مرحبا 123 שלום", &self.world),
        ];
        for (index, (label, sample, font)) in rows.into_iter().enumerate() {
            let at = room.min + vec2(0.0, 20.0 + 35.0 * index as f32);
            list.text(label, at).size(12.0).color(MUTED).anchor(vec2(0.0, 0.5));
            let at = at + vec2(80.0, 0.0);
            list.text(sample, at).font(font).size(20.0).color(TEXT).anchor(vec2(0.0, 0.5));
        }
    }

    fn dialogue(&self, list: &mut DrawList, room: Rect, time: f32) {
        let bubble =
            Rect::from_min_size(room.min, vec2(room.size().x, self.dialogue.size().y + 16.0));
        list.rounded_rect(bubble, 8.0, INK);
        let shown = (time * 40.0) as usize % (self.dialogue.grapheme_count() + 90);
        list.text_layout(&self.dialogue, room.min + vec2(12.0, 8.0)).reveal(shown);

        let field = Rect::new(room.min.x, room.max.y - 58.0, room.size().x, 38.0);
        list.rounded_rect(field, 6.0, INK);
        let corner = field.min + vec2(12.0, 4.0);
        let pointer = vec2(self.field.size().x * (0.5 - 0.55 * (time * 1.1).cos()), 15.0);
        let caret = self.field.caret(self.field.index_at(pointer));
        let selection = Rect { min: corner, max: corner + caret.max };
        list.rect(selection, SKY.with_opacity(0.3));
        list.text_layout(&self.field, corner);
        list.rect(Rect::from_min_size(corner + caret.min, vec2(2.0, caret.size().y)), GOLD);
        caption(
            list,
            "a caret from a point, between graphemes",
            vec2(room.center().x, field.max.y + 4.0),
        );
    }

    fn bitmaps(&self, list: &mut DrawList, room: Rect, time: f32) {
        let top = vec2(room.center().x, room.min.y).round();
        let score = format!("SCORE {:05}", (time * 617.0) as u32 % 100_000);
        let grid = TextStyle::new().font(&self.grid).size(30.0).color(GOLD);
        list.text(&score, top + vec2(0.0, 34.0)).style(&grid.outline(INK, 5.0)).anchor(CENTER);
        caption(list, "a grid and a string of characters", top + vec2(0.0, 60.0));
        list.text("INSERT COIN", top + vec2(0.0, 120.0))
            .font(&self.bmfont)
            .size(30.0)
            .color(MINT)
            .opacity(0.75 + 0.25 * (time * 6.0).cos())
            .anchor(CENTER);
        caption(list, "a BMFont file, with kerning", top + vec2(0.0, 142.0));
    }

    fn transforms(&self, list: &mut DrawList, room: Rect, time: f32) {
        let hub = room.min + vec2(64.0, 88.0);
        list.circle(hub, 58.0, INK);
        for (index, color) in [CORAL, GOLD, MINT, SKY, VIOLET, TEXT].into_iter().enumerate() {
            let angle = time * 0.4 + index as f32 * std::f32::consts::FRAC_PI_3;
            list.text("spin", hub).bold().color(color).anchor(vec2(-0.5, 0.5)).rotation(angle);
        }
        let foot = room.min + vec2(206.0, 52.0);
        let style = TextStyle::new().font(&self.serif).size(30.0).bold();
        let lean = 0.7 * (time * 0.9).sin();
        let mirror = Mat3::from_cols_array(&[1.0, 0.0, 0.0, lean, -0.7, 0.0, foot.x, foot.y, 1.0]);
        let feet = vec2(0.5, 0.82);
        list.transformed_by(mirror, |list| {
            list.text("Lake", Vec2::ZERO).style(&style).color(SKY).opacity(0.45).anchor(feet);
        });
        list.text("Lake", foot).style(&style).color(TEXT).anchor(feet);
        list.transformed(foot + vec2(0.0, 76.0), 4.0 + 1.5 * (time * 1.3).sin(), |list| {
            list.text("sharp", Vec2::ZERO).size(8.0).color(GOLD).anchor(CENTER);
        });
        caption(list, "at any scale", foot + vec2(0.0, 108.0));
    }
}

impl Page for Text {
    fn draw(&self, list: &mut DrawList, time: f32) {
        let room = panel(list, cell(0, 0, 3, 2), "Fonts and scripts");
        self.fonts(list, room);
        let room = panel(list, cell(1, 0, 3, 2), "Wrapping and alignment");
        wrapping(list, room, time);
        let room = panel(list, cell(2, 0, 3, 2), "Spans, icons, reveal and carets");
        self.dialogue(list, room, time);
        let room = panel(list, cell(0, 1, 3, 2), "Outline, shadow and spacing");
        looks(list, room, &self.serif, time);
        let room = panel(list, cell(1, 1, 3, 2), "Bitmap fonts");
        self.bitmaps(list, room, time);
        let room = panel(list, cell(2, 1, 3, 2), "Transforms");
        self.transforms(list, room, time);
    }
}

fn wrapping(list: &mut DrawList, room: Rect, time: f32) {
    let width = 120.0 + 7.0 * time.sin();
    let aligns = [Align::Left, Align::Right, Align::Center, Align::Justify];
    for (index, (align, color)) in aligns.into_iter().zip([SKY, MINT, GOLD, VIOLET]).enumerate() {
        let corner = room.min + vec2(5.0 + (index % 2) as f32 * 140.0, (index / 2) as f32 * 92.0);
        for x in [-4.0, width + 3.0] {
            list.rect(Rect::new(corner.x + x, corner.y, 1.0, 82.0), LINE);
        }
        let style = TextStyle::new().size(12.0).wrap(width).align(align).line_spacing(0.95);
        let name = format!("{align:?}\n");
        let spans = [Span::new(&name).bold().color(color), Span::new(FRENCH)];
        list.rich_text(&spans, corner).style(&style).color(TEXT);
    }
}

fn looks(list: &mut DrawList, room: Rect, serif: &Font, time: f32) {
    let row = |y| vec2(room.center().x, room.min.y + y);
    let title = TextStyle::new().size(46.0).bold().color(GOLD).outline(INK, 4.0);
    list.text("Victory!", row(30.0)).style(&title).shadow(CORAL, vec2(0.0, 4.0)).anchor(CENTER);
    list.text("Hollow", row(92.0))
        .font(serif)
        .size(40.0)
        .bold()
        .color(Color::TRANSPARENT)
        .outline(SKY, 1.5)
        .anchor(CENTER);
    let spacing = 5.0 + 3.0 * (time * 1.2).sin();
    list.text("CHAPTER ONE", row(148.0))
        .size(18.0)
        .color(TEXT)
        .letter_spacing(spacing)
        .anchor(CENTER);
}

fn pixel_sheet() -> osdl::Result<Surface> {
    let mut sheet = Surface::new(4 * PIXEL_ROWS.len() as u32, 6)?;
    sheet.draw(|list| {
        for (index, rows) in PIXEL_ROWS.into_iter().enumerate() {
            for bit in (0..15).filter(|bit| rows << bit & 0o40000 != 0) {
                let corner = vec2((4 * index + bit % 3) as f32, (bit / 3) as f32);
                list.rect(Rect::from_min_size(corner, Vec2::ONE), Color::WHITE);
            }
        }
    });
    Ok(sheet)
}

fn icon(draw: impl FnOnce(&mut DrawList)) -> osdl::Result<Surface> {
    let mut icon = Surface::new(32, 32)?;
    icon.draw(draw);
    Ok(icon)
}

fn coin(list: &mut DrawList) {
    list.circle(Vec2::splat(16.0), 15.0, GOLD);
    list.circle(Vec2::splat(16.0), 10.0, GOLD.mix(CORAL, 0.5)).stroke(3.0);
}

fn heart(list: &mut DrawList, font: &Font) {
    list.text("♥", vec2(16.0, 13.0)).font(font).size(40.0).color(CORAL).anchor(CENTER);
}
