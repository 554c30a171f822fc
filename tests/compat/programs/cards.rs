//! Golf solitaire: menus, saved options, two languages, tweens, a seeded deal, save and continue.

use std::time::Duration;

use osdl::content::Random;
use osdl::data::Format;
use osdl::graphic::{Anchor, Color, Drawing, Gradient, VectorSheet};
use osdl::input::{Key, MouseButton};
use osdl::linear::{Curve, Easing, Rect, Vec2, vec2};
use osdl::sound::{Clip, Tone};
use osdl::{App, Frame, Game, Result, Setup, Texts, Tick, Tween};
use serde::{Deserialize, Serialize};

const ENGLISH: &str = "new = New game\ncontinue = Continue\noptions = Options\nquit = Quit
language = Language\nvolume = Volume\nwrap = Aces go on kings\nback = Back\ndraw = Draw
left = { $count ->\n [0] You win!\n [one] One card left\n *[other] { $count } cards left\n}";
const FRENCH: &str =
    "new = Nouvelle partie\ncontinue = Continuer\noptions = Options\nquit = Quitter
language = Langue\nvolume = Volume\nwrap = As sur les rois\nback = Retour\ndraw = Piocher
left = { $count ->\n [0] Gagné !\n [one] Encore une carte\n *[other] Encore { $count } cartes\n}";
const SUITS: &str = r##"<svg xmlns="http://www.w3.org/2000/svg"><defs>
  <path id="heart" d="M0 22C-44-8-12-36 0-12 12-36 44-8 0 22Z" fill="#c8283c"/>
  <path id="diamond" d="M0-24 18 0 0 24-18 0Z" fill="#c8283c"/>
  <path id="spade" d="M0-24C-42 6-12 26-2 10L-8 24H8L2 10C12 26 42 6 0-24Z"/>
  <g id="club"><circle cy="-12" r="11"/><circle cx="-12" cy="5" r="11"/>
    <circle cx="12" cy="5" r="11"/><circle r="6"/><path d="M0-8-7 24H7Z"/></g>
</defs></svg>"##;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const TAGS: [&str; 2] = ["en", "fr"];
const OPTIONS: &str = "options.toml";
const SAVE: &str = "table.save";
const COLUMNS: usize = 7;
const STOCK: Vec2 = vec2(560.0, 540.0);
const WASTE: Vec2 = vec2(720.0, 540.0);

#[derive(Serialize, Deserialize)]
struct Options {
    language: String,
    volume: f32,
    wrap: bool,
}

/// The piles. A card is its suit times 13, plus its rank.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Table {
    columns: [Vec<usize>; COLUMNS],
    stock: Vec<usize>,
    waste: Vec<usize>,
}

impl Table {
    fn deal(random: &mut Random) -> Self {
        let mut stock: Vec<_> = (0..52).collect();
        random.shuffle(&mut stock);
        let columns = std::array::from_fn(|_| stock.drain(..5).collect());
        Self { columns, waste: stock.split_off(16), stock }
    }

    fn can_play(&self, column: usize, wrap: bool) -> bool {
        self.columns[column].last().zip(self.waste.last()).is_some_and(|(card, top)| {
            let gap = (card % 13).abs_diff(top % 13);
            gap == 1 || (wrap && gap == 12)
        })
    }

    fn top_place(&self, column: usize) -> Vec2 {
        place(column, self.columns[column].len().saturating_sub(1))
    }
}

fn place(column: usize, row: usize) -> Vec2 {
    vec2(220.0 + 140.0 * column as f32, 170.0 + 40.0 * row as f32)
}

fn card_rect(center: Vec2) -> Rect {
    Rect::from_center_size(center, vec2(108.0, 150.0))
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Title,
    Options,
    Table,
}

struct Golf {
    screen: Screen,
    options: Options,
    texts: Texts,
    table: Table,
    cursor: usize,
    places: Vec<Tween<Vec2>>,
    suits: Vec<Drawing>,
    flick: Clip,
    random: Random,
}

impl Golf {
    fn new(setup: &mut Setup) -> Result<Self> {
        let first = Options { language: setup.language().into(), volume: 0.8, wrap: false };
        let options = setup.saves().load(OPTIONS, &Format::settings())?.unwrap_or(first);
        let mut texts = Texts::new(TAGS.into_iter().zip([ENGLISH, FRENCH]))?;
        texts.choose(&options.language);
        let art = VectorSheet::from_svg(SUITS)?;
        Ok(Self {
            screen: Screen::Title,
            options,
            texts,
            table: setup.saves().load(SAVE, &Format::save())?.unwrap_or_default(),
            cursor: 0,
            places: vec![Tween::new(STOCK); 52],
            suits: art.parts().map(|name| art.part(name)).collect::<Result<_, _>>()?,
            flick: Tone::pluck(520.0).length(Duration::from_millis(80)).render(),
            random: Random::new(setup.seed()),
        })
    }

