//! The first screen: the collections, and the levels of one of them.

use std::collections::BTreeMap;

use osdl::graphic::{Align, Surface};
use osdl::linear::{Vec2, vec2};
use osdl::ui::{Anchor, Icon, Ui};
use osdl::{Frame, Scene, Texts, Tick};

use super::controls::Action;
use super::help::Help;
use super::hud::{self, fitted, shortened};
use super::new_level::NewLevel;
use super::options::Options;
use super::{Next, Shared, faded};
use crate::collection::Entry;
use crate::level_file;
use crate::library::Source;
use crate::saved::Score;
use crate::view::thumbnail;

// In logical pixels. The screen is this wide, in the middle of a wider window.
const WIDTH: f32 = 1240.0;
const SIDE_WIDTH: f32 = 300.0;
const THUMBNAIL: Vec2 = vec2(184.0, 121.0);
/// Far more than show at once.
const MOST_THUMBNAILS: usize = 256;

pub struct Browser {
    source: Source,
    /// How many of its levels are solved, and how many can be played.
    tally: (usize, usize),
    /// The index of the level that the focus starts on.
    current: usize,
    /// By index, for this many device pixels to a logical one.
    thumbnails: (f32, BTreeMap<usize, Surface>),
    /// That of the widgets as the player left them, until they are declared again under a menu.
    language: Option<String>,
}

impl Browser {
    /// With no `source`, it opens where the player last played.
    pub fn new(shared: &Shared, source: Option<Source>) -> Self {
        let last =
            Some(shared.settings.collection).filter(|it| shared.library.shelves.contains_key(it));
        let source = source.or(last).unwrap_or(Source::BuiltIn);
        let (shelf, settings) = (shared.shelf(source), &shared.settings);
        let played = settings.level.checked_sub(1).filter(|_| settings.collection == source);
        let current = played.filter(|&index| index < shelf.keys.len()).unwrap_or(0);
        Self {
            source,
            tally: shelf.tally(&shared.progress),
            current,
            thumbnails: Default::default(),
            language: None,
        }
    }

    fn run(&mut self, shared: &mut Shared, tick: &mut Tick) -> Option<Next> {
        self.language = Some(shared.texts.language().into());
        shared.backdrop.clock += f64::from(tick.seconds());
        if self.thumbnails.0 != tick.pixel_scale() || self.thumbnails.1.len() > MOST_THUMBNAILS {
            self.thumbnails = (tick.pixel_scale(), BTreeMap::new());
        }
        let next = self.side(shared, tick);
        if let Some(index) = self.levels(shared, tick.ui()) {
            return shared.play(self.source, index);
        }
        if let Some(text) = tick.input().pasted() {
            return shared.open_pasted(text);
        }
        next.or(tick.actions::<Action>().pressed(Action::Help).then(|| Next::push(Help))).map(faded)
    }

    fn side(&mut self, shared: &Shared, tick: &mut Tick) -> Option<Next> {
        let (texts, mut next, mut quits) = (&shared.texts, None, false);
        let place = corner(tick.size()) + Vec2::Y * 84.0;
        tick.ui().menu("side").anchor(Anchor::TopLeft).at(place).width(SIDE_WIDTH).show(|ui| {
            for (&source, shelf) in &shared.library.shelves {
                let button = ui.button(&fitted(ui, &shelf.name(source, texts), 1.0, 216.0));
                if button.selected(source == self.source).clicked() {
                    *self = Self {
                        thumbnails: (self.thumbnails.0, BTreeMap::new()),
                        ..Self::new(shared, Some(source))
                    };
                }
            }
            if let Some(skipped) = shared.shelf(self.source).skipped(texts) {
                ui.label(&shortened(&skipped, 140)).bad().scale(0.8).align(Align::Center);
            }
            ui.label(&texts.get("drop-a-file")).muted().scale(0.8).align(Align::Center);
            ui.separator();
            if ui.button(&texts.get("new-level")).icon(Icon::Plus).clicked() {
                next = Some(Next::push(NewLevel::default()));
            }
            if ui.button(&texts.get("options")).icon(Icon::Gear).clicked() {
                next = Some(Next::push(Options));
            }
            if ui.button(&texts.get("controls")).clicked() {
                next = Some(Next::push(Help));
            }
            quits = ui.button(&texts.get("quit")).clicked();
        });
        if quits {
            tick.quit();
        }
        next
    }

