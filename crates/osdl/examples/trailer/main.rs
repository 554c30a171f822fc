//! Pictures that cross-fade on the music's cues, however long it plays and whatever the frame rate.

use std::time::Duration;

use osdl::data::Handle;
use osdl::event::Timeline;
use osdl::graphic::{DrawList, Surface, Transition};
use osdl::linear::{Curve, Easing, Rect, Vec2, vec2};
use osdl::sound::{Tone, Voice};
use osdl::{App, Frame, Game, Setup, Tick};

/// Each picture, with its caption and its phrase of eight beats.
const SHOTS: [(&str, &str, &str); 4] = [
    ("dawn.svg", "They left at dawn", "A2+E3+A4 C5 E5 C5 F2+C3+A4 B4 C5 -"),
    ("forest.svg", "through the old forest", "C3+G3+E5 G5 E5 C5 G2+D3+D5 B4 G4 -"),
    ("sea.svg", "across the burning sea", "F2+C3+A4 C5 F5 E5 D3+A3+D5 F5 A5 -"),
    ("keep.svg", "to the keep of the moon", "E2+B2+G#5 E5 B4 D5 A2+E3+C5 B4 A4 -"),
];
const BEAT: Duration = Duration::from_millis(437);
const FADE: Duration = Duration::from_millis(900);

pub(crate) struct Trailer {
    pictures: Vec<Handle<Surface>>,
    music: Voice,
    cues: Timeline<usize>,
    /// The music's position, which starts again at each turn.
    now: Duration,
    /// The shot that is showing, since when, and the one before it.
    pub(crate) shot: usize,
    since: Duration,
    previous: Option<usize>,
}

impl Trailer {
    pub(crate) fn start(setup: &mut Setup) -> osdl::Result<Self> {
        let pictures = SHOTS.iter().map(|(name, ..)| setup.assets().get(name));
        let harp = Tone::pluck(440.0).gain(0.3).release(Duration::from_millis(250));
        let tune = harp.notes(&SHOTS.map(|(.., phrase)| phrase).join(" | "), BEAT)?;
        Ok(Self {
            pictures: pictures.collect::<osdl::Result<_>>()?,
            music: setup.sound().play(&tune).looping().start()?,
            cues: Timeline::new((0..SHOTS.len()).map(|shot| (8 * BEAT * shot as u32, shot))),
            now: Duration::ZERO,
            shot: 0,
            since: Duration::ZERO,
            previous: None,
        })
    }

    /// The picture closes in slowly as it grows old.
    fn draw_shot(&self, list: &mut DrawList, size: Vec2, shot: usize, age: Duration) {
        let zoomed = size * (1.0 + 0.012 * age.as_secs_f32());
        list.sprite(&self.pictures[shot].get(), (size - zoomed) / 2.0).size(zoomed);
        // The caption has gone before the next picture comes.
        let shown = age.min((8 * BEAT).saturating_sub(age)).div_duration_f32(FADE);
        let caption = list.text(SHOTS[shot].1, size * vec2(0.5, 0.92)).anchor(Vec2::splat(0.5));
        caption.size(44.0).italic().letter_spacing(2.0).opacity(shown);
    }
}

impl Game for Trailer {
    fn update(&mut self, _tick: &mut Tick) {
        let now = self.music.position().unwrap_or_default();
        if now < std::mem::replace(&mut self.now, now) {
            self.cues.seek(Duration::ZERO);
        }
        if let Some(cue) = self.cues.advance_to(now).last() {
            self.previous = Some(self.shot).filter(|&shot| shot != cue.event);
            (self.shot, self.since) = (cue.event, cue.time);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (size, age) = (frame.size(), self.now - self.since);
        if age >= FADE {
            return self.draw_shot(frame, size, self.shot, age);
        }
        Transition::cross_fade().draw(
            frame,
            Rect::from_min_size(Vec2::ZERO, size),
            Easing::Out(Curve::Sine).apply(age.div_duration_f32(FADE)),
            |list| {
                self.previous.iter().for_each(|&it| self.draw_shot(list, size, it, 8 * BEAT + age))
            },
            |list| self.draw_shot(list, size, self.shot, age),
        );
    }
}

pub(crate) fn with_pictures(app: App) -> App {
    app.assets(osdl::embed!("$CARGO_MANIFEST_DIR/examples/trailer/pictures"))
}

fn main() -> osdl::Result<()> {
    with_pictures(App::from_args("Trailer")).run(Trailer::start)
}