    fn spread(&mut self) {
        self.places.fill(Tween::new(STOCK));
        let (time, easing) = (Duration::from_millis(350), Easing::Out(Curve::Cubic));
        for (column, cards) in self.table.columns.iter().enumerate() {
            for (row, &card) in cards.iter().enumerate() {
                let delay = Duration::from_millis(15) * (row * COLUMNS + column) as u32;
                self.places[card] =
                    Tween::new(STOCK).wait(delay).to(place(column, row), time, easing);
            }
        }
        for &card in &self.table.waste {
            self.places[card] = Tween::new(WASTE);
        }
        self.screen = Screen::Table;
    }

    fn title(&mut self, tick: &mut Tick) -> Result<()> {
        let (resume, deal, options, quit) = tick.ui().menu("title").width(340.0).show(|ui| {
            ui.heading("Golf");
            let has_game = !self.table.waste.is_empty();
            (
                ui.button(&self.texts.get("continue")).enabled(has_game).clicked(),
                ui.button(&self.texts.get("new")).primary().clicked(),
                ui.button(&self.texts.get("options")).clicked(),
                ui.button(&self.texts.get("quit")).clicked(),
            )
        });
        if deal {
            self.table = Table::deal(&mut self.random);
            tick.saves().save(SAVE, &Format::save(), &self.table)?;
        }
        if deal || resume {
            self.spread();
        } else if options {
            self.screen = Screen::Options;
        } else if quit {
            tick.quit();
        }
        Ok(())
    }

    fn settings(&mut self, tick: &mut Tick) -> Result<()> {
        let Self { options, texts, screen, .. } = self;
        let mut chosen = texts.language_index();
        let changed = tick.ui().menu("options").width(520.0).show(|ui| {
            ui.heading(&texts.get("options"));
            let names = ["English", "Français"];
            let mut changed = ui.chooser(&texts.get("language"), &mut chosen, &names).changed();
            changed |=
                ui.slider(&texts.get("volume"), &mut options.volume, 0.0..=1.0, 0.1).changed();
            changed |= ui.toggle(&texts.get("wrap"), &mut options.wrap).changed();
            if ui.button(&texts.get("back")).clicked() || ui.back() {
                *screen = Screen::Title;
            }
            changed
        });
        if changed {
            options.language = TAGS[chosen].into();
            texts.choose(&options.language);
            tick.saves().save(OPTIONS, &Format::settings(), options)?;
        }
        Ok(())
    }

    fn play(&mut self, tick: &mut Tick) -> Result<()> {
        let left: usize = self.table.columns.iter().map(Vec::len).sum();
        let mut draws = false;
        tick.ui().hud("bar").anchor(Anchor::Bottom).show(|ui| {
            ui.row(|ui| {
                ui.label(&self.texts.fill("left", [("count", left.into())]));
                let draw = ui.button(&self.texts.get("draw")).shortcut(Key::Space);
                draws = draw.enabled(!self.table.stock.is_empty()).clicked();
                if ui.button(&self.texts.get("back")).shortcut(Key::Escape).clicked() {
                    self.screen = Screen::Title;
                }
            });
        });
        let input = tick.input();
        let step = isize::from(input.pressed(Key::Right)) - isize::from(input.pressed(Key::Left));
        self.cursor = self.cursor.saturating_add_signed(step).min(COLUMNS - 1);
        let mut plays = input.pressed(Key::Enter);
        for click in input.clicks(MouseButton::Left) {
            draws |= card_rect(STOCK).contains(click);
            let is_hit = |&column: &usize| card_rect(self.table.top_place(column)).contains(click);
            if let Some(column) = (0..COLUMNS).find(is_hit) {
                (self.cursor, plays) = (column, true);
            }
        }
        let card = if plays && self.table.can_play(self.cursor, self.options.wrap) {
            self.table.columns[self.cursor].pop()
        } else {
            self.table.stock.pop_if(|_| draws)
        };
        let Some(card) = card else { return Ok(()) };
        self.table.waste.push(card);
        self.places[card].redirect(WASTE, Duration::from_millis(250), Easing::Out(Curve::Back));
        tick.sound().play(&self.flick).gain(self.options.volume);
        tick.saves().save(SAVE, &Format::save(), &self.table)
    }
}

