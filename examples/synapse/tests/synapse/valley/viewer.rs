//! The world's view alone, with no HUD, and eyes to find the sheets' parts in it.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::{Mutex, OnceLock};

use osdl::graphic::{Color, Surface, VectorSheet};
use osdl::linear::{IVec2, Rect, Vec2, ivec2, vec2};
use osdl::{App, Assets, Frame, Harness, Texts, Tick};
use osdl_synapse::Synapse;
use osdl_synapse::look::Look;
use osdl_synapse::rules::{Game, Intent};
use osdl_synapse::view::{Art, Overlay, WorldView};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub colour_blind: bool,
    pub dyslexic: bool,
    pub french: bool,
    /// The game's own 1280×720, and not a smaller view that is quicker to draw.
    pub wide: bool,
    pub prompts: bool,
    pub guide: Option<Vec2>,
}

pub struct World {
    game: Game,
    view: WorldView,
    texts: Texts,
    look: Look,
    options: Options,
    intent: Rc<Cell<Intent>>,
}

impl osdl::Game for World {
    fn update(&mut self, tick: &mut Tick) {
        self.game.step(self.intent.get());
        self.view.update(&self.game, self.game.events(), tick.duration(), tick.size());
    }

    fn draw(&self, frame: &mut Frame) {
        let Self { texts, look, options: Options { prompts, guide, .. }, .. } = self;
        let (prompts, guide) = (*prompts, *guide);
        let overlay = Overlay { texts, look, carry_key: "Space", use_key: "E", prompts, guide };
        self.view.draw(&self.game, frame, &overlay);
    }
}

/// Read once for all the tests.
pub fn art(assets: &Assets) -> &'static Art {
    static ART: OnceLock<Art> = OnceLock::new();
    ART.get_or_init(|| Art::load(assets).unwrap())
}

pub struct Viewer {
    pub harness: Harness<World>,
    intent: Rc<Cell<Intent>>,
}

impl Viewer {
    pub fn new(game: Game) -> Self {
        Self::with(game, Options::default())
    }

    pub fn with(game: Game, options: Options) -> Self {
        let intent = Rc::new(Cell::new(Intent::default()));
        let (width, height) = if options.wide { (1280, 720) } else { (760, 480) };
        let app = Synapse::configure(App::new("Valley")).size(width, height);
        let harness = Harness::new(app, |setup| {
            let mut texts = Texts::load(setup.assets(), "text", &["en", "fr"])?;
            texts.choose(if options.french { "fr" } else { "en" });
            let view = WorldView::new(art(setup.assets()), &game, setup.size());
            let look = Look::new(options.colour_blind, options.dyslexic);
            Ok(World { game, view, texts, look, options, intent: intent.clone() })
        });
        Self { harness: harness.unwrap(), intent }
    }

    pub fn game(&self) -> &Game {
        &self.harness.game().game
    }

    /// Plays `intent` for so many ticks, and goes on with its heading.
    pub fn play(&mut self, intent: Intent, ticks: u64) -> &mut Self {
        self.intent.set(intent);
        self.harness.run(ticks);
        self.intent.set(Intent { heading: intent.heading, ..Intent::default() });
        self
    }

    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        self.harness.run(ticks);
        self
    }

    pub fn press_space(&mut self) -> &mut Self {
        self.play(Intent { carry: true, ..Intent::default() }, 1)
    }

    pub fn to_screen(&self, cells: Vec2) -> Vec2 {
        self.harness.game().view.to_screen(cells)
    }

    /// The part that is the best match within `slack` pixels of a place in cells, moved by `offset`
    /// pixels, if any is a good one.
    pub fn find(&mut self, parts: &Parts, cells: Vec2, offset: Vec2, slack: i32) -> Option<String> {
        parts.find(&self.harness.frame(), self.to_screen(cells) + offset, slack)
    }

    /// What shows at `place` in six frames that are `every` ticks apart. One of `parts` always must.
    pub fn film(
        &mut self,
        parts: &Parts,
        every: u64,
        slack: i32,
        place: impl Fn(&Game) -> Vec2,
    ) -> BTreeSet<String> {
        let shot = |_| {
            let place = place(self.wait(every).game());
            self.find(parts, place, Vec2::ZERO, slack).expect("one of the parts shows")
        };
        (0..6).map(shot).collect()
    }
}

