//! Every widget, by mouse, keyboard and pad: a title, a thousand sectors, a patch to dig,
//! options and a manual, in English and French.

mod manual;
mod options;
mod sector;

use std::time::Duration;

use manual::Manual;
use options::Options;
use osdl::{
    App, Frame, Game, Setup, Texts, Tick,
    graphic::{Align, Color, Gradient},
    linear::{IVec2, Rect, Vec2, vec2},
    sound::{Bus, Tone},
    ui::{Anchor, Cue, Icon, Ui},
};
use sector::Sector;

const SECTORS: usize = 1000;

#[derive(Clone, Copy)]
enum Screen {
    Title,
    Sectors,
    Digging,
    Options,
    Manual,
}

struct Menu {
    screen: Screen,
    quitting: bool,
    texts: Texts,
    options: Options,
    manual: Manual,
    effects: Bus,
    sector: Sector,
    cursor: IVec2,
    /// How many sectors are dug out.
    explored: usize,
}

impl Menu {
    fn title(&mut self, ui: &mut Ui) {
        let texts = &self.texts;
        ui.menu("title").bare().anchor(Anchor::Left).at(vec2(130.0, 340.0)).show(|ui| {
            ui.heading(&texts.get("title")).scale(2.8);
            if !self.options.name.is_empty() {
                let name = [("name", self.options.name.as_str().into())];
                ui.label(&texts.fill("welcome", name)).align(Align::Center);
            }
            ui.gap(12.0);
            if ui.button(&texts.get("play")).icon(Icon::Play).primary().clicked() {
                self.screen = Screen::Sectors;
            }
            if ui.button(&texts.get("options")).icon(Icon::Gear).clicked() {
                self.screen = Screen::Options;
            }
            if ui.button(&texts.get("manual")).clicked() {
                self.screen = Screen::Manual;
            }
            self.quitting |= ui.button(&texts.get("quit")).clicked() || ui.back();
        });
    }

    fn sectors(&mut self, ui: &mut Ui) {
        let texts = &self.texts;
        ui.menu("sectors").show(|ui| {
            ui.heading(&texts.get("sectors"));
            ui.grid("all", SECTORS, 5).rows(3).start_at(self.sector.index).show(|ui, index| {
                let (sector, open) = (Sector::new(index), index <= self.explored);
                let name = texts.fill("sector", [("number", (index + 1).into())]);
                let mut card = ui.card(&name, |ui| {
                    ui.canvas(vec2(128.0, 80.0), move |list, rect| {
                        sector.preview(list, rect, open)
                    });
                    ui.label(&name).scale(0.85).align(Align::Center);
                });
                if !open {
                    card = card.tooltip(&texts.fill("locked", [("number", index.into())]));
                }
                if card.selected(index < self.explored).enabled(open).clicked() {
                    (self.sector, self.screen) = (sector, Screen::Digging);
                }
            });
            ui.row(|ui| {
                if ui.button(&texts.get("back")).icon(Icon::Left).clicked() || ui.back() {
                    self.screen = Screen::Title;
                }
                ui.spacer();
                ui.progress(&texts.get("explored"), self.explored as f32 / SECTORS as f32)
                    .shown_as(&format!("{} / {SECTORS}", self.explored));
            });
        });
    }

    fn digging(&mut self, ui: &mut Ui) {
        let (texts, sector) = (&self.texts, &mut self.sector);
        ui.hud("ore").anchor(Anchor::Top).show(|ui| {
            ui.row(|ui| {
                ui.icon(Icon::Star).primary();
                ui.progress(&texts.get("ore"), sector.progress()).good();
                ui.separator();
                if ui.icon_button(Icon::Restart, &texts.get("restart")).clicked() {
                    *sector = Sector::new(sector.index);
                }
                if ui.icon_button(Icon::Close, &texts.get("back")).clicked() {
                    self.screen = Screen::Sectors;
                }
            });
        });
        ui.menu("ground").at(vec2(640.0, 410.0)).show(|ui| {
            let ground = ui.area(&texts.get("ground"), Sector::SIZE.as_vec2() * 72.0);
            let ground = ground.keep_arrows(true);
            let pointed = ground.pointer().filter(|_| ground.is_held());
            let cell = pointed.map_or(self.cursor + ground.steps(), |at| (at / 72.0).as_ivec2());
            self.cursor = cell.clamp(IVec2::ZERO, Sector::SIZE - 1);
            if ground.clicked() || ground.is_held() {
                sector.dig(self.cursor);
            }
            let (sector, cursor) = (*sector, self.cursor);
            ground.paint(move |list, rect| sector.draw(list, rect, Some(cursor)));
            ui.label(&texts.get("ore.hint")).muted().align(Align::Center);
        });
        if sector.progress() == 1.0 {
            self.explored = self.explored.max(sector.index + 1);
        }
        if ui.back() {
            self.screen = Screen::Sectors;
        }
    }