impl Game for Golf {
    fn update(&mut self, tick: &mut Tick) {
        for place in &mut self.places {
            place.advance(tick.duration());
        }
        let result = match self.screen {
            Screen::Title => self.title(tick),
            Screen::Options => self.settings(tick),
            Screen::Table => self.play(tick),
        };
        tick.or_fail(result);
    }

    fn draw(&self, frame: &mut Frame) {
        let felt = [Color::hex(0x1f7a4d), Color::hex(0x0b3322)];
        let area = frame.area();
        frame.rect(area, Gradient::radial(area.center(), 800.0, felt));
        if self.screen != Screen::Table {
            return;
        }
        frame.rounded_rect(card_rect(STOCK), 10.0, Color::hex(0x27407a));
        frame.rounded_rect(card_rect(STOCK).grown(-7.0), 6.0, Color::WHITE).stroke(2.0);
        frame
            .text(&self.texts.number(self.table.stock.len()), STOCK)
            .size(40.0)
            .anchor(Anchor::Center);
        let cursor = card_rect(self.table.top_place(self.cursor)).grown(6.0);
        frame.rounded_rect(cursor, 15.0, Color::GOLD).stroke(4.0);
        for &card in self.table.columns.iter().flatten().chain(&self.table.waste) {
            let (rect, suit) = (card_rect(self.places[card].value()), &self.suits[card / 13]);
            frame.rounded_rect(rect, 10.0, Color::hex(0xfdfaf0));
            frame.rounded_rect(rect, 10.0, Color::GRAY).stroke(1.0);
            frame.text(RANKS[card % 13], rect.min + vec2(10.0, 2.0)).size(26.0).color(Color::BLACK);
            suit.draw(frame, rect.min + vec2(88.0, 20.0)).scale(0.5);
            suit.draw(frame, rect.center() + vec2(0.0, 14.0));
        }
    }
}

pub fn main() -> Result<()> {
    App::from_args("Golf").id("org.example.golf").run(Golf::new)
}

#[cfg(test)]
mod tests {
    use osdl::{Harness, data::Store};

    use super::*;

    fn launch(store: &Store) -> Result<Harness<Golf>> {
        Harness::new(App::new("Golf").seed(7).store(store.clone()), Golf::new)
    }

    #[test]
    fn only_neighbouring_ranks_are_played_and_the_game_continues() -> Result<()> {
        let store = Store::in_memory();
        let mut test = launch(&store)?;
        test.click("New game");
        assert_eq!(test.game().table, Table::deal(&mut Random::new(7)));
        for _ in 0..4 {
            for column in 0..COLUMNS {
                let mut expected = test.game().table.clone();
                let place = expected.top_place(column);
                let top = expected.waste[expected.waste.len() - 1] % 13;
                let card = expected.columns[column].pop_if(|card| (*card % 13).abs_diff(top) == 1);
                expected.waste.extend(card);
                assert_eq!(test.click_at(place).game().table, expected);
            }
            test.tap(Key::Space);
        }
        let table = test.game().table.clone();
        assert_eq!(table.stock.len(), 12);
        assert!(table.waste.len() > 5);

        let mut again = launch(&store)?;
        assert_eq!(again.click("Continue").game().table, table);
        assert!(
            again.labels().contains(&format!("{} cards left", 40 - table.waste.len()).as_str())
        );
        Ok(())
    }

    #[test]
    fn the_last_card_wins() -> Result<()> {
        let mut test = launch(&Store::in_memory())?;
        let title = test.frame();
        let table = &mut test.click("New game").game_mut().table;
        *table = Table { waste: vec![4], ..Table::default() };
        table.columns[1].push(5);
        assert!(test.tap(Key::Right).labels().contains(&"One card left"));
        assert!(test.tap(Key::Enter).step().labels().contains(&"You win!"));
        assert!(test.frame() != title);
        test.finish()
    }

    #[test]
    fn options_are_changed_by_keyboard_and_kept() -> Result<()> {
        let store = Store::in_memory();
        let mut test = launch(&store)?;
        test.click("Options");
        for key in [Key::Right, Key::Down, Key::Left, Key::Down, Key::Enter, Key::Escape] {
            test.tap(key);
        }
        let again = launch(&store)?;
        assert_eq!(again.labels(), ["Golf", "Continuer", "Nouvelle partie", "Options", "Quitter"]);
        let Golf { options, texts, .. } = again.game();
        assert!(options.wrap && (options.volume - 0.7).abs() < 1e-6);
        assert!(texts.missing().is_empty());
        Ok(())
    }
}