    /// Returns the index of the level that was chosen.
    fn levels(&mut self, shared: &Shared, ui: &mut Ui) -> Option<usize> {
        let (texts, shelf, (solved, all)) = (&shared.texts, shared.shelf(self.source), self.tally);
        let (place, width) = (corner(ui.size()) + Vec2::X * WIDTH, WIDTH - SIDE_WIDTH - 16.0);
        let (rows, mut chosen) = (((ui.size().y - 130.0) / 193.0) as usize, None);
        ui.menu("levels").anchor(Anchor::TopRight).at(place).width(width).show(|ui| {
            ui.row(|ui| {
                ui.label(&fitted(ui, &shelf.name(self.source, texts), 1.5, 520.0))
                    .bold()
                    .scale(1.5)
                    .grow();
                let tally = format!("{solved} / {all}");
                let bar = ui.progress(&texts.get("solved"), solved as f32 / all.max(1) as f32);
                bar.shown_as(&tally).width(290.0);
            });
            let grid = ui.grid(self.source as u8, shelf.keys.len().max(4), 4).rows(rows);
            grid.start_at(self.current).show(|ui, index| {
                if index < shelf.keys.len() && self.card(shared, ui, index) {
                    chosen = Some(index);
                }
            });
        });
        chosen
    }

    fn card(&mut self, shared: &Shared, ui: &mut Ui, index: usize) -> bool {
        let (texts, shelf) = (&shared.texts, shared.shelf(self.source));
        let (entry, caption) = (&shelf.collection.entries[index], shelf.caption(index, texts));
        let record = shared.progress.of(&shelf.keys[index]);
        let [fewest_moves, fewest_pushes] =
            [&record.fewest_moves, &record.fewest_pushes].map(|lurd| Score::of(lurd));
        let (scale, thumbnails) = (self.thumbnails.0, &mut self.thumbnails.1);
        let short = fitted(ui, &caption, 0.85, THUMBNAIL.x);
        let card = ui.card(&caption, |ui| {
            match &entry.level {
                Ok(level) => {
                    let make = || thumbnail(level, THUMBNAIL * scale);
                    ui.picture(thumbnails.entry(index).or_insert_with(make), THUMBNAIL);
                }
                Err(fault) => {
                    let cause = shortened(&level_file::locate(entry, *fault, texts), 110);
                    ui.label(&cause)
                        .scale(0.75)
                        .align(Align::Center)
                        .width(THUMBNAIL.x)
                        .height(THUMBNAIL.y);
                }
            }
            ui.label(&short).bold().scale(0.85).align(Align::Center);
            let state = match fewest_moves {
                _ if !record.game.is_empty() => ui
                    .label(&texts.fill("in-progress", [("count", record.game.len().into())]))
                    .primary(),
                Some(best) => ui.label(&hud::score(best, texts)).good(),
                None => ui.label(&size(entry, texts)).muted(),
            };
            state.scale(0.75).align(Align::Center);
        });
        let mut tip: Vec<_> =
            (short != caption).then(|| shortened(&caption, 200)).into_iter().collect();
        if let Some(other) = fewest_pushes.filter(|&other| Some(other) != fewest_moves) {
            tip.push(texts.fill("fewest-pushes", [("score", hud::score(other, texts).into())]));
        }
        card.selected(record.is_solved())
            .tooltip(&tip.join("\n"))
            .enabled(entry.level.is_ok())
            .clicked()
    }
}

impl Scene<Shared> for Browser {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.run(shared, tick).unwrap_or_else(Next::stay)
    }

    fn update_covered(&mut self, shared: &mut Shared, tick: &mut Tick) {
        self.language.take_if(|language| language != shared.texts.language());
        if self.language.is_none() {
            self.side(shared, tick);
            self.levels(shared, tick.ui());
        }
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.backdrop.draw(frame);
        let place = corner(frame.size()) + vec2((SIDE_WIDTH - 264.0) / 2.0, 8.0);
        shared.ornaments.logo(frame, place);
    }
}

fn corner(size: Vec2) -> Vec2 {
    vec2(((size.x - WIDTH) / 2.0).round(), 20.0)
}

fn size(entry: &Entry, texts: &Texts) -> String {
    let blanks = [("columns", entry.columns), ("rows", entry.rows), ("boxes", entry.boxes)];
    texts.fill("level-size", blanks.map(|(name, count)| (name, count.into())))
}
