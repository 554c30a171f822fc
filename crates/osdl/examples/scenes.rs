//! A loading bar, a title, a level and a pause menu, with transitions between them.
//!
//! With `--features watch`, edit a picture of `trailer/pictures` while it runs.

use std::time::{Duration, SystemTime};

use osdl::content::Random;
use osdl::data::Handle;
use osdl::graphic::{Color, Gradient, Surface, Transition};
use osdl::input::Key;
use osdl::linear::{Curve, Easing, Vec2, vec2};
use osdl::ui::Anchor;
use osdl::{App, Frame, Job, Next, Scene, Scenes, Setup, Slice, Tick, Tween};

const QUICK: Duration = Duration::from_millis(180);
const SLOW: Duration = Duration::from_millis(600);

/// What the scenes share.
#[derive(Default)]
pub(crate) struct Story {
    pub(crate) best: u32,
    /// Everyone gets the same sparks on the same day.
    day: u64,
}

struct Loading {
    pictures: Job<osdl::Result<()>>,
    day: Job<u64>,
}

pub(crate) struct Title(Handle<Surface>);

pub(crate) struct Level {
    backdrop: Handle<Surface>,
    random: Random,
    /// The firefly, before and after the last tick.
    was: Vec2,
    pub(crate) is: Vec2,
    spark: Tween<Vec2>,
    score: u32,
}

pub(crate) struct Pause;

impl Scene<Story> for Loading {
    fn update(&mut self, story: &mut Story, tick: &mut Tick) -> Next<Story> {
        tick.ui().progress("Loading", self.pictures.progress());
        story.day = self.day.take().unwrap_or(story.day);
        match self.day.is_done().then(|| self.pictures.take()).flatten() {
            Some(loaded) => go(loaded.and_then(|()| Title::new(tick)), tick),
            None => Next::stay(),
        }
    }

    fn draw(&self, _: &Story, _frame: &mut Frame) {}
}

impl Title {
    fn new(tick: &Tick) -> osdl::Result<Self> {
        tick.assets().get("keep.svg").map(Self)
    }
}

impl Scene<Story> for Title {
    fn update(&mut self, story: &mut Story, tick: &mut Tick) -> Next<Story> {
        let mut fullscreen = tick.is_fullscreen();
        let [play, quit] = tick.ui().menu("title").show(|ui| {
            ui.heading("Firefly");
            ui.label(&format!("Best: {}", story.best)).muted();
            let play = ui.button("Play").primary().clicked();
            ui.toggle("Full screen", &mut fullscreen);
            [play, ui.button("Quit").clicked()]
        });
        tick.set_fullscreen(fullscreen);
        match (play, quit) {
            (true, _) => go(Level::new(story, tick), tick),
            (_, true) => Next::pop(),
            _ => Next::stay(),
        }
    }

    fn draw(&self, _: &Story, frame: &mut Frame) {
        frame.sprite(&self.0.get(), Vec2::ZERO);
    }
}

impl Level {
    fn new(story: &Story, tick: &Tick) -> osdl::Result<Self> {
        let (backdrop, is) = (tick.assets().get("forest.svg")?, tick.size() / 2.0);
        let spark = Tween::new(is + vec2(200.0, 0.0));
        Ok(Self { backdrop, random: Random::new(story.day), was: is, is, spark, score: 0 })
    }
}

impl Scene<Story> for Level {
    fn update(&mut self, story: &mut Story, tick: &mut Tick) -> Next<Story> {
        self.was = self.is;
        self.is += tick.input().direction() * 420.0 * tick.seconds();
        self.is = self.is.clamp(Vec2::ZERO, tick.size());
        self.spark.advance(tick.duration());
        if self.spark.is_done() && self.is.distance(self.spark.value()) < 30.0 {
            let place = vec2(self.random.range(0.1..0.9), self.random.range(0.2..0.9));
            self.spark.redirect(place * tick.size(), SLOW, Easing::Out(Curve::Back));
            self.score += 1;
            story.best = story.best.max(self.score);
        }
        tick.check_state(&self.score);
        let score = format!("Sparks: {}    Arrows to fly, Escape to pause", self.score);
        tick.ui().hud("score").anchor(Anchor::TopLeft).show(|ui| _ = ui.label(&score));
        if tick.is_closing() || tick.input().pressed(Key::Escape) {
            tick.stay_open();
            return Next::push(Pause).with(Transition::cross_fade(), QUICK);
        }
        Next::stay()
    }

    fn update_covered(&mut self, _: &mut Story, _: &mut Tick) {
        self.was = self.is;
    }

    fn draw(&self, _: &Story, frame: &mut Frame) {
        frame.sprite(&self.backdrop.get(), Vec2::ZERO);
        let firefly = frame.between(self.was, self.is);
        for (at, size, color) in [(self.spark.value(), 6.0, 0x9fe8ff), (firefly, 10.0, 0xffe27a)] {
            let glow = [0.7, 0.0].map(|opacity| Color::hex(color).with_opacity(opacity));
            frame.circle(at, 6.0 * size, Gradient::radial(at, 6.0 * size, glow));
            frame.circle(at, size, Color::WHITE);
        }
    }
}

impl Scene<Story> for Pause {
    fn update(&mut self, _: &mut Story, tick: &mut Tick) -> Next<Story> {
        let [resume, leave] = tick.ui().menu("pause").show(|ui| {
            ui.heading("Paused");
            [ui.button("Resume").primary().clicked() || ui.back(), ui.button("Give up").clicked()]
        });
        match (resume, leave) {
            (true, _) => Next::pop().with(Transition::cross_fade(), QUICK),
            (_, true) => go(Title::new(tick), tick),
            _ => Next::stay(),
        }
    }

    fn draw(&self, _: &Story, frame: &mut Frame) {
        let all = frame.visible_rect();
        frame.rect(all, Color::BLACK.with_opacity(0.5));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Leaves every scene for `scene`, if it could be made.
fn go(scene: osdl::Result<impl Scene<Story>>, tick: &mut Tick) -> Next<Story> {
    let next = scene.map(|scene| Next::restart(scene).with(Transition::fade(Color::BLACK), SLOW));
    next.map_err(|error| tick.fail(error)).unwrap_or_else(|()| Next::stay())
}

pub(crate) fn start(setup: &mut Setup) -> osdl::Result<Scenes<Story>> {
    let icon = setup.assets().get::<Surface>("keep.svg")?.get().cropped(790, 60, 256, 256);
    setup.set_icon(&icon);
    let wanted = setup.assets().prefetch().with::<Surface>(["keep.svg", "forest.svg"]);
    let pictures = wanted.start(setup);
    // The date comes from outside, so it is fetched: a replay then has the same.
    let today = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400;
    let day = setup.fetch(move || Slice::Done(today()));
    Ok(Scenes::new(Story::default(), Loading { pictures, day }))
}

fn main() -> osdl::Result<()> {
    App::from_args("Firefly").assets(osdl::asset_folder("examples/trailer/pictures")?).run(start)
}