    fn options(&mut self, tick: &mut Tick) -> osdl::Result<()> {
        let before = self.options.clone();
        if self.options.show(tick.ui(), &self.texts) {
            self.screen = Screen::Title;
        }
        if self.options != before {
            self.options.apply(tick, &mut self.texts, &self.effects);
            self.options.save(tick)?;
        }
        Ok(())
    }
}

impl Game for Menu {
    fn update(&mut self, tick: &mut Tick) {
        match self.screen {
            Screen::Title => self.title(tick.ui()),
            Screen::Sectors => self.sectors(tick.ui()),
            Screen::Digging => self.digging(tick.ui()),
            Screen::Options => self.options(tick).unwrap_or_else(|error| tick.fail(error)),
            Screen::Manual => {
                if self.manual.show(tick.ui(), &self.texts) {
                    self.screen = Screen::Title;
                }
            }
        }
        // Closing the window asks too, but only once.
        if tick.is_closing() && !self.quitting {
            tick.stay_open();
            self.quitting = true;
        }
        if self.quitting {
            let [title, text, yes, no] =
                ["quit.title", "quit.text", "quit", "quit.stay"].map(|name| self.texts.get(name));
            match tick.ui().confirm(&title, &text, &yes, &no) {
                Some(true) => tick.quit(),
                Some(false) => self.quitting = false,
                None => {}
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let size = frame.size();
        let night = [Color::hex(0x0b1030), Color::hex(0x4a3a7a)];
        frame
            .rect(Rect::from_min_size(Vec2::ZERO, size), Gradient::linear(Vec2::ZERO, size, night));
        for star in 0..120 {
            let place = (vec2(0.7549, 0.5698) * (star * star) as f32).fract() * size;
            frame.circle(place, 0.8 + (star % 3) as f32 * 0.4, Color::WHITE.with_opacity(0.6));
        }
        let moon = vec2(1040.0, 560.0);
        let rock = [Color::hex(0xe6e2f2), Color::hex(0x6f6a96)];
        frame.circle(moon, 380.0, Gradient::radial(moon - 190.0, 620.0, rock));
        for (x, y, radius) in [(-170.0, -130.0, 62.0), (70.0, -220.0, 38.0), (40.0, 10.0, 84.0)] {
            frame.circle(moon + vec2(x, y), radius, Color::hex(0x3c3766).with_opacity(0.2));
        }
    }
}

fn start(setup: &mut Setup) -> osdl::Result<Menu> {
    let effects = setup.sound().bus().build()?;
    let blip = |tone: Tone| tone.length(Duration::from_millis(60)).gain(0.3).render();
    let sounds = [
        (Cue::Focus, Tone::sine(660.0)),
        (Cue::Press, Tone::triangle(520.0).sweep_to(1040.0)),
        (Cue::Change, Tone::triangle(880.0)),
        (Cue::Type, Tone::noise(3000.0)),
        (Cue::Refuse, Tone::square(140.0)),
        (Cue::Back, Tone::triangle(620.0).sweep_to(310.0)),
    ];
    setup.set_ui_sounds(&effects, sounds.map(|(cue, tone)| (cue, blip(tone))));

    let mut texts = Texts::new([("en", include_str!("en.ftl")), ("fr", include_str!("fr.ftl"))])?;
    texts.choose(setup.language());
    let options = Options::load(setup, texts.language())?;
    options.apply(setup, &mut texts, &effects);
    let (screen, sector, cursor) = (Screen::Title, Sector::new(0), IVec2::ZERO);
    let manual = Manual::new()?;
    Ok(Menu {
        screen,
        manual,
        quitting: false,
        texts,
        options,
        effects,
        sector,
        cursor,
        explored: 0,
    })
}

fn main() -> osdl::Result<()> {
    App::from_args("Moon Miner").id("osdl-menu").run(start)
}
