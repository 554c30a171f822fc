//! Starts the game under a harness, and checks what it says and how it sounds.

use osdl::linear::{Rect, Vec2};
use osdl::sound::Clip;
use osdl::{App, Harness};
use osdl_synapse::rules::Game;
use osdl_synapse::{Language, Settings, Start, Synapse};

pub type Test = Harness<Synapse>;

/// A way to show the game.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub language: Language,
    pub colour_blind: bool,
    pub dyslexic: bool,
    /// 1920×1080, and not 1280×720.
    pub large: bool,
}

impl Mode {
    pub const PLAIN: Self =
        Self { language: Language::En, colour_blind: false, dyslexic: false, large: false };

    /// Each language with each font. Colours and sizes, which move no text, go round among them.
    pub const ALL: [Self; 4] = [
        Self::PLAIN,
        Self { language: Language::Fr, large: true, colour_blind: true, dyslexic: false },
        Self { language: Language::En, large: true, colour_blind: false, dyslexic: true },
        Self { language: Language::Fr, large: false, colour_blind: true, dyslexic: true },
    ];
}

pub fn app() -> App {
    Synapse::configure(App::new("Synapse"))
}

pub fn start(app: App, start: &Start) -> Test {
    Harness::new(app, |setup| Synapse::new(setup, start)).unwrap()
}

/// At the main menu, with the saves of `app`.
pub fn at_menu(app: App) -> Test {
    start(app, &Start::default())
}

/// In `game`, or else at the main menu. There is no music or ambience, so that effects stand out.
pub fn in_mode(game: Option<Game>, Mode { language, colour_blind, dyslexic, large }: Mode) -> Test {
    let settings =
        Settings { colour_blind, dyslexic, music: 0, ambience: 0, ..Settings::default() };
    let mut test =
        start(app(), &Start { language: Some(language), settings: Some(settings), game });
    if large {
        test.resize(1920, 1080);
    }
    test
}

pub fn playing(game: Game) -> Test {
    playing_in(game, Mode::PLAIN)
}

pub fn playing_in(game: Game, mode: Mode) -> Test {
    in_mode(Some(game), mode)
}

/// The message `name`, in the language that the game speaks.
pub fn text(test: &Test, name: &str) -> String {
    test.game().scenes().shared().texts.get(name)
}

/// Clicks the widget whose label is the message `name`, and waits for the screen that follows.
#[track_caller]
pub fn choose<'a>(test: &'a mut Test, name: &str) -> &'a mut Test {
    let label = text(test, name);
    test.click(&label).run_until(60, |game| !game.scenes().is_changing())
}

pub fn says(test: &Test, words: &str) -> bool {
    test.labels().iter().any(|label| label.contains(words))
}

#[track_caller]
pub fn assert_says(test: &Test, words: &str) {
    assert!(says(test, words), "no {words:?} among {:?}", test.labels());
}

/// Also fails on a message that is missing or has an empty blank.
#[track_caller]
pub fn assert_nothing_clipped(test: &Test) {
    let screen = Rect::from_min_size(Vec2::ZERO, test.tick().size());
    assert!(test.widgets().next().is_some(), "the screen is empty");
    for widget in test.widgets() {
        let (label, rect) = (widget.label(), widget.rect());
        let is_inside = rect.min.cmpge(screen.min).all() && rect.max.cmple(screen.max).all();
        assert!(!widget.is_clipped() && is_inside, "{widget:?} is clipped");
        let is_name = label.starts_with(char::is_lowercase)
            && label.contains(['-', '.'])
            && !label.contains(' ');
        assert!(!is_name && !label.contains("{$"), "{label:?} is not a message");
    }
}

/// How like `assets/sound/NAME.wav` the most alike part of `heard` is, from 0 to 1.
pub fn likeness(heard: &Clip, name: &str) -> f32 {
    // Fewer samples are quicker to compare, and all but the birds are low enough for it.
    let rate = if name.starts_with("bird") { 24_000 } else { 8000 };
    let thinned = |clip: &Clip, side| -> Vec<f32> {
        let groups = clip.channel(side).chunks_exact((clip.rate() / rate) as usize);
        groups.map(|it| it.iter().sum()).collect()
    };
    let file = format!("{}/assets/sound/{name}.wav", env!("CARGO_MANIFEST_DIR"));
    let mut wanted = thinned(&Clip::load(file).unwrap(), 0);
    wanted.truncate(2000);
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let sides = [0, 1].map(|side| thinned(heard, side));
    let louder = &sides[usize::from(dot(&sides[1], &sides[1]) > dot(&sides[0], &sides[0]))];
    let own = dot(&wanted, &wanted);
    let like = |part: &[f32]| dot(part, &wanted) / (dot(part, part) * own).sqrt().max(own / 1000.0);
    louder.windows(wanted.len()).map(like).fold(0.0, f32::max)
}

/// Runs a third of a second. Was the sound of this file heard since `Harness::sound` was last called?
pub fn hears(test: &mut Test, name: &str) -> bool {
    likeness(&test.run(20).sound(), name) > 0.7
}

#[track_caller]
pub fn assert_hears(test: &mut Test, name: &str) {
    let likeness = likeness(&test.run(20).sound(), name);
    assert!(likeness > 0.7, "{name}.wav was not heard: the nearest is {likeness:.2} like it");
}
