//! A list of chapters beside a text that scrolls.

use osdl::{
    Result, Texts,
    graphic::{Color, Surface},
    linear::{Rect, Vec2},
    ui::{Icon, Ui},
};

const CHAPTERS: [&str; 2] = ["digging", "controls"];

pub struct Manual {
    chapter: usize,
    emblem: Surface,
}

impl Manual {
    pub fn new() -> Result<Self> {
        let mut emblem = Surface::new(192, 192)?;
        emblem.draw(|list| {
            list.circle(Vec2::splat(96.0), 94.0, Color::hex(0x77739c));
            Icon::Star.draw(list, Rect::new(24.0, 20.0, 144.0, 144.0), Color::GOLD);
        });
        Ok(Self { chapter: 0, emblem })
    }

    /// Returns whether the player leaves.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        ui.menu("manual").width(760.0).show(|ui| {
            ui.heading(&texts.get("manual"));
            ui.row(|ui| {
                ui.column(|ui| {
                    ui.picture(&self.emblem, Vec2::splat(96.0));
                    ui.list("chapters", CHAPTERS.len()).show(|ui, index| {
                        let name = texts.get(CHAPTERS[index]);
                        if ui.button(&name).selected(index == self.chapter).clicked() {
                            self.chapter = index;
                        }
                    });
                })
                .width(200.0);
                ui.gap(8.0);
                let text = texts.get(&format!("{}.text", CHAPTERS[self.chapter]));
                ui.scroll(self.chapter, |ui| _ = ui.label(&text)).height(230.0);
            });
            ui.button(&texts.get("back")).icon(Icon::Left).clicked() || ui.back()
        })
    }
}