/// The opaque pixels of some parts, from their origins.
pub struct Parts(Vec<(String, Vec<(IVec2, Color)>)>);

impl Parts {
    /// Those of `assets/art/SHEET.svg` whose names start with `prefix`.
    pub fn of(sheet: &str, prefix: &str) -> Self {
        let path = format!("{}/assets/art/{sheet}.svg", env!("CARGO_MANIFEST_DIR"));
        static SHEETS: Mutex<BTreeMap<String, VectorSheet>> = Mutex::new(BTreeMap::new());
        let parse =
            |path: &String| VectorSheet::from_svg(&std::fs::read_to_string(path).unwrap()).unwrap();
        let sheet = SHEETS.lock().unwrap().entry(path).or_insert_with_key(parse).clone();
        let read = |name: &str| {
            let part = sheet.part(name).unwrap();
            let area = Rect { min: part.bounds().min.floor(), max: part.bounds().max.ceil() };
            let picture = part.surface(area, 1.0);
            let opaque = pixels(&picture).filter(|(_, color)| color.a == 255);
            (name.to_owned(), opaque.map(|(at, it)| (at + area.min.as_ivec2(), it)).collect())
        };
        let parts: Vec<_> = sheet.parts().filter(|it| it.starts_with(prefix)).map(read).collect();
        assert!(!parts.is_empty(), "no part is named {prefix}...");
        Self(parts)
    }

    /// Leaves out what other parts cover.
    pub fn only(mut self, shows: impl Fn(IVec2) -> bool) -> Self {
        self.0.iter_mut().for_each(|part| part.1.retain(|pixel| shows(pixel.0)));
        self.0.retain(|part| !part.1.is_empty());
        self
    }

    pub fn mirrored(mut self) -> Self {
        self.0.iter_mut().flat_map(|part| &mut part.1).for_each(|it| it.0.x = -1 - it.0.x);
        self
    }

    pub fn find(&self, frame: &Surface, origin: Vec2, slack: i32) -> Option<String> {
        let shifts = (-slack..=slack).flat_map(|y| (-slack..=slack).map(move |x| ivec2(x, y)));
        let mut best: Option<(f32, &String)> = None;
        for origin in shifts.map(|shift| origin.round().as_ivec2() + shift) {
            for (name, pixels) in &self.0 {
                let error = |&(at, color): &(IVec2, Color)| {
                    let seen = frame.pixel((origin + at).x as u32, (origin + at).y as u32);
                    seen.map_or(255.0, |seen| distance(seen, color))
                };
                let glance = pixels.iter().step_by(pixels.len() / 24 + 1);
                if glance.len() as f32 * 2.0 * TOLERANCE < glance.map(error).sum() {
                    continue;
                }
                let mean = pixels.iter().map(error).sum::<f32>() / pixels.len() as f32;
                // Of two that match, the larger explains more.
                let score = mean - pixels.len() as f32 * 1e-4;
                if mean < TOLERANCE && best.is_none_or(|best| score < best.0) {
                    best = Some((score, name));
                }
            }
        }
        best.map(|best| best.1.clone())
    }
}

/// The mean difference that a match may have: enough for a cloud's shadow.
const TOLERANCE: f32 = 24.0;

/// The greatest difference of a channel.
pub fn distance(a: Color, b: Color) -> f32 {
    f32::from(a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)))
}

pub fn pixels(picture: &Surface) -> impl Iterator<Item = (IVec2, Color)> {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    places.map(|(x, y)| (ivec2(x as i32, y as i32), picture.pixel(x, y).unwrap()))
}

/// How many pixels of `area` differ plainly between two frames.
pub fn changed(before: &Surface, after: &Surface, area: Rect) -> usize {
    let (min, max) = (area.min.as_uvec2(), area.max.as_uvec2());
    let places = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
    let differ = |&(x, y): &(u32, u32)| {
        distance(before.pixel(x, y).unwrap(), after.pixel(x, y).unwrap()) > TOLERANCE
    };
    places.filter(differ).count()
}

pub fn square(center: Vec2, side: f32) -> Rect {
    Rect::from_center_size(center, vec2(side, side))
}

/// Open grass south of the hub, with room to walk each way.
pub const MEADOW: Vec2 = vec2(25.5, 29.5);
/// The deposit east of the hub.
pub const DEPOSIT: Vec2 = vec2(29.5, 22.5);
