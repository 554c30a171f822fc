//! Runs a screen as a game loop would.

use std::time::Duration;

use osdl_graphic::{Color, Compositor, DrawList, Rect, Surface, Vec2};
use osdl_input::{Control, Event, MouseButton, Pad, PadButton};
use osdl_ui::{Cue, Theme, Ui, UiView, Widget};

pub const TICK: Duration = Duration::from_millis(16);

type Screen<S> = Box<dyn Fn(&mut Ui, &mut S)>;

pub struct Rig<S> {
    pub ui: Ui,
    pub state: S,
    pub size: Vec2,
    pub view: UiView,
    /// These three are of the last tick.
    pub world: Vec<Event>,
    pub cues: Vec<Cue>,
    pub copied: Option<String>,
    screen: Screen<S>,
}

pub fn pad(button: PadButton) -> Control {
    Control::Pad(Pad::new(0), button)
}

pub fn tap(control: impl Into<Control> + Copy) -> [Event; 2] {
    [Event::down(control), Event::up(control)]
}

impl<S> Rig<S> {
    /// Shows the first tick.
    pub fn new(state: S, screen: impl Fn(&mut Ui, &mut S) + 'static) -> Self {
        Self::with(Theme::default(), Vec2::new(1280.0, 720.0), state, screen)
    }

    pub fn with(
        theme: Theme,
        size: Vec2,
        state: S,
        screen: impl Fn(&mut Ui, &mut S) + 'static,
    ) -> Self {
        let (ui, screen) = (Ui::new(theme), Box::new(screen));
        let (view, world, cues, copied) = Default::default();
        let mut rig = Self { ui, state, size, view, world, cues, copied, screen };
        rig.tick([]);
        rig
    }

    pub fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.world = self.ui.begin(events, self.size, TICK);
        (self.screen)(&mut self.ui, &mut self.state);
        (self.cues, self.copied) = (self.ui.cues().to_vec(), self.ui.copied().map(str::to_owned));
        self.view = self.ui.end();
        self
    }

    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).fold(self, |rig, _| rig.tick([]))
    }

    pub fn tap(&mut self, control: impl Into<Control> + Copy) -> &mut Self {
        self.tick(tap(control))
    }

    pub fn chord(&mut self, held: osdl_input::Key, key: osdl_input::Key) -> &mut Self {
        self.tick([Event::down(held), Event::down(key), Event::up(key), Event::up(held)])
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.tick([Event::Text(text.into())])
    }

    pub fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.tick([Event::PointerMoved(at)].into_iter().chain(tap(MouseButton::Left)))
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.rect(label).center())
    }

    pub fn hover(&mut self, label: &str) -> &mut Self {
        self.tick([Event::PointerMoved(self.rect(label).center())])
    }

    pub fn shows(&self, label: &str) -> bool {
        self.view.widgets().any(|widget| widget.label() == label)
    }

    #[track_caller]
    pub fn widget(&self, label: &str) -> &Widget {
        let found = self.view.widgets().filter(|widget| widget.label() == label).last();
        found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.view))
    }

    #[track_caller]
    pub fn rect(&self, label: &str) -> Rect {
        self.widget(label).rect()
    }

    /// The label of the focus, if that is in sight.
    pub fn focus(&self) -> &str {
        self.view.widgets().find(|widget| widget.is_focused()).map_or("", Widget::label)
    }

    pub fn picture(&self) -> Surface {
        let mut list = DrawList::new();
        list.clear(Color::BLACK);
        self.view.draw(&mut list);
        let mut picture = Surface::new(self.size.x as u32, self.size.y as u32).unwrap();
        Compositor::new().render(&list, &mut picture);
        picture
    }
}

/// Adds a button that notes its presses.
pub fn button(ui: &mut Ui, pressed: &mut Vec<String>, label: &str) {
    if ui.button(label).clicked() {
        pressed.push(label.to_owned());
    }
}

/// The values of [`options`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub language: usize,
    pub name: String,
    pub music: f32,
    pub full_screen: bool,
}

/// A screen whose labels follow its own first widget.
pub fn options(ui: &mut Ui, options: &mut Options) {
    let [title, language, name, music, full_screen, help, keys, done] = [
        ["Options", "Language", "Name", "Music", "Full screen", "Saved at once.", "Keys", "Done"],
        [
            "Réglages",
            "Langue de l’interface",
            "Nom du pilote",
            "Volume de la musique d’ambiance",
            "Affichage en plein écran",
            "Vos réglages sont enregistrés immédiatement, et restent valables à la prochaine partie.",
            "Personnaliser les touches",
            "Terminé",
        ],
    ][options.language];
    ui.menu("options").show(|ui| {
        ui.heading(title);
        ui.chooser(language, &mut options.language, &["English", "Français"]);
        ui.text_field(name, &mut options.name, 12);
        ui.slider(music, &mut options.music, 0.0..=1.0, 0.1);
        ui.toggle(full_screen, &mut options.full_screen);
        ui.label(help);
        ui.row(|ui| {
            ui.button(keys);
            ui.button(done).primary();
        });
    });
}
